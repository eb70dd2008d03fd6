package scenes_test

import (
	"cmp"
	"context"
	"math"
	"os"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dtlab/gfx"
	"dtlab/scenes"
	"dtlab/sim"
)

// A table is a run as measure's rows give it, which is apart from what the picture is drawn from.
type table struct {
	t      failer
	header []string
	// rows starts with one of zeros, for time 0.
	rows   [][]float64
	loops  map[string]string // names by label
	values scenes.Values
	// now is the frame on show.
	now int
}

func (tb *table) get(frame int, column string) float64 {
	return tb.rows[frame][slices.Index(tb.header, column)]
}

func (tb *table) of(label string, frame int, column string) float64 {
	name, found := tb.loops[strings.Trim(label, "“”")]
	if !found {
		tb.t.Fatalf("there is no loop %q", label)
	}
	return tb.get(frame, name+"_"+column)
}

// agrees reports whether a number is what a text rounds it to.
func agrees(text string, x float64) bool {
	digits := strings.Replace(strings.TrimRight(text, "%ms "), "−", "-", 1)
	told, err := strconv.ParseFloat(digits, 64)
	if strings.HasSuffix(text, "ms") {
		x *= 1000
	}
	step := 1.0
	if _, decimals, found := strings.Cut(digits, "."); found {
		step = math.Pow(10, -float64(len(decimals)))
	}
	if strings.Contains(digits, "e") {
		step = math.Abs(x) / 10
	}
	return err == nil && math.Abs(told-x) <= 0.52*step+1e-5*math.Abs(x)
}

// A claim is a kind of sentence, and whether the run bears it out for the event from first to last.
type claim struct {
	pattern string
	holds   func(tb *table, words []string, first, last int) bool
}

const (
	span    = `([\d.]+ m?s)`
	percent = `([+−]?[\d.e+]+%)`
	subject = `[Tt]he (.+?) (?:ball|spring|planet)`
	change  = `energy error (?:goes from ` + percent + ` to|stays at) ` + percent
)

func errorChanges(tb *table, label, before, after string, first, last int) bool {
	return last <= tb.now+1 && agrees(cmp.Or(before, after), tb.of(label, first-1, "energy_error")) && agrees(after, tb.of(label, last, "energy_error"))
}

func lagGrows(tb *table, w []string, first, last int) bool {
	return agrees(w[2], tb.of(w[1], last, "lag")-tb.of(w[1], first-1, "lag"))
}

func (tb *table) hasBlownUp(label string) bool { return tb.of(label, tb.now, "energy_error") > 1e6 }

func isScript(tb *table, label string) bool {
	return !strings.Contains(tb.values.Get("loops").Text, tb.loops[label])
}

var claims = []claim{
	{`Dropped together from ([\d.]+) m`, func(tb *table, w []string, _, _ int) bool { return agrees(w[1], tb.values.Number("height")) }},
	{`Each spring is let go 0.5 m under its rest, and should swing just as far for ever`, func(*table, []string, int, int) bool { return true }},
	{`Each planet should go round the same ellipse every ([\d.]+) s`,
		func(tb *table, w []string, _, _ int) bool { return agrees(w[1], tb.values.Number("period")) }},
	{subject + ` steps past the stability limit of ` + span + `: its ` + change, func(tb *table, w []string, first, last int) bool {
		limit, longest := 1/(math.Pi*tb.values.Number("frequency")), 0.0
		for frame := first; frame <= last; frame++ {
			longest = max(longest, tb.get(frame, "dt"), 1/tb.values.Number("sim-rate"), 1.0/50)
		}
		return agrees(w[2], limit) && longest > limit && errorChanges(tb, w[1], w[3], w[4], first, last)
	}},
	{subject + ` is flung out for good: its ` + change, func(tb *table, w []string, first, last int) bool {
		for frame := last; tb.get(frame, "time") <= 12; frame++ {
			if tb.of(w[1], frame, "energy_error") < 100 {
				return false
			}
		}
		return errorChanges(tb, w[1], w[2], w[3], first, last)
	}},
	{subject + ` blows up: its numbers run away, and it stops`, func(tb *table, w []string, _, _ int) bool { return tb.hasBlownUp(w[1]) }},
	{subject + `’s ` + change, func(tb *table, w []string, first, last int) bool {
		return errorChanges(tb, w[1], w[2], w[3], first, last)
	}},
	{subject + ` sinks [\d.e+]+ m and is lifted out: its ` + change, func(tb *table, w []string, first, last int) bool {
		return errorChanges(tb, w[1], w[2], w[3], first, last) && tb.of(w[1], last, "bounces") > tb.of(w[1], first-1, "bounces")
	}},
	{`No energy error moves by as much as 0.1%`, func(tb *table, _ []string, first, last int) bool {
		for label := range tb.loops {
			if math.Abs(tb.of(label, last, "energy_error")-tb.of(label, first-1, "energy_error")) > 0.101 {
				return false
			}
		}
		return true
	}},
	{subject + ` throws away ` + span, func(tb *table, w []string, first, last int) bool {
		return lagGrows(tb, w, first, last) && !isScript(tb, w[1])
	}},
	{subject + `’s lag grows by ` + span, lagGrows},
	{`Every frame takes ` + span + `, and ` + subject + ` throws away ` + span + ` of each\. That is slow motion`, func(tb *table, w []string, _, _ int) bool {
		for frame := 1; frame < len(tb.rows); frame++ {
			if !agrees(w[1], tb.get(frame, "dt")) || !lagGrows(tb, w[1:], frame, frame) {
				return false
			}
		}
		return !isScript(tb, w[2])
	}},
	{`Worst energy error by ([\d.]+) s: (.*(?:%|up))`, func(tb *table, w []string, _, _ int) bool {
		until, _ := strconv.ParseFloat(w[1], 64)
		for figure := range strings.SplitSeq(w[2], "; ") {
			if label, blownUp := strings.CutSuffix(figure, " has blown up"); blownUp {
				if !tb.hasBlownUp(label) {
					return false
				}
				continue
			}
			cut, peak := strings.LastIndex(figure, " "), 0.0
			for frame := 1; frame < len(tb.rows) && tb.get(frame, "time") <= until+sim.Slack; frame++ {
				peak = max(peak, math.Abs(tb.of(figure[:cut], frame, "energy_error")))
			}
			if !agrees(figure[cut+1:], peak) {
				return false
			}
		}
		return true
	}},
}

var (
	eventPattern  = regexp.MustCompile(`^(?:One frame takes|(\d+) long frames in a row take) ` + span + `\. ?`)
	claimPatterns = func() (patterns []*regexp.Regexp) {
		for _, c := range claims {
			patterns = append(patterns, regexp.MustCompile(`^`+c.pattern+`\.( |$)`))
		}
		return patterns
	}()
)

// shownAt returns the caption and the large number at a time.
func shownAt(frame *gfx.Frame, run scenes.Run, time float64) (caption, callOut string) {
	canvas := frame.Begin(gfx.Target{Width: 6000, Height: 2400, Scale: 1, Theme: gfx.Dark()})
	run.Draw(canvas, &scenes.View{Area: canvas.Bounds(), Time: time, Pose: run.Cameras().Home, Hidden: []string{"title", "plots", "trails", "exact"}})
	for _, label := range canvas.Labels() {
		if label.Size > 60 {
			callOut = strings.Clone(label.Text)
		}
	}
	return strings.ReplaceAll(strings.Clone(canvas.Labels()[0].Text), "\u00a0", " "), callOut
}

func tableOf(t failer, scene *scenes.Scene, values scenes.Values, run scenes.Run) *table {
	tb := &table{t: t, values: values, loops: map[string]string{}}
	names, labels := run.(scenes.Comparison).Loops()
	for i := range names {
		tb.loops[labels[i]] = names[i]
	}
	// Some time more holds the frame that the end of the run cuts short.
	_, err := scene.Frames(context.Background(), values, run.Length()+5, func(row []string) error {
		numbers := make([]float64, len(row))
		if tb.header == nil {
			tb.header = slices.Clone(row)
		} else {
			for i, cell := range row {
				numbers[i], _ = strconv.ParseFloat(cell, 64)
			}
		}
		tb.rows = append(tb.rows, numbers)
		return nil
	})
	if err != nil {
		t.Fatalf("%v", err)
	}
	return tb
}

func (tb *table) isHitch(frame int) bool {
	return tb.get(frame, "dt")+sim.Slack >= sim.HitchThreshold(1/tb.values.Number("fps"))
}

// check fails unless every sentence of a caption is of a known kind, and true.
func (tb *table) check(caption, callOut string, time float64) {
	tb.now = sort.Search(len(tb.rows), func(i int) bool { return tb.get(i, "time") > time+sim.Slack }) - 1
	event := eventPattern.FindStringSubmatch(caption)
	if event == nil {
		if tb.isHitch(tb.now+1) || callOut != "" || !tb.bearsOut(caption, 0, 0) {
			tb.t.Fatalf("at %v s: %s (%s)", time, caption, callOut)
		}
		return
	}
	// The event is the latest hitch, or a frame since then.
	count, _ := strconv.Atoi(cmp.Or(event[1], "1"))
	for first := tb.now + 1; first > 0; first-- {
		last := min(first+count, len(tb.rows)) - 1
		outcome := caption[len(event[0]):]
		told := agrees(event[2], tb.get(last, "time")-tb.get(first-1, "time")) && (outcome == "") == (last > tb.now)
		if told && tb.bearsOut(outcome, first, last) && strings.Contains(caption, callOut) {
			return
		}
		if tb.isHitch(first) && !tb.isHitch(first-1) {
			break
		}
	}
	tb.t.Fatalf("at %v s: %s (%s)", time, caption, callOut)
}

func (tb *table) bearsOut(text string, first, last int) bool {
	for i, pattern := range claimPatterns {
		if words := pattern.FindStringSubmatch(text); words != nil && !strings.Contains(words[min(1, len(words)-1)], ". ") {
			return claims[i].holds(tb, words, first, last) && tb.bearsOut(text[len(words[0]):], first, last)
		}
	}
	return text == ""
}

var testScripts = map[string]string{
	"accum": "def frame(ball, dt):\n  acc = ball.memory.get('acc', 0) + dt\n  while acc >= 1/50:\n    step(ball, 1/50)\n    acc -= 1/50\n  " +
		"ball.memory['acc'] = acc\n",
	"halves": "def frame(ball, dt):\n  step(ball, dt / 2)\n  step(ball, dt / 2)\n",
	"notime": "def frame(ball, dt):\n  ball.v -= GRAVITY * dt\n  ball.y += ball.v * dt\n  if ball.y < 0:\n    ball.y, ball.v = 0, -ball.v * " +
		"RESTITUTION\n    ball.bounces += 1\n",
}

func saveScripts(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range testScripts {
		if err := os.WriteFile(name+".star", []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
}

func TestEveryCaptionIsBorneOutByTheRun(t *testing.T) {
	saveScripts(t)
	var frame gfx.Frame
	rapid.Check(t, func(t *rapid.T) {
		one := func(name string, choices ...string) string {
			return " " + name + "=" + rapid.SampledFrom(choices).Draw(t, name)
		}
		call := rapid.SampledFrom([]string{"balls", "springs", "orbits"}).Draw(t, "scene")
		switch call {
		case "balls":
			call += one("contact", "snap", "snap", "swept") + one("restitution", "0.8", "0", "0.95") + one("height", "4", "0.5") +
				one("script", "none", "accum.star", "halves.star", "notime.star")
		case "springs":
			call += one("frequency", "0.75", "1.5", "8")
		case "orbits":
			call += one("eccentricity", "0.5", "0", "0.9") + one("period", "4s", "1s")
		}
		call += one("jitter", "35", "0", "100") + one("fps", "60", "12", "144") + one("seed", "16", "1", "2", "3", "4") +
			one("hitch", "none", "200ms@2.56s", "500ms@0.1s", "150ms@0.8s,300ms@0.8s") + one("sim-rate", "240", "5", "50") +
			one("integrator", "semi-implicit", "explicit", "verlet") +
			one("loops", "naive,clamped,fixed", "fixed", "semi-fixed", "godot,unreal", "clamped:max-dt=10ms,clamped,unity:name=U,naive")
		scene, values := setUp(t, call)
		run, err := scene.Start(values)
		if err != nil {
			t.Fatal(err)
		}
		tb := tableOf(t, scene, values, run)
		for time := rapid.Float64Range(0, 0.17).Draw(t, "start"); time < run.Length(); time += 0.17 {
			caption, callOut := shownAt(&frame, run, time)
			tb.check(caption, callOut, time)
		}
	})
}

func TestCaptionsOfKnownRuns(t *testing.T) {
	saveScripts(t)
	var frame gfx.Frame
	const steady = "balls jitter=0 fps=50 "
	for _, c := range []struct {
		call string
		at   float64
		want string
	}{
		{steady + "hitch=200ms@0.88s", 1, "One frame takes 200 ms."},
		{steady + "hitch=200ms@0.88s", 1.1,
			"One frame takes 200 ms. The naive ball sinks 2.0 m and is lifted out: its energy error goes from −2.2% to +27.4%. The clamped ball throws away 150 ms."},
		// In flight a semi-implicit step loses g²dt²/2, which is 4.9% of 39.2 J.
		{steady + "hitch=200ms@0.4s loops=naive", 0.7, "One frame takes 200 ms. The naive ball’s energy error goes from −1.0% to −5.9%."},
		{steady + "hitch=200ms@0.88s integrator=rk4 contact=swept loops=naive", 1.1, "One frame takes 200 ms. No energy error moves by as much as 0.1%."},
		{steady + "hitch=100ms@0.2s,200ms@0.2s loops=naive", 0.6, "2 long frames in a row take 300 ms. The naive ball’s energy error goes from −0.5% to −6.6%."},
		{"balls jitter=0 fps=12", 3, "Every frame takes 83 ms, and the clamped ball throws away 33 ms of each. That is slow motion."},
		{"balls jitter=0 script=accum.star", 1.2, "Dropped together from 4 m."},
		{"balls jitter=0 script=notime.star", 1.2, "Dropped together from 4 m."},
	} {
		scene, values := setUp(t, c.call)
		run, _ := scene.Start(values)
		if got, _ := shownAt(&frame, run, c.at); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.call, got, c.want)
		}
	}
}
