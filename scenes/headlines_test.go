package scenes_test

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dtlab/gfx"
	"dtlab/scenes"
	"dtlab/sim"
)

// startWith returns a run of a scene, with settings written as name=value.
func startWith(t *testing.T, name, settings string) (*scenes.Scene, scenes.Values, scenes.Run) {
	t.Helper()
	scene, _ := scenes.Find(name)
	var changes []scenes.Change
	for word := range strings.FieldsSeq(settings) {
		name, text, _ := strings.Cut(word, "=")
		changes = append(changes, scenes.Change{Name: name, Text: text})
	}
	values, err := scene.Defaults().With(changes...)
	if err != nil {
		t.Fatal(err)
	}
	run, err := scene.Start(values)
	if err != nil {
		t.Fatal(err)
	}
	return scene, values, run
}

// drawAt draws a run at 1920x1080, and returns its caption and its labels.
func drawAt(frame *gfx.Frame, run scenes.Run, view scenes.View) (caption string, labels []gfx.Label) {
	canvas := frame.Begin(gfx.Target{Width: 1920, Height: 1080, Scale: 1, Theme: gfx.Dark()})
	view.Area, view.Pose = canvas.Bounds(), run.Cameras().Home
	run.Draw(canvas, &view)
	return strings.ReplaceAll(strings.Clone(view.Told.Caption), "\u00a0", " "), canvas.Labels()
}

func TestAHeadlineOnAFrameIsTrueOfSomeFrameThatLong(t *testing.T) {
	headline := regexp.MustCompile(`^One ` + span + ` frame (gives|takes energy from|puts) ` + subject + `(?: energy for free| ` + span + ` behind)?\.$`)
	var frame gfx.Frame
	seen := map[string]bool{}
	for _, name := range []string{"balls", "springs", "orbits"} {
		for seed := range 6 {
			scene, values, run := startWith(t, name, "seed="+strconv.Itoa(seed)+[]string{"", " loops=clamped,fixed"}[seed%2])
			tb := tableOf(t, scene, values, run)
			for time := 0.0; time < run.Length(); time += 2.4 {
				caption, _ := drawAt(&frame, run, scenes.View{Time: time, Focus: true})
				w, holds := headline.FindStringSubmatch(caption), false
				for i := 1; w != nil && i < len(tb.rows); i++ {
					before, after := tb.of(w[3], i-1, "energy_error"), tb.of(w[3], i, "energy_error")
					grew, later := math.Abs(after)-math.Abs(before) >= 0.999, tb.of(w[3], i, "lag")-tb.of(w[3], i-1, "lag")
					claims := map[string]bool{"gives": grew && after > before, "takes energy from": grew && after < before, "puts": agrees(w[4], later)}
					holds = holds || agrees(w[1], tb.get(i, "dt")) && claims[w[2]]
					seen[w[2]] = true
				}
				if w != nil && !holds {
					t.Errorf("%s, seed %d: %s", name, seed, caption)
				}
			}
		}
	}
	if len(seen) != 3 {
		t.Errorf("only these were told: %v", seen)
	}
}

func TestTheWorstErrorIsThatOfAllRuns(t *testing.T) {
	for seed := range 4 {
		settings := "runs=8 loops=naive,clamped,fixed,unity,godot,naive:integrator=verlet seed=" + strconv.Itoa(8*seed)
		_, _, run := startWith(t, "orbits", settings)
		var frame gfx.Frame
		_, labels := run.(scenes.Comparison).Loops()
		names, _ := run.(scenes.Comparison).Loops()
		number := regexp.MustCompile(`([\d.]+)%`)
		highest := func(hidden []string) (most float64) {
			caption, _ := drawAt(&frame, run, scenes.View{Time: 10, Hidden: hidden})
			for _, found := range number.FindAllStringSubmatch(caption, -1) {
				x, _ := strconv.ParseFloat(found[1], 64)
				most = max(most, x)
			}
			return most
		}
		// With three loops on show, each is listed.
		if all, want := highest(nil), max(highest(names[:3]), highest(names[3:])); all != want {
			t.Errorf("%s: of %q the worst is %g%%, and the caption says %g%%", settings, labels, want, all)
		}
	}
}

func TestEveryBeatOfTheXRayNamesItsLoop(t *testing.T) {
	var frame gfx.Frame
	for name, settings := range map[string]string{"springs": "frequency=3 fps=11", "balls": "", "orbits": ""} {
		_, _, run := startWith(t, name, settings+" x-ray=on")
		beats := 0
		for time := 0.0; time < run.Length(); _, time = run.(scenes.Comparison).BeatAt(time) {
			caption, labels := drawAt(&frame, run, scenes.View{Time: time})
			if strings.HasPrefix(labels[0].Text, "Inside one") {
				if beats++; !regexp.MustCompile(`naive|clamped|fixed`).MatchString(caption) {
					t.Fatalf("%s at %g s: %s", name, time, caption)
				}
			}
		}
		if beats < 4 {
			t.Errorf("%s has %d beats", name, beats)
		}
	}
}

func TestAHitchAtTheLandingGivesEnergyAtAnyGravity(t *testing.T) {
	for _, gravity := range []float64{1, 3.3, 7, 9.8, 15, 24.8, 50} {
		for _, frames := range []string{"jitter=0 fps=50", "jitter=0 fps=144", "jitter=20 seed=3"} {
			scene, values, run := startWith(t, "balls", gfx.Format("hitch=200ms@landing gravity=%g %s", gravity, frames))
			tb, landing := tableOf(t, scene, values, run), math.Sqrt(2*4/gravity)
			frame := slices.IndexFunc(tb.rows, func(row []float64) bool { return row[slices.Index(tb.header, "dt")] == 0.2 })
			end := tb.get(frame, "time")
			gain := tb.of("naive", frame, "energy_error") - tb.of("naive", frame-1, "energy_error")
			if end-0.2 > landing || end < landing+sim.Slack || gain < 3 {
				t.Errorf("at %g m/s² with %s it ends at %g s, with a gain of %g%%", gravity, frames, end, gain)
			}
		}
	}
	springs, _ := scenes.Find("springs")
	if _, err := springs.Defaults().With(scenes.Change{Name: "hitch", Text: "200ms@landing"}); err == nil || !strings.Contains(err.Error(), "only balls") {
		t.Errorf("springs: %v", err)
	}
}

func TestTheLargeFigureIsOnlyForAnErrorThatGrew(t *testing.T) {
	var frame gfx.Frame
	figures := 0
	for seed := range 8 {
		_, _, run := startWith(t, "balls", "seed="+strconv.Itoa(seed))
		for time := 0.0; time < run.Length(); time += 0.5 {
			caption, labels := drawAt(&frame, run, scenes.View{Time: time})
			if !slices.ContainsFunc(labels, func(l gfx.Label) bool { return strings.Contains(l.Text, "after this") }) {
				continue
			}
			errors := regexp.MustCompile(`from [+−]?([\d.]+)% to [+−]([\d.]+)%`).FindStringSubmatch(caption)
			if errors == nil {
				t.Fatalf("seed %d shouts about this: %s", seed, caption)
			}
			before, _ := strconv.ParseFloat(errors[1], 64)
			after, _ := strconv.ParseFloat(errors[2], 64)
			if figures++; after < before+0.9 {
				t.Errorf("seed %d shouts about this: %s", seed, caption)
			}
		}
	}
	if figures == 0 {
		t.Error("there was no figure")
	}
}

func TestTheTimeAxisStartsShortAndWidens(t *testing.T) {
	var frame gfx.Frame
	_, _, run := startWith(t, "orbits", "")
	for _, time := range []float64{0, 2, 11.9} {
		_, labels := drawAt(&frame, run, scenes.View{Time: time})
		last := slices.MaxFunc(labels, func(a, b gfx.Label) int { return int(a.Area.X+5*a.Area.Y) - int(b.Area.X+5*b.Area.Y) })
		if seconds, _ := strconv.ParseFloat(strings.TrimSuffix(last.Text, " s"), 64); seconds > 1.2*time+1.5 || seconds < 0.7*time {
			t.Errorf("at %g s the axis ends with %q", time, last.Text)
		}
	}
}

func TestTheRehearsalComesFirstAndChangesNothingAfterIt(t *testing.T) {
	const prelude = 6.5
	_, _, plain := startWith(t, "pile", "count=100 loops=naive")
	_, _, run := startWith(t, "pile", "count=100 loops=naive rehearsal=on")
	var frame gfx.Frame
	balls := func(run scenes.Run, time float64) (places [][3]float32, colours map[[4]uint8]bool) {
		drawAt(&frame, run, scenes.View{Time: time, Hidden: []string{"labels"}})
		colours = map[[4]uint8]bool{}
		for _, sphere := range frame.Finish().Main.Spheres {
			places, colours[sphere.Color] = append(places, sphere.Centre), true
		}
		return places, colours
	}
	fallen, unpainted := balls(run, 3)
	lying, painted := balls(run, 5)
	back, _ := balls(run, prelude-0.01)
	if !slices.Equal(fallen, lying) || len(unpainted) > 2 || len(painted) < 20 || len(back) > len(lying)/10 {
		t.Errorf("%d colours and then %d; %d of %d balls are left", len(unpainted), len(painted), len(back), len(lying))
	}
	got, _ := balls(run, prelude+4)
	want, _ := balls(plain, 4)
	if !slices.Equal(got, want) || math.Abs(run.Length()-plain.Length()-prelude) > sim.Slack {
		t.Error("the second pour differs")
	}
}
