package tricks

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// Interpolation is a steady ball whose physics runs slower than its frames.
var Interpolation = interpolation.scene(scene.Scene{
	Name: "interpolation", Summary: "Draw between the last two steps, or steady motion stutters",
	Settings: []setting.Setting{experiment.SimRateSetting("20")},
	Presets:  []scene.Preset{{Name: "slow-physics", Shows: "even five steps a second can look smooth", Changes: setting.Changes("sim-rate=5")}},
})

// Two round trips make one loop.
const rollSpeed, rollLength, rollTime = 400.0, 500.0, 5.0

var interpolation = &trick[roller]{
	Design: flat.Design[roller]{
		Title:         "Interpolation",
		Begin:         func(_ setting.Values, track int) roller { return roller{with: uses(track)} },
		Update:        (*roller).update,
		Demonstration: flat.Scenario{Length: flat.Lasting(rollTime)},
		Highlight:     0.72,
		Metrics: func(r *roller) []experiment.Outcome {
			return []experiment.Outcome{{Metric: "still_frames", Value: r.Percent(), Unit: "%"}}
		},
		Caption: func(v setting.Values, ends []*roller) (text, short string) {
			whole := func(r *roller) string { return gfx.Format("%.0f%%", r.Percent()) }
			figure := func(r *roller) string { return gfx.Format("%.1f%%", r.Percent()) }
			without, with := sides(v, ends, figure)
			text = gfx.Format("With physics at %g Hz, the share of frames that stand still is %s. Interpolated, it is %s.", v.Number("sim-rate"), without, with)
			return text, "Without interpolation, " + either(ends, whole) + " of the frames stand still."
		},
	},
	code: func(_ *gfx.Canvas, _ *setting.Values, with bool) string {
		if with {
			return "draw(lerp(prev, x, blend))"
		}
		return "draw(x)"
	},
	// The first step's worth of frames is always still, which is up to 4%.
	verdict: func(lane flat.Lane[roller]) flat.Verdict {
		if lane.Outcome.Percent() >= 5 {
			return flat.Verdict{Word: "Stutters"}
		}
		return flat.Judge(lane.Outcome.uneven < 0.05*rollTime, "Smooth", "Uneven")
	},
	figure: func(c *gfx.Canvas, r *roller) flat.Figure {
		return flat.Figure{Name: "still frames so far", Value: c.Format("%.1f%%", r.Percent())}
	},
	paintLane: paintRoll,
}

// A roller's x is the distance that it has rolled.
type roller struct {
	experiment.Stepper
	flat.Stillness
	with        bool
	x, previous float64
	uneven      float64 // the time in frames that move too far or not far enough
}

func (r *roller) Step(dt float64) { r.previous, r.x = r.x, r.x+rollSpeed*dt }

func (r *roller) update(f *flat.Frame) error {
	r.Advance(f.DT, experiment.Timing{Rate: f.Values.Number("sim-rate"), Interpolate: r.with}, r)
	before := r.Drawn
	if r.Draw(sim.Lerp(r.previous, r.x, r.Blend)); math.Abs((r.Drawn-before)/f.DT/rollSpeed-1) > 0.05 && before > 0 {
		r.uneven += f.DT
	}
	return nil
}

func paintRoll(p flat.Panel, lane flat.Lane[roller]) {
	theme, room := p.Theme(), p.Room
	if room.W > 420 && room.H > 100 && p.View.Shows("panels") {
		// Distance against time: a staircase, or a line.
		span := max(0.15, 5/lane.Values.Number("sim-rate"))
		inset := room.CutRight(min(0.34*room.W, 1.5*room.H)).Inset(0, 5)
		room.CutRight(16)
		plot := gfx.Plot{
			Area: inset.Inset(12, 12), X: gfx.Axis{Low: lane.Time - span, High: lane.Time},
			Y: gfx.Axis{Low: rollSpeed * (lane.Time - 1.25*span), High: rollSpeed * lane.Time},
		}
		p.Box(inset, 10, theme.Background)
		p.Clip(inset.Inset(3, 3), 6)
		recent := lane.Recent(1.2 * span)
		for i := range recent {
			p.Mark(plot.At(recent[i].End, recent[i].Game.Drawn), 1.4*recent[i].DT, 1)
		}
		p.Unclip()
		p.Note(inset.At(0, 0).Add(12, 22), "distance", gfx.Small(theme.Muted))
		p.Note(inset.At(1, 1).Add(-12, -22), "time →", gfx.Small(theme.Muted).Right())
	}

	const memory = 0.7
	track := newRail(&p, room, rollLength)
	along := func(r *roller) float64 { return rollLength - math.Abs(math.Mod(r.Drawn, 2*rollLength)-rollLength) }
	recent := lane.Recent(memory)
	for i := range recent {
		track.mark(&p, along(&recent[i].Game), rollSpeed*recent[i].DT, 1-(lane.Time-recent[i].End)/memory)
	}
	p.Ball(track.at(along(&lane.Game)), track.radius)
}
