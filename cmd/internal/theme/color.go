package theme

import (
	"encoding/hex"
	"fmt"
	"math"
	"strings"

	"golang.org/x/image/colornames"

	"dtlab/gfx"
)

// ParseColor reads "#rrggbb", "#rgb" or a CSS name. The # may be left out.
func ParseColor(typed string) (gfx.Color, error) {
	text := strings.ToLower(strings.TrimSpace(typed))
	if c, found := colornames.Map[text]; found {
		return gfx.Color(c), nil
	}
	text = strings.TrimPrefix(text, "#")
	if len(text) == 3 {
		text = string([]byte{text[0], text[0], text[1], text[1], text[2], text[2]})
	}
	channels, err := hex.DecodeString(text)
	if err != nil || len(channels) != 3 {
		return gfx.Color{}, fmt.Errorf(`%q is not a colour: write one as "#1a2b3c", or by a CSS name such as "navy"`, typed)
	}
	return gfx.Color{R: channels[0], G: channels[1], B: channels[2], A: 255}, nil
}

func linear(c gfx.Color) gfx.Vec3 {
	channel := func(v uint8) float64 {
		if v <= 10 {
			return float64(v) / 255 / 12.92
		}
		return math.Pow((float64(v)/255+0.055)/1.055, 2.4)
	}
	return gfx.Vec3{channel(c.R), channel(c.G), channel(c.B)}
}

var luminanceWeights = gfx.Vec3{0.2126, 0.7152, 0.0722}

// Contrast returns the ratio that WCAG 2 defines, from 1 to 21.
func Contrast(a, b gfx.Color) float64 {
	x, y := linear(a).Dot(luminanceWeights)+0.05, linear(b).Dot(luminanceWeights)+0.05
	return max(x/y, y/x)
}

// lightness is in step with [gfx.Color.Mix], which luminance is not.
func lightness(c gfx.Color) float64 {
	return gfx.Vec3{float64(c.R), float64(c.G), float64(c.B)}.Dot(luminanceWeights)
}

// isDark reports whether white reads better on a colour than black does.
func isDark(c gfx.Color) bool {
	return Contrast(c, gfx.Color{R: 255, G: 255, B: 255}) > Contrast(c, gfx.Color{})
}

func difference(a, b gfx.Color) float64 {
	channels := func(c gfx.Color) gfx.Vec3 { return gfx.Vec3{float64(c.R), float64(c.G), float64(c.B)} }
	return channels(a).Sub(channels(b)).Len() / 255
}

// colorBlindApart is the least [colorBlindDifference] of colours that do not look alike.
const colorBlindApart = 0.18

// colorBlindDifference is for deuteranopia, in Viénot, Brettel and Mollon's (1999) projection.
func colorBlindDifference(a, b gfx.Color) float64 {
	seen := func(c gfx.Color) gfx.Vec3 {
		v := linear(c)
		yellow, blue := 0.2928*v[0]+0.7072*v[1], 0.0223*(v[1]-v[0])+v[2]
		return gfx.Vec3{math.Sqrt(yellow), math.Sqrt(yellow), math.Sqrt(max(0, blue))}
	}
	return seen(a).Sub(seen(b)).Len()
}
