package picturetest

import (
	"image"
	"image/color"
	"math"
	"testing"

	"golang.org/x/image/font/gofont/gosmallcaps"

	"dtlab/gfx"
)

func TestAnImageAtItsOwnSizeKeepsEveryPixel(t *testing.T) {
	source := image.NewNRGBA(image.Rect(5, 5, 42, 26))
	for y := 5; y < 26; y++ {
		for x := 5; x < 42; x++ {
			source.SetNRGBA(x, y, color.NRGBA{uint8(6 * x), uint8(9 * y), uint8(255 * (x % 2)), 255})
		}
	}
	got := sketch(t, func(c *gfx.Canvas) { c.Image(gfx.Rect{X: 5, Y: 5, W: 37, H: 21}, gfx.NewImage(source)) })
	for y := range 30 {
		for x := range 50 {
			if got.NRGBAAt(x, y) != source.NRGBAAt(x, y) {
				t.Fatalf("at %d,%d is %v, want %v", x, y, got.NRGBAAt(x, y), source.NRGBAAt(x, y))
			}
		}
	}
}

func TestAShrunkImageIsAveragedWithNoDarkFringe(t *testing.T) {
	stripes := image.NewNRGBA(image.Rect(0, 0, 1024, 1024))
	for i := 0; i < len(stripes.Pix); i += 8 {
		copy(stripes.Pix[i:], []byte{255, 0, 0, 255})
	}
	got := sketch(t, func(c *gfx.Canvas) { c.Image(gfx.Rect{W: 37, H: 37}, gfx.NewImage(stripes)) })
	for x := range 37 {
		if p := got.NRGBAAt(x, 20); p.R != 255 || p.A < 126 || p.A > 129 {
			t.Fatalf("at %d is %v, want red at half its opacity", x, p)
		}
	}
}

// inkOf returns the area that a capital I covers, and how far its top stands right of its middle.
func inkOf(t *testing.T, style gfx.Style, font *gfx.Font) (area, lean float64) {
	style.Size, style.Color = 140, red
	got := sketch(t, func(c *gfx.Canvas) {
		c.Theme().Fonts[gfx.Regular] = font
		c.Text(gfx.Pt(60, 100), "I", style)
	})
	var moment, weight [200]float64
	for y := range 200 {
		for x := range 200 {
			cover := float64(got.NRGBAAt(x, y).A) / 255
			area, moment[y], weight[y] = area+cover, moment[y]+cover*float64(x), weight[y]+cover
		}
	}
	return area, (moment[75]/weight[75] - moment[100]/weight[100]) / 25
}

func TestItalicAndBoldAreMadeFromOneFont(t *testing.T) {
	font, err := gfx.ParseFont(gosmallcaps.TTF)
	if err != nil {
		t.Fatal(err)
	}
	builtIn, _ := inkOf(t, gfx.Style{}, nil)
	plain, upright := inkOf(t, gfx.Style{}, font)
	slanted, lean := inkOf(t, gfx.Style{Slanted: true}, font)
	bold, _ := inkOf(t, gfx.Style{Face: gfx.Bold}, font)
	if plain < 1.2*builtIn {
		t.Errorf("an I with serifs covers %.0f px, and one without %.0f", plain, builtIn)
	}
	if math.Abs(slanted/plain-1) > 0.01 || math.Abs(upright) > 0.01 || math.Abs(lean-math.Tan(12*math.Pi/180)) > 0.01 {
		t.Errorf("slanting took the area from %.0f to %.0f, and the lean from %.3f to %.3f", plain, slanted, upright, lean)
	}
	if bold < 1.15*plain || bold > 1.5*plain {
		t.Errorf("bold covers %.0f px, and plain %.0f", bold, plain)
	}
}
