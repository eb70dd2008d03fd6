// Package balls is the main scene: balls that bounce on one stream of frame
// times, each in a different game loop.
package balls

import (
	"slices"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Scene is the scene's entry in the registry.
var Scene = scene.Scene{
	Name:    "balls",
	Summary: "Naive, clamped and fixed-step balls on one jittered stream",
	Settings: slices.Concat(scene.StreamSettings("35%"), []setting.Setting{
		{Name: "loops", Kind: setting.Text, Default: "naive,clamped,fixed", Choices: loopNames, Clean: cleanLoops,
			Accepts: "1 to 6 loops, with commas", Help: "the balls: " + setting.OneOf(loopNames) + ", each with any settings of its own, as in fixed:sim-rate=50"},
		{Name: "gravity", Unit: "m/s²", Min: 0.1, Max: 50, Step: 0.1, Default: "9.8", Main: true, Help: "the downward acceleration"},
		{Name: "restitution", Max: 1, Step: 0.01, Default: "0.8", Main: true, Help: "the share of its speed that a bounce keeps"},
		{Name: "height", Unit: "m", Min: 0.5, Max: 10, Step: 0.1, Default: "4", Help: "where the balls start"},
	}, loopSettings, []setting.Setting{
		{Name: "runs", Kind: setting.Count, Min: 1, Max: 100000, SliderMax: mostRunsDrawn, Default: "1", Applies: scene.Generated, Help: "runs this seed and those after it together; at most 50 are drawn"},
		scene.ScriptSetting("adds a ball that a Starlark file drives"),
		{Name: "energy-plot", Kind: setting.Choice, Choices: []string{"error", "total"}, Default: "error", Help: "what the first plot shows"},
	}),
	Presets: []scene.Preset{
		{Name: "one-bad-frame", Shows: "where the free energy comes from", Changes: scene.Changes("jitter=0 fps=50 hitch=200ms@0.88s")},
		{Name: "slow-machine", Shows: "clamped runs in slow motion", Changes: scene.Changes("jitter=0 fps=12")},
		{Name: "same-budget", Shows: "fixed repeats itself even with about as few steps as naive", Changes: scene.Changes("sim-rate=60 runs=20")},
		{Name: "engines", Shows: "what four engines' default timing makes of the same frames", Changes: scene.Changes("loops=unity,bevy,godot,unreal")},
		{Name: "exact-physics", Shows: "a better integrator cures the energy error, but not the lag", Changes: scene.Changes("integrator=verlet contact=swept")},
	},
	Actions: []scene.Action{
		scene.HitchButton(0.2),
		{Label: "20 runs", Kind: scene.Toggle, Change: setting.Change{Name: "runs", Text: "20"}},
	},
	Lesson:  lesson,
	Code:    code,
	Start:   start,
	Measure: measure,
	Frames:  frameRows,
}

// loopSettings are those that a ball can also have for itself.
var loopSettings = []setting.Setting{
	{Name: "max-dt", Kind: setting.Duration, Min: 0.001, Max: 1, Step: 0.001, Default: "50ms", Help: "the clamped loop's cap on a step"},
	{Name: "sim-rate", Unit: "Hz", Min: 5, Max: 2000, Default: "240", Help: "the fixed loop's steps a second"},
	{Name: "max-frame", Kind: setting.Duration, Min: 0.01, Max: 10, Step: 0.01, CanBeOff: true, Default: "1s", Help: "the most that one frame adds to the accumulator"},
	scene.InterpolationSetting,
	scene.IntegratorSetting,
	{Name: "contact", Kind: setting.Choice, Choices: []string{"snap", "swept"}, Default: "snap", Help: "lifts a ball out of the floor, or finds the moment it lands"},
}
