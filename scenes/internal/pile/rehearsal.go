package pile

import (
	"context"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/pile/solver"
	"dtlab/sim"
)

// A rehearsal is a loop's pour on perfectly steady frames.
type rehearsal struct {
	*solver.World
	loop *experiment.Loop
	dt   float64
	// driver is started by the first frame, and frames counts those that it has had.
	driver experiment.Driver
	frames int
	// due are the steps that are left of the frame under way.
	due stepQueue
	// before is the game time before the latest step.
	before float64
	// snapshots, if it keeps them, are one keptInterval of game time apart.
	keeps     bool
	snapshots []snapshot
}

func newRehearsal(config solver.Config, loop *experiment.Loop, fps float64) *rehearsal {
	return &rehearsal{World: solver.New(config), loop: loop, dt: 1 / fps}
}

// advance takes steps until one has reached a game time.
func (r *rehearsal) advance(ctx context.Context, until float64) error {
	for !r.Done() && r.Time() < until-sim.Slack && experiment.Yield(ctx) == nil {
		for len(r.due) == 0 {
			if err := r.spendFrame(ctx); err != nil {
				return err
			}
		}
		r.before = r.Time()
		r.Step(r.due[0])
		r.due = r.due[1:]
		for r.keeps && r.nextKept() <= r.Time()+sim.Slack {
			r.snapshots = append(r.snapshots, takeSnapshot(r.World, r.blendAt(r.nextKept())))
		}
	}
	return nil
}

const keptInterval = 1.0 / 60

func (r *rehearsal) nextKept() float64 { return keptInterval * float64(len(r.snapshots)+1) }

func (r *rehearsal) spendFrame(ctx context.Context) (err error) {
	if r.driver == nil {
		if r.driver, err = r.loop.Start(ctx, r.inputs); err != nil {
			return err
		}
	}
	r.frames++
	in := r.input(r.frames)
	if in.Now > patience(r.loop) {
		return tooSlow(r.loop, r.Time())
	}
	_, err = r.driver.Spend(in, &r.due)
	return err
}

func (r *rehearsal) input(frame int) experiment.Input {
	return experiment.Input{Now: float64(frame) * r.dt, DT: r.dt}
}

func (r *rehearsal) inputs(yield func(experiment.Input) bool) {
	frame := 1
	for r.input(frame).Now <= patience(r.loop) && yield(r.input(frame)) {
		frame++
	}
}

// blendAt returns how far into the latest step a game time is.
func (r *rehearsal) blendAt(time float64) float64 {
	if time >= r.Time()-sim.Slack {
		return 1
	}
	return (time - r.before) / (r.Time() - r.before)
}
