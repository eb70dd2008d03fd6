package window

import (
	"math"
	"time"
)

// A scrollLimit slows fast scrolling to the pace of a wheel. A Mac's trackpad reports a
// turn for every 10 points and goes on with momentum, so one flick is a hundred turns.
// Scaling them all down would also slow a mouse, which GLFW does not tell apart.
type scrollLimit struct {
	allowed float64 // the turns that may pass now
	last    time.Time
}

// pass returns as many of the turns as are allowed. The rest are dropped, so scrolling never lags.
func (l *scrollLimit) pass(turns float64, now time.Time) float64 {
	const turnsPerSecond, turnsAtOnce = 8, 2
	l.allowed = min(turnsAtOnce, l.allowed+turnsPerSecond*now.Sub(l.last).Seconds())
	l.last = now
	passed := min(math.Abs(turns), l.allowed)
	l.allowed -= passed
	return math.Copysign(passed, turns)
}
