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

func (w *Window) listen() {
	h := w.handle
	h.SetCursorPosCallback(func(_ *glfw.Window, x, y float64) {
		// The cursor is in the window's units, which on a Retina display are two pixels.
		width, _ := h.GetSize()
		ratio := float64(w.Size().X) / float64(max(1, width))
		w.input().Move(x*ratio, y*ratio)
	})
	h.SetCursorEnterCallback(func(_ *glfw.Window, entered bool) {
		if !entered {
			w.input().Leave()
		}
	})
	h.SetMouseButtonCallback(func(_ *glfw.Window, button glfw.MouseButton, action glfw.Action, mods glfw.ModifierKey) {
		if action == glfw.Press {
			w.input().Press(button != glfw.MouseButtonLeft || mods&glfw.ModShift != 0)
		} else {
			w.input().Release()
		}
	})
	h.SetDropCallback(func(_ *glfw.Window, paths []string) {
		for _, path := range paths {
			w.input().Drop(path)
		}
	})
	h.SetScrollCallback(func(_ *glfw.Window, _, turns float64) {
		if runtime.GOOS == "darwin" {
			turns = w.scrollLimit.pass(turns, time.Now())
		}
		w.input().Scroll(turns)
	})
	h.SetCharCallback(func(_ *glfw.Window, r rune) { w.input().Type(r, w.repeating) })
	h.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, _ int, action glfw.Action, mods glfw.ModifierKey) {
		// GLFW releases whatever is held when the window loses the focus.
		if action == glfw.Release {
			w.input().KeyUp(position(key))
			return
		}
		w.repeating = action == glfw.Repeat
		w.input().KeyDown(position(key), mods != 0, w.repeating)
		if name := layout(currentLayout).keyName(key, mods); name != "" {
			w.input().Key(name, w.repeating)
		}
	})
	h.SetPosCallback(func(*glfw.Window, int, int) { w.moved = true })
	glfw.SetMonitorCallback(func(*glfw.Monitor, glfw.PeripheralEvent) { w.moved = true })
	h.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { w.Invalidate() })
	h.SetContentScaleCallback(func(*glfw.Window, float32, float32) { w.Invalidate() })
}

// input readies the app for an event.
func (w *Window) input() Input {
	w.tick()
	w.Invalidate()
	return w.app
}
