package experiment

import (
	"cmp"
	"context"
	"sync"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// An Experiment is several loops, each with a world of its own, on the same frames.
type Experiment struct {
	Plan
	Model Model
	Loops []Loop

	values   setting.Values
	duration float64
}

// New sets an experiment up. A duration of 0 is the model's own.
func New(ctx context.Context, v setting.Values, model Model, loops []Loop, duration float64) (*Experiment, error) {
	e := &Experiment{Model: model, Loops: loops, values: v, duration: duration}
	for _, loop := range loops {
		if err := loop.CheckTakesSteps(); err != nil && model.StartScript == nil {
			_, broken := startScript(&loop) // a script with no frame function does not move the ball either
			return nil, cmp.Or(broken, err)
		}
	}
	var err error
	if e.Plan, err = e.planOn(ctx, StreamOptions(v)); err != nil {
		return nil, err
	}
	steps := 0.0
	for _, loop := range loops {
		steps += max(loop.Timing.Rate*e.Length, e.FrameCount)
	}
	return e, e.CheckSteps(steps * max(1, model.StepCost))
}

func (e *Experiment) planOn(ctx context.Context, stream sim.StreamOptions) (Plan, error) {
	natural := e.Model.Length
	if e.Model.LengthOn != nil {
		var err error
		if natural, err = e.Model.LengthOn(ctx, stream); err != nil {
			return Plan{}, err
		}
	}
	return NewPlan(e.values, stream, natural, e.duration)
}

// A trial is every loop at work on one seed's frames.
type trial struct {
	stream  sim.Stream
	length  float64
	runners []*runner
	// frame is the latest that was played or, at the end, the one that the end cuts short.
	frame sim.Frame
	// keepsSteps, if set, picks the frames whose every step is kept.
	keepsSteps func(sim.Frame) bool
	// work is that of the large worlds in the frame being played.
	work sync.WaitGroup
}

func (e *Experiment) start(ctx context.Context, run int) (*trial, error) {
	t := &trial{stream: sim.NewStream(e.StreamFor(run)), length: e.Length}
	if e.Model.LengthOn != nil && run > 0 {
		own, err := e.planOn(ctx, e.StreamFor(run))
		if err != nil {
			return nil, err
		}
		t.length = own.Length
	}
	for i := range e.Loops {
		r, err := newRunner(ctx, &e.Model, &e.Loops[i], Inputs(e.StreamFor(run), t.length))
		if err != nil {
			return nil, err
		}
		t.runners = append(t.runners, r)
	}
	return t, nil
}

// play gives each frame to every loop, and then calls visit.
func (t *trial) play(ctx context.Context, visit func() error) error {
	for t.frame = t.stream.Next(); t.frame.End <= t.length+sim.Slack; t.frame = t.stream.Next() {
		for _, r := range t.runners {
			r.keepsSteps = t.keepsSteps != nil && t.keepsSteps(t.frame)
			r.advance(ctx, inputOf(t.frame), &t.work)
		}
		t.work.Wait()
		for _, r := range t.runners {
			if r.err != nil {
				return r.err
			}
		}
		if err := Yield(ctx); err != nil {
			return err
		}
		if err := visit(); err != nil {
			return err
		}
	}
	return nil
}

// Measure plays every run, and keeps nothing but the metrics.
func (e *Experiment) Measure(ctx context.Context) (scene.Report, error) {
	report, err := e.Plan.Measure(func(run int) ([]Outcome, error) { return e.measure(ctx, run) })
	report.Warnings = append(report.Warnings, e.Warnings...)
	return report, err
}

func (e *Experiment) measure(ctx context.Context, run int) ([]Outcome, error) {
	t, err := e.start(ctx, run)
	if err != nil {
		return nil, err
	}
	metrics := e.Model.Metrics
	var outcomes []Outcome
	for _, loop := range e.Loops {
		for _, metric := range metrics {
			outcomes = append(outcomes, Outcome{Loop: loop.Name, Metric: metric.Name, Unit: metric.Unit, Best: metric.Best, YesOrNo: metric.yesOrNo})
		}
	}
	return outcomes, t.play(ctx, func() error {
		for loop, r := range t.runners {
			for m := range metrics {
				kept, x := &outcomes[loop*len(metrics)+m].Value, metrics[m].Of(r.sample, t.frame.End)
				if !metrics[m].Peak || x > *kept {
					*kept = x
				}
			}
		}
		return nil
	})
}
