package listingtest

import (
	"testing"

	"dtlab/scenes"
	"dtlab/scenes/internal/pile/solver"
	"dtlab/sim"
)

// checkPile has each lane's loop pour the balls twice, and compares how far apart they end.
// One step that differed in its last bit would change that.
func checkPile(t *testing.T, s setup) {
	s = s.with(t, changes("count=60")...)
	config := solver.Config{Count: 60, Gravity: s.values.Number("gravity"), Restitution: s.values.Number("restitution")}
	run, listings, fps := s.start(t), s.listings(t), s.values.Number("fps")
	names, labels := run.(scenes.Comparison).Loops()
	row := s.lastRow(t, run.Length())
	for i, name := range names {
		pour := func(stream sim.StreamOptions) *solver.World {
			world := solver.New(config)
			harness{setup: s, lane: name, stream: stream, duration: run.Length(), listings: map[string]string{"loop": listings[labels[i]]}, step: world.Step}.run(t)
			return world
		}
		rehearsal, second := pour(sim.StreamOptions{FPS: fps}), pour(s.streamAt(fps))
		distance := 0.0
		for ball, position := range second.Positions() {
			distance += position.Distance(rehearsal.Positions()[ball]) / float64(config.Count)
		}
		got := numbers{{name, fps, "distance"}: distance, {name, fps, "mean_speed"}: second.MeanSpeed()}
		want := numbers{{name, fps, "distance"}: row[name+"_distance"], {name, fps, "mean_speed"}: row[name+"_mean_speed"]}
		expectSame(t, run.Length(), got, want)
	}
}
