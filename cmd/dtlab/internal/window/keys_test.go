package window

import (
	"testing"

	"github.com/go-gl/glfw/v3.3/glfw"
)

// layoutOf takes what the three rows of letters type.
func layoutOf(rows string) layout {
	typed := map[glfw.Key]string{}
	for i, character := range []rune(rows) {
		typed[glfw.Key("QWERTYUIOPASDFGHJKL;ZXCVBNM,./"[i])] = string(character)
	}
	return func(key glfw.Key) string { return typed[key] }
}

func TestCtrlShortcutsHaveOneKeyOnEveryLayout(t *testing.T) {
	for rows, want := range map[string]string{ // the positions of Ctrl-Q, -S, -C and -V
		"qwertyuiopasdfghjkl;zxcvbnm,./": "qscv",
		"azertyuiopqsdfghjklmwxcvbn,;:!": "ascv",
		"',.pyfgcrlaoeuidhtns;qjkxbmwvz": "x;i.",
		"йцукенгшщзфывапролджячсмитьбю.": "qscv",
		";ςερτυθιοπασδφγηξκλ΄ζχψωβνμ,./": "qscv",
	} {
		got := ""
		for _, letter := range "qscv" {
			for key := glfw.KeySpace; key <= glfw.KeyLast; key++ {
				if layoutOf(rows).keyName(key, glfw.ModControl) == "ctrl+"+string(letter) {
					got += position(key)
				}
				if name := layoutOf(rows).keyName(key, glfw.ModControl|glfw.ModAlt); name != keyNames[key] {
					t.Fatalf("AltGr makes %s", name)
				}
			}
		}
		if got != want {
			t.Errorf("%s: the shortcuts are at %s, want %s", rows, got, want)
		}
	}
}
