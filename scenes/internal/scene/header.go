package scene

import (
	"cmp"
	"math"

	"dtlab/gfx"
)

// The page's spacing, in logical units.
const (
	Gap    = 16.0 // between panels
	Radius = 16.0 // of a panel's corners
	Indent = 22.0 // of text, from a panel's edge
)

// Header draws the title and the caption at the top of an area, and takes
// their room out of it. The caption's room suits one of that many characters,
// whatever it says now, so that the picture under it holds still.
func Header(c *gfx.Canvas, view *View, area *gfx.Rect, title, caption string, longest int) {
	theme, width, spare := c.Theme(), area.W-2*Indent, area.H-300
	if style := (gfx.Style{Size: gfx.TitleText, Face: gfx.Bold, Color: theme.Text}); view.Shows("title") && spare > 60 {
		title = cmp.Or(view.Title, title)
		// Steps of 4 keep a window that is being resized to a few sizes of glyph.
		style.Size = max(gfx.BodyText, min(style.Size, 4*math.Floor(style.Size*width/c.Width(title, style)/4)))
		row := area.CutTop(1.4 * style.Size)
		c.Text(row.At(0, 0.52).Add(Indent, 0), c.Shorten(title, style, width), style)
		spare -= row.H
	}
	if style := (gfx.Style{Size: gfx.BodyText, Color: theme.Muted}); view.Shows("caption") {
		if width < 1000 {
			style.Size = gfx.SmallText
		}
		lines := math.Ceil(float64(longest) * 0.5 * style.Size / width)
		if height := max(lines*style.LineHeight(), c.Height(view.Caption, style, width)); height < spare {
			c.Paragraph(area.CutTop(height).Inset(Indent, 0), cmp.Or(view.Caption, caption), style)
		}
	}
}

// Span writes a length of time in the unit that suits it.
func Span(c *gfx.Canvas, seconds float64) string { return c.Format(SpanFormat(seconds)) }

// SpanFormat returns the format and the number with which to write a length of time.
func SpanFormat(seconds float64) (string, float64) {
	if math.Abs(seconds) < 9.9995 {
		return "%.0f ms", 1000 * seconds
	}
	return "%.1f s", seconds
}

// Badge draws a word on a pill whose top right corner is given, and returns its area.
func Badge(c *gfx.Canvas, topRight gfx.Point, text string) gfx.Rect {
	theme := c.Theme()
	style := gfx.Small(theme.Background).In(gfx.Bold).Centred()
	width := c.Width(text, style) + 36
	area := gfx.Rect{X: topRight.X - width, Y: topRight.Y, W: width, H: 44}
	if c.Claim(area, c.Bounds()) {
		c.Box(area, area.H/2, theme.Text)
		c.Text(area.At(0.5, 0.5), text, style)
	}
	return area
}
