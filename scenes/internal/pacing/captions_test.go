package pacing

import (
	"fmt"
	"maps"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// evidence is a run as measure gives it, which is apart from what the picture is drawn from.
type evidence struct {
	values setting.Values
	time   float64
	// stays and gaps, which are the true times between readings, are of the measured frames, sorted. dts leaves out hitches too.
	stays, gaps, dts []float64
	// unsorted is how long each frame stays up, until its entry in ends.
	unsorted, ends []float64
	unseen         float64
	// errors are by the name of each lane on show.
	errors map[string]float64
	// results are those of the lanes on show, by metric and lane.
	results map[string]map[string]float64
	t       rapid.TB
}

// with returns a naive loop's metric under other settings.
func (e *evidence) with(words, name string) float64 {
	v, _ := e.values.With(setting.Changes("loops=naive timer=0 " + words)...)
	return metric(reportOf(e.t, v, 0), name)[0]
}

// ranges checks "# ms in every loop", or "# ms for one, and # ms for another", against a metric.
func (e *evidence) ranges(name string, w []string) bool {
	for _, value := range e.results[name] {
		if w[2] == "" && !agrees(w[1], 1000*value) {
			return false
		}
	}
	return w[2] == "" || agrees(w[1], 1000*e.results[name][w[2]]) && agrees(w[3], 1000*e.results[name][w[4]])
}

func evidenceOf(t rapid.TB, v setting.Values, hidden []string) *evidence {
	e := &evidence{values: v, errors: map[string]float64{}, results: map[string]map[string]float64{}, t: t}
	columns := columnsOf(t, v, 0)
	exact, _ := v.With(setting.Change{Name: "timer", Text: "0"})
	read, woke, before, measured := columns["read"], columnsOf(t, exact, 0)["read"], math.NaN(), 0.0
	for k, shown := range columns["shown"] {
		// A frame that is never shown is ready at about the next reading.
		if shown >= 0.25-sim.Slack || math.IsNaN(shown) && woke[min(k+1, len(read)-1)] >= 0.25 {
			measured++
			e.unseen += flat.Flag(math.IsNaN(shown))
			if k > 0 {
				e.gaps, e.dts = append(e.gaps, woke[k]-woke[k-1]), append(e.dts, read[k]-read[k-1])
			}
		}
		if !math.IsNaN(shown - before) {
			e.unsorted, e.ends = append(e.unsorted, shown-before), append(e.ends, shown)
		}
		if shown >= 0.25-sim.Slack && !math.IsNaN(before) {
			e.stays = append(e.stays, shown-before)
		}
		if !math.IsNaN(shown) {
			before = shown
		}
	}
	e.unseen /= measured
	slices.Sort(e.stays)
	hitch := sim.HitchThreshold(median(slices.Sorted(slices.Values(e.gaps))))
	for i, gap := range slices.Backward(e.gaps) {
		if gap+sim.Slack >= hitch {
			e.dts = slices.Delete(e.dts, i, i+1)
		}
	}
	slices.Sort(e.gaps)
	slices.Sort(e.dts)
	for _, r := range reportOf(t, v, 0).Results {
		if e.results[r.Metric] == nil {
			e.results[r.Metric] = map[string]float64{}
		}
		if !slices.Contains(hidden, r.Lane) {
			e.results[r.Metric][r.Lane] = r.Value
		}
	}
	e.errors = e.results["animation_error"]
	return e
}

func median(sorted []float64) float64 { return sorted[len(sorted)/2] }

// ordinary leaves the hitches out.
func ordinary(sorted []float64) []float64 {
	return slices.DeleteFunc(slices.Clone(sorted), func(x float64) bool { return x+sim.Slack >= sim.HitchThreshold(median(sorted)) })
}

// agrees reports whether a number is what a text rounds it to.
func agrees(text string, x float64) bool {
	told, err := strconv.ParseFloat(text, 64)
	_, decimals, _ := strings.Cut(text, ".")
	return err == nil && math.Abs(told-x) <= 0.5001*math.Pow(10, -float64(len(decimals)))
}

func spans(low, high string, sorted []float64) bool {
	return agrees(low, 1000*sorted[0]) && agrees(high, 1000*sorted[len(sorted)-1])
}

func (e *evidence) fps(text string) bool { return agrees(text, 1/average(ordinary(e.stays))) }

func (e *evidence) hasHitch() bool {
	return slices.Max(e.unsorted)+sim.Slack >= sim.HitchThreshold(median(e.stays))
}

// uneven returns the share of some frames that stay up for another number of refreshes than the usual one.
func (e *evidence) uneven(stays []float64) (uneven float64) {
	for _, stay := range stays {
		uneven += flat.Flag(math.Round((stay-median(e.stays))*e.values.Number("refresh")) != 0)
	}
	return uneven / float64(len(stays))
}

func (e *evidence) solid(fps string) bool {
	return e.fps(fps) && !e.hasHitch() && e.unseen < 0.05 && (e.uneven(e.stays) < 0.01 || e.values.Get("sync").Text == "vrr")
}

func (e *evidence) extremes() (least, most float64) {
	least = math.Inf(1)
	for _, err := range e.errors {
		least, most = min(least, err), max(most, err)
	}
	return least, most
}

func (e *evidence) measures(words []string) bool {
	dts := e.dts
	switch {
	case words[4] != "":
		return spans(words[4], words[5], dts)
	case words[6] != "":
		return spans(words[6], words[6], dts)
	}
	return math.Abs(dts[0]-median(e.stays)) < 1e-4 && math.Abs(dts[len(dts)-1]-median(e.stays)) < 1e-4
}

// claims holds each kind of title and sentence, with # for a number, and whether the run bears it out.
var claims = map[string]func(e *evidence, w []string) bool{
	`A solid # fps`: func(e *evidence, w []string) bool { return e.solid(w[1]) },
	`A solid # fps, and smooth motion`: func(e *evidence, w []string) bool {
		_, most := e.extremes()
		return e.solid(w[1]) && most < 0.00025
	},
	`A solid # fps, and still it stutters`: func(e *evidence, w []string) bool {
		_, most := e.extremes()
		return e.solid(w[1]) && max(most, slices.Max(slices.Collect(maps.Values(e.results["worst_second_error"])))) >= 0.00025
	},
	`# fps between hitches`: func(e *evidence, w []string) bool { return e.fps(w[1]) && e.hasHitch() },
	`The game makes # fps, and the screen shows #`: func(e *evidence, w []string) bool {
		made, _ := strconv.ParseFloat(w[1], 64)
		seen, _ := strconv.ParseFloat(w[2], 64)
		return math.Abs(made-1/average(ordinary(e.gaps))) < 0.6 && e.fps(w[2]) && made > seen
	},
	`# fps does not fit a # Hz screen`: func(e *evidence, w []string) bool {
		return e.fps(w[1]) && agrees(w[2], e.values.Number("refresh")) && w[1] != w[2] && e.uneven(ordinary(e.stays)) >= 0.1
	},
	`About # fps, but not evenly`: func(e *evidence, w []string) bool { return e.fps(w[1]) && e.uneven(ordinary(e.stays)) >= 0.01 },
	`About # fps, with no steady refresh`: func(e *evidence, w []string) bool {
		return e.fps(w[1]) && e.values.Get("sync").Text == "vrr"
	},
	`A solid # fps, but the game does not keep time`: func(e *evidence, w []string) bool {
		return e.solid(w[1]) && slices.ContainsFunc(slices.Collect(maps.Values(e.results["drift"])),
			func(drift float64) bool { return math.Abs(drift) >= 0.05 })
	},
	`A cap of # gives # fps`: func(e *evidence, w []string) bool {
		return w[1] != w[2] && agrees(w[2], e.with("", "frame_rate")) && math.Abs(e.with("limiter=deadline", "frame_rate")/e.values.Number("cap")-1) < 0.01
	},
	`A cap of # fits a # Hz screen`: func(e *evidence, _ []string) bool {
		return e.uneven(e.stays) == 0 && math.Abs(median(e.stays)*e.values.Number("cap")-1) < 0.011
	},
	`A cap of # does not fit a # Hz screen`: func(e *evidence, _ []string) bool {
		return e.uneven(e.stays) > 0 && math.Mod(e.values.Number("refresh"), e.values.Number("cap")) != 0
	},
	`A queue of # frames adds # ms of input lag`: func(e *evidence, w []string) bool {
		return agrees(w[2], 1000*(e.with("", "input_lag")-e.with("queue=1", "input_lag")))
	},
	`A late start takes # ms off the input lag`: func(e *evidence, w []string) bool {
		return agrees(w[1], 1000*(e.with("late-start=off", "input_lag")-e.with("", "input_lag")))
	},
	`A late start cuts the lag, and loses (?:a frame|# frames)`: func(e *evidence, _ []string) bool {
		return e.with("", "input_lag") < e.with("late-start=off", "input_lag") && e.with("", "frame_rate") < e.with("late-start=off", "frame_rate")
	},

	`(?:The limiter .*|Each sleep .*), so a frame lasts # ms and not # ms`: func(e *evidence, w []string) bool {
		return agrees(w[1], 1000/e.with("", "frame_rate")) && agrees(w[2], 1000/e.values.Number("cap"))
	},
	`It asks for # refreshes a frame, so frames stay up for # to # ms`: func(e *evidence, w []string) bool {
		return agrees(w[1], e.values.Number("refresh")/e.values.Number("cap")) && spans(w[2], w[3], ordinary(e.stays))
	},
	`(?:A finished frame waits|Each frame reads .* is ready) # ms (?:for its turn on the screen|before its refresh)`: func(e *evidence, w []string) bool {
		queued, _ := strconv.ParseFloat(w[1], 64)
		return queued <= 1000*(e.with("", "latency")-1/e.values.Number("fps"))+0.5
	},
	`A frame that takes longer .* misses its refresh`:                     func(e *evidence, _ []string) bool { return e.stays[0] < slices.Max(e.stays)-0.001 },
	`Input lag is # ms(?: in every loop| for (\w+), and # ms for (\w+))?`: func(e *evidence, w []string) bool { return e.ranges("input_lag", w) },
	`In the worst second the animation error averages # ms(?: in every loop| for (\w+), and # ms for (\w+))?`: func(e *evidence, w []string) bool {
		return e.ranges("worst_second_error", w)
	},
	`The (\w+) loop runs #% (fast|slow)(?:, and the animation error averages # ms for (\w+))?`: func(e *evidence, w []string) bool {
		drift := e.results["drift"][w[1]]
		return agrees(w[2], math.Abs(drift)) && (drift > 0) == (w[3] == "fast") && (w[4] == "" || agrees(w[4], 1000*e.errors[w[5]]))
	},
	`#% of the frames are never seen`: func(e *evidence, w []string) bool {
		told, _ := strconv.ParseFloat(w[1], 64)
		return math.Abs(told-100*e.unseen) < 0.7
	},
	`The usual frame stays up for # ms, and #% for another number of refreshes`: func(e *evidence, w []string) bool {
		return agrees(w[1], 1000*median(e.stays)) && agrees(w[2], 100*e.uneven(e.stays))
	},
	`Ordinary frames stay up for # to # ms`: func(e *evidence, w []string) bool { return spans(w[1], w[2], ordinary(e.stays)) },
	`(Every frame stays|Most frames stay) up for (about )?# ms, (?:and the game measures just that|but the game measures (?:# to #|#) ms)`: func(
		e *evidence, w []string,
	) bool {
		within, on := 0.00006, 0.0
		if w[2] != "" {
			within = 0.06 * median(e.stays)
		}
		for _, stay := range e.stays {
			on += flat.Flag(math.Abs(stay-median(e.stays)) <= within) / float64(len(e.stays))
		}
		every := on > 1-1e-9 && e.unseen == 0
		return agrees(w[3], 1000*median(e.stays)) && (every || on >= 0.5 && w[1] == "Most frames stay") && e.measures(w)
	},
	`One frame stays up for # ms`: func(e *evidence, w []string) bool {
		for i, stay := range slices.Backward(e.unsorted) {
			if e.ends[i]-stay <= e.time+sim.Slack && stay+sim.Slack >= sim.HitchThreshold(median(e.stays)) {
				return agrees(w[1], 1000*stay)
			}
		}
		return false
	},
	`The animation error averages # ms( in every loop)?`: func(e *evidence, w []string) bool {
		least, most := e.extremes()
		return agrees(w[1], 1000*least) && agrees(w[1], 1000*most)
	},
	`The animation error averages # ms for (\w+), and # ms for (\w+)`: func(e *evidence, w []string) bool {
		least, most := e.extremes()
		worst, shown := e.errors[w[2]]
		best, alsoShown := e.errors[w[4]]
		return shown && alsoShown && agrees(w[1], 1000*worst) && agrees(w[3], 1000*best) && most-worst < 1e-8 && best-least < 1e-8
	},
}

var claimPatterns = func() map[string]*regexp.Regexp {
	patterns := map[string]*regexp.Regexp{}
	for claim := range claims {
		patterns[claim] = regexp.MustCompile(`^` + strings.ReplaceAll(claim, "#", `([\d.]+)`) + `\.?$`)
	}
	return patterns
}()

func (e *evidence) bearsOut(sentence string) bool {
	for claim, pattern := range claimPatterns {
		if words := pattern.FindStringSubmatch(sentence); words != nil {
			return claims[claim](e, words)
		}
	}
	return false
}

func TestEveryTitleAndCaptionIsBorneOutByTheRun(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		words := anySettings(t)
		hidden := rapid.SliceOfDistinct(rapid.SampledFrom([]string{"naive", "fixed", "interpolated", "snapped"}), rapid.ID).Draw(t, "hidden")
		v := valuesOf(t, words)
		run, e := runOf(t, v), evidenceOf(t, v, hidden)
		for _, e.time = range []float64{0, 0.7, 2.1, 3, 5.5, 9.9} {
			text := textOf(run, e.time, hidden...)
			for _, sentence := range append(strings.Split(text[1], ". "), text[0]) {
				if !e.bearsOut(sentence) {
					t.Fatalf("%s, at %v s: %s", words, e.time, sentence)
				}
			}
			for lane, err := range e.errors {
				if figure := text[slices.Index(text, lane)+2]; !agrees(strings.TrimSuffix(figure, " ms"), 1000*err) {
					t.Fatalf("%s: %s has an error of %v, and shows %s", words, lane, err, figure)
				}
			}
		}
	})
}

func TestWordsOfKnownRuns(t *testing.T) {
	for words, want := range map[string]string{
		"":                              "A solid 60 fps, and still it stutters|Every frame stays up for 16.7 ms, but the game measures 13.7 to 19.5 ms.",
		"clock-noise=0":                 "A solid 60 fps, and smooth motion|",
		"timer=1ms clock-noise=0":       "measures 16.0 to 17.0 ms",
		"sync=off fps=91 clock-noise=0": "The game makes 91 fps, and the screen shows 60|34% of the frames are never seen.",
		"fps=49 queue=2 clock-noise=0":  "49 fps does not fit a 60 Hz screen",
		"hitch=200ms@1.9s":              "One frame stays up for 217 ms.",
		"hitch=200ms@1.9s loops=naive":  "|Hitch 217 ms|",
		"loops=godot":                   "leaves out that engine’s own cures",
		"loops=unity clock-noise=0":     "|0 or 1 step a frame|",
		"loops=godot:sim-rate=120 fps=45 clock-noise=0": "|4 steps a frame|",
	} {
		if got := strings.Join(textOf(runOf(t, valuesOf(t, words)), 2), "|"); !strings.Contains(got, want) {
			t.Errorf("%q does not say %q: %s", words, want, got)
		}
	}
}

func TestTheVerdictPraisesNoLoopThatTheMeanFlatters(t *testing.T) {
	for _, c := range []struct{ script, words, want string }{
		{"pass", "refresh=144 fps=300 loops=fixed:interpolation=off:name=fixed", "The mine loop never moves, and the animation error averages 8.1 ms for " +
			"fixed."},
		{"step(ball, 0.999 * dt)", "clock-noise=0", "but the game does not keep time|"},
		{"step(ball, 0.999 / 60)", "", "The mine loop runs 0.1% slow, and the animation error averages 0.02 ms for snapped."},
		{"", "refresh=59.94 loops=fixed:interpolation=off:name=fixed,fixed:name=interpolated",
			"worst second the animation error averages 6.1 ms for fixed, and 1.2"},
	} {
		var f files
		if c.script != "" {
			f.script = "def frame(ball, dt):\n  " + c.script
		}
		if got := strings.Join(textOf(runOf(t, f.values(t, c.words)), 2), "|"); !strings.Contains(got, c.want) {
			t.Errorf("%q with %q does not say %q: %s", c.script, c.words, c.want, got)
		}
	}
}

func TestEachPresetOfCapsAndLagTellsItsStory(t *testing.T) {
	for preset, want := range map[string][]string{
		"uneven-cap":    {"A cap of 60 does not fit a 144 Hz screen"},
		"even-cap":      {"A cap of 72 fits a 144 Hz screen"},
		"rounded-sleep": {"A cap of 60 gives 62.5 fps"},
		"coarse-sleep":  {"A cap of 60 gives 32 fps"},
		"deep-queue": {"A queue of 3 frames adds 33 ms of input lag", "is seen in 75 ms", "to be read 8 ms", "work 4 ms", "queue 46 ms",
			"interpolation 17 ms"},
		"late-start": {"A late start takes 12 ms off the input lag", "is seen in 30 ms", "queue 1 ms"},
		"lost-frame": {"A late start cuts the lag, and loses a frame", "33.3 ms"},
	} {
		found, _ := Scene.Preset(preset)
		v, _ := Scene.Defaults().With(found.Changes...)
		run := runOf(t, v)
		text := textOf(run, run.Highlight())
		for _, label := range want {
			if !slices.Contains(text, label) {
				t.Errorf("%s does not say %q: %q", preset, label, text)
			}
		}
	}
}

func TestFocusGivesEachLaneAVerdict(t *testing.T) {
	for words, want := range map[string]string{
		"":                      "Frames last 16.7 ms, but the game measures 13.7 to 19.5 ms. naive Shivers fixed Judders interpolated Shivers snapped Smooth",
		"refresh=59.94":         "fixed Stumbles",
		"hitch=200ms@2s":        "snapped Hitches",
		"queue=3" + quickFrames: "58 ms input lag to be read 8 ms work 4 ms queue 46 ms interpolated 75 ms",
	} {
		run := runOf(t, valuesOf(t, words))
		canvas := frameForText.Begin(gfx.Target{Width: 1920, Height: 1080, Scale: 1, Theme: gfx.Dark()})
		run.Draw(canvas, &scene.View{Area: canvas.Bounds(), Time: 3, Pose: run.Cameras().Front, Focus: true})
		var text string
		for _, label := range canvas.Labels() {
			text += strings.ReplaceAll(label.Text, "\u00a0", " ") + " "
		}
		if text = regexp.MustCompile(`[\d.]+ ms animation error `).ReplaceAllString(text, ""); !strings.Contains(text, want) {
			t.Errorf("%q says %q, want %q", words, text, want)
		}
	}
}

func TestTheTimelineEndsWithTheFrameOnShow(t *testing.T) {
	v := valuesOf(t, "")
	read := columnsOf(t, v, 0)["read"]
	text := textOf(runOf(t, v), 1.01, "title", "caption", "labels", "naive", "fixed", "interpolated", "snapped")
	// Frame 59 is shown at 1 s. Labels are written from the right.
	dts := slices.DeleteFunc(text, func(label string) bool { return label == "16.7 ms" })
	for i, k := 0, 59; i < 5; k-- {
		if want := fmt.Sprintf("%.1f ms", 1000*(read[k]-read[k-1])); want != "16.7 ms" {
			if dts[i] != want {
				t.Fatalf("frame %d measured %s, and the timeline has %q", k, want, dts)
			}
			i++
		}
	}
}
