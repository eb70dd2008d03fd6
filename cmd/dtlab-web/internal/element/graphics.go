//go:build js

package element

import (
	"errors"
	"image"
	"syscall/js"

	"dtlab/gfx"
	"dtlab/gfx/render"
)

// A graphics is a WebGL context. A browser allows as few as eight, and each must compile every shader.
// So a page's elements share one, and copy their pictures from it. One that fills the page draws on its own canvas.
type graphics struct {
	canvas, webgl js.Value
	renderer      *render.Renderer
}

var (
	shared *graphics
	// frame is what all elements draw on, in turn.
	frame gfx.Frame

	errLost = errors.New("the context is lost")
)

func (e *element) graphics() *graphics {
	switch {
	case e.screen.graphics != nil:
	case e.fillsPage:
		e.screen.graphics = newGraphics(e.view.Get("canvas"))
	default:
		if shared == nil {
			shared = newGraphics(js.Global().Get("document").Call("createElement", "canvas"))
		}
		e.screen.graphics = shared
	}
	return e.screen.graphics
}

func newGraphics(canvas js.Value) *graphics {
	g := &graphics{canvas: canvas, webgl: canvas.Call("getContext", "webgl2", map[string]any{"alpha": false, "antialias": false})}
	canvas.Call("addEventListener", "webglcontextlost", js.FuncOf(func(_ js.Value, args []js.Value) any {
		args[0].Call("preventDefault") // asks for it back
		g.renderer = nil
		js.Global().Call("dispatchEvent", js.Global().Get("Event").New("dtlab-graphics-lost"))
		return nil
	}))
	return g
}

// open makes sure of a renderer.
func (g *graphics) open() error {
	switch {
	case g.webgl.IsNull():
		return errors.New("dtlab needs WebGL2, which this browser lacks or has turned off")
	case g.renderer != nil:
		return nil
	case g.lost():
		return errLost
	}
	renderer, err := render.NewWebGL(g.webgl)
	if err == nil {
		err = renderer.Prepare()
	}
	if err == nil {
		g.renderer = renderer
	}
	return g.explain(err)
}

func (g *graphics) lost() bool { return g.webgl.Call("isContextLost").Bool() }

func (g *graphics) explain(err error) error {
	if err != nil && g.lost() {
		return errLost
	}
	return err
}

// draw puts a picture of a size on a canvas.
func (g *graphics) draw(picture *gfx.Frame, size image.Point, target js.Value) error {
	fit(target, size)
	if target.Equal(g.canvas) {
		return g.explain(g.renderer.Draw(picture, render.Window))
	}
	// It only grows, since elements of different sizes take turns.
	whole := image.Pt(max(size.X, g.canvas.Get("width").Int()), max(size.Y, g.canvas.Get("height").Int()))
	fit(g.canvas, whole)
	err := g.renderer.Draw(picture, render.Window)
	target.Call("getContext", "2d", map[string]any{"alpha": false}).Call("drawImage", g.canvas, 0, size.Y-whole.Y)
	return g.explain(err)
}

// fit sets a canvas's size only if that differs, since setting it clears the canvas.
func fit(canvas js.Value, size image.Point) {
	if canvas.Get("width").Int() != size.X || canvas.Get("height").Int() != size.Y {
		canvas.Set("width", size.X)
		canvas.Set("height", size.Y)
	}
}
