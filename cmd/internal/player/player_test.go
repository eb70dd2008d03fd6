package player

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"dtlab/gfx"
	"dtlab/scenes"
	"dtlab/sim"
)

func steady(t testing.TB) *Player {
	t.Helper()
	p, err := New(scenes.All()[0], scenes.Change{Name: "jitter", Text: "0"}, scenes.Change{Name: "fps", Text: "50"})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func apply(t testing.TB, p *Player, events ...Event) {
	t.Helper()
	if err := p.Apply(events...); err != nil {
		t.Fatal(err)
	}
}

func expectTime(t *testing.T, p *Player, want float64) {
	t.Helper()
	if math.Abs(p.Time()-want) > 1e-9 {
		t.Errorf("the playhead is at %v, want %v", p.Time(), want)
	}
}

func TestPlayheadFollowsSpeedPausesAndLoops(t *testing.T) {
	p := steady(t)
	p.Tick(1)
	apply(t, p, p.ChangeSpeed(-1))
	p.Tick(3)
	expectTime(t, p, 2)
	apply(t, p, Pause(true))
	p.Tick(10)
	expectTime(t, p, 2)
	apply(t, p, Pause(false), Speed(1))
	p.Tick(10 + p.Run().Length())
	expectTime(t, p, 2)
}

func TestStepsLandOnFramesAcrossAHitch(t *testing.T) {
	p := steady(t)
	apply(t, p, Seek(0.39))
	apply(t, p, p.Hitch(sim.Hitch{At: p.Time(), Length: 0.2}))
	for _, step := range []struct {
		direction int
		want      float64
	}{{1, 0.4}, {1, 0.6}, {1, 0.62}, {-1, 0.6}, {-1, 0.4}, {-1, 0.38}} {
		apply(t, p, p.Step(step.direction)...)
		expectTime(t, p, step.want)
	}
	seek, _ := p.BeforeNextHitch()
	apply(t, p, seek)
	expectTime(t, p, 0.1)
}

func TestARefusedChangeChangesNothing(t *testing.T) {
	p := steady(t)
	before := p.CommandLine()
	for _, event := range []Event{Set{{Name: "gravity", Text: "5"}, {Name: "fps", Text: "0"}}, Set{{Name: "runs", Text: "51"}}, Hide{"title", "nothing"}} {
		if err := p.Apply(event); err == nil || p.CommandLine() != before {
			t.Errorf("%v: error %v, and now %s", event, err, p.CommandLine())
		}
	}
}

func TestOrbitEndsALoopWhereItBegan(t *testing.T) {
	p := steady(t)
	apply(t, p, Move{To: Shot{Name: "orbit"}})
	first := p.Pose()
	p.Tick(p.Run().Length() / 4)
	swung := p.Pose()
	p.Tick(p.Run().Length())
	if math.Abs(p.Pose().Yaw-first.Yaw) > 1e-9 || swung.Yaw-first.Yaw < 5 {
		t.Errorf("yaw went %v, %v, %v", first.Yaw, swung.Yaw, p.Pose().Yaw)
	}
}

func TestFlightEasesByElapsedTime(t *testing.T) {
	p := steady(t)
	cameras := p.Run().Cameras()
	apply(t, p, Pause(true), Move{Shot{Name: "side"}, 2})
	if p.Tick(1); p.Pose().Yaw != (cameras.Home.Yaw+cameras.Side.Yaw)/2 || p.Still() {
		t.Errorf("halfway: %+v", p.Pose())
	}
	if p.Tick(2); p.Pose() != cameras.Side || !p.Still() {
		t.Errorf("at the end: %+v", p.Pose())
	}
}

func TestAnyShotRoundTrips(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := rapid.SliceOfN(rapid.Float64Range(-1000, 1000), 6, 6).Draw(t, "numbers")
		shot := ShotAt(gfx.Pose{Yaw: n[0], Pitch: n[1], Distance: n[2], Pan: gfx.Vec3{n[3], n[4], n[5]}})
		if back, err := ParseShot(shot.String()); err != nil || back != shot {
			t.Fatalf("%v came back as %v, %v", shot, back, err)
		}
	})
}
