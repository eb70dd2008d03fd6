package scenes_test

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dtlab/gfx"
	"dtlab/scenes"
)

// flatCaption returns a 2D scene's caption, and all else that its last picture says.
func flatCaption(t failer, frame *gfx.Frame, call string) (caption string, labels []string) {
	scene, values := setUp(t, call)
	run, err := scene.Start(values)
	if err != nil {
		t.Fatalf("%s: %v", call, err)
	}
	canvas := frame.Begin(gfx.Target{Width: 6000, Height: 2400, Scale: 1, Theme: gfx.Dark()})
	run.Draw(canvas, &scenes.View{Area: canvas.Bounds(), Time: run.Length(), Pose: run.Cameras().Home, Hidden: []string{"title"}})
	for _, label := range canvas.Labels() {
		labels = append(labels, strings.Clone(label.Text))
	}
	return labels[0], labels[1:]
}

// flatCaptions has, for each scene, settings to choose from and the patterns of its caption's measured figures.
var flatCaptions = map[string]struct {
	settings []string
	figures  map[string]string // by metric
}{
	"delta-time":     {rates, map[string]string{"finish_time": `([\d.]+) s\b`}},
	"fixed-timestep": {append(rates, "sim-rate=60|5|240"), map[string]string{"peak_height": `(\d+\.\d) px`}},
	"interpolation":  {append(rates, "sim-rate=20|5|240"), map[string]string{"still_frames": `([\d.]+)%`}},
	"smooth-lerp":    {rates, map[string]string{"time_to_90": `([\d.]+) s\b`}},
	"clamp-dt": {
		append(rates, "max-dt=100ms|10ms|1s", "hitch=none|10s@0s|300ms@1s"),
		map[string]string{"largest_move": `([\d.]+) px`},
	},
	"lanes": {
		[]string{"fps=60|7|144", "jitter=0|60", "sim-rate=60|5", "max-dt=100ms|1ms", "spike=off|on", "interpolation=on|off", "step-cost=2ms|4ms"},
		map[string]string{"speed": `(?:makes|variable|and fixed|motion, at) (\d+)`, "max_steps": `to (\d+) \w* ?step`, "still_frames": `(\d+)% of`},
	},
	"platformer": {
		[]string{"delta-time=on|off", "fixed-timestep=on|off", "clamp-dt=on|off", "hitch=none|500ms@3.5s"},
		map[string]string{"peak_height": `\b(\d+\.\d)\b`, "final_x": `ends? at (\d+)`, "crossing_time": `in ([\d.]+) s\b`},
	},
}

var (
	rates       = []string{"slow-fps=30|5|60", "fast-fps=144|60|500"}
	misspelling = regexp.MustCompile(`NaN|Inf|%!|\b1 (\w+ )?steps`)
)

func TestEveryFigureOfA2DCaptionWasMeasured(t *testing.T) {
	var frame gfx.Frame
	for name, scene := range flatCaptions {
		t.Run(name, rapid.MakeCheck(func(t *rapid.T) {
			call := name
			for _, options := range scene.settings {
				setting, choices, _ := strings.Cut(options, "=")
				call += " " + setting + "=" + rapid.SampledFrom(strings.Split(choices, "|")).Draw(t, setting)
			}
			caption, labels := flatCaption(t, &frame, call)
			if misspelling.MatchString(caption) {
				t.Fatalf("%s: %s", call, caption)
			}
			s, values := setUp(t, call)
			report, err := s.Measure(context.Background(), values, 0)
			if err != nil {
				t.Fatal(err)
			}
			for metric, pattern := range scene.figures {
				for _, told := range regexp.MustCompile(pattern).FindAllStringSubmatch(caption, -1) {
					measured := func(r scenes.Result) bool {
						return r.Metric == metric && !math.IsNaN(r.Value) && agrees(told[1], r.Value)
					}
					if !slices.ContainsFunc(report.Results, measured) {
						t.Fatalf("%s: no %s is %s: %s", call, metric, told[1], caption)
					}
				}
			}
			for word, verdict := range map[string]string{"(stopped)": "Stopped", "through the wall": "Tunnelled"} {
				if strings.Contains(caption, word) && !slices.Contains(labels, verdict) {
					t.Fatalf("%s: no lane ends as %s: %s", call, verdict, caption)
				}
			}
		}))
	}
}

func TestCaptionsOfKnown2DRuns(t *testing.T) {
	var frame gfx.Frame
	for call, want := range map[string]string{
		"clamp-dt hitch=10s@0s max-dt=10ms":            "With one, 2.2 px (still short of the wall) at both rates.",
		"platformer delta-time=off fixed-timestep=off": "s at 60, and never at 30.",
		"platformer fixed-timestep=off":                "The jumps peak at 72.0, 76.0 and 78.3 px.",
		"lanes max-dt=1ms sim-rate=5":                  "The cap held a frame to 1 fixed step and",
	} {
		if got, _ := flatCaption(t, &frame, call); !strings.Contains(got, want) {
			t.Errorf("%s: %s", call, got)
		}
	}
}

func TestALoopThatSpiralsIsNeverCalledOnTime(t *testing.T) {
	var frame gfx.Frame
	scene, values := setUp(t, "lanes step-cost=25ms clamp=off")
	run, err := scene.Start(values)
	if err != nil {
		t.Fatal(err)
	}
	for time := 1.0; time < run.Length(); time++ {
		canvas := frame.Begin(gfx.Target{Width: 1920, Height: 1080, Scale: 1, Theme: gfx.Dark()})
		run.Draw(canvas, &scenes.View{Area: canvas.Bounds(), Time: time, Pose: run.Cameras().Home})
		if !slices.ContainsFunc(canvas.Labels(), func(l gfx.Label) bool { return l.Text == "Spirals" }) {
			t.Errorf("at %v s no lane spirals", time)
		}
	}
}
