package pacing

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestReferenceValues(t *testing.T) {
	for preset, want := range map[string]string{
		"":                 "0.96 8.19 0.96 0.02",
		"fast-screen":      "0 8.1 0 0",
		"uncapped":         "5.49 15.59 5.49 5.49",
		"missed-refreshes": "5.79 6.82 5.79 5.79",
		"variable-refresh": "0 5.32 0 0",
		"coarse-timer":     "0.44 11.09 0.44 0.01",
	} {
		found, _ := Scene.Preset(preset) // none for the defaults
		v, _ := Scene.Defaults().With(found.Changes...)
		if got := inMilliseconds(metric(reportOf(t, v, 0), "animation_error")); got != want {
			t.Errorf("%q gives %s ms, want %s", preset, got, want)
		}
	}
}

func TestClosedFormsOfCapsAndLag(t *testing.T) {
	for words, want := range map[string]map[string]float64{
		"":                                {"frame_rate": 60, "input_lag": 0.025, "drift": 0, "worst_second_error": 0},
		"queue=3":                         {"frame_rate": 60, "input_lag": 3.5 / 60},
		"late-start=1ms":                  {"frame_rate": 60, "latency": 0.005, "input_lag": 0.005 + 0.5/60},
		"refresh=144 cap=60":              {"frame_rate": 60, "animation_error": 0.01 / 3, "worst_second_error": 0.01 / 3},
		"refresh=144 cap=72":              {"frame_rate": 72, "animation_error": 0},
		"refresh=144 cap=60 limiter=skip": {"frame_rate": 48, "animation_error": 0},
		"sync=off cap=60 limiter=sleep":   {"frame_rate": 62.5},
		"sync=off cap=60 limiter=sleep sleep-tick=15.625ms": {"frame_rate": 32},
		// One frame stays up twice, so it and the next are each a refresh off, among 59.
		"hitch=20ms@5s": {"worst_second_error": 2.0 / 60 / 59},
		// Each frame of 1/60 s is cut to 15 ms.
		"loops=clamped max-dt=15ms": {"drift": -10},
	} {
		report := reportOf(t, valuesOf(t, "loops=naive clock-noise=0 fps=250 "+words), 0)
		for name, value := range want {
			if got := metric(report, name)[0]; math.Abs(got-value) > 0.001*math.Abs(value) {
				t.Errorf("%q has a %s of %v, want %v", words, name, got, value)
			}
		}
	}
}

func TestRowsByHand(t *testing.T) {
	// Frames of 4 ms, of which a 100 Hz screen shows the newest, and steps of 5 ms.
	const loops = "loops=naive,fixed:interpolation=off:name=latest,fixed:name=behind,fixed:extrapolation=on:name=ahead"
	columns := columnsOf(t, valuesOf(t, "refresh=100 sync=off fps=250 clock-noise=0 sim-rate=200 "+loops), 0.028)
	for name, want := range map[string]string{
		"read":         "0 4 8 12 16 20 24",
		"shown":        "NaN 10 NaN NaN 20 NaN 30",
		"naive_time":   "0 4 8 12 16 20 24",
		"latest_time":  "0 0 5 10 15 20 20",
		"behind_time":  "0 0 3 7 11 15 19",
		"ahead_time":   "0 4 8 12 16 20 24",
		"naive_error":  "NaN NaN NaN NaN 2 NaN -2",
		"latest_error": "NaN NaN NaN NaN 5 NaN -5",
	} {
		if got := inMilliseconds(columns[name]); got != want {
			t.Errorf("%s is %s, want %s", name, got, want)
		}
	}
	if got := fmt.Sprint(columns["frame"], columns["naive_steps"], columns["latest_steps"]); got != "[0 1 2 3 4 5 6] [0 1 1 1 1 1 1] [0 0 1 1 1 1 0]" {
		t.Errorf("the frames and steps are %s", got)
	}
}

func TestAFixedStepOnAFasterScreenHasAClosedForm(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		refresh := rapid.IntRange(24, 500).Draw(t, "refresh")
		rate := rapid.IntRange(10, min(refresh, 240)).Draw(t, "rate")
		report := reportOf(t, valuesOf(t, fmt.Sprintf("fps=500 clock-noise=0 refresh=%d sim-rate=%d", refresh, rate)), 0)
		// That share of the frames take a step, and the rest stand still.
		stepping, period := float64(rate)/float64(refresh), 1/float64(refresh)
		errors, still, latency := metric(report, "animation_error"), metric(report, "still_frames"), metric(report, "latency")
		if want := 2 * (1 - stepping) * period; math.Abs(errors[1]-want) > 0.03*period || errors[0]+errors[2]+errors[3] != 0 {
			t.Fatalf("the errors are %v, want %v for fixed alone", errors, want)
		}
		if math.Abs(still[1]-100*(1-stepping)) > 1 || math.Abs(latency[0]-period) > 1e-9 || math.Abs(latency[2]-period-1/float64(rate)) > 1e-9 {
			t.Fatalf("%v%% of frames are still, and the latencies are %v", still, latency)
		}
	})
}

// anySettings draws settings for generated frames.
func anySettings(t *rapid.T) string {
	one := func(name string, choices ...string) string {
		return " " + name + "=" + rapid.SampledFrom(choices).Draw(t, name)
	}
	return one("refresh", "auto", "59.94", "144", "24") + one("sync", "vsync", "vsync", "vrr", "off") + one("queue", "1", "2", "3") +
		one("fps", "120", "49", "59", "61", "91", "300", "5") + one("jitter", "0", "0", "5", "60") + one("clock-noise", "3ms", "0", "10ms") +
		one("timer", "0", "0", "1ms", "20ms") + one("sim-rate", "60", "50", "240", "5") + one("seed", "16", "1", "2") +
		one("hitch", "none", "none", "200ms@2s", "1s@0s") + one("cap", "off", "off", "60", "30", "48") +
		one("limiter", "deadline", "sleep", "skip") + one("sleep-tick", "0", "15.625ms") + one("late-start", "off", "off", "2ms")
}

func TestMetricsFollowFromTheRows(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		v := valuesOf(t, anySettings(t))
		columns, report := columnsOf(t, v, 4), reportOf(t, v, 4)
		for lane, name := range []string{"naive", "fixed", "interpolated", "snapped"} {
			var errors, latencies []float64
			times, before := columns[name+"_time"], -1
			for k, shown := range columns["shown"] {
				if math.IsNaN(shown) {
					continue
				}
				if shown >= 0.25-1e-9 {
					latencies = append(latencies, shown-times[k]-columns["read"][0])
				}
				if shown >= 0.25-1e-9 && before >= 0 {
					errors = append(errors, math.Abs(times[k]-times[before]-(shown-columns["shown"][before])))
				}
				before = k
			}
			for name, want := range map[string]float64{"animation_error": average(errors), "max_animation_error": slices.Max(errors),
				"latency": average(latencies)} {
				if got := metric(report, name)[lane]; math.Abs(got-want) > 2e-9 {
					t.Fatalf("lane %d has a %s of %v, want %v", lane, name, got, want)
				}
			}
		}
	})
}

func average(values []float64) (sum float64) {
	for _, x := range values {
		sum += x
	}
	return sum / float64(len(values))
}

func TestSnappingWithAWrongRefresh(t *testing.T) {
	const loops = " fps=300 loops=naive,naive:dt=snapped:refresh=60"
	if errors := metric(reportOf(t, valuesOf(t, "refresh=59.94"+loops), 0), "animation_error"); errors[1] > 0.0001 {
		t.Errorf("59.94 Hz taken for 60: %v", errors)
	}
	if errors := metric(reportOf(t, valuesOf(t, "refresh=75"+loops), 0), "animation_error"); errors[1] > errors[0]+1e-9 {
		t.Errorf("75 Hz taken for 60: %v", errors)
	}
}

func TestARunTooShortToMeasureSaysSo(t *testing.T) {
	report := reportOf(t, valuesOf(t, "loops=naive"), 0.2)
	if metric(report, "animation_error") != nil || !strings.Contains(fmt.Sprint(report.Warnings), "has no animation_error within 0.2 s") {
		t.Errorf("report = %+v", report)
	}
}

func TestAScriptIsALaneLikeAnyOther(t *testing.T) {
	for script, want := range map[string]string{
		"step(ball, dt)":          "0.96",
		"step(ball, 1 / REFRESH)": "0",
		"ball.v -= GRAVITY * dt\n  ball.y += ball.v * dt / 2": "8.33",
	} {
		v := files{script: "def frame(ball, dt):\n  " + script}.values(t, "loops=naive")
		if got := inMilliseconds(metric(reportOf(t, v, 0), "animation_error")[1:]); got != want {
			t.Errorf("%q gives %s ms, want %s", script, got, want)
		}
	}
}

func TestAScriptThatRunsAwayIsDrawnUntilThen(t *testing.T) {
	v := files{script: "def frame(ball, dt):\n  ball.y = 2 * ball.y + dt"}.values(t, "")
	if _, err := Scene.Measure(t.Context(), v, 0); err == nil || !strings.Contains(err.Error(), "mine.star:2") {
		t.Errorf("measuring gives %v", err)
	}
	run := runOf(t, v)
	if slices.Contains(textOf(run, 0.5), "has blown up") || !slices.Contains(textOf(run, 2), "has blown up") {
		t.Errorf("the picture says %q", textOf(run, 2))
	}
}
