package pacing

import (
	"fmt"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

const (
	length = 10 // s
	// warmUp is the start of a generated run, in seconds, while queues fill and filters settle.
	warmUp = 0.25
)

// A setup is the frames and the loops that the settings ask for.
type setup struct {
	experiment.Plan
	lanes  []experiment.Loop
	screen sim.DisplayOptions
	log    *setting.Trace
	// notes are what a reader of the figures must also know.
	notes []string
}

func newSetup(v setting.Values, duration float64) (*setup, error) {
	s := &setup{log: v.Trace(), screen: sim.DisplayOptions{
		Refresh: v.Number("refresh"), Sync: sim.Sync(v.Number("sync")), Queue: int(v.Number("queue")),
		ClockNoise: v.Number("clock-noise"), Timer: v.Number("timer"),
	}}
	stream := experiment.StreamOptions(v)
	if hasDisplayTimes(s.log) {
		// The model then only supplies the readings, each frame being ready at the next.
		s.screen.Sync, stream.Hitches = sim.NoSync, nil
	}
	var err error
	if s.Plan, err = experiment.NewPlan(v, stream, length, duration); err != nil {
		return nil, err
	}
	if s.lanes, err = lanesOf(v); err != nil {
		return nil, err
	}
	if err := s.dropLanesThatCannotSnap(); err != nil {
		return nil, err
	}
	steps := 0.0
	for _, lane := range s.lanes {
		steps += max(lane.Timing.Rate*s.Length, s.FrameCount)
	}
	if err := s.CheckSteps(steps); err != nil {
		return nil, err
	}
	if slices.ContainsFunc(s.lanes, func(l experiment.Loop) bool { return l.Kind == "godot" }) {
		s.note("the godot loop leaves out that engine’s own cures, its jitter fix and delta smoothing")
	}
	if s.assumed() {
		return s, s.assumeScreen()
	}
	return s, nil
}

func (s *setup) note(text string) {
	s.notes, s.Warnings = append(s.notes, text), append(s.Warnings, text)
}

// assumed reports whether the frames are a log's, but the screen is not.
func (s *setup) assumed() bool { return s.log != nil && !hasDisplayTimes(s.log) }

// period returns the time between refreshes, or 0 if the screen keeps to none.
func (s *setup) period() float64 {
	switch {
	case hasDisplayTimes(s.log):
		return s.log.Refresh
	case s.screen.Sync == sim.VRR:
		return 0
	}
	return 1 / s.screen.Refresh
}

// counts reports whether a frame is measured.
func (s *setup) counts(f *frame) bool {
	if f.seen() {
		return s.log != nil || f.Shown >= warmUp-sim.Slack
	}
	return s.log != nil || f.Ready >= warmUp-sim.Slack
}

// lanesOf colours the lanes by their place, as most of them are of one kind.
func lanesOf(v setting.Values) ([]experiment.Loop, error) {
	lanes, err := experiment.Loops(v, slices.Concat(parts, []string{"all", "none"}))
	for i := range lanes {
		lanes[i].Series = [experiment.MostLoops]int{0, 1, 3, 2, 4, 5}[i]
	}
	return lanes, err
}

func cannotSnap(lane experiment.Loop) bool {
	return lane.Timing.DT == experiment.Snapped && lane.Timing.Refresh == 0
}

func (s *setup) dropLanesThatCannotSnap() error {
	const reason = "the log’s screen is variable or tears, so there is no refresh to snap to"
	if !slices.ContainsFunc(s.lanes, cannotSnap) {
		return nil
	}
	s.lanes = slices.DeleteFunc(s.lanes, cannotSnap)
	if len(s.lanes) == 0 {
		return scene.LimitError(reason + ": try dt=smoothed, or give --refresh")
	}
	s.note(reason + ", and snapping is left out")
	return nil
}

// assumeScreen says what is assumed, and refuses a screen that the log cannot have come from.
func (s *setup) assumeScreen() error {
	sync := [...]string{sim.VSync: "with vsync", sim.VRR: "with variable refresh", sim.NoSync: "without vsync"}[s.screen.Sync]
	s.note(gfx.Format("the log has no display times, so a %g Hz screen %s is assumed", s.screen.Refresh, sync))
	if s.screen.Sync == sim.NoSync || !s.outruns(s.screen) {
		return nil
	}
	advice := "--sync off"
	faster := s.screen
	for _, faster.Refresh = range []float64{60, 75, 90, 100, 120, 144, 165, 180, 240, 360, 500} {
		if faster.Refresh > s.screen.Refresh && !s.outruns(faster) {
			advice += fmt.Sprintf(", or --refresh %g", faster.Refresh)
			break
		}
	}
	problem := fmt.Sprintf("at about %.0f fps, the log runs faster than a %g Hz screen %s allows: try %s", s.Stream.FPS, s.screen.Refresh, sync, advice)
	if s.screen.Sync == sim.VSync {
		return scene.LimitError(problem)
	}
	s.note(problem)
	return nil
}

// outruns reports whether the log's frames would pile up in front of a screen, beyond any queue.
func (s *setup) outruns(screen sim.DisplayOptions) bool {
	const (
		longestQueue = 4     // refreshes
		drift        = 0.005 // between the game's clock and the screen's
	)
	display := sim.NewDisplay(screen, s.Stream)
	for f := display.Next(); f.Ready <= max(length, s.Length); f = display.Next() {
		if f.Shown-f.Ready > longestQueue/screen.Refresh+drift*f.Ready {
			return true
		}
	}
	return false
}
