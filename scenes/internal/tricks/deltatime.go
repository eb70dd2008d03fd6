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

// DeltaTime is a race between moving by the frame and moving by the second.
var DeltaTime = deltaTime.scene(scene.Scene{
	Name: "delta-time", Summary: "Move by speed × dt, or speed follows the frame rate",
	Actions: []scene.Action{{Label: "← Back", Kind: scene.Hold, Key: "left"}, {Label: "→ Run", Kind: scene.Hold, Key: "right"}},
})

const raceLength, raceSpeed = 280.0, 240.0

var deltaTime = &trick[runner]{
	Design: flat.Design[runner]{
		Title:  "Delta time",
		Begin:  func(_ setting.Values, track int) runner { return runner{with: uses(track), finish: math.NaN()} },
		Update: (*runner).update,
		Demonstration: flat.Scenario{
			Length: func(v setting.Values) float64 {
				return raceLength/raceSpeed*max(1, experiment.AssumedRate/slowest(v)) + 1.2
			},
			Cues: flat.Hold("right", 0, 0)[:1],
		},
		Highlight: 0.27,
		Keys:      []string{"left", "right"},
		Prompt:    "Hold → to run lap after lap, and ← to go back.",
		Metrics: func(r *runner) []experiment.Outcome {
			return []experiment.Outcome{{Metric: "finish_time", Value: r.finish, Unit: "s"}}
		},
		Caption: func(v setting.Values, ends []*runner) (text, short string) {
			figure := func(r *runner) string { return gfx.Format("%.2f s", r.finish) }
			without, with := sides(v, ends, figure)
			text = gfx.Format("Without it the race takes %s. With it, %s.", without, with)
			return text, "Without dt, the same race takes " + either(ends, figure) + "."
		},
	},
	code: func(c *gfx.Canvas, _ *setting.Values, with bool) string {
		if with {
			return c.Format("x += %g * dt", raceSpeed)
		}
		return c.Format("x += %g", raceSpeed/experiment.AssumedRate)
	},
	verdict: func(lane flat.Lane[runner]) flat.Verdict {
		if lane.Outcome.pace == 0 {
			return flat.Verdict{Pending: true}
		}
		return flat.Pace(lane.Outcome.pace, raceSpeed, 0.01)
	},
	figure: func(c *gfx.Canvas, r *runner) flat.Figure {
		if math.IsNaN(r.finish) {
			return flat.Figure{Value: c.Format("%.2f s", r.clock)}
		}
		return flat.Figure{Name: "finish time", Value: c.Format("%.2f s", r.finish)}
	},
	paintLane: paintRace,
}

type runner struct {
	experiment.Stepper
	with      bool
	x         float64
	direction float64
	pace      float64 // px/s, when it last ran
	clock     float64 // the time spent running in this lap
	finish    float64
	lap       int
}

func (r *runner) Step(dt float64) { r.x = max(0, r.x+r.direction*raceSpeed*dt) }

func (r *runner) update(f *flat.Frame) error {
	if f.TakenOver {
		*r = runner{with: r.with, finish: math.NaN(), lap: 1}
	}
	r.direction, _ = f.Pad.Read().Direction()
	if r.direction == 0 || r.x >= raceLength-sim.Slack && !f.Playing {
		return nil
	}
	before := r.x
	r.Advance(f.DT, experiment.Timing{FrameTied: !r.with}, r)
	r.clock += f.DT
	if r.x > before {
		r.pace = (r.x - before) / f.DT
	}
	if r.x >= raceLength-sim.Slack {
		r.finish = r.clock
		if f.Playing {
			r.x, r.clock, r.lap = 0, 0, r.lap+1
		}
	}
	return nil
}

func paintRace(p flat.Panel, lane flat.Lane[runner]) {
	track := newRail(&p, p.Room, raceLength+28)
	track.post(&p, raceLength, "finish")
	recent := lane.Recent(15)
	for i := range recent {
		if r := &recent[i].Game; r.lap == lane.Game.lap && (i == 0 || r.x != recent[i-1].Game.x) {
			track.mark(&p, min(r.x, track.length), r.pace*recent[i].DT, 0.85)
		}
	}
	p.Ball(track.at(min(lane.Game.x, track.length)), track.radius)
}
