package experiment

import (
	"errors"

	"dtlab/scenes/internal/script"
	"dtlab/sim"
)

// A runner is one lane's loop and world in one run.
type runner struct {
	// sample is as the latest frame left it.
	sample Sample
	// mayBlowUp has a script whose numbers run away stop its lane, and not the run. That sets blownUp.
	mayBlowUp, blownUp bool

	// Either scripted is set, or the rest are.
	scripted ScriptedWorld
	world    World
	timing   Timing
	loop     Loop
	lag      sim.Clock
}

func newRunner(model *Model, lane *Lane) (*runner, error) {
	r := &runner{sample: make(Sample, model.Quantities), timing: lane.Timing}
	if lane.Script == nil {
		r.world = model.Start(lane)
		r.world.Read(r.sample, 1)
		return r, nil
	}
	var err error
	if r.scripted, err = model.StartScript(lane, r.countStep); err != nil {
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
}

func (r *runner) advance(dt float64) error {
	r.sample[Steps], r.sample[StepLength] = 0, 0
	switch {
	case r.blownUp:
		return nil
	case r.scripted != nil:
		return r.advanceScript(dt)
	}
	r.loop.Advance(dt, r.timing, r)
	r.lag.Add(r.loop.Lag)
	r.sample[Lag] = r.lag.Now()
	r.world.Read(r.sample, r.loop.Blend)
	return nil
}

func (r *runner) advanceScript(dt float64) error {
	lag, err := r.scripted.Frame(dt)
	if r.mayBlowUp && errors.Is(err, script.ErrRunaway) {
		r.blownUp = true
		return nil
	}
	r.sample[Lag] = lag
	r.scripted.Read(r.sample)
	return err
}
