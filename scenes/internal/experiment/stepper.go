package experiment

import (
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// AssumedRate is the frame rate that a frame-tied game was tuned for.
const AssumedRate = 60

// Timing picks a loop. Its zero value takes one step of dt.
type Timing struct {
	// FrameTied takes every frame to last 1/AssumedRate.
	FrameTied bool
	// Rate, if set, is that of a fixed step.
	Rate        float64
	Interpolate bool
	// Extrapolate draws a fixed step ahead of its latest state, in place of interpolating.
	Extrapolate bool
	// SemiFixed spends what is left after the fixed steps in a shorter one, and saves nothing up.
	SemiFixed bool
	// MaxDT, if set, caps dt, and MaxSteps the fixed steps of a frame.
	MaxDT    float64
	MaxSteps int
	// DT is what is done to each dt first, and Refresh the rate that it snaps to.
	DT      DTMode
	Refresh float64
}

// Accumulates reports whether the loop saves time up for whole steps.
func (t Timing) Accumulates() bool { return t.Rate > 0 && !t.SemiFixed }

// DrawsLatestStep reports whether the loop saves time up, and draws as if it had not.
func (t Timing) DrawsLatestStep() bool { return t.Accumulates() && !t.Interpolate && !t.Extrapolate }

// A Stepper is whichever of sim's loops a [Timing] picks. It is a plain value, and
// can change its kind between frames, as a switch is thrown.
type Stepper struct {
	// Tick is the latest frame's. Extrapolation makes its Blend run from 1 to 2.
	sim.Tick
	TotalLag float64
	fixed    sim.Fixed
}

// Advance spends a frame.
func (s *Stepper) Advance(dt float64, timing Timing, world sim.World) {
	switch {
	case timing.SemiFixed:
		s.Tick = sim.SemiFixed{Rate: timing.Rate, MaxFrame: timing.MaxDT}.Advance(dt, world)
	case timing.Rate > 0:
		if timing.FrameTied {
			dt = 1.0 / AssumedRate
		}
		s.fixed.Rate, s.fixed.Interpolate = timing.Rate, timing.Interpolate
		s.fixed.MaxFrame, s.fixed.MaxSteps = timing.MaxDT, timing.MaxSteps
		s.Tick = s.fixed.Advance(dt, world)
		if timing.Extrapolate {
			s.Blend = 1 + s.Leftover()
		}
	case timing.FrameTied:
		s.Tick = sim.FrameTied{Rate: AssumedRate}.Advance(dt, world)
	default:
		s.Tick = sim.Variable{MaxDT: timing.MaxDT}.Advance(dt, world)
	}
	s.TotalLag += s.Lag
}

// Leftover returns what the accumulator holds, as a fraction of a step.
func (s *Stepper) Leftover() float64 { return s.fixed.Leftover() }

// InterpolationSetting switches [Timing.Interpolate].
var InterpolationSetting = setting.Setting{
	Name: "interpolation", Kind: setting.Switch, Default: "on", Help: "draws a fixed loop between its last two states",
}

// MaxDTSetting declares a cap on dt.
func MaxDTSetting(low, high float64, usual string) setting.Setting {
	return setting.Setting{Name: "max-dt", Kind: setting.Duration, Min: low, Max: high, Step: 0.001, Default: usual, Help: "the cap on a frame's dt"}
}

// SimRateSetting declares a 2D scene's fixed step.
func SimRateSetting(usual string) setting.Setting {
	return setting.Setting{Name: "sim-rate", Unit: "Hz", Min: 5, Max: 240, Default: usual, Main: true, Help: "the fixed loop's steps a second"}
}
