package diagnosis

import (
	"math"

	"dtlab/cmd/internal/trace"
	"dtlab/sim"
)

// A screen says when each frame of a log was shown.
type screen struct {
	// shown is as in [trace.Log]. It is nil if nothing can be assumed.
	shown []float64
	// rate is in Hz. It is 0 if the screen has no fixed refresh.
	rate float64
	// assumed is whether shown comes from the display model, under sync.
	assumed bool
	sync    sim.Sync
}

// commonRates are in Hz, slowest first.
var commonRates = []float64{50, 60, 72, 75, 90, 100, 120, 144, 165, 180, 240, 360}

// screenOf assumes a screen only if its rate is given, or the frames keep step with a common one.
func screenOf(log *trace.Log, summary trace.Summary, rate float64) screen {
	switch {
	case log.Caution != "":
		return screen{}
	case log.Shown != nil && rate == 0 && log.Refresh > 0:
		return screen{shown: log.Shown, rate: 1 / log.Refresh}
	case log.Shown != nil:
		return screen{shown: log.Shown, rate: rate}
	case rate > 0:
		if step := stepWith(rate, log.Frames, summary); step.locked {
			return assume(log.Frames, step.rate, sim.VSync)
		}
		return assume(log.Frames, rate, sim.NoSync)
	}

	if stated := 1 / log.StatedRefresh; trace.SlowestRefresh <= stated && stated <= trace.FastestRefresh {
		if step := stepWith(hundredths(stated), log.Frames, summary); step.locked {
			return assume(log.Frames, step.rate, sim.VSync)
		}
	}
	for _, common := range commonRates {
		// Any frames fit a screen that is fast enough, so most must last one refresh or two.
		// Some must last just one, unless the game holds 30 fps.
		if usual := summary.MedianMS / 1000 * common; usual < 0.75 || usual > 2.5 {
			continue
		}
		if step := stepWith(common, log.Frames, summary); step.locked && (step.singles >= 0.05 || common == 60) {
			return assume(log.Frames, step.rate, sim.VSync)
		}
	}
	return screen{}
}

// assume uses the display that the pacing scene gives to a log with no display times.
func assume(frames []float64, rate float64, sync sim.Sync) screen {
	display := sim.NewDisplay(sim.DisplayOptions{Refresh: rate, Sync: sync}, sim.StreamOptions{Replay: frames})
	shown := make([]float64, len(frames))
	for k := range shown {
		shown[k] = display.Next().Shown
	}
	return screen{shown: shown, rate: rate, assumed: true, sync: sync}
}

// A step says how well frames keep step with a screen.
type step struct {
	locked bool
	// rate is the screen's exact rate, such as 59.94 for 60.
	rate float64
	// singles is the share of frames that last one refresh.
	singles float64
}

// stepWith follows how far each reading of the clock is from the nearest refresh. Under vsync that
// stays small. For frames that ignore the screen it averages a quarter of a refresh.
func stepWith(nominal float64, frames []float64, summary trace.Summary) step {
	const (
		// A screen of "60 Hz" may be one of 59.94.
		rateTolerance = 0.003
		// follow is the share of the offset that is taken for drift, each frame.
		follow = 1.0 / 8
	)
	var (
		hitch                            = summary.HitchMS() / 1000
		offsets                          mean
		offset, time, refreshes, singles float64
	)
	for _, length := range frames {
		if length >= hitch {
			offset = 0
			continue
		}
		offset += length * nominal
		whole := max(1, math.Round(offset))
		offset -= whole
		offsets.add(offset)
		offset -= follow * offset
		time, refreshes = time+length, refreshes+whole
		if whole == 1 {
			singles++
		}
	}
	count, drift := float64(offsets.count), math.Abs(time*nominal-refreshes)
	beyondChance := min(0.2, 0.25-0.5/math.Sqrt(count))
	s := step{locked: offsets.value() < beyondChance && drift <= 0.5+rateTolerance*refreshes, rate: nominal, singles: singles / count}
	if drift > 0.25 {
		s.rate = min(max(hundredths(refreshes/time), trace.SlowestRefresh), trace.FastestRefresh)
	}
	return s
}

func hundredths(value float64) float64 { return math.Round(100*value) / 100 }

// refreshes returns for how many refreshes a frame stays up.
func (s screen) refreshes(interval float64) int { return int(math.Round(interval * s.rate)) }

// showsError reports whether the error around a long frame can be trusted. Under
// assumed vsync the screen waits just as long as the game does, so there is none.
func (s screen) showsError() bool { return s.shown != nil && (!s.assumed || s.sync != sim.VSync) }
