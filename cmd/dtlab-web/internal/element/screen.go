//go:build js

package element

import (
	"image"
	"math"
	"strings"
	"syscall/js"
	"time"

	"dtlab/cmd/internal/refresh"
	"dtlab/gfx/render"
)

// A screen is the state of an element's canvas.
type screen struct {
	// webgl is asked for at the first picture, since a browser has only a few contexts.
	webgl js.Value
	// lent, if set, is what gets it back.
	lent     js.Value
	renderer *render.Renderer
	broken   bool
	size     image.Point

	// inView lets the element run. If it is awaited, it draws its first picture all the same.
	inView, awaited, drawn bool
	stale, scheduled       bool
	onFrame                js.Func

	// clock counts the seconds in view.
	clock refresh.Clock
	// spoken is what a screen reader has been given, by part.
	spoken map[string]string
}

func (e *element) watchScreen() {
	s := &e.screen
	s.onFrame, s.spoken = e.quietCallback(e.frame), map[string]string{}
	observe("IntersectionObserver", e.host, e.callback(func(entries js.Value) {
		s.inView = entries.Call("at", -1).Get("isIntersecting").Bool()
		s.clock.Stop()
		if !s.inView {
			e.canvas.Call("blur") // so that a swipe scrolls the page again
		}
	}))
	observe("IntersectionObserver", e.host, e.callback(e.lendContext), map[string]any{"rootMargin": "150%"})
	redraw := e.callback(func(js.Value) {})
	observe("ResizeObserver", e.canvas, redraw)
	js.Global().Call("addEventListener", "resize", redraw) // which zooming also sends
	e.on(e.canvas, "webglcontextlost", func(event js.Value) {
		event.Call("preventDefault") // asks for it back
		s.renderer = nil
		e.say(".status", "Waiting for the graphics to come back…")
	})
	e.on(e.canvas, "webglcontextrestored", func(js.Value) { s.clock.Stop() })
	e.invalidate()
}

// lendContext gives the context up while the element is far from view, since a browser may allow as few as eight.
func (e *element) lendContext(entries js.Value) {
	s, near := &e.screen, entries.Call("at", -1).Get("isIntersecting").Bool()
	switch {
	case !near && s.drawn && !e.contextLost():
		s.lent = s.webgl.Call("getExtension", "WEBGL_lose_context")
		s.lent.Call("loseContext")
	case near && s.lent.Truthy():
		s.lent.Call("restoreContext")
		s.lent = js.Null()
	}
}

func (e *element) invalidate() {
	e.screen.stale = true
	e.schedule()
}

func (e *element) schedule() {
	s := &e.screen
	wanted := s.inView || s.awaited && !s.drawn
	if wanted && !s.scheduled && !s.broken && (s.stale || e.loading || !e.page.Still()) {
		s.scheduled = true
		js.Global().Call("requestAnimationFrame", s.onFrame)
	}
}

// tick gives the player the clock's time, plus 1 because the page takes 0 for "never".
func (e *element) tick() { e.player.Tick(e.screen.clock.Now() + 1) }

// browserTime converts a time in milliseconds.
func browserTime(stamp js.Value) time.Duration {
	return time.Duration(stamp.Float() * float64(time.Millisecond))
}

func (e *element) frame(now js.Value) {
	s := &e.screen
	s.scheduled, s.stale = false, false
	if !e.openRenderer() {
		return
	}
	if !s.drawn {
		s.clock.Stop() // the scene starts with its first picture
	}
	s.clock.Picture(browserTime(now))
	e.tick()
	e.collect()
	e.page.Update()
	e.fitCanvas()
	if s.size.X > 0 && s.size.Y > 0 {
		e.check(s.renderer.Draw(e.page.Draw(s.size, pixelRatio()), render.Window))
		e.describe()
	}
	if !e.loading && !s.drawn {
		s.drawn = true
		e.host.Call("dispatchEvent", js.Global().Get("Event").New("ready"))
	}
	e.schedule()
}

// openRenderer reports whether there is something to draw with.
func (e *element) openRenderer() bool {
	s := &e.screen
	if s.webgl.IsUndefined() {
		s.webgl = e.canvas.Call("getContext", "webgl2", map[string]any{"alpha": false, "antialias": false})
	}
	switch {
	case s.webgl.IsNull():
		e.fail("dtlab needs WebGL2, which this browser lacks or has turned off.")
	case s.renderer == nil && !e.contextLost():
		e.say(".status", "")
		renderer, err := render.NewWebGL(s.webgl)
		if err == nil {
			err = renderer.Prepare()
		}
		if e.check(err); err == nil {
			s.renderer = renderer
		}
		s.clock.Stop()
	}
	return s.renderer != nil
}

func (e *element) contextLost() bool { return e.screen.webgl.Call("isContextLost").Bool() }

// check gives up after an error in drawing, unless the context was lost and may come back.
func (e *element) check(err error) {
	if err != nil && !e.contextLost() {
		e.fail("dtlab cannot draw here: " + err.Error())
	}
}

func (e *element) fail(message string) {
	e.screen.broken = true
	e.host.Call("fail", message)
}

func pixelRatio() float64 { return js.Global().Get("devicePixelRatio").Float() }

// fitCanvas gives the canvas a pixel for each of the device's that it covers.
func (e *element) fitCanvas() {
	box, ratio := e.canvas.Call("getBoundingClientRect"), pixelRatio()
	pixels := func(side string) int { return int(math.Round(box.Get(side).Float() * ratio)) }
	if size := image.Pt(pixels("width"), pixels("height")); size != e.screen.size {
		e.screen.size = size
		e.canvas.Set("width", size.X)
		e.canvas.Set("height", size.Y)
	}
}

// describe offers screen readers what the canvas says.
func (e *element) describe() {
	told := e.page.SceneView().Told
	e.say("#title", told.Title)
	e.say("#caption", told.Caption)
	e.say("#control", e.page.Focused())
}

func (e *element) say(part, text string) {
	if said, found := e.screen.spoken[part]; !found || said != text {
		e.screen.spoken[part] = strings.Clone(text)
		e.part(part).Set("textContent", text)
	}
}
