package listingtest

import (
	"regexp"
	"strings"
	"testing"

	"dtlab/gfx"
	"dtlab/scenes"
)

func (s setup) start(t testing.TB) scenes.Run {
	t.Helper()
	run, err := s.scene.Start(s.values)
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// labels returns the lines of text in a run's picture.
func labels(run scenes.Run, time float64) (texts []string) {
	var frame gfx.Frame
	canvas := frame.Begin(gfx.Target{Width: 1920, Height: 1080, Scale: 1, Theme: gfx.Dark()})
	run.Draw(canvas, &scenes.View{Area: canvas.Bounds(), Time: time, Pose: run.Cameras().Front})
	for _, label := range canvas.Labels() {
		texts = append(texts, label.Text)
	}
	return texts
}

// shown returns the first match of a pattern in the text of a run's picture.
func shown(t *testing.T, run scenes.Run, time float64, pattern string) string {
	t.Helper()
	all := strings.Join(labels(run, time), " ")
	match := regexp.MustCompile(pattern).FindString(all)
	if match == "" {
		t.Fatalf("nothing matches %q in %q", pattern, all)
	}
	return match
}
