package pile

import (
	"context"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/pile/solver"
	"dtlab/sim"
)

// A gameLoop steps something other than the loop's own world.
type gameLoop struct {
	timing experiment.Timing
	filter experiment.Filter
	loop   experiment.Stepper
}

func (l *gameLoop) spend(dt float64, world sim.World) {
	l.loop.Advance(l.filter.Apply(dt, l.timing), l.timing, world)
}

// A rehearsal is a loop's pour on perfectly steady frames.
type rehearsal struct {
	*solver.World
	loop gameLoop
	dt   float64
	// due are the steps that are left of the frame under way.
	due stepQueue
	// before is the game time before the latest step.
	before float64
}

func newRehearsal(config solver.Config, timing experiment.Timing, fps float64) *rehearsal {
	return &rehearsal{World: solver.New(config), loop: gameLoop{timing: timing}, dt: 1 / fps}
}

// advance takes steps until one has reached a game time.
func (r *rehearsal) advance(ctx context.Context, until float64) {
	for !r.Done() && r.Time() < until-sim.Slack && experiment.Yield(ctx) == nil {
		for len(r.due) == 0 {
			r.loop.spend(r.dt, &r.due)
		}
		r.before = r.Time()
		r.Step(r.due[0])
		r.due = r.due[1:]
	}
}

// blendAt returns how far into the latest step a game time is.
func (r *rehearsal) blendAt(time float64) float64 {
	if time >= r.Time()-sim.Slack {
		return 1
	}
	return (time - r.before) / (r.Time() - r.before)
}
