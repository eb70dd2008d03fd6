// Package sim holds game loops, filters for their dt, and streams of frame
// times to test them with.
//
// # Loops
//
// A game implements [World] and hands each frame's dt to a [Loop]:
//
//	snap := sim.Snapper{Refresh: 60} // the screen's rate
//	loop := sim.Fixed{Rate: 60, MaxFrame: 0.25, Interpolate: true}
//	for running {
//		dt := snap.Filter(secondsSinceLastFrame())
//		tick := loop.Advance(dt, world)
//		draw(sim.Lerp(world.previous, world.current, tick.Blend))
//	}
//
// [Fixed] takes the world through the same states whatever the frames do.
// [Variable], [SemiFixed] and [FrameTied] are the usual alternatives. Each
// treats a dt that is negative or not finite as 0. Set MaxFrame or MaxDT, or
// the game will try to make up for all the time that a laptop slept.
// [Lerp] draws the world one step late; [Extrapolate] guesses ahead instead.
//
// # Filters for dt
//
// A screen shows frames at even intervals, but the game reads its clock a little
// late by a different amount each time. Stepping by that dt stutters at a solid
// frame rate, interpolated or not. A [Snapper] rounds dt to whole refreshes, and
// a [Smoother] averages it, for when the refresh is not known. Both treat a bad
// dt as 0.
//
// # Streams
//
// A [Stream] stands in for the clock, so that a test can play the same game
// at any frame rate, with or without hitches, or on recorded frame times:
//
//	stream := sim.NewStream(sim.StreamOptions{FPS: 144, Jitter: 0.35, Seed: 1})
//	for frame := stream.Next(); frame.End <= 10; frame = stream.Next() {
//		loop.Advance(frame.DT, world)
//	}
//
// A [Display] adds the screen: vsync or variable refresh, a noisy clock, a frame
// cap and its [Limiter], a late start, and the time at which each frame is shown.
//
// # Integrators and a test world
//
// An [Integrator] moves a body on by one step, along one axis ([State]) or in
// space ([State3]). A [Ball] is a small World to judge a loop by, and a [Drop]
// is its exact solution.
//
// # Guarantees
//
// Times are in seconds. Nothing here reads a clock, and results are the same
// to the last bit on every CPU: products that feed a sum are written
// float64(a*b), which stops the compiler from fusing the two operations. Write
// your own forces that way to keep this. A mistake in the calling code, such as
// a Rate of 0, panics with a message that names it.
package sim
