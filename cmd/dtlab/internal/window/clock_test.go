package window

import (
	"math"
	"testing"
	"time"

	"dtlab/sim"

	"pgregory.net/rapid"
)

func stamp(seconds float64) time.Time {
	return time.Unix(1e9, 0).Add(time.Duration(seconds * float64(time.Second)))
}

// picturesOn returns the times that a window, which believes in 60 Hz, gives its pictures over 40 s, and the real ones.
func picturesOn(t *testing.T, screen sim.DisplayOptions, work sim.StreamOptions) (told, actual []float64) {
	t.Helper()
	clock, display := displayClock{refresh: 60}, sim.NewDisplay(screen, work)
	clock.pictureShown(stamp(0))
	display.Next()
	for frame := display.Next(); frame.Wake < 40; frame = display.Next() {
		input, picture := clock.read(stamp(frame.Wake)), clock.read(stamp(frame.Wake+0.001))
		if input != picture {
			t.Fatalf("input is at %v s, and the picture that shows it at %v s", input, picture)
		}
		clock.pictureShown(stamp(frame.Ready))
		told, actual = append(told, picture), append(actual, frame.Wake)
	}
	return told, actual
}

func TestOnASteadyScreenTheClockMovesByWholeRefreshes(t *testing.T) {
	for _, c := range []struct {
		name         string
		refresh, fps float64
		// usual is how many refreshes a picture lasts, and others how many last another number.
		usual, others int
	}{
		{"keeping up", 60, 200, 1, 0},
		{"at half rate", 60, 45, 2, 0},
		{"59.94 Hz called 60", 59.94, 200, 1, 2},
		{"60.05 Hz called 60", 60.05, 200, 1, 2},
	} {
		told, actual := picturesOn(t, sim.DisplayOptions{Refresh: c.refresh, ClockNoise: 0.003}, sim.StreamOptions{FPS: c.fps, Seed: 1})
		others := 0
		for i, now := range told {
			// So exactly that a scene's frames, at the same rate, are each shown once.
			if math.Abs(now-math.Round(60*now)/60) > sim.Slack/10 || math.Abs(now-actual[i]) > 1.0/60 {
				t.Fatalf("%s: the clock says %v at %v s", c.name, now, actual[i])
			}
			if i > 0 && int(math.Round(60*(now-told[i-1]))) != c.usual {
				others++
			}
		}
		if others != c.others {
			t.Errorf("%s: %d uneven pictures, want %d", c.name, others, c.others)
		}
	}
}

func TestOnAnUnsteadyScreenTheClockFollowsRealTime(t *testing.T) {
	for _, screen := range []sim.DisplayOptions{{Refresh: 75}, {Refresh: 144}, {Refresh: 63}, {Refresh: 144, Sync: sim.VRR}} {
		told, actual := picturesOn(t, screen, sim.StreamOptions{FPS: 100, Seed: 1})
		for i := 40; i < len(told); i++ {
			if math.Abs(told[i]-actual[i]) > 0.0002 {
				t.Fatalf("%+v: the clock says %v at %v s", screen, told[i], actual[i])
			}
		}
	}
}

func TestTheClockWaitsForTheFirstPictureAndSkipsANight(t *testing.T) {
	clock := displayClock{refresh: 60}
	if got := clock.read(stamp(3)); got != 0 {
		t.Errorf("before the first picture: %v", got)
	}
	clock.pictureShown(stamp(5))
	clock.idle()
	if got := clock.read(stamp(5.12345)); got != 0.1234 {
		t.Errorf("when idle: %v", got)
	}
	if got := clock.read(stamp(30000)); got != 1.1234 {
		t.Errorf("after a night: %v", got)
	}
}

func TestTheClockNeverGoesBackOrDrifts(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		clock, actual, latest := displayClock{refresh: 60}, 0.0, 0.0
		clock.pictureShown(stamp(0))
		pass := func(t *rapid.T) {
			actual += rapid.SampledFrom([]float64{0, 0.002, 0.007, 0.015, 1.0 / 60, 0.018, 0.025, 0.2}).Draw(t, "dt")
			now := clock.read(stamp(actual))
			if now < latest || math.Abs(now-actual) > 2.5/60 {
				t.Fatalf("at %v s the clock goes from %v to %v", actual, latest, now)
			}
			latest = now
		}
		t.Repeat(map[string]func(*rapid.T){
			"picture": func(t *rapid.T) {
				for range rapid.IntRange(1, 5).Draw(t, "count") {
					clock.pictureShown(stamp(actual))
					pass(t)
				}
			},
			"idle": func(t *rapid.T) {
				clock.idle()
				pass(t)
			},
			"monitor": func(t *rapid.T) { clock.refresh = rapid.SampledFrom([]float64{60, 75, 144}).Draw(t, "refresh") },
		})
	})
}
