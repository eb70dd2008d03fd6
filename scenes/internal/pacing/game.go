package pacing

import (
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/script"
	"dtlab/sim"
)

// A game is a lane's loop, on a world that is nothing but its own time.
type game interface {
	// frame spends dt, and returns the moment of the game that is then drawn.
	frame(dt float64) (moment float64, steps int, err error)
}

func newGame(lane *experiment.Loop) (game, error) {
	if lane.Script == nil {
		return &loopGame{timing: lane.Timing}, nil
	}
	// The scripts of balls work here too: with no gravity, a ball that rises at 1 m/s tells the time by its height.
	ball := sim.NewBall(sim.Drop{}, sim.SemiImplicit, sim.Snap)
	ball.V = 1
	constants := scene.Constants(lane.Values, "refresh max-dt sim-rate max-frame interpolation")
	constants["GRAVITY"], constants["RESTITUTION"], constants["HEIGHT"] = 0, 0, 0
	scripted, err := lane.Script.NewBall(ball, constants)
	return scriptGame{scripted}, err
}

type loopGame struct {
	timing  experiment.Timing
	filter  experiment.Filter
	loop    experiment.Stepper
	stepped sim.Clock
}

// Step implements [sim.World].
func (g *loopGame) Step(dt float64) { g.stepped.Add(dt) }

func (g *loopGame) frame(dt float64) (float64, int, error) {
	g.loop.Advance(g.filter.Apply(dt, g.timing), g.timing, g)
	moment := g.stepped.Now()
	if g.timing.Accumulates() {
		moment = max(0, moment+(g.loop.Blend-1)/g.timing.Rate)
	}
	return moment, g.loop.Steps, nil
}

type scriptGame struct{ ball *script.Ball }

func (g scriptGame) frame(dt float64) (float64, int, error) {
	err := g.ball.Frame(dt)
	return g.ball.DrawnY(), g.ball.Steps, err
}
