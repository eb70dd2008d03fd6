package scene

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// StreamSettings declares the frame stream's settings.
func StreamSettings(defaultJitter string) []setting.Setting {
	return []setting.Setting{
		{Name: "jitter", Kind: setting.Percent, Max: 100, Default: defaultJitter, Main: true, Applies: Generated, Help: "how bad the wobble and the hitches are"},
		{Name: "fps", Label: "FPS cap", Unit: "fps", Min: 5, Max: 500, Default: "60", Main: true, Applies: Generated, Help: "the simulated cap: no generated frame is shorter than 1/fps"},
		{Name: "seed", Kind: setting.Seed, Default: "16", Applies: Generated, Help: "picks the stream: the same seed always gives the same frames"},
		HitchSetting,
		fileSetting("trace", "takes the frames from a log of real frame times"),
		{Name: "from", Kind: setting.Text, Default: "0s", Clean: cleanFrom, Accepts: "a time, or worst", Applies: traced, Help: "where in the log to start; worst puts its longest frame about 1 s in"},
		{Name: "process", Kind: setting.Text, Default: "auto", Clean: orAuto, Accepts: "a name or an ID", Applies: traced, Help: "the process to read from the log"},
		{Name: "column", Kind: setting.Text, Default: "auto", Clean: orAuto, Accepts: "a name or a position", Applies: traced, Help: "the log's column of frame times"},
		{Name: "unit", Kind: setting.Choice, Choices: []string{"auto", "s", "ms", "us", "ns", "fps"}, Default: "auto", Applies: traced, Help: "the unit of that column"},
	}
}

// Generated reports whether the frames are made up, and not taken from a log.
func Generated(v setting.Values) bool { return !traced(v) }

func traced(v setting.Values) bool { return v.Has("trace") && v.Get("trace").Text != noFile }

// noFile is the value of a file setting that names none.
const noFile = "none"

// fileSetting declares a setting that names a file.
func fileSetting(name, help string) setting.Setting {
	return setting.Setting{Name: name, Kind: setting.Text, Default: noFile, Accepts: "a file", Help: help, Clean: func(typed string) (string, error) {
		return cmp.Or(typed, noFile), nil
	}}
}

func orAuto(typed string) (string, error) { return cmp.Or(typed, "auto"), nil }

func cleanFrom(typed string) (string, error) {
	if _, err := setting.Pick(typed, []string{"worst"}); err == nil || !strings.ContainsAny(typed, "0123456789") {
		return "worst", err
	}
	time, err := (&setting.Setting{Name: "it", Kind: setting.Duration, Max: 1e7}).Parse(typed)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	return strconv.FormatFloat(time.Number, 'f', -1, 64) + "s", nil
}

// Source says where the frames come from, if not from the generator.
func Source(v setting.Values) string {
	if v.Trace() == nil {
		return ""
	}
	return "Frame times from " + v.Trace().Name
}

// HitchSetting is the list that the Hitch action adds to.
var HitchSetting = setting.Setting{
	Name: "hitch", Kind: setting.Hitches, Default: "none",
	Help: "makes the first frame that starts at or after TIME last LENGTH; repeatable",
}

// IntegratorSetting lists its choices in the order of [sim.Integrator].
var IntegratorSetting = setting.Setting{
	Name: "integrator", Kind: setting.Choice, Choices: []string{"semi-implicit", "explicit", "verlet", "rk4"},
	Default: "semi-implicit", Help: "the rule for one step",
}

// InterpolationSetting switches [sim.Fixed.Interpolate].
var InterpolationSetting = setting.Setting{
	Name: "interpolation", Kind: setting.Switch, Default: "on", Help: "draws a fixed loop between its last two states",
}

// StreamOptions reads the settings of [StreamSettings].
func StreamOptions(v setting.Values) sim.StreamOptions {
	if t := v.Trace(); t != nil {
		return sim.StreamOptions{FPS: 1 / t.Median, Replay: t.Frames, ReplayFrom: t.First, Hitches: v.Hitches("hitch")}
	}
	return sim.StreamOptions{FPS: v.Number("fps"), Jitter: v.Number("jitter") / 100, Seed: v.Seed("seed"), Hitches: v.Hitches("hitch")}
}

// FrameRate returns about how many frames a second a stream has at most, for limits.
func FrameRate(v setting.Values, stream sim.StreamOptions) float64 {
	if t := v.Trace(); t != nil {
		return max(stream.FPS, 1/t.Mean)
	}
	return stream.FPS
}

// RunLength returns how long a run lasts: the duration asked for, if any, or
// else its natural length, extended to 1 s past the last requested hitch.
func RunLength(stream sim.StreamOptions, natural, asked float64) (length float64, warnings []string) {
	frames, end := sim.NewStream(stream), 0.0
	for _, hitch := range stream.Hitches {
		frame := frames.Next()
		for frame.Start+sim.Slack < hitch.At {
			frame = frames.Next()
		}
		if end = frame.End; asked > 0 && end > asked+sim.Slack {
			warnings = append(warnings, fmt.Sprintf("the hitch at %g s ends at %.4g s, so a duration of %g s cuts it off", hitch.At, end, asked))
		}
		natural = max(natural, end+1)
	}
	if asked > 0 {
		return asked, warnings
	}
	return natural, nil
}

// Changes reads a preset's changes from words of the form name=value.
func Changes(words string) []setting.Change {
	var changes []setting.Change
	for word := range strings.FieldsSeq(words) {
		name, text, _ := strings.Cut(word, "=")
		changes = append(changes, setting.Change{Name: name, Text: text})
	}
	return changes
}

// MaxDTSetting declares a cap on dt.
func MaxDTSetting(low, high float64, usual string) setting.Setting {
	return setting.Setting{Name: "max-dt", Kind: setting.Duration, Min: low, Max: high, Step: 0.001, Default: usual, Help: "the cap on a frame's dt"}
}

// SimRateSetting declares a 2D scene's fixed step.
func SimRateSetting(usual string) setting.Setting {
	return setting.Setting{Name: "sim-rate", Unit: "Hz", Min: 5, Max: 240, Default: usual, Main: true, Help: "the fixed loop's steps a second"}
}
