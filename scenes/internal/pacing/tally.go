package pacing

import (
	"math"

	"dtlab/sim"
)

// A mean is that of the numbers among some values. It is NaN if there are none.
type mean struct{ sum, count float64 }

func (m *mean) add(x float64) {
	if !math.IsNaN(x) {
		m.sum, m.count = m.sum+x, m.count+1
	}
}

func (m *mean) value() float64 { return m.sum / m.count }

// A slope is that of the line that best fits some points. It sums about their running means, which keeps its digits in a long run.
type slope struct{ count, meanX, meanY, xx, xy float64 }

func (s *slope) add(x, y float64) {
	s.count++
	dx := x - s.meanX
	s.meanX += dx / s.count
	s.meanY += (y - s.meanY) / s.count
	s.xx += float64(dx * (x - s.meanX))
	s.xy += float64(dx * (y - s.meanY))
}

func (s *slope) value() float64 { return s.xy / s.xx }

// A worstSecond finds the greatest mean error of the frames shown within any one second.
type worstSecond struct {
	window     []timedError
	sum, worst float64
	// full is set once a whole second has been seen.
	full bool
}

type timedError struct{ shown, size float64 }

func (w *worstSecond) add(shown, size float64) {
	w.window, w.sum = append(w.window, timedError{shown, size}), w.sum+size
	for w.window[0].shown <= shown-1+sim.Slack {
		w.window, w.sum, w.full = w.window[1:], w.sum-w.window[0].size, true
	}
	if w.full {
		w.worst = max(w.worst, w.sum/float64(len(w.window)))
	}
}

func (w *worstSecond) value() float64 {
	if !w.full {
		return w.sum / float64(len(w.window))
	}
	return w.worst
}

// readings sums up the times between readings of the clock.
type readings struct{ count, time, squares float64 }

func (r *readings) add(gap float64) {
	r.count, r.time, r.squares = r.count+1, r.time+gap, r.squares+float64(gap*gap)
}

func (r *readings) rate() float64 { return r.count / r.time }

// wait returns how long a press waits for the next reading, on average. More presses fall in a longer gap.
func (r *readings) wait() float64 { return r.squares / (2 * r.time) }

// A tally is a lane's metrics so far.
type tally struct {
	err, latency mean
	maxError     float64
	worstSecond  worstSecond
	readings     readings
	// ahead follows how far the moment shown is ahead of the screen, and clockAhead the same of the true time of its reading.
	ahead, clockAhead  slope
	still              float64
	minSteps, maxSteps int
	frames             int
}

// add takes a frame, what the lane made of it, and how far that moved since the last frame shown.
func (t *tally) add(f *frame, s sample, moved, firstRead float64) {
	if t.frames == 0 {
		t.minSteps = s.steps
	}
	t.frames++
	t.minSteps, t.maxSteps = min(t.minSteps, s.steps), max(t.maxSteps, s.steps)
	if f.gap > 0 {
		t.readings.add(f.gap)
	}
	if f.seen() {
		t.latency.add(f.Shown - firstRead - s.moment)
		t.ahead.add(f.Shown, s.moment-f.Shown)
		t.clockAhead.add(f.Shown, f.Wake-f.Shown)
	}
	if math.IsNaN(s.err) {
		return
	}
	t.err.add(math.Abs(s.err))
	t.maxError = max(t.maxError, math.Abs(s.err))
	t.worstSecond.add(f.Shown, math.Abs(s.err))
	if math.Abs(moved) < sim.Slack {
		t.still++
	}
}

func (t *tally) inputLag() float64 { return t.readings.wait() + t.latency.value() }

// drift is how much faster the game runs than the clock, in percent.
func (t *tally) drift() float64 { return 100 * exact(t.ahead.value()) }

// exact turns what is only rounding into 0.
func exact(seconds float64) float64 {
	if math.Abs(seconds) < sim.Slack {
		return 0
	}
	return seconds
}
