// Package orbits is the scene of a planet in each of several game loops, around one star.
package orbits

import (
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Scene is the scene's entry in the registry.
var Scene = comparison.Design{Model: model, Step: step, Stage: newStage, Title: "Keeping a planet in orbit", Thing: "planet", NoRuler: true, MostRuns: experiment.MostRunsDrawn}.Scene(scene.Scene{
	Name:    "orbits",
	Summary: "An integrator that holds on steady frames loses the planet on uneven ones",
	Settings: slices.Concat(experiment.StreamSettings("35%"), []setting.Setting{
		experiment.LoopsSetting("planets", experiment.IntegratorSetting),
		{Name: "eccentricity", Max: 0.9, Step: 0.01, Default: "0.5", Main: true, Help: "how far the orbit is from a circle"},
		{Name: "period", Kind: setting.Duration, Min: 1, Max: 20, Step: 0.1, Default: "4s", Main: true, Help: "the time that a lap should take"},
	}, experiment.LoopSettings(experiment.IntegratorSetting), []setting.Setting{
		experiment.RunsSetting(experiment.MostRunsDrawn), experiment.ScriptSetting("planet"), comparison.XRaySetting, comparison.FutureSetting,
	}),
	Presets: []scene.Preset{
		{Name: "steady", Shows: "on steady frames the error comes back to zero after every lap", Changes: setting.Changes("jitter=0")},
		{Name: "many-machines", Shows: "how often the planet is lost, over fifty seeds", Changes: setting.Changes("runs=50")},
		{Name: "integrators", Shows: "four integrators on the same steady frames", Changes: setting.Changes("jitter=0 fps=20 loops=" + experiment.EachIntegrator)},
	},
	Actions: comparison.Actions,
	Lesson:  lesson,
})

var lesson = scene.Lesson{
	Goal: "See that a good integrator needs a steady step.",
	How: []string{
		"Semi-implicit Euler and Verlet are symplectic: with steps of one length, the error made on the way in to the star is undone on the way out. When the length varies, the two no longer cancel.",
		"The surface is the star's potential: deeper is less energy. A planet whose energy error reaches +100% has enough to climb out for good.",
	},
	Notice: []scene.Point{
		{Preset: "steady", Text: "On steady frames naive's error rises to {naive peak_energy_error} near the star, and comes back after every lap."},
		{Text: "The same code on uneven frames takes one long step near the star, and its error reaches {naive peak_energy_error}. Clamped stays within {clamped peak_energy_error}, and fixed within {fixed peak_energy_error}."},
		{Preset: "many-machines", Text: "That seed is a bad day. Over fifty seeds, the naive planet escapes on {naive escaped.share} of them, and the fixed one on {fixed escaped.share}."},
		{Preset: "integrators", Text: "Explicit Euler spirals out, to an error of {naive:integrator=explicit final_energy_error}. Semi-implicit Euler's ellipse turns, but keeps its size: its error peaks at {naive:integrator=semi-implicit peak_energy_error}, and Verlet's at {naive:integrator=verlet peak_energy_error}. RK4 is the closest over a few laps, at {naive:integrator=rk4 peak_energy_error}."},
	},
	Next: "Homing missiles, magnets and grappling hooks are orbits too. The pile scene shows the other thing that a fixed step buys.",
}

func step(v setting.Values) string {
	return gfx.Format("w = 2 * pi / PERIOD\ndef pull(x):\n    r = length(x) / %g\n    return -x * (w * w / (r * r * r))\n", semiMajorAxis) + experiment.IntegratorListing(v)
}
