package pacing

import (
	"cmp"
	"slices"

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
	// log is set if the frames come at a log's own times. It is nil if the log is simulated, and gives only their work.
	log       *setting.Trace
	simulated bool
	// shown, if set, says when each of the log's frames reaches the screen, in place of the model.
	shown []float64
	// notes are what a reader of the figures must also know.
	notes []string
}

func newSetup(v setting.Values, duration float64) (*setup, error) {
	s := &setup{screen: screenOf(v)}
	if !simulates(v) {
		s.log = v.Trace()
	}
	stream := experiment.StreamOptions(v)
	if hasDisplayTimes(s.log) {
		// The model then only supplies the readings, each frame being ready at the next.
		s.shown, s.screen.Sync, stream.Hitches = s.log.Shown, sim.NoSync, nil
	}
	var err error
	if s.Plan, err = experiment.NewPlan(v, stream, length, duration); err != nil {
		return nil, err
	}
	if s.lanes, err = lanesOf(v); err != nil {
		return nil, err
	}
	if simulates(v) {
		s.simulate(v.Trace())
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
		s.assumeScreen()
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

// lanesOf colours the lanes by their place, as most of them are of one kind. Over a cure, the first colour is the log's.
func lanesOf(v setting.Values) ([]experiment.Loop, error) {
	taken, series := slices.Concat(parts, []string{"all", "none"}), [experiment.MostLoops]int{0, 1, 3, 2, 4, 5}
	if simulates(v) {
		taken, series = append(taken, loggedLane), [experiment.MostLoops]int{2, 1, 3, 4, 5, 0}
	}
	lanes, err := experiment.Loops(v, taken)
	for i := range lanes {
		lanes[i].Series = series[i]
		if simulates(v) {
			lanes[i].Timing.Refresh = cmp.Or(lanes[i].Timing.Refresh, usualRefresh)
		}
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
