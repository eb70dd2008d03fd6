package experiment

import (
	"math"

	"dtlab/scenes/internal/program"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/script"
	"dtlab/sim"
)

// An observer works out the [Turn] of the user's own loop, which shows only its steps and the moment that it draws.
type observer struct {
	relay
	wall sim.Clock
}

func (o *observer) turn(dt, drawn float64) Turn {
	const rounding = 1e-6 // s
	o.wall.Add(dt)
	turn := Turn{Drawn: drawn, Blend: 1, Lag: o.wall.Now() - o.stepped.Now()}
	if behind := o.stepped.Now() - drawn; o.latest > 0 && math.Abs(behind) > sim.Slack {
		// A world keeps only its last two states, so it is not drawn far from them.
		turn.Blend = min(max(1-behind/o.latest, -1), 2)
		// The blend tells how much time waits in the accumulator, and that is not lag.
		waiting := o.latest - behind
		if behind < 0 {
			waiting = -behind
		}
		turn.Lag -= min(max(waiting, 0), o.latest)
	}
	if math.Abs(turn.Lag) < rounding {
		turn.Lag = 0
	}
	return turn
}

// A scriptDriver gives a script a ball that has no gravity and rises at 1 m/s, and so tells the time by its height.
type scriptDriver struct {
	observer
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
	d.world, d.ball.Presses = world, in.Presses
	err := d.ball.Frame(in.DT)
	turn := d.turn(in.DT, d.ball.DrawnY())
	turn.Steps, turn.Presses = d.ball.Steps, d.ball.PressesUsed
	return turn, err
}

// A programDriver plays back what a program has answered.
type programDriver struct {
	observer
	answers []program.Answer
}

func (d *programDriver) Spend(in Input, world sim.World) (Turn, error) {
	answer := d.answers[0]
	d.world, d.answers = world, d.answers[1:]
	for _, length := range answer.Steps {
		d.Step(length)
	}
	turn := d.turn(in.DT, answer.Drawn)
	turn.Steps, turn.Presses, turn.Decimals = len(answer.Steps), answer.Presses, answer.Decimals
	return turn, nil
}
