package script_test

import (
	"maps"
	"math"
	"testing"

	"pgregory.net/rapid"

	"dtlab/scenes/internal/script"
	"dtlab/sim"
)

type loopSettings struct {
	maxDT, simRate, maxFrame, interpolation float64
}

// agree runs each ball listing beside its built-in loop, frame by frame.
func agree(t interface {
	failer
	Fatalf(string, ...any)
}, start sim.Ball, s loopSettings, options sim.StreamOptions, duration float64) {
	constants := maps.Clone(ballConstants)
	maps.Copy(constants, map[string]float64{"MAX_DT": s.maxDT, "SIM_RATE": s.simRate, "MAX_FRAME": s.maxFrame, "INTERPOLATION": s.interpolation})
	for name, loop := range map[string]sim.Loop{
		"naive":   sim.Variable{},
		"clamped": sim.Variable{MaxDT: s.maxDT},
		"fixed":   &sim.Fixed{Rate: s.simRate, MaxFrame: s.maxFrame, Interpolate: s.interpolation == 1},
	} {
		got, want := newBall(t, starter(name), start, constants), start
		var wall, lag sim.Clock
		stream := sim.NewStream(options)
		for frame := stream.Next(); frame.Start < duration; frame = stream.Next() {
			wall.Add(frame.DT)
			check(t, got.Frame(frame.DT))
			want.Sunk = 0
			tick := loop.Advance(frame.DT, &want)
			lag.Add(tick.Lag)
			if got.Body != want || got.Steps != tick.Steps {
				t.Fatalf("%s at %v s: %+v after %d steps, want %+v after %d", name, frame.End, got.Body, got.Steps, want, tick.Steps)
			}
			drawnGap, lagGap := got.DrawnY()-want.DrawnY(tick.Blend), wall.Now()-got.Time()-lag.Now()
			if math.Abs(drawnGap) > 1e-9 || math.Abs(lagGap) > 1e-9 {
				t.Fatalf("%s at %v s: drawn y is out by %v, and lag by %v", name, frame.End, drawnGap, lagGap)
			}
		}
	}
}

func TestBallListingsGiveTheBuiltInNumbers(t *testing.T) {
	hitches := []sim.Hitch{{At: 0.88, Length: 0.2}, {At: 3, Length: 1.5}}
	for _, integrator := range []sim.Integrator{sim.SemiImplicit, sim.Explicit, sim.Verlet, sim.RK4} {
		for _, contact := range []sim.Contact{sim.Snap, sim.Swept} {
			ball := sim.NewBall(defaultDrop, integrator, contact)
			for _, maxFrame := range []float64{1, math.Inf(1)} {
				for _, interpolation := range []float64{0, 1} {
					for _, jitter := range []float64{0, 0.35} {
						agree(t, ball, loopSettings{0.05, 240, maxFrame, interpolation}, sim.StreamOptions{Jitter: jitter, Seed: 16, Hitches: hitches}, 10)
					}
				}
			}
		}
	}
}

func TestBallListingsAgreeAtAnySetting(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Whole numbers make frames and steps end together, where rounding bites.
		whole := func(name string, low, high int) float64 { return float64(rapid.IntRange(low, high).Draw(t, name)) }
		ball := sim.NewBall(
			sim.Drop{Height: whole("height", 1, 10), Gravity: whole("gravity", 1, 50), Restitution: whole("restitution", 0, 100) / 100},
			sim.Integrator(whole("integrator", 0, 3)), sim.Contact(whole("contact", 0, 1)))
		settings := loopSettings{whole("max-dt", 1, 1000) / 1000, whole("sim-rate", 5, 2000), whole("max-frame", 10, 10000) / 1000, 1}
		agree(t, ball, settings, sim.StreamOptions{FPS: whole("fps", 5, 500), Jitter: whole("jitter", 0, 4) / 4, Seed: rapid.Uint64().Draw(t, "seed")}, 3)
	})
}

func TestBallListingsFitTheBudgetAtTheFastestSettings(t *testing.T) {
	options := sim.StreamOptions{FPS: 500, Hitches: []sim.Hitch{{At: 0, Length: 10}}}
	agree(t, defaultBall, loopSettings{0.05, 2000, math.Inf(1), 1}, options, 30)
}

func TestSteerListingReachesTheReferenceValues(t *testing.T) {
	steer := newSteer(t, starter("steer"))
	for fps, want := range map[int]float64{30: 502.336, 60: 502.205, 144: 502.052} {
		player := script.Player{X: 320, Y: 180}
		for range fps {
			check(t, steer.Frame(&player, script.Keys{Right: true}, 1/float64(fps)))
		}
		if math.Abs(player.X-want) > 0.0005 {
			t.Errorf("final x at %d fps = %v, want %v", fps, player.X, want)
		}
	}
}

func TestSteerListingFollowsTheModel(t *testing.T) {
	steer := newSteer(t, starter("steer"))
	rapid.Check(t, func(t *rapid.T) {
		number := func(name string, low, high float64) float64 { return rapid.Float64Range(low, high).Draw(t, name) }
		got := script.Player{X: number("x", 0, 660), Y: number("y", 0, 380), VX: number("vx", -300, 300), VY: number("vy", -300, 300)}
		keys, dt := rapid.Make[script.Keys]().Draw(t, "keys"), number("dt", 0.002, 0.2)
		want := steered(got, keys, dt)
		check(t, steer.Frame(&got, keys, dt))
		if got != want {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

// steered is the steer scene's update at its default settings.
func steered(p script.Player, keys script.Keys, dt float64) script.Player {
	dt = min(dt, 0.05)
	held := map[bool]float64{true: 1}
	if dx, dy := held[keys.Right]-held[keys.Left], held[keys.Down]-held[keys.Up]; dx != 0 || dy != 0 {
		push := 900 * dt / math.Hypot(dx, dy)
		p.VX, p.VY = p.VX+float64(dx*push), p.VY+float64(dy*push)
	}
	p.VX, p.VY = p.VX*math.Exp(-3*dt), p.VY*math.Exp(-3*dt)
	if speed := math.Hypot(p.VX, p.VY); speed > 220 {
		p.VX, p.VY = p.VX*(220/speed), p.VY*(220/speed)
	}
	move := func(at, v, size float64) (float64, float64) {
		if at += float64(v * dt); at < 14 || at > size-14 {
			return min(max(at, 14), size-14), -0.4 * v
		}
		return at, v
	}
	p.X, p.VX = move(p.X, p.VX, 640)
	p.Y, p.VY = move(p.Y, p.VY, 360)
	return p
}

func BenchmarkDefaultDrop(b *testing.B) {
	program := compile(b, starter("fixed"))
	for b.Loop() {
		check(b, drop(program, defaultBall))
	}
}
