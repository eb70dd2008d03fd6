package sim_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"dtlab/sim"
)

var (
	defaultDrop = sim.Drop{Height: 4, Gravity: 9.8, Restitution: 0.8}
	integrators = []sim.Integrator{sim.SemiImplicit, sim.Explicit, sim.Verlet, sim.RK4}
)

func anyDrop(t *rapid.T) sim.Drop {
	return sim.Drop{
		Height:      rapid.Float64Range(0.5, 10).Draw(t, "height"),
		Gravity:     rapid.Float64Range(0.1, 50).Draw(t, "gravity"),
		Restitution: rapid.Float64Range(0, 1).Draw(t, "restitution"),
	}
}

func anyBall(t *rapid.T) sim.Ball {
	return sim.NewBall(anyDrop(t), rapid.SampledFrom(integrators).Draw(t, "integrator"),
		rapid.SampledFrom([]sim.Contact{sim.Snap, sim.Swept}).Draw(t, "contact"))
}

func TestExactSolution(t *testing.T) {
	if y, _ := defaultDrop.At(2); math.Abs(y-1.875759) > 5e-7 {
		t.Errorf("height at 2 s = %v", y)
	}
	if rest := defaultDrop.RestTime(); math.Abs(rest-8.13) > 0.005 {
		t.Errorf("rests at %v", rest)
	}
	elastic := sim.Drop{Height: 0.5, Gravity: 4, Restitution: 1} // a flight lasts 1 s
	if f, _ := elastic.FlightAt(14400); f != (sim.Flight{Start: 14399.5, End: 14400.5, Bounces: 14400}) {
		t.Errorf("flight after four hours = %+v", f)
	}
}

func TestExactBallKeepsItsEnergyBetweenBounces(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		drop, at := anyDrop(t), rapid.Float64Range(0, 100).Draw(t, "time")
		y, v := drop.At(at)
		want := 0.0
		if flight, flying := drop.FlightAt(at); flying {
			want = 100 * math.Pow(drop.Restitution, 2*float64(flight.Bounces))
		}
		if got := 100 * (v*v/2 + drop.Gravity*y) / (drop.Gravity * drop.Height); math.Abs(got-want) > 1e-7 {
			t.Fatalf("energy = %v%%, want %v%%", got, want)
		}
	})
}

func TestEulerEnergyDriftInFlight(t *testing.T) {
	const dt = 0.1
	drift := 100 * (9.8 * 9.8 * dt * dt / 2) / (9.8 * 4)
	for integrator, want := range map[sim.Integrator]float64{sim.SemiImplicit: -drift, sim.Explicit: drift, sim.Verlet: 0, sim.RK4: 0} {
		ball := sim.NewBall(defaultDrop, integrator, sim.Snap)
		ball.Step(dt)
		ball.Step(dt)
		if got := ball.EnergyError() / 2; math.Abs(got-want) > 1e-12 {
			t.Errorf("integrator %d: %v%% a step, want %v%%", integrator, got, want)
		}
	}
}

func TestIntegratorsHaveTheirOrderOnASpring(t *testing.T) {
	for integrator, order := range map[sim.Integrator]float64{sim.SemiImplicit: 1, sim.Explicit: 1, sim.Verlet: 2, sim.RK4: 4} {
		miss := func(steps int) float64 {
			s := sim.State{X: 1}
			for range steps {
				s = integrator.Step(s, 1/float64(steps), func(s sim.State) float64 { return -s.X })
			}
			return math.Abs(s.X - math.Cos(1))
		}
		if got := math.Log2(miss(50) / miss(100)); math.Abs(got-order) > 0.1 {
			t.Errorf("integrator %d has order %.2f, want %v", integrator, got, order)
		}
	}
}

func TestSweptVerletAndRK4MatchTheExactSolution(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		drop := anyDrop(t)
		ball := sim.NewBall(drop, rapid.SampledFrom(integrators[2:]).Draw(t, "integrator"), sim.Swept)
		for _, f := range frames(anyStream(t), 10) {
			ball.Step(f.DT)
			// The last bounces that a resting ball skips are under (1 mm/s)²/2g high.
			if y, _ := drop.At(f.End); math.Abs(ball.Y-y) > 1e-5 {
				t.Fatalf("at %v s: y = %v, exactly %v", f.End, ball.Y, y)
			}
		}
	})
}

func TestBallStaysFiniteAndAboveTheFloor(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ball := anyBall(t)
		for _, dt := range rapid.SliceOfN(rapid.Float64Range(5e-4, 10), 1, 200).Draw(t, "steps") {
			ball.Step(dt)
			if e := ball.EnergyError(); ball.Y < 0 || math.IsNaN(e) || math.IsInf(e, 0) {
				t.Fatalf("ball = %+v", ball)
			}
		}
	})
}

func TestFixedErrorBoundsOverTheDefaultDrop(t *testing.T) {
	ball, low, high := sim.NewBall(defaultDrop, sim.SemiImplicit, sim.Snap), 0.0, 0.0
	for range int((defaultDrop.RestTime() + 1) * 240) {
		ball.Step(1.0 / 240)
		low, high = min(low, ball.EnergyError()), max(high, ball.EnergyError())
	}
	if math.Abs(low+0.656) > 0.001 || math.Abs(high-0.094) > 0.001 {
		t.Errorf("energy error spans %v to %v", low, high)
	}
}

func TestASweptBallPutUnderTheFloorBounces(t *testing.T) {
	ball := sim.NewBall(defaultDrop, sim.Verlet, sim.Swept)
	ball.Y, ball.V = -5, -1
	if ball.Step(0.01); ball.Y <= 0 || ball.Bounces != 1 {
		t.Errorf("ball = %+v", ball)
	}
}
