package experiment

import (
	"context"
	"errors"
	"iter"
	"sync"

	"dtlab/scenes/internal/script"
)

// A runner is one loop and its world, on one seed's frames.
type runner struct {
	// sample and err are as the latest frame left them.
	sample Sample
	err    error
	// drawn is set in a run that is to be drawn. There a script whose numbers run away stops its loop, and not the run.
	drawn, blownUp bool
	model          *Model

	// steps, while keepsSteps is set, gathers a row for each step.
	steps      []float32
	keepsSteps bool
	scratch    Sample

	// Either scripted is set, or the other two are.
	scripted ScriptedWorld
	world    World
	driver   Driver
}

func newRunner(ctx context.Context, model *Model, loop *Loop, frames iter.Seq[Input]) (*runner, error) {
	r := &runner{sample: make(Sample, model.Quantities), scratch: make(Sample, model.Quantities), model: model}
	var err error
	if loop.Script != nil && model.StartScript != nil {
		if r.scripted, err = model.StartScript(loop, r.countStep); err != nil {
			return nil, err
		}
		r.scripted.Read(r.sample)
		return r, nil
	}
	r.world = model.Start(loop)
	r.world.Read(r.sample, 1)
	r.driver, err = loop.Start(ctx, frames)
	return r, err
}

// Step passes a step on to the world, and counts it.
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
	r.read(r.scratch, 1)
	r.scratch[StepLength] = dt
	r.steps = appendRow(r.steps, r.scratch)
}

// advance spends a frame. The sample and err are ready once the work is done.
func (r *runner) advance(ctx context.Context, in Input, work *sync.WaitGroup) {
	r.sample[Steps], r.sample[StepLength], r.sample[StepTime] = 0, 0, 0
	if r.blownUp {
		return
	}
	var turn Turn
	if r.scripted != nil {
		turn.Lag, r.err = r.scripted.Frame(in.DT)
	} else {
		turn, r.err = r.driver.Spend(in, r)
	}
	if r.err != nil {
		if r.drawn && errors.Is(r.err, script.ErrRunaway) {
			r.blownUp, r.err = true, nil
		}
		return
	}
	r.sample[Lag] = turn.Lag
	if large, ok := r.world.(LargeWorld); ok {
		work.Go(func() {
			r.err = large.EndFrame(ctx, turn.Blend, r.drawn)
			r.read(r.sample, turn.Blend)
		})
		return
	}
	r.read(r.sample, turn.Blend)
	r.blownUp = r.model.BlownUp != nil && r.model.BlownUp(r.sample)
}

func (r *runner) read(into Sample, blend float64) {
	if r.scripted != nil {
		r.scripted.Read(into)
	} else {
		r.world.Read(into, blend)
	}
}
