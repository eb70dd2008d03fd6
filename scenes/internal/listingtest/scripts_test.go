package listingtest

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dtlab/scenes"
)

// withScript gives the scene a listing as the script "mine".
func (s setup) withScript(t testing.TB, listing string) setup {
	t.Helper()
	file := filepath.Join(t.TempDir(), "mine.star")
	if err := os.WriteFile(file, []byte(listing), 0o666); err != nil {
		t.Fatal(err)
	}
	return s.with(t, scenes.Change{Name: "script", Text: file})
}

// asScript pastes the body of a frame into testdata/balls.star, which is a whole script.
func asScript(t testing.TB, listing string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "balls.star"))
	if err != nil {
		t.Fatal(err)
	}
	return pasteLine.ReplaceAllLiteralString(string(text), "    "+strings.ReplaceAll(listing, "\n", "\n    "))
}

// ownPhysics finds, in a ball's name, the settings that its listing leaves to step.
var ownPhysics = regexp.MustCompile(`(integrator|contact)=[^:]+`)

// checkBalls runs each ball's listing as one more ball, and compares the two frame by frame.
func checkBalls(t *testing.T, s setup) {
	s = s.with(t, changes("runs=1")...) // rows are of one run
	listings := s.listings(t)
	names, labels := s.start(t).(scenes.Comparison).Loops()
	for i, ball := range names {
		listing := asScript(t, listings[labels[i]])
		physics := changes(strings.Join(ownPhysics.FindAllString(ball, -1), " "))
		scripted := s.withScript(t, listing).with(t, physics...)
		var header []string
		_, err := s.scene.Frames(t.Context(), scripted.values, 4, func(row []string) error {
			if header == nil {
				header = slices.Clone(row)
				return nil
			}
			for _, column := range []string{"_y", "_v", "_drawn_y", "_bounces", "_energy_error", "_steps"} {
				want, _ := strconv.ParseFloat(row[slices.Index(header, ball+column)], 64)
				got, _ := strconv.ParseFloat(row[slices.Index(header, "mine"+column)], 64)
				if !(math.Abs(got-want) <= 1e-9) {
					return fmt.Errorf("in frame %s, %s is %v, want %v", row[0], column, got, want)
				}
			}
			return nil
		})
		if err != nil {
			t.Errorf("%s: %v", ball, err)
		}
	}
}

// checkSteer runs the listing in place of the built-in update. Only the demonstration's caption shows the other keys at work.
func checkSteer(t *testing.T, s setup) {
	for _, listing := range s.listings(t) {
		scripted := s.withScript(t, listing)
		for _, duration := range []float64{0.05, 0.2, 0.5, 1, 1.3, 2, 4} {
			expectSame(t, duration, scripted.measure(t, duration), s.measure(t, duration))
		}
		const figures = `reaches \d+ px/s and travels \d+ px`
		got, want := shown(t, scripted.start(t), 0, figures), shown(t, s.start(t), 0, figures)
		if got != want {
			t.Errorf("with the listing the disc %s, and in the scene it %s", got, want)
		}
	}
}

// A slider restarts the run for each picture.
func BenchmarkStartWithAScript(b *testing.B) {
	s := setUp(b, "balls")
	s = s.withScript(b, asScript(b, s.listings(b)["fixed"]))
	for b.Loop() {
		s.start(b)
	}
}
