package lanes

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

func paint(board *flat.Board, run *flat.Run[game]) {
	lane, area := run.Lane(0, board.View.Time), board.Area
	if area.H > 560 && board.View.Shows("panels") {
		board.Paint(area.CutBottom(max(140, 0.16*area.H)), func(panel *flat.Panel) { paintAccumulator(panel, &lane) })
		area.CutBottom(scene.Gap)
	}
	for i := range names {
		board.Paint(flat.Cell(area, 1, len(names), i), func(panel *flat.Panel) { paintDot(panel, &lane, i) })
	}
}

// verdict judges a dot by the run so far. Stutter and a spiral are judged by all of it, as any run starts still and with short frames.
func verdict(g, outcome *game, lane int, v setting.Values) flat.Verdict {
	switch d := &g.dots[lane]; {
	case lane == fixed && (g.spiralled() || outcome.spiralled() && load(v) > 1 && g.elapsed > 0):
		return flat.Verdict{Word: "Spirals"}
	case d.tunnelled > 0:
		return flat.Verdict{Word: "Tunnelled"}
	case lane != frameTied && d.TotalLag > 0.05:
		return flat.Verdict{Word: "Loses time"}
	case g.elapsed == 0:
		return flat.Verdict{}
	case outcome.dots[lane].Percent() > stutter && !outcome.spiralled():
		return flat.Verdict{Word: "Stutters"}
	}
	// A step that waits in the accumulator is not slowness.
	return flat.Pace(g.speed(lane), speed, 0.01+flat.If(lane == fixed, 1/v.Number("sim-rate")/g.elapsed))
}

func paintDot(p *flat.Panel, lane *flat.Lane[game], which int) {
	theme, g := p.Theme(), &lane.Game
	p.Heading(names[which], verdict(g, lane.Outcome, which, *lane.Values), flat.Figure{Name: "speed", Value: p.Format("%.0f px/s", g.speed(which))})
	radius := max(3, min(p.Largest(26), p.Room.H/4, p.Room.W/22))
	room := p.Room.Inset(radius+4, 2)
	x := func(along float64) float64 { return room.X + room.W*min(along, laneEnd)/laneEnd }
	rail := room.Y + max(radius+4, 0.26*room.H)

	wall := gfx.Rect{X: x(wallFrom) + radius, Y: room.Y, W: max(2, x(wallTo)-x(wallFrom)-radius), H: room.H}
	p.Fill(gfx.Rect{X: room.X, Y: rail - 1, W: room.W, H: 2}, theme.Grid)
	p.Box(wall, 6, flat.Solid(theme))
	if wall.W > 60 {
		p.Note(wall.At(0.5, 0.5), "wall", gfx.Small(theme.Text).Centred())
	}

	// Marks sink as they age, which draws the dot's path through time.
	const memory = 1.2
	recent := lane.Recent(memory)
	for i := range recent {
		age := min(1, (lane.Time-recent[i].End)/memory)
		p.Mark(gfx.Pt(x(recent[i].Game.dots[which].Drawn), sim.Lerp(rail, room.Bottom()-4, age)), recent[i].DT, 1-age*age)
	}
	p.Ball(gfx.Pt(x(g.dots[which].Drawn), rail), radius)
	if p.View.Shows("labels") {
		onTime := wallFrom - math.Abs(math.Mod(speed*lane.Time, 2*wallFrom)-wallFrom)
		p.Circle(gfx.Pt(x(onTime), rail), radius+4, gfx.Pen{Color: theme.Text.Fade(0.85), Width: 2.2, Dash: 6, Gap: 7})
		if which == frameTied && room.H > 2*radius+44 {
			p.Note(gfx.Pt(x(onTime), rail+radius+24), "on time", gfx.Small(theme.Muted).Centred())
		}
	}
	if which == frameTied {
		lane.Badge(p, gfx.Pt(wall.X-16, room.Bottom()-44))
	}
}

// paintAccumulator shows the latest frame's time as the steps that it bought, and what is left over.
func paintAccumulator(p *flat.Panel, lane *flat.Lane[game]) {
	theme, d := p.Theme(), &lane.Game.dots[fixed]
	var state flat.Verdict
	if lane.Game.spiralled() {
		state.Word = "Stopped"
		if load(*lane.Values) > 1 {
			state.Word = "Will never catch up"
		}
	}
	p.Heading("accumulator", state, flat.Figure{Name: "dt", Value: p.Format("%.1f ms", 1000*lane.DT)})

	room := p.Room
	figures := room.CutRight(min(250, room.W/3))
	if room.W > 900 {
		more := room.CutRight(290)
		more.CutRight(40)
		p.Readout(&more, "sub-steps", p.Format("%d", d.Steps))
	} else {
		p.Readout(&figures, "sub-steps", p.Format("%d", d.Steps))
	}
	p.Readout(&figures, "blend", p.Format("%.2f", d.Leftover()))

	room.CutRight(30)
	bar, slots := gfx.Rect{X: room.X, Y: room.Y + 4, W: room.W, H: min(44, room.H-8)}, float64(max(4, lane.Outcome.dots[fixed].maxSteps+1))
	width := bar.W / slots
	gap := min(6, width/4)
	for i := range int(slots) {
		slot := gfx.Rect{X: bar.X + float64(i)*width, Y: bar.Y, W: width - gap, H: bar.H}
		switch {
		case i < d.Steps:
			p.Box(slot, min(8, gap), p.Color)
		case i == d.Steps:
			p.Box(slot, min(8, gap), theme.Raised)
			p.Box(slot.CutLeft(slot.W*d.Leftover()), min(8, gap), theme.Text)
		default:
			p.Box(slot, min(8, gap), theme.Panel.Mix(theme.Raised, 0.5))
		}
	}
}
