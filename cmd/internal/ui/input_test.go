package ui

import (
	"context"
	"image"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
)

func (r *rig) shows(text string) bool {
	return slices.ContainsFunc(r.Labels(), func(l gfx.Label) bool { return strings.Contains(l.Text, text) })
}

func (r *rig) says(text string) bool {
	return slices.ContainsFunc(r.Labels(), func(l gfx.Label) bool { return l.Text == text })
}

func TestADragRecomputesTheRunOnceAPicture(t *testing.T) {
	r := ballsRig(t)
	track := r.control("Restitution").track()
	r.Move(track.X, track.Y)
	r.Press(false)
	r.expect("restitution", "0")
	run := r.player.Run()
	for x := range 100 {
		r.Move(track.X+track.W*float64(x+1)/200, 0)
	}
	if r.player.Run() != run {
		t.Error("the run changed between pictures")
	}
	r.wait(0)
	r.expect("restitution", "0.5")
}

func TestKeyboardAloneAdjustsAndTypesAValue(t *testing.T) {
	r := ballsRig(t)
	r.keys("tab", "tab", "tab", "right", "right")
	r.expect("jitter", "37%")
	r.keys("enter")
	r.text("0.5 ") // the space must not pause
	r.keys("enter")
	if r.expect("jitter", "37%"); !r.shows("write 50% or 0.5%") || r.player.Paused() {
		t.Errorf("labels = %v", r.Labels())
	}
	r.keys("backspace")
	r.text("%")
	r.keys("enter")
	r.expect("jitter", "0.5%")
}

func TestTabReachesEverySettingAndScrollsToIt(t *testing.T) {
	eachScene(t, func(t *testing.T, scene *scenes.Scene) {
		r := newRig(t, scene)
		r.size.X, r.size.Y = 720, 406
		r.wait(0)
		r.press("More")
		reached := map[string]bool{}
		for range 150 {
			if r.keys("tab"); r.focus.area.Empty() {
				t.Fatalf("%q has the focus but is not on show", r.focus.label)
			}
			reached[r.focus.label] = true
		}
		for _, s := range scene.Settings {
			if r.player.Values().Applies(s.Name) && !s.MeasureOnly && !reached[s.Title()] && (s.Choices == nil || !reached[s.Choices[0]]) {
				t.Errorf("never reached %s", s.Name)
			}
		}
	})
}

func TestButtonsAndPresets(t *testing.T) {
	r := ballsRig(t)
	r.press("More")
	r.press("20 runs")
	r.expect("runs", "20")
	r.press("slow-machine")
	r.expect("fps", "12")
	r.expect("runs", "1")
	r.press("Reset to defaults")
	r.expect("fps", "60")
	r.drag(r.control("Hitch").area.At(0.5, 0.5), gfx.Pt(0, 0), false)
	r.expect("hitch", "none")
}

func TestPlotsScrubReadOutAndSwitch(t *testing.T) {
	r := ballsRig(t)
	timeline := r.spot(scenes.Timeline).Area
	r.drag(timeline.At(0.1, 0.3), timeline.At(0.5, 0.3), false)
	if math.Abs(r.player.Time()/r.player.Run().Length()-0.5) > 1e-9 || r.player.Paused() || !r.shows("clamped 347 ms") {
		t.Errorf("time %v, paused %v, labels %v", r.player.Time(), r.player.Paused(), r.Labels())
	}
	r.wait(1)
	r.click(r.spot(scenes.Button).Area.At(0.5, 0.5))
	if !r.shows("Total energy") {
		t.Errorf("labels = %v", r.Labels())
	}
}

func TestPointerOrbitsPansZoomsAndFlies(t *testing.T) {
	r := ballsRig(t)
	r.apply(player.Pause(true))
	home := r.player.Pose()
	r.drag(gfx.Pt(300, 600), gfx.Pt(400, -2000), false)
	r.wait(1)
	r.drag(gfx.Pt(300, 300), gfx.Pt(200, 300), true)
	r.Scroll(2)
	r.wait(1)
	if pose := r.player.Pose(); pose.Yaw <= home.Yaw || pose.Pitch != -30 || pose.Distance >= home.Distance || pose.Pan.Len() < 0.5 {
		t.Errorf("pose = %+v", pose)
	}
	r.text("0")
	r.wait(1)
	ball := r.spot(scenes.Landmark)
	r.click(ball.Area.At(0.5, 0.5))
	r.click(ball.Area.At(0.5, 0.5))
	if r.wait(1); r.player.Shot() != player.ShotAt(ball.Pose) || r.player.Followed() != "naive" {
		t.Errorf("flew to %v, want %v", r.player.Shot(), ball.Pose)
	}
}

func TestKeysAddUpToACommandLine(t *testing.T) {
	r := ballsRig(t)
	r.wait(1.5)
	r.text("H TCC[u")
	r.keys("escape", "ctrl+c")
	if want := "dtlab balls --hitch=200ms@1.5s --camera=side --theme=light --controls=false --speed=0.5 --at=1.5s --paused=true"; r.clipboard != want || r.quit {
		t.Errorf("copied %s; quit %v", r.clipboard, r.quit)
	}
	if r.keys("ctrl+q"); !r.quit {
		t.Error("did not quit")
	}
}

func TestBadgeShowsOnlyDuringAHitch(t *testing.T) {
	r := ballsRig(t)
	for at, want := range map[float64]bool{0.8: false, 0.95: true, 1.1: false} {
		r.apply(player.Seek(at))
		if r.wait(0); slices.ContainsFunc(r.Labels(), func(l gfx.Label) bool { return l.Text == "216 ms hitch" && l.Size > gfx.TitleText }) != want {
			t.Errorf("at %v s the badge shows: %v", at, !want)
		}
	}
}

func sceneRig(t *testing.T, name string) *rig {
	scene, err := scenes.Find(name)
	if err != nil {
		t.Fatal(err)
	}
	return newRig(t, scene)
}

func TestAKeyIsDownWhileAnythingHoldsIt(t *testing.T) {
	r := sceneRig(t, "steer")
	r.Hold("right", "arrow", true)
	r.Hold("right", "letter", true)
	r.Hold("right", "arrow", false)
	if r.wait(0.5); r.says("0 px/s") {
		t.Errorf("labels = %v", r.Labels())
	}
	r.Hold("right", "letter", false)
	if r.wait(5); !r.says("0 px/s") || !r.player.Interactive() {
		t.Errorf("labels = %v", r.Labels())
	}
	if r.keys("backspace"); r.player.Interactive() {
		t.Error("a restart did not bring the demonstration back")
	}
}

func TestThePointerAlonePlays(t *testing.T) {
	r := sceneRig(t, "fixed-timestep")
	r.press("↑ Jump")
	if r.wait(1); !r.player.Interactive() || !r.shows("72.0 px") {
		t.Errorf("labels = %v", r.Labels())
	}

	r = sceneRig(t, "smooth-lerp")
	field := r.spot(scenes.Field).Area.At(0.5, 0.2)
	r.Move(field.X, field.Y)
	if r.wait(0.1); !r.player.Interactive() {
		t.Error("the dots do not follow the pointer")
	}
	r.Move(900, 1050)
	if r.wait(0.1); r.player.Interactive() {
		t.Error("the demonstration did not come back")
	}
}

func TestScenesChangeByKeyAndMenuThroughAFade(t *testing.T) {
	r, all := ballsRig(t), scenes.All()
	r.wait(1)
	r.keys("pageup")
	r.wait(0.1)
	if shown, faded := r.player.Showing(); r.player.Scene() != all[len(all)-1] || shown.Scene() != all[0] || faded == 0 {
		t.Errorf("%s is loaded, and %s is shown faded by %v", r.player.Scene().Name, shown.Scene().Name, faded)
	}
	r.wait(1)
	size := r.size
	r.size.Y = 4000 // tall enough for the whole menu
	r.wait(0)
	r.press("Scenes")
	r.press("tricks")
	r.size = size
	r.wait(1)
	exhibit := r.spot(scenes.Landmark).Area.At(0.5, 0.5)
	r.click(exhibit)
	r.click(exhibit)
	// Its labels are listed only if it is drawn pixel for pixel.
	if r.wait(1); !r.shows("Without it the race takes") {
		t.Errorf("labels = %v", r.Labels())
	}
}

func TestLoopsAreChosenInTheWindow(t *testing.T) {
	r := ballsRig(t)
	r.apply(player.Hide{"clamped"})
	r.size.X, r.size.Y = 1200, 4000 // tall enough for all of "More"
	r.wait(0)
	r.press("More")
	r.press("godot")
	r.press("clamped")
	if r.expect("loops", "naive,fixed,godot"); len(r.player.Look().Hidden) > 0 || !slices.Contains(r.controls.parts, "godot") {
		t.Errorf("hidden %v of %v", r.player.Look().Hidden, r.controls.parts)
	}
}

func TestADroppedLogIsNamedAndTurnsTheGeneratorOff(t *testing.T) {
	log := filepath.Join(t.TempDir(), "my game.txt")
	if err := os.WriteFile(log, []byte("16\n17\n300\n16\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	r := sceneRig(t, "delta-time")
	r.Drop(log)
	if r.wait(0); !r.shows("ms") || r.notice.problem {
		t.Errorf("the guessed unit is not told: %v", r.Labels())
	}
	if r.wait(30); !r.shows("Frame times from my game.txt") || !r.says("off") || !r.controls.sliders[1].off() {
		t.Errorf("labels = %v", r.Labels())
	}
	r.Drop(log + ".missing")
	if r.expect("trace", log); !r.notice.problem {
		t.Error("a missing log is not reported")
	}
}

func TestASceneKeepsItsSettingsWhileAnotherIsOnShow(t *testing.T) {
	r := ballsRig(t)
	r.apply(player.Set{{Name: "gravity", Text: "3"}})
	r.keys("pagedown", "pageup")
	r.expect("gravity", "3")
}

func TestAClickBetweenAChangeOfSceneAndItsPictureHitsNothing(t *testing.T) {
	r := ballsRig(t)
	at := r.control("Gravity").track().At(0.1, 0.5)
	r.Key("pagedown", false)
	r.Move(at.X, at.Y)
	r.Press(false)
	if r.Release(); r.player.Values().Changes() != nil {
		t.Errorf("changed %v", r.player.Values().Changes())
	}
}

func TestVerdictsWaitForTheEventAndSeeUnevenMotion(t *testing.T) {
	r := sceneRig(t, "clamp-dt")
	if r.wait(0.5); r.says("Tunnelled") || r.says("Stopped") {
		t.Errorf("labels = %v", r.Labels())
	}
	if r.wait(2); !r.says("Tunnelled") || !r.says("Stopped") {
		t.Errorf("labels = %v", r.Labels())
	}
	r = sceneRig(t, "interpolation")
	r.apply(player.Set{{Name: "sim-rate", Text: "50"}})
	if r.wait(1); !r.says("Uneven") {
		t.Errorf("labels = %v", r.Labels())
	}
}

func TestCodeFollowsTheSlidersAndALessonLoadsItsPresets(t *testing.T) {
	r := ballsRig(t)
	r.text("l")
	r.apply(player.Set{{Name: "max-dt", Text: "33ms"}})
	if r.wait(0); !r.says("0.033") {
		t.Errorf("labels = %v", r.Labels())
	}
	r.text("li")
	r.press("Show one-bad-frame")
	r.expect("hitch", "200ms@0.88s")
}

func TestASlowLessonOpensAtOnceAndGetsItsFiguresLater(t *testing.T) {
	scene, release := *scenes.All()[0], make(chan struct{})
	scene.Lesson.How = nil // so that the figures are in view
	scene.Measure = func(ctx context.Context, v scenes.Values, duration float64) (scenes.Report, error) {
		<-release
		return scenes.All()[0].Measure(ctx, v, duration)
	}
	r := newRig(t, &scene)
	r.player.Patience = time.Millisecond
	r.apply(player.Pause(true))
	if r.text("i"); !r.says("Measuring…") || r.Still() {
		t.Fatalf("still = %v, labels = %v", r.Still(), r.Labels())
	}
	close(release)
	<-r.lessons[&scene].done
	if r.wait(0); r.says("Measuring…") || r.shows("{") || !r.Still() {
		t.Errorf("still = %v, labels = %v", r.Still(), r.Labels())
	}
}

func TestAScriptThatGoesAnywhereIsStillDrawn(t *testing.T) {
	name := filepath.Join(t.TempDir(), "naive.star")
	for _, body := range []string{"pass", "ball.y -= 40 * dt", "ball.y, ball.v, ball.time = 1e12, -1e12, 1e12", "step(ball, 3 * dt)", "ball.drawn_y = -1e12"} {
		if err := os.WriteFile(name, []byte("def frame(ball, dt):\n  "+body), 0o666); err != nil {
			t.Fatal(err)
		}
		r := ballsRig(t)
		r.Drop(name)
		r.wait(3)
		if r.checkPicture(); !r.shows("naive.s") {
			t.Errorf("%s: labels = %v", body, r.Labels())
		}
	}
}

func TestPracticeIsLegibleOnEveryLine(t *testing.T) {
	for _, listing := range scenes.Listings() {
		for _, size := range []image.Point{{1920, 1080}, {720, 406}, {375, 667}, {64, 64}} {
			r, mistakes := ballsRig(t), -1
			r.size = size
			r.Practise(listing, func(n int) { mistakes = n })
			for _, line := range listing.Lines {
				r.Type('#', false)
				r.Key("enter", false)
				r.checkPicture()
				r.Key("backspace", false)
				r.text(strings.TrimSpace(line.Code))
			}
			if mistakes != len(listing.Lines) {
				t.Errorf("%s ended with %d mistakes", listing.Name, mistakes)
			}
		}
	}
}
