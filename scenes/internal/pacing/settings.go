package pacing

import (
	"slices"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

const usualLoops = "naive,fixed:interpolation=off:name=fixed,fixed:name=interpolated,fixed:dt=snapped:name=snapped"

func settings() []setting.Setting {
	all := slices.Concat(screenSettings(), experiment.StreamSettings("0%"), []setting.Setting{experiment.LoopsSetting("lanes")},
		experiment.LoopSettings(), []setting.Setting{
			experiment.RunsSetting(1),
			setting.File("script", setting.ScriptRole, "adds a lane that a Starlark file drives"),
		})
	for i := range all {
		switch s := &all[i]; s.Name {
		case "jitter":
			s.Main = false
		case "fps":
			s.Role, s.Main = 0, false // the refresh is the rate that is seen
			s.Default, s.Label, s.Help = "120", "Top frame rate", "what the game could do if it never waited for the screen"
		case "hitch":
			*s = when(*s, unlogged)
		case "loops":
			s.Default = usualLoops
		case "sim-rate":
			s.Default, s.Main = "60", true
		}
	}
	return all
}

// screenSettings has its choices in the order of [sim.Sync] and [sim.Limiter].
func screenSettings() []setting.Setting {
	refresh := experiment.RefreshSetting(refreshOf)
	refresh.Main, refresh.Role = true, setting.FrameRateRole
	refresh.Help = "the screen's rate; auto is 60 Hz, or what dtlab trace finds in a log"
	return []setting.Setting{
		refresh,
		when(setting.Setting{
			Name: "clock-noise", Kind: setting.Duration, Max: 0.01, Step: 0.0001, Default: setting.Auto, Auto: usualNoise, Main: true,
			Help: "the most that a frame wakes late by, before it reads the clock; auto is 3 ms, or none with a log",
		}, modelled),
		when(setting.Setting{
			Name: "sync", Kind: setting.Choice, Choices: []string{"vsync", "vrr", "off"}, Default: "vsync",
			Help: "whether the game waits for the screen, the screen for the game, or neither",
		}, unlogged),
		when(setting.Setting{
			Name: "queue", Kind: setting.Count, Min: 1, Max: 3, Default: "1", Help: "how many finished frames can wait before the game does",
		}, modelled, unless("sync", "off")),
		when(setting.Setting{
			Name: "cap", Label: "Cap", Unit: "fps", Min: 10, Max: 500, SliderMax: 240, CanBeOff: true, Default: "off", Main: true,
			Help: "the frame rate that the game holds itself to",
		}, modelled),
		when(setting.Setting{
			Name: "limiter", Kind: setting.Choice, Choices: []string{"deadline", "sleep", "skip"}, Default: "deadline",
			Help: "how the cap is kept: by even deadlines, by sleeping whole milliseconds, or by skipping refreshes",
		}, modelled, unless("cap", "off")),
		when(setting.Setting{
			Name: "sleep-tick", Kind: setting.Duration, Max: 0.02, Step: 0.000125, Default: "0s",
			Help: "a sleep ends at the next multiple of this; Windows' default is 15.625 ms",
		}, modelled, unless("cap", "off"), only("limiter", "sleep")),
		when(setting.Setting{
			Name: "late-start", Kind: setting.Duration, Min: 0.0001, Max: 0.02, Step: 0.0001, CanBeOff: true, Default: "off",
			Help: "cuts input lag: a frame waits to read its input, and aims to end this long before its refresh",
		}, modelled, only("sync", "vsync")),
		{Name: "timer", Kind: setting.Duration, Max: 0.02, Step: 0.0005, Default: "0s", Help: "rounds each reading of the clock down to a multiple of this"},
		when(setting.Setting{
			Name: "screen", Kind: setting.Choice, Choices: []string{"log", "simulated"}, Default: "log",
			Help: "plays a log as it was, or tries its frames' work on the screen that the other settings describe",
		}, condition{func(v setting.Values) bool { return !experiment.Generated(v) }, "without --trace"}),
	}
}

// A condition is what a setting needs in order to be in force. Otherwise completes "has no effect".
type condition struct {
	holds     func(setting.Values) bool
	otherwise string
}

var (
	modelled = condition{func(v setting.Values) bool { return experiment.Generated(v) || simulates(v) }, "with --trace, unless --screen=simulated"}
	unlogged = condition{
		func(v setting.Values) bool { return !hasDisplayTimes(v.Trace()) || simulates(v) },
		"with a log that has display times, unless --screen=simulated",
	}
)

func unless(name, text string) condition {
	return condition{func(v setting.Values) bool { return v.Get(name).Text != text }, "with --" + name + "=" + text}
}

func only(name, text string) condition {
	return condition{func(v setting.Values) bool { return v.Get(name).Text == text }, "without --" + name + "=" + text}
}

func when(s setting.Setting, conditions ...condition) setting.Setting {
	s.Unused = func(v setting.Values) string {
		for _, c := range conditions {
			if !c.holds(v) {
				return c.otherwise
			}
		}
		return ""
	}
	s.Applies = func(v setting.Values) bool { return s.Unused(v) == "" }
	return s
}

// simulates reports whether a log gives only the frames' work.
func simulates(v setting.Values) bool {
	return !experiment.Generated(v) && v.Get("screen").Text == "simulated"
}

func hasDisplayTimes(log *setting.Trace) bool { return log != nil && log.Shown != nil }

const usualRefresh = 60

// refreshOf returns the rate of a log's screen, which is 0 if its display times show it to be variable or to tear.
func refreshOf(log *setting.Trace) float64 {
	switch {
	case log != nil && log.Refresh > 0:
		return 1 / log.Refresh
	case hasDisplayTimes(log):
		return 0
	}
	return usualRefresh
}

func usualNoise(log *setting.Trace) float64 {
	if log != nil {
		return 0
	}
	return 0.003
}

func screenOf(v setting.Values) sim.DisplayOptions {
	return sim.DisplayOptions{
		Refresh: v.Number("refresh"), Sync: sim.Sync(v.Number("sync")), Queue: int(v.Number("queue")),
		ClockNoise: v.Number("clock-noise"), Timer: v.Number("timer"),
		Cap: v.Number("cap"), Limiter: sim.Limiter(v.Number("limiter")), SleepTick: v.Number("sleep-tick"), LateStart: v.Number("late-start"),
	}
}
