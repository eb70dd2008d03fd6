package diagnosis

import (
	"iter"
	"math"
	"slices"

	"dtlab/cmd/internal/trace"
	"dtlab/sim"
)

// The series here have a value for each frame of a log. It is NaN for a frame that is
// never shown, and for the first that is.

// Errors returns the animation error of each frame in seconds, as PresentMon's MsAnimationError
// has it, or NaN where there is none. It is empty unless the log has display times.
func Errors(log *trace.Log) []float64 { return errorsOf(log.Frames, log.Shown, measured) }

// A pacer returns how far a game moves on in a frame that measures dt.
type pacer func(dt float64) float64

func measured(dt float64) float64 { return dt }

// fixedStep does not interpolate. With interpolation a fixed step moves as measured does.
// Its accumulator starts with a fraction of a step, the phase.
func fixedStep(rate, phase float64) pacer {
	accumulator := phase / rate
	return func(dt float64) float64 {
		accumulator += dt
		stepped := math.Floor((accumulator+sim.Slack)*rate) / rate
		accumulator -= stepped
		return stepped
	}
}

func errorsOf(frames, shown []float64, pace pacer) []float64 {
	return slices.AppendSeq(make([]float64, 0, len(shown)), eachError(frames, shown, pace))
}

func eachError(frames, shown []float64, pace pacer) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		moved, before := 0.0, math.NaN() // since the last frame shown, and when that was
		for k, time := range shown {
			if !yield(moved - (time - before)) {
				return
			}
			if !math.IsNaN(time) {
				moved, before = 0, time
			}
			moved += pace(frames[k])
		}
	}
}

// changesOf returns the time from the frame shown before.
func changesOf(shown []float64) []float64 {
	changes, before := make([]float64, len(shown)), math.NaN()
	for k, time := range shown {
		changes[k] = time - before
		if !math.IsNaN(time) {
			before = time
		}
	}
	return changes
}

// A mean adds up magnitudes, and passes over NaN.
type mean struct {
	sum   float64
	count int
}

func (m *mean) add(value float64) {
	if !math.IsNaN(value) {
		m.sum, m.count = m.sum+math.Abs(value), m.count+1
	}
}

func (m *mean) value() float64 { return m.sum / float64(max(1, m.count)) }

func meanMagnitude(values []float64) float64 {
	var m mean
	for _, value := range values {
		m.add(value)
	}
	return m.value()
}
