package window

import "github.com/go-gl/glfw/v3.3/glfw"

// Input takes what the user does.
type Input interface {
	// Move gives the pointer's place in the picture's pixels.
	Move(x, y float64)
	Leave()
	Press(alternate bool)
	Release()
	Scroll(turns float64)
	Type(r rune, repeat bool)
	// Key gives a key that types nothing, by a name such as "shift+tab" or "ctrl+c".
	Key(name string, repeat bool)
	// Drop gives a file that was dropped on the window.
	Drop(path string)
	// Hold gives a key of a game going down or up, and which of its two keys that was.
	Hold(key, by string, down bool)
}

var keyNames = map[glfw.Key]string{
	glfw.KeyEscape: "escape", glfw.KeyEnter: "enter", glfw.KeyKPEnter: "enter", glfw.KeyTab: "tab",
	glfw.KeyBackspace: "backspace", glfw.KeyHome: "home", glfw.KeyPageUp: "pageup", glfw.KeyPageDown: "pagedown",
	glfw.KeyLeft: "left", glfw.KeyRight: "right", glfw.KeyUp: "up", glfw.KeyDown: "down",
	glfw.KeyF1: "f1", glfw.KeyF11: "f11",
}

// Games go by a key's place, so that WASD is the same shape on every layout.
var gameKeys = map[glfw.Key]struct{ key, by string }{
	glfw.KeyLeft: {"left", "arrow"}, glfw.KeyRight: {"right", "arrow"}, glfw.KeyUp: {"up", "arrow"}, glfw.KeyDown: {"down", "arrow"},
	glfw.KeyA: {"left", "letter"}, glfw.KeyD: {"right", "letter"}, glfw.KeyW: {"up", "letter"}, glfw.KeyS: {"down", "letter"},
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
	h.SetScrollCallback(func(_ *glfw.Window, _, turns float64) { w.input().Scroll(turns) })
	h.SetCharCallback(func(_ *glfw.Window, r rune) { w.input().Type(r, w.repeating) })
	h.SetKeyCallback(func(_ *glfw.Window, key glfw.Key, scancode int, action glfw.Action, mods glfw.ModifierKey) {
		w.repeating = action == glfw.Repeat
		// GLFW releases whatever is held when the window loses the focus.
		if game, plays := gameKeys[key]; plays && (action == glfw.Release || action == glfw.Press && mods&(glfw.ModControl|glfw.ModSuper) == 0) {
			w.input().Hold(game.key, game.by, action == glfw.Press)
		}
		if name := keyName(key, scancode, mods); name != "" && action != glfw.Release {
			w.input().Key(name, w.repeating)
		}
	})
	h.SetFramebufferSizeCallback(func(*glfw.Window, int, int) { w.Invalidate() })
	h.SetContentScaleCallback(func(*glfw.Window, float32, float32) { w.Invalidate() })
}

// input readies the app for an event.
func (w *Window) input() Input {
	w.tick()
	w.Invalidate()
	return w.app
}

func keyName(key glfw.Key, scancode int, mods glfw.ModifierKey) string {
	// Windows reports AltGr, which some layouts need for [ and ], as Ctrl and Alt.
	shortcut := mods&(glfw.ModControl|glfw.ModSuper) != 0 && mods&glfw.ModAlt == 0
	switch {
	case shortcut && key >= glfw.KeyA && key <= glfw.KeyZ:
		if letter := glfw.GetKeyName(key, scancode); len(letter) == 1 {
			return "ctrl+" + letter
		}
		return "ctrl+" + string(rune('a'+key-glfw.KeyA)) // a layout without Latin letters
	case key == glfw.KeyTab && mods&glfw.ModShift != 0:
		return "shift+tab"
	}
	return keyNames[key]
}
