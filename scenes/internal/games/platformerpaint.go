package games

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
)

func paintPlatformer(board *flat.Board, run *flat.Run[hero]) {
	columns, rows := len(laneRates), 1
	if board.Area.H > board.Area.W {
		columns, rows = rows, columns
	}
	for track := range laneRates {
		board.Paint(flat.Cell(board.Area, columns, rows, track), func(p *flat.Panel) { paintLane(p, run, track) })
	}
}

func paintLane(p *flat.Panel, run *flat.Run[hero], track int) {
	lane := run.Lane(track, p.View.Time)
	h := &lane.Game
	// In play the lanes see a key at different moments, so only the demonstration is judged.
	var verdict flat.Verdict
	if track != 1 && !run.Interactive() {
		verdict = flat.Judge(lane.Outcome.agrees(run.Lane(1, lane.Time).Outcome), "Same as 60", "Differs")
	}
	p.Heading(p.Format("%g fps", laneRates[track]), verdict, flat.Figure{Name: "x", Value: p.Format("%.0f px", h.body.X)})
	if p.Room.H > 420 && p.Room.W > 280 && p.View.Shows("numbers") && p.View.Shows("panels") {
		figures, crossed := p.Room.CutBottom(124), "not yet"
		if !math.IsNaN(h.crossed) {
			crossed = p.Format("%.2f s", h.crossed)
		}
		p.Readout(&figures, "peak height", p.Format("%.1f px", h.peak))
		p.Readout(&figures, "crossing time", crossed)
		p.Readout(&figures, "jumps", p.Format("%d", h.jumps))
		p.Room.CutBottom(8)
	}
	if height := wall.height * p.Room.W / levelEnd; p.Room.H > 4*height && p.View.Shows("panels") {
		paintOverview(p, p.Room.CutTop(height+16).Inset(0, 8), &lane)
	}
	if view := p.Room.Inset(0, 4); !view.Empty() {
		paintLevel(p, view, &lane)
	}
}

// paintOverview draws the whole level in small, with the way that the hero has come.
func paintOverview(p *flat.Panel, area gfx.Rect, lane *flat.Lane[hero]) {
	field, solid := flat.Field{Rect: area, Scale: area.W / levelEnd}, p.Theme().Raised
	for _, b := range [...]block{{0, levelEnd, 0}, ledge, wall} {
		p.Tile(field.Block(b.left, -4, b.right-b.left, b.height+4), 0, solid)
	}
	paintFlag(p, field)
	place := func(h *hero) gfx.Point { return field.Up(h.drawn.X, min(h.drawn.Y+heroSize/2, wall.height+6)) }
	if p.View.Shows("trails") {
		path, recent := p.Path(gfx.Pen{Color: p.Color.Fade(0.7), Width: 2}), lane.Recent(8)
		for i := range recent {
			path.To(place(&recent[i].Game))
		}
		path.End()
	}
	p.Tile(gfx.Around(place(&lane.Game), heroSize*field.Scale, heroSize*field.Scale), 3, p.Color)
}

func paintFlag(p *flat.Panel, field flat.Field) {
	p.Line(gfx.Pen{Color: p.Theme().Muted, Width: max(1.5, 1.2*field.Scale)}, field.Up(flagX, 0), field.Up(flagX, 44))
	p.Arrowhead(field.Up(flagX, 37), field.Up(flagX+18, 37), 14*field.Scale, p.Theme().Strokes[1])
}

func paintLevel(p *flat.Panel, view gfx.Rect, lane *flat.Lane[hero]) {
	const groundDepth = 12
	theme, h := p.Theme(), &lane.Game
	field := flat.Field{Rect: view, Scale: min(view.H/190, max(view.W/200, min(view.W/130, view.H/330)))}
	field.X, field.H = view.At(0.5, 0).X-h.camera*field.Scale, view.H-groundDepth*field.Scale
	p.Box(view, 10, theme.Background)
	p.Clip(view.Inset(5, 5), 0)

	// Far posts slide by at half speed, which makes the camera's own motion plain.
	first := math.Floor((h.camera/2 - view.W/field.Scale) / 46)
	for i := first; i < first+2*view.W/field.Scale/46+1; i++ {
		p.Tile(field.Block(46*i+h.camera/2, -4, 30, field.H/field.Scale*(0.5+0.38*math.Abs(math.Sin(2.4*i)))), 3, theme.Background.Mix(theme.Raised, 0.35))
	}
	solid := flat.Solid(theme)
	p.Tile(field.Block(0, -groundDepth, levelEnd, groundDepth), 0, solid)
	for _, b := range [...]block{ledge, wall} {
		p.Tile(field.Block(b.left, -1, b.right-b.left, b.height+1), 0, solid)
		p.Tile(field.Block(b.left, b.height-1.5, b.right-b.left, 1.5), 0, theme.Axis)
	}
	paintFlag(p, field)

	const memory = 1.1
	recent := lane.Recent(memory)
	for i := range recent {
		if at := recent[i].Game.drawn; at != h.drawn {
			p.Mark(field.Up(at.X, at.Y+heroSize/2), min(recent[i].DT, 1.0/30), 0.9*(1-(lane.Time-recent[i].End)/memory))
		}
	}
	p.Shadow(field.Block(h.drawn.X-heroSize/2, h.drawn.Y, heroSize, heroSize))
	p.Tile(field.Block(h.drawn.X-heroSize/2, h.drawn.Y, heroSize, heroSize), 4.5*field.Scale, p.Color)
	for _, eye := range [...]float64{1, 6} {
		p.Disc(field.Up(h.drawn.X+eye, h.drawn.Y+13), 1.6*field.Scale, theme.Background)
	}
	p.Unclip()
	lane.Badge(p, view.At(1, 0).Add(-10, 10))
}
