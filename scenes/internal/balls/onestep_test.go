package balls

import (
	"context"
	"math"
	"slices"
	"strings"
	"testing"
)

func worked(t *testing.T, words string) *workedRun {
	t.Helper()
	r, err := Scene.Compute(context.Background(), values(t, "one-step=on "+words), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return r.(*workedRun)
}

// sumsMade returns what the beats of a frame change.
func sumsMade(r *workedRun, frame int) (sums []string) {
	for _, b := range r.beats {
		for _, row := range b.rows {
			if row.changed && b.frame == frame {
				sums = append(sums, row.sum)
			}
		}
	}
	return sums
}

func TestTheWorkingIsThatOfPencilAndPaper(t *testing.T) {
	const round = "jitter=0 gravity=10 height=5 "
	for _, test := range []struct {
		words string
		frame int
		want  []string
	}{
		{"fps=5", 2, []string{"0.2 s", "−2 − 10 × 0.2 = −4 m/s", "4.6 + (−4) × 0.2 = 3.8 m"}},
		{"fps=5", 5, []string{"0.2 s", "−8 − 10 × 0.2 = −10 m/s", "1 + (−10) × 0.2 = −1 m", "8 m/s", "0 m"}},
		{"fps=5 integrator=explicit", 2, []string{"0.2 s", "−2 − 10 × 0.2 = −4 m/s", "5 + (−2) × 0.2 = 4.6 m"}},
		{"fps=5 integrator=verlet", 2, []string{"0.2 s", "−2 − 10 × 0.2 = −4 m/s", "4.8 + (−3) × 0.2 = 4.2 m"}},
		{"fps=5 loops=clamped max-dt=100ms", 1, []string{"0.1 s", "0 − 10 × 0.1 = −1 m/s", "5 + (−1) × 0.1 = 4.9 m"}},
		{"fps=6.25 loops=fixed sim-rate=10", 2, []string{
			"0.06 + 0.16 = 0.22 s",
			"0.22 − 0.1 = 0.12 s", "−1 − 10 × 0.1 = −2 m/s", "4.9 + (−2) × 0.1 = 4.7 m",
			"0.12 − 0.1 = 0.02 s", "−2 − 10 × 0.1 = −3 m/s", "4.7 + (−3) × 0.1 = 4.4 m",
			"0.02 s", "4.64 m",
		}},
	} {
		if got := sumsMade(worked(t, round+test.words), test.frame); !slices.Equal(got, test.want) {
			t.Errorf("%s, frame %d: %q; want %q", test.words, test.frame, got, test.want)
		}
	}
}

func TestEachFramesWorkingEndsWhereTheModelDoes(t *testing.T) {
	for _, loop := range []string{"naive", "clamped", "fixed", "fixed:sim-rate=7", "fixed:extrapolation=on", "semi-fixed", "unity", "godot"} {
		for _, physics := range []string{"integrator=semi-implicit", "integrator=explicit contact=swept", "integrator=rk4"} {
			r := worked(t, "fps=9 height=1 hitch=400ms@0.2s loops="+loop+" "+physics)
			for i, b := range r.beats {
				if i+1 < len(r.beats) && r.beats[i+1].frame == b.frame {
					continue
				}
				v, y := r.History.Get(0, b.frame, velocity), r.History.Get(0, b.frame, drawnHeight)
				if math.Abs(b.rows[speedRow].to-v) > 1e-4 || math.Abs(b.rows[heightRow].to-y) > 1e-3 {
					t.Errorf("%s %s, frame %d: %+v; want %v m/s and %v m", loop, physics, b.frame, b.rows, v, y)
				}
				if timing := r.loop.Timing; timing.Accumulates() && b.rows[timeRow].to*timing.Rate > 1.001 {
					t.Errorf("%s, frame %d: a whole step is left, in %v s", loop, b.frame, b.rows[timeRow].to)
				}
			}
		}
	}
}

func TestOneStepRefusesALoopThatItCannotWorkOut(t *testing.T) {
	_, err := Scene.Compute(context.Background(), values(t, "one-step=on loops=fixed:dt=smoothed"), func(float64) {})
	if err == nil || !strings.Contains(err.Error(), "smooth or snap") {
		t.Errorf("the error is %v", err)
	}
}
