package script

import (
	"fmt"
	"math"

	"dtlab/sim"

	"go.starlark.net/starlark"
)

// longestStep, in seconds, is the most that step() takes, unless the frame
// itself is longer.
const longestStep = 60

// A Ball is a ball whose game loop is a script's frame(ball, dt). Its fields
// are as the latest frame left them.
type Ball struct {
	// Body's Sunk is that of the frame's last step, or 0 if it took none.
	Body sim.Ball
	// Steps counts the frame's calls of step().
	Steps int
	// AfterStep, if set, is called after each step().
	AfterStep func(dt float64)

	script   *instance
	record   *record
	clock    sim.Clock
	wall     sim.Clock
	dt       float64
	drawnY   float64
	drawnSet bool
	savedOps int
}

// NewBall starts the script afresh, in charge of a copy of ball.
func (p *Program) NewBall(ball sim.Ball, constants map[string]float64) (*Ball, error) {
	b := &Ball{Body: ball, savedOps: reserveOps}
	memory := new(starlark.Dict)
	b.record = &record{"ball", map[string]field{
		"y":       numberAt(&b.Body.Y),
		"v":       numberAt(&b.Body.V),
		"bounces": countAt(&b.Body.Bounces),
		"time":    number(b.Time, b.setTime),
		"drawn_y": number(b.DrawnY, b.setDrawnY),
		"memory":  {get: func() starlark.Value { return memory }},
	}}
	var err error
	b.script, err = p.start(constants, starlark.StringDict{"step": starlark.NewBuiltin("step", b.step)}, "ball", "dt")
	if err != nil {
		return nil, err
	}
	return b, nil
}

// Frame gives the script a frame of length dt. After an error the ball is
// wherever the script had got to.
func (b *Ball) Frame(dt float64) error {
	b.wall.Add(dt)
	b.dt, b.Steps, b.Body.Sunk, b.drawnSet = dt, 0, 0, false
	err := b.script.callFrame(b.savedOps+earnings(dt), dt, b.record, starlark.Float(dt))
	b.savedOps = min(b.script.budget.left(), reserveOps)
	return err
}

// Time returns the seconds that the script has accounted for.
func (b *Ball) Time() float64 { return b.clock.Now() }

// Lag returns how far [Ball.Time] is behind the frames.
func (b *Ball) Lag() float64 {
	lag := b.wall.Now() - b.Time()
	if math.Abs(lag) < sim.Slack {
		return 0
	}
	return lag
}

func (b *Ball) setTime(t float64) {
	b.clock = sim.Clock{}
	b.clock.Add(t)
}

// DrawnY returns the height at which to draw the ball.
func (b *Ball) DrawnY() float64 {
	if b.drawnSet {
		return b.drawnY
	}
	return b.Body.Y
}

func (b *Ball) setDrawnY(y float64) { b.drawnY, b.drawnSet = y, true }

func (b *Ball) step(_ *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	var ball, length starlark.Value
	if err := starlark.UnpackArgs("step", args, kwargs, "ball", &ball, "dt", &length); err != nil {
		return nil, err
	}
	if ball != b.record {
		return nil, fmt.Errorf("step: the first argument must be the ball, not %s", ball.Type())
	}
	dt, err := numberIn(length, 0, max(longestStep, b.dt))
	if err != nil {
		return nil, fmt.Errorf("step: dt %w", err)
	}

	// From under the floor, swept contact would never find its landing.
	b.Body.Y = max(0, b.Body.Y)
	bounces := b.Body.Bounces
	b.Body.Step(dt)
	b.clock.Add(dt)
	b.Steps++
	if b.AfterStep != nil {
		b.AfterStep(dt)
	}
	// One swept step can hold thousands of bounces.
	return starlark.None, b.script.budget.charge(1 + b.Body.Bounces - bounces)
}
