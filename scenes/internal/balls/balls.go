// Package balls is the main scene: balls that bounce on one stream of frame
// times, each in a different game loop.
package balls

import (
	"slices"

	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Scene is the scene's entry in the registry.
var Scene = withOneStep(comparison.Design{Model: model, Stage: newStage, Thing: "ball", MostRuns: experiment.MostRunsDrawn}.Scene(scene.Scene{
	Name:    "balls",
	Summary: "Naive, clamped and fixed-step balls on one jittered stream",
	Settings: slices.Concat(streamSettings(), []setting.Setting{
		experiment.LoopsSetting("balls", stepSettings...),
		{Name: "gravity", Unit: "m/s²", Min: 0.1, Max: 50, Step: 0.1, Default: "9.8", Main: true, Help: "the downward acceleration"},
		{Name: "restitution", Max: 1, Step: 0.01, Default: "0.8", Main: true, Help: "the share of its speed that a bounce keeps"},
		{Name: "height", Unit: "m", Min: 0.5, Max: 10, Step: 0.1, Default: "4", Help: "where the balls start"},
	}, experiment.LoopSettings(stepSettings...), []setting.Setting{
		experiment.RunsSetting(experiment.MostRunsDrawn),
		experiment.ScriptSetting("ball"),
		{Name: "energy-plot", Kind: setting.Choice, Choices: []string{"error", "total"}, Default: "error", Help: "what the first plot shows"},
		comparison.XRaySetting, oneStepSetting, comparison.FutureSetting,
	}),
	Presets: []scene.Preset{
		{Name: "one-bad-frame", Shows: "where the free energy comes from", Changes: setting.Changes("jitter=0 fps=50 hitch=200ms@0.88s")},
		{Name: "bad-landing", Shows: "the same, at any gravity and height", Changes: setting.Changes("jitter=0 fps=50 hitch=200ms@landing")},
		{Name: "slow-machine", Shows: "clamped runs in slow motion", Changes: setting.Changes("jitter=0 fps=12")},
		{Name: "same-budget", Shows: "fixed repeats itself even with about as few steps as naive", Changes: setting.Changes("sim-rate=60 runs=20")},
		{Name: "engines", Shows: "what four engines' default timing makes of the same frames", Changes: setting.Changes("loops=unity,bevy,godot,unreal")},
		{Name: "exact-physics", Shows: "a better integrator cures the energy error, but not the lag", Changes: setting.Changes("integrator=verlet contact=swept")},
		{Name: "ever-higher", Shows: "a perfect bounce that climbs, sinks or stays", Changes: setting.Changes(
			"restitution=1 jitter=0 contact=swept loops=naive:integrator=explicit,naive:integrator=semi-implicit,naive:integrator=verlet")},
		{Name: "flip-book", Shows: "one step being made, in round numbers", Changes: setting.Changes("one-step=on jitter=0 fps=5 gravity=10 height=5")},
	},
	Actions: comparison.Actions,
	Lesson:  lesson,
}))

// streamSettings lets a hitch find the first landing.
func streamSettings() []setting.Setting {
	settings := experiment.StreamSettings("35%")
	hitch := slices.IndexFunc(settings, func(s setting.Setting) bool { return s.Role == setting.HitchRole })
	settings[hitch] = setting.WithLanding(settings[hitch], func(v setting.Values) float64 {
		fall, _ := dropOf(v).FlightAt(0)
		return fall.End
	})
	return settings
}

// stepSettings say how a ball is stepped. Each ball can have its own.
var stepSettings = []setting.Setting{
	experiment.IntegratorSetting,
	{Name: "contact", Kind: setting.Choice, Choices: []string{"snap", "swept"}, Default: "snap",
		Help: "lifts a ball out of the floor, or finds the moment it lands"},
}
