package flat

import "dtlab/sim"

// AssumedRate is the frame rate that a frame-tied game was tuned for.
const AssumedRate = 60

// Timing picks a loop. Its zero value takes one step of dt.
type Timing struct {
	// FrameTied takes every frame to last 1/AssumedRate.
	FrameTied bool
	// Rate, if set, is that of a fixed step.
	Rate        float64
	Interpolate bool
	// MaxDT, if set, caps dt.
	MaxDT float64
}

// A Loop is whichever of sim's loops a [Timing] picks. It is a plain value, and
// can change its kind between frames, as a switch is thrown.
type Loop struct {
	// Tick is the latest frame's.
	sim.Tick
	TotalLag float64
	fixed    sim.Fixed
}

// Advance spends a frame.
func (l *Loop) Advance(dt float64, timing Timing, world sim.World) {
	switch {
	case timing.Rate > 0:
		if timing.FrameTied {
			dt = 1.0 / AssumedRate
		}
		l.fixed.Rate, l.fixed.MaxFrame, l.fixed.Interpolate = timing.Rate, timing.MaxDT, timing.Interpolate
		l.Tick = l.fixed.Advance(dt, world)
	case timing.FrameTied:
		l.Tick = sim.FrameTied{Rate: AssumedRate}.Advance(dt, world)
	default:
		l.Tick = sim.Variable{MaxDT: timing.MaxDT}.Advance(dt, world)
	}
	l.TotalLag += l.Lag
}

// Leftover returns what the accumulator holds, as a fraction of a step.
func (l *Loop) Leftover() float64 { return l.fixed.Leftover() }

// If returns x when a technique is on, and otherwise the zero that turns it off in a [Timing].
func If(on bool, x float64) float64 { return Flag(on) * x }

// Stillness counts the frames that are drawn where the frame before was.
type Stillness struct {
	Drawn         float64
	frames, still int
}

// Draw notes where a frame draws the thing.
func (s *Stillness) Draw(at float64) {
	if s.frames++; max(at-s.Drawn, s.Drawn-at) < sim.Slack {
		s.still++
	}
	s.Drawn = at
}

// Percent returns the share of still frames.
func (s *Stillness) Percent() float64 { return 100 * float64(s.still) / float64(max(1, s.frames)) }
