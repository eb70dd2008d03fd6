package sim

import (
	"fmt"
	"math"
)

// A World is whatever a [Loop] steps.
type World interface {
	Step(dt float64)
}

// A Loop spends each frame's time on steps of a [World]. Real clocks go
// backwards, so the loops here treat a dt that is negative or not finite as 0.
type Loop interface {
	Advance(dt float64, world World) Tick
}

// A Tick is what a [Loop] did with one frame.
type Tick struct {
	// Steps is the number of steps taken.
	Steps int
	// Blend says where to draw, from the state before the latest step (0) to
	// the state after it (1).
	Blend float64
	// Lag is the part of the frame's time that was thrown away. Time that
	// waits in an accumulator is not lag.
	Lag float64
}

// FrameTied takes one step a frame and never looks at the clock, so the game's
// speed follows the frame rate.
type FrameTied struct {
	// Rate is the frame rate that the game assumes. It must be positive.
	Rate float64
}

// Advance implements [Loop]. Its Lag is negative when the game runs fast.
func (l FrameTied) Advance(dt float64, world World) Tick {
	dt = checkFrame(dt, world)
	step := stepLength(l.Rate)
	world.Step(step)
	return Tick{Steps: 1, Blend: 1, Lag: dt - step}
}

// Variable takes one step a frame, as long as the frame. The zero value is the
// naive loop; with MaxDT it is the clamped one.
type Variable struct {
	// MaxDT caps the step. Zero means no cap.
	MaxDT float64
}

// Advance implements [Loop].
func (l Variable) Advance(dt float64, world World) Tick {
	dt = checkFrame(dt, world)
	kept := capped(dt, l.MaxDT)
	world.Step(kept)
	return Tick{Steps: 1, Blend: 1, Lag: dt - kept}
}

// Fixed saves frame time in an accumulator and spends it in steps of one
// length, so the world goes through the same states whatever the frames do.
type Fixed struct {
	// Rate is the number of steps a second. It must be positive.
	Rate float64
	// MaxFrame caps what one frame adds to the accumulator. Zero means no cap.
	MaxFrame float64
	// MaxSteps caps a frame's steps. Whole steps beyond it are thrown away. Zero means no cap.
	MaxSteps int
	// Interpolate blends the last two states by [Fixed.Leftover]. Without it
	// the latest state is drawn.
	Interpolate bool

	accumulator float64
}

// mostSteps fits an int on every CPU, and is over a year at 60 Hz.
const mostSteps = math.MaxInt32 - 1

// Advance implements [Loop]. A frame that is worth over two billion steps comes
// from a faulty clock: all of it is lag, but for the steps that MaxSteps allows.
func (l *Fixed) Advance(dt float64, world World) Tick {
	dt = checkFrame(dt, world)
	kept := capped(dt, l.MaxFrame)
	step := stepLength(l.Rate)
	if kept/step > mostSteps {
		kept = 0
		if l.MaxSteps > 0 && l.MaxSteps < mostSteps {
			kept = float64(float64(l.MaxSteps) * step)
		}
	}
	l.accumulator += kept
	tick := Tick{Steps: int((l.accumulator + Slack) / step), Blend: 1, Lag: dt - kept}
	l.accumulator -= float64(float64(tick.Steps) * step)
	if l.MaxSteps > 0 && tick.Steps > l.MaxSteps {
		tick.Steps, tick.Lag = l.MaxSteps, tick.Lag+float64(float64(tick.Steps-l.MaxSteps)*step)
	}
	for range tick.Steps {
		world.Step(step)
	}
	if l.Interpolate {
		tick.Blend = l.Leftover()
	}
	return tick
}

// Leftover returns what the accumulator holds, as a fraction of a step.
func (l *Fixed) Leftover() float64 { return max(0, l.accumulator*l.Rate) }

// SemiFixed spends each frame in steps of one length and a shorter one for the
// rest. It needs no interpolation, but its steps depend on the frames.
type SemiFixed struct {
	// Rate is the number of full steps a second. It must be positive.
	Rate float64
	// MaxFrame caps what one frame spends. Zero means no cap.
	MaxFrame float64
}

// Advance implements [Loop].
func (l SemiFixed) Advance(dt float64, world World) Tick {
	whole := Fixed{Rate: l.Rate, MaxFrame: l.MaxFrame}
	tick := whole.Advance(dt, world)
	if whole.accumulator > Slack {
		world.Step(whole.accumulator)
		tick.Steps++
	}
	return tick
}

// Lerp returns the value that lies the fraction t of the way from a to b. It
// is exactly a at 0 and exactly b at 1.
func Lerp(a, b, t float64) float64 { return float64(a*(1-t)) + float64(b*t) }

// Extrapolate returns the value that lies the fraction t of a step beyond current, at
// the speed of the step from previous. Give it [Fixed.Leftover]. Unlike [Lerp] it
// draws the world with no delay, and it overshoots a bounce.
func Extrapolate(previous, current, t float64) float64 {
	return current + float64((current-previous)*t)
}

// checkFrame returns the dt that a loop should use.
func checkFrame(dt float64, world World) float64 {
	if world == nil {
		panic("sim: Advance was given a nil World")
	}
	return usable(dt)
}

func usable(dt float64) float64 {
	if dt < 0 || !finite(dt) {
		return 0
	}
	return dt
}

func finite(x float64) bool { return math.Abs(x) <= math.MaxFloat64 }

func capped(dt, limit float64) float64 {
	if limit > 0 && dt > limit {
		return limit
	}
	return dt
}

func stepLength(rate float64) float64 {
	if rate <= 0 || !finite(rate) {
		panic(fmt.Sprintf("sim: a loop's Rate must be positive and finite, not %v", rate))
	}
	return 1 / rate
}
