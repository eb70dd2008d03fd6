package window

import (
	"math"
	"time"

	"dtlab/sim"
)

// A displayClock is the time that the app is told. While pictures keep pace with the
// screen it moves by whole refreshes, however late the program wakes, so that a
// recording of the screen has no judder of ours. Otherwise it follows real time.
// It never goes back. The zero value stands still until the first picture.
type displayClock struct {
	// refresh is the screen's rate, in Hz.
	refresh float64

	now sim.Clock
	// real is the time that had passed by lastReading.
	real        time.Duration
	lastReading time.Time

	state clockState
	snap  sim.Snapper
	// filtered is the real time that snap has been given, and snapped what it made of that.
	filtered, snapped float64
}

type clockState int

const (
	// following is for when no picture is under way.
	following clockState = iota
	// due is for just after a picture. The next reading is the time of the next one.
	due
	// held gives a picture and the input before it one time.
	held
)

// pictureShown is called after each swap.
func (c *displayClock) pictureShown(at time.Time) {
	if c.lastReading.IsZero() {
		c.lastReading = at // the first picture waits for shaders, and the scene should not
	}
	c.state = due
}

// idle is called before waiting for input.
func (c *displayClock) idle() { c.state = following }

// read returns the time, in seconds.
func (c *displayClock) read(at time.Time) float64 {
	if c.lastReading.IsZero() || c.state == held {
		return c.now.Now()
	}
	// In whole ticks, which keeps the times in a take short where they can be.
	passed := at.Sub(c.lastReading).Truncate(100 * time.Microsecond)
	c.lastReading = c.lastReading.Add(passed)
	c.real += min(passed, time.Second) // not all of a night with the lid shut

	if c.state == due {
		c.advance()
		c.state = held
	} else {
		c.catchUp(c.real.Seconds())
		c.snap, c.filtered, c.snapped = sim.Snapper{}, c.now.Now(), c.now.Now()
	}
	return c.now.Now()
}

// advance moves on to the next picture.
//
// The snapper pays off its debt a little in every frame. A scene's own frames often fall exactly
// on refreshes, and that little would tip each of them to one side or the other. So the clock takes
// only the whole refreshes, and adds or drops one when it is most of one adrift.
func (c *displayClock) advance() {
	const (
		lockedWithin = 0.02 // of a refresh; a locked snapper is within 1/64
		mostAdrift   = 0.75 // over a half, so that a correction is not undone at once
	)
	c.snap.Refresh = c.refresh
	dt := c.snap.Filter(c.real.Seconds() - c.filtered)
	c.filtered, c.snapped = max(c.filtered, c.real.Seconds()), c.snapped+dt

	refreshes := math.Round(dt * c.refresh)
	if refreshes == 0 || math.Abs(dt*c.refresh-refreshes) > lockedWithin {
		c.catchUp(c.snapped)
		return
	}
	if owed := (c.snapped - c.now.Now()) * c.refresh; math.Abs(owed-refreshes) > mostAdrift {
		refreshes = max(0, math.Round(owed))
	}
	c.now.Add(refreshes / c.refresh)
}

func (c *displayClock) catchUp(to float64) {
	if to > c.now.Now() {
		c.now = sim.Clock{}
		c.now.Add(to)
	}
}
