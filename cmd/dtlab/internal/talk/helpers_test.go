package talk

import (
	"context"
	"fmt"
	"math"
	"os"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/scenetest"
	"dtlab/scenes"
)

func init() { scenetest.Shrink() }

// tester is what testing and rapid have in common.
type tester interface {
	Helper()
	Fatalf(string, ...any)
}

const balls = "[[slide]]\nscene = 'balls'\n"

func must(t tester, err error) {
	t.Helper()
	if err != nil {
		t.Fatalf("%v", err)
	}
}

func equal[T comparable](t tester, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func near(t tester, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) < 1e-9) {
		t.Fatalf("%s is %v, want %v", what, got, want)
	}
}

func example(t testing.TB) string {
	text, err := os.ReadFile("testdata/example.toml")
	must(t, err)
	return string(text)
}

func parse(t tester, text string) *Talk {
	t.Helper()
	talk, err := Parse("t.toml", []byte(text), newLoader())
	must(t, err)
	return talk
}

func newPlayer(t tester) *player.Player {
	p, err := player.New(scenes.All()[0])
	must(t, err)
	return p
}

func start(t tester, text string, live bool) (*Show, *player.Player) {
	t.Helper()
	p := newPlayer(t)
	show, err := NewShow(parse(t, text), p, live)
	must(t, err)
	return show, p
}

// play ticks a show at a steady rate, and last at exactly the end.
func play(t tester, show *Show, fps, end float64) {
	t.Helper()
	for k := math.Ceil(show.shared.p.Clock() * fps); k/fps < end; k++ {
		must(t, show.Tick(k/fps))
	}
	must(t, show.Tick(end))
}

// state spells out, to the last bit, all that decides the picture.
func state(p *player.Player) string {
	return fmt.Sprint(p.CommandLine(), p.Time(), p.Pose(), p.Look())
}

func newLoader() *player.Loader { return player.NewLoader(context.Background()) }
