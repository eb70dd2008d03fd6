package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// StreamSettings declares the frame stream's settings.
func StreamSettings(defaultJitter string) []setting.Setting {
	generator := func(s setting.Setting) setting.Setting { return setting.OnlyWhen(Generated, "with --trace", s) }
	log := func(s setting.Setting) setting.Setting { return setting.OnlyWhen(logged, "without --trace", s) }
	return []setting.Setting{
		generator(setting.Setting{Name: "jitter", Kind: setting.Percent, Max: 100, Default: defaultJitter, Main: true,
			Help: "how bad the wobble and the hitches are"}),
		generator(setting.Setting{Name: "fps", Label: "FPS cap", Role: setting.FrameRateRole, Unit: "fps", Min: 5, Max: 500, Default: "60", Main: true,
			Help: "the simulated cap: no generated frame is shorter than 1/fps"}),
		generator(setting.Setting{Name: "seed", Kind: setting.Seed, Role: setting.SeedRole, Default: "16",
			Help: "picks the stream: the same seed always gives the same frames"}),
		HitchSetting,
		setting.File("trace", setting.LogRole, "takes the frames from a log of real frame times"),
		log(setting.Setting{Name: "from", Kind: setting.Text, Role: setting.LogStartRole, Default: "0s", Clean: setting.CleanLogStart, Accepts: "a time, or worst",
			Help: "where in the log to start; worst puts its longest frame about 1 s in"}),
		log(setting.Setting{Name: "process", Kind: setting.Text, Role: setting.LogOptionRole, Default: "auto", Clean: orAuto, Accepts: "a name or an ID",
			Help: "the process to read from the log"}),
		log(setting.Setting{Name: "column", Kind: setting.Text, Role: setting.LogOptionRole, Default: "auto", Clean: orAuto, Accepts: "a name or a position",
			Help: "the log's column of frame times"}),
		log(setting.Setting{Name: "unit", Kind: setting.Choice, Role: setting.LogOptionRole,
			Choices: []string{"auto", "s", "ms", "us", "ns", "fps"}, Default: "auto", Help: "the unit of that column"}),
	}
}

// HitchSetting is the list that the Hitch action adds to.
var HitchSetting = setting.Setting{
	Name: "hitch", Kind: setting.Hitches, Role: setting.HitchRole, Default: "none",
	Help: "makes the first frame that starts at or after TIME last LENGTH; repeatable",
}

// Generated reports whether the frames are made up, and not taken from a log.
func Generated(v setting.Values) bool { return !logged(v) }

func logged(v setting.Values) bool { return v.Path(setting.LogRole) != "" }

func orAuto(typed string) (string, error) { return cmp.Or(typed, "auto"), nil }

// Source says where the frames come from, if not from the generator, and what is doubtful about the settings.
func Source(v setting.Values) scene.Source {
	var source scene.Source
	if log := v.Trace(); log != nil {
		source.Name = "Frame times from " + log.Name
	}
	if warnings := v.Warnings(); len(warnings) > 0 {
		source.Warning = "Warning: " + strings.Join(warnings, "; ")
	}
	return source
}

// StreamOptions reads the settings of [StreamSettings].
func StreamOptions(v setting.Values) sim.StreamOptions {
	options := sim.StreamOptions{FPS: v.Number("fps"), Jitter: v.Number("jitter") / 100, Seed: v.Seed("seed")}
	if t := v.Trace(); t != nil {
		options = sim.StreamOptions{FPS: 1 / t.Median, Replay: t.Frames, ReplayFrom: t.First}
	}
	options.Hitches = v.Hitches("hitch")
	for len(options.Hitches) > 0 && options.Hitches[0].At == setting.AtLanding {
		options.Hitches = placeAtLanding(options, setting.Landing(v, "hitch"))
	}
	return options
}

// placeAtLanding returns a stream's hitches with the first moved to the last frame that starts clear of a landing.
// A ball that is stepped lands up to a frame early, so the very last frame could find it on the floor already.
func placeAtLanding(options sim.StreamOptions, landing float64) []sim.Hitch {
	hitch, others := options.Hitches[0], options.Hitches[1:]
	options.Hitches = slices.DeleteFunc(slices.Clone(others), func(h sim.Hitch) bool { return h.At == setting.AtLanding })
	latest := landing - min(1/options.FPS, hitch.Length/2)
	frames := sim.NewStream(options)
	hitch.At = 0
	for frame := frames.Next(); frame.End <= latest; frame = frames.Next() {
		hitch.At = frame.End
	}
	hitches := append(slices.Clone(others), hitch)
	slices.SortStableFunc(hitches, func(a, b sim.Hitch) int { return cmp.Compare(a.At, b.At) })
	return hitches
}

// frameRate returns about how many frames a second a stream has at most, for limits.
func frameRate(v setting.Values, stream sim.StreamOptions) float64 {
	if t := v.Trace(); t != nil {
		return max(stream.FPS, 1/t.Mean)
	}
	return stream.FPS
}

// An askedFrame is a long frame that the user wants to see.
type askedFrame struct {
	name string
	end  float64
}

// askedFrames returns the requested hitches and, if the log is started for it, the log's worst frame.
func askedFrames(v setting.Values, stream sim.StreamOptions) (asked []askedFrame, worstEnd float64) {
	frames := sim.NewStream(stream)
	for _, hitch := range stream.Hitches {
		frame := frames.Next()
		for frame.Start+sim.Slack < hitch.At {
			frame = frames.Next()
		}
		asked = append(asked, askedFrame{fmt.Sprintf("the hitch at %g s", hitch.At), frame.End})
	}
	if stream.Replay == nil || v.Get(v.NameOf(setting.LogStartRole)).Text != setting.FromWorst {
		return asked, 0
	}
	frames, worst := sim.NewStream(stream), slices.Index(stream.Replay, slices.Max(stream.Replay))
	for range 1 + (worst-stream.ReplayFrom+len(stream.Replay))%len(stream.Replay) {
		worstEnd = frames.Next().End
	}
	return append(asked, askedFrame{"the log's worst frame", worstEnd}), worstEnd
}
