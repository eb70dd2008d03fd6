package picturetest

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"slices"
	"testing"

	"dtlab/gfx"
	"dtlab/scenes"
	"dtlab/sim"
)

// A shot is a picture of a scene, to be probed. Places are in logical units.
//
// A probe takes a thing's place from the model. It finds where that is in the
// picture from the camera, the spots or what is drawn around it, so that it
// still holds when the layout changes.
type shot struct {
	*testing.T
	scene  *scenes.Scene
	values scenes.Values
	time   float64

	pixels *image.NRGBA
	scale  float64 // pixels to a logical unit
	view   scenes.View
	theme  gfx.Theme
	probes int // how many things have been looked for
}

// expectDisc checks that a flat colour fills a circle. An arrow may cross it.
func (s *shot) expectDisc(what string, centre gfx.Point, radius float64, colour gfx.Color) {
	s.Helper()
	s.expect(what, centre, radius, func(pixel color.NRGBA) bool { return near(pixel, colour, 12) })
}

// expectBall checks that a lit ball in a lane's colour fills a circle.
func (s *shot) expectBall(what string, centre gfx.Point, radius float64, colour gfx.Color) {
	s.Helper()
	if series := slices.Index(s.theme.Series[:], colour); series >= 0 {
		colour = s.theme.Paints[series]
	}
	lit := func(pixel color.NRGBA) bool {
		return !near(pixel, s.theme.Panel, 16) && !near(pixel, s.theme.Background, 16)
	}
	s.expect(what, centre, radius, func(pixel color.NRGBA) bool { return lit(pixel) && sameHue(pixel, color.NRGBA(colour)) })
}

// expectSphere checks that a lit sphere of a colour is at a place on the stage.
func (s *shot) expectSphere(what string, centre gfx.Vec3, radius float64, paint gfx.Color) {
	s.Helper()
	at, size := s.view.Camera.Project(centre)
	s.expect(what, at, radius*size, func(pixel color.NRGBA) bool { return sameHue(pixel, color.NRGBA(paint)) })
}

// expect samples a ring just inside a circle, which a thing that is out of place soon leaves.
func (s *shot) expect(what string, centre gfx.Point, radius float64, matches func(color.NRGBA) bool) {
	s.Helper()
	s.probes++
	const samples, needed = 36, 20
	found, ring := 0, 0.8*radius-1/s.scale
	for i := range samples {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / samples)
		if matches(s.at(centre.Add(ring*cos, ring*sin))) {
			found++
		}
	}
	if found < needed {
		s.Errorf("%s is not at pixel %.0f,%.0f: %d of %d samples have its colour, and the middle is %v",
			what, centre.X*s.scale, centre.Y*s.scale, found, samples, s.at(centre))
	}
}

func (s *shot) at(p gfx.Point) color.NRGBA {
	return s.pixels.NRGBAAt(int(p.X*s.scale), int(p.Y*s.scale))
}

func near(pixel color.NRGBA, colour gfx.Color, within int) bool {
	off := func(a, b uint8) int { return int(max(a, b) - min(a, b)) }
	return max(off(pixel.R, colour.R), off(pixel.G, colour.G), off(pixel.B, colour.B)) <= within
}

// sameHue reports whether two colours are alike but for their brightness.
func sameHue(a, b color.NRGBA) bool {
	brightened := func(c color.NRGBA) gfx.Vec3 {
		return gfx.Vec3{float64(c.R), float64(c.G), float64(c.B)}.Mul(1 / float64(max(1, c.R, c.G, c.B)))
	}
	return brightened(a).Sub(brightened(b)).Len() < 0.28
}

// landmarks returns the areas of the scene's landmark spots, of which there must be that many or more.
func (s *shot) landmarks(least int) []gfx.Rect {
	s.Helper()
	var areas []gfx.Rect
	for _, spot := range s.view.Spots {
		if spot.Kind == scenes.Landmark {
			areas = append(areas, spot.Area)
		}
	}
	if len(areas) < least {
		s.Fatalf("there are %d landmarks, want %d", len(areas), least)
	}
	return areas
}

// patches returns the bounds of each connected patch of a colour within an area. There must be one.
func (s *shot) patches(what string, area gfx.Rect, colour gfx.Color) []gfx.Rect {
	s.Helper()
	const fewestPixels = 10 // the edge of a letter passes through many colours
	pixel := func(x float64) int { return int(math.Round(x * s.scale)) }
	bounds := image.Rect(pixel(area.X), pixel(area.Y), pixel(area.Right()), pixel(area.Bottom()))
	seen := image.NewAlpha(bounds)
	var queue []image.Point
	visit := func(p image.Point) {
		if p.In(bounds) && seen.AlphaAt(p.X, p.Y).A == 0 && near(s.pixels.NRGBAAt(p.X, p.Y), colour, 2) {
			seen.SetAlpha(p.X, p.Y, color.Alpha{A: 1})
			queue = append(queue, p)
		}
	}
	var found []gfx.Rect
	for i := range bounds.Dx() * bounds.Dy() {
		queue = queue[:0]
		visit(bounds.Min.Add(image.Pt(i%bounds.Dx(), i/bounds.Dx())))
		var box image.Rectangle
		for next := 0; next < len(queue); next++ {
			p := queue[next]
			box = box.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
			for _, step := range [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
				visit(p.Add(step))
			}
		}
		if len(queue) >= fewestPixels {
			unit := 1 / s.scale
			found = append(found, gfx.Rect{X: float64(box.Min.X) * unit, Y: float64(box.Min.Y) * unit, W: float64(box.Dx()) * unit, H: float64(box.Dy()) * unit})
		}
	}
	if found == nil {
		s.Fatalf("%s is not drawn within %v", what, bounds)
	}
	return found
}

func widest(areas []gfx.Rect) gfx.Rect {
	return slices.MaxFunc(areas, func(a, b gfx.Rect) int { return cmp.Compare(a.W, b.W) })
}

func tallest(areas []gfx.Rect) gfx.Rect {
	return slices.MaxFunc(areas, func(a, b gfx.Rect) int { return cmp.Compare(a.H, b.H) })
}

func union(areas []gfx.Rect) gfx.Rect {
	all := areas[0]
	for _, r := range areas {
		left, top := min(all.X, r.X), min(all.Y, r.Y)
		all = gfx.Rect{X: left, Y: top, W: max(all.Right(), r.Right()) - left, H: max(all.Bottom(), r.Bottom()) - top}
	}
	return all
}

// widestRow joins the widest area with those that are level with it: the pieces of a bar that things lie across.
func widestRow(areas []gfx.Rect) gfx.Rect {
	row := widest(areas).Inset(0, -2)
	return union(slices.DeleteFunc(areas, func(r gfx.Rect) bool { return r.Y < row.Y || r.Bottom() > row.Bottom() }))
}

// insidePanel leaves out a panel's outline and rounded corners.
func insidePanel(panel gfx.Rect) gfx.Rect { return panel.Inset(7, 7) }

// solid returns the colour of walls and ledges.
func (s *shot) solid() gfx.Color { return s.theme.Raised.Mix(s.theme.Axis, 0.22) }

// verdict returns the colour of a lane that has turned out well, or badly.
func (s *shot) verdict(good bool) gfx.Color {
	if good {
		return s.theme.Good
	}
	return s.theme.Bad
}

// ticks returns how many frames or steps of a steady rate have ended by a time.
func ticks(time, rate float64) float64 { return math.Floor(time*rate + sim.Slack) }

// toAndFro returns the place of a thing that has gone a distance between 0 and a wall.
func toAndFro(distance, wall float64) float64 {
	return wall - math.Abs(math.Mod(distance, 2*wall)-wall)
}

// eulerDistance returns how far semi-implicit Euler goes from rest in n steps of h.
func eulerDistance(acceleration, n, h float64) float64 { return acceleration * h * h * n * (n + 1) / 2 }

// measured returns a number of the scene's report.
func (s *shot) measured(lane string, fps float64, metric string) float64 {
	s.Helper()
	report, err := s.scene.Measure(s.Context(), s.values, 0)
	if err != nil {
		s.Fatal(err)
	}
	for _, r := range report.Results {
		if r.Lane == lane && r.FPS == fps && r.Metric == metric {
			return r.Value
		}
	}
	s.Fatalf("%s at %g fps has no %s", lane, fps, metric)
	return 0
}
