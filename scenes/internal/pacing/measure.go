package pacing

import (
	"context"
	"math"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// A mean is that of the numbers among some values. It is NaN if there are none.
type mean struct{ sum, count float64 }

func (m *mean) add(x float64) {
	if !math.IsNaN(x) {
		m.sum, m.count = m.sum+x, m.count+1
	}
}

func (m *mean) value() float64 { return m.sum / m.count }

// A tally is a lane's metrics so far.
type tally struct {
	err, latency       mean
	maxError           float64
	still              float64
	minSteps, maxSteps int
	frames             int
}

func (t *tally) add(s sample, moved, latency float64) {
	if t.frames == 0 {
		t.minSteps = s.steps
	}
	t.frames++
	t.minSteps, t.maxSteps = min(t.minSteps, s.steps), max(t.maxSteps, s.steps)
	t.latency.add(latency)
	if math.IsNaN(s.err) {
		return
	}
	t.err.add(math.Abs(s.err))
	t.maxError = max(t.maxError, math.Abs(s.err))
	if math.Abs(moved) < sim.Slack {
		t.still++
	}
}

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
	return append(all,
		experiment.Outcome{Loop: lane, Metric: "still_frames", Value: 100 * t.still / t.err.count, Unit: "%"},
		experiment.Outcome{Loop: lane, Metric: "max_steps", Value: float64(t.maxSteps)})
}

// exact turns what is only rounding into 0.
func exact(seconds float64) float64 {
	if math.Abs(seconds) < sim.Slack {
		return 0
	}
	return seconds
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
