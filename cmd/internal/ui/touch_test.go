package ui

import (
	"image"
	"slices"
	"testing"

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
	r.Touch, r.controls, r.size = true, nil, size
	r.wait(1)
	return r
}

var upright = image.Pt(375, 667)

func (r *rig) touch(id int, at gfx.Point) { r.TouchDown(id, at.X*r.scale, at.Y*r.scale) }

func (r *rig) swipe(from gfx.Point, dx, dy float64) {
	r.touch(1, from)
	r.TouchMove(1, (from.X+dx)*r.scale, (from.Y+dy)*r.scale)
	r.TouchUp(1, false)
	r.wait(1)
}

func (r *rig) tap(label string) { r.swipe(r.control(label).area.At(0.5, 0.5), 0, 0) }

func TestAnUprightPhoneShowsAPlot(t *testing.T) {
	r := newPhone(t, "balls", upright)
	if !slices.ContainsFunc(r.canvas.Labels(), func(l gfx.Label) bool { return l.Text == "Energy error" }) {
		t.Error("there is no plot")
	}
}

func TestEveryTargetIsLargeEnoughForAFinger(t *testing.T) {
	for _, name := range []string{"balls", "platformer", "steer"} {
		for _, size := range []image.Point{upright, {667, 375}, {1024, 768}} {
			r := newPhone(t, name, size)
			for _, panel := range []string{"Scenes", "More", "More"} {
				r.tap(panel)
				r.checkPicture()
				for _, c := range r.visible {
					if side := min(c.area.W, c.area.H) * r.scale; c.interactive() && side < 43.99 {
						t.Errorf("%s at %v: %q is %v px", name, size, c.label, side)
					}
				}
			}
		}
	}
}

func TestTwoFingersHoldTwoButtonsOfThePad(t *testing.T) {
	r := newPhone(t, "platformer", upright)
	r.touch(1, r.control("→").area.At(0.5, 0.5))
	r.touch(2, r.control("↑").area.At(0.5, 0.5))
	r.wait(0.1)
	r.TouchUp(2, false)
	if len(r.held["right"]) != 1 || len(r.held["up"]) != 0 || !r.player.Interactive() || r.player.Shot().Name != "home" {
		t.Errorf("held = %v, with the camera at %v", r.held, r.player.Shot())
	}
}

func TestAFingerScrollsAPanelWithoutWorkingWhatItStartsOn(t *testing.T) {
	r := newPhone(t, "balls", upright)
	r.tap("More")
	r.swipe(r.control("one-bad-frame").area.At(0.5, 0.5), 0, -300)
	if r.panel.scroll < 1 || len(r.player.Changes()) > 0 {
		t.Fatalf("it scrolled by %v, and changed %v", r.panel.scroll, r.player.Changes())
	}
	r.panel.scroll = 0
	r.wait(0)
	r.tap("one-bad-frame")
	r.expect("fps", "50")
}

func TestAFingerPlaysAGameThatFollowsThePointer(t *testing.T) {
	r := newPhone(t, "smooth-lerp", upright)
	r.swipe(r.spot(scenes.Field).Area.At(0.5, 0.5), 40, 0)
	if !r.player.Interactive() || r.player.Shot().Name != "home" {
		t.Errorf("the camera is at %v", r.player.Shot())
	}
}

func TestAValueIsAskedForWhereThereIsNoKeyboard(t *testing.T) {
	r := newPhone(t, "balls", image.Pt(375, 3000))
	r.Ask = func(_, text string) (string, bool) { return text + "7", true }
	r.tap("More")
	r.tap("Seed")
	r.expect("seed", "167")
}
