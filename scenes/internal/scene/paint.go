package scene

import (
	"math"

	"dtlab/gfx"
)

// TypeSize rounds a size of text down to a multiple of 4, which keeps a window that is being resized to a few sizes of glyph.
func TypeSize(size float64) float64 { return 4 * math.Floor(size/4) }

// Union returns the least rectangle that holds two others. The zero one counts for nothing.
func Union(a, b gfx.Rect) gfx.Rect {
	if a == (gfx.Rect{}) {
		return b
	}
	x, y := min(a.X, b.X), min(a.Y, b.Y)
	return gfx.Rect{X: x, Y: y, W: max(a.Right(), b.Right()) - x, H: max(a.Bottom(), b.Bottom()) - y}
}

// FirstThatFits returns the first form of a text that is no wider than a width, or "" if all are.
func FirstThatFits(c *gfx.Canvas, style gfx.Style, width float64, forms ...string) string {
	for _, form := range forms {
		if c.Width(form, style) <= width+0.01 {
			return form
		}
	}
	return ""
}

// Ball draws a lit ball on a flat picture.
func Ball(c *gfx.Canvas, at gfx.Point, radius float64, color gfx.Color, marking int) {
	const distance = 40
	centre, area := gfx.Vec3{0, 10, 0}, gfx.Around(at, 2*radius, 2*radius)
	outline := [...]gfx.Vec3{{0, 9, 0}, {0, 11, 0}}
	camera := gfx.Subject{Centre: centre, Distance: distance, Outline: outline[:], Area: area}.Camera(gfx.Pose{Yaw: 36, Pitch: 10, Distance: distance})
	c.World(camera, area).Sphere(gfx.Sphere{Centre: centre, Radius: 1, Color: color, Marking: marking})
}

// Badge draws a word on a pill whose top right corner is given, if there is room.
func Badge(c *gfx.Canvas, bounds gfx.Rect, topRight gfx.Point, text string) {
	theme := c.Theme()
	style := gfx.Small(theme.Background).In(gfx.Bold).Centred()
	width := c.Width(text, style) + 36
	area := gfx.Rect{X: topRight.X - width, Y: topRight.Y, W: width, H: 44}
	if c.Claim(area, bounds) {
		c.Box(area, area.H/2, theme.Text)
		c.Text(area.At(0.5, 0.5), text, style)
	}
}
