package experiment

import (
	"context"
	"iter"

	"dtlab/scenes/internal/program"
	"dtlab/sim"
)

// An Input is what a loop is told at the start of a frame.
type Input = program.Input

// A Turn is what a loop made of a frame.
type Turn struct {
	// Steps counts its steps, and Presses the key presses that they were given. A built-in loop takes no input.
	Steps, Presses int
	// Drawn is the moment of the game that the frame shows.
	Drawn float64
	// Blend is the same moment as a fraction of the latest step: 0 is its start and 1 its end.
	Blend float64
	// Lag is all the time that has been thrown away so far.
	Lag float64
	// Decimals is how many digits of Drawn a program printed after the point.
	Decimals int
}

// A Driver is a [Loop] at work on one series of frames.
type Driver interface {
	// Spend steps the world through the next frame.
	Spend(in Input, world sim.World) (Turn, error)
}

// Start sets the loop to work. The frames are all that it will be given, in order: a program is told of them ahead.
func (l *Loop) Start(ctx context.Context, frames iter.Seq[Input]) (Driver, error) {
	switch {
	case l.Script != nil:
		return startScript(l)
	case l.Program != nil:
		answers, err := program.Run(ctx, l.Program, l.Values.Number("refresh"), frames)
		return &programDriver{answers: answers}, err
	}
	return &timedDriver{timing: l.Timing}, nil
}

// Inputs yields the frames of a stream that end within a length of time.
func Inputs(options sim.StreamOptions, length float64) iter.Seq[Input] {
	return func(yield func(Input) bool) {
		stream := sim.NewStream(options)
		for frame := stream.Next(); frame.End <= length+sim.Slack; frame = stream.Next() {
			if !yield(inputOf(frame)) {
				return
			}
		}
	}
}

func inputOf(frame sim.Frame) Input { return Input{Now: frame.End, DT: frame.DT} }

// A Stopwatch is a world that is nothing but its own time.
type Stopwatch struct{ sim.Clock }

// Step implements [sim.World].
func (s *Stopwatch) Step(dt float64) { s.Add(dt) }

// A relay passes steps on to a world, and keeps the time that they add up to.
type relay struct {
	world   sim.World
	stepped sim.Clock
	latest  float64 // the length of the latest step
}

// Step implements [sim.World].
func (r *relay) Step(dt float64) {
	r.stepped.Add(dt)
	r.latest = dt
	r.world.Step(dt)
}

// A timedDriver is a built-in loop.
type timedDriver struct {
	relay
	timing  Timing
	filter  filter
	stepper Stepper
	lag     sim.Clock
}

func (d *timedDriver) Spend(in Input, world sim.World) (Turn, error) {
	d.world = world
	d.stepper.Advance(d.filter.apply(in.DT, d.timing), d.timing, &d.relay)
	d.lag.Add(d.stepper.Lag)
	turn := Turn{Steps: d.stepper.Steps, Drawn: d.stepped.Now(), Blend: d.stepper.Blend, Lag: d.lag.Now()}
	if d.timing.Accumulates() {
		turn.Drawn = max(0, turn.Drawn+(turn.Blend-1)/d.timing.Rate)
	}
	return turn, nil
}
