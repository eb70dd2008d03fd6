package games

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
)

const discRadius = 14.0

var arrowButtons = []scene.Action{
	{Label: "←", Kind: scene.Hold, Key: "left"}, {Label: "↑", Kind: scene.Hold, Key: "up"},
	{Label: "↓", Kind: scene.Hold, Key: "down"}, {Label: "→", Kind: scene.Hold, Key: "right"},
}

// An arena is the picture of steer and of forces: a field, and a panel of figures beside or under it.
type arena struct {
	field, figures gfx.Rect
}

func newArena(board *flat.Board, aspect float64) arena {
	area := board.Area
	switch {
	case !board.View.Shows("numbers") || !board.View.Shows("panels") || min(area.W, area.H) < 360:
		const heading = 90
		width := min(area.W, (area.H-heading)*aspect+2*scene.Indent)
		return arena{field: gfx.Around(area.At(0.5, 0.5), width, min(area.H, width/aspect+heading))}
	case area.W-400 > min(area.W, (area.H-220)*aspect): // whichever leaves the larger field
		width := min(area.W-400-scene.Gap, area.H*aspect)
		area = area.Inset(max(0, area.W-width-640)/2, 0)
		field := area.CutLeft(width)
		area.CutLeft(scene.Gap)
		return arena{field, area}
	}
	area = area.Inset(max(0, area.W-(area.H-220)*aspect)/2, 0)
	field := area.CutTop(min(area.H-220, area.W/aspect+24))
	area.CutTop(scene.Gap)
	return arena{field, area}
}

// paintGround draws a field's floor, with a line at every 40 of its pixels. With no panel of figures, the speed stands over it.
func (a arena) paintGround(p *flat.Panel, width, height, speed float64) flat.Field {
	room := p.Bounds.Inset(min(14, p.Bounds.W/30), min(14, p.Bounds.H/30))
	if a.figures.Empty() {
		p.Heading("", flat.Verdict{}, flat.Figure{Name: "speed", Value: p.Format("%.0f px/s", speed)})
		room.CutTop(p.Room.Y - room.Y)
	}
	theme, field := p.Theme(), flat.Fit(room, width, height)
	p.Box(field.Rect, 8, theme.Background)
	line := theme.Background.Mix(theme.Grid, 0.7)
	for x := 40.0; x < width; x += 40 {
		p.Fill(gfx.Rect{X: field.Down(x, 0).X, Y: field.Y, W: 1, H: field.H}, line)
	}
	for y := 40.0; y < height; y += 40 {
		p.Fill(gfx.Rect{X: field.X, Y: field.Down(0, y).Y, W: field.W, H: 1}, line)
	}
	return field
}

// paintKeys shows the arrow keys, lit while held. It takes the bottom of the room.
func paintKeys(p *flat.Panel, held flat.Buttons) {
	size := min(76, p.Room.H/2.4, p.Room.W/3.4)
	if size < 36 || !p.View.Shows("labels") || !p.View.Shows("keys") {
		return
	}
	theme, pitch := p.Theme(), 1.1*size
	for key, way := range [...]gfx.Point{flat.Left: {X: -1}, flat.Right: {X: 1}, flat.Up: {Y: -1}, flat.Down: {Y: 1}} {
		centre := p.Room.At(0.5, 1).Add(way.X*pitch, min(0, way.Y)*pitch-size/2-10)
		face, ink := theme.Raised, theme.Muted
		if held.Held[key] {
			face, ink = theme.Text, theme.Background
		}
		p.Box(gfx.Around(centre, size, size), size/6, face)
		p.Arrow(centre.Add(-way.X*size/4, -way.Y*size/4), way.X*size/2, way.Y*size/2, size/14, ink)
	}
	p.Room.CutBottom(2*pitch + 20)
}

// paintSpeed fills the room with a plot of the last seconds' speed, up to a top speed.
func paintSpeed[G any](p *flat.Panel, lane *flat.Lane[G], top float64, speed func(*G) float64) {
	const seconds = 3
	theme, area := p.Theme(), p.Room.Inset(0, 12)
	if area.H < 130 {
		return
	}
	p.Box(area, 10, theme.Background)
	inside := area.Inset(14, 12)
	p.Note(inside.CutTop(34).At(0, 0.4), p.Format("speed, last %d s", seconds), gfx.Small(theme.Muted))
	plot := gfx.Plot{Area: inside, X: gfx.Axis{Low: lane.Time - seconds, High: lane.Time}, Y: gfx.Axis{High: max(1, 1.05*top)}}
	p.Line(gfx.Pen{Color: theme.Axis, Width: 1.5}, inside.At(0, 1), inside.At(1, 1))
	path, recent := p.Path(gfx.Pen{Color: p.Color, Width: 3.5}), lane.Recent(seconds)
	for i := range recent {
		path.To(plot.At(max(plot.X.Low, recent[i].End), min(top, speed(&recent[i].Game))))
	}
	path.End()
}

// paintTrail marks the frames of the last so many seconds.
func paintTrail[G any](p *flat.Panel, lane *flat.Lane[G], seconds float64, place func(*G) gfx.Point) {
	recent := lane.Recent(seconds)
	for i := range recent {
		p.Mark(place(&recent[i].Game), 1.2*min(recent[i].DT, 0.05), 0.8*(1-(lane.Time-recent[i].End)/seconds))
	}
}
