package ui

import (
	"slices"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
)

// gameKeys are by position, so that WASD is the same shape on every layout.
var gameKeys = map[string]struct{ key, by string }{
	"left": {"left", "arrow"}, "right": {"right", "arrow"}, "up": {"up", "arrow"}, "down": {"down", "arrow"},
	"a": {"left", "letter"}, "d": {"right", "letter"}, "w": {"up", "letter"}, "s": {"down", "letter"},
}

// Hold takes a key of a game going down or up. Several things can hold one key,
// such as ← and A, and it is down as long as any of them is.
func (p *Page) Hold(key, by string, down bool) {
	p.updateControls()
	input := player.Input{Key: key, Down: down}
	if down && (!p.player.Takes(input) || p.practice != nil || p.editor.control != nil || by == "arrow" && (p.focus != nil || p.hostTakes(key))) {
		return
	}
	was := len(p.held[key]) > 0
	p.held[key] = slices.DeleteFunc(p.held[key], func(holder string) bool { return holder == by })
	if down {
		p.held[key] = append(p.held[key], by)
	}
	switch is := len(p.held[key]) > 0; {
	case is && !was:
		p.send(input)
		if p.player.Paused() {
			p.send(player.Pause(false))
		}
	case was && !is && p.player.Interactive():
		p.send(input)
	}
}

func (p *Page) hostTakes(key string) bool {
	return slices.ContainsFunc(p.Commands, func(c Command) bool { return slices.Contains(c.Keys, key) })
}

// playByPointer plays while the pointer is over a field. When it leaves the
// scene the demonstration comes back, as it may only have been passing.
func (p *Page) playByPointer() {
	ptr := &p.pointer
	if field := p.spotUnderPointer(true); field != nil && !p.player.Paused() && p.player.Takes(player.Input{}) {
		ptr.playing = true
		p.send(player.Input{Pointer: gfx.Pt((ptr.at.X-field.Area.X)/field.Area.W, (ptr.at.Y-field.Area.Y)/field.Area.H)})
	} else if ptr.playing && p.player.Interactive() && !p.player.Paused() && !p.view.Area.Contains(ptr.at) {
		ptr.playing = false
		p.send(p.player.Restart())
	}
}
