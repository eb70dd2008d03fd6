// Package follow is the scene of a camera that shakes while it follows a physics body.
package follow

import (
	"math"
	"slices"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// Scene is the scene's entry in the registry.
var Scene = design.Scene(scene.Scene{
	Name:     "camera-follow",
	Summary:  "Why a camera shakes while it follows a physics body",
	Settings: settings(),
	Presets: []scene.Preset{
		{Name: "matched-rates", Shows: "one step in every frame hides the fault", Changes: setting.Changes("fps=60")},
		{Name: "slow-physics", Shows: "longer steps shake further", Changes: setting.Changes("sim-rate=20")},
		{Name: "near-miss", Shows: "50 steps a second on 60 frames", Changes: setting.Changes("sim-rate=50 fps=60")},
	},
	Actions: []scene.Action{{Label: "←", Kind: scene.Hold, Key: "left"}, {Label: "→", Kind: scene.Hold, Key: "right"}},
	Lesson:  lesson,
	Code:    code,
})

func settings() []setting.Setting {
	all := append(experiment.StreamSettings("0%"), experiment.SimRateSetting("60"), experiment.RunsSetting(1))
	all[slices.IndexFunc(all, func(s setting.Setting) bool { return s.Role == setting.FrameRateRole })].Default = "144"
	return all
}

var design = flat.Design[game]{
	Title:         "A camera that follows a physics body",
	Tracks:        flat.OneTrack("runner"),
	Begin:         func(setting.Values, int) game { return game{} },
	Update:        (*game).update,
	Demonstration: flat.Scenario{Length: flat.Lasting(5)},
	Highlight:     0.863, // between two trees
	Keys:          []string{"left", "right"},
	Prompt:        "Run with ← and →. Shake is measured after two seconds in one direction.",
	Metrics:       (*game).metrics,
	Caption:       caption,
	Paint:         paint,
}

const (
	speed = 240.0 // px/s
	// stiffness makes the camera close about a tenth of the gap in 1/60 s.
	stiffness = 6.32
	// measuredTime is the end of a run, in seconds, over which shake is measured.
	measuredTime = 1
)

// A rig is one way to move the camera and draw the runner.
type rig struct {
	name string
	// perStep moves the camera in each step, in place of each frame.
	perStep      bool
	interpolated bool
}

var rigs = [...]rig{
	{name: "camera-per-frame"},
	{name: "camera-per-step", perStep: true},
	{name: "runner-interpolated", perStep: true, interpolated: true},
	{name: "both-smooth", interpolated: true},
}

// A view is what one rig draws, in the world's pixels.
type view struct{ runner, camera float64 }

// A game has one runner, and a camera for each rig.
type game struct {
	loop        experiment.Stepper
	pad         *flat.Pad // nil in the demonstration
	x, previous float64
	// velocity is that of the latest step, which has held for steadyFor seconds.
	velocity, steadyFor float64
	views               [len(rigs)]view
	// shakes are over the end of the run.
	shakes [len(rigs)]shake
	// upset is the frame that disturbs the cameras most during that time.
	upset upset
}

func (g *game) update(f *flat.Frame) error {
	g.pad = nil
	if f.Playing {
		g.pad = &f.Pad
	}
	g.loop.Advance(f.DT, experiment.Timing{Rate: f.Values.Number("sim-rate"), Interpolate: true}, g)
	g.upset.consider(f)
	for i, rig := range rigs {
		v := &g.views[i]
		v.runner = g.x
		if rig.interpolated {
			v.runner = sim.Lerp(g.previous, g.x, g.loop.Blend)
		}
		if !rig.perStep {
			v.follow(v.runner, f.DT)
		}
		if f.End > f.RunLength-measuredTime+sim.Slack {
			g.shakes[i].add(*v, speed*f.End)
		}
	}
	return nil
}

// An upset is a frame, and how much of its length a camera has still to recover from when the measuring starts.
type upset struct {
	sim.Frame
	left float64
}

func (u *upset) consider(f *flat.Frame) {
	recovery := max(0, f.RunLength-measuredTime-f.End)
	if left := f.DT * math.Exp(-stiffness*recovery); left > u.left {
		*u = upset{f.Frame, left}
	}
}

// Step implements [sim.World].
func (g *game) Step(dt float64) {
	direction := 1.0
	if g.pad != nil {
		direction, _ = g.pad.Read().Direction()
	}
	if speed*direction != g.velocity {
		g.velocity, g.steadyFor = speed*direction, 0
	}
	g.previous = g.x
	g.x += float64(g.velocity * dt)
	g.steadyFor += dt
	for i, rig := range rigs {
		if rig.perStep {
			g.views[i].follow(g.x, dt)
		}
	}
}

func (v *view) follow(target, dt float64) {
	v.camera = sim.Lerp(target, v.camera, math.Exp(-stiffness*dt))
}

// onScreen returns the runner's place, from the middle of the screen.
func (v view) onScreen() float64 { return v.runner - v.camera }

// A shake is how far the runner and the world stray, over some frames, from where smooth motion would keep them.
type shake struct{ runner, world extent }

// add takes a frame, and how far a steady camera has gone by then.
func (s *shake) add(v view, steady float64) {
	s.runner.add(v.onScreen())
	s.world.add(v.camera - steady)
}

type extent struct {
	low, high float64
	count     int
}

func (e *extent) add(x float64) {
	if e.count == 0 {
		e.low, e.high = x, x
	}
	e.low, e.high, e.count = min(e.low, x), max(e.high, x), e.count+1
}

// size is NaN if there were too few frames to compare.
func (e extent) size() float64 {
	if e.count < 2 {
		return math.NaN()
	}
	// What is left of the camera's start is no shake.
	return math.Round(1e8*(e.high-e.low)) / 1e8
}

func (g *game) metrics() (all []experiment.Outcome) {
	for i, rig := range rigs {
		all = append(all,
			experiment.Outcome{Loop: rig.name, Metric: "runner_shake", Value: g.shakes[i].runner.size(), Unit: "px"},
			experiment.Outcome{Loop: rig.name, Metric: "world_shake", Value: g.shakes[i].world.size(), Unit: "px"})
	}
	return all
}
