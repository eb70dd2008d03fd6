package gfx

// A Color is sRGB with an alpha that it has not been multiplied by.
type Color struct{ R, G, B, A uint8 }

// Fade returns c with its alpha scaled by a factor from 0 to 1.
func (c Color) Fade(factor float64) Color {
	c.A = uint8(float64(c.A)*max(0, min(1, factor)) + 0.5)
	return c
}

// Mix returns the colour that lies the fraction t of the way to other.
func (c Color) Mix(other Color, t float64) Color {
	channel := func(a, b uint8) uint8 { return uint8(lerp(float64(a), float64(b), t) + 0.5) }
	return Color{channel(c.R, other.R), channel(c.G, other.G), channel(c.B, other.B), channel(c.A, other.A)}
}

func (c Color) bytes() [4]uint8 { return [4]uint8{c.R, c.G, c.B, c.A} }

func (c Color) floats() [4]float32 {
	return vec4(float64(c.R)/255, float64(c.G)/255, float64(c.B)/255, float64(c.A)/255)
}

func (c Color) premultiplied() [4]float32 {
	alpha := float64(c.A) / 255
	return vec4(float64(c.R)*alpha/255, float64(c.G)*alpha/255, float64(c.B)*alpha/255, alpha)
}

// A Theme is a palette. On Background, Panel and Floor, its text colours have
// a contrast of 4.5:1 or more, and Axis has 3:1.
type Theme struct {
	Background, Panel Color
	// Raised is for what stands on a panel, such as a button or a ledge.
	Raised Color
	Text   Color
	// Muted is secondary text.
	Muted Color
	// Axis is for lines that carry meaning, and Grid for those that only help.
	Axis, Grid Color
	// Band marks a stretch of time. It is translucent.
	Band              Color
	Floor, FloorLines Color
	Shadow            Color
	// Series are for text. Strokes are the same hues for lines, at 3:1 or more,
	// and stay apart for red-green colour blindness. Paints are for lit surfaces.
	Series, Strokes, Paints [6]Color
	// Good and Bad mark an outcome.
	Good, Bad Color
	// Fonts holds a font for each [Face], which comes before the built-in ones, or nil.
	// Where there is only a regular one, bold is made from it.
	Fonts [3]*Font

	ambient            [3]float32
	slabFace, slabEdge Color
}

// Dark returns the theme for a dim room.
func Dark() Theme {
	return Theme{
		Background: rgb(0x090c14), Panel: rgb(0x141927), Raised: rgb(0x2a334b),
		Text: rgb(0xf1f4fa), Muted: rgb(0xaab4cb),
		Axis: rgb(0x7d89a6), Grid: rgb(0x283046), Band: rgb(0xc3d0f0).Fade(0.24),
		Floor: rgb(0x263254), FloorLines: rgb(0x46568a), Shadow: rgb(0x020308),
		Series:  [6]Color{rgb(0xff7b69), rgb(0xffd84d), rgb(0x4db8ff), rgb(0xb5f5dc), rgb(0xcf8be8), rgb(0xc2b8a3)},
		Strokes: [6]Color{rgb(0xff6a57), rgb(0xffd84d), rgb(0x4db8ff), rgb(0xb5f5dc), rgb(0xa25fd6), rgb(0xa9a59c)},
		Paints:  [6]Color{rgb(0xff4f3d), rgb(0xffc21f), rgb(0x1f9fff), rgb(0x3fd6a0), rgb(0xb45fe0), rgb(0x9c8f78)},
		Good:    rgb(0x4db8ff), Bad: rgb(0xff7b69),
		ambient:  [3]float32{0.07, 0.09, 0.16},
		slabFace: rgb(0x232c52), slabEdge: rgb(0x8996cc),
	}
}

// Light returns the theme for a bright room or a white page.
func Light() Theme {
	return Theme{
		Background: rgb(0xf5f6fa), Panel: rgb(0xffffff), Raised: rgb(0xe2e6f0),
		Text: rgb(0x141927), Muted: rgb(0x4d576e),
		Axis: rgb(0x717c96), Grid: rgb(0xdfe3ec), Band: rgb(0x2d3a5c).Fade(0.2),
		Floor: rgb(0xe1e6f2), FloorLines: rgb(0xb0bad2), Shadow: rgb(0x1b2440).Fade(0.75),
		Series:  [6]Color{rgb(0xb0141e), rgb(0x8c5a00), rgb(0x0a62c2), rgb(0x03493a), rgb(0x6d1f8f), rgb(0x625c52)},
		Strokes: [6]Color{rgb(0xbf1626), rgb(0xb27600), rgb(0x0d7ae0), rgb(0x00211b), rgb(0x5d1585), rgb(0x7d7d7d)},
		Paints:  [6]Color{rgb(0xf0402f), rgb(0xf5b400), rgb(0x1489f0), rgb(0x12a578), rgb(0xa04ad0), rgb(0x8a7f6b)},
		Good:    rgb(0x0a62c2), Bad: rgb(0xb0141e),
		ambient:  [3]float32{0.34, 0.36, 0.42},
		slabFace: rgb(0xb6c1de), slabEdge: rgb(0x6b789c),
	}
}

// WithFloor returns t with another floor, which also colours the slab's sides and the ambient light.
func (t Theme) WithFloor(floor, lines Color) Theme {
	sum := func(c Color) float64 { return float64(c.R) + float64(c.G) + float64(c.B) + 3 }
	// The face is as far from the floor to its lines as it was.
	share := max(0, min(1, (sum(t.slabFace)-sum(t.Floor))/(sum(t.FloorLines)-sum(t.Floor)+0.5)))
	t.Floor, t.FloorLines = floor, lines
	t.slabFace, t.slabEdge = floor.Mix(lines, share), lines.Mix(t.Text, 0.4)
	light := float64(t.ambient[0] + t.ambient[1] + t.ambient[2])
	for i, channel := range [...]uint8{floor.R, floor.G, floor.B} {
		t.ambient[i] = float32(light * (float64(channel) + 1) / sum(floor))
	}
	return t
}

func rgb(hex uint32) Color { return Color{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 255} }
