package listingtest

import (
	"fmt"
	"maps"
	"testing"

	"dtlab/scenes"
)

// durations are where runs are cut short, to compare them on the way as well as at the end.
var durations = []float64{0.45, 1.2, 1.9, 6}

func checkLanes(t *testing.T, s setup) {
	h := harness{setup: s, stream: s.streamAt(s.values.Number("fps")), listings: s.listings(t)}
	for _, h.duration = range append([]float64{20}, durations...) { // 20 s is time for the spiral
		expectSame(t, h.duration, h.run(t), s.measure(t, h.duration))
	}
}

func checkPlatformer(t *testing.T, s setup) {
	for _, duration := range durations {
		got := numbers{}
		for _, fps := range []float64{30, 60, 144} {
			h := harness{setup: s, lane: "game", stream: s.streamAt(fps), duration: duration, listings: s.listings(t)}
			maps.Copy(got, h.run(t))
		}
		expectSame(t, duration, got, s.measure(t, duration))
	}
}

func checkForces(t *testing.T, s setup) {
	fps := s.values.Number("fps")
	h := harness{setup: s, lane: "player", stream: s.streamAt(fps), listings: s.listings(t)}
	for _, h.duration = range durations {
		expectSame(t, h.duration, h.run(t), s.measure(t, h.duration))
	}

	// Measuring holds no key, so thrust is compared in play. Under steady forces the latest speed is the top one.
	h.held, h.duration = vector{x: 1, y: -1}, 0.6
	game := s.start(t).(scenes.Playable)
	game.Input(0, scenes.Input{Key: "right", Down: true})
	game.Input(0, scenes.Input{Key: "up", Down: true})
	if err := game.Advance(h.duration); err != nil {
		t.Fatal(err)
	}
	got := fmt.Sprintf("speed %.0f px/s", h.run(t)[key{"player", fps, "top_speed"}])
	if want := shown(t, game, h.duration, `speed \d+ px/s`); got != want {
		t.Errorf("with two keys held the listing gives %s, and the scene %s", got, want)
	}
}
