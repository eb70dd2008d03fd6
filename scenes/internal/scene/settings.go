package scene

import (
	"fmt"
	"strings"

	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// StreamSettings declares the frame stream's settings.
func StreamSettings(defaultJitter string) []setting.Setting {
	return []setting.Setting{
		{Name: "jitter", Kind: setting.Percent, Max: 100, Default: defaultJitter, Main: true, Help: "how bad the wobble and the hitches are"},
		{Name: "fps", Label: "FPS cap", Unit: "fps", Min: 5, Max: 500, Default: "60", Main: true, Help: "the simulated cap: no generated frame is shorter than 1/fps"},
		{Name: "seed", Kind: setting.Seed, Default: "16", Help: "picks the stream: the same seed always gives the same frames"},
		HitchSetting,
	}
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
	return sim.StreamOptions{FPS: v.Number("fps"), Jitter: v.Number("jitter") / 100, Seed: v.Seed("seed"), Hitches: v.Hitches("hitch")}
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
