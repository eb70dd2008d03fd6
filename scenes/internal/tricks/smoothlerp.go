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

// SmoothLerp is a follower that eases towards a target.
var SmoothLerp = smoothLerp.scene(scene.Scene{
	Name: "smooth-lerp", Summary: "Ease by 1 − exp(−k dt), or smoothing follows the frame rate",
})

// easedShare is closed in a frame at the assumed rate, and easeRate does the same at any rate.
const easedShare = 0.1

var easeRate = -experiment.AssumedRate * math.Log(1-easedShare)

// In fractions of the lane.
var followFrom, followTo = gfx.Pt(0, 0.5), gfx.Pt(1, 0.5)

var smoothLerp = &trick[follower]{
	Design: flat.Design[follower]{
		Title: "Smooth lerp",
		Begin: func(_ setting.Values, track int) follower {
			return follower{with: uses(track), at: followFrom, target: followTo, timeTo90: math.NaN()}
		},
		Update: (*follower).update,
		Demonstration: flat.Scenario{
			Length: func(v setting.Values) float64 { return 0.4*max(1, experiment.AssumedRate/slowest(v)) + 1.2 },
			Cues:   []flat.Cue{{Input: scene.Input{Pointer: followTo}}},
		},
		Highlight: 0.12,
		Pointer:   true,
		Prompt:    "The dots follow you. Replay brings the demonstration back.",
		Metrics: func(f *follower) []experiment.Outcome {
			return []experiment.Outcome{{Metric: "time_to_90", Value: f.timeTo90, Unit: "s"}}
		},
		Caption: func(v setting.Values, ends []*follower) (text, short string) {
			figure := func(f *follower) string { return gfx.Format("%.2f s", f.timeTo90) }
			without, with := sides(v, ends, figure)
			text = gfx.Format("Without it, 90%% of the way takes %s. With it, %s.", without, with)
			return text, "Without dt, the same easing takes " + either(ends, figure) + "."
		},
	},
	code: func(c *gfx.Canvas, _ *setting.Values, with bool) string {
		if with {
			return c.Format("x += gap * (1-exp(-%.2f*dt))", easeRate)
		}
		return c.Format("x += gap * %g", easedShare)
	},
	verdict: func(lane flat.Lane[follower]) flat.Verdict { return flat.Pace(lane.Outcome.rate, easeRate, 0.01) },
	figure: func(c *gfx.Canvas, f *follower) flat.Figure {
		switch {
		case f.played:
			return flat.Figure{}
		case math.IsNaN(f.timeTo90):
			return flat.Figure{Value: c.Format("%.2f s", f.clock)}
		}
		return flat.Figure{Name: "90% in", Value: c.Format("%.2f s", f.timeTo90)}
	},
	paintLane: paintFollow,
}

type follower struct {
	experiment.Stepper
	with, played    bool
	at, target      gfx.Point
	kept            float64 // the share of the gap that the latest step left
	rate            float64 // at which the gap shrinks, a second
	clock, timeTo90 float64
}

// Step is right for any dt. Frame-tied, it closes easedShare of the gap in each frame.
func (f *follower) Step(dt float64) {
	f.kept = math.Exp(-easeRate * dt)
	f.at = gfx.Pt(sim.Lerp(f.target.X, f.at.X, f.kept), sim.Lerp(f.target.Y, f.at.Y, f.kept))
}

func (f *follower) update(frame *flat.Frame) error {
	f.target, f.played, f.clock = frame.Pad.Pointer, frame.Playing, frame.End
	f.Advance(frame.DT, experiment.Timing{FrameTied: !f.with}, f)
	f.rate = -math.Log(f.kept) / frame.DT
	if math.IsNaN(f.timeTo90) && f.at.X >= sim.Lerp(followFrom.X, followTo.X, 0.9)-sim.Slack {
		f.timeTo90 = frame.End
	}
	return nil
}

func paintFollow(p flat.Panel, lane flat.Lane[follower]) {
	f, ring := &lane.Game, gfx.Pen{Color: p.Theme().Text, Width: 3}
	if !f.played {
		track := newRail(&p, p.Room, 1)
		track.post(&p, sim.Lerp(followFrom.X, followTo.X, 0.9), "90%")
		for i := range lane.Past {
			if g := &lane.Past[i].Game; followTo.X-g.at.X > 0.01 {
				track.mark(&p, g.at.X, (followTo.X-g.at.X)*(1-g.kept), 0.85)
			}
		}
		p.Circle(track.at(followTo.X), 0.8*track.radius+5, ring)
		p.Ball(track.at(f.at.X), 0.8*track.radius)
		return
	}
	const memory = 0.6
	radius := max(2, min(26, p.Room.H/6, p.Room.W/22))
	place := func(at gfx.Point) gfx.Point {
		return gfx.Around(p.Room.At(at.X, at.Y), 2*radius+14, 2*radius+14).Within(p.Room).At(0.5, 0.5)
	}
	recent := lane.Recent(memory)
	for i := range recent {
		p.Mark(place(recent[i].Game.at), 1.5*recent[i].DT, 0.85*(1-(lane.Time-recent[i].End)/memory))
	}
	p.Circle(place(f.target), radius+5, ring)
	p.Ball(place(f.at), radius)
}
