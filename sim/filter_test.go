package sim_test

import (
	"math"
	"testing"

	"dtlab/sim"
)

func TestSmootherAveragesTheLastEight(t *testing.T) {
	var s sim.Smoother
	for i, want := range []float64{1, 1.5, 2, 2.5, 3, 3.5, 4, 4.5, 5.5, 6.5} {
		if got := s.Filter(float64(i + 1)); got != want {
			t.Errorf("dt %d gives %v, want %v", i+1, got, want)
		}
	}
}

func TestSnapperByHand(t *testing.T) {
	s := sim.Snapper{Refresh: 1}
	for i, c := range []struct{ dt, want float64 }{
		{1.25, 1 + 0.25/32},
		{1.75, 2 - 0.25/32/32},
		{0.5, 1 - (0.5+0.25/32-0.25/32/32)/32}, // at least one refresh
		{0.25, 0},                              // no longer locked, and the game is ahead
	} {
		if got := s.Filter(c.dt); math.Abs(got-c.want) > 1e-15 {
			t.Errorf("frame %d gives %v, want %v", i, got, c.want)
		}
	}
}

// animationError plays 10 s on a noisy clock, and returns the mean error and how far the game is from the clock at worst.
func animationError(refresh float64, filter func(float64) float64) (mean, drift float64) {
	display := sim.NewDisplay(sim.DisplayOptions{Refresh: refresh, ClockNoise: 0.003}, sim.StreamOptions{FPS: 300, Seed: 16})
	before, behind, count := display.Next(), 0.0, 0.0
	for frame := display.Next(); frame.Ready <= 10; before, frame = frame, display.Next() {
		dt := filter(frame.DT)
		behind += frame.DT - dt
		mean, count, drift = mean+math.Abs(dt-(frame.Shown-before.Shown)), count+1, max(drift, math.Abs(behind))
	}
	return mean / count, drift
}

func TestSnappingWithABeliefAboutTheRefresh(t *testing.T) {
	for _, c := range []struct{ refresh, most float64 }{{60, 0.00003}, {59.94, 0.0001}, {75, 0}, {144, 0}} {
		if c.most == 0 { // it cannot help, and must do no harm
			measured, _ := animationError(c.refresh, func(dt float64) float64 { return dt })
			c.most = 1.02 * measured
		}
		got, drift := animationError(c.refresh, (&sim.Snapper{Refresh: 60}).Filter)
		if got > c.most || drift > 0.64/60 {
			t.Errorf("%v Hz taken for 60: an error of %v s, want at most %v; a drift of %v s", c.refresh, got, c.most, drift)
		}
	}
}

func TestFiltersTreatABadDTAsZero(t *testing.T) {
	play := func(middle float64) (out [8]float64) {
		snap, smooth := sim.Snapper{Refresh: 60}, sim.Smoother{}
		for i, dt := range []float64{0.017, middle, 0.016, 0.018} {
			out[2*i], out[2*i+1] = snap.Filter(dt), smooth.Filter(dt)
		}
		return out
	}
	for _, bad := range []float64{-1, math.NaN(), math.Inf(1), math.Inf(-1)} {
		if got, want := play(bad), play(0); got != want {
			t.Errorf("given %v: %v, want %v", bad, got, want)
		}
	}
}

func TestFiltersRecoverFromAHugeDT(t *testing.T) {
	for _, huge := range []float64{1e9, 1e300, math.MaxFloat64} {
		for _, filter := range []func(float64) float64{(&sim.Snapper{Refresh: 60}).Filter, new(sim.Smoother).Filter} {
			filter(huge)
			filter(huge)
			for range 40 {
				filter(1.0 / 60)
			}
			if got := filter(1.0 / 60); !(math.Abs(got-1.0/60) < 1e-6) {
				t.Errorf("40 frames after %v: %v", huge, got)
			}
		}
	}
}
