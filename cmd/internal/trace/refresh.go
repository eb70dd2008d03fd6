package trace

import (
	"iter"
	"math"
	"slices"
)

// The refresh rates that dtlab takes, in Hz.
const (
	SlowestRefresh = 24
	FastestRefresh = 500
)

// RefreshOf returns the longest period of which 95% of the intervals between shown frames are
// multiples, within 3% of the period. It is 0 if there is none: the display is variable, or tears.
func RefreshOf(shown []float64) float64 {
	const tolerance, share = 0.03, 0.95
	sample := sampleOf(intervalsOf(shown), len(shown))
	if len(sample) == 0 {
		return 0
	}
	var longest float64
	// A few intervals are off the grid, so no single one can be trusted to be on it.
	for _, quantile := range []float64{0.5, 0.3, 0.7} {
		typical := sample[int(quantile*float64(len(sample)))]
		for n := 1.0; typical/n > max(longest*(1+tolerance), (1-tolerance)/FastestRefresh); n++ {
			if typical/n > (1+tolerance)/SlowestRefresh {
				continue
			}
			period, _ := fitPeriod(slices.Values(sample), typical/n, 2*tolerance)
			if _, fitting := fitPeriod(slices.Values(sample), period, tolerance); fitting < share-0.05 {
				continue
			}
			if _, fitting := fitPeriod(intervalsOf(shown), period, tolerance); fitting >= share {
				longest, _ = fitPeriod(intervalsOf(shown), period, 2*tolerance)
			}
		}
	}
	if longest == 0 {
		return 0
	}
	return min(max(longest, 1.0/FastestRefresh), 1.0/SlowestRefresh)
}

// fitPeriod returns the mean period of the intervals that are near a multiple of a guess, and their share.
func fitPeriod(intervals iter.Seq[float64], guess, tolerance float64) (period, share float64) {
	var time, periods, near, all float64
	for interval := range intervals {
		all++
		n := max(1, math.Round(interval/guess))
		if math.Abs(interval-n*guess) <= tolerance*guess {
			time, periods, near = time+interval, periods+n, near+1
		}
	}
	return time / periods, near / all
}

// intervalsOf yields the times between frames that are shown one after the other.
func intervalsOf(shown []float64) iter.Seq[float64] {
	return func(yield func(float64) bool) {
		before := math.NaN()
		for _, time := range shown {
			if math.IsNaN(time) {
				continue
			}
			if !math.IsNaN(before) && !yield(time-before) {
				return
			}
			before = time
		}
	}
}

// sampleOf returns a few thousand of at most count values, sorted. It takes them in runs, so
// that a pattern that repeats every few frames is seen whole.
func sampleOf(values iter.Seq[float64], count int) (sample []float64) {
	const run, runs = 64, 64
	stride, i := count/(run*runs)+1, 0
	for value := range values {
		if i/run%stride == 0 {
			sample = append(sample, value)
		}
		i++
	}
	slices.Sort(sample)
	return sample
}
