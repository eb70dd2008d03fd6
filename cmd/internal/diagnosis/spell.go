package diagnosis

import (
	"cmp"
	"math"
	"slices"
)

// A fault is all that is blamed on one cause.
type fault struct {
	cause Cause
	// frames are those at fault themselves. Of a hitch that lasts several, only the longest is here.
	frames []int32
	// spells is nil if the fault is too rare to count.
	spells []spell
	worst  spell
	harm   float64
	// every is the time between frames that come at even intervals, or 0.
	every float64
}

// A spell is a run of frames, from the first to the last, in which a fault keeps coming.
type spell struct {
	first, last int
	harm        float64
}

func (e *evidence) spanOf(s spell) Span {
	inMS := func(time float64) float64 { return math.Round(1000*time) / 1000 }
	return Span{inMS(e.starts[s.first]), inMS(e.starts[s.last+1])}
}

// faults returns one for each cause, the most harmful first.
func (e *evidence) faults() (faults []*fault) {
	for _, cause := range causes[1:] {
		faults = append(faults, e.faultOf(cause))
	}
	slices.SortStableFunc(faults, func(a, b *fault) int { return cmp.Compare(b.harm, a.harm) })
	return faults
}

func (e *evidence) faultOf(cause Cause) *fault {
	const (
		fewest = 3 // slight faults make a spell
		// A spell ends at a pause that is this many times the usual one, within these limits in seconds.
		pauses, shortestPause, longestPause = 8, 2, 15
	)
	f := &fault{cause: cause}
	// Beside a real hitch, slight ones would only stretch the spell.
	least, before := slight, math.MinInt32
	if cause == Hitches && slices.ContainsFunc(e.blames, func(b blame) bool { return b.weight == grave && causes[b.cause] == Hitches }) {
		least = grave
	}
	for k, b := range e.blames {
		if b.weight < least || causes[b.cause] != cause {
			continue
		}
		switch last := len(f.frames) - 1; {
		case cause != Hitches || k-before > 3:
			f.frames = append(f.frames, int32(k))
		case e.lengthAt(k) > e.lengthAt(int(f.frames[last])):
			f.frames[last] = int32(k)
		}
		before = k
	}
	gapAfter := func(i int) float64 { return e.starts[f.frames[i+1]] - e.starts[f.frames[i]] }
	gaps := quantilesOf(len(f.frames)-1, gapAfter)
	pause := min(max(pauses*gaps.at(0.5), shortestPause), longestPause)
	if least == grave {
		pause = 0.5 // each such hitch counts by itself
	}
	if len(gaps) >= 3 && gaps.at(0.5) > 0.2 && gaps.at(0.1) > 0.9*gaps.at(0.5) && gaps.at(0.85) < 1.1*gaps.at(0.5) {
		f.every, pause = gaps.at(0.5), max(pause, 2.5*gaps.at(0.5))
	}

	for first, last := 0, 0; first < len(f.frames); first = last + 1 {
		for last = first; last+1 < len(f.frames) && gapAfter(last) <= pause; {
			last++
		}
		frames := f.frames[first : last+1]
		if len(frames) < fewest && !slices.ContainsFunc(frames, func(k int32) bool { return e.blames[k].weight == grave }) {
			continue
		}
		s := e.spellOf(cause, int(frames[0]), int(frames[len(frames)-1]))
		f.spells, f.harm = append(f.spells, s), f.harm+s.harm
		if s.harm >= f.worst.harm {
			f.worst = s
		}
	}
	return f
}

func (e *evidence) lengthAt(k int) float64 { return e.lengthOf(e.stretchOf(k), k) }

// spellOf takes in the long frames on each side of a hitch, and sums the error.
func (e *evidence) spellOf(cause Cause, first, last int) spell {
	s := spell{first: first, last: last}
	for k := max(0, first-8); k < min(last+8, len(e.blames)); k++ {
		if e.causeOf(k) != cause {
			continue
		}
		if cause == Hitches && e.blames[k].weight != bystander {
			s.first, s.last = min(s.first, k), max(s.last, k)
		}
		if err := math.Abs(float64(e.errors[k])); !math.IsNaN(err) {
			s.harm += err
		}
		// Even frames of a sleep's tick fit no real screen, though the assumed one shows no error.
		if cause == CoarseSleep {
			s.harm += sleepTick / 8
		}
	}
	return s
}
