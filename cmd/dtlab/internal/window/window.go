package window

import (
	"cmp"
	"context"
	"image"
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"

	"dtlab/cmd/internal/refresh"
	"dtlab/gfx"
	"dtlab/gfx/render"
)

// An App is what a window shows.
type App interface {
	Input
	// Tick gives the display's clock, in seconds, before each input and each picture.
	Tick(clock float64)
	Draw(size image.Point, contentScale float64) *gfx.Frame
	// Still reports whether the picture will stay as it is until the next input.
	Still() bool
	PointerIdle() bool
}

// Options say how a window opens.
type Options struct {
	Size       image.Point
	FullScreen bool
	// Monitor counts from 1. Zero is the primary one.
	Monitor int
	// KeepAwake stops a Mac's display from sleeping while the window is shown.
	KeepAwake bool
}

// A Window is the program's main window.
type Window struct {
	*Context
	pane
	second  *secondWindow // if there is one
	options Options
	app     App
	clock   displayClock
	pacer   pacer
	failure error
	// moved is set when the window may be on another monitor, or the monitors have changed.
	moved bool
}

// Open makes the window. It appears when it is run.
func Open(title string, options Options) (*Window, error) {
	handle, context, err := open(options.Size, title, onScreen)
	if err != nil {
		return nil, err
	}
	return &Window{Context: context, pane: newPane(handle, 1), options: options, moved: true}, nil
}

// Run shows an app until the window is closed or ctx ends.
func (w *Window) Run(ctx context.Context, app App) error {
	w.app = app
	if err := w.show(); err != nil {
		return err
	}
	// Dragging or resizing can hold up the loop below, but this still gets called.
	w.handle.SetRefreshCallback(func(*glfw.Window) { w.draw() })
	if w.options.KeepAwake {
		release := keepAwake(runtime.GOOS)
		defer release()
	}
	for w.failure == nil && ctx.Err() == nil && !w.handle.ShouldClose() {
		start := time.Now()
		w.tick()
		w.watchMonitors()
		w.hideIdlePointer()
		drawn := (w.stale || !app.Still()) && w.draw()
		w.updateSecond()
		if !drawn {
			w.clock.idle()
			// The timeout is how soon an interrupt is noticed.
			glfw.WaitEventsTimeout(0.2)
			continue
		}
		time.Sleep(w.pacer.sleepAfter(start, time.Now()))
		glfw.PollEvents()
	}
	if w.failure != nil {
		return w.failure
	}
	// The clock was held for the last picture, and a running take should end now.
	w.clock.idle()
	w.tick()
	return ctx.Err()
}

func (w *Window) show() error {
	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) { w.moved = true })
	w.listen(&w.pane, w.app)
	if w.second == nil {
		return w.placement.show(w.options)
	}
	w.listen(&w.second.pane, w.second.app)
	// The audience's picture must go on while the second window is dragged.
	w.second.handle.SetRefreshCallback(func(*glfw.Window) {
		if w.draw(); !w.second.handle.ShouldClose() { // GLFW forbids a callback to destroy its window
			w.updateSecond()
		}
	})
	return showPair(&w.placement, &w.second.placement, w.options)
}

func (w *Window) fail(err error) { w.failure = cmp.Or(w.failure, err) }

func (w *Window) tick() { w.app.Tick(w.clock.read(time.Now())) }

// draw reports whether there was a window to draw in.
func (w *Window) draw() bool {
	if w.minimised() {
		return false
	}
	w.tick()
	size := w.Size()
	w.fail(w.Draw(w.app.Draw(size, w.ContentScale()), render.Window))
	// One more picture follows the last that moved, to show where things came to rest.
	w.stale = !w.app.Still()
	if w.second != nil {
		w.second.capture(size, !w.stale)
	}
	w.handle.SwapBuffers()
	if w.clock.start.IsZero() { // the other shaders are linked once there is something to see, and before anything moves
		w.fail(w.Prepare())
	}
	w.clock.pictureShown(time.Now())
	return true
}

// watchMonitors follows a change of monitors, and notes the pace of the one that the window is on.
func (w *Window) watchMonitors() {
	if !w.moved {
		return
	}
	w.moved = false
	w.placement.followMonitors()
	if w.second != nil {
		w.second.placement.followMonitors()
	}
	rate := float64(refresh.Usual)
	if m, found := w.placement.current(); found && m.refreshRate >= 23 {
		rate = refresh.Likeliest(m.refreshRate)
	}
	w.clock.Hint(rate)
	w.pacer = newPacer(rate)
}

func (w *Window) hideIdlePointer() {
	mode := glfw.CursorNormal
	if w.placement.fullScreen() && w.app.PointerIdle() {
		mode = glfw.CursorHidden
	}
	w.handle.SetInputMode(glfw.CursorMode, mode)
}

// ToggleFullScreen has the window with the keyboard fill its monitor, or go back to a window.
func (w *Window) ToggleFullScreen() {
	if w.second != nil && w.second.handle.GetAttrib(glfw.Focused) == glfw.True {
		w.second.placement.toggleFullScreen()
	} else {
		w.placement.toggleFullScreen()
	}
}

// Quit ends [Window.Run].
func (w *Window) Quit() { w.handle.SetShouldClose(true) }

// Clipboard returns the text on the clipboard, if any.
func (w *Window) Clipboard() string { return glfw.GetClipboardString() }

// SetClipboard puts text on the clipboard.
func (w *Window) SetClipboard(text string) { glfw.SetClipboardString(text) }
