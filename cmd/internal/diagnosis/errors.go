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
func Errors(log *trace.Log) []float64 { return errorsOf[float64](log.Frames, log.Shown, measured) }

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

func errorsOf[T float32 | float64](frames, shown []float64, pace pacer) []T {
	errors := make([]T, len(shown))
	for k, err := range eachError(frames, shown, pace) {
		errors[k] = T(err)
	}
	return errors
}

func meanError(frames, shown []float64, pace pacer) float64 {
	var errors mean
	for _, err := range eachError(frames, shown, pace) {
		errors.add(err)
	}
	return errors.value()
}

func eachError(frames, shown []float64, pace pacer) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		moved, before := 0.0, math.NaN() // since the last frame shown, and when that was
		for k, time := range shown {
			if !yield(k, moved-(time-before)) {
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
func changesOf[T float32 | float64](shown []float64) []T {
	changes, before := make([]T, len(shown)), math.NaN()
	for k, time := range shown {
		changes[k] = T(time - before)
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

func meanOf(errors []float32) float64 {
	var m mean
	for _, err := range errors {
		m.add(float64(err))
	}
	return m.value()
}

// quantiles holds a sorted sample of a series, without its NaNs.
type quantiles []float64

// quantilesOf takes a few thousand values, in runs, so that a pattern that repeats every few frames is seen whole.
func quantilesOf(count int, value func(int) float64) (q quantiles) {
	const run, runs = 64, 64
	stride := count/(run*runs) + 1
	q = make(quantiles, 0, max(0, min(count, run*runs)))
	for i := range count {
		if i/run%stride == 0 && !math.IsNaN(value(i)) {
			q = append(q, value(i))
		}
	}
	slices.Sort(q)
	return q
}

func sampled[T float32 | float64](values []T) quantiles {
	return quantilesOf(len(values), func(i int) float64 { return float64(values[i]) })
}

func (q quantiles) at(share float64) float64 {
	if len(q) == 0 {
		return 0
	}
	return q[int(share*float64(len(q)))]
}
