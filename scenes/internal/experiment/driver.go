package experiment

import (
	"context"
	"iter"
	"math"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/script"
	"dtlab/sim"
)

// An Input is what a loop is told at the start of a frame.
type Input struct {
	// Now is what the clock reads, and DT the time since the last frame.
	Now, DT float64
}

// A Turn is what a loop made of a frame.
type Turn struct {
	Steps int
	// Drawn is the moment of the game that the frame shows.
	Drawn float64
	// Blend is the same moment as a fraction of the latest step: 0 is its start and 1 its end.
	Blend float64
	// Lag is all the time that has been thrown away so far.
	Lag float64
}

// A Driver is a [Loop] at work on one series of frames.
type Driver interface {
	// Spend steps the world through the next frame.
	Spend(in Input, world sim.World) (Turn, error)
}

// Start sets the loop to work. The frames are all that it will be given, in order, for a loop that must be told of them ahead.
func (l *Loop) Start(_ context.Context, _ iter.Seq[Input]) (Driver, error) {
	if l.Script != nil {
		return startScript(l)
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

// blendAt returns the [Turn.Blend] of a moment. A world keeps only its last two states, so it is not drawn far from them.
func (r *relay) blendAt(moment float64) float64 {
	behind := r.stepped.Now() - moment
	if r.latest == 0 || math.Abs(behind) < sim.Slack {
		return 1
	}
	return min(max(1-behind/r.latest, -1), 2)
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

// A scriptDriver gives a script a ball that has no gravity and rises at 1 m/s, and so tells the time by its height.
type scriptDriver struct {
	relay
	ball *script.Ball
}

func startScript(loop *Loop) (Driver, error) {
	ball := sim.NewBall(sim.Drop{}, sim.SemiImplicit, sim.Snap)
	ball.V = 1
	constants := loop.Constants()
	constants["GRAVITY"], constants["RESTITUTION"], constants["HEIGHT"] = 0, 0, 0
	scripted, err := loop.Script.NewBall(ball, constants)
	if err != nil {
		return nil, err
	}
	d := &scriptDriver{ball: scripted}
	scripted.AfterStep = d.Step
	return d, nil
}

// Constants returns the settings of timing as the loop's script sees them.
func (l *Loop) Constants() map[string]float64 {
	return scene.Constants(l.Values, "refresh max-dt sim-rate max-frame interpolation")
}

func (d *scriptDriver) Spend(in Input, world sim.World) (Turn, error) {
	d.world = world
	err := d.ball.Frame(in.DT)
	drawn := d.ball.DrawnY()
	return Turn{Steps: d.ball.Steps, Drawn: drawn, Blend: d.blendAt(drawn), Lag: d.ball.Lag()}, err
}
