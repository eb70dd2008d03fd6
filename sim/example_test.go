package sim_test

import (
	"fmt"

	"dtlab/sim"
)

// cart is a game's world: it keeps its last two states, to be drawn between.
type cart struct{ previous, current sim.State }

func (c *cart) Step(dt float64) {
	c.previous = c.current
	c.current = sim.SemiImplicit.Step(c.current, dt, func(sim.State) float64 { return 0 })
}

// The whole recommended loop: snap dt, cap it, step by a fixed amount, and draw
// between the last two states. The display stands in for a 60 Hz screen and a
// clock that is read up to 3 ms late. The cart should move 10 px a refresh.
func Example() {
	display := sim.NewDisplay(sim.DisplayOptions{Refresh: 60, ClockNoise: 0.003}, sim.StreamOptions{FPS: 120, Seed: 16})
	world := &cart{current: sim.State{V: 600}}
	snap := sim.Snapper{Refresh: 60}
	loop := sim.Fixed{Rate: 50, MaxFrame: 0.25, Interpolate: true}

	display.Next() // the first frame only reads the clock
	drawn := 0.0
	for frame := 1; frame <= 65; frame++ {
		measured := display.Next().DT
		tick := loop.Advance(snap.Filter(measured), world)
		x := sim.Lerp(world.previous.X, world.current.X, tick.Blend)
		if frame > 60 {
			fmt.Printf("measured %.1f ms, moved %.1f px\n", 1000*measured, x-drawn)
		}
		drawn = x
	}
	// Output:
	// measured 14.5 ms, moved 10.0 px
	// measured 16.6 ms, moved 10.0 px
	// measured 17.3 ms, moved 10.0 px
	// measured 15.4 ms, moved 10.0 px
	// measured 18.7 ms, moved 10.0 px
}

// Half a step after the last state, the cart is drawn where it really is.
func ExampleExtrapolate() {
	world := &cart{current: sim.State{V: 100}}
	loop := sim.Fixed{Rate: 50}
	loop.Advance(0.03, world)
	fmt.Printf("%.1f\n", sim.Extrapolate(world.previous.X, world.current.X, loop.Leftover()))
	// Output: 3.0
}

func ExampleFixed() {
	world := &cart{current: sim.State{V: 100}}
	loop := sim.Fixed{Rate: 50, MaxFrame: 0.25, Interpolate: true}
	for _, dt := range []float64{0.03, 0.005, 1} {
		tick := loop.Advance(dt, world)
		x := sim.Lerp(world.previous.X, world.current.X, tick.Blend)
		fmt.Printf("%d steps, drawn at %.1f, lag %.2f s\n", tick.Steps, x, tick.Lag)
	}
	// Output:
	// 1 steps, drawn at 1.0, lag 0.00 s
	// 0 steps, drawn at 1.5, lag 0.00 s
	// 13 steps, drawn at 26.5, lag 0.75 s
}

// One long frame across a bounce gives the naive ball energy.
func ExampleStream() {
	stream := sim.NewStream(sim.StreamOptions{FPS: 50, Hitches: []sim.Hitch{{At: 0.88, Length: 0.2}}})
	ball := sim.NewBall(sim.Drop{Height: 4, Gravity: 9.8, Restitution: 0.8}, sim.SemiImplicit, sim.Snap)
	for frame := stream.Next(); frame.End <= 2+sim.Slack; frame = stream.Next() {
		sim.Variable{}.Advance(frame.DT, &ball)
	}
	fmt.Printf("energy error %+.1f%%\n", ball.EnergyError())
	// Output: energy error +25.2%
}
