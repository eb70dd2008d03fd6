package picturetest

import (
	"image"
	"math"
	"testing"

	"dtlab/gfx"
)

var red = gfx.Color{R: 255, A: 255}

func sketch(t *testing.T, draw func(*gfx.Canvas)) *image.NRGBA {
	t.Helper()
	var frame gfx.Frame
	draw(frame.Begin(gfx.Target{Width: 200, Height: 200, Scale: 1, Theme: gfx.Dark(), Transparent: true}))
	return picture(t, &frame)
}

func TestEdgesCoverTheRightAreaWithNoDarkFringe(t *testing.T) {
	got, area := sketch(t, func(c *gfx.Canvas) { c.Disc(gfx.Pt(100.3, 99.6), 40, red) }), 0.0
	for p := got.Pix; len(p) > 0; p = p[4:] {
		if area += float64(p[3]) / 255; p[3] > 0 && p[0] != 255 {
			t.Fatalf("an edge pixel is %v", p[:4])
		}
	}
	if want := math.Pi * 40 * 40; math.Abs(area-want) > 3 {
		t.Errorf("area = %v, want %v", area, want)
	}
}

func TestATranslucentStripIsEvenThroughItsJoins(t *testing.T) {
	corners := []gfx.Point{{X: 20, Y: 30}, {X: 100, Y: 170}, {X: 130, Y: 40}, {X: 180, Y: 40}}
	got := sketch(t, func(c *gfx.Canvas) { c.Line(gfx.Pen{Color: red.Fade(0.5), Width: 16}, corners...) })
	for _, corner := range corners {
		for i := range 100 {
			if alpha := got.NRGBAAt(int(corner.X)+i%10-5, int(corner.Y)+i/10-5).A; alpha < 127 || alpha > 129 {
				t.Fatalf("near %v alpha is %d", corner, alpha)
			}
		}
	}
}

func TestSpheresHaveTruePerspective(t *testing.T) {
	// The eye is at (0, 5, 4), and the focal length is 100 px.
	subject := gfx.Subject{Centre: gfx.Vec3{0, 5, 0}, Distance: 4, Outline: []gfx.Vec3{{-4, 1, 0}, {4, 9, 0}}, Area: gfx.Rect{W: 200, H: 200}}
	got := sketch(t, func(c *gfx.Canvas) {
		stage := c.Stage(subject.Camera(gfx.Pose{Distance: 4}))
		stage.Ball(gfx.Ball{Centre: gfx.Vec3{2, 5, 0}, Radius: 1, Color: red})
	})
	middle, half := math.Atan2(2, 4), math.Asin(1/math.Hypot(2, 4))
	width := 0.0
	for x := range 200 {
		width += float64(got.NRGBAAt(x, 100).A) / 255
	}
	if want := 100 * (math.Tan(middle+half) - math.Tan(middle-half)); math.Abs(width-want) > 0.5 {
		t.Errorf("off the axis the ball is %v px wide, want %v", width, want)
	}
}
