package logreport

import (
	"image"
	"slices"
	"strings"
	"testing"

	"dtlab/cmd/internal/trace"
	"dtlab/gfx"
)

func TestChartLabels(t *testing.T) {
	reports := []*Report{
		reportOf(t, "before.csv", juddering),
		reportOf(t, "after.csv", even+"900\n16.667\n"),
		reportOf(t, strings.Repeat("long %d ", 20), "fps\n60\n"),
	}
	for _, size := range []image.Point{{1920, 1080}, {720, 406}, {1080, 1920}} {
		var frame gfx.Frame
		c := frame.Begin(gfx.Target{Width: size.X, Height: size.Y, Scale: gfx.Scale(size.X, size.Y, 1), Theme: gfx.Dark()})
		Draw(c, reports)
		var texts []string
		for i, label := range c.Labels() {
			texts = append(texts, label.Text)
			if !c.Bounds().Holds(label.Area) {
				t.Errorf("%v: %q is off the picture", size, label.Text)
			}
			for _, other := range c.Labels()[:i] {
				if label.Area.Overlaps(other.Area) {
					t.Errorf("%v: %q overlaps %q", size, label.Text, other.Text)
				}
			}
		}
		for _, want := range []string{"before.csv", "after.csv", "unseen frames", "900 ms", "Animation error, ms",
			"these are samples: the times below are only their sum"} {
			if !slices.Contains(texts, want) {
				t.Errorf("%v: %q lacks %q", size, texts, want)
			}
		}
	}
}

func TestEnvelopeKeepsEveryPeak(t *testing.T) {
	frames := slices.Repeat([]float64{0.01}, 100_000)
	frames[31_415], frames[31_416] = 0.02, 0.001
	plot := gfx.Plot{Area: gfx.Rect{W: 100, H: 100}, X: gfx.Axis{High: 1000}, Y: gfx.Axis{High: 1}}
	var values []float64
	for _, s := range (line{log: &trace.Log{Frames: frames}, values: frames}).envelope(plot, 1) {
		values = append(values, s.ms)
	}
	if peak := slices.Index(values, 20); len(values) > 202 || peak < 0 || values[peak+1] != 1 {
		t.Errorf("kept %v", values)
	}
}

func TestTheChartMarksStretchesAndKeepsItsTimesBesideAHitch(t *testing.T) {
	rows := func(row string, count int) string { return strings.Repeat(row+"\n", count) }
	log := "MsBetweenPresents,MsBetweenDisplayChange\n" + rows("33.333,33.333", 120) + rows("16.667,16.667", 120) + "200,200\n" + rows("16.667,16.667", 200)
	var frame gfx.Frame
	c := frame.Begin(gfx.Target{Width: 1920, Height: 1080, Scale: 1, Theme: gfx.Dark()})
	Draw(c, []*Report{reportOf(t, "game.csv", log)})
	counts := map[string]int{}
	for _, label := range c.Labels() {
		counts[label.Text]++
	}
	// The legend names the hitches, and so does their mark.
	if counts["stutters"] != 1 || counts["hitches"] != 2 || counts["30 fps"] != 1 || counts["60 fps"] != 1 || counts["6 s"] != 1 {
		t.Errorf("the labels are %v", counts)
	}
}
