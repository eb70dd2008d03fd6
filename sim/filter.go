package sim

import (
	"fmt"
	"math"
)

// A Smoother replaces each dt with the mean of the last 8. That hides most of a
// clock's noise on any screen, but spreads a hitch over the frames after it.
// The zero value is ready to use.
type Smoother struct {
	recent [8]float64
	count  int
}

// Filter returns the dt to give a loop.
func (s *Smoother) Filter(dt float64) float64 {
	s.count = min(s.count+1, len(s.recent))
	return pushAndSum(s.recent[:], usable(dt)) / float64(s.count)
}

// A Snapper rounds each dt to whole refreshes, which is how long a screen with
// vsync really shows a frame. What it rounds off stays owed, so the game never
// drifts from the clock. While the frames do not fit the refresh, it passes dt on.
type Snapper struct {
	// Refresh is the screen's rate, in Hz. It must be positive, and may change
	// between frames. It need not be exact: 60 will do for 59.94.
	Refresh float64

	owed float64
	// misfits holds how far each recent dt was from whole refreshes.
	misfits [snapFrames]float64
}

const (
	// snapFrames is how many frames are judged together, and over how many a debt is paid.
	snapFrames = 32
	// snapTolerance is in refreshes. Noise cancels out of a sum of dts, while a rate that is 2% off adds up to this.
	snapTolerance = 0.64
)

// Filter returns the dt to give a loop. Cap it afterwards, as a loop's MaxFrame does.
func (s *Snapper) Filter(dt float64) float64 {
	period := refreshPeriod(s.Refresh)
	whole := func(t float64) float64 { return float64(max(1, math.Floor(t/period+0.5)) * period) }
	dt = usable(dt)
	s.owed += dt
	misfit := pushAndSum(s.misfits[:], dt-whole(dt))

	given := s.owed
	if math.Abs(misfit) <= float64(snapTolerance*period) {
		given = whole(s.owed)
		given += float64((s.owed - given) / snapFrames)
	}
	given = max(0, given)
	s.owed -= given
	return given
}

// pushAndSum drops the oldest value, appends x, and adds them up afresh, so that no rounding error builds up.
func pushAndSum(values []float64, x float64) (sum float64) {
	copy(values, values[1:])
	values[len(values)-1] = x
	for _, value := range values {
		sum += value
	}
	return sum
}

func refreshPeriod(refresh float64) float64 {
	if refresh <= 0 || !finite(refresh) {
		panic(fmt.Sprintf("sim: Refresh must be positive and finite, not %v", refresh))
	}
	return 1 / refresh
}
