package sim_test

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"dtlab/sim"
)

// stepLog is a world that notes the length of each step.
type stepLog []float64

func (l *stepLog) Step(dt float64) { *l = append(*l, dt) }

func everyLoop() []sim.Loop {
	return []sim.Loop{
		sim.FrameTied{Rate: 60}, sim.Variable{}, sim.Variable{MaxDT: 0.05}, sim.SemiFixed{Rate: 60}, sim.SemiFixed{Rate: 60, MaxFrame: 0.25},
		&sim.Fixed{Rate: 60, Interpolate: true}, &sim.Fixed{Rate: 60, MaxFrame: 0.25, MaxSteps: 8},
	}
}

func TestEveryLoopTreatsABadDTAsZero(t *testing.T) {
	play := func(loop sim.Loop, middle float64) (ticks []sim.Tick, steps stepLog) {
		for _, dt := range []float64{0.03, middle, 0.03} {
			ticks = append(ticks, loop.Advance(dt, &steps))
		}
		return ticks, steps
	}
	for _, bad := range []float64{-0.1, -1e-12, math.NaN(), math.Inf(1), math.Inf(-1)} {
		for i, loop := range everyLoop() {
			ticks, steps := play(loop, bad)
			wantTicks, wantSteps := play(everyLoop()[i], 0)
			if !slices.Equal(ticks, wantTicks) || !slices.Equal(steps, wantSteps) {
				t.Errorf("%T given %v: ticks %v and steps %v, want %v and %v", loop, bad, ticks, steps, wantTicks, wantSteps)
			}
		}
	}
}

func TestAHugeFrameIsLagAndTheLoopGoesOn(t *testing.T) {
	for _, huge := range []float64{1.8e9, 1e17, 1e300, math.MaxFloat64} {
		for _, c := range []struct {
			loop        sim.Loop
			steps, next int
		}{
			{&sim.Fixed{Rate: 50}, 0, 2},
			{&sim.Fixed{Rate: 50, MaxSteps: 8}, 8, 2},
			{&sim.Fixed{Rate: 50, MaxSteps: math.MaxInt}, 0, 2},
			{&sim.Fixed{Rate: 50, MaxFrame: 0.2}, 10, 2},
			{sim.SemiFixed{Rate: 50}, 0, 2},
		} {
			var world stepLog
			c.loop.Advance(0.01, &world)
			tick := c.loop.Advance(huge, &world)
			next := c.loop.Advance(0.03, &world)
			if tick.Steps != c.steps || tick.Lag != huge-float64(float64(c.steps)*0.02) || next.Steps != c.next {
				t.Errorf("%+v given %v: %+v, then %+v", c.loop, huge, tick, next)
			}
		}
	}
}

func TestMisuseIsNamed(t *testing.T) {
	firstFrame := func(options sim.StreamOptions) func() {
		return func() {
			stream := sim.NewStream(options)
			stream.Next()
		}
	}
	swept := sim.NewBall(defaultDrop, sim.Verlet, sim.Swept)
	for _, c := range []struct {
		misuse func()
		want   string
	}{
		{func() { new(sim.Fixed).Advance(1, &swept) }, "Rate must be positive and finite, not 0"},
		{func() { sim.SemiFixed{Rate: math.Inf(1)}.Advance(1, &swept) }, "not +Inf"},
		{func() { sim.FrameTied{Rate: math.NaN()}.Advance(1, &swept) }, "not NaN"},
		{func() { sim.Variable{}.Advance(1, nil) }, "nil World"},
		{func() { sim.RK4.Step(sim.State{}, 1, nil) }, "nil acceleration"},
		{func() { sim.RK4.Step3(sim.State3{}, 1, nil) }, "nil acceleration"},
		{func() { sim.Integrator(4).Step(sim.State{}, 1, func(sim.State) float64 { return 0 }) }, "unknown Integrator 4"},
		{func() { sim.Integrator(-1).Step3(farthest, 1, kepler) }, "unknown Integrator -1"},
		{func() { sim.NewBall(defaultDrop, sim.RK4, 2) }, "unknown Contact 2"},
		{func() { swept.Step(math.NaN()) }, "cannot step by NaN"},
		{func() { sim.Drop{Height: 1}.At(1) }, "Gravity:0"},
		{func() { sim.Drop{Height: 1, Gravity: 1, Restitution: 2}.RestTime() }, "Restitution:2"},
		{func() { new(sim.Snapper).Filter(1) }, "Refresh must be positive and finite, not 0"},
		{func() { new(sim.Display).Next() }, "NewDisplay"},
		{func() { sim.NewDisplay(sim.DisplayOptions{Refresh: -1}, sim.StreamOptions{}) }, "not -1"},
		{func() { sim.NewDisplay(sim.DisplayOptions{Sync: 3}, sim.StreamOptions{}) }, "unknown Sync 3"},
		{func() { sim.NewDisplay(sim.DisplayOptions{Queue: 4}, sim.StreamOptions{}) }, "Queue must be from 1 to 3, not 4"},
		{func() { sim.NewDisplay(sim.DisplayOptions{Timer: math.NaN()}, sim.StreamOptions{}) }, "are 0 and NaN"},
		{func() { new(sim.Stream).Next() }, "NewStream"},
		{firstFrame(sim.StreamOptions{FPS: -60}), "FPS must be positive and finite, not -60"},
		{firstFrame(sim.StreamOptions{Jitter: math.NaN()}), "Jitter must be from 0 to 1, not NaN"},
		{firstFrame(sim.StreamOptions{Replay: []float64{1, 2}, ReplayFrom: -1}), "ReplayFrom must not be negative"},
		{firstFrame(sim.StreamOptions{Replay: []float64{math.NaN()}}), "would last NaN"},
		{firstFrame(sim.StreamOptions{Hitches: []sim.Hitch{{Length: math.Inf(1)}}}), "would last +Inf"},
	} {
		if got := panicOf(c.misuse); !strings.HasPrefix(got, "sim: ") || !strings.Contains(got, c.want) {
			t.Errorf("panic = %q, want one with %q", got, c.want)
		}
	}
}

func panicOf(f func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	f()
	return ""
}
