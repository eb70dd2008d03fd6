package script

import (
	"fmt"
	"math"

	"go.starlark.net/starlark"

	"dtlab/sim"
)

// longestStep, in seconds, is the most that step() takes, unless the frame
// itself is longer.
const longestStep = 60

// A Ball is a ball whose game loop is a script's frame(ball, dt). Its fields
// are as the latest frame left them.
type Ball struct {
	// Body's Sunk is that of the frame's last step, or 0 if it took none.
	Body sim.Ball
	// Steps counts the frame's calls of step(). A frame that moves the ball's time on without them is one step.
	Steps int
	// Presses is set to the key presses that arrive with a frame, and PressesUsed counts those that its steps were given.
	Presses, PressesUsed int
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
	// A script that never calls step() has the ball's time and its bounces kept for it, unless it sets them.
	byHand, keepsTime, countsBounces bool
	// startY is the height at the start of the frame.
	startY, gravity float64
}

// NewBall starts the script afresh, in charge of a copy of ball.
func (p *Program) NewBall(ball sim.Ball, constants map[string]float64) (*Ball, error) {
	b := &Ball{Body: ball, savedOps: reserveOps, gravity: constants["GRAVITY"], byHand: !p.Uses("step")}
	b.keepsTime, b.countsBounces = b.byHand && !p.sets["time"], b.byHand && !p.sets["bounces"]
	memory := new(starlark.Dict)
	b.record = &record{"ball", map[string]field{
		"y":       numberAt(&b.Body.Y),
		"v":       number(func() float64 { return b.Body.V }, b.setV),
		"bounces": countAt(&b.Body.Bounces),
		"time":    number(b.Time, b.setTime),
		"drawn_y": number(b.DrawnY, b.setDrawnY),
		"presses": {get: func() starlark.Value { return starlark.MakeInt(b.Presses) }},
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
	b.PressesUsed, b.startY = 0, b.Body.Y
	before := b.Time()
	err := b.script.callFrame(b.savedOps+earnings(dt), dt, b.record, starlark.Float(dt))
	b.savedOps = min(b.script.budget.left(), reserveOps)
	if err == nil && b.byHand {
		b.endFrameByHand(before)
	}
	return err
}

func (b *Ball) endFrameByHand(timeBefore float64) {
	length := b.Time() - timeBefore
	if b.keepsTime {
		length = b.dt
		b.clock.Add(b.dt)
	}
	if length > 0 {
		b.countStep(length)
	}
}

func (b *Ball) countStep(dt float64) {
	b.Steps++
	if b.AfterStep != nil {
		b.AfterStep(dt)
	}
}

// setV takes it for a bounce when a ball stops falling within this frame's reach of the floor.
func (b *Ball) setV(v float64) {
	reach := (-b.Body.V + b.gravity*b.dt) * b.dt
	if b.countsBounces && b.Body.V < 0 && v >= 0 && min(b.startY, b.Body.Y) <= reach {
		b.Body.Bounces++
	}
	b.Body.V = v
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
	var presses starlark.Value = starlark.False
	if err := starlark.UnpackArgs("step", args, kwargs, "ball", &ball, "dt", &length, "presses?", &presses); err != nil {
		return nil, err
	}
	if ball != b.record {
		return nil, fmt.Errorf("step: the first argument must be the ball, not %s", ball.Type())
	}
	dt, err := numberIn(length, 0, max(longestStep, b.dt))
	if err != nil {
		return nil, fmt.Errorf("step: dt %w", err)
	}

	count, err := countOf(presses)
	if err != nil {
		return nil, fmt.Errorf("step: presses %w", err)
	}
	b.PressesUsed += count

	// From under the floor, swept contact would never find its landing.
	b.Body.Y = max(0, b.Body.Y)
	bounces := b.Body.Bounces
	b.Body.Step(dt)
	b.clock.Add(dt)
	b.countStep(dt)
	// One swept step can hold thousands of bounces.
	return starlark.None, b.script.budget.charge(1 + b.Body.Bounces - bounces)
}

// countOf takes True for one press, since a loop may only hold whether a key went down.
func countOf(presses starlark.Value) (int, error) {
	switch held, isBool := presses.(starlark.Bool); {
	case !isBool:
		return wholeNumber(presses)
	case held == starlark.True:
		return 1, nil
	}
	return 0, nil
}
