package window

import (
	"unicode"

	"github.com/go-gl/glfw/v3.3/glfw"
)

var keyNames = map[glfw.Key]string{
	glfw.KeyEscape: "escape", glfw.KeyEnter: "enter", glfw.KeyKPEnter: "enter", glfw.KeyTab: "tab",
	glfw.KeyBackspace: "backspace", glfw.KeyHome: "home", glfw.KeyEnd: "end", glfw.KeyPageUp: "pageup", glfw.KeyPageDown: "pagedown",
	glfw.KeyLeft: "left", glfw.KeyRight: "right", glfw.KeyUp: "up", glfw.KeyDown: "down",
	glfw.KeyF1: "f1", glfw.KeyF11: "f11",
}

// GLFW numbers the keys that type by their ASCII codes on a US keyboard.
const firstTypingKey, lastTypingKey = glfw.KeyApostrophe, glfw.KeyGraveAccent

// position returns a key's name on a US keyboard, or "".
func position(key glfw.Key) string {
	if key >= firstTypingKey && key <= lastTypingKey {
		return string(unicode.ToLower(rune(key)))
	}
	return keyNames[key]
}

// A layout returns what a key types with no modifier, or "".
type layout func(glfw.Key) string

func currentLayout(key glfw.Key) string {
	if glfw.GetKeyScancode(key) < 0 {
		return "" // GetKeyName panics on a key that the keyboard lacks
	}
	return glfw.GetKeyName(key, 0)
}

// keyName returns the name of a key press that types nothing, or "".
func (l layout) keyName(key glfw.Key, mods glfw.ModifierKey) string {
	// Windows reports AltGr, which some layouts need for [ and ], as Ctrl and Alt.
	shortcut := mods&(glfw.ModControl|glfw.ModSuper) != 0 && mods&glfw.ModAlt == 0
	switch {
	case shortcut && key >= firstTypingKey && key <= lastTypingKey:
		return "ctrl+" + l.shortcutLetter(key)
	case shortcut && (key == glfw.KeyHome || key == glfw.KeyEnd):
		return "ctrl+" + keyNames[key]
	case key == glfw.KeyTab && mods&glfw.ModShift != 0:
		return "shift+tab"
	}
	return keyNames[key]
}

// shortcutLetter returns what a key types. A Latin letter that the layout lacks stays where a US keyboard has it.
func (l layout) shortcutLetter(key glfw.Key) string {
	if key >= glfw.KeyA && key <= glfw.KeyZ && !l.has(position(key)) {
		return position(key)
	}
	return l(key)
}

func (l layout) has(letter string) bool {
	for key := firstTypingKey; key <= lastTypingKey; key++ {
		if l(key) == letter {
			return true
		}
	}
	return false
}
