package scenes_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"dtlab/scenes"
)

// The tests that run over every scene would take seconds longer with a whole pile, which its own package tests.
func init() {
	pile, _ := scenes.Find("pile")
	pile.Settings[slices.IndexFunc(pile.Settings, func(s scenes.Setting) bool { return s.Name == "count" })].Default = "50"
}

func TestAMisspeltSettingIsNamed(t *testing.T) {
	defer func() {
		if got := fmt.Sprint(recover()); !strings.Contains(got, `no setting "gravty"`) || !strings.Contains(got, "gravity") {
			t.Errorf("the panic says %s", got)
		}
	}()
	scenes.All()[0].Defaults().Number("gravty")
}

func TestAFileThatWasNotReadIsAnError(t *testing.T) {
	for _, scene := range scenes.All() {
		for _, s := range scene.Settings {
			if !s.Role.NamesFile() {
				continue
			}
			values, _ := scene.Defaults().Parse(scenes.Change{Name: s.Name, Text: "no-such.file"})
			_, measuring := scene.Measure(t.Context(), values, 0)
			_, starting := scene.Start(values)
			if !errors.As(measuring, new(scenes.FileError)) || !errors.As(starting, new(scenes.FileError)) {
				t.Errorf("%s --%s: %v; %v", scene.Name, s.Name, measuring, starting)
			}
		}
	}
}

func TestEveryRunReportsProgressAndCanBeCancelled(t *testing.T) {
	for _, scene := range scenes.All() {
		ctx, cancel := context.WithCancel(t.Context())
		_, err := scene.Compute(ctx, scene.Defaults(), func(share float64) {
			if share > 0.05 {
				cancel()
			}
		})
		cancel()
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: %v", scene.Name, err)
		}
	}
}

// oneLog supplies the same log for any name.
type oneLog struct{ scenes.Trace }

func (*oneLog) Script(context.Context, string) ([]byte, error) { return nil, errors.ErrUnsupported }

func (l *oneLog) Log(context.Context, string, map[string]string) (*scenes.Trace, error) {
	return &l.Trace, nil
}

func TestARunFromTheWorstFrameHoldsItAndASecondMore(t *testing.T) {
	// The worst frame starts after 0.5 s, and ends at 25.5 s.
	log := &oneLog{scenes.Trace{Frames: append(slices.Repeat([]float64{0.015625}, 200), 25), Median: 0.015625, Mean: 0.14}}
	for _, scene := range scenes.All() {
		if scene.Defaults().NameOf(scenes.LogRole) == "" {
			continue
		}
		_, values := setUp(t, scene.Name+" trace=log from=worst")
		values, err := values.Load(t.Context(), log)
		if err != nil {
			t.Fatal(err)
		}
		run, err := scene.Start(values)
		if err != nil {
			t.Fatal(err)
		}
		if run.Length() < 26.5 || run.Highlight() <= 25.5 || run.Highlight() > run.Length() {
			t.Errorf("%s lasts %v s, with its highlight at %v s", scene.Name, run.Length(), run.Highlight())
		}
		report, err := scene.Measure(t.Context(), values, 2)
		if err != nil || !strings.Contains(fmt.Sprint(report.Warnings), "the log's worst frame ends at 25.5 s, so a duration of 2 s cuts it off") {
			t.Errorf("%s: %v, %v", scene.Name, report.Warnings, err)
		}
	}
}

func TestEverySceneWithASeedMeasuresTheSpreadOfRuns(t *testing.T) {
	for _, scene := range scenes.All() {
		if scene.Defaults().NameOf(scenes.SeedRole) == "" {
			continue
		}
		measure := func(words string) []scenes.Result {
			_, values := setUp(t, scene.Name+" jitter=80 "+words)
			report, err := scene.Measure(t.Context(), values, 1.5)
			if err != nil {
				t.Fatal(err)
			}
			return report.Results
		}
		singles, varies := [][]scenes.Result{measure("seed=7"), measure("seed=8"), measure("seed=9")}, false
		for i, got := range measure("seed=7 runs=3") {
			sorted := slices.Sorted(slices.Values([]float64{singles[0][i].Value, singles[1][i].Value, singles[2][i].Value}))
			if got.Value != sorted[1] || got.P5 < sorted[0] || got.P95 > sorted[2] || got.WorstSeed < 7 || got.WorstSeed > 9 {
				t.Errorf("%s: %+v, %+v from %v", scene.Name, got, *got.Spread, sorted)
			}
			varies = varies || got.P5 < got.P95
		}
		if !varies {
			t.Errorf("%s: no result varies with the seed", scene.Name)
		}
	}
}

func TestASettingThatNoLoopUsesSaysHowToUseIt(t *testing.T) {
	for call, want := range map[string]string{
		"balls loops=godot sim-rate=1000":                    "godot has its own, which is set as in --loops godot:sim-rate=1000",
		"balls loops=fixed:sim_rate=50 sim-rate=1000":        "fixed has its own",
		"balls loops=naive,fixed max-dt=20ms":                "add one that reads it, as in --loops naive,fixed,clamped",
		"balls loops=naive:contact=snap contact=swept":       "--loops naive:contact=swept",
		"balls loops=semi-fixed interpolation=off":           "--loops semi-fixed,fixed",
		"balls loops=godot,fixed:max-steps=3 sim-rate=1000":  "",
		"balls loops=naive:contact=snap,unreal contact=snap": "",
		"lanes clamp=off max-dt=20ms":                        "with --clamp=off",
		"lanes max-dt=20ms":                                  "",
		"platformer fixed-timestep=off interpolation=off":    "with --fixed-timestep=off",
	} {
		_, values := setUp(t, call)
		last, _, _ := strings.Cut(call[strings.LastIndex(call, " ")+1:], "=")
		if got := values.Unused(last); !strings.Contains(got, want) || (got == "") != (want == "") {
			t.Errorf("%s: %q", call, got)
		}
	}
}
