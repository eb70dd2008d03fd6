package sim

import (
	"fmt"
	"math"
)

// A Drop is a ball let go at rest above a floor. Its methods are the exact
// solution.
type Drop struct {
	Height      float64 // m, positive
	Gravity     float64 // m/s², positive
	Restitution float64 // the share of its speed that a bounce keeps, 0 to 1
}

// A Flight is the exact ball's path from one bounce to the next. The first
// starts before time 0, as if the ball had been thrown up to its height.
type Flight struct {
	Start, End float64
	// Bounces counts the bounces so far, with the one at Start.
	Bounces int
}

// RestTime returns when the ball comes to rest: +Inf if it never does.
func (d Drop) RestTime() float64 {
	return d.fallTime() * (1 + d.Restitution) / (1 - d.Restitution)
}

// FlightAt returns the flight that the ball is in at time t, or false once it
// is at rest.
func (d Drop) FlightAt(t float64) (Flight, bool) {
	if t >= d.RestTime()-Slack {
		return Flight{}, false
	}
	start, length, bounces := -d.fallTime(), float64(2*d.fallTime()), 0
	for start+length <= t && length > Slack*Slack {
		// Skipping flights in doubling blocks keeps hours of them cheap, and
		// needs no logarithm, whose last digit differs by CPU.
		count, span, shrink := 1, length, d.Restitution
		for shrink > Slack && start+float64(span*(1+shrink)) <= t {
			count, span, shrink = 2*count, float64(span*(1+shrink)), float64(shrink*shrink)
		}
		start, length, bounces = start+span, float64(length*shrink), bounces+count
	}
	return Flight{Start: start, End: start + length, Bounces: bounces}, true
}

// At returns the ball's height and upward velocity at time t.
func (d Drop) At(t float64) (y, v float64) {
	flight, flying := d.FlightAt(t)
	if !flying {
		return 0, 0
	}
	since, until := t-flight.Start, flight.End-t
	return max(0, d.Gravity/2*since*until), float64(d.Gravity / 2 * (until - since))
}

// EnergyAfter returns the energy left after that many bounces, as a percentage
// of the energy at the start.
func (d Drop) EnergyAfter(bounces int) float64 {
	left := 100.0
	for kept := d.Restitution * d.Restitution; bounces > 0; bounces, kept = bounces/2, kept*kept {
		if bounces%2 == 1 {
			left = float64(left * kept)
		}
	}
	return left
}

func (d Drop) fallTime() float64 {
	solvable := d.Height >= 0 && d.Gravity > 0 && d.Restitution >= 0 && d.Restitution <= 1
	if !solvable {
		panic(fmt.Sprintf("sim: a Drop needs a positive Height and Gravity, and a Restitution from 0 to 1, not %+v", d))
	}
	return math.Sqrt(2 * d.Height / d.Gravity)
}
