package comparison

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// HasFigure reports whether the event that the caption tells has come to its result, and has made an error grow enough for a large figure.
func (p *Picture) HasFigure() bool {
	e := p.Event
	return e != nil && p.Now >= e.Last && e.Growth() >= notable && p.View.Shows("labels")
}

// Avoid keeps the large figure off some spheres of a radius, and what lies between them.
// So that the figure holds still, give it all the places that a thing passes through.
func (p *Picture) Avoid(radius float64, places ...gfx.Vec3) {
	var area gfx.Rect
	for _, place := range places {
		if at, size := p.View.Camera.Project(place); size > 0 {
			area = scene.Union(area, gfx.Around(at, 2*size*radius, 2*size*radius))
		}
	}
	p.busy = append(p.busy, area)
}

// DrawFigure writes, in large, the error that the event left. Side says which point of the text, in fractions of its
// width and height, belongs at the anchor. It goes to the nearest place that is in the room and clear of what is to be avoided.
func (p *Picture) DrawFigure(anchor, side gfx.Point) {
	c, e := p.Canvas, p.Event
	size, small := max(40, min(88, p.Room.H/7, p.Room.W/10)), gfx.Small(p.Theme.Text)
	if p.View.Focus {
		size = max(44, min(132, p.Room.H/6.5, p.Room.W/8))
		small.Size = max(gfx.SmallText, scene.TypeSize(0.3*size))
	}
	big := gfx.Style{Size: scene.TypeSize(size), Face: gfx.Bold, Color: p.Theme.Series[p.Series(e.Loop)]}
	number, when := p.Percent(e.After), "after this frame"
	if p.History.Frames[e.Last].Hitch {
		when = "after this hitch"
	}
	name := c.Format("%s %s", p.Run.plot.Figure, when)
	if c.Width(name, small) > 0.45*p.Room.W {
		name = c.Format("%s\n%s", p.Run.plot.Figure, when)
	}
	area := gfx.Rect{W: max(c.Width(number, big), c.Width(when, small), min(c.Width(name, small), 0.45*p.Room.W))}
	area.H = big.Size + c.Height(name, small, area.W)
	area.X, area.Y = anchor.X-side.X*area.W, anchor.Y-side.Y*area.H

	// A camera that has flown in to something else has no use for the figure.
	if !p.Room.Inset(-100, -100).Contains(anchor) && p.RelativeDistance() < 0.9 {
		return
	}
	area, covered := p.clearPlace(area.Within(p.Room))
	if c.Claim(area, p.Room) {
		c.Scrim(area.Inset(12, 12), 70, 0.3+0.65*gfx.Ramp(covered, 0, 0.1))
		c.Text(area.CutTop(big.Size).At(0, 0.5), number, big)
		c.Paragraph(area, name, small)
	}
}

// clearPlace returns the best place for an area in the room, and how much of it is busy: the least busy, and of those the nearest.
func (p *Picture) clearPlace(wanted gfx.Rect) (best gfx.Rect, covered float64) {
	const columns, rows = 24, 16
	room, leastCost := p.Room.Inset(min(scene.Indent, p.Room.W/30), 0), math.Inf(1)
	room.CutTop(min(statusRow/2, p.Room.H/10))
	try := func(area gfx.Rect) {
		busy := 0.0
		for _, other := range p.busy {
			busy += overlap(area, other) / (area.W * area.H)
		}
		if cost := 4*busy + math.Hypot(area.X-wanted.X, area.Y-wanted.Y)/math.Hypot(room.W, room.H); cost < leastCost {
			best, covered, leastCost = area, busy, cost
		}
	}
	try(wanted.Within(room))
	if covered == 0 {
		return best, 0
	}
	for i := range columns * rows {
		try(gfx.Around(room.At((float64(i%columns)+0.5)/columns, (float64(i/columns)+0.5)/rows), wanted.W, wanted.H).Within(room))
	}
	return best, covered
}

func overlap(a, b gfx.Rect) float64 {
	return max(0, min(a.Right(), b.Right())-max(a.X, b.X)) * max(0, min(a.Bottom(), b.Bottom())-max(a.Y, b.Y))
}
