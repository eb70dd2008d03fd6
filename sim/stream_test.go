package sim_test

import (
	"fmt"
	"hash/fnv"
	"math"
	"testing"

	"pgregory.net/rapid"

	"dtlab/sim"
)

func frames(options sim.StreamOptions, duration float64) []sim.Frame {
	var all []sim.Frame
	stream := sim.NewStream(options)
	for f := stream.Next(); f.End <= duration+sim.Slack; f = stream.Next() {
		all = append(all, f)
	}
	return all
}

func hitches(options sim.StreamOptions, duration float64) []sim.Frame {
	var long []sim.Frame
	for _, f := range frames(options, duration) {
		if f.Hitch {
			long = append(long, f)
		}
	}
	return long
}

// Stored seeds rely on this hash: it must hold in every release and on every CPU.
func TestStreamAndBallsArePinned(t *testing.T) {
	hash := fnv.New64a()
	drop := sim.Drop{Height: 4, Gravity: 9.8, Restitution: 0.8}
	for _, integrator := range integrators {
		for _, contact := range []sim.Contact{sim.Snap, sim.Swept} {
			ball := sim.NewBall(drop, integrator, contact)
			loop := sim.Fixed{Rate: 97, Interpolate: true}
			for _, f := range frames(sim.StreamOptions{FPS: 59.94, Jitter: 0.35, Seed: 16}, 20) {
				tick := loop.Advance(f.DT, &ball)
				exact, _ := drop.At(f.End)
				fmt.Fprintln(hash, f, ball.DrawnY(tick.Blend), ball.EnergyError(), exact)
			}
		}
	}
	if got, want := hash.Sum64(), uint64(0x25b8ddb09aacf535); got != want {
		t.Errorf("hash = %#x, want %#x", got, want)
	}
}

func TestSteadyStreamNeverDrifts(t *testing.T) {
	for _, fps := range []float64{30, 60, 144, 500} {
		all := frames(sim.StreamOptions{FPS: fps}, 3600)
		if len(all) != int(3600*fps) || all[len(all)-1].DT != 1/fps {
			t.Errorf("%v fps: an hour holds %d frames", fps, len(all))
		}
	}
}

func TestNoFrameBeatsTheCap(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		options := anyStream(t)
		for _, f := range frames(options, 5) {
			if f.DT < 1/options.FPS || f.DT > 0.7 {
				t.Fatalf("frame %+v", f)
			}
		}
	})
}

func TestJitterScalesHitchesAndLeavesThemInPlace(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		seed := rapid.Uint64().Draw(t, "seed")
		mild := hitches(sim.StreamOptions{Jitter: 0.35, Seed: seed}, 20)
		wild := hitches(sim.StreamOptions{Jitter: 1, Seed: seed}, 22)
		if mild[0].Start > 1 {
			t.Fatalf("first hitch at %v", mild[0].Start)
		}
		for i, h := range mild {
			if h.DT < 0.060 || h.DT > 0.240 || i > 0 && math.Abs(h.Start-mild[i-1].Start-1.5) > 0.53 {
				t.Fatalf("hitch %d is %+v", i, h)
			}
			if math.Abs(wild[i].Start-h.Start) > 0.03 || math.Abs(wild[i].DT*0.35-h.DT) > 1e-12 {
				t.Fatalf("hitch %d is %+v at 35%% and %+v at 100%%", i, h, wild[i])
			}
		}
	})
}

func TestRequestedHitchesAllHappen(t *testing.T) {
	all := frames(sim.StreamOptions{FPS: 50, Hitches: []sim.Hitch{{At: 0.41, Length: 0.1}, {At: 0.4, Length: 0.2}}}, 1)
	if all[19].DT != 0.02 || all[20].DT != 0.2 || all[21].DT != 0.1 || all[22].DT != 0.02 {
		t.Errorf("frames 20 to 23 are %+v", all[19:23])
	}
}

func TestWorkLengthensAFrame(t *testing.T) {
	stream := sim.NewStream(sim.StreamOptions{FPS: 50})
	if light, heavy := stream.NextAtLeast(0.01), stream.NextAtLeast(0.3); light.DT != 0.02 || heavy.DT != 0.3 || !heavy.Hitch {
		t.Errorf("frames are %+v and %+v", light, heavy)
	}
}

func anyStream(t *rapid.T) sim.StreamOptions {
	return sim.StreamOptions{
		FPS:    rapid.Float64Range(5, 500).Draw(t, "fps"),
		Jitter: rapid.Float64Range(0, 1).Draw(t, "jitter"),
		Seed:   rapid.Uint64().Draw(t, "seed"),
	}
}

func TestAReplayStartsAnywhereAndRepeats(t *testing.T) {
	all := frames(sim.StreamOptions{FPS: 100, Replay: []float64{0.01, 0.2, 0.02}, ReplayFrom: 2}, 0.26)
	if len(all) != 5 || all[0].DT != 0.02 || all[1].DT != 0.01 || !all[2].Hitch || all[3].Hitch {
		t.Errorf("frames = %+v", all)
	}
}

func TestAHitchIsBothTwiceAsLongAnd20msLonger(t *testing.T) {
	for usual, want := range map[float64]float64{0.002: 0.022, 0.020: 0.040, 0.2: 0.4} {
		if got := sim.HitchThreshold(usual); math.Abs(got-want) > sim.Slack {
			t.Errorf("HitchThreshold(%v) = %v, want %v", usual, got, want)
		}
		got := frames(sim.StreamOptions{FPS: 1 / usual, Replay: []float64{want, want - 1e-6}}, 1)
		if !got[0].Hitch || got[1].Hitch {
			t.Errorf("among frames of %v s: %+v", usual, got[:2])
		}
	}
}
