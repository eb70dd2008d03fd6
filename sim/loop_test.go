package sim_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"dtlab/sim"
)

// diary notes every state that its ball steps through.
type diary struct {
	ball      sim.Ball
	states    []sim.State
	simulated sim.Clock
}

func (d *diary) Step(dt float64) {
	d.ball.Step(dt)
	d.simulated.Add(dt)
	d.states = append(d.states, sim.State{X: d.ball.Y, V: d.ball.V})
}

func TestFixedStepsThroughTheSameStatesUnderAnyStream(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ball, rate := anyBall(t), rapid.Float64Range(5, 500).Draw(t, "rate")
		jittered, loop := diary{ball: ball}, sim.Fixed{Rate: rate, MaxFrame: 1}
		var wall sim.Clock
		for _, dt := range rapid.SliceOfN(rapid.Float64Range(1e-4, 1), 1, 40).Draw(t, "frames") {
			loop.Advance(dt, &jittered)
			wall.Add(dt)
		}
		steady := diary{ball: ball}
		for range int((wall.Now() + sim.Slack) * rate) {
			steady.Step(1 / rate)
		}
		if !slices.Equal(jittered.states, steady.states) {
			t.Fatalf("%d states differ from the %d of steady steps", len(jittered.states), len(steady.states))
		}
	})
}

func TestEverySecondIsSteppedWaitingOrLag(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit := rapid.Float64Range(0.001, 1).Draw(t, "cap")
		fixed := &sim.Fixed{Rate: 60, MaxFrame: limit, MaxSteps: rapid.IntRange(0, 8).Draw(t, "steps"), Interpolate: true}
		for _, loop := range []sim.Loop{sim.Variable{}, sim.Variable{MaxDT: limit}, sim.SemiFixed{Rate: 60, MaxFrame: limit}, sim.FrameTied{Rate: 60}, fixed} {
			world, lag, end := diary{ball: sim.NewBall(defaultDrop, sim.SemiImplicit, sim.Snap)}, 0.0, 0.0
			for _, f := range frames(anyStream(t), 3) {
				tick := loop.Advance(f.DT, &world)
				if tick.Blend < 0 || tick.Blend > 1 {
					t.Fatalf("%T: %+v", loop, tick)
				}
				lag, end = lag+tick.Lag, f.End
			}
			if waiting := end - lag - world.simulated.Now(); math.Abs(waiting-fixed.Leftover()/60) > 1e-8 {
				t.Fatalf("%T: %v s are unaccounted for", loop, waiting)
			}
		}
	})
}

func TestFixedTakesFourStepsAFrameForAnHour(t *testing.T) {
	ball, loop := sim.NewBall(defaultDrop, sim.SemiImplicit, sim.Snap), sim.Fixed{Rate: 240}
	for _, f := range frames(sim.StreamOptions{FPS: 60}, 3600) {
		if tick := loop.Advance(f.DT, &ball); tick.Steps != 4 {
			t.Fatalf("%d steps at %v s", tick.Steps, f.End)
		}
	}
}
