package session

import (
	"fmt"
	"image"
	"time"

	"dtlab/cmd/dtlab/internal/talk"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
)

// A speakerWindow is the presenter's view of a talk. It is a [window.SecondApp].
type speakerWindow struct {
	// Input is the audience's page, which takes the keys of both windows.
	window.Input
	presenter *presenter
	view      ui.PresenterView
	preview   preview
	started   time.Time
	drawn     ui.Briefing

	pointer image.Point
	// dragging is set from a press on the small slide until its release.
	dragging bool
}

func newSpeakerWindow(pr *presenter) *speakerWindow {
	return &speakerWindow{Input: pr.session.Page, presenter: pr, started: time.Now()}
}

func (w *speakerWindow) briefing() ui.Briefing {
	show, p := w.presenter.show, w.presenter.session.player
	t := show.Talk()
	b := ui.Briefing{
		Heading: fmt.Sprintf("%d of %d: %s", show.Slide()+1, len(t.Slides), t.Slides[show.Slide()].Name()),
		Elapsed: talk.Minutes(time.Since(w.started).Seconds()), Planned: talk.Minutes(t.Duration()),
		ClicksLeft: show.ClicksLeft(), Note: show.Note(), Next: "Next: " + show.Upcoming().Description, Preview: w.preview.picture,
		SlideSize: w.presenter.session.window.Size(), Fonts: p.Theme().Fonts,
	}
	switch {
	case p.Look().Blank:
		b.Status = "Blank"
	case show.Waiting():
		b.Status = "Waiting"
	case p.Paused() && !p.Look().Card:
		b.Status = "Paused"
	}
	return b
}

// Still implements [window.SecondApp].
func (w *speakerWindow) Still() bool { return w.briefing() == w.drawn && !w.preview.ready() }

// Draw implements [window.SecondApp].
func (w *speakerWindow) Draw(context *window.Context, size image.Point, contentScale float64) (*gfx.Frame, image.Rectangle) {
	s, show := w.presenter.session, w.presenter.show
	s.report(w.preview.collect(context))
	w.preview.want(show, s.player, w.view.Preview.Size())
	b := w.briefing()
	if b.Heading != w.drawn.Heading || b.Note != w.drawn.Note {
		w.view.Scroll = 0
	}
	before := w.view.Preview
	frame := w.view.Draw(size, contentScale, b, show.Talk().Slides[show.Slide()].Notes())
	if w.view.Preview == before { // otherwise another picture must follow, to ask for a preview of the new size
		w.drawn = b
	}
	return frame, w.view.Live
}

func (w *speakerWindow) onSlide() bool { return w.dragging || w.pointer.In(w.view.Live) }

// Move passes on a place on the small slide as the same place on the large one.
func (w *speakerWindow) Move(x, y float64) {
	s, live := w.presenter.session, w.view.Live
	w.pointer = image.Pt(int(x), int(y))
	if s.MarksPointer = w.onSlide() && !live.Empty(); !s.MarksPointer {
		w.Input.Leave()
		return
	}
	scale := float64(s.window.Size().X) / float64(live.Dx())
	w.Input.Move(scale*(x-float64(live.Min.X)), scale*(y-float64(live.Min.Y)))
}

func (w *speakerWindow) Leave() {
	w.presenter.session.MarksPointer = false
	w.Input.Leave()
}

func (w *speakerWindow) Press(alternate bool) {
	switch {
	case w.onSlide():
		w.dragging = true
		w.Input.Press(alternate)
	case w.pointer.In(w.view.Preview):
		w.presenter.session.Key("pagedown", false)
	case w.pointer.In(w.view.Timer):
		w.started = time.Now()
	}
}

func (w *speakerWindow) Release() {
	w.dragging = false
	w.Input.Release()
}

func (w *speakerWindow) Scroll(turns float64) {
	if w.onSlide() {
		w.Input.Scroll(turns)
	} else {
		w.view.Scroll -= turns
	}
}
