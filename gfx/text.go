package gfx

import (
	"image"
	"math"
	"strings"
	"unicode/utf8"

	"dtlab/gfx/internal/drawlist"
)

// A Style says how text looks.
type Style struct {
	Size  float64
	Color Color
	Face  Face
	// Align is the fraction of the text's width that lies left of its anchor.
	Align   float64
	Slanted bool
}

// Small returns the style of the smallest text.
func Small(color Color) Style { return Style{Size: SmallText, Color: color} }

// In returns s in another face.
func (s Style) In(face Face) Style { s.Face = face; return s }

// Centred returns s centred on its anchor.
func (s Style) Centred() Style { s.Align = 0.5; return s }

// Right returns s ending at its anchor.
func (s Style) Right() Style { s.Align = 1; return s }

// LineHeight returns the distance between lines.
func (s Style) LineHeight() float64 { return 1.3 * s.Size }

// Width returns the width of a line of text.
func (c *Canvas) Width(text string, style Style) float64 {
	font, width := c.font(style), 0.0
	for _, r := range text {
		width += font.glyph(r).advance
	}
	return width / c.scale
}

// Extent returns the area that [Canvas.Text] would cover.
func (c *Canvas) Extent(at Point, text string, style Style) Rect {
	width := c.Width(text, style)
	return Rect{at.X - style.Align*width, at.Y - style.Size/2, width, style.Size}
}

// Text draws one line, whose middle is at the height of its anchor, and
// returns the area that it covers.
func (c *Canvas) Text(at Point, text string, style Style) Rect {
	area := c.Extent(at, text, style)
	if text == "" {
		return area
	}
	c.labels = append(c.labels, Label{Text: text, Area: area, Size: style.Size})
	font, pen := c.font(style), c.toPixel(Point{area.X, at.Y + 0.35*style.Size})
	baseline := int(math.Round(pen.Y))
	for _, r := range text {
		g, x := font.glyph(r), pen.X+0.5/phases
		phase := min(phases-1, int((x-math.Floor(x))*phases))
		if !g.images[phase].ready {
			g.images[phase] = c.frame.fonts.rasterise(font, r, phase)
		}
		c.addGlyph(&g.images[phase], image.Pt(int(math.Floor(x)), baseline), style.Color)
		pen.X += g.advance
	}
	return area
}

// Shorten returns text, cut and ended with an ellipsis if it is wider than width.
func (c *Canvas) Shorten(text string, style Style, width float64) string {
	if c.fitting(text, style, width) == len(text) {
		return text
	}
	width -= c.Width("…", style)
	if width < 0 {
		return ""
	}
	return c.Format("%s…", text[:c.fitting(text, style, width)])
}

// Paragraph draws text from the top of an area, wrapped at spaces and newlines,
// and returns the height used. What does not fit gives way to an ellipsis.
func (c *Canvas) Paragraph(area Rect, text string, style Style) float64 {
	step, used := style.LineHeight(), 0.0
	for ; text != "" && used+step <= area.H+0.01; used += step {
		var line string
		line, text = c.wrap(text, style, area.W)
		if text != "" && used+2*step > area.H+0.01 {
			line = c.Shorten(c.Format("%s…", line), style, area.W)
		}
		c.Text(area.At(style.Align, 0).Add(0, used+step/2), line, style)
	}
	return used
}

// Height returns the height that [Canvas.Paragraph] needs at that width.
func (c *Canvas) Height(text string, style Style, width float64) float64 {
	height := 0.0
	for ; text != ""; height += style.LineHeight() {
		_, text = c.wrap(text, style, width)
	}
	return height
}

func (c *Canvas) wrap(text string, style Style, width float64) (line, rest string) {
	line, rest, _ = strings.Cut(text, "\n")
	end := c.fitting(line, style, width)
	if end == len(line) {
		return line, rest
	}
	if space := strings.LastIndexByte(line[:end+1], ' '); space > 0 {
		return text[:space], text[space+1:]
	}
	_, first := utf8.DecodeRuneInString(text)
	return text[:max(end, first)], text[max(end, first):]
}

// fitting returns how many bytes of text fit in width.
func (c *Canvas) fitting(text string, style Style, width float64) int {
	font, room := c.font(style), width*c.scale+0.01
	for i, r := range text {
		room -= font.glyph(r).advance
		if room < 0 {
			return i
		}
	}
	return len(text)
}

func (c *Canvas) font(style Style) *sizedFont {
	return c.frame.fonts.font(fontKey{style.Face, max(1, int(math.Round(style.Size*c.scale))), style.Slanted, c.frame.theme.Fonts})
}

func (c *Canvas) addGlyph(g *glyphImage, pen image.Point, color Color) {
	if g.bounds.Empty() {
		return
	}
	quad := quadOver(rectOf(g.bounds.Add(pen)), drawlist.Vertex{Color: color.bytes()})
	texels := rectOf(g.bounds.Sub(g.bounds.Min).Add(g.inAtlas))
	for i, corner := range corners {
		texel := texels.At(corner.X, corner.Y)
		quad[i].Coords = vec4(texel.X, texel.Y, 0, 0)
	}
	c.glyphs = append(c.glyphs, quad)
}

// flushText draws the layer's glyphs as one batch.
func (c *Canvas) flushText() {
	c.Unclip()
	for i := range c.glyphs {
		c.add(drawlist.Glyph, &c.glyphs[i])
	}
	c.glyphs = c.glyphs[:0]
}
