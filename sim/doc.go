// Package sim holds the timing half of a game: streams of frame times, the
// loops that turn them into physics steps, integrators, and a bouncing ball
// with its exact solution to judge them by.
//
// A game implements [World] and hands each frame's dt to a [Loop]:
//
//	loop := sim.Fixed{Rate: 60, MaxFrame: 0.25, Interpolate: true}
//	tick := loop.Advance(dt, world)
//	draw(sim.Lerp(world.previous, world.current, tick.Blend))
//
// A [Stream] stands in for the display, so that a test can play the same game
// at any frame rate, with or without hitches.
//
// Times are in seconds. Nothing here reads a clock, and results are the same
// to the last bit on every CPU: products that feed a sum are written
// float64(a*b), which stops the compiler from fusing the two operations.
package sim
