package video

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"dtlab/cmd/dtlab/internal/shutdown"
)

// findFFmpeg looks beside this program, and then on the PATH.
func findFFmpeg() (string, error) {
	self, _ := os.Executable()
	resolved, _ := filepath.EvalSymlinks(self)
	folders := append([]string{filepath.Dir(resolved), filepath.Dir(self)}, filepath.SplitList(os.Getenv("PATH"))...)
	// Given a bare name, LookPath on Windows gives up if the current folder has such a program.
	for _, folder := range folders {
		path, err := exec.LookPath(filepath.Join(folder, "ffmpeg"))
		if err == nil && filepath.IsAbs(folder) {
			return path, nil
		}
	}
	return "", fmt.Errorf("ffmpeg was not found beside dtlab or on the PATH\n%s", installAdvice())
}

// A process is one run of ffmpeg. Ctrl-C does not reach it, because an ffmpeg
// stopped that way leaves an unplayable file. It ends when its input does, and
// is killed if this program exits first.
type process struct {
	cmd     *exec.Cmd
	stderr  tailBuffer
	ended   chan struct{}
	err     error // set before ended is closed
	release func()
}

// newProcess prepares a run. The caller connects its input and output, and starts it.
func newProcess(args ...string) (*process, error) {
	path, err := findFFmpeg()
	if err != nil {
		return nil, err
	}
	p := &process{ended: make(chan struct{})}
	p.cmd = exec.Command(path, append([]string{"-hide_banner", "-loglevel", "error"}, args...)...)
	p.cmd.SysProcAttr, p.cmd.Stderr = ownProcessGroup(), &p.stderr
	return p, nil
}

func (p *process) start() (err error) {
	p.release, err = shutdown.Guard(p.cmd.Start, p.kill)
	if err != nil {
		return fmt.Errorf("cannot run ffmpeg: %w\n%s", err, installAdvice())
	}
	go func() {
		p.err = p.cmd.Wait()
		close(p.ended)
	}()
	return nil
}

func (p *process) wait() error {
	<-p.ended
	p.release()
	return p.err
}

// kill also waits a moment for the end, so that ffmpeg has let go of its file.
func (p *process) kill() {
	_ = killProcessGroup(p.cmd.Process) // it may have ended already
	select {
	case <-p.ended:
	case <-time.After(300 * time.Millisecond):
	}
}

// failure adds to an error what ffmpeg printed, once it has ended.
func (p *process) failure(err error) error {
	var quoted strings.Builder
	for line := range strings.Lines(p.stderr.String()) {
		quoted.WriteString("\n  " + strings.TrimSpace(line))
	}
	return fmt.Errorf("ffmpeg failed: %w%s", err, &quoted)
}

// A tailBuffer keeps the last of what is written to it, so that hours of output take no room.
type tailBuffer struct{ kept bytes.Buffer }

func (t *tailBuffer) Write(p []byte) (int, error) {
	const limit = 2048
	t.kept.Write(p)
	t.kept.Next(max(0, t.kept.Len()-limit))
	return len(p), nil
}

func (t *tailBuffer) String() string { return t.kept.String() }
