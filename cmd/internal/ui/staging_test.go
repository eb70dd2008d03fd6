package ui

import (
	"image"
	"io"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
)

var oneBadFrame = player.Load{Scene: scenes.All()[0], Changes: scenes.All()[0].Presets[0].Changes}

func (r *rig) expectTime(want float64) {
	r.t.Helper()
	if math.Abs(r.player.Time()-want) > 1e-9 {
		r.t.Fatalf("the playhead is at %v, want %v", r.player.Time(), want)
	}
}

// ball returns the area of a loop's ball.
func (r *rig) ball(loop string) gfx.Rect {
	r.t.Helper()
	i := slices.IndexFunc(r.view.Spots, func(s scenes.Spot) bool { return s.Loop == loop })
	if i < 0 {
		r.t.Fatalf("there is no %s ball", loop)
	}
	return r.view.Spots[i].Area.Inset(16, 16)
}

func TestTheXRayIsWalkedBeatByBeat(t *testing.T) {
	r := ballsRig(t)
	r.apply(oneBadFrame, player.Seek(0.86))
	r.text("x.")
	var heights []float64
	for _, beat := range []struct {
		time  float64
		shows string
	}{{0.9, "8.6 m/s"}, {0.98, "2.0 m"}, {1.02, "+27.4%"}, {1.06, "8.5 m/s"}, {1.08, "One frame takes"}} {
		r.text(".")
		r.expectTime(beat.time)
		if !r.shows(beat.shows) {
			t.Errorf("at %v s the picture lacks %q", beat.time, beat.shows)
		}
		heights = append(heights, -r.ball("naive").Y)
	}
	// The ball is 0.2 m up, then 2.0 m down, and then on the floor.
	if sunk, lifted := heights[0]-heights[1], heights[2]-heights[1]; math.Abs(sunk/lifted-1.06) > 0.06 {
		t.Errorf("the ball sinks by %v and is lifted by %v", sunk, lifted)
	}
	r.text(",,")
	r.expectTime(1.02)
	for _, card := range []string{"1 step of 200 ms", "1 step of 50 ms", "150 ms thrown away", "48 steps of 4.2 ms"} {
		if !r.shows(card) {
			t.Errorf("no card says %q", card)
		}
	}
}

func TestWithoutTheXRayAHitchIsAFreeze(t *testing.T) {
	r := ballsRig(t)
	r.apply(oneBadFrame, player.Seek(0.88))
	r.wait(0)
	before := r.ball("naive")
	if r.wait(0.19); r.ball("naive") != before {
		t.Errorf("the ball went from %v to %v", before, r.ball("naive"))
	}
}

func TestExplainingAHitchPlaysEachBeatAndComesBack(t *testing.T) {
	r := ballsRig(t)
	r.apply(player.Move{To: player.Shot{Name: "side"}}, player.Follow{Loop: "fixed"}, player.Speed(0.5), player.Seek(8.9))
	r.press("Explain this hitch")
	seen := map[string]float64{}
	for seconds := 0.0; r.walkthrough != nil && seconds < 30; seconds += 0.1 {
		r.wait(0.1)
		for _, text := range []string{"Each loop has 216", "looks for the floor", "of height for free"} {
			if r.shows(text) && r.player.Shot().Name == "" {
				seen[text] += 0.1
			}
		}
	}
	if len(seen) != 3 || slices.Min(slices.Collect(maps.Values(seen))) < 1.4 {
		t.Errorf("the beats were up for %v", seen)
	}
	if got := r.player.CommandLine(); !strings.HasPrefix(got, "dtlab balls --camera=side --follow=fixed --speed=0.5 --at=1.8") {
		t.Errorf("it ends at %s", got)
	}
}

func TestEscapeEndsAnExplanation(t *testing.T) {
	r := ballsRig(t)
	r.text("e")
	for range 30 {
		r.wait(0.1)
	}
	r.keys("escape")
	if got := r.player.CommandLine(); !strings.HasPrefix(got, "dtlab balls --at=0.8") {
		t.Errorf("it ends at %s", got)
	}
}

func TestAFollowedBallStaysInTheMiddle(t *testing.T) {
	r := ballsRig(t)
	r.apply(player.Set{{Name: "loops", Text: "naive,fixed:sim-rate=50:name=My Unity"}}, player.Follow{Loop: "my unity"})
	r.wait(0)
	middle := r.ball("My Unity").At(0.5, 0.5)
	for range 5 {
		r.drag(gfx.Pt(300, 500), gfx.Pt(310, 420), false)
		r.Scroll(2)
		r.wait(0.45)
		if at := r.ball("My Unity").At(0.5, 0.5); math.Hypot(at.X-middle.X, at.Y-middle.Y) > 0.01 {
			t.Fatalf("the ball went from %v to %v", middle, at)
		}
	}
	if r.text("0"); r.player.Followed() != "" {
		t.Error("resetting the camera did not let go")
	}
}

func TestZoomGoesTowardsThePointer(t *testing.T) {
	r := ballsRig(t)
	r.apply(player.Pause(true), player.Seek(0.3))
	r.wait(0)
	at := r.ball("clamped").At(0.5, 0.5)
	r.Move(at.X*r.scale, at.Y*r.scale)
	before := r.ball("clamped").W
	for range 8 {
		r.Scroll(1)
		r.wait(0.05)
	}
	r.wait(1)
	if after := r.ball("clamped"); after.W < 2*before || !after.Contains(at) {
		t.Errorf("the ball at %v, %v wide, became %v", at, before, after)
	}
}

func TestFromHomeNoBallLooksMuchLarger(t *testing.T) {
	for _, loops := range []string{"naive,clamped,fixed", "naive,clamped,unity,bevy,godot,fixed"} {
		r := ballsRig(t)
		r.apply(player.Set{{Name: "loops", Text: loops}})
		for range 90 {
			r.wait(0.1)
			if ratio := r.ball("naive").W / r.ball("fixed").W; ratio > 1.15 {
				t.Fatalf("at %v s with %s the nearest ball is %v times the farthest", r.player.Time(), loops, ratio)
			}
		}
	}
}

func TestCardsHoldStill(t *testing.T) {
	for _, size := range []image.Point{{1920, 1080}, {720, 406}, {1080, 1920}} {
		r := ballsRig(t)
		r.size = size
		r.apply(player.Move{To: player.Shot{Name: "orbit"}})
		places := func() (areas []gfx.Rect) {
			r.wait(0.05)
			for _, label := range r.Labels() {
				if slices.Contains([]string{"naive", "clamped", "fixed", "lag"}, label.Text) {
					areas = append(areas, label.Area)
				}
			}
			return areas
		}
		first := places()
		for range 170 {
			if now := places(); !slices.Equal(now, first) || len(first) < 6 {
				t.Fatalf("at %v and %v s the names went from %v to %v", size, r.player.Time(), first, now)
			}
		}
	}
}

func TestTheIntroductionHoldsTheBallsUntilItEndsOrAnyInput(t *testing.T) {
	for name, input := range map[string]func(*rig){
		"waiting": func(r *rig) { r.wait(introductionTime) }, "space": func(r *rig) { r.text(" ") }, "another key": func(r *rig) { r.text("q") },
		"a click": func(r *rig) { r.click(gfx.Pt(300, 400)) }, "the wheel": func(r *rig) { r.Scroll(1) },
	} {
		r := ballsRig(t)
		r.Introduce()
		r.wait(2)
		r.checkPicture()
		if r.player.Time() != 0 || r.Still() || !r.shows("Depth is time") || !r.shows("more than 50 ms") || !r.shows("Drag to look around") {
			t.Fatalf("at %v s the picture says %v", r.player.Time(), r.Labels())
		}
		input(r)
		if r.wait(0.5); r.player.Time() < 0.5 || r.shows("Depth is time") || r.shows("Drag to look around") {
			t.Errorf("after %s the playhead is at %v", name, r.player.Time())
		}
	}
}

func (r *rig) load(name string, changes ...scenes.Change) {
	r.t.Helper()
	scene, err := scenes.Find(name)
	if err != nil {
		r.t.Fatalf("%v", err)
	}
	r.apply(player.Load{Scene: scene, Changes: changes})
}

func TestWhatIsOutOfSightIsPointedTo(t *testing.T) {
	for _, c := range []struct {
		where, scene string
		changes      []scenes.Change
		time         float64
		says         string
	}{
		{"behind the cards", "springs", []scenes.Change{{Name: "frequency", Text: "1.5"}}, 6, "−3.58 m"},
		{"behind the camera", "orbits", []scenes.Change{{Name: "period", Text: "1s"}}, 4.5, " m out"},
		{"partway through a frame", "balls", []scenes.Change{{Name: "x-ray", Text: "on"}, {Name: "hitch", Text: "10s@0s"}}, 3, "−631.0 m"},
	} {
		r := ballsRig(t)
		r.load(c.scene, c.changes...)
		r.apply(player.Seek(c.time), player.Hide{"numbers"})
		if r.wait(0); !r.shows(c.says) {
			t.Errorf("%s: no label says %q: %v", c.where, c.says, r.Labels())
		}
	}
}

func TestListingsCloseUpToFitASmallWindow(t *testing.T) {
	r := ballsRig(t)
	r.load("camera-follow")
	r.size = image.Pt(720, 406)
	r.apply(player.Code(true))
	r.checkPicture()
	if r.says("…") || !slices.ContainsFunc(r.Labels(), func(l gfx.Label) bool { return l.Text == "both-smooth" && l.Area.X > r.view.Area.Right() }) {
		t.Error("the code is cut short")
	}
}

func TestTheHitchThatIsExplainedShowsSomething(t *testing.T) {
	r := ballsRig(t)
	r.apply(player.Set{{Name: "jitter", Text: "0"}, {Name: "hitch", Text: "200ms@landing; 200ms@30s"}}, player.Seek(25))
	if r.text("e"); r.walkthrough.start > 1 {
		t.Errorf("it takes the hitch at %g s, when the balls are at rest", r.walkthrough.start)
	}

	r = ballsRig(t)
	steady := strings.Repeat("16.7\n", 60)
	r.player.Loader.Files.AddReader("game.csv", func() io.Reader {
		return strings.NewReader("dt_ms\n" + steady + "90\n" + strings.Repeat(steady, 40) + "300\n" + strings.Repeat(steady, 9))
	})
	r.apply(player.Set{{Name: "trace", Text: "game.csv"}})
	if r.text("e"); math.Abs(r.walkthrough.end-r.walkthrough.start-0.3) > 1e-6 {
		t.Errorf("with a log it takes a frame of %g s", r.walkthrough.end-r.walkthrough.start)
	}
}
