package balls

import (
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// A contender is one ball's way of spending a frame.
type contender struct {
	name string
	// look picks its colour, marking and line.
	look int
	// rate is its steps a second, or 0 if it takes one step a frame.
	rate float64
	// repeats is set if its steps are the same in any run in which it has no lag.
	repeats bool
	// maxDT is its cap, if it takes one step a frame.
	maxDT float64
	// source is its loop as a script, and values the settings that that reads.
	source  string
	values  setting.Values
	newBall func() (mover, error)
}

// A mover is a ball with its loop.
type mover interface {
	advance(dt float64) (reading, error)
}

// A reading is a ball at the end of a frame.
type reading struct {
	y, v, drawnY        float64
	energy, energyError float64 // percent
	lag                 float64
	sunk                float64 // how far under the floor this frame's last step ended
	step                float64 // the length of the latest one
	bounces, steps      int
}

type loopBall struct {
	ball       sim.Ball
	loop       sim.Loop
	lag        sim.Clock
	sunk, step float64
}

func (b *loopBall) Step(dt float64) {
	b.ball.Step(dt)
	b.sunk, b.step = b.ball.Sunk, dt
}

func (b *loopBall) advance(dt float64) (reading, error) {
	b.sunk = 0
	tick := b.loop.Advance(dt, b)
	b.lag.Add(tick.Lag)
	return reading{
		y: b.ball.Y, v: b.ball.V, drawnY: b.ball.DrawnY(tick.Blend), energy: b.ball.Energy(), energyError: b.ball.EnergyError(),
		lag: b.lag.Now(), sunk: b.sunk, step: b.step, bounces: b.ball.Bounces, steps: tick.Steps,
	}, nil
}
