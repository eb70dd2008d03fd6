package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
)

// newPhone returns a rig whose pixels are those of CSS.
func newPhone(t *testing.T, name string, size image.Point) *rig {
	scene, err := scenes.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	r := newRig(t, scene)
	r.Hosted, r.Touch, r.controls, r.size = true, true, nil, size
	r.wait(1)
	return r
}

var upright = image.Pt(375, 667)

func (r *rig) touch(id int, at gfx.Point) { r.TouchDown(id, at.X*r.scale, at.Y*r.scale) }

func (r *rig) swipe(from gfx.Point, dx, dy float64) {
	r.touch(1, from)
	r.TouchMove(1, (from.X+dx)*r.scale, (from.Y+dy)*r.scale)
	r.TouchUp(1)
	r.wait(1)
}

func TestAnUprightPhoneShowsAPlot(t *testing.T) {
	r := newPhone(t, "balls", upright)
	if !slices.ContainsFunc(r.canvas.Labels(), func(l gfx.Label) bool { return l.Text == "Energy error" }) {
		t.Error("there is no plot")
	}
}

func TestAFingerPlaysAGameThatFollowsThePointer(t *testing.T) {
	r := newPhone(t, "smooth-lerp", upright)
	r.swipe(r.spot(scenes.Field).Area.At(0.5, 0.5), 40, 0)
	if !r.player.Interactive() || r.player.Shot().Name != "home" {
		t.Errorf("the camera is at %v", r.player.Shot())
	}
}

func TestTwoQuickSwipesAreNoDoubleTap(t *testing.T) {
	r := newPhone(t, "balls", upright)
	for range 2 {
		r.touch(1, gfx.Pt(100, 330))
		r.TouchMove(1, 300*r.scale, 330*r.scale)
		r.TouchUp(1)
		r.wait(0.1)
	}
	if yaw := r.player.Destination().Yaw; yaw < 38+60 {
		t.Errorf("the camera is at a yaw of %g", yaw)
	}
}

func TestALaneThatWasFlownToStaysInViewWhenThePhoneIsTurned(t *testing.T) {
	r := newPhone(t, "clamp-dt", upright)
	r.apply(player.Move{To: player.ShotAt(r.spot(scenes.Landmark).Pose)})
	r.wait(1)
	r.size = image.Pt(upright.Y, upright.X)
	r.wait(0)
	if r.wait(0); len(r.Frame.Sheets()) != 4 {
		t.Errorf("%d lanes are in view", len(r.Frame.Sheets()))
	}
}

func TestHomeLetsGoOfAFollowedBall(t *testing.T) {
	r := ballsRig(t)
	r.apply(player.Follow{Loop: "fixed"})
	if r.PressButton("home") != nil || r.player.Followed() != "" {
		t.Errorf("it follows %q", r.player.Followed())
	}
}

func TestPlayEndsTheIntroductionAndPlays(t *testing.T) {
	r := ballsRig(t)
	r.Introduce()
	if r.wait(0); !strings.Contains(r.writing(), "dt is how long a frame took") {
		t.Errorf("it says %q", r.writing())
	}
	if r.press("Pause"); r.player.Paused() {
		t.Error("it is paused")
	}
}

func TestTheMenuHasEverySceneOnceAndStartsWithTheFirstLesson(t *testing.T) {
	var names []string
	for _, row := range ballsRig(t).sceneMenu() {
		if row.kind == button {
			names = append(names, row.label)
		}
	}
	if names[0] != "delta-time" || len(slices.Compact(slices.Sorted(slices.Values(names)))) != len(scenes.All()) || len(names) != len(scenes.All()) {
		t.Errorf("it lists %q", names)
	}
}
