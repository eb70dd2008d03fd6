package pacing

import (
	"math"
	"slices"

	"dtlab/scenes/internal/flat"
	"dtlab/sim"
)

// facts are what the measured frames did, whatever the loops made of them.
type facts struct {
	// usual is the median of how long a frame stays up, and usualGap that of the time between readings.
	usual, usualGap float64
	// Outside hitches, stays is the range of how long a frame stays up, and dts that of what the game measures.
	stays, dts span
	// made and seen are in frames a second, outside hitches.
	made, seen float64
	// unseen is the share of frames that are never shown.
	unseen float64
	// uneven is the share of shown frames that stay up for another number of refreshes than usual, and frozen that of the hitches among them.
	uneven, frozen float64
	// hitches are the times when the picture froze.
	hitches []sim.Hitch
}

type span struct{ low, high float64 }

func (s span) with(x float64) span { return span{min(s.low, x), max(s.high, x)} }

func (s span) width() float64 { return s.high - s.low }

func (r *run) findFacts() (f facts) {
	var stays, gaps []float64
	var unseen mean
	for i := range r.frames {
		if frame := &r.frames[i]; r.counts(frame) {
			unseen.add(flat.Flag(!frame.seen()))
			if i > 0 {
				gaps = append(gaps, frame.gap)
			}
			if !math.IsNaN(frame.interval) {
				stays = append(stays, frame.interval)
			}
		}
	}
	if stays == nil {
		return facts{usual: 1 / r.Stream.FPS, usualGap: 1 / r.Stream.FPS}
	}
	var ordinaryGaps span
	f.unseen = unseen.value()
	f.usual, f.stays, f.seen = summarise(stays)
	f.usualGap, ordinaryGaps, f.made = summarise(gaps)

	f.dts = span{low: math.Inf(1)}
	for i := 1; i < len(r.frames); i++ {
		if frame := &r.frames[i]; r.counts(frame) && frame.gap <= ordinaryGaps.high {
			f.dts = f.dts.with(frame.DT)
		}
	}

	var uneven, frozen mean
	for _, stay := range stays {
		uneven.add(flat.Flag(r.period() > 0 && math.Abs(stay-f.usual) > r.period()/2))
		frozen.add(flat.Flag(stay > f.stays.high))
	}
	f.uneven, f.frozen = uneven.value(), frozen.value()
	for n := range r.shown {
		if frame := r.showing(n); frame.interval+sim.Slack >= sim.HitchThreshold(f.usual) {
			f.hitches = append(f.hitches, sim.Hitch{At: frame.Shown - frame.interval, Length: frame.interval})
		}
	}
	return f
}

// summarise returns the median of some lengths of time and, of those that are no hitch, the range and how many fit in a second.
func summarise(lengths []float64) (median float64, ordinary span, rate float64) {
	slices.Sort(lengths)
	median = lengths[len(lengths)/2]
	end, _ := slices.BinarySearch(lengths, sim.HitchThreshold(median)-sim.Slack)
	var all mean
	for _, length := range lengths[:end] {
		all.add(length)
	}
	return median, span{lengths[0], lengths[end-1]}, 1 / all.value()
}
