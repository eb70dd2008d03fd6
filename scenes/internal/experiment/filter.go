package experiment

import (
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// A DTMode is what a loop is given in place of the dt that it measures.
type DTMode int

// The modes.
const (
	Measured DTMode = iota
	Smoothed
	Snapped
)

var dtModes = []string{Measured: "measured", Smoothed: "smoothed", Snapped: "snapped"}

// A Filter is whichever of sim's dt filters a [Timing] picks.
type Filter struct {
	smoother sim.Smoother
	snapper  sim.Snapper
}

// Apply returns the dt to give a [Stepper].
func (f *Filter) Apply(dt float64, timing Timing) float64 {
	switch timing.DT {
	case Smoothed:
		return f.smoother.Filter(dt)
	case Snapped:
		f.snapper.Refresh = timing.Refresh
		return f.snapper.Filter(dt)
	}
	return dt
}

// RefreshSetting declares a screen's rate, which is auto unless it is given.
func RefreshSetting(auto func(*setting.Trace) float64) setting.Setting {
	return setting.Setting{Name: "refresh", Unit: "Hz", Min: 24, Max: 500, SliderMax: 240, Default: setting.Auto, Auto: auto}
}
