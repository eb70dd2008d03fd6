package ui

import (
	"math"
	"slices"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
)

// A finger acts as the pointer: one drags, and two pinch and pan.
type finger struct {
	id int
	at gfx.Point
}

// TouchDown takes a finger that has come down, at a place in pixels.
func (p *Page) TouchDown(id int, x, y float64) {
	p.fingers = append(p.fingers, finger{id, gfx.Pt(x/p.scale, y/p.scale)})
	switch {
	case len(p.fingers) == 1:
		p.Move(x, y)
		p.pointer.actedAt = p.pointer.at
		p.Press(false)
		// A finger cannot hover, so it plays a game that follows the pointer by dragging.
		if p.pointer.drag == orbiting && p.spotUnderPointer(true) != nil && p.player.Takes(player.Input{}) && !p.player.Paused() {
			p.pointer.drag = noDrag
			p.playByPointer()
		}
	case len(p.fingers) == 2 && p.pointer.drag == orbiting:
		p.actOnPointer()
		middle, _ := p.span()
		p.pointer.drag, p.pointer.at, p.pointer.actedAt = panning, middle, middle
	}
}

// span returns the middle of the first two fingers, and their distance.
func (p *Page) span() (middle gfx.Point, distance float64) {
	a, b := p.fingers[0].at, p.fingers[1].at
	return gfx.Pt((a.X+b.X)/2, (a.Y+b.Y)/2), max(1, math.Hypot(a.X-b.X, a.Y-b.Y))
}

func (p *Page) fingerIndex(id int) int {
	return slices.IndexFunc(p.fingers, func(f finger) bool { return f.id == id })
}

// TouchMove takes a finger's new place.
func (p *Page) TouchMove(id int, x, y float64) {
	at := gfx.Pt(x/p.scale, y/p.scale)
	switch i := p.fingerIndex(id); {
	case i < 0:
	case len(p.fingers) > 1 && p.pointer.drag == panning:
		_, before := p.span()
		p.fingers[i].at = at
		middle, after := p.span()
		p.pointer.at = middle
		p.zoom(before / after)
	case i == 0:
		p.fingers[0].at = at
		p.Move(x, y)
	}
}

// TouchUp takes a finger that has lifted. One that is left after a pinch does nothing, or the camera would jump.
func (p *Page) TouchUp(id int) {
	if p.fingerIndex(id) >= 0 {
		p.fingers = p.fingers[:0]
		p.Release()
		p.Leave()
	}
}
