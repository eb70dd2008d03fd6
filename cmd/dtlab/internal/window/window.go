package window

import (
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

// A Window is the program's one window.
type Window struct {
	*Context
	handle  *glfw.Window
	options Options
	app     App
	clock   displayClock
	// stale is set when the picture on the screen may be out of date.
	stale       bool
	repeating   bool // whether the latest key event was a repeat
	scrollLimit scrollLimit
	failure     error

	placement placement
	pacer     pacer
	// moved is set when the window may be on another monitor, or the monitors have changed.
	moved bool
}

// Open makes the window. It appears when it is run.
func Open(title string, options Options) (*Window, error) {
	handle, context, err := open(options.Size, title, onScreen)
	if err != nil {
		return nil, err
	}
	if err := context.Prepare(); err != nil {
		context.Close()
		return nil, err
	}
	native := glfwWindow{Window: handle, swapInterval: 1}
	native.applySwapInterval()
	handle.SetSizeLimits(smallestSide, smallestSide, glfw.DontCare, glfw.DontCare)
	return &Window{Context: context, handle: handle, options: options, placement: placement{window: native, monitors: connectedMonitors}, moved: true}, nil
}

// Run shows an app until the window is closed or ctx ends.
func (w *Window) Run(ctx context.Context, app App) error {
	w.app, w.stale = app, true
	w.listen()
	if err := w.placement.show(w.options); err != nil {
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
		if !w.stale && app.Still() || !w.draw() {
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

func (w *Window) tick() { w.app.Tick(w.clock.read(time.Now())) }

// draw reports whether there was a window to draw in.
func (w *Window) draw() bool {
	size := w.Size()
	if size.X == 0 || size.Y == 0 || w.handle.GetAttrib(glfw.Iconified) == glfw.True {
		return false
	}
	w.tick()
	if err := w.Draw(w.app.Draw(size, w.ContentScale()), render.Window); err != nil {
		w.failure = err
	}
	w.handle.SwapBuffers()
	w.clock.pictureShown(time.Now())
	// One more picture follows the last that moved, to show where things came to rest.
	w.stale = !w.app.Still()
	return true
}

// watchMonitors follows a change of monitors, and notes the pace of the one that the window is on.
func (w *Window) watchMonitors() {
	if !w.moved {
		return
	}
	w.moved = false
	w.placement.followMonitors()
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

// ToggleFullScreen fills the monitor that the window is on, or goes back to a window.
func (w *Window) ToggleFullScreen() { w.placement.toggleFullScreen() }

// Size returns the picture's size in pixels.
func (w *Window) Size() image.Point { return image.Pt(w.handle.GetFramebufferSize()) }

// ContentScale returns how much denser than usual the display's pixels are.
func (w *Window) ContentScale() float64 {
	scale, _ := w.handle.GetContentScale()
	return max(1, float64(scale))
}

// Invalidate asks for a new picture.
func (w *Window) Invalidate() { w.stale = true }

// Quit ends [Window.Run].
func (w *Window) Quit() { w.handle.SetShouldClose(true) }

// Clipboard returns the text on the clipboard, if any.
func (w *Window) Clipboard() string { return glfw.GetClipboardString() }

// SetClipboard puts text on the clipboard.
func (w *Window) SetClipboard(text string) { glfw.SetClipboardString(text) }
