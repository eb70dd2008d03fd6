package flat

import (
	"cmp"
	"context"
	"math"
	"slices"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Measure implements [scene.Scene.Measure].
func (d *Design[G]) Measure(ctx context.Context, v setting.Values, duration float64) (scene.Report, error) {
	scenario := d.Demonstration
	if d.Trial.Length != nil {
		scenario = d.Trial
	}
	plans, err := d.plans(v, scenario, duration)
	if err != nil {
		return scene.Report{}, err
	}
	// The tracks share their hitches, so one track's warnings say it all.
	all := scene.Report{Warnings: slices.MaxFunc(plans, func(a, b experiment.Plan) int { return len(a.Warnings) - len(b.Warnings) }).Warnings}
	for i, plan := range plans {
		if err := plan.CheckSteps(plan.FrameCount); err != nil {
			return all, err
		}
		report, err := plan.Measure(func(run int) ([]experiment.Outcome, error) {
			return d.outcomes(ctx, d.newTrack(&v, i, plan.StreamFor(run), plan.Length), scenario.Cues, plan.Length)
		})
		if err != nil {
			return all, err
		}
		all.Results, all.Warnings = append(all.Results, report.Results...), append(all.Warnings, report.Warnings...)
	}
	return all, nil
}

// outcomes plays a track to its end, without keeping its history.
func (d *Design[G]) outcomes(ctx context.Context, t *track[G], cues []Cue, length float64) ([]experiment.Outcome, error) {
	for more := true; more; t.forget(math.Inf(1)) {
		var err error
		more, err = t.step(cues, length)
		if err = cmp.Or(err, experiment.Yield(ctx)); err != nil {
			return nil, err
		}
	}
	outcomes := d.Metrics(&t.last().Game)
	for i := range outcomes {
		outcomes[i].Loop = cmp.Or(outcomes[i].Loop, d.Tracks(*t.last().Values)[t.index].Name)
	}
	return outcomes, nil
}
