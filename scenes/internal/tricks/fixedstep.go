package tricks

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// FixedTimestep is a jump whose height depends on the length of a step.
var FixedTimestep = fixedTimestep.scene(scene.Scene{
	Name: "fixed-timestep", Summary: "Fix the step, or jump height follows the frame rate",
	Settings: []setting.Setting{experiment.SimRateSetting("60")},
	Presets:  []scene.Preset{{Name: "coarse-steps", Shows: "a fixed step repeats itself, even when it is too long", Changes: setting.Changes("sim-rate=30")}},
	Actions:  []scene.Action{{Label: "↑ Jump", Kind: scene.Hold, Key: "up"}},
})

// In pixels and seconds. The jumper meets the ledge's face while still rising,
// so whether it gets over depends on its peak alone.
const (
	jumpSpeed, jumpGravity   = 480.0, 1440.0
	ledgeHeight, ledgeFace   = 73.0, 66.0
	jumpStart, jumpEnd, pace = 12.0, 135.0, 190.0
)

var fixedTimestep = &trick[jumper]{
	Design: flat.Design[jumper]{
		Title: "Fixed timestep",
		Begin: func(_ setting.Values, track int) jumper {
			return jumper{with: uses(track), body: atJumpStart, previous: atJumpStart, drawn: atJumpStart}
		},
		Update:        (*jumper).update,
		Demonstration: flat.Scenario{Length: flat.Lasting(2.4), Cues: flat.Hold("up", 1.0/3, 0.5)},
		Highlight:     0.38,
		Keys:          []string{"up"},
		Prompt:        "Press ↑ to jump.",
		Metrics: func(j *jumper) []experiment.Outcome {
			return []experiment.Outcome{{Metric: "peak_height", Value: j.peak, Unit: "px"}, {Metric: "cleared", Value: flat.Flag(j.cleared())}}
		},
		Caption: func(v setting.Values, ends []*jumper) (text, short string) {
			figure := func(j *jumper) string { return gfx.Format("%.1f px", j.peak) }
			without, with := sides(v, ends, figure)
			text = gfx.Format("The ledge is %g px high. Without it the jump peaks at %s; with it, %s.", ledgeHeight, without, with)
			return text, "Without a fixed step, the jump peaks at " + either(ends, figure) + "."
		},
	},
	code: func(c *gfx.Canvas, v *setting.Values, with bool) string {
		if with {
			rate := v.Number("sim-rate")
			return c.Format("while acc >= 1/%g: step(1/%g); acc -= 1/%g", rate, rate, rate)
		}
		return "step(dt)"
	},
	verdict: func(lane flat.Lane[jumper]) flat.Verdict {
		j := &lane.Game
		if j.jumps == 0 || j.airborne && j.rise >= 0 && !j.cleared() {
			return flat.Verdict{Pending: true}
		}
		return flat.Judge(j.cleared(), "Cleared", "Missed")
	},
	figure: func(c *gfx.Canvas, j *jumper) flat.Figure {
		return flat.Figure{Name: "peak", Value: c.Format("%.1f px", j.peak)}
	},
	paintLane: paintJump,
}

var atJumpStart = gfx.Pt(jumpStart, 0)

// A jumper's place is its bottom right corner, with y up.
type jumper struct {
	experiment.Stepper
	with                  bool
	pad                   *flat.Pad
	body, previous, drawn gfx.Point
	rise, peak            float64
	airborne              bool
	jumps                 int
}

func (j *jumper) cleared() bool { return j.peak >= ledgeHeight-sim.Slack }

func (j *jumper) Step(dt float64) {
	if j.pad.Read().Pressed[flat.Up] && !j.airborne {
		j.body, j.rise, j.peak, j.airborne = atJumpStart, jumpSpeed, 0, true
		j.jumps++
	}
	j.previous = j.body
	if j.airborne {
		s := sim.SemiImplicit.Step(sim.State{X: j.body.Y, V: j.rise}, dt, func(sim.State) float64 { return -jumpGravity })
		ground := flat.If(j.body.X > ledgeFace, ledgeHeight)
		j.body.Y, j.rise, j.peak, j.airborne = max(ground, s.X), s.V, max(j.peak, s.X), s.X > ground
	}
	if j.body.Y >= ledgeHeight-sim.Slack {
		// However long the step, one that is high enough gets a foot on the ledge.
		j.body.X = min(jumpEnd, max(j.body.X+pace*dt, flat.If(j.rise <= 0, ledgeFace+1)))
	} else if j.airborne {
		j.body.X = min(ledgeFace, j.body.X+pace*dt)
	}
}

func (j *jumper) update(f *flat.Frame) error {
	if f.TakenOver {
		j.airborne = false
	}
	j.pad = &f.Pad
	j.Advance(f.DT, experiment.Timing{Rate: flat.If(j.with, f.Values.Number("sim-rate")), Interpolate: true}, j)
	j.drawn = gfx.Pt(sim.Lerp(j.previous.X, j.body.X, j.Blend), sim.Lerp(j.previous.Y, j.body.Y, j.Blend))
	return nil
}

func paintJump(p flat.Panel, lane flat.Lane[jumper]) {
	const size = 18.0
	theme, room, j := p.Theme(), p.Room, &lane.Game
	var loupe gfx.Rect
	if room.W > 420 && room.H > 110 && p.View.Shows("panels") {
		loupe = room.CutRight(min(0.42*room.W, 1.7*room.H)).Inset(0, 5)
		room.CutRight(20)
	}
	field := flat.Fit(room.Inset(0, 3), 175, 100)
	field.X += 10 * field.Scale
	ledge := field.Block(ledgeFace, 0, 95, ledgeHeight)
	p.Fill(ledge, flat.Solid(theme))
	p.Fill(gfx.Rect{X: field.Up(-10, 0).X, Y: field.Bottom(), W: 171 * field.Scale, H: 2}, theme.Axis)
	if label := p.Format("%g px", ledgeHeight); p.Width(label, gfx.Small(theme.Text))+8 < ledge.W {
		p.Note(ledge.At(0.5, 0.6), label, gfx.Small(theme.Text).Centred())
	}

	recent := lane.Recent(4)
	for len(recent) > 1 && recent[0].Game.jumps < j.jumps {
		recent = recent[1:]
	}
	for i := range recent {
		if at := recent[i].Game.drawn; i == 0 || at != recent[i-1].Game.drawn {
			p.Mark(field.Up(at.X, at.Y), recent[i].DT, 0.85)
		}
	}
	p.Shadow(field.Block(j.drawn.X-size, j.drawn.Y, size, size))
	p.Tile(field.Block(j.drawn.X-size, j.drawn.Y, size, size), 0.22*size*field.Scale, p.Color)
	if loupe.Empty() {
		return
	}

	// The loupe magnifies the ledge's corner, and height most of all.
	const left, right, below, above = 24.0, 40.0, 8.0, 8.0
	window := field.Block(ledgeFace-left, ledgeHeight-below, left+right, below+above)
	plot := gfx.Plot{Area: loupe, X: gfx.Axis{Low: ledgeFace - left, High: ledgeFace + right}, Y: gfx.Axis{Low: ledgeHeight - below, High: ledgeHeight + above}}
	p.Outline(window, 5, 1.5, theme.Axis)
	p.Line(gfx.Pen{Color: theme.Axis, Width: 1.5}, window.At(1, 0.25), gfx.Pt(loupe.X, window.At(1, 0.25).Y))
	p.Box(loupe, 10, theme.Background)
	corner := plot.At(ledgeFace, ledgeHeight)
	p.Box(gfx.Rect{X: corner.X, Y: corner.Y, W: loupe.Right() - corner.X - 3, H: loupe.Bottom() - corner.Y - 3}, 0, flat.Solid(theme))
	p.Line(gfx.Pen{Color: theme.Muted, Width: 2, Dash: 6, Gap: 8}, gfx.Pt(loupe.X+4, corner.Y), gfx.Pt(corner.X, corner.Y))
	p.Clip(loupe.Inset(2, 2), 3)
	path := p.Path(gfx.Pen{Color: p.Color.Fade(0.6), Width: 2})
	for i := range recent {
		path.To(plot.At(recent[i].Game.drawn.X, recent[i].Game.drawn.Y))
	}
	path.End()
	for i := range recent {
		if at := plot.At(recent[i].Game.drawn.X, recent[i].Game.drawn.Y); loupe.Contains(at) && (i == 0 || recent[i].Game.drawn != recent[i-1].Game.drawn) {
			p.Mark(at, 2*recent[i].DT, 1)
		}
	}
	p.Unclip()
	p.Outline(loupe, 10, 1.5, theme.Axis)
	if j.jumps > 0 && (j.rise <= 0 || !j.airborne) && p.View.Shows("numbers") {
		style := gfx.Style{Size: gfx.BodyText, Face: gfx.Bold, Color: theme.Text}.Centred()
		p.TextIfFree(gfx.Pt((corner.X+loupe.Right())/2, (corner.Y+loupe.Bottom())/2), p.Format("%+.1f px", j.peak-ledgeHeight), style, loupe)
	}
}
