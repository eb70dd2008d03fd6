package gfx

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
)

var themes = map[string]Theme{"dark": Dark(), "light": Light()}

func linear(c Color) Vec3 {
	channel := func(v uint8) float64 {
		if v <= 10 {
			return float64(v) / 255 / 12.92
		}
		return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
	}
	return Vec3{channel(c.R), channel(c.G), channel(c.B)}
}

// contrast is the ratio that WCAG 2 defines.
func contrast(a, b Color) float64 {
	weights := Vec3{0.2126, 0.7152, 0.0722}
	x, y := linear(a).Dot(weights)+0.05, linear(b).Dot(weights)+0.05
	return max(x/y, y/x)
}

func TestContrast(t *testing.T) {
	for name, theme := range themes {
		for least, inks := range map[float64][]Color{
			4.5: append(theme.Series[:], theme.Text, theme.Muted, theme.Good, theme.Bad),
			3:   append(theme.Strokes[:], theme.Axis),
		} {
			for _, ink := range inks {
				for _, ground := range []Color{theme.Background, theme.Panel, theme.Floor} {
					if ratio := contrast(ink, ground); ratio < least {
						t.Errorf("%s: %x on %x is %.2f:1, want %v", name, ink, ground, ratio, least)
					}
				}
			}
		}
	}
}

func TestStrokesStayApartForRedGreenColourBlindness(t *testing.T) {
	// Viénot, Brettel and Mollon's (1999) projections, in linear RGB.
	visions := map[string]mgl64.Mat3{
		"protanopia":   mgl64.Mat3FromRows(Vec3{0.1124, 0.8876, 0}, Vec3{0.1124, 0.8876, 0}, Vec3{0.004, -0.004, 1}),
		"deuteranopia": mgl64.Mat3FromRows(Vec3{0.2928, 0.7072, 0}, Vec3{0.2928, 0.7072, 0}, Vec3{-0.0223, 0.0223, 1}),
	}
	for name, theme := range themes {
		for vision, matrix := range visions {
			seen := func(c Color) Vec3 {
				v := matrix.Mul3x1(linear(c))
				return Vec3{math.Sqrt(max(0, v[0])), math.Sqrt(max(0, v[1])), math.Sqrt(max(0, v[2]))}
			}
			for i, a := range theme.Strokes {
				for _, b := range theme.Strokes[:i] {
					if apart := seen(a).Sub(seen(b)).Len(); apart < 0.15 {
						t.Errorf("%s, %s: %x and %x are %.2f apart", name, vision, a, b, apart)
					}
				}
			}
		}
	}
}
