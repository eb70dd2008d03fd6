package diagnosis

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dtlab/cmd/internal/trace"
	"dtlab/scenes"
)

func caseOf(t *testing.T, name string) *trace.Log {
	t.Helper()
	log, err := trace.Open(t.Context(), filepath.Join("testdata", name+".gz"), trace.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return log
}

func allText(d Diagnosis) string {
	texts := []string{d.Answer}
	for _, f := range d.Findings {
		texts = append(texts, f.Text, f.Command)
	}
	return strings.Join(append(texts, d.Notes...), " ")
}

// Each of these made-up logs misleads a simpler diagnosis.
func TestHardLogs(t *testing.T) {
	for _, c := range []struct {
		name    string
		refresh float64
		// want is the verdict and the causes. Each of says is in the text, unless it begins with "!".
		want string
		says []string
	}{
		{"menu-30-game-60.csv", 0, "smooth []", []string{"30 fps until 4.0 s, then 60 fps", "!lone"}},
		{"menu-30-game-60.csv", 144, "smooth []", []string{"--refresh 144 is not used: the display times keep to 60 Hz"}},
		{"cutscene-at-24.csv", 0, "smooth []", []string{"until 8.0 s, then 24 fps"}},
		{"bad-stretch.csv", 0, "stutters [missed_refreshes]", []string{"from 100.0 s to 103.9 s", "untried", "!30 fps"}},
		{"gc-at-240.csv", 0, "stutters [hitches]", []string{"4 refreshes", "every 1.0 s", "the CPU was busy", "dtlab pile"}},
		{"gc-at-30-on-60.csv", 0, "stutters [missed_refreshes]", []string{"2 refreshes of 16.67 ms", "every 4.0 s"}},
		{"spike-every-4s-480fps.csv", 0, "stutters [hitches]", []string{"7 frames stand out", "5.8 times", "every 4.0 s"}},
		{"alternating-on-vrr.csv", 0, "stutters [uneven_frames]", []string{"frames last from 7.", " to 26.", "Cure: hold 30 fps"}},
		{"alternating-on-vrr.csv", 60, "stutters [uneven_frames]", []string{"--refresh 60 is not used"}},
		{"falls-from-90-to-24.csv", 0, "stutters [uneven_frames]", []string{"90 fps until 3.0 s"}},
		{"late-then-early.csv", 0, "stutters [clock_noise]", []string{"60 Hz", "14 readings", "about 14.5", "!snap dt"}},
		{"cap60-on-144.csv", 0, "stutters [missed_refreshes]", []string{"144 Hz", "steady 60 fps", "48 fps", "72 fps"}},
		{"sleep-15.6ms.csv", 0, "stutters [coarse_sleep]", []string{"15.625 ms"}},
		{"cap-rounded-to-16ms.csv", 60, "stutters [unseen_frames]", []string{"2.5 a second", "62.5 fps"}},
		{"float32-clock-40h.csv", 0, "stutters [coarse_clock]", []string{"steps of 15.625 ms", "60 fps", "64 Hz"}},
		{"float32-clock-40h.csv", 60, "stutters [coarse_clock]", nil},
		{"vsync-off-gpu-bound.csv", 0, "unknown []", []string{"vsync is off", "!snap", "!40."}},
		{"capped-30-zero-refreshes.csv", 0, "stutters [hitches]", []string{"9 reach the screen late", "steady 30 fps", "Vsync is off"}},
		{"capped-30-told-to-cap.csv", 0, "unknown []", []string{"steady 30 fps, as by a cap", "!Cure"}},
		{"tearing-called-smooth.csv", 0, "unknown []", []string{"would judder", "variable refresh"}},
		{"tearing-called-smooth.csv", 60, "stutters [unseen_frames]", []string{"Cure: turn vsync on"}},
		{"steady-38fps.csv", 0, "unknown []", []string{"at 60 Hz, for example, these frames would judder"}},
		{"gfxinfo-idle-gaps.txt", 0, "smooth []", []string{"meet their deadlines"}},
		{"unreal-growing-rows.csv", 0, "stutters [hitches]", []string{"The GPU is the limit", "the game thread was busy for 88", "!50 Hz"}},
	} {
		d := Of(caseOf(t, c.name), Options{Refresh: c.refresh})
		if got := fmt.Sprint(d.Verdict, " ", causesOf(d)); got != c.want {
			t.Errorf("%s gives %s, want %s", c.name, got, c.want)
		}
		for _, words := range c.says {
			if words, banned := strings.CutPrefix(words, "!"); strings.Contains(allText(d), words) == banned {
				t.Errorf("%s: %q is wrongly there or missing: %s", c.name, words, allText(d))
			}
		}
	}
}

// play measures the last lane of a play, as its command would.
func play(t *testing.T, log *trace.Log, p Play) (err float64) {
	t.Helper()
	scene, _ := scenes.Find(p.Scene)
	values, failure := scene.Defaults().Parse(append(p.Changes, scenes.Change{Name: "trace", Text: "log"})...)
	if failure == nil {
		values, failure = values.Load(t.Context(), oneLog{Replay(log)})
	}
	if failure != nil {
		t.Fatal(failure)
	}
	report, failure := scene.Measure(t.Context(), values, 0)
	if failure != nil {
		t.Fatal(failure)
	}
	for _, result := range report.Results {
		if result.Metric == "animation_error" {
			err = result.Value
		}
	}
	return err
}

func TestEveryCureThatIsOfferedHelpsInItsScene(t *testing.T) {
	offered := 0
	for _, log := range []*trace.Log{
		caseOf(t, "alternating-on-vrr.csv"), caseOf(t, "cap60-on-144.csv"), caseOf(t, "late-then-early.csv"),
		open(t, noisy.presentMon(900)), open(t, uncapped.presentMon(900)), open(t, tooSlow.presentMon(900)),
	} {
		before := play(t, log, playOf("pacing", "loops=naive"))
		for _, c := range Of(log, Options{}).Findings[0].Cures {
			if offered++; play(t, log, c.Play) > 0.7*before {
				t.Errorf("%q takes the error from %v to %v", c.Advice, before, play(t, log, c.Play))
			}
		}
	}
	if offered < 7 {
		t.Errorf("only %d cures were offered", offered)
	}
}

func TestScenesGetTheScreenThatIsFound(t *testing.T) {
	for name, want := range map[string]string{"cap60-on-144.csv": "144 true", "gc-at-30-on-60.csv": "60 false", "vsync-off-gpu-bound.csv": "+Inf false"} {
		replay := Replay(caseOf(t, name))
		if got := fmt.Sprintf("%.0f %v", 1/replay.Refresh, replay.Assumed != nil); got != want {
			t.Errorf("%s gives %s, want %s", name, got, want)
		}
	}
}

func TestAnAndroidFrameIsLateByItsDeadline(t *testing.T) {
	var text strings.Builder
	text.WriteString("Flags,IntendedVsync,FrameDeadline,FrameCompleted,\n")
	for k, start := 1, 1_000_000_000; k <= 100; k, start = k+1, start+10_000_000 {
		took := 6_000_000
		if k%20 == 0 {
			took = 14_000_000
		}
		fmt.Fprintf(&text, "0,%d,%d,%d,\n", start, start+10_000_000, start+took)
	}
	if d := diagnose(t, text.String(), Options{}); !strings.Contains(allText(d), "4 of 61 frames miss their deadline") {
		t.Error(allText(d))
	}
}

func TestAGameThatKeepsDippingStutters(t *testing.T) {
	dip := strings.Repeat("16.667\n", 240) + strings.Repeat("33.333\n", 90)
	for dips, want := range map[int]Verdict{1: Smooth, 3: Stutters} {
		if d := diagnose(t, "dt_ms\n"+strings.Repeat(dip, dips)+strings.Repeat("16.667\n", 240), Options{}); d.Verdict != want {
			t.Errorf("%d dips: %s", dips, allText(d))
		}
	}
}

func TestAHitchIsPutDownToItsProcessor(t *testing.T) {
	for _, c := range []struct{ columns, usual, before, hitch, want string }{
		{"MsCPUBusy,MsGPUBusy", "5,4", "5,4", "88,4", "the CPU was busy for 88.00 ms"},
		{"MsCPUBusy,MsGPUBusy", "5,4", "5,80", "5,4", "the GPU was busy for 80.00 ms"},
		{"MsCPUBusy,MsGPUBusy", "5,4", "5,4", "5,4", "both processors were mostly waiting"},
		{"MsRenderPresentLatency", "2", "85", "2", "the GPU finished frame 2 a full 85.00 ms after its present"},
		{"MsRenderPresentLatency", "2", "2", "2", "the GPU was not far behind, so it was the CPU or a wait"},
		{"SyncInterval,PresentMode", "0,Hardware", "0,Hardware", "0,Composed: Flip", "the present mode changed"},
		{"Other", "2", "2", "2", ""},
	} {
		log := open(t, fmt.Sprintf("MsBetweenPresents,%s\n10,%s\n10,%s\n90,%s\n", c.columns, c.usual, c.before, c.hitch))
		if got := Culprit(log, 2); got != c.want {
			t.Errorf("%+v gives %q", c, got)
		}
	}
}

func TestAnyLogGetsAnAnswerWithRealFigures(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		text.WriteString(rapid.SampledFrom([]string{"MsBetweenPresents,a,b\n", "MsBetweenPresents,DisplayedTime,b\n",
			"MsBetweenPresents,DisplayedTime,CPUBusy\n"}).Draw(t, "header"))
		length := rapid.SampledFrom([]float64{0, 0.001, 0.4, 2.2, 6.944, 15.625, 16.667, 16.667, 31.25, 33.333, 50, 120, 1500, 9999})
		for range rapid.IntRange(1, 6).Draw(t, "parts") {
			var pattern string
			for range rapid.IntRange(1, 3).Draw(t, "pattern") {
				pattern += fmt.Sprintf("%g,%g,%g\n", length.Draw(t, "frame"), length.Draw(t, "stay"), length.Draw(t, "busy"))
			}
			text.WriteString(strings.Repeat(pattern, rapid.SampledFrom([]int{1, 3, 20, 150}).Draw(t, "repeats")))
		}
		log, err := trace.Read(t.Context(), "log", strings.NewReader(text.String()), trace.Options{})
		if err != nil {
			return
		}
		d := Of(log, Options{Refresh: rapid.SampledFrom([]float64{0, 0, 24, 60, 500}).Draw(t, "refresh")})
		if all := allText(d); d.Answer == "" || strings.Contains(all, "NaN") || strings.Contains(all, "Inf") || strings.Contains(all, "%!") {
			t.Fatal(all)
		}
		if refresh := Replay(log).Refresh; !(refresh == 0 || refresh >= 1.0/505 && refresh <= 1.0/23) {
			t.Fatalf("the scenes get a refresh of %v s", refresh)
		}
	})
}
