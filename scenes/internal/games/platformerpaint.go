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
	usual := run.Lane(1, board.View.Time)
	for i, fps := range laneRates {
		sheet, visible := board.Sheet(flat.Cell(board.Area, columns, rows, i), 1)
		if !visible {
			continue
		}
		lane, p := run.Lane(i, board.View.Time), flat.NewPanel(sheet.Canvas, board.View, sheet.Area)
		h := &lane.Game
		// In play the lanes see a key at different moments, so only the demonstration is judged.
		var verdict flat.Verdict
		if i != 1 && !run.Interactive() {
			verdict = flat.Judge(lane.Outcome.agrees(usual.Outcome), "Same as 60", "Differs")
		}
		p.Heading(p.Format("%g fps", fps), verdict, p.Format("x %.0f px", h.body.X))
		if p.Room.H > 420 && p.Room.W > 280 && board.View.Shows("numbers") {
			figures, crossed := p.Room.CutBottom(124), "not yet"
			if !math.IsNaN(h.crossed) {
				crossed = p.Format("%.2f s", h.crossed)
			}
			p.Readout(&figures, "peak height", p.Format("%.1f px", h.peak))
			p.Readout(&figures, "crossing time", crossed)
			p.Readout(&figures, "jumps", p.Format("%d", h.jumps))
			p.Room.CutBottom(8)
		}
		if view := p.Room.Inset(0, 4); !view.Empty() {
			paintLevel(&p, view, &lane)
		}
		sheet.Show()
	}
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
		p.Tile(field.Block(46*i+h.camera/2, -4, 30, 60+50*math.Abs(math.Sin(2.4*i))), 3, theme.Background.Mix(theme.Raised, 0.35))
	}
	solid := flat.Solid(theme)
	p.Tile(field.Block(0, -groundDepth, levelEnd, groundDepth), 0, solid)
	for _, b := range [...]block{ledge, wall} {
		p.Tile(field.Block(b.left, -1, b.right-b.left, b.height+1), 0, solid)
		p.Tile(field.Block(b.left, b.height-1.5, b.right-b.left, 1.5), 0, theme.Axis)
	}
	p.Line(gfx.Pen{Color: theme.Muted, Width: 1.2 * field.Scale}, field.Up(flagX, 0), field.Up(flagX, 44))
	p.Arrowhead(field.Up(flagX, 37), field.Up(flagX+18, 37), 14*field.Scale, theme.Strokes[1])

	const memory = 1.1
	recent := lane.Recent(memory)
	for i := range recent {
		if at := recent[i].Game.drawn; at != h.drawn {
			p.Mark(field.Up(at.X, at.Y+heroSize/2), min(recent[i].DT, 1.0/30), 0.9*(1-(lane.Time-recent[i].End)/memory))
		}
	}
	p.Tile(field.Block(h.drawn.X-heroSize/2, h.drawn.Y, heroSize, heroSize), 4.5*field.Scale, p.Color)
	for _, eye := range [...]float64{1, 6} {
		p.Disc(field.Up(h.drawn.X+eye, h.drawn.Y+13), 1.6*field.Scale, theme.Background)
	}
	p.Unclip()
	lane.Badge(p, view.At(1, 0).Add(-10, 10))
}
