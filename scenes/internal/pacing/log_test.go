package pacing

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"dtlab/scenes/internal/scene"
)

// shortLog lasts 40 ms on a 100 Hz screen, and its third frame is never shown.
var shortLog = logOf([]float64{9, 12, 3, 16}, []float64{15, 25, -1, 45}, 10)

func TestALogsDisplayTimesAreUsedAndNoErrorCrossesItsRepeat(t *testing.T) {
	for words, want := range map[string][3]string{
		"":          {"0 9 21 24 40 49", "15 25 NaN 45 55 65", "NaN -1 NaN -5 NaN -1"},
		"from=10ms": {"0 12 15 31 40 52", "16 NaN 36 46 56 NaN", "NaN NaN -5 NaN -1 NaN"},
		// None of these can change what a real screen did.
		"sync=vrr queue=3 clock-noise=9ms hitch=1s@0 refresh=30": {"0 9 21 24 40 49", "15 25 NaN 45 55 65", "NaN -1 NaN -5 NaN -1"},
	} {
		columns := columnsOf(t, shortLog.values(t, words), 0.061)
		if got := [3]string{inMilliseconds(columns["read"]), inMilliseconds(columns["shown"]), inMilliseconds(columns["naive_error"])}; got != want {
			t.Errorf("%q gives %q, want %q", words, got, want)
		}
	}
	report := reportOf(t, shortLog.values(t, "loops=naive"), 0)
	if got := inMilliseconds(metric(report, "animation_error")); got != "3" || metric(report, "latency") != nil || report.Warnings != nil {
		t.Errorf("report = %+v", report)
	}
}

func TestARepeatNeverShowsAFrameBeforeAnEarlierOne(t *testing.T) {
	late := logOf([]float64{10, 10, 10}, []float64{10, 20, 45}, 0)
	if got := inMilliseconds(columnsOf(t, late.values(t, "loops=naive"), 0.06)["shown"]); got != "10 20 45 NaN 50 75" {
		t.Errorf("frames are shown at %s", got)
	}
}

func TestTheRefreshIsTheLogsUnlessGiven(t *testing.T) {
	for words, want := range map[string]string{"": "100 Hz", "refresh=AUTO": "100 Hz", "refresh=60": "60 Hz"} {
		v := shortLog.values(t, words)
		lanes, _ := lanesOf(v)
		if got := v.Get("refresh").Shown; got != want || fmt.Sprintf("%g Hz", lanes[3].Timing.Refresh) != want {
			t.Errorf("%q gives %s, and snaps to %v", words, got, lanes[3].Timing.Refresh)
		}
	}
}

func TestWithNoRefreshSnappingIsLeftOut(t *testing.T) {
	variable := logOf([]float64{9, 13, 11}, []float64{9, 22, 33}, 0)
	report := reportOf(t, variable.values(t, ""), 0)
	if len(metric(report, "animation_error")) != 3 || !strings.Contains(fmt.Sprint(report.Warnings), "snapping is left out") {
		t.Errorf("report = %+v", report)
	}
	if got := metric(reportOf(t, variable.values(t, "refresh=90"), 0), "animation_error"); len(got) != 4 {
		t.Errorf("with a refresh given, the errors are %v", got)
	}
	if _, err := Scene.Measure(t.Context(), variable.values(t, "loops=naive:dt=snapped"), 0); !errors.As(err, new(scene.LimitError)) {
		t.Errorf("with nothing but snapping: %v", err)
	}
}

func TestALogWithoutDisplayTimesGetsAnAssumedScreen(t *testing.T) {
	v := logOf([]float64{15, 18, 17}, nil, 0).values(t, "")
	if got := inMilliseconds(columnsOf(t, v, 0.05)["shown"]); got != "16.67 33.33 50" {
		t.Errorf("frames are shown at %s", got)
	}
	const note = "has no display times, so a 60 Hz screen with vsync is assumed"
	text := textOf(runOf(t, v), 1)
	if !strings.Contains(fmt.Sprint(reportOf(t, v, 0).Warnings), note) || !strings.Contains(fmt.Sprint(text), note) || !slices.Contains(text, "screen, "+
		"as assumed") {
		t.Errorf("the picture says %q", text)
	}
}

func TestALogTooFastForVsyncIsPlayedWithout(t *testing.T) {
	for fps, want := range map[float64]string{59.94: "with vsync", 60.05: "with vsync", 62: "without vsync", 900: "without vsync"} {
		warnings := fmt.Sprint(reportOf(t, logOf([]float64{1100 / fps, 900 / fps}, nil, 0).values(t, ""), 0).Warnings)
		if !strings.Contains(warnings, "60 Hz screen "+want) || strings.Contains(warnings, "--refresh gives") != (fps > 61) {
			t.Errorf("%v fps gives %s", fps, warnings)
		}
	}
	if warnings := reportOf(t, logOf([]float64{1000.0 / 144}, nil, 1000.0/144).values(t, ""), 0).Warnings; !strings.Contains(fmt.Sprint(warnings), "144 "+
		"Hz screen with vsync") {
		t.Errorf("with a refresh found: %s", warnings)
	}
}

func TestMissedRefreshesInBareDTShowOrAreExplained(t *testing.T) {
	log := logOf([]float64{10, 10, 20, 10}, nil, 10)
	report := reportOf(t, log.values(t, "loops=naive"), 0)
	if metric(report, "animation_error")[0] != 0 || !strings.Contains(fmt.Sprint(report.Warnings), "look sharper") {
		t.Errorf("with no display times assumed: %+v", report)
	}
	log.log.Assumed = []float64{0.01, 0.02, 0.04, 0.05}
	if got := inMilliseconds(columnsOf(t, log.values(t, "loops=naive"), 0.045)["naive_error"]); got != "NaN 0 -10" {
		t.Errorf("the errors are %s", got)
	}
}

func TestASimulatedScreenPlaysALogsWork(t *testing.T) {
	log := logOf([]float64{9, 12, 3, 16}, []float64{15, 25, -1, 45}, 10)
	for _, c := range []struct {
		work         []float64
		words, shown string
	}{
		{nil, "", "10 30 40 60"},
		{nil, "from=10ms sync=vrr", "12 22 38 48 60"},
		{[]float64{0.002, 0.003, 0.002, 0.004}, "refresh=200 cap=50", "5 25 45"},
	} {
		log.log.Work = c.work
		v := log.values(t, "screen=simulated "+c.words)
		upperBound := strings.Contains(fmt.Sprint(reportOf(t, v, 0).Warnings), "upper bound")
		if got := inMilliseconds(columnsOf(t, v, 0.0601)["shown"]); got != c.shown || upperBound != (c.work == nil) {
			t.Errorf("%q shows frames at %s, want %s; the upper bound is named: %v", c.words, got, c.shown, upperBound)
		}
	}
	for words, noisy := range map[string]bool{"": false, "clock-noise=3ms": true} {
		if got := metric(reportOf(t, log.values(t, "screen=simulated "+words), 0), "animation_error")[0]; (got > 0) != noisy {
			t.Errorf("%q has an error of %v", words, got)
		}
	}
}

func TestACureStandsUnderTheLogAsItWas(t *testing.T) {
	run := runOf(t, shortLog.values(t, "screen=simulated refresh=50 loops=naive:name=cure"))
	text := strings.Join(textOf(run, 2), "|")
	for _, want := range []string{"Your frames at 50 Hz with vsync|", "makes 100 fps with an animation error of 3.0 ms; here it makes 50",
		"|on 100 Hz|as logged|3.0 ms|"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %s", want, text)
		}
	}
	if !slices.Contains(run.Parts(), "logged") || slices.Contains(textOf(run, 2, "logged"), "as logged") {
		t.Error("the log's lane cannot be hidden")
	}
}
