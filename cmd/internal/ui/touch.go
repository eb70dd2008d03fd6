package ui

import (
	"math"
	"slices"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
)

// fingerSize is the least side of what a finger must hit, in the display's own units, such as CSS pixels.
const fingerSize = 44

type touches struct {
	// fingers are those that act as the pointer: one drags, and two pinch and pan.
	fingers []finger
	// onPad holds the buttons of a game that other fingers are on.
	onPad map[int]*control
	// undecided is set while a finger on a side panel may yet scroll it.
	undecided bool
}

type finger struct {
	id        int
	start, at gfx.Point
}

// reach returns a control's size or, for a finger, enough to hit.
func (p *Page) reach(size float64) float64 { return max(size, p.leastTarget) }

// TouchDown takes a finger that has come down, at a place in pixels.
func (p *Page) TouchDown(id int, x, y float64) {
	t, at := &p.touches, gfx.Pt(x/p.scale, y/p.scale)
	if c := p.controlAt(at); c != nil && c.hold != nil {
		t.onPad[id] = c
		c.hold(true)
		return
	}
	t.fingers = append(t.fingers, finger{id, at, at})
	switch {
	case len(t.fingers) == 1:
		p.Move(x, y)
		p.pointer.actedAt = at
		t.undecided = p.panel != nil && p.panel.area.Contains(at)
		if !t.undecided {
			p.pressByFinger()
		}
	case len(t.fingers) == 2 && p.pointer.drag == orbiting:
		p.actOnPointer()
		middle, _ := t.span()
		p.pointer.drag, p.pointer.at, p.pointer.actedAt = panning, middle, middle
	}
}

// pressByFinger plays a game that follows the pointer, as a finger cannot hover.
func (p *Page) pressByFinger() {
	p.Press(false)
	if p.pointer.drag == orbiting && p.spotUnderPointer(true) != nil && p.player.Takes(player.Input{}) && !p.player.Paused() {
		p.pointer.drag = noDrag
		p.playByPointer()
	}
}

// span returns the middle of the first two fingers, and their distance.
func (t *touches) span() (middle gfx.Point, distance float64) {
	a, b := t.fingers[0].at, t.fingers[1].at
	return gfx.Pt((a.X+b.X)/2, (a.Y+b.Y)/2), max(1, math.Hypot(a.X-b.X, a.Y-b.Y))
}

func (t *touches) index(id int) int {
	return slices.IndexFunc(t.fingers, func(f finger) bool { return f.id == id })
}

// TouchMove takes a finger's new place.
func (p *Page) TouchMove(id int, x, y float64) {
	t, at := &p.touches, gfx.Pt(x/p.scale, y/p.scale)
	switch i := t.index(id); {
	case i < 0:
	case len(t.fingers) > 1 && p.pointer.drag == panning:
		_, before := t.span()
		t.fingers[i].at = at
		middle, after := t.span()
		p.pointer.at = middle
		p.zoom(before / after)
	case i == 0:
		t.fingers[0].at = at
		p.decideTouch()
		if !t.undecided {
			p.Move(x, y)
		}
	}
}

// decideTouch has a finger that goes up or down scroll the side panel, and one that goes across work a slider.
func (p *Page) decideTouch() {
	t := &p.touches
	dx, dy := t.fingers[0].at.X-t.fingers[0].start.X, t.fingers[0].at.Y-t.fingers[0].start.Y
	if !t.undecided || math.Hypot(dx, dy) < p.reach(buttonHeight)/5 {
		return
	}
	t.undecided = false
	if math.Abs(dy) > math.Abs(dx) {
		p.pointer.drag, p.pointer.lastPress.at = scrolling, t.fingers[0].start
	} else {
		p.Press(false)
	}
}

// TouchUp takes a finger that has lifted or, if cancelled, one that the system has taken for itself.
func (p *Page) TouchUp(id int, cancelled bool) {
	t := &p.touches
	if c := t.onPad[id]; c != nil {
		delete(t.onPad, id)
		c.hold(false)
	}
	i := t.index(id)
	if i < 0 {
		return
	}
	if t.undecided && !cancelled {
		p.Press(false)
	}
	if cancelled {
		p.pointer.held = nil
	}
	// A finger that is left after a pinch does nothing, or the camera would jump.
	t.fingers, t.undecided = t.fingers[:0], false
	p.Release()
	p.Leave()
}

// layOutPad takes a row for a game's buttons off the bottom of an area: sideways for the left thumb, and the others for the right.
func (p *Page) layOutPad(area *gfx.Rect) {
	if len(p.controls.pad) == 0 || p.panel != nil {
		return
	}
	size := 1.25 * p.leastTarget
	row := area.CutBottom(size)
	area.CutBottom(panelGap)
	for _, c := range p.controls.pad {
		width := max(size, p.buttonWidth(c))
		if c.gameKey == "left" || c.gameKey == "right" {
			p.place(c, row.CutLeft(width))
			row.CutLeft(panelGap)
		} else {
			p.place(c, row.CutRight(width))
			row.CutRight(panelGap)
		}
	}
}
