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
	if !strings.Contains(fmt.Sprint(reportOf(t, v, 0).Warnings), note) || !strings.Contains(fmt.Sprint(text), note) || !slices.Contains(text, "screen, as assumed") {
		t.Errorf("the picture says %q", text)
	}
}

func TestALogTooFastForVsyncIsRefusedWithFlagsThatWork(t *testing.T) {
	for fps, advice := range map[float64]string{59.94: "", 60.05: "", 62: "--sync off, or --refresh 75", 144: "--sync off, or --refresh 144", 900: "--sync off"} {
		log := logOf([]float64{1100 / fps, 900 / fps}, nil, 0)
		_, err := Scene.Measure(t.Context(), log.values(t, ""), 0)
		if _, got, _ := strings.Cut(fmt.Sprint(err), "try "); got != advice {
			t.Errorf("%v fps gives %v, want the advice %q", fps, err, advice)
		}
		for flag := range strings.SplitSeq(advice, ", or ") {
			reportOf(t, log.values(t, strings.NewReplacer("--", "", " ", "=").Replace(flag)), 0)
		}
	}
}
