// Package lanes is the scene of three dots and an accumulator.
package lanes

import (
	"math"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// Scene is the scene's entry in the registry.
var Scene = design.Scene(scene.Scene{
	Name:    "lanes",
	Summary: "Stutter, tunnelling and the spiral of death",
	Settings: append(experiment.StreamSettings("0%"), []setting.Setting{
		experiment.SimRateSetting("60"),
		{Name: "step-cost", Kind: setting.Duration, Max: 0.05, Step: 0.001, Default: "2ms", Main: true, Help: "the simulated processor time of one fixed step"},
		experiment.InterpolationSetting,
		{Name: "clamp", Kind: setting.Switch, Default: "on", Help: "caps dt at max-dt for variable and fixed"},
		setting.UnusedWhenOff("clamp", experiment.MaxDTSetting(0.001, 1, "100ms")),
		{Name: "spike", Kind: setting.Switch, Default: "off", Help: "makes the frame in which variable first reaches the wall last 500 ms"},
		experiment.RunsSetting(1),
	}...),
	Presets: []scene.Preset{
		{Name: "slow-machine", Shows: "frame-tied crawls", Changes: setting.Changes("fps=15")},
		{Name: "stutter", Shows: "fixed stutters without interpolation", Changes: setting.Changes("sim-rate=10 interpolation=off")},
		{Name: "tunnelling", Shows: "variable goes through the wall", Changes: setting.Changes("spike=on clamp=off")},
		{Name: "clamped-spike", Shows: "both bounce, and lose time", Changes: setting.Changes("spike=on")},
		{Name: "spiral", Shows: "the spiral of death", Changes: setting.Changes("step-cost=25ms clamp=off")},
		{Name: "slow-motion", Shows: "a cap turns the spiral into slow motion", Changes: setting.Changes("step-cost=25ms")},
	},
	Opening: setting.Changes("fps=30 spike=on clamp=off"),
	Lesson:  lesson,
	Code:    code,
	Actions: []scene.Action{{Label: "Spike", Kind: scene.Hitch, Aim: func(run scene.Run, now float64) sim.Hitch {
		reaches := func(g *game, frame sim.Frame) bool { return frame.DT < spikeLength && g.reachesWall(frame.DT) }
		return sim.Hitch{At: run.(*flat.Run[game]).Find(now, reaches), Length: spikeLength}
	}}},
})

var design = flat.Design[game]{
	Title:  "Three ways to move a dot",
	Tracks: flat.OneTrack("dots"),
	Begin:  func(setting.Values, int) game { return game{} },
	Update: (*game).update,
	Busy:   (*game).busy,
	Over:   (*game).spiralled,
	Demonstration: flat.Scenario{Length: func(v setting.Values) float64 {
		if load(v) > 1 && !v.On("clamp") {
			return 30 // time for the spiral, which ends the run
		}
		return roundTrip
	}},
	Trial:     flat.Scenario{Length: flat.Lasting(roundTrip)},
	Highlight: 0.63,
	Metrics:   (*game).metrics,
	Caption:   caption,
	Paint:     paint,
}

// In pixels and seconds.
const (
	speed             = 240.0
	wallFrom, wallTo  = 600.0, 650.0
	laneEnd           = 780.0
	roundTrip         = 2 * wallFrom / speed
	spikeLength       = 0.5
	longestWorthDoing = 5.0 // the cost of one frame's steps
)

const (
	frameTied = iota
	variable
	fixed
)

var names = [...]string{"frame-tied", "variable", "fixed"}

type dot struct {
	experiment.Stepper
	flat.Stillness
	x, previous, path   float64
	returning, through  bool
	tunnelled, maxSteps int
}

func (d *dot) Step(dt float64) {
	d.previous, d.path = d.x, d.path+speed*dt
	if d.returning {
		d.x -= speed * dt
		if d.x < sim.Slack {
			d.x, d.returning = math.Mod(math.Abs(d.x), wallFrom), false
		}
		return
	}
	d.x += speed * dt
	switch {
	case d.x < wallFrom-sim.Slack:
	case d.x <= wallTo+sim.Slack && !d.through:
		d.x, d.returning = 2*wallFrom-d.x, true
	case !d.through:
		d.through = true
		d.tunnelled++
	}
	// A dot that has gone through is seen on the far side before it starts again.
	if d.x >= laneEnd {
		d.x, d.previous, d.through = 0, 0, false
	}
}

type game struct {
	dots    [len(names)]dot
	elapsed float64
	work    float64 // what the latest frame's fixed steps cost
	maxDT   float64
	spiked  bool
}

// load is the processor time that a simulated second costs.
func load(v setting.Values) float64 { return v.Number("step-cost") * v.Number("sim-rate") }

func (g *game) update(f *flat.Frame) error {
	v := f.Values
	g.elapsed, g.maxDT = f.End, flat.If(v.On("clamp"), v.Number("max-dt"))
	for i, timing := range [...]experiment.Timing{
		frameTied: {FrameTied: true},
		variable:  {MaxDT: g.maxDT},
		fixed:     {MaxDT: g.maxDT, Rate: v.Number("sim-rate"), Interpolate: v.On("interpolation")},
	} {
		d := &g.dots[i]
		d.Advance(f.DT, timing, d)
		d.Draw(sim.Lerp(d.previous, d.x, d.Blend))
		d.maxSteps = max(d.maxSteps, d.Steps)
	}
	g.work = float64(g.dots[fixed].Steps) * v.Number("step-cost")
	return nil
}

// busy is the feedback that makes the spiral: steps lengthen the next frame, which then needs more steps.
func (g *game) busy(f *flat.Frame) float64 {
	if f.Values.On("spike") && !g.spiked && g.reachesWall(max(f.DT, g.work)) {
		g.spiked = true
		return max(spikeLength, g.work)
	}
	return g.work
}

// reachesWall reports whether a frame of that length takes variable to the wall.
func (g *game) reachesWall(dt float64) bool {
	d := g.dots[variable]
	if g.maxDT > 0 {
		dt = min(dt, g.maxDT)
	}
	return !d.returning && !d.through && d.x+speed*dt >= wallFrom-sim.Slack
}

func (g *game) spiralled() bool { return g.work > longestWorthDoing+sim.Slack }

func (g *game) speed(lane int) float64 { return g.dots[lane].path / max(g.elapsed, sim.Slack) }

func (g *game) metrics() []experiment.Outcome {
	var all []experiment.Outcome
	for i, name := range names {
		d := &g.dots[i]
		add := func(metric string, value float64, unit string) {
			all = append(all, experiment.Outcome{Loop: name, Metric: metric, Value: value, Unit: unit, Typical: metric == "speed"})
		}
		add("speed", g.speed(i), "px/s")
		add("still_frames", d.Percent(), "%")
		add("tunnelled", float64(d.tunnelled), "")
		if i != frameTied {
			add("lag", d.TotalLag, "s")
		}
		if i == fixed {
			add("max_steps", float64(d.maxSteps), "")
			add("spiralled", flat.Flag(g.spiralled()), "")
		}
	}
	return all
}

// stutter is the share of still frames, in percent, from which motion looks uneven.
const stutter = 5

// caption tells the two most striking things that happened.
func caption(v setting.Values, ends []*game) (text, short string) {
	g := ends[0]
	var facts []string
	say := func(when bool, format string, args ...any) {
		if when {
			facts = append(facts, gfx.Format(format, args...))
		}
	}
	overloaded, d := load(v) > 1, &g.dots[fixed]
	latest, most := scene.Count(d.Steps, "step"), scene.Count(d.maxSteps, "step")
	say(overloaded, "Each fixed step costs %g ms but simulates %.2f ms.", 1000*v.Number("step-cost"), 1000/v.Number("sim-rate"))
	say(g.spiralled() && overloaded, "By %.1f s one frame needs %s: the loop will never catch up.", g.elapsed, latest)
	say(g.spiralled() && !overloaded, "One frame needs %s, or %.1f s of work, so the run stops there.", latest, g.work)
	say(overloaded && g.maxDT > 0 && d.TotalLag > 0, "The cap holds a frame to %s, so the dot runs in slow motion, at %.0f px/s.", most, g.speed(fixed))
	say(overloaded && g.maxDT == 0, "The frames keep growing, to %s so far.", most)
	say(g.dots[variable].tunnelled > 0, "One long step took the variable dot through the wall.")
	say(d.tunnelled > 0, "The fixed dot went through the wall.")
	say(g.dots[variable].tunnelled > 0 && d.tunnelled == 0, "The fixed dot took up to %s in a frame, and did not go through.",
		scene.Count(d.maxSteps, "short step"))
	say(d.TotalLag > 0.0005, "The cap held a frame to %s and threw away %s.", scene.Count(d.maxSteps, "fixed step"), gfx.Format(scene.SpanFormat(d.TotalLag)))
	say(d.Percent() > stutter, "At %g Hz the fixed dot stands still in %.0f%% of the frames.", v.Number("sim-rate"), d.Percent())
	say(true, "Each dot should move at %.0f px/s: frame-tied makes %.0f, variable %.0f and fixed %.0f.",
		speed, g.speed(frameTied), g.speed(variable), g.speed(fixed))
	return strings.Join(facts[:min(2, len(facts))], " "), headline(v, g)
}

// headline tells the most striking thing alone.
func headline(v setting.Values, g *game) string {
	switch d := &g.dots[fixed]; {
	case load(v) > 1 && g.maxDT == 0:
		return "Steps cost more than they simulate, so the frames keep growing."
	case load(v) > 1:
		return "Steps cost more than they simulate, so the fixed dot falls behind."
	case g.dots[variable].tunnelled > 0:
		return "One long step takes the variable dot through the wall."
	case d.TotalLag > 0.0005:
		return gfx.Format("The cap on a frame throws away %s.", gfx.Format(scene.SpanFormat(d.TotalLag)))
	case d.Percent() > stutter:
		return gfx.Format("The fixed dot stands still in %.0f%% of the frames.", d.Percent())
	case math.Abs(g.speed(frameTied)/speed-1) < 0.01:
		return "At this frame rate even the frame-tied dot keeps time."
	}
	return gfx.Format("The frame-tied dot makes %.0f\u00a0px/s, and should make %.0f.", g.speed(frameTied), speed)
}
