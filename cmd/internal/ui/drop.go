package ui

import (
	"path/filepath"
	"strings"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// Drop takes a file that was dropped on the window.
func (p *Page) Drop(path string) { p.send(p.Opening(path)) }

// Opening returns the change that puts a file to use, with some more: a script or else a log of
// frame times. A scene that has no use for it gives way to the main scene.
func (p *Page) Opening(path string, more ...scenes.Change) player.Change {
	p.endIntroduction()
	role := RoleOfFile(path)
	if p.player.Values().NameOf(role) != "" && !p.player.Look().Card {
		return player.Set(append(naming(p.player.Scene(), role, path), more...))
	}
	return player.Load{Scene: scenes.All()[0], Changes: append(naming(scenes.All()[0], role, path), more...)}
}

// RoleOfFile returns what a dropped file is taken for.
func RoleOfFile(path string) scenes.Role {
	if strings.EqualFold(filepath.Ext(path), ".star") {
		return scenes.ScriptRole
	}
	return scenes.LogRole
}

// naming returns the changes that give a scene a file. What was said of another log does not hold for a new one.
func naming(scene *scenes.Scene, role scenes.Role, path string) []scenes.Change {
	var changes []scenes.Change
	for _, s := range scene.Settings {
		switch {
		case s.Role == role:
			changes = append(changes, scenes.Change{Name: s.Name, Text: path})
		case role == scenes.LogRole && (s.Role == scenes.LogOptionRole || s.Role == scenes.LogStartRole):
			changes = append(changes, scenes.Change{Name: s.Name, Text: s.Default})
		}
	}
	return changes
}

// tellOfLog shows what the reader guessed or skipped in a log that has just been read.
func (p *Page) tellOfLog() {
	log := player.LogOf(p.player.Values())
	if log != p.log && log != nil && log.Warnings != nil {
		p.Notify(strings.Join(log.Warnings, "\n"))
	}
	p.log = log
}
