package ui

import (
	"path/filepath"
	"strings"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// Drop takes a file that was dropped on the window: a script or else a log of
// frame times. A scene that has no use for it gives way to the main scene.
func (p *Page) Drop(path string) {
	changes := []scenes.Change{{Name: "trace", Text: path}, {Name: "from", Text: "0s"}, {Name: "process"}, {Name: "column"}, {Name: "unit", Text: "auto"}}
	if strings.EqualFold(filepath.Ext(path), ".star") {
		changes = []scenes.Change{{Name: "script", Text: path}}
	}
	if p.player.Values().Has(changes[0].Name) && !p.player.Look().Card {
		p.send(player.Set(changes))
	} else {
		p.send(player.Load{Scene: scenes.All()[0], Changes: changes})
	}
}

// tellOfLog shows what the reader guessed or skipped in a log that has just been read.
func (p *Page) tellOfLog() {
	if warnings := p.player.Logs.Warnings(); warnings != nil {
		p.Notify(strings.Join(warnings, "\n"))
	}
}
