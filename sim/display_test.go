package sim_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"testing"

	"dtlab/sim"
)

// inMilliseconds plays a display, and writes one time of each frame.
func inMilliseconds(display sim.Display, count int, of func(sim.DisplayFrame) float64) string {
	times := make([]float64, count)
	for i := range times {
		times[i] = 1000 * of(display.Next())
	}
	return fmt.Sprintf("%.4g", times)
}

func TestDisplayByHand(t *testing.T) {
	type screen = sim.DisplayOptions
	type game = sim.StreamOptions
	hitch := []sim.Hitch{{At: 0.02, Length: 0.025}}
	log := []float64{0.009, 0.012, 0.003, 0.026}
	for _, c := range []struct {
		name        string
		screen      screen
		game        game
		read, shown string
	}{
		{"vsync waits", screen{}, game{FPS: 250}, "[0 10 20 30 40]", "[10 20 30 40 50]"},
		{"ready on the refresh", screen{}, game{FPS: 100}, "[0 10 20 30 40]", "[10 20 30 40 50]"},
		{"a slow game halves", screen{}, game{FPS: 80}, "[0 20 40 60 80]", "[20 40 60 80 100]"},
		{"a queue lets it work on", screen{Queue: 2}, game{FPS: 80}, "[0 12.5 25 37.5 50]", "[20 30 40 50 70]"},
		{"a queue fills", screen{Queue: 3}, game{FPS: 250}, "[0 4 8 12 20]", "[10 20 30 40 50]"},
		{"vrr follows the game", screen{Sync: sim.VRR}, game{FPS: 80}, "[0 12.5 25 37.5 50]", "[12.5 25 37.5 50 62.5]"},
		{"vrr has a top rate", screen{Sync: sim.VRR}, game{FPS: 250}, "[0 4 14 24 34]", "[4 14 24 34 44]"},
		{"no sync drops frames", screen{Sync: sim.NoSync}, game{FPS: 250}, "[0 4 8 12 16]", "[NaN 10 NaN NaN 20]"},
		{"a hitch goes by the beginning", screen{}, game{FPS: 250, Hitches: hitch}, "[0 10 20 50 60]", "[10 20 50 60 70]"},
		{"a timer rounds down", screen{Timer: 0.003}, game{FPS: 250}, "[0 9 18 30 39]", "[10 20 30 40 50]"},
		{"a cap sets deadlines", screen{Cap: 40}, game{FPS: 250}, "[0 25 50 75 100]", "[10 30 60 80 110]"},
		{"deadlines count from a late frame", screen{Cap: 50, Sync: sim.VRR}, game{FPS: 250, Hitches: hitch}, "[0 20 45 65 85]", "[4 45 55 69 89]"},
		{"a sleep rounds down", screen{Cap: 60, Limiter: sim.SleepLimiter}, game{FPS: 250}, "[0 16 32 48 64]", "[10 20 40 60 70]"},
		{"a sleep ends on a tick", screen{Cap: 60, Limiter: sim.SleepLimiter, SleepTick: 0.015}, game{FPS: 250}, "[0 30 60 90 120]", "[10 40 70 100 130]"},
		{"no sleep, no tick", screen{Cap: 60, Limiter: sim.SleepLimiter, SleepTick: 0.015}, game{FPS: 50}, "[0 20 40 60 80]", "[20 40 60 80 100]"},
		{"skipping waits for a refresh", screen{Cap: 40, Limiter: sim.SkipLimiter}, game{FPS: 250}, "[0 30 60 90 120]", "[10 40 70 100 130]"},
		{"a late start drains a queue", screen{LateStart: 0.001, Queue: 3}, game{FPS: 250}, "[0 15 25 35 45]", "[10 20 30 40 50]"},
		{"a late start needs vsync", screen{LateStart: 0.001, Sync: sim.VRR}, game{FPS: 80}, "[0 12.5 25 37.5 50]", "[12.5 25 37.5 50 62.5]"},
		{"a late start keeps a cap", screen{LateStart: 0.001, Cap: 40}, game{FPS: 250}, "[0 25 55 75 105]", "[10 30 60 80 110]"},
		{"a slower frame misses after a late start", screen{LateStart: 0.001, ReplayIsWork: true}, game{Replay: []float64{0.004, 0.004, 0.006}},
			"[0 15 25 43 53]", "[10 20 40 50 60]"},
		{"a log as work", screen{ReplayIsWork: true}, game{Replay: log}, "[0 10 30 40 70]", "[10 30 40 70 80]"},
		{"a log has its waits already", screen{Cap: 20, LateStart: 0.001}, game{Replay: log}, "[0 9 21 24 50]", "[10 20 30 40 60]"},
		{"a log under vsync", screen{ClockNoise: 0.003}, game{Replay: log}, "[0 9 21 24 50]", "[10 20 30 40 60]"},
		{"a log under vrr", screen{Sync: sim.VRR}, game{Replay: log}, "[0 9 21 24 50]", "[9 21 31 50 60]"},
		{"a log with no sync", screen{Sync: sim.NoSync}, game{Replay: log}, "[0 9 21 24 50]", "[10 NaN 30 50 60]"},
	} {
		c.screen.Refresh = 100
		display := sim.NewDisplay(c.screen, c.game)
		read := inMilliseconds(display, 5, func(f sim.DisplayFrame) float64 { return f.Read })
		shown := inMilliseconds(display, 5, func(f sim.DisplayFrame) float64 { return f.Shown })
		if read != c.read || shown != c.shown {
			t.Errorf("%s: read at %s and shown at %s, want %s and %s", c.name, read, shown, c.read, c.shown)
		}
	}
}

func TestClockNoiseFillsItsRangeAndStartsInTheMiddle(t *testing.T) {
	display := sim.NewDisplay(sim.DisplayOptions{ClockNoise: 0.003}, sim.StreamOptions{FPS: 120, Seed: 16})
	if first := display.Next(); first.Read != 0.0015 || first.DT != 0 {
		t.Errorf("the first frame is %+v", first)
	}
	least, most := 1.0, 0.0
	for k := 1.0; k < 1000; k++ {
		late := display.Next().Read - k/60
		least, most = min(least, late), max(most, late)
	}
	if least < 0 || least > 0.0001 || most > 0.003 || most < 0.0029 {
		t.Errorf("frames wake from %v to %v s late", least, most)
	}
}

func TestADisplayDoesNotDrift(t *testing.T) {
	for _, sync := range []sim.Sync{sim.VSync, sim.VRR, sim.NoSync} {
		display := sim.NewDisplay(sim.DisplayOptions{Sync: sync}, sim.StreamOptions{FPS: 60})
		for k := 1.0; k <= 60*3600; k++ {
			if shown := display.Next().Shown; !(math.Abs(shown-k/60) < sim.Slack/10) {
				t.Fatalf("under sync %d, frame %v is shown at %v", sync, k, shown)
			}
		}
	}
}

func TestDisplayAndFiltersArePinned(t *testing.T) {
	hash := sha256.New()
	for _, sync := range []sim.Sync{sim.VSync, sim.VRR, sim.NoSync} {
		display := sim.NewDisplay(sim.DisplayOptions{Refresh: 59.94, Sync: sync, Queue: 2, ClockNoise: 0.003, Timer: 0.0001},
			sim.StreamOptions{FPS: 120, Jitter: 0.1, Seed: 16})
		snap, smooth := sim.Snapper{Refresh: 60}, sim.Smoother{}
		for range 1000 {
			f := display.Next()
			row := []float64{f.Wake, f.Read, f.Ready, snap.Filter(f.DT), smooth.Filter(f.DT), sim.Extrapolate(f.Read, f.Ready, f.DT)}
			if !math.IsNaN(f.Shown) {
				row = append(row, f.Shown)
			}
			if err := binary.Write(hash, binary.LittleEndian, row); err != nil {
				t.Fatal(err)
			}
		}
	}
	if got, want := fmt.Sprintf("%.8x", hash.Sum(nil)), "8b521bd0cadde5e9"; got != want {
		t.Errorf("the hash is %s, want %s", got, want)
	}
}
