package script_test

import (
	"math"
	"testing"

	"dtlab/sim"
)

func TestAScriptMaySetEveryFieldItself(t *testing.T) {
	ball := newBall(t, `
GRAVITY = GRAVITY * 0 + 2
def frame(ball, dt, lift=10):
    print("ignored")
    ball.v -= GRAVITY * dt
    ball.y += ball.v * dt
    ball.time += dt / 2
    ball.bounces += 1
    if not ball.memory:
        ball.memory["lifted"] = True
        ball.drawn_y += lift
`, defaultBall, ballConstants)
	for _, want := range [][5]float64{{3.5, -1, 1, 0.25, 13.5}, {2.5, -2, 2, 0.5, 2.5}} {
		check(t, ball.Frame(0.5))
		if got := [5]float64{ball.Body.Y, ball.Body.V, float64(ball.Body.Bounces), ball.Time(), ball.DrawnY()}; got != want {
			t.Errorf("y, v, bounces, time and drawn y = %v, want %v", got, want)
		}
	}
}

func TestStepsAreCountedForEachFrame(t *testing.T) {
	ball := newBall(t, inFrame("if ball.time == 0: step(ball, 0.5); step(ball, dt=0.25)"), defaultBall, ballConstants)
	for _, steps := range []int{2, 0} {
		check(t, ball.Frame(0.01))
		if ball.Steps != steps || ball.Time() != 0.75 {
			t.Errorf("%d steps, up to %v s", ball.Steps, ball.Time())
		}
	}
}

func TestASweptBallAtRestCanBeMoved(t *testing.T) {
	for kick, want := range map[string]float64{"ball.v = 2": 0.151, "ball.y = 1": 0.951, "ball.y = -1": 0, "ball.v = 0": 0} {
		ball := newBall(t, inFrame("step(ball, 20); "+kick+"; step(ball, 0.1)"), sim.NewBall(defaultDrop, sim.Verlet, sim.Swept), ballConstants)
		check(t, ball.Frame(0.01))
		if math.Abs(ball.Body.Y-want) > 1e-12 {
			t.Errorf("after %s, y = %v, want %v", kick, ball.Body.Y, want)
		}
	}
}

func TestQuietFramesSaveUpForABusyOne(t *testing.T) {
	ball := newBall(t, inFrame("ball.bounces += 1\n  if ball.bounces % 30 == 0:\n    for i in range(10000): pass"), defaultBall, ballConstants)
	for range 100 {
		check(t, ball.Frame(1.0/60))
	}
}

const firstEuler = `ball.v -= GRAVITY * dt
  ball.y += ball.v * dt
  if ball.y < 0:
    `

func TestTimeAndBouncesAreKeptForAScriptThatNeverSetsThem(t *testing.T) {
	for _, body := range []string{
		firstEuler + "ball.y = 0\n    ball.v = -ball.v * RESTITUTION",
		firstEuler + "ball.v *= -RESTITUTION\n    ball.y = 0\n  ball.memory[ball.time] = ball.bounces",
		firstEuler + "ball.y, ball.v, ball.bounces = 0, -ball.v * RESTITUTION, ball.bounces + 1",
		firstEuler + "ball.y, ball.v = 0, -ball.v * RESTITUTION\n  ball.time += dt",
	} {
		got, want := newBall(t, inFrame(body), defaultBall, ballConstants), defaultBall
		stream := sim.NewStream(sim.StreamOptions{Jitter: 0.35, Seed: 16})
		for frame := stream.Next(); frame.End < 10; frame = stream.Next() {
			check(t, got.Frame(frame.DT))
			want.Step(frame.DT)
			if got.Body.Bounces != want.Bounces || math.Abs(got.Body.EnergyError()-want.EnergyError()) > 1e-6 || got.Lag() != 0 || got.Steps != 1 {
				t.Fatalf("%s\nat %v s: %+v with a lag of %v and %d steps, want %+v", body, frame.End, got.Body, got.Lag(), got.Steps, want)
			}
		}
	}
}

func TestATurnInTheAirIsNoBounce(t *testing.T) {
	ball := newBall(t, inFrame("ball.v -= 400 * (ball.y - 3) * dt; ball.y += ball.v * dt"), defaultBall, ballConstants)
	for range 300 {
		check(t, ball.Frame(1.0/60))
	}
	if ball.Body.Bounces != 0 {
		t.Errorf("%d bounces", ball.Body.Bounces)
	}
}

func TestPressesAreHandedToSteps(t *testing.T) {
	ball := newBall(t, inFrame("step(ball, dt, ball.presses); step(ball, dt); step(ball, dt, presses = ball.presses > 0)"), defaultBall, ballConstants)
	for _, c := range [][2]int{{2, 3}, {0, 0}} {
		ball.Presses = c[0]
		check(t, ball.Frame(0.01))
		if ball.PressesUsed != c[1] {
			t.Errorf("of %d presses, the steps get %d", c[0], ball.PressesUsed)
		}
	}
	wantError(t, run(t, inFrame("step(ball, dt, -1)")), "mine.star:2: step: presses must be an int from 0")
}
