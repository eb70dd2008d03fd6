package window

import "time"

// A pacer keeps pictures to the screen's rate where swaps do not wait for it, as often on macOS.
// Where they do wait it stays out of the way, since even a short sleep could miss a refresh.
type pacer struct {
	interval time.Duration
	// busy is how long the latest pictures took, with their swaps, on average.
	busy time.Duration
	// due is when the latest sleep was to end.
	due time.Time
}

func newPacer(rate float64) pacer {
	interval := time.Duration(float64(time.Second) / rate)
	return pacer{interval: interval, busy: interval}
}

// sleepAfter returns how long to sleep after a picture that was drawn and swapped between two times.
func (p *pacer) sleepAfter(start, end time.Time) time.Duration {
	const memory = 32 // pictures; a driver takes the first few without waiting
	p.busy += (min(end.Sub(start), p.interval) - p.busy) / memory
	// Counting from the last deadline keeps oversleeping from adding up.
	p.due = p.due.Add(p.interval)
	if swapsWait := p.busy > p.interval*9/10; swapsWait || p.due.Before(end) {
		p.due = end
	}
	return p.due.Sub(end)
}
