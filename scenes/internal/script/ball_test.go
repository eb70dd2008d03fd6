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
