// Package springs is the scene of the stability limit: a mass on a coil, in each of several game loops.
package springs

import (
	"slices"

	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

var design = comparison.Design{
	Model: model, Step: step, Stage: newStage, Title: "The stability limit", Thing: "spring", MostRuns: experiment.MostRunsDrawn,
}

// Scene is the scene's entry in the registry.
var Scene = design.Scene(scene.Scene{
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
		{Name: "integrators", Shows: "four integrators on the same steady frames",
			Changes: setting.Changes("jitter=0 fps=10 energy-plot=phase loops=" + experiment.EachIntegrator)},
	},
	Actions: comparison.Actions,
	Lesson:  lesson,
})

func step(v setting.Values) string {
	return "w = 2 * pi * FREQUENCY\ndef pull(x):\n    return -w * w * x\n" + experiment.IntegratorListing(v)
}
