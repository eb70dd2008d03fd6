package talk

import (
	"image"
	"math"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
	"dtlab/scenes"
)

// noDesktop is a host that does nothing.
type noDesktop struct{}

func (noDesktop) Quit()               {}
func (noDesktop) ToggleFullScreen()   {}
func (noDesktop) Clipboard() string   { return "" }
func (noDesktop) SetClipboard(string) {}

// A user works a page at random, as a window would pass it on.
type user struct {
	page *ui.Page
	p    *player.Player
	size image.Point
}

// evenly draws from 0 to 1 without rapid's liking for small numbers.
func evenly(t *rapid.T, label string) float64 {
	return float64(rapid.Uint16().Draw(t, label)*40503) / 65536
}

func (u *user) frame(seconds float64) {
	u.p.Tick(u.p.Clock() + seconds)
	u.page.Update()
	u.page.Draw(u.size, 1)
}

// point moves the pointer, half of the time to the bottom, where the bar is.
func (u *user) point(t *rapid.T) {
	y := evenly(t, "y")
	if rapid.Bool().Draw(t, "low") {
		y = 1 - y/6
	}
	u.page.Move(evenly(t, "x")*float64(u.size.X), y*float64(u.size.Y))
	u.frame(0.013)
}

func (u *user) act(t *rapid.T) {
	keys := strings.Fields("tab tab shift+tab enter left right escape space backspace pagedown pageup c 0 , . [ ] h j x e n i l t u f1")
	switch kind := int(12 * evenly(t, "action")); kind {
	case 0, 1, 2, 3:
		u.page.Key(keys[int(evenly(t, "key")*float64(len(keys)))], false)
	case 4:
		u.page.Hold(rapid.SampledFrom(scenes.Keys()).Draw(t, "key"), "letter", rapid.Bool().Draw(t, "down"))
	case 5, 6: // a click, or a double click
		u.point(t)
		for range kind - 4 {
			u.page.Press(false)
			u.page.Release()
		}
	case 7, 8:
		u.point(t)
		u.page.Press(kind == 8 && rapid.Bool().Draw(t, "alternate"))
		u.point(t)
		u.page.Release()
	case 9:
		u.point(t)
	case 10:
		u.page.Scroll(20*evenly(t, "turns") - 10)
	case 11:
		u.size = image.Pt(320+int(1600*evenly(t, "width")), 240+int(840*evenly(t, "height")))
	}
}

// numbers returns all that a picture places and colours, but not where the atlas put its glyphs.
func numbers(frame *gfx.Frame) (all []float32) {
	list := frame.Finish()
	paint := func(c [4]uint8) {
		all = append(all, float32(c[0])/255, float32(c[1])/255, float32(c[2])/255, float32(c[3])/255)
	}
	for _, pass := range append(list.Sheets, list.Main) {
		for i := range pass.Quads {
			for _, corner := range &pass.Quads[i] {
				all = append(append(all, corner.Position[:]...), corner.Shape[:]...)
				paint(corner.Color)
			}
		}
		for _, sphere := range pass.Spheres {
			all = append(append(all, sphere.Centre[:]...), sphere.Radius)
			paint(sphere.Color)
		}
		for _, mesh := range pass.Meshes {
			all = append(append(all, mesh.Model[:]...), mesh.Paint[:]...)
		}
		for _, view := range pass.Views {
			all = append(all, view.Camera[:]...)
		}
	}
	return all
}

func TestATakeOfRandomInputDrawsWhatTheWindowDid(t *testing.T) {
	type sighting struct {
		clock   float64
		view    string
		picture []float32
	}
	rapid.Check(t, func(t *rapid.T) {
		p, err := player.New(scenes.All()[int(evenly(t, "scene")*float64(len(scenes.All())))])
		must(t, err)
		must(t, p.Apply(player.Controls(true)))
		p.Patience = rapid.SampledFrom([]time.Duration{0, 1}).Draw(t, "patience") // with so little, runs arrive late
		defer p.Cancel()
		u := &user{page: ui.New(p), p: p, size: image.Pt(1280, 720)}
		u.page.Host = noDesktop{}
		u.frame(0)
		for range 3 {
			u.act(t)
			u.frame(0.1)
		}
		must(t, p.Await())
		u.frame(0)
		p.Tick(p.Clock() + 2) // a take opens with the camera where it was going

		// The pointer, notices and side panels are no part of a take, so a page without them is compared.
		d, begin, size, plain := &disk{}, p.Clock(), image.Pt(960, 540), ui.New(p)
		take := StartTake(d, p, TakeOptions{Controls: true})
		var seen []sighting
		for range 4 {
			for range 5 {
				u.frame(0.001 + evenly(t, "gap")/2)
				u.act(t)
				take.Tick()
			}
			_ = p.Await() // settings that do not go together are refused, and change nothing
			u.frame(evenly(t, "gap"))
			p.Tick(p.Clock() + 0.001) // on a cue's very instant, rounding can decide what is drawn
			seen = append(seen, sighting{p.Clock() - begin, p.CommandLine(), numbers(plain.Draw(size, 1))})
		}
		must(t, take.Stop())
		t.Log(d)

		show, replay := start(t, d.String(), false)
		page := ui.New(replay)
		for _, want := range seen {
			play(t, show, 30, want.clock)
			equal(t, "the view", replay.CommandLine(), want.view)
			got := numbers(page.Draw(size, 1))
			equal(t, "the length of the picture of "+want.view, len(got), len(want.picture))
			for i, x := range want.picture {
				if !(math.Abs(float64(got[i]-x)) <= 0.005+1e-5*math.Abs(float64(x))) {
					t.Fatalf("at %v s of the take, in %s, number %d of the picture is %v, want %v", want.clock, want.view, i, got[i], x)
				}
			}
		}
	})
}
