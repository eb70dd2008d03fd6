// Package refresh has the clock that the window and the web page play by.
//
// A program wakes a little late for each picture, and a browser rounds the time that it gives. Played by those
// times, a steady scene would judder. So the clock finds the screen's refresh from the pictures' times, and moves
// by whole refreshes. While the pictures fit no refresh, it follows real time.
package refresh

import (
	"math"
	"time"

	"dtlab/sim"
)

// Usual is the rate, in Hz, to expect of a screen that does not tell its own.
const Usual = 60

// longestPicture is in seconds. A longer gap is a stall, which says nothing about the screen.
const longestPicture = 0.2

// A Clock turns real times into the times that pictures show. It never goes back.
// The zero value reads 0 until its second reading.
//
// A screen within 0.2% of a whole rate is taken to have that rate. At 59.94 Hz the clock
// therefore runs 0.1% slow, where keeping real time would skip a frame every 17 s.
type Clock struct {
	now     sim.Clock
	last    time.Duration // the real time of the latest reading
	started bool
	// drawing is set if that reading was for a picture.
	drawing bool
	hint    float64
	grid    grid
}

// Hint gives the rate, in Hz, that the system reports for the screen. It is believed until the pictures disagree.
func (c *Clock) Hint(rate float64) {
	if rate != c.hint {
		c.hint, c.grid = rate, hintedGrid(rate)
	}
}

// Picture returns the time, in seconds, of a picture that is begun at a real time.
func (c *Clock) Picture(at time.Duration) float64 {
	if c.hint == 0 {
		c.Hint(Usual)
	}
	dt := c.since(at)
	if c.drawing && dt <= longestPicture {
		dt = c.grid.snap(dt)
	} else {
		c.grid.late = 0
	}
	c.drawing = true
	c.now.Add(dt)
	return c.now.Now()
}

// Idle returns the time, in seconds, while no pictures are being drawn.
func (c *Clock) Idle(at time.Duration) float64 {
	c.drawing = false
	c.now.Add(c.since(at))
	return c.now.Now()
}

// Now returns the latest reading.
func (c *Clock) Now() float64 { return c.now.Now() }

// Stop leaves out the time until the next reading.
func (c *Clock) Stop() { c.started, c.drawing = false, false }

// since returns the seconds that have passed since the latest reading, but not all of a night with the lid shut.
func (c *Clock) since(at time.Duration) float64 {
	if !c.started {
		c.started, c.last = true, at
	}
	passed := max(0, at-c.last)
	c.last += passed
	return min(passed, time.Second).Seconds()
}

// Likeliest returns the true rate of a screen whose reported one may be cut short, as Windows says 59 for 59.94.
func Likeliest(reported int) float64 { return roundest(float64(reported)+0.5, 0.5) }

// roundest returns the roundest rate within a margin of a measured one, since screens are built to round rates.
func roundest(rate, margin float64) float64 {
	for _, unit := range [...]float64{60, 12, 5, 1} {
		if round := unit * math.Round(rate/unit); round > 0 && math.Abs(round-rate) <= margin {
			return round
		}
	}
	return rate
}
