package window

import (
	"math"
	"testing"
	"time"
)

func TestAFlickOfATrackpadIsAFewTurnsAndAWheelIsLeftAlone(t *testing.T) {
	var limit scrollLimit
	now, total := time.Unix(1e9, 0), 0.0
	for event := range 120 { // 1,500 points in a second, dying away
		now = now.Add(time.Second / 120)
		total += limit.pass(-5*math.Pow(0.967, float64(event)), now)
	}
	if total < -10 || total > -5 {
		t.Errorf("the flick came to %v turns", total)
	}
	for _, turns := range []float64{0.1, 1, 1, 1, -1, -1} {
		now = now.Add(150 * time.Millisecond)
		if got := limit.pass(turns, now); got != turns {
			t.Errorf("%v turns of a wheel became %v", turns, got)
		}
	}
}
