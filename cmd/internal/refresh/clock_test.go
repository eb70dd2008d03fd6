package refresh

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"

	"pgregory.net/rapid"

	"dtlab/sim"
)

func duration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }

// A timer is how a program reads the time of a refresh.
type timer struct {
	name string
	// It wakes late by up to this share of a refresh, and its reading is rounded down to whole ticks.
	late, tick float64
}

var timers = []timer{{"exact", 0, 0}, {"desktop", 0.2, 0.0001}, {"Chrome", 0, 0.0001}, {"Safari and Firefox", 0, 0.001}}

// A screen gives a clock its pictures.
type screen struct {
	Clock
	timer
	real   float64
	random *rand.Rand
}

func newScreen(t timer, hint float64, seed uint64) *screen {
	s := &screen{timer: t, random: rand.New(rand.NewPCG(seed, 1))}
	s.real = 100 * s.random.Float64()
	if hint > 0 {
		s.Hint(hint)
	}
	s.show(0, 500)
	return s
}

// show draws a picture some refreshes after the last, and returns how far the clock has moved.
func (s *screen) show(refreshes, rate float64) float64 {
	s.real += refreshes / rate
	reading := s.real + s.late*s.random.Float64()/rate
	if s.tick > 0 {
		reading = s.tick * math.Floor(reading/s.tick)
	}
	before := s.Now()
	return s.Picture(duration(reading)) - before
}

// uneven shows pictures, and counts those in which a scene of that many frames a second does not advance by one.
func (s *screen) uneven(pictures int, rate, fps float64) (count int) {
	frame := func() float64 { return math.Floor((s.Now() + sim.Slack) * fps) }
	for range pictures {
		before := frame()
		if s.show(1, rate); frame() != before+1 {
			count++
		}
	}
	return count
}

var rates = []float64{23.976, 24, 25, 29.97, 30, 50, 59.94, 60, 60.05, 72, 75, 85, 90, 100, 119.88, 120, 143.86, 144, 165, 180, 239.76, 240}

func TestASteadySceneAdvancesOneFrameAPictureWhateverTheHint(t *testing.T) {
	for _, rate := range rates {
		for _, timer := range timers {
			for seed, hint := range []float64{0, math.Floor(rate), math.Ceil(rate), 24, 75, 144, 240} {
				s, fps := newScreen(timer, hint, uint64(seed)), math.Round(rate)
				s.uneven(300, rate, fps)
				if count := s.uneven(3000, rate, fps); count > 0 {
					t.Errorf("%v Hz called %v, %s: %d uneven pictures", rate, hint, timer.name, count)
				}
			}
		}
	}
}

func TestACommonScreenIsSmoothFromTheFirstPicture(t *testing.T) {
	for _, c := range []struct{ rate, hint float64 }{{60, 0}, {59.94, 0}, {59.94, 59}, {59.94, 60}, {119.88, 119}, {143.86, 143}, {240, 240}} {
		for _, timer := range timers {
			for seed := range uint64(10) {
				if count := newScreen(timer, c.hint, seed).uneven(2000, c.rate, math.Round(c.rate)); count > 0 {
					t.Errorf("%+v, %s: %d uneven pictures", c, timer.name, count)
				}
			}
		}
	}
}

func TestMissedRefreshesAreCountedExactly(t *testing.T) {
	for _, rate := range []float64{30, 59.94, 144, 240} {
		for _, timer := range timers {
			for _, missed := range []float64{0.02, 0.5, 1} {
				s := newScreen(timer, 0, 1)
				for picture := range 2000 {
					refreshes := 1.0
					if s.random.Float64() < missed {
						refreshes = 2
					}
					if got := s.show(refreshes, rate) * math.Round(rate); picture > 500 && math.Abs(got-refreshes) > 1e-9 {
						t.Fatalf("%v Hz, %s, %v missed: picture %d took %v refreshes, and the clock says %v", rate, timer.name, missed, picture, refreshes, got)
					}
				}
			}
		}
	}
}

func TestWakingLateButInTimeIsNoMiss(t *testing.T) {
	s := newScreen(timers[0], 60, 1)
	s.uneven(100, 60, 60)
	for _, refreshes := range []float64{1.65, 0.35, 1} {
		if got := 60 * s.show(refreshes, 60); math.Abs(got-1) > 1e-9 {
			t.Errorf("after %v refreshes the clock moves by %v", refreshes, got)
		}
	}
}

func TestItFollowsAWindowToAnotherScreenUntold(t *testing.T) {
	for _, timer := range timers {
		s := newScreen(timer, 0, 1)
		for _, rate := range []float64{60, 144, 59.94, 120, 60, 50, 60, 75, 240, 24, 165, 144} {
			s.uneven(300, rate, math.Round(rate))
			if count := s.uneven(2000, rate, math.Round(rate)); count > 0 {
				t.Errorf("at %v Hz, %s: %d uneven pictures", rate, timer.name, count)
			}
		}
	}
}

func TestUnderVariableRefreshItFollowsRealTime(t *testing.T) {
	for _, c := range []struct{ jitter, mostError float64 }{{0, 1e-6}, {0.05, 0.04}, {0.2, 0.04}, {0.5, 0.02}} {
		t.Run(fmt.Sprint(c.jitter), func(t *testing.T) {
			const pictures, fps = 5000, 97
			s, wrong := newScreen(timers[0], 144, 1), 0.0
			s.uneven(500, fps, fps)
			realStart, start := s.real, s.Now()
			for range pictures {
				length := 1 + c.jitter*(2*s.random.Float64()-1)
				wrong += math.Abs(s.show(length, fps)*fps-length) / pictures
			}
			if speed := (s.Now() - start) / (s.real - realStart); wrong > c.mostError || math.Abs(speed-1) > 0.003 {
				t.Errorf("a picture is off by %v frames on average, and the clock's speed is %v", wrong, speed)
			}
		})
	}
}

func TestItKeepsRealTimeAtAnyRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rate := rapid.Float64Range(2, 500).Draw(t, "rate")
		s := newScreen(rapid.SampledFrom(timers).Draw(t, "timer"), 0, rapid.Uint64().Draw(t, "seed"))
		start := s.real
		s.uneven(10000, rate, 60)
		if speed := s.Now() / (s.real - start); math.Abs(speed-1) > 0.003 {
			t.Fatalf("the clock's speed is %v", speed)
		}
	})
}

func TestItNeverGoesBackOrLeaps(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var clock Clock
		actual := 0.0
		clock.Idle(0)
		pass := func(t *rapid.T, read func(time.Duration) float64) {
			dt := rapid.SampledFrom([]float64{0, 0.002, 0.007, 0.015, 1.0 / 60, 0.018, 0.025, 0.3}).Draw(t, "dt")
			actual += dt
			before := clock.Now()
			if step := read(duration(actual)) - before; !(step >= 0 && math.Abs(step-dt) < 1.5/60) {
				t.Fatalf("in %v s the clock moves by %v", dt, step)
			}
		}
		t.Repeat(map[string]func(*rapid.T){
			"picture": func(t *rapid.T) { pass(t, clock.Picture) },
			"idle":    func(t *rapid.T) { pass(t, clock.Idle) },
			"monitor": func(t *rapid.T) { clock.Hint(rapid.SampledFrom([]float64{60, 75, 144}).Draw(t, "hint")) },
		})
	})
}

func TestItLeavesOutANightAndTheTimeThatItIsStopped(t *testing.T) {
	var clock Clock
	clock.Idle(5 * time.Second)
	if got := clock.Idle(8 * time.Hour); got != 1 {
		t.Errorf("after a night: %v", got)
	}
	clock.Stop()
	if got := clock.Picture(9 * time.Hour); got != 1 {
		t.Errorf("after a stop: %v", got)
	}
}

func TestLikeliest(t *testing.T) {
	for reported, want := range map[int]float64{23: 24, 25: 25, 29: 30, 50: 50, 59: 60, 60: 60, 74: 75, 85: 85, 119: 120, 143: 144, 164: 165, 239: 240} {
		if got := Likeliest(reported); got != want {
			t.Errorf("%d Hz is taken for %v", reported, got)
		}
	}
}
