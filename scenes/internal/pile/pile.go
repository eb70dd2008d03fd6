// Package pile is the scene of the same game twice. Each loop rehearses a pour of balls on
// steady frames, and its balls are painted by where they end. Then it pours them again.
package pile

import (
	"slices"

	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/pile/solver"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

var design = comparison.Design{
	Model: model, Check: checkMemory, Stage: newStage, Thing: "pile", MostRuns: 1, FirstPlot: "distance", Plain: true, Previews: true,
}

// Scene is the scene's entry in the registry.
var Scene = design.Scene(scene.Scene{
	Name:    "pile",
	Summary: "Only a fixed step plays the same game twice",
	Settings: slices.Concat(experiment.StreamSettings("35%"), []setting.Setting{
		experiment.LoopsSetting("bins"),
		wordSetting,
		{Name: "count", Kind: setting.Count, Min: solver.FewestBalls, Max: mostBalls, Step: 50, Default: "1000", Main: true,
			Help: "the balls in each bin, sized so that the pile is about as high"},
		{Name: "gravity", Unit: "m/s²", Min: 1, Max: 50, Step: 0.1, Default: "9.8", Help: "the pull downwards"},
		{Name: "restitution", Max: 0.9, Step: 0.01, Default: "0.3", Help: "the share of its speed that a ball keeps in a bounce"},
	}, experiment.LoopSettings(), []setting.Setting{experiment.RunsSetting(1), experiment.ScriptSetting("bin"), rehearsalSetting, comparison.FutureSetting}),
	Presets: []scene.Preset{
		{Name: "my-machine", Shows: "on steady frames every loop repeats itself, so the fault stays hidden", Changes: setting.Changes("jitter=0")},
		{Name: "one-slow-frame", Shows: "one frame that is 3 ms late is enough", Changes: setting.Changes("jitter=0 hitch=20ms@1s")},
	},
	Opening: setting.Changes("rehearsal=on"),
	Actions: []scene.Action{scene.HitchButton(0.2)},
	Lesson:  lesson,
})

const mostBalls = 5000
