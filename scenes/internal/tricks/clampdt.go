package tricks

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// ClampDT is a ball that meets a hitch just short of a wall.
var ClampDT = clampDT.scene(scene.Scene{
	Name: "clamp-dt", Summary: "Cap dt, or one long frame goes through a wall",
	Settings: []setting.Setting{onTheBar(experiment.MaxDTSetting(0.01, 1, "100ms")), experiment.HitchSetting},
	Presets: []scene.Preset{{Name: "loose-cap", Shows: "a cap only helps if its step is shorter than the wall is thick",
		Changes: setting.Changes("max-dt=400ms")}},
	Actions: []scene.Action{scene.HitchButton(stall)},
})

func onTheBar(s setting.Setting) setting.Setting { s.Main = true; return s }

// In pixels and seconds. The ball touches the wall while its centre is between touch and free.
const (
	throwSpeed, throwRadius = 216.0, 9.0
	stall, stallAt          = 0.5, 275.0
	touch, free, throwEnd   = 297.0, 325.0, 410.0
)

var clampDT = &trick[thrown]{
	Design: flat.Design[thrown]{
		Title:  "Clamp dt",
		Begin:  func(_ setting.Values, track int) thrown { return thrown{with: uses(track)} },
		Update: (*thrown).update,
		Busy:   (*thrown).busy,
		Demonstration: flat.Scenario{Length: func(v setting.Values) float64 {
			slowMotion := max(1, 1/slowest(v)/v.Number("max-dt"))
			return touch/throwSpeed*slowMotion + stall + 1.5
		}},
		Highlight: 0.56,
		Metrics: func(b *thrown) []experiment.Outcome {
			return []experiment.Outcome{{Metric: "largest_move", Value: b.largest, Unit: "px"}, {Metric: "tunnelled", Value: flat.Flag(b.x > free)}}
		},
		Caption: func(v setting.Values, ends []*thrown) (text, short string) {
			without, with := sides(v, ends, func(b *thrown) string { return gfx.Format("%.1f px (%s)", b.largest, b.outcome()) })
			text = gfx.Format("Without a cap the largest move is %s. With one, %s.", without, with)
			if ends[withoutSlow].x > free || ends[withoutFast].x > free {
				return text, "Without a cap, one long frame takes the ball through the wall."
			}
			return text, gfx.Format("Without a cap, one frame moves the ball %.0f\u00a0px.", max(ends[withoutSlow].largest, ends[withoutFast].largest))
		},
	},
	code: func(c *gfx.Canvas, v *setting.Values, with bool) string {
		if with {
			return c.Format("step(min(dt, %g))", v.Number("max-dt"))
		}
		return "step(dt)"
	},
	verdict: func(lane flat.Lane[thrown]) flat.Verdict {
		if lane.Game.x < touch {
			return flat.Verdict{Pending: true}
		}
		return flat.Judge(lane.Game.x <= free, "Stopped", "Tunnelled")
	},
	figure: func(c *gfx.Canvas, b *thrown) flat.Figure {
		return flat.Figure{Name: "largest move", Value: c.Format("%.1f px", b.largest)}
	},
	paintLane: paintThrow,
}

type thrown struct {
	experiment.Stepper
	with, stalled, stopped bool
	x                      float64
	largest, largestFrom   float64
}

func (b *thrown) Step(dt float64) {
	if b.stopped {
		return
	}
	move := throwSpeed * dt
	if move > b.largest+sim.Slack {
		b.largest, b.largestFrom = move, b.x
	}
	b.x += move
	if b.x >= touch-sim.Slack && b.x <= free {
		b.x, b.stopped = touch, true
	} else if b.x >= throwEnd {
		b.x, b.stopped = throwEnd, true
	}
}

func (b *thrown) outcome() string {
	switch {
	case b.x > free:
		return "through the wall"
	case b.x < touch:
		return "still short of the wall"
	}
	return "stopped"
}

func (b *thrown) timing(f *flat.Frame) experiment.Timing {
	return experiment.Timing{MaxDT: flat.If(b.with, f.Values.Number("max-dt"))}
}

func (b *thrown) update(f *flat.Frame) error {
	b.Advance(f.DT, b.timing(f), b)
	return nil
}

// busy times the hitch by the ball's place, so that it falls short of the wall at any frame rate.
func (b *thrown) busy(f *flat.Frame) float64 {
	dt := f.DT
	if b.with {
		dt = min(dt, b.timing(f).MaxDT)
	}
	if b.stalled || b.x+throwSpeed*dt < stallAt {
		return 0
	}
	b.stalled = true
	return stall
}

func paintThrow(p flat.Panel, lane flat.Lane[thrown]) {
	theme, b, track := p.Theme(), &lane.Game, newRail(&p, p.Room, throwEnd)
	radius := throwRadius * track.W / throwEnd
	wall := gfx.Around(track.at((touch+free)/2), (free-touch)*track.W/throwEnd-2*radius, min(0.84*track.H, 5*track.radius))
	p.Box(wall, 4, theme.Axis)
	lane.Badge(&p, gfx.Pt(wall.X-16, track.Y+2))
	for i := range lane.Past {
		if x := lane.Past[i].Game.x; i == 0 || x != lane.Past[i-1].Game.x {
			track.mark(&p, x, throwSpeed*lane.Past[i].DT, 0.85)
		}
	}
	if b.stalled {
		from, to := track.at(b.largestFrom).Add(0, 2*track.radius), track.at(min(throwEnd, b.largestFrom+b.largest))
		p.Arrow(from, to.X-from.X, 0, max(1.5, track.radius/7), theme.Text)
		if track.H > 150 {
			p.Note(from.Add(-12, 0), "one frame", gfx.Small(theme.Text).Right())
		}
	}
	p.Ball(track.at(b.x), radius)
}
