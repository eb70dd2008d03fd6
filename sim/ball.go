package sim

import (
	"fmt"
	"math"
)

// Contact is a rule for a step that ends below the floor.
type Contact int

const (
	// Snap lifts the ball to the floor after the step and bounces it there.
	// The lift is free energy.
	Snap Contact = iota
	// Swept cuts the step where it meets the floor, bounces, and spends the
	// rest. The ball rests once its rebound is under 1 mm/s.
	Swept
)

const restSpeed = 0.001 // m/s

// A Ball of mass 1 falls and bounces, one step at a time. It is a [World].
type Ball struct {
	// Y is the height of the underside, and V the upward velocity.
	Y, V    float64
	Bounces int
	// Sunk is how far below the floor the latest step ended before [Snap]
	// lifted the ball out, or 0.
	Sunk float64

	drop       Drop
	integrator Integrator
	contact    Contact
	previousY  float64
	resting    bool
}

// NewBall returns a ball at rest at the top of the drop.
func NewBall(drop Drop, integrator Integrator, contact Contact) Ball {
	if contact != Snap && contact != Swept {
		panic(fmt.Sprintf("sim: unknown Contact %d: use Snap or Swept", int(contact)))
	}
	return Ball{Y: drop.Height, previousY: drop.Height, drop: drop, integrator: integrator, contact: contact}
}

// Step moves the ball on by dt. With [Swept], its work grows with the number of
// bounces in the step.
func (b *Ball) Step(dt float64) {
	b.previousY = b.Y
	if b.contact == Swept {
		b.sweep(dt)
		return
	}
	b.Y, b.V = b.flight(dt)
	b.Sunk = max(0, -b.Y)
	if b.Y < 0 {
		b.Y = 0
		if b.V < 0 {
			b.bounce()
		}
	}
}

// DrawnY returns the height at which to draw the ball, given a [Tick]'s Blend.
func (b *Ball) DrawnY(blend float64) float64 { return Lerp(b.previousY, b.Y, blend) }

// Energy returns the ball's energy as a percentage of what it started with.
func (b *Ball) Energy() float64 {
	g := b.drop.Gravity
	return 100 * (float64(b.V*b.V/2) + float64(g*b.Y)) / (g * b.drop.Height)
}

// EnergyError returns how much more energy the ball has than its own count of
// bounces should have left it, as a percentage of what it started with.
func (b *Ball) EnergyError() float64 { return b.Energy() - b.drop.EnergyAfter(b.Bounces) }

func (b *Ball) flight(dt float64) (y, v float64) {
	s := b.integrator.Step(State{b.Y, b.V}, dt, func(State) float64 { return -b.drop.Gravity })
	return s.X, s.V
}

func (b *Ball) bounce() {
	b.V = float64(-b.V * b.drop.Restitution)
	b.Bounces++
}

func (b *Ball) sweep(dt float64) {
	if math.IsNaN(dt) {
		panic("sim: a swept Ball cannot step by NaN") // it would bounce for ever
	}
	b.Y = max(0, b.Y)                             // a caller may have put it under the floor, where it would never land
	b.resting = b.resting && b.Y == 0 && b.V == 0 // the caller may have moved it
	for !b.resting {
		if y, v := b.flight(dt); y >= 0 {
			b.Y, b.V = y, v
			return
		}
		landing := min(dt, timeToFloor(b.Y, b.V, b.integrator.reach()*b.drop.Gravity))
		_, b.V = b.flight(landing)
		b.Y = 0
		b.bounce()
		if b.V < restSpeed {
			b.V, b.resting = 0, true
		}
		dt -= landing
	}
}

// timeToFloor solves y + v·t − pull·t² = 0 for its later root, in whichever
// form does not subtract two nearly equal numbers.
func timeToFloor(y, v, pull float64) float64 {
	root := math.Sqrt(float64(v*v) + float64(4*pull*y))
	if v < 0 {
		return 2 * y / (root - v)
	}
	return (v + root) / (2 * pull)
}
