package window

import (
	"fmt"
	"image"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"dtlab/gfx"
	"dtlab/gfx/render"
)

// A SecondApp is what a second window shows, around a small copy of the main one's picture.
type SecondApp interface {
	Input
	// Draw returns the picture, and the place in it for the copy. It may use the context for pictures of its own.
	Draw(context *Context, size image.Point, contentScale float64) (frame *gfx.Frame, copyAt image.Rectangle)
	// Still reports whether the picture is up to date, but for the copy.
	Still() bool
}

// A secondWindow never waits for vsync, which would hold the main one up.
type secondWindow struct {
	pane
	context *Context
	app     SecondApp
	mirror  render.Mirror
	copyAt  image.Rectangle
	// behind is set if the main window has drawn a picture since the copy was made.
	behind bool
	// due is the earliest time for the next picture.
	due time.Time
}

var secondSize = image.Pt(1280, 800)

// OpenSecond adds a second window, which the user can close without ending [Window.Run].
func (w *Window) OpenSecond(title string, app SecondApp) error {
	handle, err := create(secondSize, title, w.handle)
	if handle == nil {
		return fmt.Errorf("cannot open a second window: %w", err)
	}
	handle.MakeContextCurrent()
	defer w.handle.MakeContextCurrent()
	renderer, err := render.New(glfw.GetProcAddress)
	if err == nil {
		err = renderer.Prepare()
	}
	if err != nil {
		return fmt.Errorf("cannot draw in a second window: %w", err)
	}
	w.second = &secondWindow{pane: newPane(handle, 0), context: &Context{Renderer: renderer, destroy: handle.Destroy}, app: app}
	return nil
}

// capture is called between the drawing of the main window and its swap.
func (s *secondWindow) capture(size image.Point, last bool) {
	s.behind = !last && time.Now().Before(s.due)
	if !s.behind {
		s.mirror.Capture(size, s.copyAt.Size())
		s.stale = true
	}
}

// updateSecond is called just after the main window's swap, when its next picture is furthest off.
func (w *Window) updateSecond() {
	s := w.second
	switch {
	case s == nil:
	case s.handle.ShouldClose():
		s.handle.MakeContextCurrent()
		s.context.Close()
		w.handle.MakeContextCurrent()
		w.second = nil
		w.app.Leave()
	case (s.stale || !s.app.Still()) && !s.minimised() && (!s.behind || w.minimised()):
		s.handle.MakeContextCurrent()
		w.fail(s.draw())
		w.handle.MakeContextCurrent()
	}
}

func (s *secondWindow) draw() error {
	// While the main window moves, this one is drawn at most 30 times a second, and takes at most a tenth of the time.
	const shortestGap, longestGap, timeShare = time.Second / 31, time.Second / 4, 10
	start, size := time.Now(), s.Size()
	frame, copyAt := s.app.Draw(s.context, size, s.ContentScale())
	err := s.context.Draw(frame, render.Window)
	s.mirror.Show(copyAt, size.Y)
	s.handle.SwapBuffers()
	s.copyAt, s.stale = copyAt, false
	s.due = start.Add(min(longestGap, max(shortestGap, timeShare*time.Since(start))))
	return err
}
