package balls

import (
	"math"
	"slices"
	"strings"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/script"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

func scripted(program *script.Program, v setting.Values) contender {
	name := program.Name
	if _, err := setting.Pick(name, slices.Concat(loopNames, fixedParts)); err == nil || strings.Contains(name, ":") {
		name = strings.ReplaceAll(name, ":", " ") + ".star" // or it would be taken for something else
	}
	constants := scene.Constants(v, "gravity restitution height max-dt sim-rate max-frame interpolation")
	return contender{name: name, look: mostBalls, source: program.Source, values: v, newBall: func() (mover, error) {
		ball, err := program.NewBall(ballOf(v), constants)
		return &scriptBall{ball: ball}, err
	}}
}

type scriptBall struct {
	ball *script.Ball
	wall sim.Clock
}

func (s *scriptBall) advance(dt float64) (reading, error) {
	s.wall.Add(dt)
	err := s.ball.Frame(dt)
	body, lag := &s.ball.Body, s.wall.Now()-s.ball.Time()
	if math.Abs(lag) < sim.Slack {
		lag = 0
	}
	return reading{
		y: body.Y, v: body.V, drawnY: s.ball.DrawnY(), energy: body.Energy(), energyError: body.EnergyError(),
		lag: lag, sunk: body.Sunk, step: s.ball.StepLength, bounces: body.Bounces, steps: s.ball.Steps,
	}, err
}

func code(v setting.Values) []scene.Code {
	balls, _ := contenders(v) // settings that cannot run have no code to show
	var all []scene.Code
	for _, b := range balls {
		c := scene.NewCode(b.name, b.source, b.values)
		c.Series = b.look
		all = append(all, c)
	}
	// The user's own loop is the one that must not be crowded out.
	if n := len(all); scene.Script(v) != nil && n > 0 {
		return append(all[n-1:], all[:n-1]...)
	}
	return all
}

const semiFixedSource = `def frame(ball, dt):
    left = min(dt, MAX_FRAME)
    while left > 1e-9:
        h = min(left, 1 / SIM_RATE)
        step(ball, h)
        left -= h
`

const godotSource = `def frame(ball, dt):
    h = 1 / SIM_RATE
    mem = ball.memory
    dt = min(dt, MAX_FRAME)
    acc = mem.get("acc", 0) + dt
    due = int((acc + 1e-9) / h)
    mem["acc"] = acc - due * h
    for i in range(min(due, 8)):
        step(ball, h)
`
