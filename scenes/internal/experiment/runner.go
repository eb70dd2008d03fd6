package experiment

import (
	"context"
	"errors"
	"sync"

	"dtlab/scenes/internal/script"
	"dtlab/sim"
)

// A runner is one loop's loop and world in one run.
type runner struct {
	// sample is as the latest frame left it.
	sample Sample
	// drawn is set in a run that is to be drawn. There a script whose numbers run away stops its loop, and not the run.
	drawn, blownUp bool
	model          *Model

	// steps, while keepsSteps is set, gathers a row for each step.
	steps      []float32
	keepsSteps bool
	scratch    Sample

	// Either scripted is set, or the rest are.
	scripted ScriptedWorld
	world    World
	timing   Timing
	filter   Filter
	stepper  Stepper
	lag      sim.Clock
}

func newRunner(model *Model, loop *Loop) (*runner, error) {
	r := &runner{sample: make(Sample, model.Quantities), scratch: make(Sample, model.Quantities), timing: loop.Timing, model: model}
	if loop.Script == nil {
		r.world = model.Start(loop)
		r.world.Read(r.sample, 1)
		return r, nil
	}
	var err error
	if r.scripted, err = model.StartScript(loop, r.countStep); err != nil {
		return nil, err
	}
	r.scripted.Read(r.sample)
	return r, nil
}

// Step implements [sim.World].
func (r *runner) Step(dt float64) {
	r.world.Step(dt)
	r.countStep(dt)
}

func (r *runner) countStep(dt float64) {
	r.sample[Steps]++
	r.sample[StepLength] = max(r.sample[StepLength], dt)
	r.sample[StepTime] += dt
	if !r.keepsSteps {
		return
	}
	if r.scripted != nil {
		r.scripted.Read(r.scratch)
	} else {
		r.world.Read(r.scratch, 1)
	}
	r.scratch[StepLength] = dt
	r.steps = appendRow(r.steps, r.scratch)
}

// advance spends a frame. The sample is ready once the work is done.
func (r *runner) advance(ctx context.Context, dt float64, work *sync.WaitGroup) error {
	r.sample[Steps], r.sample[StepLength], r.sample[StepTime] = 0, 0, 0
	switch {
	case r.blownUp:
		return nil
	case r.scripted != nil:
		return r.advanceScript(dt)
	}
	r.stepper.Advance(r.filter.Apply(dt, r.timing), r.timing, r)
	r.lag.Add(r.stepper.Lag)
	r.sample[Lag] = r.lag.Now()
	if large, ok := r.world.(LargeWorld); ok {
		work.Go(func() {
			large.EndFrame(ctx, r.stepper.Blend, r.drawn)
			r.read()
		})
	} else {
		r.read()
	}
	return nil
}

func (r *runner) read() {
	r.world.Read(r.sample, r.stepper.Blend)
	r.blownUp = r.model.BlownUp != nil && r.model.BlownUp(r.sample)
}

func (r *runner) advanceScript(dt float64) error {
	lag, err := r.scripted.Frame(dt)
	if r.drawn && errors.Is(err, script.ErrRunaway) {
		r.blownUp = true
		return nil
	}
	r.sample[Lag] = lag
	r.scripted.Read(r.sample)
	return err
}
