package window

import (
	"image"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// A pane is one of the system's windows: the main one, or the second.
type pane struct {
	handle    *glfw.Window
	placement placement
	// stale is set when the picture on the screen may be out of date.
	stale       bool
	repeating   bool // whether the latest key event was a repeat
	scrollLimit scrollLimit
}

func newPane(handle *glfw.Window, swapInterval int) pane {
	native := glfwWindow{Window: handle, swapInterval: swapInterval}
	native.applySwapInterval()
	handle.SetSizeLimits(smallestSide, smallestSide, glfw.DontCare, glfw.DontCare)
	return pane{handle: handle, placement: placement{window: native, monitors: connectedMonitors}, stale: true}
}

// Size returns the picture's size in pixels.
func (p *pane) Size() image.Point { return image.Pt(p.handle.GetFramebufferSize()) }

// ContentScale returns how much denser than usual the display's pixels are.
func (p *pane) ContentScale() float64 {
	scale, _ := p.handle.GetContentScale()
	return max(1, float64(scale))
}

// Invalidate asks for a new picture.
func (p *pane) Invalidate() { p.stale = true }

func (p *pane) minimised() bool {
	size := p.Size()
	return size.X == 0 || size.Y == 0 || p.handle.GetAttrib(glfw.Iconified) == glfw.True
}
