package check

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"dtlab/scenes/internal/experiment"
	"dtlab/sim"
)

// A trial is a series of frames, and what a loop did with them.
type trial struct {
	name    string
	refresh float64
	inputs  []experiment.Input
	// frames and steps leave out those of the first second.
	frames []frame
	steps  stepLengths
}

// A frame is one of a trial.
type frame struct {
	experiment.Turn
	in experiment.Input
	// time is when it ends, from the start of the trial, and stepped is the sum of all the steps by then.
	time, stepped float64
	// moved is how far the drawn moment has moved in this frame, and spent the sum of this frame's steps.
	moved, spent float64
}

// stepLengths sums some steps up. It is a [sim.World].
type stepLengths struct {
	count             int
	shortest, longest float64
	sum               sim.Clock
}

func (s *stepLengths) Step(dt float64) {
	if s.count == 0 {
		s.shortest = dt
	}
	s.count++
	s.shortest, s.longest = min(s.shortest, dt), max(s.longest, dt)
	s.sum.Add(dt)
}

// sameLength is how closely step lengths are compared, in seconds.
const sameLength = 1e-6

func (s *stepLengths) fixed() bool { return s.count > 0 && s.longest-s.shortest <= sameLength }

func (t *trial) play(ctx context.Context, loop *experiment.Loop) error {
	driver, err := loop.Start(ctx, slices.Values(t.inputs))
	if err != nil {
		return err
	}
	var wall sim.Clock
	var earlySteps stepLengths
	var last frame
	t.frames = make([]frame, 0, len(t.inputs))
	for _, in := range t.inputs {
		wall.Add(in.DT)
		steps, counts := &earlySteps, wall.Now() > settling
		if counts {
			steps = &t.steps
		}
		turn, err := driver.Spend(in, steps)
		if err = cmp.Or(err, experiment.Yield(ctx)); err != nil {
			return err
		}
		stepped := earlySteps.sum.Now() + t.steps.sum.Now()
		last = frame{Turn: turn, in: in, time: wall.Now(), stepped: stepped, moved: turn.Drawn - last.Drawn, spent: stepped - last.stepped}
		if counts {
			t.frames = append(t.frames, last)
		}
	}
	return nil
}

func (t *trial) sum(of func(*frame) float64) (sum float64) {
	for i := range t.frames {
		sum += of(&t.frames[i])
	}
	return sum
}

func (t *trial) mean(of func(*frame) float64) float64 { return t.sum(of) / float64(len(t.frames)) }

// animationError is the mean difference between how far the game moves in a frame and a refresh, which is how long a frame is on show.
func (t *trial) animationError() float64 {
	return t.mean(func(f *frame) float64 { return math.Abs(f.moved - 1/t.refresh) })
}

// mostSteps returns the most that one frame took.
func (t *trial) mostSteps() int {
	return slices.MaxFunc(t.frames, func(a, b frame) int { return a.Steps - b.Steps }).Steps
}

// worst returns the trial in which some figure is furthest from 0, and that figure.
func worst(all []*trial, figure func(*trial) float64) (found *trial, furthest float64) {
	for _, t := range all {
		if x := figure(t); found == nil || math.Abs(x) > math.Abs(furthest) {
			found, furthest = t, x
		}
	}
	return found, furthest
}

// those returns the trials of which something holds.
func those(all []*trial, holds func(*trial) bool) []*trial {
	return slices.DeleteFunc(slices.Clone(all), func(t *trial) bool { return !holds(t) })
}

func each(all []*trial, holds func(*trial) bool) bool { return len(those(all, holds)) == len(all) }

// span writes a length of time with up to three digits, and no sign.
func span(seconds float64) string {
	switch size := math.Abs(seconds); {
	case size >= 99.95:
		return fmt.Sprintf("%.0f s", size)
	case size >= 0.9995:
		return fmt.Sprintf("%.3g s", size)
	case size >= 1e-3:
		return fmt.Sprintf("%.3g ms", 1000*size)
	default:
		return fmt.Sprintf("%.2f ms", 1000*size)
	}
}
