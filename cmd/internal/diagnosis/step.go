package diagnosis

import (
	"math"
	"slices"

	"dtlab/cmd/internal/trace"
)

// Without display times, a refresh shows only in frames that keep step with it.

// rateTolerance lets a screen of "60 Hz" be one of 59.94.
const rateTolerance = 0.003

// A step says how well a stretch's frames keep step with a rate.
type step struct {
	kept bool
	// time and refreshes are those of the frames that are no hitch.
	time, refreshes float64
	// offset is how far a reading of the clock is from a refresh, on average, in seconds.
	offset float64
	// bounded is whether that offset is less than a single frame's, as it is when each wait ends on a tick.
	bounded bool
	// singles is the share of frames that last one refresh, and unusual that of those that last another number than the median one.
	singles, unusual float64
}

// A follower counts the refreshes in each frame, and follows how far the readings are from them.
type follower struct{ rate, offset float64 }

func (f *follower) next(length float64) (refreshes float64) {
	const follow = 1.0 / 8 // of the offset is taken for drift, each frame
	f.offset += length*f.rate - follow*f.offset
	refreshes = max(0, math.Round(f.offset))
	f.offset -= refreshes
	return refreshes
}

// stepWith tests for vsync, under which the offset stays small and does not build up. For frames that ignore the screen it averages
// a quarter of a refresh. The true rate may be off by the tolerance.
func (e *evidence) stepWith(s *stretch, rate, tolerance float64) (st step) {
	var offsets, misfits mean
	var early float64
	f, usual, hitch := follower{rate: rate}, math.Round(s.usual*rate), hitchFrom(s.long)
	for _, length := range e.frames[s.first:s.end] {
		if length >= hitch {
			f.offset = 0
			continue
		}
		refreshes := f.next(length)
		offsets.add(f.offset)
		misfits.add(length*rate - refreshes)
		st.time, st.refreshes = st.time+length, st.refreshes+refreshes
		early, st.singles, st.unusual = early+flag(refreshes == 0), st.singles+flag(refreshes == 1), st.unusual+flag(refreshes != usual)
	}
	count := float64(offsets.count)
	beyondChance := min(0.2, 0.25-0.5/math.Sqrt(count))
	st.offset, st.singles, st.unusual = offsets.value()/rate, st.singles/count, st.unusual/count
	st.bounded = offsets.value() <= misfits.value()+1e-4
	// An offset may build up a little from the rate's tolerance. It may more where the noise is too small to be blamed,
	// or where frames of several lengths all fit closely.
	leeway := 0.009 + 0.016*flag(misfits.value()/rate < 0.9*visibleError) + 0.02*flag(st.unusual >= 0.02 && misfits.value() < 0.025)
	st.kept = offsets.value() < min(beyondChance, 1.3*misfits.value()+leeway) && early < 0.1*count &&
		math.Abs(st.time*rate-st.refreshes) <= 0.5+tolerance*st.refreshes
	return st
}

func flag(holds bool) float64 {
	if holds {
		return 1
	}
	return 0
}

// A fit is how well a whole log keeps step with a rate.
type fit struct {
	step
	nominal float64
	// stretches are the indices of those that do.
	stretches []int
	// telling is whether they show this rate, and not just a frame rate that divides it.
	telling bool
}

func (e *evidence) fitTo(rate float64) fit {
	f := fit{nominal: rate}
	for i := range e.stretches {
		s := &e.stretches[i]
		if s.usual*rate < 0.75 || e.isBusy(s) {
			continue
		}
		if st := e.stepWith(s, rate, rateTolerance); st.kept {
			f.offset = (f.offset*f.time + st.offset*st.time) / (f.time + st.time)
			f.time, f.refreshes, f.stretches = f.time+st.time, f.refreshes+st.refreshes, append(f.stretches, i)
			f.telling = f.telling || st.singles >= 0.05 || rate == 60 && s.usual < 0.075 || st.unusual >= 0.05 && st.offset*rate < 0.08
		}
	}
	return f
}

// bestFit prefers a slower screen, unless a faster one explains more of the log, or explains it far more exactly.
func (e *evidence) bestFit() (best fit) {
	if stated := hundredths(1 / e.log.StatedRefresh); trace.SlowestRefresh <= stated && stated <= trace.FastestRefresh {
		if best = e.fitTo(stated); best.time > 0 {
			return best
		}
	}
	for _, rate := range commonRates {
		f := e.fitTo(rate)
		closer := f.time > 0.95*best.time && best.offset > visibleError && f.offset < best.offset/3
		// A rate that drifts keeps step with some refresh for a moment.
		lasting := f.time > 0.2*(e.starts[len(e.frames)]-e.starts[0])
		if f.telling && lasting && (f.time > 1.2*best.time || closer) {
			best = f
		}
	}
	return best
}

// assumeScreen assumes vsync where the frames keep step with a refresh. Elsewhere each frame is shown as it
// comes, unless the user has said that the refresh is fixed.
func (e *evidence) assumeScreen() {
	sc, given := &e.screen, e.options.Refresh
	sc.assumed, sc.shown = true, make([]float64, len(e.frames))
	var f fit
	switch {
	case e.log.Caution != "":
		given = 0
	case sc.mode != trace.UnknownMode && sc.mode != trace.VSync:
	case given > 0:
		f = e.fitTo(given)
	default:
		f = e.bestFit()
	}
	sc.rate = max(given, f.nominal)
	if math.Abs(f.time*f.nominal-f.refreshes) > 0.25 {
		sc.rate = min(max(f.refreshes/f.time, (1-rateTolerance)*f.nominal, trace.SlowestRefresh), (1+rateTolerance)*f.nominal, trace.FastestRefresh)
	}

	var time float64
	for i := range e.stretches {
		s := &e.stretches[i]
		s.inStep = slices.Contains(f.stretches, i)
		e.findTick(s)
		if s.inStep || given > 0 && s.coarse != CoarseClock {
			s.period = 1 / sc.rate
		}
		shown := sc.shown[s.first:s.end]
		e.assumeStays(s, shown)
		for k, stay := range shown {
			time += stay
			shown[k] = time
		}
		if s.period > 0 && !s.inStep {
			takeNewest(shown, sc.rate)
		}
	}
}

// assumeStays gives the time from each frame's showing back to the one before. A frame is shown when the next begins.
func (e *evidence) assumeStays(s *stretch, stays []float64) {
	f, usual := follower{rate: e.screen.rate}, max(1, math.Round(s.usual*e.screen.rate))*s.period
	for k, length := range e.frames[s.first:s.end] {
		stays[k] = length
		switch {
		case s.coarse == CoarseClock && length < s.typical+s.tick+visibleError:
			stays[k] = s.typical
		case !s.inStep:
		case length >= hitchFrom(s.long):
			f.offset = 0
		default:
			stays[k] = f.next(length) * s.period
			// A short frame after a long one shows that the clock was read late, or that a queue covered the delay.
			for before := k - 1; before >= max(0, k-3) && stays[k] < usual-s.period/2; before-- {
				if stays[before] > usual+s.period/2 {
					stays[before], stays[k] = stays[before]-s.period, stays[k]+s.period
				}
			}
			stays[k] = max(stays[k], s.period)
		}
	}
}

// sleepTick is Windows' default.
const sleepTick = 1.0 / 64

// clockTicks are the steps of a single-precision clock after some hours, and of coarse timers. Whole milliseconds count as noise.
var clockTicks = []float64{1.0 / 16, 1.0 / 32, 1.0 / 64, 0.010, 1.0 / 128, 0.005, 0.004, 1.0 / 256, 0.002, 1.0 / 512}

// findTick looks for frames that are multiples of a tick: exactly under a coarse clock, and nearly under a coarse sleep.
func (e *evidence) findTick(s *stretch) {
	if e.log.Sampled || e.log.Composited {
		return
	}
	frames := e.frames[s.first:s.end]
	for _, tick := range clockTicks {
		exact := !slices.ContainsFunc(frames, func(length float64) bool { return offGrid(length, tick) > 5.5e-6 })
		var steps int
		for k := 1; exact && k < len(frames); k++ {
			if near(math.Abs(frames[k]-frames[k-1]), tick, 0.01) {
				steps++
			}
		}
		// Frames that are quicker than the tick read 0, and are not in the log.
		quicker := e.log.CoarseTimer && near(s.usual, tick, 0.01)
		isRefresh := e.screen.rate > 0 && (e.log.Shown != nil || e.options.Refresh > 0) && offGrid(tick, 1/e.screen.rate) < 1e-5
		if exact && !isRefresh && (steps >= max(3, len(frames)/50) || quicker) {
			s.coarse, s.tick, s.inStep = CoarseClock, tick, false
			return
		}
	}
	if s.inStep || e.log.Caution != "" || s.usual > 4.5*sleepTick || e.isBusy(s) {
		return
	}
	// A game can make a steady 64 fps by chance, so that takes more proof than a mix of ticks.
	if st := e.stepWith(s, 1/sleepTick, 0.002); st.kept && st.offset < 0.0012 && (st.bounded || st.singles < 0.98) {
		s.coarse, s.tick = CoarseSleep, sleepTick
	}
}

func hundredths(value float64) float64 { return math.Round(100*value) / 100 }
