package check

import (
	"context"
	"fmt"
	"math"
	"runtime"
	"slices"
	"sync"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// Times are in seconds.
const (
	settling    = 1 // is left out at the start of a trial
	stallAt     = 2
	stallLength = 10
	afterStall  = 5
	uptime      = 40 * 3600
	lateReading = 0.003
)

const uptimeRate = 144

var rates = []float64{30, 59.94, 60, 75, 144, 240}

// trials are all that one loop was put through.
type trials struct {
	loop *experiment.Loop
	// steady has one for each of the rates, of steadyLength.
	steadyLength           float64
	steady                 []*trial
	jittered, stall, noisy *trial
	// fresh and aged differ only in where the clock starts. A loop that breaks down in aged has failed a check, with agedError.
	fresh, aged *trial
	agedError   error
	// noSteps says why the loop takes none, and coarse why its drawn moments cannot be judged.
	noSteps cause
	coarse  string
}

func newTrials(loop *experiment.Loop, steadyLength float64) *trials {
	on := func(name string, refresh float64, stream sim.StreamOptions, length float64) *trial {
		stream.FPS = refresh
		return &trial{name: name, refresh: refresh, inputs: slices.Collect(experiment.Inputs(stream, length))}
	}
	t := &trials{
		loop: loop, steadyLength: steadyLength,
		jittered: on("with jitter", 60, sim.StreamOptions{Jitter: 0.35, Seed: 16}, 60),
		stall:    on("with a stall", 60, sim.StreamOptions{Hitches: []sim.Hitch{{At: stallAt, Length: stallLength}}}, stallAt+stallLength+afterStall),
		fresh:    on("with steady frames", uptimeRate, sim.StreamOptions{}, settling+10),
		aged:     on("with the clock at 40 hours", uptimeRate, sim.StreamOptions{}, settling+10),
		noisy:    &trial{name: "with a noisy clock", refresh: 60},
	}
	for _, rate := range rates {
		steady := on("with steady frames", rate, sim.StreamOptions{}, steadyLength)
		addPresses(steady.inputs, steadyLength)
		t.steady = append(t.steady, steady)
	}
	for i := range t.aged.inputs {
		t.aged.inputs[i].Now += uptime
	}
	display := sim.NewDisplay(sim.DisplayOptions{Refresh: t.noisy.refresh, ClockNoise: lateReading}, sim.StreamOptions{FPS: 120, Seed: 16})
	display.Next() // the first frame only reads the clock
	for f := display.Next(); f.Read < 30; f = display.Next() {
		t.noisy.inputs = append(t.noisy.inputs, experiment.Input{Now: f.Read, DT: f.DT})
	}
	return t
}

// addPresses spaces them unevenly, so that they fall at every point between two steps.
func addPresses(inputs []experiment.Input, length float64) {
	const shortestGap, gapRange = 0.19, 0.12 // a gap is still over 150 ms when it is rounded to frames
	next, share := float64(2*settling), 0.0
	for i := range inputs {
		if inputs[i].Now >= next && next < length-2*settling {
			inputs[i].Presses = 1
			_, share = math.Modf(share + math.Phi)
			next += shortestGap + gapRange*share
		}
	}
}

// play puts the loop through all the trials.
func (s subject) play(ctx context.Context) (*trials, error) {
	t := newTrials(s.Loop, s.values.Number(lengthSetting.Name))
	// A short one goes first and alone, so that a broken program is started only once.
	if err := s.playOne(ctx, t.fresh); err != nil {
		return nil, err
	}
	if err := s.CheckTakesSteps(); err != nil {
		t.noSteps = cause{err.Error() + ".", "Call step(ball, dt) to move the world on."}
		return t, nil
	}
	if err := s.playAll(ctx, append([]*trial{t.jittered, t.stall, t.noisy}, t.steady...)); err != nil {
		return nil, err
	}
	t.agedError = s.playOne(ctx, t.aged)

	if each(t.steady, func(one *trial) bool { return one.steps.count == 0 }) {
		t.noSteps = cause{"No step is reported.", `Report each one: a program prints "step LENGTH", and a script calls step(ball, dt).`}
	}
	if s.Program != nil {
		t.coarse = coarseness(t.steady)
	}
	return t, ctx.Err()
}

// playAll plays a trial on each processor, the last first, as it is the longest. The first error ends them all.
func (s subject) playAll(ctx context.Context, all []*trial) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	busy := make(chan struct{}, runtime.GOMAXPROCS(0))
	var playing sync.WaitGroup
	for _, t := range slices.Backward(all) {
		busy <- struct{}{}
		playing.Go(func() {
			if err := s.playOne(ctx, t); err != nil {
				stop(err)
			}
			<-busy
		})
	}
	playing.Wait()
	return context.Cause(ctx)
}

func (s subject) playOne(ctx context.Context, t *trial) error {
	values, err := s.values.Parse(setting.Change{Name: "refresh", Text: fmt.Sprint(t.refresh)})
	if err != nil {
		return err
	}
	loops, err := experiment.Loops(values, nil)
	if err != nil {
		return err
	}
	if err := t.play(ctx, &loops[s.index]); err != nil && ctx.Err() == nil {
		return fmt.Errorf("%s, at %g Hz: %w", t.name, t.refresh, err)
	}
	return ctx.Err()
}
