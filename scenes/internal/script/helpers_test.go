package script_test

import (
	"slices"
	"testing"

	"dtlab/scenes/internal/listing"
	"dtlab/scenes/internal/script"
	"dtlab/sim"
)

var (
	defaultDrop = sim.Drop{Height: 4, Gravity: 9.8, Restitution: 0.8}
	defaultBall = sim.NewBall(defaultDrop, sim.SemiImplicit, sim.Snap)

	ballConstants = map[string]float64{
		"GRAVITY": 9.8, "RESTITUTION": 0.8, "HEIGHT": 4, "MAX_DT": 0.05, "SIM_RATE": 240, "MAX_FRAME": 1, "INTERPOLATION": 1,
	}
	steerConstants = map[string]float64{
		"MAX_DT": 0.05, "ACCELERATION": 900, "DRAG": 3, "MAX_SPEED": 220, "WIDTH": 640, "HEIGHT": 360, "RADIUS": 14,
	}
)

// A failer is what tests, benchmarks and property checks have in common.
type failer interface {
	Helper()
	Fatal(args ...any)
}

func check(t failer, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func compile(t failer, source string) *script.Program {
	t.Helper()
	program, err := script.Compile("mine.star", source)
	check(t, err)
	return program
}

func newBall(t failer, source string, ball sim.Ball, constants map[string]float64) *script.Ball {
	t.Helper()
	b, err := compile(t, source).NewBall(ball, constants)
	check(t, err)
	return b
}

func newSteer(t *testing.T, source string) *script.Steer {
	t.Helper()
	s, err := compile(t, source).NewSteer(steerConstants)
	check(t, err)
	return s
}

func starter(name string) string {
	all := listing.All()
	return all[slices.IndexFunc(all, func(l listing.Listing) bool { return l.Name == name })].Starter()
}

// inFrame returns a ball's script whose body starts on line 2.
func inFrame(body string) string { return "def frame(ball, dt):\n  " + body + "\n" }

// drop runs the default drop's frames, and returns the first error.
func drop(program *script.Program, ball sim.Ball) error {
	b, err := program.NewBall(ball, ballConstants)
	stream := sim.NewStream(sim.StreamOptions{Jitter: 0.35, Seed: 16})
	for frame := stream.Next(); err == nil && frame.End <= defaultDrop.RestTime()+1; frame = stream.Next() {
		err = b.Frame(frame.DT)
	}
	return err
}
