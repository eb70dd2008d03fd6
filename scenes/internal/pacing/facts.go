package pacing

import (
	"math"
	"slices"

	"dtlab/sim"
)

// facts are what the measured frames did, whatever the loops made of them.
type facts struct {
	// usual is the median of how long a frame stays up, and usualDT that of what the game measures.
	usual, usualDT float64
	// stays and dts are the ranges of the same, outside hitches.
	stays, dts span
	// made and seen are in frames a second, outside hitches.
	made, seen float64
	// unseen is the share of frames that are never shown.
	unseen float64
	// uneven is the share of shown frames that stay up for another number of refreshes than usual.
	uneven float64
	// hitches are the times when the picture froze.
	hitches []sim.Hitch
}

type span struct{ low, high float64 }

func (s span) width() float64 { return s.high - s.low }

func (r *run) findFacts() (f facts) {
	var stays, dts []float64
	var unseen mean
	for i := range r.frames {
		frame := &r.frames[i]
		if !r.counts(frame) {
			continue
		}
		if i > 0 {
			dts = append(dts, frame.DT)
		}
		if !math.IsNaN(frame.interval) {
			stays = append(stays, frame.interval)
		}
		unseen.add(share(!frame.seen()))
	}
	if stays == nil {
		return facts{usual: 1 / r.Stream.FPS, usualDT: 1 / r.Stream.FPS}
	}
	f.unseen = unseen.value()
	f.usual, f.stays, f.seen = summarise(stays)
	f.usualDT, f.dts, f.made = summarise(dts)

	var uneven mean
	for _, stay := range stays {
		uneven.add(share(math.Abs(stay-f.usual) > r.period()/2))
	}
	if r.period() > 0 {
		f.uneven = uneven.value()
	}
	for n := range r.shown {
		if frame := r.showing(n); frame.interval+sim.Slack >= sim.HitchThreshold(f.usual) {
			f.hitches = append(f.hitches, sim.Hitch{At: frame.Shown - frame.interval, Length: frame.interval})
		}
	}
	return f
}

func share(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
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
