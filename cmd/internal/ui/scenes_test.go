package ui

import (
	"image"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
)

func eachScene(t *testing.T, test func(*testing.T, *scenes.Scene)) {
	for _, scene := range scenes.All() {
		t.Run(scene.Name, func(t *testing.T) {
			t.Parallel()
			test(t, scene)
		})
	}
}

func TestEverySceneIsLegibleAndRepeatsExactly(t *testing.T) {
	eachScene(t, func(t *testing.T, scene *scenes.Scene) {
		r, fresh := newRig(t, scene), newRig(t, scene)
		for _, preset := range append([]scenes.Preset{{}}, scene.Presets...) {
			load := player.Load{Scene: scene, Changes: preset.Changes}
			r.apply(load)
			for _, r.size = range []image.Point{{1920, 1080}, {720, 406}, {375, 667}} {
				for i, camera := range player.ShotNames {
					for _, moment := range []float64{0.97, 0, 0.12, 0.4} {
						view := []player.Event{player.Move{To: player.Shot{Name: camera}}, player.Seek(moment * r.player.Run().Length()),
							player.Controls(i%2 == 1), player.Code(i > 2), player.Focus(moment == 0.12)}
						r.apply(view...)
						r.checkPicture()
						fresh.apply(view...)
					}
					// One rig has scrubbed to and fro; the other goes straight there.
					fresh.size = r.size
					fresh.apply(load, player.Seek(r.player.Time()))
					if !slices.Equal(shapes(r.wait(0)), shapes(fresh.wait(0))) {
						t.Fatalf("%s differs from one run to the next", r.player.CommandLine())
					}
				}
			}
		}
	})
}

// shapes returns a picture's places and colours, which leaves out where the atlas put its glyphs.
func shapes(frame *gfx.Frame) []any {
	var all []any
	list := frame.Finish()
	for _, pass := range append(list.Sheets, list.Main) {
		for i := range pass.Quads {
			v := &pass.Quads[i][0]
			all = append(all, v.Position, v.Color, v.Shape, v.Style)
		}
		for _, sphere := range pass.Spheres {
			all = append(all, sphere)
		}
	}
	return all
}

func TestTextIsNeverUnderTwelvePixels(t *testing.T) {
	for size, least := range map[image.Point]float64{{1920, 1080}: 26, {720, 406}: 12, {375, 667}: 12, {64, 64}: 12} {
		if got := gfx.SmallText * gfx.Scale(size.X, size.Y, 1); got < least-1e-9 {
			t.Errorf("at %v small text is %v px", size, got)
		}
	}
}

func TestAnySettingsGiveALegiblePicture(t *testing.T) {
	eachScene(t, func(t *testing.T, scene *scenes.Scene) {
		r := newRig(t, scene)
		rapid.Check(t, func(t *rapid.T) {
			r.t = t
			var changes []scenes.Change
			for _, s := range scene.Settings {
				switch {
				case s.MeasureOnly:
				case s.Name == "runs":
					changes = append(changes, scenes.Change{Name: s.Name, Text: rapid.SampledFrom([]string{"1", "1", "3"}).Draw(t, s.Name)})
				case s.Name == "loops":
					loops := rapid.SliceOfNDistinct(rapid.SampledFrom(append(slices.Clone(s.Choices), "fixed:sim-rate=50:interpolation=off")), 1, 6, rapid.ID).Draw(t, s.Name)
					changes = append(changes, scenes.Change{Name: s.Name, Text: strings.Join(loops, ",")})
				case s.Slides():
					changes = append(changes, scenes.Change{Name: s.Name, Text: s.At(rapid.Float64Range(-0.1, 1.1).Draw(t, s.Name)).Text})
				case s.Kind == scenes.Choice || s.Kind == scenes.Switch || s.Kind == scenes.Hitches:
					texts := map[scenes.Kind][]string{scenes.Choice: s.Choices, scenes.Switch: {"on", "off"}, scenes.Hitches: {"none", "10s@0.5s", "1ms@0s"}}[s.Kind]
					changes = append(changes, scenes.Change{Name: s.Name, Text: rapid.SampledFrom(texts).Draw(t, s.Name)})
				}
			}
			r.apply(player.Load{Scene: scene, Changes: changes})
			between := func(label string, low, high float64) float64 {
				return low + (high-low)*float64(rapid.Uint16().Draw(t, label)*40503)/65535 // evenly, where rapid favours the ends
			}
			pose := gfx.Pose{Yaw: between("yaw", -180, 180), Pitch: between("pitch", 0, 90), Distance: r.player.Run().Cameras().Home.Distance * between("zoom", 0.1, 2)}
			r.size = image.Pt(int(between("width", 64, 2200)), int(between("height", 64, 1400)))
			r.apply(player.Move{To: player.ShotAt(pose)}, player.Seek(between("time", 0, r.player.Run().Length())),
				player.Controls(rapid.Bool().Draw(t, "controls")), player.Code(rapid.Bool().Draw(t, "code")),
				player.Focus(rapid.Bool().Draw(t, "focus")), player.TextScale(rapid.SampledFrom([]float64{1, 1, 0.75, 1.4, 2}).Draw(t, "text")))
			r.checkPicture()
		})
	})
}

func TestRandomInputDoesNoHarm(t *testing.T) {
	keys := []string{"enter", "left", "right", "up", "down", "ctrl+v", "5"}
	for _, command := range ownCommands() {
		if command.needs != scenes.SeedRole { // a new seed would make a failure unrepeatable
			keys = append(keys, command.Keys...)
		}
	}
	rapid.Check(t, func(t *rapid.T) {
		r := newRig(t, scenes.All()[rapid.IntRange(0, len(scenes.All())-1).Draw(t, "scene")])
		place := func(t *rapid.T) gfx.Point {
			if len(r.visible) > 0 && rapid.Bool().Draw(t, "on a control") {
				return r.visible[rapid.IntRange(0, len(r.visible)-1).Draw(t, "control")].area.At(0.4, 0.8)
			}
			return r.canvas.Bounds().At(float64(rapid.IntRange(-2, 22).Draw(t, "x"))/20, float64(rapid.IntRange(-2, 22).Draw(t, "y"))/20)
		}
		t.Repeat(map[string]func(*rapid.T){
			"key":   func(t *rapid.T) { r.Key(rapid.SampledFrom(keys).Draw(t, "key"), false) },
			"type":  func(t *rapid.T) { r.text(rapid.StringMatching(`[0-9.,@msu?]{1,3}`).Draw(t, "text")) },
			"drag":  func(t *rapid.T) { r.drag(place(t), place(t), rapid.Bool().Draw(t, "alternate")) },
			"click": func(t *rapid.T) { r.click(place(t)) },
			"play": func(t *rapid.T) {
				r.Hold(rapid.SampledFrom(scenes.Keys()).Draw(t, "key"), "letter", rapid.Bool().Draw(t, "down"))
			},
			"hold":   func(*rapid.T) { r.Press(false) },
			"scroll": func(t *rapid.T) { r.Scroll(float64(rapid.IntRange(-30, 30).Draw(t, "turns"))) },
			"wait":   func(t *rapid.T) { r.wait(float64(rapid.IntRange(1, 300).Draw(t, "hundredths")) / 100) },
			"resize": func(t *rapid.T) {
				r.size = image.Pt(64*rapid.IntRange(1, 30).Draw(t, "w"), 64*rapid.IntRange(1, 18).Draw(t, "h"))
			},
			"cue": func(t *rapid.T) { _ = r.player.Apply(randomCue(t, r.player.Run().Parts())) }, // a scene may refuse it
			"touch": func(t *rapid.T) {
				finger, from, to := rapid.IntRange(0, 2).Draw(t, "finger"), place(t), place(t)
				r.TouchDown(finger, from.X*r.scale, from.Y*r.scale)
				r.TouchMove(finger, to.X*r.scale, to.Y*r.scale)
				if rapid.Bool().Draw(t, "lifts") {
					r.TouchUp(finger)
				}
			},
			"widget": func(t *rapid.T) {
				index := rapid.IntRange(0, len(r.Widgets(nil))).Draw(t, "index")
				verb := rapid.SampledFrom([]string{"press", "enter", "slide", "nudge", "grab", "release"}).Draw(t, "verb")
				r.Operate(index, verb, rapid.SampledFrom([]string{"0.01", "0.3", "1"}).Draw(t, "text"))
			},
			"": func(*rapid.T) { r.checkPicture() },
		})
	})
}

// randomCue returns an event such as a talk sends to compose the picture, or to point at some of it.
func randomCue(t *rapid.T, parts []string) player.Event {
	part, on := rapid.SampledFrom(append(parts, "title")).Draw(t, "part"), rapid.Bool().Draw(t, "on")
	words := strings.Repeat("a few words ", rapid.IntRange(1, 12).Draw(t, "words"))
	return rapid.SampledFrom([]player.Event{
		player.Focus(on), player.Controls(on), player.Code(on), player.Hide{part}, player.Show{part}, player.Spotlight(part),
		player.Labels{{On: part, Text: words}}, player.Follow{Loop: part}, player.Highlight{2, 3}, player.Title(words), player.Caption(words),
		player.Body{Document: list("First", words)}, player.Reveal(1), player.Body{},
	}).Draw(t, "cue")
}

func TestASteadyFrameAllocatesNothing(t *testing.T) {
	for _, scene := range scenes.All() {
		r := newRig(t, scene)
		r.apply(player.Move{To: player.Shot{Name: "orbit"}})
		r.press("More")
		r.text("l")
		lap := func() {
			r.apply(player.Seek(0))
			for range 40 {
				r.wait(r.player.Run().Length() / 41).Finish()
			}
		}
		if allocations := testing.AllocsPerRun(2, lap); allocations > 1 { // the seek is one
			t.Errorf("%s: %v allocations in 40 frames", scene.Name, allocations)
		}
	}
}

// A recording draws a picture only if its digest has changed.
func TestAPausedSceneKeepsItsDigest(t *testing.T) {
	for _, scene := range scenes.All() {
		r := newRig(t, scene)
		early := r.wait(0.5).Finish().Digest()
		r.wait(0.5)
		r.apply(player.Pause(true))
		paused, later := r.wait(0).Finish().Digest(), r.wait(1).Finish().Digest()
		if paused == early || paused != later {
			t.Errorf("%s: the digest is %x while it plays, %x when paused, and %x later", scene.Name, early, paused, later)
		}
	}
}
