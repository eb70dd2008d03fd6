package sim_test

import (
	"crypto/sha256"
	"encoding/binary"
	"fmt"
	"math"
	"testing"

	"pgregory.net/rapid"

	"dtlab/sim"
)

// kepler is the pull of a star with μ = 1.
func kepler(s sim.State3) [3]float64 {
	r2 := float64(s.X[0]*s.X[0]) + float64(s.X[1]*s.X[1]) + float64(s.X[2]*s.X[2])
	pull := -1 / (r2 * math.Sqrt(r2))
	return [3]float64{pull * s.X[0], pull * s.X[1], pull * s.X[2]}
}

// The orbit has a = 1 and e = 0.5, and is tilted so that every axis takes part.
var farthest = sim.State3{X: [3]float64{1.5, 0, 0}, V: [3]float64{0, 0.6 / math.Sqrt(3), 0.8 / math.Sqrt(3)}}

func TestVectorIntegratorsHaveTheirOrderOnAnOrbit(t *testing.T) {
	const anomaly = 2.0 // eccentric, from the farthest point
	duration := anomaly + 0.5*math.Sin(anomaly)
	across := math.Sqrt(0.75) * math.Sin(anomaly)
	exact := [3]float64{math.Cos(anomaly) + 0.5, 0.6 * across, 0.8 * across}
	for integrator, want := range map[sim.Integrator]float64{sim.SemiImplicit: 1, sim.Explicit: 1, sim.Verlet: 2, sim.RK4: 4} {
		miss := func(steps int) float64 {
			s := farthest
			for range steps {
				s = integrator.Step3(s, duration/float64(steps), kepler)
			}
			return math.Hypot(math.Hypot(s.X[0]-exact[0], s.X[1]-exact[1]), s.X[2]-exact[2])
		}
		if order := math.Log2(miss(200) / miss(400)); !(math.Abs(order-want) < 0.1) {
			t.Errorf("integrator %d has order %.2f, want %v", integrator, order, want)
		}
	}
}

func TestUncoupledAxesGetTheScalarBits(t *testing.T) {
	damped := func(s sim.State) float64 { return float64(-7*s.X) - float64(0.3*s.V) }
	rapid.Check(t, func(t *rapid.T) {
		number := func(name string) float64 { return float64(rapid.IntRange(-1e6, 1e6).Draw(t, name)) / 99991 }
		integrator, dt := rapid.SampledFrom(integrators).Draw(t, "integrator"), number("dt")
		var start, want sim.State3
		for axis := range 3 {
			start.X[axis], start.V[axis] = number("x"), number("v")
			end := integrator.Step(sim.State{X: start.X[axis], V: start.V[axis]}, dt, damped)
			want.X[axis], want.V[axis] = end.X, end.V
		}
		got := integrator.Step3(start, dt, func(s sim.State3) (a [3]float64) {
			for axis := range a {
				a[axis] = damped(sim.State{X: s.X[axis], V: s.V[axis]})
			}
			return a
		})
		if got != want {
			t.Fatalf("got %v, want %v", got, want)
		}
	})
}

func TestOrbitsArePinned(t *testing.T) {
	hash := sha256.New()
	for _, integrator := range integrators {
		s := farthest
		for _, f := range frames(sim.StreamOptions{Jitter: 0.35, Seed: 16}, 12) {
			s = integrator.Step3(s, f.DT, kepler)
		}
		if err := binary.Write(hash, binary.LittleEndian, s); err != nil {
			t.Fatal(err)
		}
	}
	if got := fmt.Sprintf("%x", hash.Sum(nil)[:8]); got != "db877bc17e6199ab" {
		t.Errorf("hash = %s", got)
	}
}

func TestVectorStepsAllocateNothing(t *testing.T) {
	for _, integrator := range integrators {
		allocations := testing.AllocsPerRun(10, func() {
			stiffness := 3.0
			integrator.Step3(farthest, 0.01, func(s sim.State3) [3]float64 { return [3]float64{-stiffness * s.X[0]} })
		})
		if allocations > 0 {
			t.Errorf("integrator %d allocates %v times", integrator, allocations)
		}
	}
}
