package pile

import (
	"context"
	"sync"
	"sync/atomic"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/pile/solver"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// What is kept of a pile. Its experiment.Error is the balls' mean distance from the rehearsal, in metres.
const (
	gameTime = experiment.Own + iota
	inPlace
	meanSpeed
	maxOverlap
	quantities
)

// hold is how long the result stays on show, in seconds.
const hold = 3

func model(v setting.Values, loops []experiment.Loop) experiment.Model {
	config := solver.Config{Count: ballCount(v), Gravity: v.Number("gravity"), Restitution: v.Number("restitution")}
	return experiment.Model{
		LengthOn: func(ctx context.Context, stream sim.StreamOptions) (float64, error) {
			end := 0.0
			for i := range loops {
				course, err := dryRun(ctx, &loops[i], stream)
				if err != nil {
					return 0, err
				}
				end = max(end, course.end)
			}
			return end + hold, nil
		},
		Start: func(loop *experiment.Loop) experiment.World {
			return &world{
				pour: solver.New(config), rehearsal: newRehearsal(config, loop, rehearsalFPS(v)),
				radius: solver.BinFor(config.Count).Radius, showsRehearsal: v.On(rehearsalSetting.Name),
			}
		},
		Quantities: quantities,
		StepCost:   2 * float64(config.Count),
		Metrics: []experiment.Metric{
			{Name: "in_place", Unit: "%", Best: 100, Of: func(s experiment.Sample, _ float64) float64 { return s[inPlace] }},
			experiment.Final("mean_speed", "m/s", meanSpeed), experiment.Final("max_overlap", "%", maxOverlap), experiment.LagMetric,
		},
		Columns: []experiment.Column{
			{Name: "game_time", Quantity: gameTime}, {Name: "distance", Quantity: experiment.Error}, {Name: "in_place", Quantity: inPlace},
			{Name: "mean_speed", Quantity: meanSpeed}, {Name: "max_overlap", Quantity: maxOverlap},
		},
	}
}

func ballCount(v setting.Values) int { return int(v.Number("count")) }

func rehearsalFPS(v setting.Values) float64 {
	if experiment.Generated(v) {
		return v.Number("fps")
	}
	return 60
}

// A stepQueue notes a loop's steps, to be taken later.
type stepQueue []float64

// Step implements [sim.World].
func (q *stepQueue) Step(dt float64) { *q = append(*q, dt) }

// A world is one loop's pour, with its rehearsal kept at the same game time. It is an [experiment.LargeWorld].
type world struct {
	stepQueue
	pour           *solver.World
	rehearsal      *rehearsal
	radius         float64
	showsRehearsal bool
	// figures are as the latest frame left them.
	figures struct{ distance, inPlace, meanSpeed, maxOverlap float64 }
	// snapshots has one for each frame from the first, until the pour is over.
	snapshots []snapshot
	over      bool
	// rehearsed is the rehearsal as the latest frame left it. It is all that a preview may read.
	rehearsed atomic.Pointer[snapshot]
}

func (w *world) EndFrame(ctx context.Context, blend float64, keep bool) (err error) {
	steps := w.stepQueue
	w.stepQueue = steps[:0]
	if w.over {
		return nil
	}
	until := w.pour.Time()
	for _, dt := range steps {
		until += dt
	}
	w.rehearsal.keeps = keep && w.showsRehearsal
	var both sync.WaitGroup
	both.Go(func() { err = w.rehearsal.advance(ctx, until) })
	for i := 0; i < len(steps) && experiment.Yield(ctx) == nil; i++ {
		w.pour.Step(steps[i])
	}
	both.Wait()

	w.measure()
	if w.over = w.pour.Done(); w.over {
		blend = 1
	}
	if keep {
		w.snapshots = append(w.snapshots, takeSnapshot(w.pour, blend))
		rehearsed := takeSnapshot(w.rehearsal.World, 1)
		w.rehearsed.Store(&rehearsed)
	}
	return err
}

func (w *world) measure() {
	blend := w.rehearsal.blendAt(w.pour.Time())
	count := min(len(w.pour.Positions()), len(w.rehearsal.Positions()))
	sum, near := 0.0, 0
	for ball, position := range w.pour.Positions()[:count] {
		distance := position.Distance(w.rehearsal.Between(ball, blend))
		sum += distance
		if distance <= w.radius {
			near++
		}
	}
	if count > 0 {
		w.figures.distance, w.figures.inPlace = sum/float64(count), 100*float64(near)/float64(count)
	}
	w.figures.meanSpeed, w.figures.maxOverlap = w.pour.MeanSpeed(), 100*w.pour.DeepestOverlap()/w.radius
}

func (w *world) Read(into experiment.Sample, _ float64) {
	into[gameTime], into[experiment.Error], into[inPlace] = w.pour.Time(), w.figures.distance, w.figures.inPlace
	into[meanSpeed], into[maxOverlap] = w.figures.meanSpeed, w.figures.maxOverlap
}

// shown returns what is drawn at the end of a frame.
func (w *world) shown(frame int) snapshot {
	if frame == 0 {
		return nil
	}
	return w.snapshots[min(frame, len(w.snapshots))-1]
}
