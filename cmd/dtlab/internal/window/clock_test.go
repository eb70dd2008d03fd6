package window

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"dtlab/cmd/internal/refresh"
	"dtlab/sim"
)

func stamp(seconds float64) time.Time {
	return time.Unix(1e9, 0).Add(time.Duration(seconds * float64(time.Second)))
}

// The steps are those of Window.Run.
func TestTheWindowShowsEachFrameOfASteadySceneOnceInRealTime(t *testing.T) {
	for _, c := range []struct {
		rate      float64
		reported  int
		swapWaits bool
	}{
		{60, 60, true}, {59.94, 59, true}, {60.05, 60, true}, {119.88, 119, true}, {143.86, 143, true}, {50, 60, true},
		{60, 60, false}, {59.94, 59, false}, {120, 120, false},
	} {
		const pictures, settling = 5000, 200
		var clock displayClock
		pace, random, fps := newPacer(refresh.Likeliest(c.reported)), rand.New(rand.NewPCG(1, 1)), math.Round(c.rate)
		clock.Hint(refresh.Likeliest(c.reported))
		now, settled, frame := 0.0, 0.0, 0.0
		for i := range pictures {
			start := now
			input, picture := clock.read(stamp(now)), clock.read(stamp(now+0.001))
			if input != picture {
				t.Fatalf("input is at %v s, and the picture that shows it at %v s", input, picture)
			}
			if now += 0.002; c.swapWaits {
				now = math.Ceil(now*c.rate) / c.rate
			}
			clock.pictureShown(stamp(now))
			now += pace.sleepAfter(stamp(start), stamp(now)).Seconds() + 0.001*random.Float64()

			before := frame
			if frame = math.Floor((picture + sim.Slack) * fps); i > settling && frame != before+1 {
				t.Fatalf("%+v: picture %d goes from frame %v to %v", c, i, before, frame)
			}
			if i == settling {
				settled = now
			}
		}
		if speed := (pictures - 1 - settling) / fps / (now - settled); math.Abs(speed-1) > 0.0011 {
			t.Errorf("%+v: the scene runs at %v times its speed", c, speed)
		}
	}
}

func TestTheClockWaitsForTheFirstPictureAndSkipsANight(t *testing.T) {
	var clock displayClock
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
