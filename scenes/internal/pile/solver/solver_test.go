package solver

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

var usual = Config{Count: 1000, Gravity: 9.8, Restitution: 0.3}

// pour takes the steps over and over, to the end.
func pour(config Config, steps ...float64) *World {
	w := New(config)
	for i := 0; !w.Done(); i++ {
		w.Step(steps[i%len(steps)])
	}
	return w
}

// withBalls returns a bin that holds only some balls, at rest unless a velocity is given.
func withBalls(config Config, positions []Vec, velocities ...Vec) *World {
	w := New(config)
	w.launches, w.positions, w.previous = w.launches[:len(positions)], positions, slices.Clone(positions)
	w.velocities = make([]Vec, len(positions))
	copy(w.velocities, velocities)
	return w
}

// height is twice that of the centre of mass.
func height(w *World) float64 {
	sum := 0.0
	for _, p := range w.positions {
		sum += p.Y
	}
	return 2 * sum / float64(len(w.positions))
}

// A change to the solver changes the hashes, and with them the pile that a stored talk shows.
// Run this on other CPUs too. For arm64, given qemu-user:
//
//	GOARCH=arm64 CGO_ENABLED=0 go test -exec qemu-aarch64 -run Pinned ./scenes/internal/pile/...
func TestTheFinalBitsArePinned(t *testing.T) {
	for want, w := range map[string]*World{
		"d7a52cab4fdf357f": pour(usual, 1.0/240),
		"36e19a2cb07c4266": pour(Config{Count: 137, Gravity: 23.7, Restitution: 0.83}, 0.0171, 0.0003, 0.0219, 0.2163),
	} {
		hash := sha256.New()
		if err := binary.Write(hash, binary.LittleEndian, slices.Concat(w.positions, w.velocities)); err != nil {
			t.Fatal(err)
		}
		if got := fmt.Sprintf("%.8x", hash.Sum(nil)); got != want {
			t.Errorf("%+v ends with the hash %s, want %s", w.config, got, want)
		}
	}
}

func TestABallBouncesToRestitutionSquaredOfItsHeight(t *testing.T) {
	const drop = 2.0
	for _, restitution := range []float64{0, 0.3, 0.6, 0.9} {
		radius := BinFor(1000).Radius
		w := withBalls(Config{1000, 9.8, restitution}, []Vec{{X: 1.5, Y: drop + radius}})
		for w.positions[0].Y > radius+1e-9 {
			w.Step(1.0 / 2000)
		}
		if want := math.Sqrt(2 * drop / 9.8); math.Abs(w.Time()-want) > 0.001 {
			t.Errorf("it lands after %v s, want %v", w.Time(), want)
		}
		highest := 0.0
		for w.Time() < 2 {
			w.Step(1.0 / 2000)
			highest = max(highest, w.positions[0].Y-radius)
		}
		if want := restitution * restitution * drop; math.Abs(highest-want) > 0.005 {
			t.Errorf("at a restitution of %v it rises %v m, want %v", restitution, highest, want)
		}
	}
}

func TestAHeadOnHitKeepsMomentumAndPartsAtRestitution(t *testing.T) {
	w := withBalls(Config{1000, 9.8, 0.6}, []Vec{{X: -0.5, Y: 2.5}, {X: 0, Y: 2.5}}, Vec{X: 4})
	for range 48 {
		w.Step(1.0 / 240)
	}
	if a, b := w.velocities[0].X, w.velocities[1].X; math.Abs(a-0.8) > 1e-9 || math.Abs(b-3.2) > 1e-9 {
		t.Errorf("they leave at %v and %v m/s, want 0.8 and 3.2", a, b)
	}
}

func TestAFastBallBouncesOffAPegAtAnyStep(t *testing.T) {
	for _, dt := range []float64{1.0 / 240, 1.0 / 60, 0.1} {
		bin := BinFor(1000)
		peg := bin.Pegs[0]
		w := withBalls(usual, []Vec{{Y: peg.Y + 0.4}}, Vec{Y: -8})
		for w.Time() < 1 {
			w.Step(dt)
			if gap := w.positions[0].Y - peg.Y - PegRadius - bin.Radius; gap < -1e-9 {
				t.Fatalf("with steps of %v s it is %v m into the peg", dt, -gap)
			}
		}
	}
}

func TestAnyStepsGiveAFullPileInsideTheBin(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		config := Config{rapid.IntRange(FewestBalls, 60).Draw(t, "count"), rapid.Float64Range(1, 50).Draw(t, "gravity"),
			rapid.Float64Range(0, 0.9).Draw(t, "restitution")}
		steps := rapid.SliceOfN(rapid.SampledFrom([]float64{0, 1e-7, 0.0005, 0.004, 0.0167, 0.05, 0.216, 10}), 0, 4).Draw(t, "steps")
		steps = append(steps, 0.02)
		w := New(config)
		reachX, reachZ := Width/2-w.bin.Radius, w.bin.Depth/2-w.bin.Radius
		for i := 0; !w.Done(); i++ {
			w.Step(steps[i%len(steps)])
			for _, p := range w.positions {
				if !(math.Abs(p.X) <= reachX && math.Abs(p.Z) <= reachZ && p.Y >= w.bin.Radius && p.Y <= Height+w.bin.Radius) {
					t.Fatalf("at %v s a ball is at %v", w.Time(), p)
				}
			}
		}
		// Under weak gravity the balls are still in the air. Everything falls in a time that goes with 1/√g.
		for time := Duration; time*math.Sqrt(config.Gravity/usual.Gravity) < Duration; time += 0.02 {
			w.substep(0.02)
		}
		if len(w.positions) != config.Count || height(w) < 2.3 || height(w) > 3.8 || w.DeepestOverlap() > 0.3*w.bin.Radius {
			t.Fatalf("%d balls are %v m high, and overlap by %v radii", len(w.positions), height(w), w.DeepestOverlap()/w.bin.Radius)
		}
	})
}

func TestTheGridFindsEveryNeighbourOnce(t *testing.T) {
	w := New(Config{400, 9.8, 0.9})
	w.Step(4)
	var want []pair
	for a := range int32(len(w.positions)) {
		for b := range a {
			if w.positions[a].Distance(w.positions[b]) < neighbourDistance*w.bin.Radius {
				want = append(want, pair{a, b})
			}
		}
	}
	got := w.grid.pairs(w.positions)
	for _, p := range want {
		if !slices.Contains(got, p) && !slices.Contains(got, pair{p.b, p.a}) {
			t.Fatalf("%v is missing", p)
		}
	}
	if len(got) != len(want) || len(want) < 500 {
		t.Errorf("there are %d pairs, want %d", len(got), len(want))
	}
}

func TestAStepAllocatesNothing(t *testing.T) {
	w := New(Config{200, 9.8, 0.3})
	if allocations := testing.AllocsPerRun(1, func() { w.Step(Duration / 2) }); allocations > 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// BenchmarkPour is a whole pour at 240 Hz.
func BenchmarkPour(b *testing.B) {
	for _, count := range []int{500, 1000, 5000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			for b.Loop() {
				pour(Config{count, usual.Gravity, usual.Restitution}, 1.0/240)
			}
		})
	}
}
