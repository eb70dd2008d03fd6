package pacing

import (
	"cmp"
	"math"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// A log is played in one of three ways: on its own screen, on one that is assumed, or as work on a simulated one.

var syncWords = [...]string{sim.VSync: "with vsync", sim.VRR: "with variable refresh", sim.NoSync: "without vsync"}

// simulate has the log give only each frame's work.
func (s *setup) simulate(log *setting.Trace) {
	s.simulated, s.screen.ReplayIsWork = true, true
	s.screen.Refresh = cmp.Or(s.screen.Refresh, usualRefresh)
	if log.Work == nil {
		s.note("the log has no busy times, so each frame’s whole time is taken for its work, which is an upper bound")
		return
	}
	var work mean
	for _, length := range log.Work {
		work.add(length)
	}
	s.Stream.Replay, s.FrameCount = log.Work, max(s.FrameCount, s.Length/work.value())
}

// assumeScreen settles the screen of a log with no display times, and says what is assumed.
func (s *setup) assumeScreen() {
	tooFast := s.screen.Sync != sim.NoSync && s.outruns()
	if tooFast && s.screen.Sync == sim.VSync {
		s.screen.Sync = sim.NoSync
	}
	s.note(gfx.Format("the log has no display times, so a %g Hz screen %s is assumed", rounded(s.screen.Refresh, 2), syncWords[s.screen.Sync]))
	switch {
	case tooFast:
		s.note(gfx.Format("at about %.0f fps the log outruns that screen: --refresh gives yours", s.Stream.FPS))
	case s.screen.Sync != sim.VSync:
	case s.log.Assumed != nil && s.Stream.Hitches == nil && math.Abs(s.screen.Refresh*s.log.Refresh-1) < 0.003:
		s.shown = s.log.Assumed
	case s.missesRefreshes():
		s.note("it cannot tell when its late frames were shown, so the balls look sharper than they were")
	}
}

// outruns reports whether the log's frames would pile up in front of the screen, beyond any queue.
func (s *setup) outruns() bool {
	const (
		longestQueue = 4     // refreshes
		drift        = 0.005 // between the game's clock and the screen's
	)
	display := sim.NewDisplay(s.screen, s.Stream)
	for f := display.Next(); f.Ready <= max(length, s.Length); f = display.Next() {
		if f.Shown-f.Ready > longestQueue/s.screen.Refresh+drift*f.Ready {
			return true
		}
	}
	return false
}

func (s *setup) missesRefreshes() bool {
	return slices.Min(s.log.Frames)*s.screen.Refresh > 0.5 && s.paceOn(s.screen).uneven >= manyUneven
}

// asLogged returns the settings that play the log as it was, for the lane above a cure.
func asLogged(v setting.Values) (setting.Values, error) {
	// Without display times, only the refresh that the frames keep step with says anything of the log's own screen.
	sync := "vsync"
	if v.Trace().Refresh == 0 {
		sync = "off"
	}
	changes := setting.Changes("screen=log loops=naive script=none hitch=none timer=0 sync=" + sync)
	if v.Trace().Refresh > 0 || hasDisplayTimes(v.Trace()) {
		changes = append(changes, setting.Change{Name: "refresh", Text: setting.Auto})
	}
	return v.Parse(changes...)
}
