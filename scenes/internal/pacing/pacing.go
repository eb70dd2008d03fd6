// Package pacing is the scene of stutter at a solid frame rate. A frame here has
// two times: when the game reads its clock, and when the screen shows the result.
package pacing

import (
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
		{Name: "uneven-cap", Shows: "a cap of 60 on a 144 Hz screen", Changes: setting.Changes("refresh=144 cap=60" + quickFrames)},
		{Name: "even-cap", Shows: "a cap of 72 fits that screen", Changes: setting.Changes("refresh=144 cap=72" + quickFrames)},
		{Name: "rounded-sleep", Shows: "a cap of 60 that gives 62.5 fps", Changes: setting.Changes(sleeps + quickFrames)},
		{Name: "coarse-sleep", Shows: "a cap of 60 that gives 32 fps", Changes: setting.Changes(sleeps + " sleep-tick=15.625ms" + quickFrames)},
		{Name: "deep-queue", Shows: "where input lag comes from", Changes: setting.Changes("queue=3" + quickFrames)},
		{Name: "late-start", Shows: "reading input just in time", Changes: setting.Changes("late-start=1ms" + quickFrames)},
		{Name: "lost-frame", Shows: "what a late start risks", Changes: setting.Changes("late-start=1ms hitch=8ms@3.03s" + quickFrames)},
	},
	Actions: []scene.Action{scene.HitchButton(0.2), {Label: "Try a cure", Change: setting.Change{Name: "screen", Text: "simulated"}}},
	Lesson:  lesson,
	Code:    code,
	Compute: compute,
	Measure: measure,
	Frames:  rows,
}

const (
	// quickFrames work for 4 ms each.
	quickFrames = " fps=250 clock-noise=0 loops=naive,fixed:name=interpolated"
	sleeps      = "sync=off cap=60 limiter=sleep"
	otherCures  = "fixed:interpolation=off:sim-rate=240:name=faster,fixed:dt=smoothed:name=smoothed," +
		"fixed:dt=snapped:name=snapped,fixed:dt=snapped:extrapolation=on:name=extrapolated"
)
