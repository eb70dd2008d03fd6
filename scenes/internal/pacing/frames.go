package pacing

import (
	"math"

	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// A frame is one of the game's.
type frame struct {
	sim.DisplayFrame
	// interval is how long the frame shown before it stayed up. It is NaN if this
	// one is never shown, or is the first to be, or the log has started again in between.
	interval float64
	// gap is the true time since the reading before, or 0 for the first frame.
	gap float64
}

func (f *frame) seen() bool { return !math.IsNaN(f.Shown) }

// A frameSource is an endless series of frames, on a modelled screen or on a log's real one.
type frameSource struct {
	display sim.Display
	log     *setting.Trace
	shown   []float64
	// index is the next frame's in the log, and origin is when the log's first frame reads the clock on this lap.
	index               int
	origin              float64
	lastShown, lastWake float64
	// unbroken is set once a frame has been shown on this lap.
	unbroken bool
}

func newFrameSource(screen sim.DisplayOptions, stream sim.StreamOptions, log *setting.Trace, shown []float64) *frameSource {
	s := &frameSource{display: sim.NewDisplay(screen, stream), log: log, shown: shown, lastShown: math.Inf(-1), lastWake: math.Inf(1)}
	if log != nil {
		var skipped sim.Clock
		for _, dt := range log.Frames[:log.First] {
			skipped.Add(dt)
		}
		s.index, s.origin = log.First, -skipped.Now()
	}
	return s
}

func (s *frameSource) next() frame {
	f := frame{DisplayFrame: s.display.Next(), interval: math.NaN()}
	f.gap, s.lastWake = max(0, f.Wake-s.lastWake), f.Wake
	if s.log != nil {
		s.followLog(&f)
	}
	if f.seen() {
		if s.unbroken {
			f.interval = f.Shown - s.lastShown
		}
		s.lastShown, s.unbroken = f.Shown, true
	}
	return f
}

func (s *frameSource) followLog(f *frame) {
	if s.index == len(s.log.Frames) {
		s.index, s.origin, s.unbroken = 0, f.Wake, false
	}
	if s.shown != nil {
		f.Shown = s.origin + s.shown[s.index]
		// A lap can begin while the last frames of the one before are still on their way.
		if f.Shown <= s.lastShown {
			f.Shown = math.NaN()
		}
	}
	s.index++
}
