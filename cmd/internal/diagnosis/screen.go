package diagnosis

import (
	"cmp"
	"math"
	"slices"

	"dtlab/cmd/internal/trace"
	"dtlab/sim"
)

// A screen says when each frame of a log was shown.
type screen struct {
	// shown is as in [trace.Log].
	shown []float64
	// rate is in Hz. It is 0 if the screen has no fixed refresh.
	rate float64
	// mode is that of most frames.
	mode trace.Mode
	// assumed is whether shown is worked out, and not logged.
	assumed bool
	// orFaster is whether every frame stayed up equally long, so that any multiple of that rate fits.
	orFaster bool
}

// commonRates are in Hz, slowest first.
var commonRates = []float64{50, 60, 72, 75, 90, 100, 120, 144, 165, 180, 240, 360}

func near(a, b, share float64) bool { return math.Abs(a/b-1) <= share }

// offGrid returns how far a time is from a whole number of periods, of at least one.
func offGrid(time, period float64) float64 {
	return math.Abs(time - period*max(1, math.Round(time/period)))
}

func (e *evidence) findScreen() {
	var modes [trace.Tearing + 1]int
	for _, detail := range e.log.Details {
		modes[detail.Mode]++
	}
	e.screen.mode = trace.Mode(slices.Index(modes[:], slices.Max(modes[:])))
	if e.log.Shown == nil {
		e.assumeScreen()
		return
	}

	sc, given := &e.screen, e.options.Refresh
	sc.shown = e.log.Shown
	sc.rate, sc.orFaster = e.loggedRate()
	switch {
	case given == 0:
	case sc.rate > 0:
		if near(sc.rate, given, 0.02) {
			sc.orFaster = false
		} else if stay := e.usualInterval() * given; sc.orFaster && near(stay, math.Round(stay), 0.01) {
			sc.rate, sc.orFaster = given, false
		}
	case e.mayTear():
		// At any one height of a screen that tears, the eye gets the newest frame at each refresh.
		sc.shown, sc.rate, sc.assumed = slices.Clone(sc.shown), given, true
		takeNewest(sc.shown, given)
	}
	for i := range e.stretches {
		if s := &e.stretches[i]; sc.rate > 0 {
			s.period = 1 / sc.rate
		}
		e.findTick(&e.stretches[i])
	}
}

func (e *evidence) mayTear() bool {
	return e.screen.mode != trace.VSync && e.screen.mode != trace.Composed
}

func (e *evidence) usualInterval() float64 { return sampled(changesOf[float32](e.log.Shown)).at(0.5) }

// loggedRate returns the refresh that the display times keep to, if they do so because of the screen and not of the game.
func (e *evidence) loggedRate() (rate float64, orFaster bool) {
	const tight = 0.15e-3 // the mean jitter of real refreshes
	intervals := changesOf[float32](e.log.Shown)
	period := cmp.Or(e.log.Refresh, jitteryPeriod(sampled(intervals)))
	if period == 0 || near(period, sleepTick, 0.003) || near(period, 2*sleepTick, 0.003) {
		return 0, false
	}
	usual := sampled(intervals).at(0.5)
	period, mixed := finestPeriod(intervals, usual, period)

	// Jitter is how far the display times are from the refreshes, in the worst stretch, and wobble how far the game's frames are.
	var jitter float64
	var wobble mean
	var unseen, offInGame, offOnScreen int
	for _, s := range e.stretches {
		var own mean
		for k := s.first; k < s.end; k++ {
			unseen += int(flag(math.IsNaN(e.log.Shown[k])))
			own.add(min(offGrid(float64(intervals[k]), period), 4*tight))
			wobble.add(min(offGrid(e.frames[k], period), 0.004))
			offInGame += int(flag(offGrid(e.frames[k], period) > 4*tight))
			offOnScreen += int(flag(offGrid(float64(intervals[k]), period) > 4*tight))
		}
		jitter = max(jitter, own.value())
	}
	isTight := jitter < tight
	// Only a fixed refresh evens out the game's frames, be they all a little off or a few of them far off.
	evensOut := wobble.value() > 3*jitter+tight || offInGame > 10+10*offOnScreen
	believed := isTight || evensOut
	switch e.screen.mode {
	case trace.Tearing:
		believed = isTight && evensOut && (mixed || unseen > len(intervals)/100)
	case trace.VSyncOff:
		believed = isTight && evensOut
	}
	switch {
	case !believed:
		return 0, false
	case mixed:
		return 1 / period, false
	}

	// A steady frame rate shows only that the screen's is a multiple of it.
	if details := e.log.Details; e.screen.mode == trace.VSync && details[len(details)/2].SyncInterval > 1 {
		return min(float64(details[len(details)/2].SyncInterval)/usual, trace.FastestRefresh), false
	}
	for _, common := range commonRates {
		if times := math.Round(common * period); times <= 4 && near(times/period, common, 0.005) {
			return times / period, unseen == 0
		}
	}
	if evensOut {
		return 1 / period, unseen == 0
	}
	return 0, false
}

// jitteryPeriod is for a fast screen whose times are too noisy for [trace.RefreshOf]. It tries the common rates, and then
// those at which the usual frame stays up for one to three refreshes. It is 0 if none fits.
func jitteryPeriod(intervals quantiles) float64 {
	var usual mean
	for _, interval := range intervals {
		if math.Abs(interval-intervals.at(0.5)) < 0.001 {
			usual.add(interval)
		}
	}
	for _, rate := range slices.Concat(commonRates, []float64{1 / usual.value(), 2 / usual.value(), 3 / usual.value()}) {
		var time, refreshes, fitting float64
		for _, interval := range intervals {
			if offGrid(interval, 1/rate) < min(0.0005, 0.1/rate) {
				time, refreshes, fitting = time+interval, refreshes+max(1, math.Round(interval*rate)), fitting+1
			}
		}
		if rate <= trace.FastestRefresh && fitting >= 0.95*float64(len(intervals)) && near(refreshes/time, rate, rateTolerance) {
			return time / refreshes
		}
	}
	return 0
}

// finestPeriod divides a period until the rare intervals are multiples of it too, and reports whether there are such.
func finestPeriod(intervals []float32, usual, period float64) (finest float64, mixed bool) {
	var rare []float64
	for _, interval := range intervals {
		if math.Abs(float64(interval)-usual) > 0.0015 && interval < 0.25 && len(rare) < 4000 {
			rare = append(rare, float64(interval))
		}
	}
	for parts := 1.0; parts <= 8 && parts/period <= 1.01*trace.FastestRefresh; parts++ {
		fitting, tolerance := 0, min(0.0003, 0.04*period/parts)
		if parts == 1 { // the usual frames have shown this period already
			tolerance = min(0.0003, 0.1*period)
		}
		for _, interval := range rare {
			if offGrid(interval, period/parts) < tolerance {
				fitting++
			}
		}
		// One or two can fit by chance.
		isCommon := slices.ContainsFunc(commonRates, func(rate float64) bool { return near(parts/period, rate, 0.005) })
		if 5*fitting >= 4*len(rare) && (fitting >= 3 || fitting > 0 && isCommon) {
			return period / parts, true
		}
	}
	return period, false
}

// takeNewest turns the times at which frames are ready into those at which a screen without vsync shows them.
// Its refreshes fall as far from the first frames as they can, so that a game in step with it is not made to look bad.
func takeNewest(times []float64, rate float64) {
	var x, y float64
	for _, time := range times[:min(len(times), 100)] {
		if sin, cos := math.Sincos(2 * math.Pi * time * rate); !math.IsNaN(time) {
			x, y = x+cos, y+sin
		}
	}
	phase, before := math.Atan2(y, x)/(2*math.Pi)+0.5, -1
	for k, time := range times {
		if math.IsNaN(time) {
			continue
		}
		times[k] = (math.Ceil((time-sim.Slack)*rate-phase) + phase) / rate
		if before >= 0 && times[before] == times[k] {
			times[before] = math.NaN()
		}
		before = k
	}
}
