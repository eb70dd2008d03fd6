package experiment

import (
	"cmp"
	"fmt"
	"slices"

	"dtlab/scenes/internal/setting"
)

// A loopKind is a name that --loops takes.
type loopKind struct {
	name   string
	scheme *scheme
	// preset is an engine's defaults, which stand in for the scene's settings.
	preset string
}

// The first three have a colour of their own, whatever they run beside.
var loopKinds = []loopKind{
	{"naive", naive, ""},
	{"clamped", clamped, ""},
	{"fixed", accumulator, ""},
	{"semi-fixed", semiFixed, ""},
	{"unity", accumulator, fmt.Sprint("sim-rate=50 interpolation=off max-frame=", 1.0/3)},
	{"bevy", accumulator, "sim-rate=64 interpolation=off max-frame=250ms"},
	{"godot", accumulator, "sim-rate=60 interpolation=off max-frame=off max-steps=8"},
	{"unreal", clamped, fmt.Sprint("max-dt=", 1.0/30)},
}

var loopNames = func() (names []string) {
	for _, kind := range loopKinds {
		names = append(names, kind.name)
	}
	return names
}()

func (k *loopKind) reads(name string) bool { return slices.Contains(k.scheme.settings, name) }

// timing takes a setting that the loop does not read as off.
func (k *loopKind) timing(v setting.Values) Timing {
	number := func(name string) float64 {
		if !k.reads(name) {
			return 0
		}
		return v.Number(name)
	}
	extrapolate := number("extrapolation") != 0
	return Timing{
		Rate: number("sim-rate"), SemiFixed: k.scheme.semiFixed,
		MaxDT: cmp.Or(number("max-dt"), number("max-frame")), MaxSteps: int(number("max-steps")),
		Interpolate: number("interpolation") != 0 && !extrapolate, Extrapolate: extrapolate,
		DT: DTMode(v.Number("dt")), Refresh: v.Number("refresh"),
	}
}

// timingSettings are the scene's, but a loop can also have them for itself.
var timingSettings = []setting.Setting{
	{Name: "max-dt", Kind: setting.Duration, Min: 0.001, Max: 1, Step: 0.001, Default: "50ms", Help: "the clamped loop's cap on a step"},
	{Name: "sim-rate", Unit: "Hz", Min: 5, Max: 2000, Default: "240", Help: "the fixed loop's steps a second"},
	{
		Name: "max-frame", Kind: setting.Duration, Min: 0.01, Max: 10, Step: 0.01, CanBeOff: true, Default: "1s",
		Help: "the most that one frame adds to the accumulator",
	},
	InterpolationSetting,
}

// ownSettings declares those that only a loop can have. Snapping believes in the usual frame's rate, unless it is told another.
func ownSettings(usualRate float64) []setting.Setting {
	return []setting.Setting{
		{Name: "max-steps", Kind: setting.Count, Min: 1, Max: 100000, CanBeOff: true, Default: "off"},
		{Name: "extrapolation", Kind: setting.Switch, Default: "off"},
		{Name: "dt", Kind: setting.Choice, Choices: dtModes, Default: dtModes[Measured]},
		RefreshSetting(func(*setting.Trace) float64 { return usualRate }),
	}
}
