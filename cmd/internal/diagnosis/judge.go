package diagnosis

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"sort"

	"dtlab/cmd/internal/trace"
)

// evidence is all that the findings are drawn from. Its series are as narrow as they can be, for logs of millions of frames.
type evidence struct {
	log     *trace.Log
	options Options
	// frames are the log's, unless it rests between them. Then they are how long each held up the screen.
	frames []float64
	rests  bool
	// starts says when each frame starts in the whole log, and when the last ends.
	starts    []float64
	stretches []stretch
	screen    screen

	intervals, errors []float32
	blames            []blame
}

// A blame gives a frame's error to a cause.
type blame struct {
	// cause is an index of causes.
	cause uint8
	// weight says whether the frame is itself at fault.
	weight weight
}

type weight uint8

const (
	// bystander is a frame that only makes up for its neighbour.
	bystander weight = iota
	// slight faults count if they recur, and a grave one counts alone.
	slight
	grave
)

// Where several causes meet in a frame, the last of these is blamed.
var causes = []Cause{"", ClockNoise, UnevenFrames, UnseenFrames, MissedRefreshes, CoarseSleep, CoarseClock, Hitches}

func examine(log *trace.Log, o Options) *evidence {
	e := &evidence{log: log, options: o, frames: log.Frames, starts: make([]float64, 1, len(log.Frames)+1), blames: make([]blame, len(log.Frames))}
	e.starts[0] = log.Start
	for k, length := range log.Frames {
		e.starts = append(e.starts, e.starts[k]+length)
	}
	e.rests = log.Composited && log.HasWork()
	if e.rests {
		e.judgeByDeadlines()
		return e
	}
	e.stretches = split(e.frames)
	e.findScreen()
	e.intervals, e.errors = changesOf[float32](e.screen.shown), errorsOf[float32](e.frames, e.screen.shown, measured)
	for i := range e.stretches {
		s := &e.stretches[i]
		s.long = max(s.long, sampled(e.intervals[s.first:s.end]).at(0.8))
	}
	for i := range e.stretches {
		e.judgeHitches(&e.stretches[i])
	}
	e.findStays()
	for i := range e.stretches {
		e.judge(&e.stretches[i])
	}
	return e
}

// judgeByDeadlines is for Android, which draws only when something moves, and says when each frame was due.
func (e *evidence) judgeByDeadlines() {
	short := sampled(e.frames).at(0.2)
	period := 1 / slices.MinFunc(commonRates, func(a, b float64) int { return cmp.Compare(math.Abs(a*short-1), math.Abs(b*short-1)) })
	if e.options.Refresh > 0 {
		period = 1 / e.options.Refresh
	} else if short*commonRates[0] > 1.1 { // it draws at a fraction of the refresh
		period = 1.0 / 60
	}
	e.frames, e.screen = make([]float64, len(e.frames)), screen{rate: 1 / period, assumed: true, shown: make([]float64, len(e.frames))}
	var time float64
	for k, detail := range e.log.Details {
		e.frames[k] = period
		if took := float64(detail.CPU); detail.Late || !e.log.Deadlines && took > period {
			e.frames[k] = period * max(2, math.Ceil(took/period))
		}
		time += e.frames[k]
		e.screen.shown[k] = time
	}
	e.intervals, e.errors = changesOf[float32](e.screen.shown), errorsOf[float32](e.frames, e.screen.shown, measured)
	e.stretches = []stretch{{end: len(e.frames), usual: period, typical: period, long: period, period: period, inStep: true, stay: 1}}
	e.judgeHitches(&e.stretches[0])
	e.judge(&e.stretches[0])
}

// main returns the stretch with most frames.
func (e *evidence) main() *stretch {
	main := &e.stretches[0]
	for i := range e.stretches {
		if s := &e.stretches[i]; s.end-s.first > main.end-main.first {
			main = s
		}
	}
	return main
}

func (e *evidence) stretchOf(frame int) *stretch {
	return &e.stretches[sort.Search(len(e.stretches), func(i int) bool { return frame < e.stretches[i].end })]
}

// lengthOf returns how long a frame took, in the game or on its way to the screen. A frame that waits
// for an assumed refresh is judged only by that, since its reading may just have been late.
func (e *evidence) lengthOf(s *stretch, k int) float64 {
	interval := float64(e.intervals[k])
	if math.IsNaN(interval) || !s.inStep && e.frames[k] > interval {
		return e.frames[k]
	}
	return interval
}

// accuse blames a frame on a cause, with some of those before and after it, unless a graver cause has them.
func (e *evidence) accuse(cause Cause, w weight, frame, before, after int) {
	index := uint8(slices.Index(causes, cause))
	for k := max(0, frame-before); k <= min(frame+after, len(e.blames)-1); k++ {
		if e.blames[k].cause < index {
			e.blames[k] = blame{cause: index}
		}
	}
	if b := &e.blames[frame]; b.cause == index {
		b.weight = max(b.weight, w)
	}
}

func (e *evidence) causeOf(frame int) Cause { return causes[e.blames[frame].cause] }

func (e *evidence) judgeHitches(s *stretch) {
	// A stretch of frames that each read as a freeze is no change of rate.
	from := min(hitchFrom(s.long), max(0.1, hitchFrom(e.main().long)))
	for k := s.first; k < s.end; k++ {
		if length := e.lengthOf(s, k); length >= from && !e.suitsNeighbour(s, k, length) {
			// A queue of up to three frames lies between a long frame and its freeze, and takes a few frames to fill again.
			e.accuse(Hitches, grave, k, 3, 5)
		}
	}
}

// suitsNeighbour excuses a frame at the edge of a stretch that is as long as those across it: the screen changes its rate a few frames after the game.
func (e *evidence) suitsNeighbour(s *stretch, k int, length float64) bool {
	const queue = 4
	return s.first > 0 && k < s.first+queue && near(length, e.stretchOf(s.first-1).usual, 0.1) ||
		s.end < len(e.frames) && k >= s.end-queue && near(length, e.stretchOf(s.end).usual, 0.1)
}

// stays yields each shown frame that is no part of a hitch, with the refreshes since the one before.
func (e *evidence) stays(s *stretch) iter.Seq2[int, int] {
	return func(yield func(int, int) bool) {
		for k := s.first; k < s.end && s.period > 0; k++ {
			interval := float64(e.intervals[k])
			if !math.IsNaN(interval) && e.causeOf(k) != Hitches && !yield(k, int(math.Round(interval/s.period))) {
				return
			}
		}
	}
}

// findStays gives each stretch its usual stay. A game that keeps dipping to a lower rate is judged by the rate that it dips from.
func (e *evidence) findStays() {
	const longestDip, fewestDips = 5, 3
	for i := range e.stretches {
		s, counts := &e.stretches[i], map[int]int{}
		for _, stay := range e.stays(s) {
			counts[stay]++
			if counts[stay] > counts[s.stay] {
				s.stay = stay
			}
		}
	}
	var dips []int
	for i := 1; i+1 < len(e.stretches); i++ {
		s, before, after := &e.stretches[i], e.stretches[i-1].stay, e.stretches[i+1].stay
		if before > 0 && after > 0 && s.stay > max(before, after) && e.starts[s.end]-e.starts[s.first] < longestDip {
			dips = append(dips, i)
		}
	}
	for _, i := range dips {
		if len(dips) >= fewestDips {
			e.stretches[i].stay = e.stretches[i-1].stay
		}
	}
}

func (e *evidence) judge(s *stretch) {
	const visibleJump = 0.001
	switch {
	case s.coarse != "":
		for k := s.first; k < s.end; k++ {
			e.accuse(s.coarse, grave, k, 0, 0)
		}
		return
	case e.log.Caution != "":
		return
	}
	for k, stay := range e.stays(s) {
		if stay != s.stay && !e.suitsNeighbour(s, k, float64(stay)*s.period) {
			e.accuse(MissedRefreshes, slight, k, 0, 1)
		}
	}
	for k := max(1, s.first); k < s.end; k++ {
		if math.IsNaN(e.screen.shown[k-1]) {
			w := bystander
			if math.Abs(float64(e.errors[k])) >= visibleJump {
				w = slight
			}
			e.accuse(UnseenFrames, w, k, 1, 0)
		}
	}
	if s.period == 0 {
		e.judgeFreeRunning(s)
	} else if !e.log.Composited {
		e.judgeNoise(s)
	}
}

// judgeFreeRunning is for a screen with no fixed refresh, where some error is usual.
func (e *evidence) judgeFreeRunning(s *stretch) {
	e.judgeSeconds(s, UnevenFrames, max(0.001, 0.1*s.typical), func(yield func(int, float64) bool) {
		for k := s.first; k < s.end; k++ {
			if e.causeOf(k) == "" && !yield(k, float64(e.errors[k])) {
				return
			}
		}
	})
	for k := s.first; k < s.end; k++ {
		if length := e.lengthOf(s, k); e.causeOf(k) == "" && length >= lateFrom(s.long) && !e.suitsNeighbour(s, k, length) {
			e.accuse(Hitches, slight, k, 0, 1)
		}
	}
}

func (e *evidence) judgeNoise(s *stretch) {
	const visibleJump = 0.004
	noise := e.steadyErrors(s, e.errors)
	e.judgeSeconds(s, ClockNoise, visibleError, noise)
	before := -2
	for k, err := range noise {
		// One late reading makes two errors.
		if math.Abs(err) >= visibleJump && k > before+1 {
			e.accuse(ClockNoise, slight, k, 0, 1)
			before = k
		}
	}
}

// judgeSeconds blames errors that go on and on: those of a stretch whose mean is over a limit, or of a second that is twice over it.
func (e *evidence) judgeSeconds(s *stretch, cause Cause, limit float64, errors iter.Seq2[int, float64]) {
	var all mean
	seconds := make([]mean, int(e.starts[s.end]-e.starts[s.first])+1)
	second := func(k int) *mean { return &seconds[int(e.starts[k]-e.starts[s.first])] }
	for k, err := range errors {
		size := min(math.Abs(err), 8*limit) // one wild frame is not a bad second
		all.add(size)
		second(k).add(size)
	}
	// A few steady frames in an unsteady stretch say little.
	if all.value() >= limit && all.count >= max(fewestFrames/2, (s.end-s.first)/10) {
		limit /= 4
	}
	for k := range errors {
		if m := second(k); m.value() >= 2*limit && float64(m.count)*s.typical >= 0.25 {
			e.accuse(cause, grave, k, 0, 0)
		}
	}
}

// steadyErrors yields the errors of the frames in which the screen is steady. A game that is a little
// slower or faster than the screen has the same error in each of them, until a refresh is missed or a
// frame goes unseen. That is no noise, so each run of steady frames has its mean taken off.
func (e *evidence) steadyErrors(s *stretch, errors []float32) iter.Seq2[int, float64] {
	const shortestRun = 4
	isSteady := func(k int) bool { return !math.IsNaN(float64(errors[k])) && e.blames[k].cause <= 1 }
	return func(yield func(int, float64) bool) {
		// The first frame moves on by the last dt of the stretch before.
		for first := s.first + 1; first < s.end; first++ {
			end, drift := first, 0.0
			for end < s.end && isSteady(end) {
				end, drift = end+1, drift+float64(errors[end])
			}
			for k := first; k < end && end-first >= shortestRun; k++ {
				if !yield(k, float64(errors[k])-drift/float64(end-first)) {
					return
				}
			}
			first = end
		}
	}
}
