package diagnosis

import (
	"iter"
	"math"
	"slices"

	"dtlab/cmd/internal/trace"
)

// evidence is all that the findings are drawn from.
type evidence struct {
	log     *trace.Log
	summary trace.Summary
	options Options
	screen  screen
	hitches []int

	// The rest is empty without a screen.
	intervals, errors []float64
	// blame gives each frame's error to a cause, as an index of causes.
	blame  []uint8
	unseen int
	// stays counts the shown frames, but for hitches, by the refreshes that they stay up. usual is the commonest number.
	stays map[int]int
	usual int
}

// Where several causes meet in a frame, the last of these is blamed.
var causes = []Cause{ClockNoise, UnseenFrames, MissedRefreshes, Hitches}

func gather(log *trace.Log, summary trace.Summary, o Options) *evidence {
	e := &evidence{log: log, summary: summary, options: o, screen: screenOf(log, summary, o.Refresh), hitches: log.Hitches(summary)}
	if e.screen.shown == nil {
		return e
	}
	e.intervals, e.errors = changesOf(e.screen.shown), e.errorsOf(measured)
	e.blame = make([]uint8, len(log.Frames))

	// A queue of up to three frames lies between a long frame and its freeze, and takes a few frames to fill again.
	for _, k := range e.hitches {
		e.accuse(Hitches, k-3, k+5)
	}
	for k, time := range e.screen.shown {
		if math.IsNaN(time) {
			e.unseen++
			e.accuse(UnseenFrames, k, k+1)
		}
	}
	if e.screen.rate > 0 {
		e.countStays()
	}
	return e
}

func (e *evidence) errorsOf(pace pacer) []float64 {
	return errorsOf(e.log.Frames, e.screen.shown, pace)
}

// accuse blames the frames from first to last on a cause, unless a graver one has them.
func (e *evidence) accuse(cause Cause, first, last int) {
	index := uint8(slices.Index(causes, cause))
	for k := max(0, first); k <= min(last, len(e.blame)-1); k++ {
		e.blame[k] = max(e.blame[k], index)
	}
}

func (e *evidence) causeOf(frame int) Cause { return causes[e.blame[frame]] }

// ordinaryStays yields each shown frame that is no part of a hitch, with the refreshes since the one before.
func (e *evidence) ordinaryStays() iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for k, interval := range e.intervals {
			if !math.IsNaN(interval) && e.causeOf(k) != Hitches && !yield(k, e.screen.refreshes(interval)) {
				return
			}
		}
	}
}

func (e *evidence) countStays() {
	e.stays = map[int]int{}
	for _, refreshes := range e.ordinaryStays() {
		e.stays[refreshes]++
	}
	e.usual = commonest(e.stays, -1)
	for k, refreshes := range e.ordinaryStays() {
		if refreshes != e.usual {
			e.accuse(MissedRefreshes, k, k+1) // the next frame makes up for it
		}
	}
}

// commonest returns the lowest key with the highest count, leaving one key out.
func commonest(counts map[int]int, except int) (best int) {
	var most int
	for key, count := range counts {
		if key != except && (count > most || count == most && key < best) {
			best, most = key, count
		}
	}
	return best
}

// steadyErrors yields the errors of the frames in which the screen is steady. A game that is a little
// slower or faster than the screen has the same error in each of them, until a refresh is missed or a
// frame goes unseen. That is no noise, so each run of steady frames has its mean taken off.
func (e *evidence) steadyErrors(errors []float64) iter.Seq2[int, float64] {
	const shortestRun = 4
	return func(yield func(int, float64) bool) {
		for first := 0; first < len(errors); first++ {
			end, drift := first, 0.0
			for end < len(errors) && !math.IsNaN(errors[end]) && e.causeOf(end) == ClockNoise {
				end, drift = end+1, drift+errors[end]
			}
			for k := first; k < end && end-first >= shortestRun; k++ {
				if !yield(k, errors[k]-drift/float64(end-first)) {
					return
				}
			}
			first = end
		}
	}
}

func (e *evidence) noiseOf(errors []float64) (noise mean) {
	for _, err := range e.steadyErrors(errors) {
		noise.add(err)
	}
	return noise
}

// harm yields the frames that are blamed on a cause, with the size of their error.
func (e *evidence) harm(cause Cause) iter.Seq2[int, float64] {
	if cause == ClockNoise {
		return e.steadyErrors(e.errors)
	}
	return func(yield func(int, float64) bool) {
		for k, err := range e.errors {
			if math.IsNaN(err) || e.causeOf(k) != cause {
				continue
			}
			if !e.screen.showsError() {
				// On a real screen the extra time counts twice: one frame is late, and the next jumps.
				err = math.Abs(err) + 2*math.Abs(e.intervals[k]-float64(e.usual)/e.screen.rate)
			}
			if !yield(k, err) {
				return
			}
		}
	}
}

func (e *evidence) harmOf(cause Cause) (total float64) {
	for _, err := range e.harm(cause) {
		total += math.Abs(err)
	}
	return total
}

// worstStretch returns the start, in the whole log, of the few seconds in which a cause does most harm.
func (e *evidence) worstStretch(cause Cause) float64 {
	const stretch = 5 // seconds
	var (
		next                             int
		time, start, sum, worst, worstAt float64
	)
	for k, err := range e.harm(cause) {
		for ; next < k; next++ {
			time += e.log.Frames[next]
		}
		if time >= start+stretch {
			start, sum = stretch*math.Floor(time/stretch), 0
		}
		sum += math.Abs(err)
		if start == worstAt || sum > 1.05*worst { // of stretches that are much alike, the first
			worst, worstAt = sum, start
		}
	}
	return e.log.Start + worstAt
}
