package check_test

import (
	"context"
	"math"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dtlab/scenes"
	"dtlab/scenes/internal/check"
	"dtlab/scenes/internal/setting"
)

// files supplies scripts from testdata, a log, and a program.
type files struct {
	program []string
	log     *setting.Trace
}

func (f files) Program() []string { return f.program }

func (files) Script(_ context.Context, path string) ([]byte, error) {
	return os.ReadFile("testdata/" + path)
}

func (f files) Log(context.Context, string, map[string]string) (*setting.Trace, error) {
	return f.log, nil
}

func program(traits string) files {
	return files{program: append([]string{os.Args[0], "loop"}, strings.Fields(traits)...)}
}

func load(t *testing.T, v setting.Values, f files, changes ...setting.Change) setting.Values {
	t.Helper()
	v, err := v.Parse(changes...)
	if err == nil {
		v, err = v.Load(t.Context(), f)
	}
	if err != nil {
		t.Fatal(err)
	}
	return v
}

type report []check.Verdict

func run(t *testing.T, f files, settings string) report {
	t.Helper()
	verdicts, err := check.Run(t.Context(), load(t, setting.Defaults(check.Settings()), f, setting.Changes(settings)...))
	if err != nil {
		t.Fatal(err)
	}
	return verdicts
}

func (r report) with(result string) string {
	var names []string
	for _, v := range r {
		if v.Result == result {
			names = append(names, v.Check)
		}
	}
	return strings.Join(names, " ")
}

func (r report) of(name string) check.Verdict {
	return r[slices.IndexFunc(r, func(v check.Verdict) bool { return v.Check == name })]
}

func (r report) want(t *testing.T, name, pattern string) {
	t.Helper()
	if text := r.of(name).Text; !regexp.MustCompile("(?s)" + pattern).MatchString(text) {
		t.Errorf("%s says %q, want %s", name, text, pattern)
	}
}

// measure gives a verdict's command to its scene, which must take each flag and have a use for it.
func measure(t *testing.T, f files, command []string) scenes.Report {
	t.Helper()
	if command == nil {
		t.Fatal("there is no command")
	}
	scene, err := scenes.Find(command[1])
	if err != nil {
		t.Fatal(err)
	}
	flags, program, _ := strings.Cut(strings.Join(command[2:], " "), " -- ")
	if program != strings.Join(f.program, " ") {
		t.Errorf("%q does not end in the program", command)
	}
	changes := setting.Changes(strings.ReplaceAll(flags, "--", ""))
	if scene.Name == "pile" {
		changes = append(changes, setting.Change{Name: "count", Text: "60"})
	}
	values := load(t, scene.Defaults(), f, changes...)
	for _, change := range changes {
		if why := values.Unused(change.Name); why != "" {
			t.Errorf("in %q, %s has no effect %s", command, change.Name, why)
		}
	}
	measured, err := scene.Measure(t.Context(), values, 0)
	if err != nil {
		t.Fatalf("%q: %v", command, err)
	}
	return measured
}

func TestEachPlantedBugFailsItsCheckAndIsNamed(t *testing.T) {
	// The first check that fails is the one whose words are given.
	for traits, c := range map[string]struct{ fails, words string }{
		"no-dt":                          {"keeps-time smooth", `At 240 Hz it gains 894 s.*uses no dt`},
		"no-dt by-dt":                    {"keeps-time smooth", `uses no dt`},
		"drops-remainder":                {"keeps-time smooth", `remainder is dropped`},
		"drops-remainder rate=50 latest": {"keeps-time smooth", `remainder is dropped`},
		"steps=1 drops-backlog":          {"keeps-time smooth", `At 30 Hz it loses 149 s.*if for while`},
		"steps=1 cap=inf":                {"keeps-time smooth", `if for while`},
		"steps=1 rate=50":                {"keeps-time smooth", `if for while`},
		"dt-in-ms":                       {"keeps-time smooth", `rounded to whole milliseconds`},
		"step-in-ms":                     {"keeps-time smooth", `whole milliseconds: one of 16.7 ms takes 16 ms`},
		"snaps":                          {"keeps-time", `At 59.94 Hz it loses 298 ms.*snaps dt with no debt`},
		"cap=0.02":                       {"keeps-time smooth", `cap lets a frame add only 20 ms`},
		"half-speed":                     {"keeps-time smooth", `0.5 times real time`},
		"stays":                          {"keeps-time smooth", `from the sum of its steps.*does not follow from the steps`},
		"silent":                         {"keeps-time", `takes no steps.*step LENGTH`},

		"latest":                         {"smooth", `no interpolation`},
		"latest rate=50":                 {"smooth", `no interpolation`},
		"latest rate=64":                 {"smooth", `no interpolation`},
		"backwards":                      {"smooth", `blends backwards`},
		"backwards rate=500":             {"smooth", `blends backwards`},
		"saves-each-frame":               {"smooth", `saved once a frame`},
		"saves-each-frame rate=50":       {"smooth", `saved once a frame`},
		"saves-before-steps rate=50":     {"smooth", `saved once a frame`},
		"saves-each-frame rate=250":      {"keeps-time smooth", `saved once a frame`},
		"saves-each-frame misses-first":  {"smooth", `saved once a frame`},
		"backwards misses-first step=%f": {"smooth", `blends backwards`},
		"clock-in-ms":                    {"smooth", `clock is in whole milliseconds`},
		"clock-in-ms rate=50":            {"smooth", `clock is in whole milliseconds`},

		"by-dt cap=0.05":   {"same-steps", `from 4.17 ms to 50 ms.*stepping by dt`},
		"semi-fixed":       {"same-steps", `stepping by dt, in parts`},
		"cap=inf":          {"survives-stall", `steps through (10|9.98) s.*no cap`},
		"cap=2":            {"survives-stall", `cap lets 2 s through`},
		"cap=inf steps=5":  {"survives-stall", `gains 9.9\d? s in 5 s.*keeps the backlog`},
		"rate=8":           {"short-steps", `125 ms.*fixed step itself`},
		"reads-each-frame": {"presses-once", `read each frame and used each step.*loses its press.*gives it to each`},
		"overwrites":       {"presses-once", `read each frame and used each step. A frame with no step loses its press.\n`},
		"never-clears":     {"presses-once", `not cleared`},
		"single-clock":     {"long-uptime", `single-precision clock, which`},
	} {
		t.Run(traits, func(t *testing.T) {
			t.Parallel()
			r := run(t, program(traits), "")
			if got := r.with("fail"); got != c.fails {
				t.Errorf("%q fail, want %q", got, c.fails)
			}
			first := strings.Fields(c.fails)[0]
			r.want(t, first, c.words)
			measure(t, program(traits), r.of(first).Command)
		})
	}
}

func TestABreakdownNamesItsTrial(t *testing.T) {
	run(t, program("clock-from-0 cap=inf"), "").want(t, "long-uptime", `^It breaks down with the clock at 40 hours, at 144 Hz: .* steps in frame 1`)
}

func TestTheNaiveLoopHasNoCap(t *testing.T) {
	r := run(t, program("by-dt cap=inf"), "")
	if got := r.with("fail"); got != "same-steps short-steps survives-stall" {
		t.Errorf("%q fail", got)
	}
	r.want(t, "short-steps", `longest step is 10 s.*no cap`)
	measure(t, program("by-dt cap=inf"), r.of("short-steps").Command)
	run(t, program("by-dt"), "").want(t, "short-steps", `cap lets 250 ms through`)
}

func TestRightLoopsOfSeveralShapesPass(t *testing.T) {
	for _, traits := range []string{
		"", "extrapolates", "late", "rate=20", "rate=10", "rate=64", "rate=500", "single", "own-clock", "clock-from-0", "cap=1",
		"cap=inf steps=8 drops-backlog", "draw=%f step=%f rate=240", "draw=%.12e step=%g", "draw=%v step=%v rate=50",
	} {
		t.Run(traits, func(t *testing.T) {
			t.Parallel()
			r := run(t, program(traits), "")
			if r.with("fail") != "" || r.with("skip") != "" || r.with("warn") != "clock-noise" {
				t.Errorf("%+v", r)
			}
			// Two readings that are each up to 3 ms late differ by 1 ms on average.
			r.want(t, "clock-noise", `error is (0.9\d|1|1.0\d) ms.*neither snapped nor smoothed`)
		})
	}
	if r := run(t, program("smoothed"), ""); len(strings.Fields(r.with("pass"))) != len(r) {
		t.Errorf("%+v", r)
	}
}

func TestACoarseDrawBlamesNoLoop(t *testing.T) {
	for traits, words := range map[string]string{
		"draw=%.6g": "only to 0.001", "draw=%.3f": "only to 0.001", "draw=%.0f": "only to 1,",
		"single-position": "single precision", "single-position draw=%v": "single precision", "single-position draw=%.17g": "single precision",
	} {
		t.Run(traits, func(t *testing.T) {
			t.Parallel()
			r := run(t, program(traits), "")
			if r.with("fail") != "" || r.with("skip") != "keeps-time smooth long-uptime clock-noise" {
				t.Errorf("%+v", r)
			}
			r.want(t, "smooth", words+".*too coarse")
		})
	}
}

func TestPressesAreSkippedIfNoneIsReported(t *testing.T) {
	if got := run(t, program("no-input"), "").with("skip"); got != "presses-once" {
		t.Errorf("%q are skipped", got)
	}
}

func TestScripts(t *testing.T) {
	const theRest = "smooth same-steps short-steps survives-stall presses-once long-uptime clock-noise"
	for name, c := range map[string]struct{ fails, skips, words string }{
		"snaps-and-drifts.star": {"keeps-time", "presses-once", "snaps dt with no debt"},
		"first-euler.star":      {"keeps-time", theRest, "works only in balls and pacing"},
		"right.star":            {"", "", "drifts by at most 0.00 ms"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := run(t, files{}, "script="+name)
			if r.with("fail") != c.fails || r.with("skip") != c.skips {
				t.Errorf("%+v", r)
			}
			r.want(t, "keeps-time", c.words)
			for _, v := range r {
				if v.Command != nil {
					measure(t, files{}, v.Command)
				}
			}
		})
	}
}

func TestTheSteadyTrialsCanBeShorter(t *testing.T) {
	if text := run(t, files{}, "loops=fixed length=10s").of("keeps-time").Text; !strings.Contains(text, "in 10 s") {
		t.Errorf("keeps-time says %q", text)
	}
}

func TestBuiltInLoops(t *testing.T) {
	for loop, fails := range map[string]string{
		"naive": "same-steps short-steps survives-stall", "clamped": "same-steps", "semi-fixed": "same-steps", "fixed": "", "fixed:dt=snapped": "",
		"unity": "smooth", "unity:interpolation=on:name=U": "", "godot": "smooth", "bevy": "smooth", "unreal": "same-steps",
	} {
		r := run(t, files{}, "loops="+loop)
		if got := r.with("fail"); got != fails {
			t.Errorf("%s fails %q, want %q", loop, got, fails)
		}
		if warns := r.with("warn") != ""; warns == (loop == "fixed:dt=snapped") {
			t.Errorf("%s: %+v", loop, r.of("clock-noise"))
		}
		for _, v := range r {
			if v.Command != nil && v.Command[1] != "pile" {
				measure(t, files{}, v.Command)
			}
		}
	}
}

func TestACommandShowsTheFigureThatWasSeen(t *testing.T) {
	v := run(t, files{}, "loops=fixed sim-rate=48 interpolation=off").of("smooth")
	shown := measure(t, files{}, v.Command).Results[0]
	seen, _ := strconv.ParseFloat(regexp.MustCompile(`is ([\d.]+) ms`).FindStringSubmatch(v.Text)[1], 64)
	if shown.Metric != "animation_error" || math.Abs(1000*shown.Value/seen-1) > 0.01 {
		t.Errorf("%q, but the scene has %+v", v.Text, shown)
	}
}

func TestALogAddsALine(t *testing.T) {
	// A second of each 11 is one frame, of which a cap of 0.25 s throws 0.75 s away.
	frames := append(slices.Repeat([]float64{1.0 / 60}, 300), 1)
	frames = append(frames, frames[:300]...)
	f := program("latest rate=50")
	f.log = &setting.Trace{Name: "game.csv", Frames: frames, Median: 1.0 / 60, Mean: 11.0 / 601}
	r := run(t, f, "trace=game.csv")
	r.want(t, "your-log", `On 11 s of the log it has a mean animation error of .* throws away 7[5-7]\d ms.\nThe best built-in loop, .* throws away 0.00 ms`)
	if r.of("your-log").Result != "warn" {
		t.Errorf("%+v", r.of("your-log"))
	}
	measure(t, f, r.of("your-log").Command)
}
