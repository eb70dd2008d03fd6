package sim

import (
	"math"
	"slices"
)

// A Limiter is how a game holds itself to the Cap of its [DisplayOptions].
type Limiter int

const (
	// DeadlineLimiter begins frames 1/Cap apart. After a frame that begins late, it counts from that one.
	DeadlineLimiter Limiter = iota
	// SleepLimiter sleeps for what the work has left of 1/Cap, rounded down to whole milliseconds.
	SleepLimiter
	// SkipLimiter lets refreshes pass until 1/Cap is over, as a web page that skips callbacks does.
	SkipLimiter
)

// limit returns when the limiter lets the next frame begin, after one that began and woke at these times.
func (o *DisplayOptions) limit(begin Clock, wake float64, ready Clock) Clock {
	switch o.Limiter {
	case SleepLimiter:
		sleep := math.Floor((1/o.Cap-(ready.Now()-wake)+Slack)*1000) / 1000
		if sleep <= 0 {
			return ready
		}
		ready.Add(sleep)
		if o.SleepTick > 0 {
			return nextTick(ready.Now(), 1/o.SleepTick)
		}
		return ready
	case SkipLimiter:
		return nextTick(begin.Now()+1/o.Cap, o.Refresh)
	}
	begin.Add(1 / o.Cap)
	return begin
}

// lateStart returns when a frame that could begin now stops waiting.
func (d *Display) lateStart(now Clock) Clock {
	o := &d.options
	if o.LateStart == 0 || o.Sync != VSync || d.made == 0 {
		return now
	}
	longest := slices.Max(d.recentWork[:])
	start := nextTick(max(now.Now()+longest, d.shown[0].Now()+1/o.Refresh), o.Refresh)
	start.Add(-longest - o.LateStart)
	return later(now, start)
}

// nextTick returns the first multiple of 1/rate that is not before a time.
func nextTick(time, rate float64) Clock {
	return Clock{sum: max(0, math.Ceil((time-Slack)*rate)) / rate}
}
