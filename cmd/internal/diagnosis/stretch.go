package diagnosis

import (
	"math"
	"slices"

	"dtlab/sim"
)

// A stretch is a run of frames at one steady rate.
type stretch struct {
	first, end int
	// usual is the median frame, and typical the mean of those that are no hitch.
	usual, typical float64
	// long is what four frames in five stay within. It stands in for the usual one where two lengths alternate.
	long float64
	// period is the refresh that the frames are judged by, or 0 if there is none.
	period float64
	// inStep is whether frames with no display times keep step with that refresh, as under vsync.
	inStep bool
	// stay is the commonest number of refreshes that a frame stays up for.
	stay int
	// coarse is CoarseClock or CoarseSleep, if the frames are multiples of a tick.
	coarse Cause
	tick   float64
}

func newStretch(frames []float64, first, end int) stretch {
	lengths := sampled(frames[first:end])
	s := stretch{first: first, end: end, usual: lengths.at(0.5), long: lengths.at(0.8)}
	var ordinary mean
	for _, length := range frames[first:end] {
		if length < hitchFrom(s.long) {
			ordinary.add(length)
		}
	}
	s.typical = ordinary.value()
	return s
}

// hitchFrom returns the length from which a frame is a hitch, among frames of up to some length.
// At a high rate that is less than the summary's: at 240 Hz, 17 ms is four refreshes.
func hitchFrom(long float64) float64 {
	const noise = 0.98 // so that exactly twice as long counts
	return noise * min(sim.HitchThreshold(long), max(2.5*long, long+0.005))
}

// lateFrom returns the length from which a frame stands out, with no refresh to judge it by. A few such make a finding.
func lateFrom(long float64) float64 { return min(hitchFrom(long), long+max(0.5*long, 0.006)) }

// split cuts a log where its rate changes and then stays changed.
func split(frames []float64) (stretches []stretch) {
	const (
		change = 1.15
		// lasting is how many blocks a new rate must hold for. At an end of the log, half of that will do.
		lasting = 4
	)
	blocks := blocksOf(frames)
	first, level := 0, mean{}
	for i, b := range blocks {
		ahead := blocks[i:min(len(blocks), i+lasting)]
		notSlower := slices.ContainsFunc(ahead, func(b stretch) bool { return b.typical < change*level.value() })
		notFaster := slices.ContainsFunc(ahead, func(b stretch) bool { return b.typical > level.value()/change })
		settled := level.count >= lasting || first == 0 && level.count >= lasting/2
		if settled && len(ahead) >= lasting/2 && (!notSlower || !notFaster) {
			edge := edgeBetween(frames, max(first+1, blocks[i-1].first), b.end-1, level.value(), ahead[1].typical)
			stretches = append(stretches, newStretch(frames, first, edge))
			first, level = edge, mean{}
			continue // this block may hold both rates
		}
		level.add(b.typical)
	}
	return append(stretches, newStretch(frames, first, len(frames)))
}

// blocksOf cuts a log into half seconds of at least 8 frames, and leaves out any rest.
func blocksOf(frames []float64) (blocks []stretch) {
	first, time := 0, 0.0
	for k, length := range frames {
		time += length
		if time >= 0.5 && k-first >= 7 {
			blocks = append(blocks, newStretch(frames, first, k+1))
			first, time = k+1, 0
		}
	}
	return blocks
}

// edgeBetween returns the frame, within a range, from which frames are most like one length and before which like another.
func edgeBetween(frames []float64, first, last int, before, after float64) int {
	edge, cost, least := first, 0.0, 0.0
	for k := first; k < last; k++ {
		cost += math.Abs(frames[k]-before) - math.Abs(frames[k]-after)
		if cost < least {
			edge, least = k+1, cost
		}
	}
	return edge
}

// capOf returns the frame rate that a stretch is held at, or 0. Under a cap a frame may wobble, but any second holds as many as the next.
func (e *evidence) capOf(s *stretch) float64 {
	count := max(8, int(1/s.typical))
	sums := quantilesOf(s.end-s.first-count, func(i int) float64 { return e.starts[s.first+i+count] - e.starts[s.first+i] })
	lengths := sampled(e.frames[s.first:s.end])
	if len(sums) < count/2 {
		return 0
	}
	wobble, rate := 0.004*sums.at(0.5), float64(count)/sums.at(0.5)
	if s.period > 0 && lengths.at(0.9)-lengths.at(0.1) > 0.8*s.period { // each frame waits for a refresh too
		wobble, rate = wobble+s.period, 1/s.typical
	}
	// A limiter aims at a whole number of frames a second, or sleeps for whole milliseconds.
	whole := func(x, within float64) bool { return math.Abs(x-math.Round(x)) <= within }
	switch {
	case sums.at(0.9)-sums.at(0.1) > wobble || e.isBusy(s):
	case whole(rate, min(0.2, 0.002*rate)):
		return math.Round(rate)
	case whole(1000/rate, 0.02):
		return 1000 / math.Round(1000/rate)
	}
	return 0
}

// rates joins neighbouring stretches that differ only in their faults.
func (e *evidence) rates() (rates []Rate) {
	var before *stretch
	for i := range e.stretches {
		s := &e.stretches[i]
		if before != nil && math.Abs(s.usual/before.usual-1) < 0.13 {
			rates[len(rates)-1].To = e.starts[s.end]
			continue
		}
		rates, before = append(rates, Rate{Span{e.starts[s.first], e.starts[s.end]}, 1 / s.typical}), s
	}
	return rates
}
