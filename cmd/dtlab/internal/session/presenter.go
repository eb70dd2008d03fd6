package session

import (
	"errors"
	"fmt"
	"strings"

	"dtlab/cmd/dtlab/internal/talk"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
)

// A presenter runs a talk in a session. Nothing that goes wrong ends it.
type presenter struct {
	session *Session
	source  Source
	show    *talk.Show
	// announced is the latest slide and note that went to the terminal.
	announced struct{ slide, note int }
	// reread delivers the latest version of the file, which may take long to play through.
	reread chan reading
}

// A Source is the file that a talk came from. The zero value is none.
type Source struct {
	Path string
	Read func(*player.Loader) (*talk.Talk, error)
}

type reading struct {
	talk *talk.Talk
	err  error
}

// Present has the session give a talk, from a slide on. The show must be on the session's player.
// With ownWindow, the speaker gets a second window.
func (s *Session) Present(show *talk.Show, slide int, source Source, ownWindow bool) {
	pr := &presenter{session: s, source: source, show: show}
	pr.announced.slide = -1
	if ownWindow {
		s.speaker = newSpeakerWindow(pr)
	}
	s.director = pr
	s.report(pr.show.GoTo(slide))
	s.watches = append(s.watches, &watch{paths: pr.paths, reload: pr.startReading})
	// While the screen is blank, any key of a clicker only brings it back.
	click := func(do func() error) func(*ui.Page) {
		return func(*ui.Page) {
			if s.player.Look().Blank {
				s.report(s.player.Apply(player.Blank(false)))
			} else {
				s.report(do())
			}
		}
	}
	pause := func() error {
		if pr.show.Waiting() {
			return pr.show.Next()
		}
		return s.player.Apply(player.Pause(!s.player.Paused()))
	}
	s.Commands = append([]ui.Command{
		{Keys: []string{"pagedown", "right", "down"}, Caps: "PageDown, →", Description: "Forward one", Button: "Next slide", Run: click(pr.show.Next)},
		{Keys: []string{"pageup", "left", "up"}, Caps: "PageUp, ←", Description: "Back one", Button: "Previous slide", Run: click(pr.show.Back)},
		{Keys: []string{"b", "."}, Caps: "B", Description: "Blank the screen", Run: click(func() error { return s.player.Apply(player.Blank(true)) })},
		{Keys: []string{"space"}, Caps: "Space", Description: "Pause", Run: click(pause)},
	}, append(s.ListSlides(pr), s.Commands...)...)
}

// Titles implements [ui.Slides].
func (pr *presenter) Titles() (titles []string) {
	for i := range pr.show.Talk().Slides {
		titles = append(titles, pr.show.Talk().Slides[i].Name())
	}
	return titles
}

// Slide implements [ui.Slides].
func (pr *presenter) Slide() int { return pr.show.Slide() }

// GoTo implements [ui.Slides]. It also ends a blank screen.
func (pr *presenter) GoTo(slide int) {
	pr.session.report(errors.Join(pr.session.player.Apply(player.Blank(false)), pr.show.GoTo(slide)))
}

func (pr *presenter) Tick(clock float64) {
	pr.session.report(pr.show.Tick(clock))
	select {
	case read := <-pr.reread:
		pr.session.report(pr.reload(read))
	default:
	}
	pr.announce(clock)
}

// announce prints the notes that have come since the last time.
func (pr *presenter) announce(clock float64) {
	out, index, note := pr.session.options.Out, pr.show.Slide(), pr.show.Note()
	slide := &pr.show.Talk().Slides[index]
	if index != pr.announced.slide {
		text := fmt.Sprintf("[%s] Slide %d of %d: %s\n%s", talk.Minutes(clock), index+1, len(pr.show.Talk().Slides), slide.Name(), slide.Notes()[0])
		fmt.Fprint(out, strings.TrimSpace(text), "\n\n")
		pr.announced.note = 0
	}
	for i := pr.announced.note + 1; i <= note; i++ {
		fmt.Fprint(out, slide.Notes()[i], "\n\n")
	}
	pr.announced.slide, pr.announced.note = index, note
}

func (pr *presenter) Still() bool { return pr.show.Still() }

func (pr *presenter) paths() []string {
	return append([]string{pr.source.Path}, pr.show.Talk().Paths...)
}

func (pr *presenter) startReading() error {
	reread, loader := make(chan reading, 1), pr.session.player.Loader
	pr.reread = reread
	go func() {
		t, err := pr.source.Read(loader)
		reread <- reading{t, err}
	}()
	return nil
}

func (pr *presenter) reload(read reading) error {
	pr.session.window.Invalidate()
	if read.err != nil {
		return read.err
	}
	pr.announced.slide = -1
	pr.session.Notify("Reloaded " + pr.source.Path)
	return pr.show.Reload(read.talk)
}
