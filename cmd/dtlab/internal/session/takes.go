package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/dtlab/internal/shutdown"
	"dtlab/cmd/dtlab/internal/talk"
	"dtlab/cmd/dtlab/internal/video"
	"dtlab/cmd/internal/player"
)

// takes records what the user does as a talk file, and has another dtlab render
// it. So the window never slows down, and the clip never drops a frame.
type takes struct {
	session   *Session
	take      *talk.Take // the one that is running
	file      *os.File
	extension func() string // of its clip

	rendered chan rendering
	pending  int
}

type rendering struct {
	clip string
	err  error
}

func (t *takes) toggle() (err error) {
	s := t.session
	if t.take != nil {
		return t.stop()
	}
	if s.player.Empty() {
		return errors.New("there is nothing to record until the scene has been computed")
	}
	if s.player.RunsProgram() {
		return errors.New("a take cannot hold a program: use dtlab record, with the same scene and program")
	}
	if t.file, err = outfile.CreateNew(s.newFileStem(), ".toml"); err != nil {
		return err
	}
	size := video.TakeSize(s.window.Size())
	take := talk.StartTake(t.file, s.player, talk.TakeOptions{Size: fmt.Sprintf("%dx%d", size.X, size.Y), Controls: s.options.ControlsInFiles})
	if take.Err() != nil {
		return errors.Join(fmt.Errorf("nothing is being recorded: %w", take.Stop()), t.file.Close(), os.Remove(t.file.Name()))
	}
	t.take, t.extension, s.Recording = take, video.ChooseTakeExtension(), true
	s.Notify("Recording " + t.file.Name() + ". R stops.")
	return nil
}

func (t *takes) stop() error {
	name, failure := t.file.Name(), cmp.Or(t.take.Stop(), t.file.Close())
	t.take, t.session.Recording = nil, false
	shutdown.Postpone(time.Second) // enough to start the rendering
	clip := strings.TrimSuffix(name, ".toml") + t.extension()
	t.session.Notify("Rendering " + clip)
	if failure != nil {
		failure = fmt.Errorf("the take %s ends early: %w", name, failure)
	}
	return cmp.Or(t.render(name, clip), failure)
}

func (t *takes) render(name, clip string) error {
	self, err := os.Executable()
	if err != nil {
		return notRendered(name, err)
	}
	cmd := exec.Command(self, "record", name, "-o", clip, "--quiet")
	cmd.Stderr = os.Stderr // the terminal may outlive this process
	if err := startInBackground(cmd); err != nil {
		return notRendered(name, err)
	}
	t.pending++
	go func() { t.rendered <- rendering{clip, explainFailure(name, cmd.Wait())} }()
	return nil
}

// explainFailure finds why dtlab record failed, if it did. A take is only called safe once it has been read back.
func explainFailure(name string, err error) error {
	if err == nil {
		return nil
	}
	if _, mistake := talk.Read(name, player.NewLoader(context.Background())); mistake != nil {
		return fmt.Errorf("the take cannot be read back: %w", mistake)
	}
	return notRendered(name, cmp.Or(video.Doctor().Problem, err))
}

func notRendered(name string, err error) error {
	return fmt.Errorf("the take is safe in %s, but dtlab record could not render it: %w", name, err)
}

func (t *takes) tick() error {
	if t.take != nil {
		shutdown.Postpone(5 * time.Second) // after Ctrl-C even a slow window gets to close its take
		t.take.Tick()
		if t.take.Err() != nil {
			return t.stop()
		}
	}
	select {
	case done := <-t.rendered:
		t.pending--
		if done.err == nil {
			t.session.Notify("Saved " + done.clip)
		}
		return done.err
	default:
		return nil
	}
}

// close ends a running take. Rendering goes on without the window.
func (t *takes) close() {
	if t.take != nil {
		t.session.report(t.stop())
	}
	if t.pending > len(t.rendered) {
		fmt.Fprintln(t.session.options.Errors, "dtlab: a take is still rendering, and will finish in the background")
	}
}
