package window

import (
	"time"

	"dtlab/cmd/internal/refresh"
)

// A displayClock is the time that the app is told. It gives a picture, and the input just before it, one time.
// The zero value stands still until the first picture, which waits for shaders.
type displayClock struct {
	refresh.Clock
	start time.Time
	state clockState
}

type clockState int

const (
	// following is for when no picture is under way.
	following clockState = iota
	// due is for just after a picture. The next reading is the time of the next one.
	due
	// held is from that reading until the picture is shown.
	held
)

// pictureShown is called after each swap.
func (c *displayClock) pictureShown(at time.Time) {
	if c.start.IsZero() {
		c.start = at
		c.Idle(0)
	}
	c.state = due
}

// idle is called before waiting for input.
func (c *displayClock) idle() { c.state = following }

// read returns the time, in seconds.
func (c *displayClock) read(at time.Time) float64 {
	// Round numbers keep the times in a take short.
	passed := at.Sub(c.start).Truncate(100 * time.Microsecond)
	switch {
	case c.start.IsZero() || c.state == held:
		return c.Now()
	case c.state == due:
		c.state = held
		return c.Picture(passed)
	}
	return c.Idle(passed)
}
