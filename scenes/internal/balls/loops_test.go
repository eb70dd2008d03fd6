package balls

import (
	"math"
	"strings"
	"testing"

	"dtlab/scenes/internal/experiment"
)

func TestEachLoopSpendsAHitchItsOwnWay(t *testing.T) {
	// The first frame lasts 0.51 s.
	for name, want := range map[string]struct{ steps, lag float64 }{
		"semi-fixed": {123, 0}, "unity": {16, 0.51 - 1.0/3}, "bevy": {16, 0.26}, "godot": {8, 22.0 / 60}, "unreal": {1, 0.51 - 1.0/30},
		"fixed:sim-rate=50:max-frame=0.1": {5, 0.41}, "unity:sim-rate=30": {10, 0.51 - 1.0/3},
		"fixed:max-steps=22": {22, 100.0 / 240}, "godot:max-steps=20": {20, 10.0 / 60}, "godot:max-steps=off": {30, 0},
	} {
		row := lastRow(t, "hitch=510ms@0 loops="+name, 0.51)
		if row[name+"_steps"] != want.steps || math.Abs(row[name+"_lag"]-want.lag) > 1e-9 {
			t.Errorf("%s takes %v steps and lags %v, want %v", name, row[name+"_steps"], row[name+"_lag"], want)
		}
	}
}

func TestEnginesInterpolateOnlyWhenAsked(t *testing.T) {
	row := lastRow(t, "jitter=0 loops=unity,unity:interpolation=on", 0.55)
	if row["unity_drawn_y"] != row["unity_y"] || row["unity:interpolation=on_drawn_y"] <= row["unity_y"] {
		t.Errorf("row = %v", row)
	}
}

func TestLoopsAreReadAsTyped(t *testing.T) {
	for typed, want := range map[string]string{
		"Naive, FIXED":                              "naive,fixed",
		"naive fixed,":                              "naive,fixed",
		"clamped: max-dt = 0,05, semi_fixed":        "clamped:max-dt=0.05,semi-fixed",
		"clamped:max-dt=20 ms,unity":                "clamped:max-dt=20ms,unity",
		"FIXED: Name = Unity 6 :sim-rate=50, naive": "fixed:sim-rate=50:name=Unity 6,naive",
		"fixed:name=a,naive:name=A":                 "twice",
		"fixed:name=":                               "a name is 1 to 40 characters",
		"fixed:name=a:name=b":                       "a second name",
		"Fixed: DT = Snapped : refresh = 59,94 Hz":  "fixed:dt=snapped:refresh=59.94hz",
		"naive,Snapped":                             "did you mean fixed:dt=snapped?",
		"naive:dt=snaped":                           "did you mean snapped?",
		"naive:refresh=60":                          "add dt=snapped",
		"naive:dt=snapped:refresh=5":                "refresh takes 24 to 500 Hz",
		"naive:extrapolation=on":                    "naive has only",
		"fixed:extrapolation=on:interpolation=on":   "cannot both",
		"unrael":           "did you mean unreal?",
		"fixed,fixed":      "twice",
		"naive:max-dt=1":   "naive has only",
		"fixed:sim-rate=0": "sim-rate takes 5 to 2000 Hz",
		"fixed:":           "must follow the colon",
		"":                 "that is 0",
		"naive,clamped,fixed,semi-fixed,unity,bevy,godot,unreal": "that is 8",
	} {
		if got, err := experiment.LoopsSetting("balls", stepSettings...).Clean(typed); got != want && (err == nil || !strings.Contains(err.Error(), want)) {
			t.Errorf("%q gives %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestBallsNeverShareALook(t *testing.T) {
	var looks [experiment.MostLoops]string
	for _, b := range started(t, "loops=unity,fixed:sim-rate=9,fixed,godot,naive,bevy").Run.Experiment.Loops {
		looks[b.Series] = b.Name
	}
	if got := strings.Join(looks[:], " "); got != "naive godot fixed:sim-rate=9 unity fixed bevy" {
		t.Errorf("looks = %s", got)
	}
}

func TestALabelOfSeveralWordsIsQuotedInASentence(t *testing.T) {
	loops := started(t, "loops=fixed,naive:dt=snapped,naive:dt=snapped:refresh=500").Run.Experiment.Loops
	if got := loops[0].Adjective() + ", " + loops[2].Adjective(); got != "fixed, “naive for 500 Hz”" {
		t.Errorf("got %s", got)
	}
}

func TestLoopsAreLabelledInPlainWords(t *testing.T) {
	for loops, want := range map[string]string{
		"naive:integrator=explicit,naive:integrator=verlet":                "explicit; verlet",
		"naive,naive:integrator=rk4,fixed":                                 "naive semi-implicit; naive rk4; fixed",
		"fixed,fixed:sim_rate=50,unity:interpolation=on":                   "fixed 240 Hz; fixed 50 Hz; unity interpolated",
		"clamped:max-dt=0.02,godot:max-steps=3,fixed:name=Mine":            "clamped 20 ms cap; godot 3-step limit; Mine",
		"fixed:max-frame=off:contact=swept,fixed:contact=swept":            "fixed with no cap; fixed 1000 ms cap",
		"fixed,fixed:dt=snapped,fixed:dt=snapped:refresh=75":               "fixed; fixed snapped, for 60 Hz; fixed snapped, for 75 Hz",
		"naive:dt=smoothed,fixed:interpolation=off,fixed:extrapolation=on": "naive smoothed; fixed not interpolated; fixed extrapolated",
	} {
		if _, labels := started(t, "loops="+loops).Run.Loops(); strings.Join(labels, "; ") != want {
			t.Errorf("%s gives %q", loops, labels)
		}
	}
}

func TestFiltersComeBeforeCaps(t *testing.T) {
	// Seven frames of 20 ms, and one of 180.
	row := lastRow(t, "jitter=0 fps=50 hitch=180ms@0.14s loops=clamped:dt=smoothed:max-dt=30ms:name=smooth,clamped:dt=snapped:name=snap", 0.32)
	if math.Abs(row["smooth_lag"]-0.010) > 1e-9 || math.Abs(row["snap_lag"]-0.130) > 1e-9 {
		t.Errorf("row = %v", row)
	}
}

func TestSnappingBelievesInTheUsualFrame(t *testing.T) {
	// A frame of 21 ms at 50 fps is taken for 20 ms, and a 32nd of the rest.
	const loops = "jitter=0 fps=50 hitch=21ms@0 loops=naive:dt=snapped:name=usual,naive:dt=snapped:refresh=100:name=told,naive:dt=snapped:refresh=40:name=wrong"
	row := lastRow(t, loops, 0.021)
	for name, step := range map[string]float64{"usual": 0.020 + 0.001/32, "told": 0.020 + 0.001/32, "wrong": 0.025 - 0.004/32} {
		if math.Abs(row[name+"_v"]+9.8*step) > 1e-12 {
			t.Errorf("%s stepped by %v s, want %v", name, -row[name+"_v"]/9.8, step)
		}
	}
}

func TestExtrapolationDrawsAheadAndOvershootsABounce(t *testing.T) {
	const loops = "jitter=0 fps=100 sim-rate=10 loops=fixed:extrapolation=on:name=ahead"
	// After 8 steps the ball is 0.472 m up, and its last step took it down 0.784 m.
	if row := lastRow(t, loops, 0.89); math.Abs(row["ahead_drawn_y"]-(0.472-0.9*0.784)) > 1e-9 {
		t.Errorf("row = %v", row)
	}
}
