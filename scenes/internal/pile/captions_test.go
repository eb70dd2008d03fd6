package pile

import (
	"context"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// evidence is what a caption is checked against.
type evidence struct {
	run   *comparison.Run
	shown []string
	// frame is the one on show when the caption came.
	frame int
}

// sameSteps reports whether a loop has taken its rehearsal's steps so far. It runs the loop, and looks at no ball.
func (e *evidence) sameSteps(label string) bool {
	loop := e.run.Experiment.Loops[e.loop(label)]
	var second, first stepQueue
	live, _ := loop.Start(context.Background(), nil)
	steady, _ := loop.Start(context.Background(), nil)
	for frame := 1; frame <= e.frame && e.run.History.Get(e.loop(label), frame-1, gameTime) < 8; frame++ {
		_, _ = live.Spend(experiment.Input{DT: e.run.History.Frames[frame].DT}, &second)
	}
	for len(first) < len(second) {
		_, _ = steady.Spend(experiment.Input{DT: 1 / e.run.Plan.Stream.FPS}, &first)
	}
	return slices.Equal(second, first[:len(second)])
}

func (e *evidence) loop(label string) int {
	return slices.IndexFunc(e.run.Experiment.Loops, func(l experiment.Loop) bool { return l.Adjective() == label })
}

// are reports whether the loops of a list, such as "a, b and c", are just those on show that have or have not taken the same steps.
func (e *evidence) are(list string, same bool) bool {
	want := slices.DeleteFunc(slices.Clone(e.shown), func(label string) bool { return e.sameSteps(label) != same })
	return strings.Replace(list, " and ", ", ", 1) == strings.Join(want, ", ")
}

func (e *evidence) steady() bool {
	return !slices.ContainsFunc(e.run.History.Frames[1:e.frame+1], func(f sim.Frame) bool { return f.DT != 1/e.run.Plan.Stream.FPS })
}

// inPlace reports whether every loop on show that has, or has not, taken the same steps has ended with all its balls in place.
func (e *evidence) inPlace(same bool) (all, some bool) {
	all = true
	for _, label := range e.shown {
		if loop := e.loop(label); e.sameSteps(label) == same {
			full := e.run.History.Get(loop, e.frame, inPlace) == 100 && e.run.History.Get(loop, e.frame, gameTime) == 8
			all, some = all && full, some || full
		}
	}
	return all, some
}

func (e *evidence) onlyTheSameAreInPlace() bool {
	allOfSame, _ := e.inPlace(true)
	_, someOfOthers := e.inPlace(false)
	return allOfSame && !someOfOthers
}

func rounds(text string, x, step float64) bool {
	told, err := strconv.ParseFloat(text, 64)
	return err == nil && math.Abs(told-x) <= 0.51*step
}

// claims has each kind of caption, and what must hold for it to be true.
var claims = map[string]func(e *evidence, w []string) bool{
	`Each loop rehearsed this pour`: func(e *evidence, _ []string) bool { return e.frame == 0 },
	`One frame takes (.*) ms, where every frame before it took (.*) ms`: func(e *evidence, w []string) bool {
		return e.steady() && w[1] != w[2] && rounds(w[1], 1000*e.run.History.Frames[e.frame+1].DT, 0.01) && rounds(w[2], 1000/e.run.Plan.Stream.FPS, 0.01)
	},
	`So far the frames are as steady`: func(e *evidence, _ []string) bool { return e.steady() && e.are("", false) },
	`.* different. That has changed no step of the (.*) loops?\.$`: func(e *evidence, w []string) bool {
		return !e.steady() && e.are(w[1], true) && e.are("", false)
	},
	`.* different. That changes the steps of the (.*?) loops?(?:, but not those of the (.*) loops?)?\.$`: func(e *evidence, w []string) bool {
		return !e.steady() && e.are(w[1], false) && e.are(w[2], true)
	},
	`The same steps give the same bounces`: func(e *evidence, _ []string) bool { return e.are("", false) },
	`Every bounce .* By (.*) s the balls of the (.*) loop are on average (.*) m from`: func(e *evidence, w []string) bool {
		return rounds(w[1], e.run.History.Frames[e.frame].End, 0.1) && slices.Contains(e.shown, w[2]) &&
			rounds(w[3], e.run.History.Get(e.loop(w[2]), e.frame, experiment.Error), 0.01)
	},
	`Though the (.*) loop took other steps`: func(e *evidence, w []string) bool {
		return !e.sameSteps(w[1]) && e.run.History.Get(e.loop(w[1]), e.frame, inPlace) == 100
	},
	`With other steps than in the rehearsal`: func(e *evidence, _ []string) bool { return e.are("", true) && e.onlyTheSameAreInPlace() },
	`On perfectly steady frames any loop`:    func(e *evidence, _ []string) bool { return e.steady() && e.are("", false) && e.onlyTheSameAreInPlace() },
	`With the very same steps`:               func(e *evidence, _ []string) bool { return e.are("", false) && e.onlyTheSameAreInPlace() },
	`Only the (.*) loops? took the very same steps`: func(e *evidence, w []string) bool {
		return e.are(w[1], true) && !e.are("", false) && e.onlyTheSameAreInPlace()
	},
}

// drawn returns the text of a picture.
func drawn(frame *gfx.Frame, run *comparison.Run, time float64, hidden ...string) (texts []string) {
	canvas := frame.Begin(gfx.Target{Width: 6000, Height: 2400, Scale: 1, Theme: gfx.Dark()})
	run.Draw(canvas, &scene.View{Area: canvas.Bounds(), Time: time, Pose: run.Cameras().Home, Hidden: append(hidden, "title", "plots")})
	for _, label := range canvas.Labels() {
		texts = append(texts, strings.ReplaceAll(strings.Clone(label.Text), "\u00a0", " "))
	}
	return texts
}

func TestEveryCaptionIsBorneOutByTheRun(t *testing.T) {
	var frame gfx.Frame
	seen := map[string]bool{}
	for _, words := range []string{
		"", "jitter=0", "fps=10 seed=2", "jitter=0 hitch=20ms@1s", "jitter=0 hitch=16.7ms@4s", "jitter=0 hitch=10s@0.6s", "jitter=0 hitch=30ms@7.8s",
		"jitter=0 hitch=100ms@9s", "jitter=0 hitch=200ms@0s", "loops=naive,semi-fixed,clamped,godot,unity", "loops=fixed hitch=3s@2s",
	} {
		run := start(t, values(t, "count=50 "+words))
		names, labels := run.Loops()
		for _, hidden := range [][]string{nil, {"fixed"}, {"naive", "clamped"}} {
			e := evidence{run: run}
			var shown comparison.LoopSet
			for loop, name := range names {
				if !slices.Contains(hidden, name) {
					e.shown, shown = append(e.shown, labels[loop]), shown|1<<loop
				}
			}
			if shown == 0 {
				continue
			}
			for _, caption := range newStage(run).Narration().Captions(shown) {
				e.frame = run.History.ShownAt(caption.Time)
				text := drawn(&frame, run, caption.Time, hidden...)[0]
				pattern, holds := e.check(text)
				if seen[pattern] = true; !holds {
					t.Errorf("%q without %v, at %v s: %s", words, hidden, caption.Time, text)
				}
			}
		}
	}
	if len(seen) != len(claims) {
		t.Errorf("only these were told: %v", seen)
	}
}

func (e *evidence) check(caption string) (pattern string, holds bool) {
	for pattern, claim := range claims {
		if words := regexp.MustCompile("^" + pattern).FindStringSubmatch(caption); words != nil {
			return pattern, claim(e, words)
		}
	}
	return "", false
}

func TestEachResultComesWhenItsPourIsOver(t *testing.T) {
	var frame gfx.Frame
	run := start(t, values(t, "count=50 jitter=0 fps=10")) // clamped takes 16 s
	for time, want := range map[float64]int{7.9: 0, 8.5: 2, 16.5: 3} {
		if got := strings.Count(strings.Join(drawn(&frame, run, time), "|"), "|100%|in place"); got != want {
			t.Errorf("at %v s there are %d results, want %d", time, got, want)
		}
	}
	if got := wholePercent(99.9); got != 99 {
		t.Errorf("one ball out of place is told as %v%%", got)
	}
}
