// Package pacing is the scene of stutter at a solid frame rate. A frame here has
// two times: when the game reads its clock, and when the screen shows the result.
package pacing

import (
	"slices"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Scene is the scene's entry in the registry.
var Scene = scene.Scene{
	Name:     "pacing",
	Summary:  "Why a game stutters at a solid 60 fps",
	Settings: settings(),
	Presets: []scene.Preset{
		{Name: "fast-screen", Shows: "60 steps a second on a 144 Hz screen", Changes: setting.Changes("refresh=144 fps=300 clock-noise=0")},
		{Name: "uncapped", Shows: "a third of the frames are never seen", Changes: setting.Changes("sync=off fps=91 clock-noise=0")},
		{Name: "missed-refreshes", Shows: "49 fps does not fit 60 Hz", Changes: setting.Changes("fps=49 queue=2 clock-noise=0")},
		{Name: "variable-refresh", Shows: "a screen that waits for the game", Changes: setting.Changes("fps=50 sync=vrr clock-noise=0")},
		{Name: "coarse-timer", Shows: "a clock that counts whole milliseconds", Changes: setting.Changes("timer=1ms clock-noise=0")},
		{Name: "other-cures", Shows: "smoothing, extrapolation and faster steps", Changes: setting.Changes("loops=" + otherCures)},
	},
	Actions: []scene.Action{scene.HitchButton(0.2)},
	Lesson:  lesson,
	Code:    code,
	Compute: compute,
	Measure: measure,
	Frames:  rows,
}

const (
	usualLoops = "naive,fixed:interpolation=off:name=fixed,fixed:name=interpolated,fixed:dt=snapped:name=snapped"
	otherCures = "fixed:interpolation=off:sim-rate=240:name=faster,fixed:dt=smoothed:name=smoothed," +
		"fixed:dt=snapped:name=snapped,fixed:dt=snapped:extrapolation=on:name=extrapolated"
)

func settings() []setting.Setting {
	refresh := experiment.RefreshSetting(refreshOf)
	refresh.Main, refresh.Role = true, setting.FrameRateRole
	refresh.Help = "the screen's rate; auto is 60 Hz, or what a log's display times show"

	all := slices.Concat([]setting.Setting{
		refresh,
		setting.OnlyWhen(experiment.Generated, "with --trace", setting.Setting{
			Name: "clock-noise", Kind: setting.Duration, Max: 0.01, Step: 0.0001, Default: "3ms", Main: true, Help: "the most that a frame wakes late by, before it reads the clock",
		}),
		// In the order of [sim.Sync].
		unlessLogged(setting.Setting{Name: "sync", Kind: setting.Choice, Choices: []string{"vsync", "vrr", "off"}, Default: "vsync", Help: "whether the game waits for the screen, the screen for the game, or neither"}),
		setting.OnlyWhen(queues, "with --trace or --sync=off", setting.Setting{Name: "queue", Kind: setting.Count, Min: 1, Max: 3, Default: "1", Help: "how many finished frames can wait before the game does"}),
		{Name: "timer", Kind: setting.Duration, Max: 0.02, Step: 0.0005, Default: "0s", Help: "rounds each reading of the clock down to a multiple of this"},
	}, experiment.StreamSettings("0%"), []setting.Setting{experiment.LoopsSetting("lanes")}, experiment.LoopSettings(), []setting.Setting{
		experiment.RunsSetting(1),
		setting.File("script", setting.ScriptRole, "adds a lane that a Starlark file drives"),
	})
	for i := range all {
		switch s := &all[i]; s.Name {
		case "jitter":
			s.Main = false
		case "fps":
			s.Role = 0 // the refresh is the rate that is seen
			s.Default, s.Label, s.Help = "120", "Top frame rate", "what the game could do if it never waited for the screen"
		case "hitch":
			*s = unlessLogged(*s)
		case "loops":
			s.Default = usualLoops
		case "sim-rate":
			s.Default, s.Main = "60", true
		}
	}
	return all
}

// unlessLogged returns a setting of the modelled screen, which a log's real one replaces.
func unlessLogged(s setting.Setting) setting.Setting {
	return setting.OnlyWhen(func(v setting.Values) bool { return !hasDisplayTimes(v.Trace()) }, "with a log that has display times", s)
}

func queues(v setting.Values) bool { return experiment.Generated(v) && v.Get("sync").Text != "off" }

func hasDisplayTimes(log *setting.Trace) bool { return log != nil && log.Shown != nil }

// refreshOf returns the rate of a log's screen, which is 0 if that is variable or tears.
func refreshOf(log *setting.Trace) float64 {
	switch {
	case !hasDisplayTimes(log):
		return 60
	case log.Refresh == 0:
		return 0
	}
	return 1 / log.Refresh
}
