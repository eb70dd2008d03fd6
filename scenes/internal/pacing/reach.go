package pacing

import (
	"math"
	"slices"
)

// A reach is how much a picture must hold, in seconds. It leaves out the wildest frames, which would flatten the rest.
type reach struct {
	// plot is the largest error.
	plot float64
	// eye is how far apart the images in a following eye lie.
	eye float64
}

// leastReach keeps an error that nobody could see from filling the picture.
var leastReach = reach{plot: 0.002, eye: 0.008}

func (a reach) with(b reach) reach { return reach{max(a.plot, b.plot), max(a.eye, b.eye)} }

func (r *run) reachOf(samples []sample) reach {
	errors, spreads := []float64{0}, []float64{0}
	for frames := range slices.Chunk(r.shown, 32) {
		ahead, unbroken := span{math.Inf(1), math.Inf(-1)}, true
		for _, i := range frames {
			unbroken = unbroken && r.frames[i].interval <= r.facts.stays.high
			ahead = ahead.with(samples[i].moment - r.frames[i].Shown)
			if !math.IsNaN(samples[i].err) {
				errors = append(errors, math.Abs(samples[i].err))
			}
		}
		if unbroken {
			spreads = append(spreads, ahead.width())
		}
	}
	slices.Sort(errors)
	slices.Sort(spreads)
	return reach{plot: min(errors[len(errors)-1], 1.6*errors[len(errors)*95/100]), eye: spreads[len(spreads)*9/10]}
}
