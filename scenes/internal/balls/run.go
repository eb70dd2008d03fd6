package balls

import (
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/sim"
	"math"
)

// A run is the scene's part of a comparison.
type run struct {
	*comparison.Run
	drop    sim.Drop
	snaps   []snap
	stories map[comparison.LaneSet][]caption
}

// A snap is a frame whose one step ended deep under the floor.
type snap struct {
	ball, frame   int
	depth, gained float64 // m, and points of energy error
}

func newRun(c *comparison.Run) comparison.Stage {
	r := &run{Run: c, drop: dropOf(c.Values), stories: map[comparison.LaneSet][]caption{}}
	for i := 1; i <= r.Last(); i++ {
		for b := range r.Lanes {
			if depth := r.Get(b, i, sunk); r.Get(b, i, experiment.Steps) == 1 && depth > 0.08*r.drop.Height && math.Abs(r.gainedIn(i, b)) >= 1 {
				r.snaps = append(r.snaps, snap{ball: b, frame: i, depth: depth, gained: r.gainedIn(i, b)})
			}
		}
	}
	return r
}

// gainedIn returns the energy error that a frame added. A bounce shrinks the
// error that a ball already had, and that is not the frame's doing.
func (r *run) gainedIn(frame, ball int) float64 {
	kept := r.drop.EnergyAfter(int(r.Change(ball, frame, bounces))) / 100
	return r.Get(ball, frame, experiment.Error) - r.Get(ball, frame-1, experiment.Error)*kept
}

// Highlight is when the first few arcs fill the stage.
func (r *run) Highlight() float64 { return min(2.2, 0.6*r.Length()) }
