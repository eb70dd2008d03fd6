// Package springs is the scene of the stability limit: a mass on a coil, in each of several game loops.
package springs

import (
	"slices"

	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Scene is the scene's entry in the registry.
var Scene = comparison.Design{Model: model, Step: step, Stage: newStage, Title: "The stability limit", Thing: "spring", MostRuns: experiment.MostRunsDrawn}.Scene(scene.Scene{
	Name:    "springs",
	Summary: "A step that is too long makes a spring explode",
	Settings: slices.Concat(experiment.StreamSettings("35%"), []setting.Setting{
		experiment.LoopsSetting("springs", experiment.IntegratorSetting),
		{Name: "frequency", Unit: "Hz", Min: 0.1, Max: 30, Step: 0.05, Default: "0.75", Main: true, Help: "how many times a second the spring should swing"},
	}, experiment.LoopSettings(experiment.IntegratorSetting), []setting.Setting{
		experiment.RunsSetting(experiment.MostRunsDrawn), experiment.ScriptSetting("spring"),
		{Name: "energy-plot", Kind: setting.Choice, Choices: []string{"error", "phase"}, Default: "error", Help: "what the first plot shows"},
		comparison.XRaySetting, comparison.FutureSetting,
	}),
	Presets: []scene.Preset{
		{Name: "stiff", Shows: "a hitch crosses the stability limit", Changes: setting.Changes("frequency=1.5")},
		{Name: "many-machines", Shows: "how often that happens, over fifty seeds", Changes: setting.Changes("frequency=1.5 runs=50")},
		{Name: "integrators", Shows: "four integrators on the same steady frames", Changes: setting.Changes("jitter=0 fps=10 energy-plot=phase loops=" + experiment.EachIntegrator)},
	},
	Actions: comparison.Actions,
	Lesson:  lesson,
})

var lesson = scene.Lesson{
	Goal: "See why a long step makes things explode.",
	How: []string{
		"A spring pulls back in proportion to its stretch. A step assumes that the pull holds throughout, so it overshoots, and the longer the step the more.",
		"Semi-implicit Euler and Verlet stay bounded only while a step is under 1/(πf), for a spring of frequency f. Past that limit, each step overshoots by more than it corrects.",
	},
	Notice: []scene.Point{
		{Text: "No frame here reaches the limit. Uneven steps alone pump the naive spring up, as pushes do a swing: its error peaks at {naive peak_energy_error}, against {clamped peak_energy_error} for clamped and {fixed peak_energy_error} for fixed."},
		{Preset: "stiff", Text: "Twice the frequency halves the limit, and now a hitch crosses it. Naive blows up, where a cap under the limit holds clamped to {clamped peak_energy_error}."},
		{Preset: "many-machines", Text: "That seed is a bad day. Over fifty seeds, the stiff naive spring blows up on {naive blew_up.share} of them, and the clamped one on {clamped blew_up.share}."},
		{Preset: "integrators", Text: "On steady frames the exact spring is one closed ring of velocity against position. Explicit Euler spirals out of it, and RK4 slowly in, to {naive:integrator=rk4 final_energy_error}. Verlet keeps to a ring close by, within {naive:integrator=verlet peak_energy_error}, and semi-implicit Euler to a tilted one, within {naive:integrator=semi-implicit peak_energy_error}."},
	},
	Next: "Cloth, ropes, suspension and soft contacts are all stiff springs, which is why they burst after a hitch. Then see orbits.",
}

func step(v setting.Values) string {
	return "w = 2 * pi * FREQUENCY\ndef pull(x):\n    return -w * w * x\n" + experiment.IntegratorListing(v)
}
