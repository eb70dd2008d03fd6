package pacing

import (
	"context"
	"math"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

func (t *tally) outcomes(lane string, withLatency bool) []experiment.Outcome {
	maxError := t.maxError
	if t.err.count == 0 {
		maxError = math.NaN()
	}
	all := []experiment.Outcome{
		{Loop: lane, Metric: "animation_error", Value: exact(t.err.value()), Unit: "s"},
		{Loop: lane, Metric: "max_animation_error", Value: exact(maxError), Unit: "s"},
	}
	if withLatency {
		all = append(all, experiment.Outcome{Loop: lane, Metric: "latency", Value: t.latency.value(), Unit: "s"})
	}
	all = append(all,
		experiment.Outcome{Loop: lane, Metric: "still_frames", Value: 100 * t.still / t.err.count, Unit: "%"},
		experiment.Outcome{Loop: lane, Metric: "max_steps", Value: float64(t.maxSteps)},
		experiment.Outcome{Loop: lane, Metric: "frame_rate", Value: t.readings.rate(), Unit: "fps", Typical: true})
	if withLatency {
		all = append(all, experiment.Outcome{Loop: lane, Metric: "input_lag", Value: t.inputLag(), Unit: "s"})
	}
	return append(all,
		experiment.Outcome{Loop: lane, Metric: "drift", Value: t.drift(), Unit: "%"},
		experiment.Outcome{Loop: lane, Metric: "worst_second_error", Value: exact(t.worstSecond.value()), Unit: "s"})
}

// knowsLatency is false with display times, as a log gives only the differences between them.
func (s *setup) knowsLatency() bool { return !hasDisplayTimes(s.log) }

func measure(ctx context.Context, v setting.Values, duration float64) (scene.Report, error) {
	s, err := newSetup(v, duration)
	if err != nil {
		return scene.Report{}, err
	}
	report, err := s.Measure(func(run int) (outcomes []experiment.Outcome, err error) {
		t, err := s.start(ctx, run)
		if err != nil {
			return nil, err
		}
		if err := t.play(ctx, func() error { return nil }); err != nil {
			return nil, err
		}
		for i, lane := range s.lanes {
			outcomes = append(outcomes, t.players[i].tally.outcomes(lane.Name, s.knowsLatency())...)
		}
		return outcomes, nil
	})
	report.Warnings = append(report.Warnings, s.Warnings...)
	return report, err
}

// rows hands over a header, and then a row for each frame.
func rows(ctx context.Context, v setting.Values, duration float64, emit func([]string) error) (scene.Report, error) {
	s, err := newSetup(v, duration)
	if err != nil {
		return scene.Report{}, err
	}
	if err := s.CheckOneRun(); err != nil {
		return scene.Report{}, err
	}
	t, err := s.start(ctx, 0)
	if err != nil {
		return scene.Report{}, err
	}
	row := []string{"frame", "read", "shown"}
	for _, lane := range s.lanes {
		row = append(row, lane.Name+"_time", lane.Name+"_steps", lane.Name+"_error")
	}
	if err := emit(row); err != nil {
		return scene.Report{}, err
	}
	return scene.Report{Warnings: s.Warnings}, t.play(ctx, func() error {
		row = append(row[:0], cell(float64(t.number)), cell(t.frame.Read), cell(t.frame.Shown))
		for i := range t.players {
			p := &t.players[i]
			row = append(row, cell(p.moment), cell(float64(p.steps)), cell(exact(p.err)))
		}
		return emit(row)
	})
}

// cell is empty for what did not happen.
func cell(x float64) string {
	if math.IsNaN(x) {
		return ""
	}
	return experiment.Cell(x)
}
