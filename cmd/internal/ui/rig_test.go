package ui

import (
	"fmt"
	"image"
	"math"
	"testing"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/scenetest"
	"dtlab/gfx"
	"dtlab/scenes"
)

func init() { scenetest.Shrink() }

// A rig is a page with a pretend window around it.
type rig struct {
	*Page
	t         failer
	size      image.Point
	clipboard string
	quit      bool
}

type failer interface {
	Helper()
	Fatalf(string, ...any)
}

func newRig(t failer, scene *scenes.Scene) *rig {
	p, err := player.New(scene)
	r := &rig{Page: New(p), t: t, size: image.Pt(1920, 1080)}
	if r.Host = r; err != nil {
		t.Fatalf("%v", err)
	}
	r.apply(player.Controls(true))
	r.wait(0)
	return r
}

func ballsRig(t *testing.T) *rig { return newRig(t, scenes.All()[0]) }

func (r *rig) Quit()                    { r.quit = true }
func (r *rig) ToggleFullScreen()        {}
func (r *rig) Clipboard() string        { return r.clipboard }
func (r *rig) SetClipboard(text string) { r.clipboard = text }

func (r *rig) Labels() []gfx.Label { return r.canvas.Labels() }

func (r *rig) apply(events ...player.Event) {
	r.t.Helper()
	if err := r.player.Apply(events...); err != nil {
		r.t.Fatalf("%v", err)
	}
}

// wait lets time pass, and draws.
func (r *rig) wait(seconds float64) *gfx.Frame {
	r.player.Tick(r.player.Clock() + seconds)
	r.Update()
	return r.Draw(r.size, 1)
}

func (r *rig) keys(names ...string) {
	for _, name := range names {
		r.Key(name, false)
		r.wait(0)
	}
}

func (r *rig) text(typed string) {
	for _, character := range typed {
		r.Type(character, false)
		r.wait(0)
	}
}

func (r *rig) drag(from, to gfx.Point, alternate bool) {
	r.Move(from.X*r.scale, from.Y*r.scale)
	r.Press(alternate)
	r.Move(to.X*r.scale, to.Y*r.scale)
	r.wait(0.01)
	r.Release()
	r.wait(0)
}

func (r *rig) click(at gfx.Point) { r.drag(at, at, false) }

func (r *rig) control(label string) *control {
	r.t.Helper()
	for _, c := range r.visible {
		if c.label == label && c.interactive() {
			return c
		}
	}
	r.t.Fatalf("no control %q is on show", label)
	return nil
}

func (r *rig) press(label string) { r.click(r.control(label).area.At(0.5, 0.5)) }

func (r *rig) spot(kind any) scenes.Spot {
	r.t.Helper()
	for _, spot := range r.view.Spots {
		if spot.Kind == kind {
			return spot
		}
	}
	r.t.Fatalf("no spot of kind %v", kind)
	return scenes.Spot{}
}

func (r *rig) expect(setting, want string) {
	r.t.Helper()
	if got := r.player.Values().Get(setting).Text; got != want {
		r.t.Fatalf("%s is %s, want %s", setting, got, want)
	}
}

func (r *rig) where() string {
	return fmt.Sprintf("%s --size=%dx%d", r.player.CommandLine(), r.size.X, r.size.Y)
}

func (r *rig) canvases() []*gfx.Canvas { return append([]*gfx.Canvas{r.canvas}, r.Frame.Sheets()...) }

// checkPicture draws, and fails on what a viewer could not read or a GPU could not draw.
func (r *rig) checkPicture() {
	r.t.Helper()
	list := r.wait(0).Finish()
	where := r.where()
	for _, pass := range append(list.Sheets, list.Main) {
		for i := range pass.Quads {
			for _, v := range &pass.Quads[i] {
				sum := 0.0
				for k := range 4 {
					sum += float64(v.Position[k] + v.Coords[k] + v.Shape[k] + v.Style[k])
				}
				if math.IsNaN(sum) || math.IsInf(sum, 0) {
					r.t.Fatalf("%s: a vertex is %v", where, v)
				}
			}
		}
	}
	for _, canvas := range r.canvases() {
		r.checkLabels(canvas, where)
	}
}

func (r *rig) checkLabels(canvas *gfx.Canvas, where string) {
	r.t.Helper()
	labels := canvas.Labels()
	for i, label := range labels {
		if missing := gfx.MissingGlyphs(label.Text); missing != nil {
			r.t.Fatalf("%s: the fonts lack %q", where, string(missing))
		}
		if !canvas.Bounds().Holds(label.Area) || label.Size < gfx.SmallText {
			r.t.Fatalf("%s: %+v is cut off or too small", where, label)
		}
		for _, other := range labels[:i] {
			if label.Area.Overlaps(other.Area) {
				r.t.Fatalf("%s: %+v overlaps %+v", where, label, other)
			}
		}
	}
}
