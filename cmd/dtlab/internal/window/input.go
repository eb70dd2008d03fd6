package window

import (
	"runtime"
	"time"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// Input takes what the user does.
type Input interface {
	// Move gives the pointer's place in the picture's pixels.
	Move(x, y float64)
	Leave()
	Press(alternate bool)
	Release()
	Scroll(turns float64)
	// KeyDown gives every key by its position, which is its name on a US keyboard, before
	// Type or Key gives what the layout makes of it. Shift, Ctrl, Alt and Cmd modify.
	KeyDown(position string, modified, repeat bool)
	KeyUp(position string)
	Type(r rune, repeat bool)
	// Key gives a key that types nothing, by a name such as "shift+tab" or "ctrl+c".
	Key(name string, repeat bool)
	// Drop gives a file that was dropped on the window.
	Drop(path string)
}

// listen passes a pane's events on.
func (w *Window) listen(p *pane, to Input) {
	input := func() Input {
		w.tick()
		w.Invalidate()
		return to
	}
	h := p.handle
	h.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		// The cursor is in the window's units, which on a Retina display are two pixels.
		width, _ := h.GetSize()
		ratio := float64(p.Size().X) / float64(max(1, width))
		input().Move(x*ratio, y*ratio)
	})
	h.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered {
			input().Leave()
		}
	})
	h.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		if action == glfw.Press {
			input().Press(button != glfw.MouseButtonLeft || mods&glfw.ModShift != 0)
		} else {
			input().Release()
		}
	})
	h.SetDropCallback(func(_ *glfw.Window, paths []string) {
		for _, path := range paths {
			input().Drop(path)
		}
	})
	h.SetScrollCallback(func(_ *glfw.Window, _, turns float64) {
		if runtime.GOOS == "darwin" {
			turns = p.scrollLimit.pass(turns, time.Now())
		}
		input().Scroll(turns)
	})
	h.SetCharCallback(func(_ *glfw.Window, r rune) { input().Type(r, p.repeating) })
	h.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, mods glfw.ModifierKey) {
		// GLFW releases whatever is held when the window loses the focus.
		if action == glfw.Release {
			input().KeyUp(position(key))
			return
		}
		p.repeating = action == glfw.Repeat
		input().KeyDown(position(key), mods != 0, p.repeating)
		if name := layout(currentLayout).keyName(key, mods); name != "" {
			input().Key(name, p.repeating)
		}
	})
	h.SetPosCallback(func(*glfw.Window, int, int) { w.moved = true })
	h.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { w.Invalidate() })
	h.SetContentScaleCallback(func(*glfw.Window, float32, float32) { w.Invalidate() })
}
