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

// dtFilters has each mode's [Words.Brief], and the lines that it puts at the top of a listing.
var dtFilters = []struct{ brief, listing string }{
	Measured: {},
	Smoothed: {"averages the last 8 dts", `recent = recent[-7:] + [dt]
dt = sum(recent) / len(recent)
`},
	Snapped: {"snaps dt to the refresh", `owed += dt
if fits_refresh(dt, REFRESH):
    n = max(1, round(owed * REFRESH))
    dt = max(0, lerp(n / REFRESH, owed, 1 / 32))
else:
    dt = max(0, owed)
owed -= dt
`},
}

// A filter is whichever of sim's dt filters a [Timing] picks.
type filter struct {
	smoother sim.Smoother
	snapper  sim.Snapper
}

// apply returns the dt to give a [Stepper].
func (f *filter) apply(dt float64, timing Timing) float64 {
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
