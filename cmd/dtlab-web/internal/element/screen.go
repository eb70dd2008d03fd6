//go:build js

package element

import (
	"image"
	"math"
	"strings"
	"syscall/js"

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

	// clock counts the seconds in view, up to the browser's time in lastTick.
	clock, lastTick float64
	// spoken is what a screen reader has been given, by part.
	spoken map[string]string
}

func (e *element) watchScreen() {
	s := &e.screen
	s.onFrame, s.spoken = e.quietCallback(e.frame), map[string]string{}
	observe("IntersectionObserver", e.host, e.callback(func(entries js.Value) {
		s.inView = entries.Call("at", -1).Get("isIntersecting").Bool()
		s.lastTick = 0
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
	e.on(e.canvas, "webglcontextrestored", func(js.Value) { s.lastTick = 0 })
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

// tick moves the player's clock to a time of the browser's, in milliseconds.
func (e *element) tick(now float64) {
	s := &e.screen
	if s.lastTick > 0 && s.drawn {
		s.clock += max(0, min(1, (now-s.lastTick)/1000)) // not all of a night in another tab
	}
	s.lastTick = max(s.lastTick, now)
	e.player.Tick(s.clock + 1) // the page takes a time of 0 for "never"
}

func (e *element) frame(now js.Value) {
	s := &e.screen
	s.scheduled, s.stale = false, false
	if !e.openRenderer() {
		return
	}
	e.tick(now.Float())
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
		var err error
		s.renderer, err = render.NewWebGL(s.webgl)
		e.check(err)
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
