package follow

import (
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

func valuesOf(t rapid.TB, words string) setting.Values {
	t.Helper()
	v, err := Scene.Defaults().With(setting.Changes(words)...)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

// shakes returns each rig's runner shake and then its world shake.
func shakes(t *testing.T, words string, duration float64) (all []float64) {
	t.Helper()
	report, err := Scene.Measure(t.Context(), valuesOf(t, words), duration)
	if err != nil {
		t.Fatal(err)
	}
	for _, r := range report.Results {
		all = append(all, r.Value)
	}
	return all
}

func TestReferenceValues(t *testing.T) {
	for _, duration := range []float64{0, 20} {
		if got, want := fmt.Sprintf("%.2f", shakes(t, "", duration)), "[3.58 0.12 0.00 3.67 3.67 3.67 0.00 0.00]"; got != want {
			t.Errorf("after %v s: %s, want %s", duration, got, want)
		}
	}
}

func TestACameraInTheStepsShakesByWhatTheAccumulatorHolds(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		fps, rate := rapid.IntRange(5, 500).Draw(rt, "fps"), rapid.IntRange(5, 240).Draw(rt, "rate")
		// In a second the accumulator holds every multiple of gcd/fps of a step.
		gcd := fps
		for other := rate; other > 0; {
			gcd, other = other, gcd%other
		}
		held := speed / float64(rate) * (1 - float64(gcd)/float64(fps))
		got := shakes(t, fmt.Sprintf("fps=%d sim-rate=%d", fps, rate), 0)
		for i, want := range []float64{0, held, held, held, 0, 0} {
			if math.Abs(got[2+i]-want) > 1e-5 {
				rt.Fatalf("the shakes are %v, and the accumulator's range is %v px", got, held)
			}
		}
	})
}

func textOf(frame *gfx.Frame, run scene.Run, time float64) string {
	canvas := frame.Begin(gfx.Target{Width: 3000, Height: 1400, Scale: 1, Theme: gfx.Dark()})
	run.Draw(canvas, &scene.View{Area: canvas.Bounds(), Time: time, Pose: run.Cameras().Front})
	var texts []string
	for _, label := range canvas.Labels() {
		texts = append(texts, label.Text)
	}
	return strings.ReplaceAll(strings.Join(texts, "|"), "\u00a0", " ")
}

func TestEveryWordIsBorneOutByTheMetrics(t *testing.T) {
	var frame gfx.Frame
	rapid.Check(t, func(rt *rapid.T) {
		one := func(name string, choices ...string) string {
			return " " + name + "=" + rapid.SampledFrom(choices).Draw(rt, name)
		}
		words := one("fps", "144", "60", "30", "500", "5") + one("sim-rate", "60", "50", "240", "5") + one("jitter", "0", "0", "10", "60") +
			one("seed", "1", "2", "3") + one("hitch", "none", "none", "100ms@4.5s")
		run, err := Scene.Compute(t.Context(), valuesOf(rt, words), func(float64) {})
		if err != nil {
			rt.Fatal(err)
		}
		text, s := textOf(&frame, run, 3), shakes(t, words, 0)

		var wanted []string
		for i, rig := range rigs {
			verdicts := map[[2]bool]string{{}: "Smooth", {true, false}: "Runner shakes", {false, true}: "World shakes", {true, true}: "Both shake"}
			wanted = append(wanted,
				fmt.Sprintf(`%s\|%s\|[^|]*\|world shake\|%.1f px\|runner shake\|%.1f px`, rig.name, verdicts[[2]bool{s[2*i] >= 0.5, s[2*i+1] >= 0.5}], s[2*i+1], s[2*i]))
		}
		switch smooth, others := max(s[6], s[7]), max(s[0], s[1], s[2], s[3], s[4], s[5]); {
		case smooth >= 0.5 && strings.Contains(words, "100ms@4.5s") && !strings.Contains(words, "fps=5 ") || strings.Contains(text, "A hitch"):
			wanted = append(wanted, fmt.Sprintf(`A hitch of \d+ ms .* each frame, by up to %.1f px.* each step shake by %.1f px`,
				max(s[0], s[1], s[6], s[7]), max(s[2], s[3], s[4], s[5])))
		case smooth >= 0.5:
			wanted = append(wanted, fmt.Sprintf("both-smooth shakes, by %.1f px, and the others by up to %.1f px", smooth, others))
		case others >= 0.5:
			wanted = append(wanted, fmt.Sprintf("is smooth, where the others shake by up to %.1f px", others))
		default:
			wanted = append(wanted, "Nothing shakes")
		}
		for _, pattern := range wanted {
			if !regexp.MustCompile(pattern).MatchString(text) {
				rt.Fatalf("nothing matches %s in %s", pattern, text)
			}
		}
	})
}

func TestInPlayShakeIsMeasuredOnceTheCameraHasSettled(t *testing.T) {
	run, err := Scene.Compute(t.Context(), valuesOf(t, ""), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	game := run.(scene.Playable)
	game.Input(1, scene.Input{Key: "left", Down: true})
	game.Input(4, scene.Input{Key: "left"})
	if err := game.Advance(7); err != nil {
		t.Fatal(err)
	}
	var frame gfx.Frame
	for time, measured := range map[float64]bool{2: false, 3.9: true, 7: false} {
		text := textOf(&frame, run, time)
		if strings.Contains(text, " px") != measured || strings.Contains(text, "camera-per-step|World shakes") != measured ||
			strings.Contains(text, "both-smooth|Smooth") != measured {
			t.Errorf("at %v s: %s", time, text)
		}
	}
}

func TestACloseUpIsAsBlurredAsItsFigureSays(t *testing.T) {
	for _, words := range []string{"", "jitter=100 sim-rate=240", "fps=500 hitch=100ms@4.1s", "fps=5"} {
		run, err := design.Compute(t.Context(), valuesOf(t, words), func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		lane, figures := run.Lane(0, 1), shakes(t, words, 0)
		for rig := range rigs {
			var measured closeUps
			measured.measure(measuredFrames(run, &lane), rig)
			for i, c := range []*closeUp{&measured.runner, &measured.world} {
				const scale = 1000
				layers := c.exposure.Layers(scale, math.Inf(1))
				if blur := (layers[len(layers)-1].Offset - layers[0].Offset) / scale; math.Abs(blur-figures[2*rig+i]) > 0.01 {
					t.Errorf("%s, %s: the %s is blurred by %v px, and its figure is %v", words, rigs[rig].name, c.name, blur, figures[2*rig+i])
				}
			}
		}
	}
}
