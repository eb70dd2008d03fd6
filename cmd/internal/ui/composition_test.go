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

var composedSizes = []image.Point{
	{360, 360}, {360, 640}, {390, 664}, {640, 360}, {1100, 360}, {500, 500}, {720, 406}, {768, 1024}, {1024, 768}, {1080, 1080}, {1080, 1920}, {1920, 1080},
}

// keptWords are the names, verdicts and large figures that each scene must show at its telling moment, as it opens from the menu.
var keptWords = map[string][]string{
	"balls":          {"naive", "clamped", "fixed", "+24.4%", "after this hitch"},
	"springs":        {"naive", "clamped", "fixed", "+354%", "after this hitch"},
	"orbits":         {"naive", "clamped", "fixed", "+131%", "after this hitch"},
	"pile":           {"naive", "clamped", "fixed", "100%"},
	"lanes":          {"frame-tied", "Too slow", "variable", "Tunnelled", "fixed"},
	"tricks":         {"Delta time", "Too slow", "Missed", "Stutters", "Tunnelled", "Smooth lerp"},
	"delta-time":     {"Without", "With", "30 fps", "144 fps", "Too slow", "Too fast", "On time"},
	"fixed-timestep": {"Without", "With", "30 fps", "144 fps", "Missed", "Cleared"},
	"interpolation":  {"Without", "With", "30 fps", "144 fps", "Stutters", "Smooth"},
	"clamp-dt":       {"Without", "With", "30 fps", "144 fps", "Tunnelled", "Stopped"},
	"smooth-lerp":    {"Without", "With", "30 fps", "144 fps", "Too slow", "Too fast", "On time"},
	"platformer":     {"30 fps", "60 fps", "144 fps", "Differs"},
	"steer":          {"px/s"},
	"forces":         {"px/s"},
	"pacing":         {"naive", "fixed", "interpolated", "snapped", "8.2 ms", "0.02 ms"},
	"camera-follow":  {"camera-per-frame", "Runner shakes", "runner-interpolated", "Both shake", "both-smooth", "Smooth"},
}

// writing returns all the text of the latest picture, with single spaces.
func (r *rig) writing() string {
	var words []string
	for _, canvas := range r.canvases() {
		for _, label := range canvas.Labels() {
			words = append(words, strings.Fields(label.Text)...)
		}
	}
	return strings.Join(words, " ")
}

func (r *rig) placeOf(part string) gfx.Rect {
	for _, place := range r.view.Places {
		if place.Part == part {
			return place.Area
		}
	}
	return gfx.Rect{}
}

func TestEveryPictureKeepsWhatItMust(t *testing.T) {
	eachScene(t, func(t *testing.T, scene *scenes.Scene) {
		r := newRig(t, scene)
		r.apply(player.Load{Scene: scene, Changes: scene.Opening})
		if keptWords[scene.Name] == nil {
			t.Fatal("keptWords needs an entry")
		}
		for _, r.size = range composedSizes {
			for variant := range 4 {
				focus, controls := variant&1 != 0, variant&2 != 0
				r.apply(player.Focus(focus), player.Controls(controls))
				for _, moment := range []float64{0, 0.45 * r.player.Run().Length(), 0.98 * r.player.Run().Length(), r.player.Run().Highlight()} {
					r.apply(player.Seek(moment))
					r.checkPicture()
					if strings.Contains(r.writing(), "…") {
						t.Errorf("%s: something is cut short in %q", r.where(), r.writing())
					}
					if !r.hasCaption() {
						t.Errorf("%s: no whole caption in %q", r.where(), r.writing())
					}
				}
				for _, word := range keptWords[scene.Name] {
					if !strings.Contains(r.writing(), word) {
						t.Errorf("%s lacks %q", r.where(), word)
					}
				}
				if run, compares := r.player.Run().(scenes.Comparison); compares && r.placeOf(run.Within("plots")[0]).Empty() != focus {
					t.Errorf("%s: the first plot is at %v", r.where(), r.placeOf(run.Within("plots")[0]))
				}
			}
		}
	})
}

// hasCaption reports whether the picture has all of the caption, in one form or the other.
func (r *rig) hasCaption() bool {
	writing, told := r.writing(), strings.Join(strings.Fields(r.view.Told.Caption), " ")
	if strings.Contains(writing, told) {
		return true
	}
	if r.player.Look().Focus {
		return false
	}
	r.apply(player.Focus(true))
	r.wait(0)
	short := strings.Join(strings.Fields(r.view.Told.Caption), " ")
	r.apply(player.Focus(false))
	r.wait(0)
	return strings.Contains(writing, short)
}

func TestFocusHasOneShortSentenceThatStaysAndHoldsStill(t *testing.T) {
	eachScene(t, func(t *testing.T, scene *scenes.Scene) {
		r := newRig(t, scene)
		r.size = image.Pt(1080, 1920)
		r.apply(player.Focus(true), player.Controls(false))
		for _, preset := range append([]scenes.Preset{{}}, scene.Presets...) {
			r.apply(player.Load{Scene: scene, Changes: preset.Changes})
			r.wait(0)
			const step = 0.1
			sentence, since, size := strings.Clone(r.view.Told.Caption), 0.0, r.Labels()[0].Size
			for time := 0.0; time < r.player.Run().Length(); time += step {
				r.apply(player.Seek(time))
				r.wait(0)
				first, page := r.Labels()[0], r.canvas.Bounds()
				if words := len(strings.Fields(r.view.Told.Caption)); words > 17 || first.Size != size || size < 52 || first.Area.Y < page.H/8 {
					t.Fatalf("%s: %q has %d words, and starts as %+v", r.where(), r.view.Told.Caption, words, first)
				}
				if r.view.Told.Caption != sentence {
					if time-since < 2.2 {
						t.Errorf("%s: %q stayed for %.1f s", r.where(), sentence, time-since)
					}
					sentence, since = strings.Clone(r.view.Told.Caption), time
				}
			}
		}
	})
}

func TestFocusDrawsBallsLargeLevelAndInView(t *testing.T) {
	r := ballsRig(t)
	r.apply(player.Focus(true), player.Controls(false))
	for _, r.size = range []image.Point{{1080, 1920}, {390, 664}, {1920, 1080}} {
		r.apply(player.Seek(0))
		r.wait(0)
		camera, page, first := r.view.Camera, r.canvas.Bounds(), r.placeOf("naive")
		if last := r.placeOf("fixed"); first.Y-last.Y > 0.01 || last.Y-first.Y > 0.01 || page.H > page.W && first.W < page.W/10 {
			t.Errorf("%s: the balls start at %v and %v", r.where(), first, last)
		}
		for time := 0.0; time < r.player.Run().Length(); time += 0.05 {
			r.apply(player.Seek(time))
			r.wait(0)
			if r.view.Camera != camera || !page.Holds(r.placeOf("naive")) {
				t.Fatalf("%s: the camera moves, or loses the ball at %v", r.where(), r.placeOf("naive"))
			}
		}
	}
}

func TestShowBringsOnePartBack(t *testing.T) {
	r := ballsRig(t)
	plots := func() (drawn []string) {
		r.wait(0)
		return slices.DeleteFunc([]string{"energy", "lag", "frame-time"}, func(part string) bool { return r.placeOf(part).Empty() })
	}
	for _, step := range []struct {
		event player.Event
		want  string
	}{
		{player.Focus(true), ""}, {player.Show{"energy"}, "energy"}, {player.Show{"plots"}, "energy lag frame-time"},
		{player.Hide{"lag"}, "energy frame-time"}, {player.Hide{"plots"}, ""}, {player.Show{"lag"}, "lag"}, {player.Focus(false), "lag"},
	} {
		if r.apply(step.event); strings.Join(plots(), " ") != step.want {
			t.Errorf("after %T%v the plots are %q", step.event, step.event, plots())
		}
	}
	r.text("v")
	if got := r.player.CommandLine(); got != "dtlab balls --layout=focus --hide=energy,frame-time --show=lag" {
		t.Error(got)
	}
}

func TestGravityAndRestitutionAreTheLastToLeaveTheBar(t *testing.T) {
	r := ballsRig(t)
	for _, r.size = range composedSizes {
		r.wait(0)
		r.control("Gravity")
		r.control("Restitution")
	}
}

func TestTheUsualWindowHasAllFourSlidersAndTheLesson(t *testing.T) {
	r := ballsRig(t)
	r.size = image.Pt(1280, 720)
	r.wait(0)
	for _, label := range []string{"Jitter", "FPS cap", "Gravity", "Restitution", "Hitch", "Lesson"} {
		r.control(label)
	}
}

func TestCardsFollowTheLanesFromBehind(t *testing.T) {
	r := ballsRig(t)
	for _, yaw := range []float64{38, 160} {
		r.apply(player.Hide{"plots"}, player.Move{To: player.ShotAt(gfx.Pose{Yaw: yaw, Pitch: 12, Distance: 17})})
		r.wait(0)
		card := func(name string) float64 {
			return r.Labels()[slices.IndexFunc(r.Labels(), func(l gfx.Label) bool { return l.Text == name })].Area.X
		}
		if card("naive") < card("fixed") != (r.placeOf("naive").X < r.placeOf("fixed").X) {
			t.Errorf("at a yaw of %g the cards are not in the balls' order", yaw)
		}
	}
}
