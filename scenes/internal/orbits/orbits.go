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

var design = comparison.Design{
	Model: model, Step: step, Stage: newStage, Title: "Keeping a planet in orbit", Thing: "planet", NoRuler: true, MostRuns: experiment.MostRunsDrawn,
}

// Scene is the scene's entry in the registry.
var Scene = design.Scene(scene.Scene{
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

func step(v setting.Values) string {
	pull := gfx.Format("w = 2 * pi / PERIOD\ndef pull(x):\n    r = length(x) / %g\n    return -x * (w * w / (r * r * r))\n", semiMajorAxis)
	return pull + experiment.IntegratorListing(v)
}
