package main

import (
	"image/color"
	"os"
	"strings"
	"testing"
)

// X's codes for keys, by their names on a US keyboard. They are positions, whatever the layout.
var keyCodes = strings.NewReplacer("W", "25", "R", "27", "T", "28", "I", "31", "O", "32", "A", "38", "S", "39", "D", "40",
	"F", "41", "K", "45", "C", "54", "B", "56", ".", "60", "ctrl", "37", "shift", "50")

func TestATalkIsPlayedAndBlankedOnEveryLayout(t *testing.T) {
	for _, c := range []struct{ layout, take, theme, copy string }{
		{"fr", "R", "T", "ctrl+C"},
		{"us -variant colemak", "shift+S", "F", "ctrl+C"},
		{"us -variant dvorak", "O", "K", "ctrl+I"},
		{"ru", "R", "T", "ctrl+C"},
	} {
		t.Run(c.layout, func(t *testing.T) {
			d := newDesktop(t)
			press := func(keys string) { d.do("key " + keyCodes.Replace(keys)) }
			d.run("setxkbmap", strings.Fields(c.layout)...)
			d.write("game.toml", "version = 1\n[[slide]]\nscene = \"steer\"\n")
			d.open("talk", "game.toml", "--size=160x90")

			press(c.take)
			take := d.untilFile("dtlab-*.toml")
			press("S A D W " + c.theme)
			var cues []byte
			d.until("the take holds the theme", func() bool {
				cues, _ = os.ReadFile(take)
				return strings.Contains(string(cues), `theme = "light"`)
			})
			for _, key := range []string{"down", "left", "right", "up"} {
				if !strings.Contains(string(cues), `release = "`+key) {
					t.Errorf("the take lacks %s:\n%s", key, cues)
				}
			}

			var state []byte
			d.until("the command line is copied", func() bool {
				press(c.copy)
				state, _ = d.command("xclip", "-out", "-selection", "clipboard").Output()
				return len(state) > 0
			})
			if strings.Contains(string(state), "--paused") {
				t.Errorf("playing paused the game: %s", state)
			}

			black := func() bool { return distance(d.screen("160x90").At(80, 45), color.Black) == 0 }
			press(".")
			d.until("the clicker blanks the screen", black)
			press("B")
			d.until("its other key brings the picture back", func() bool { return !black() })
		})
	}
}
