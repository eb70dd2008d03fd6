package scenes_test

import (
	"context"
	"fmt"
	"math"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dtlab/scenes"
	"dtlab/scenes/internal/setting"
)

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

// setUp reads "scene name=value…".
func setUp(t failer, call string) (*scenes.Scene, scenes.Values) {
	t.Helper()
	name, words, _ := strings.Cut(call, " ")
	s, err := scenes.Find(name)
	if err != nil {
		t.Fatalf("%v", err)
	}
	values, err := s.Defaults().With(setting.Changes(words)...)
	if err != nil {
		t.Fatalf("%v", err)
	}
	return s, values
}

// measured returns a metric's values, lane by lane, or those of one lane for "lane.metric".
func measured(t failer, call string, duration float64, metric string) []float64 {
	t.Helper()
	s, values := setUp(t, call)
	report, err := s.Measure(context.Background(), values, duration)
	if err != nil {
		t.Fatalf("%v", err)
	}
	var found []float64
	for _, r := range report.Results {
		if r.Metric == metric || r.Lane+"."+r.Metric == metric {
			found = append(found, r.Value)
		}
	}
	return found
}

func expect(t failer, call string, duration float64, metric string, within float64, want ...float64) {
	t.Helper()
	got := measured(t, call, duration, metric)
	for i := range want {
		if len(got) != len(want) || !(math.Abs(got[i]-want[i]) <= within) {
			t.Fatalf("%s: %s = %v, want %v", call, metric, got, want)
		}
	}
}

func TestLanes(t *testing.T) {
	expect(t, "lanes fps=15", 0, "speed", 0.6, 60, 240, 240)
	expect(t, "lanes sim-rate=10 interpolation=off", 0, "fixed.still_frames", 0.5, 83)
	expect(t, "lanes sim-rate=10", 0, "fixed.still_frames", 3, 0)
	expect(t, "lanes spike=on clamp=off", 0, "max_steps", 0, 30)
	expect(t, "lanes spike=on clamp=off", 0, "tunnelled", 0, 0, 1, 0)
	expect(t, "lanes spike=on", 0, "max_steps", 0, 6)
	expect(t, "lanes spike=on", 0, "tunnelled", 0, 0, 0, 0)
	expect(t, "lanes spike=on", 0, "lag", 1e-9, 0.4, 0.4)
	expect(t, "lanes step-cost=25ms clamp=off", 15, "fixed.spiralled", 0, 1)
	expect(t, "lanes step-cost=25ms", 0, "spiralled", 0, 0)
	expect(t, "lanes step-cost=25ms", 0, "max_steps", 0, 6)
	// An uncapped spike recovers while a step costs less than it simulates.
	expect(t, "lanes step-cost=15ms clamp=off spike=on", 60, "spiralled", 0, 0)
}

func TestSpikeButtonAimsAtTheWall(t *testing.T) {
	s, values := setUp(t, "lanes clamp=off")
	run, _ := s.Start(values)
	for now, want := range map[float64]float64{0: 2.5 - 1.0/60, 3: 7.5 - 1.0/60} {
		if hitch := s.Actions[0].Aim(run, now); math.Abs(hitch.At-want) > 1e-9 || hitch.Length != 0.5 {
			t.Errorf("at %v s it asks for %+v", now, hitch)
		}
	}
}

func TestTricks(t *testing.T) {
	expect(t, "delta-time", 0, "finish_time", 5e-4, 2.333, 0.486, 1.167, 1.167)
	expect(t, "fixed-timestep", 0, "peak_height", 5e-3, 72, 78.33, 76, 76)
	expect(t, "fixed-timestep", 0, "cleared", 0, 0, 1, 1, 1)
	expect(t, "interpolation", 0, "without.still_frames", 0.05, 33.3, 86.1)
	expect(t, "interpolation", 0, "with.still_frames", 0.005, 0.67, 0.97)
	expect(t, "clamp-dt", 0, "largest_move", 1e-9, 108, 108, 21.6, 21.6)
	expect(t, "clamp-dt", 0, "tunnelled", 0, 1, 1, 0, 0)
	expect(t, "smooth-lerp", 0, "time_to_90", 5e-4, 0.733, 0.153, 0.367, 0.368)
	expect(t, "tricks slow-fps=10", 0, "delta-time/without.finish_time", 5e-4, 7, 0.486)
}

func TestTricksMatchClosedFormsAtAnyRate(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		fps, hz := float64(rapid.IntRange(5, 500).Draw(t, "fps")), float64(rapid.IntRange(5, 240).Draw(t, "rate"))
		check := func(name, extra, metric string, without, with float64) {
			expect(t, fmt.Sprintf("%s slow-fps=%g fast-fps=%g %s", name, fps, fps, extra), 0, metric, 1e-6, without, without, with, with)
		}
		firstFrameFrom := func(time float64) float64 { return math.Ceil(time*fps-1e-7) / fps }
		peak := func(rate float64) float64 {
			n := math.Floor(rate / 3) // steps that still rise
			return n/rate*480 - 1440*n*(n+1)/2/rate/rate
		}
		simRate, frames := fmt.Sprint("sim-rate=", hz), 5*fps

		check("delta-time", "", "finish_time", 70/fps, firstFrameFrom(280.0/240))
		check("fixed-timestep", simRate, "peak_height", peak(fps), peak(hz))
		check("interpolation", simRate, "still_frames", 100*max(0, 1-hz/fps), 100*math.Floor(fps/hz+1e-9)/frames)
		check("clamp-dt", "", "largest_move", 108, 21.6)
		check("clamp-dt", "", "tunnelled", 1, 0)
		check("smooth-lerp", "", "time_to_90", 22/fps, firstFrameFrom(math.Log(0.1)/math.Log(0.9)/60))
	})
}

func TestPlatformerAgreesOnlyWithItsTechniques(t *testing.T) {
	for _, metric := range []string{"peak_height", "crossing_time", "final_x", "jumps"} {
		usual := measured(t, "platformer", 0, metric)[1]
		expect(t, "platformer", 0, metric, usual/100, usual, usual, usual)
	}
	expect(t, "platformer", 0, "jumps", 0, 2, 2, 2)
	expect(t, "platformer fixed-timestep=off", 0, "peak_height", 5e-3, 72, 76, 78.33)
	// The hitch takes the two lanes that made the ledge through the wall.
	if x := measured(t, "platformer fixed-timestep=off clamp-dt=off", 0, "final_x"); x[0] != 250 || x[1] < 600 || x[2] < 600 {
		t.Errorf("final_x = %v", x)
	}
}

func TestSteerAndForces(t *testing.T) {
	for fps, want := range map[string][2]float64{"30": {502.336, 401.333}, "60": {502.205, 400.667}, "144": {502.052, 400.278}} {
		expect(t, "steer fps="+fps, 0, "player.final_x", 5e-4, want[0])
		expect(t, "forces fps="+fps, 0, "player.final_x", 5e-4, want[1])
		expect(t, "forces integrator=verlet fps="+fps, 0, "final_x", 1e-9, 400)
		expect(t, "forces integrator=rk4 fps="+fps, 0, "final_x", 1e-9, 400)
	}
	usual := measured(t, "forces damping=per-frame", 0, "final_x")[0]
	expect(t, "forces damping=per-second", 0, "final_x", 1e-9, usual)
	expect(t, "forces damping=per-second fps=240", 0, "final_x", 1, usual)
	if fast := measured(t, "forces damping=per-frame fps=240", 0, "final_x")[0]; fast > usual-10 {
		t.Errorf("damped by the frame, 240 fps ends at %v and 60 fps at %v", fast, usual)
	}
}

func TestCaptionsStayTrueWhereTheLessonFails(t *testing.T) {
	for call, want := range map[string]string{
		"delta-time slow-fps=60 fast-fps=60":        "Without it the race takes 1.17 s at 60 fps. With it, 1.17 s at 60 fps.",
		"fixed-timestep slow-fps=60":                "peaks at 76.0 px at 60 fps and 78.3 px at 144",
		"clamp-dt max-dt=1s":                        "With one, 108.0 px (through the wall) at both rates.",
		"interpolation sim-rate=240":                "is 0.0% at both rates",
		"lanes":                                     "frame-tied makes 240, variable 240 and fixed 240",
		"lanes step-cost=25ms clamp=off":            "the loop will never catch up",
		"lanes step-cost=10ms clamp=off hitch=10@1": "so the run stops there",
		"platformer smooth-lerp=off":                "the same game at every rate. But the camera trails by 4",
		"platformer clamp-dt=off":                   "But the longest frame takes 30 steps",
	} {
		s, values := setUp(t, call)
		run, _ := s.Start(values)
		if got := run.(interface{ Caption() string }).Caption(); !strings.Contains(got, want) {
			t.Errorf("%s: %s", call, got)
		}
	}
}
