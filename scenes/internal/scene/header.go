package scene

import (
	"cmp"
	"math"
	"strings"

	"dtlab/gfx"
)

// The page's spacing, in logical units.
const (
	Gap    = 16.0 // between panels
	Radius = 16.0 // of a panel's corners
	Indent = 22.0 // of text, from a panel's edge
)

// Words are what stands over a scene.
type Words struct {
	Title, Caption string
	// Longest is the longest that the caption gets.
	Longest string
	Source  Source
}

// A Source says where the frames come from, and what is doubtful about them or the settings. The zero value says nothing.
type Source struct{ Name, Warning string }

// Header draws the title and the caption at the top of an area, and takes
// their room out of it. The caption's room suits the longest that it gets,
// whatever it says now, so that the picture under it holds still.
func Header(c *gfx.Canvas, view *View, area *gfx.Rect, words Words) {
	title, caption, longest := cmp.Or(view.Title, words.Title), cmp.Or(view.Caption, words.Caption), words.Longest
	view.Told.Title, view.Told.Caption = title, caption
	theme, width, spare := c.Theme(), area.W-2*Indent, area.H-300
	if style := (gfx.Style{Size: gfx.TitleText, Face: gfx.Bold, Color: theme.Text}); view.Shows("title") && spare > 60 {
		spare -= drawTitle(c, area, title, style, spare)
	}
	if style := (gfx.Style{Size: gfx.BodyText, Color: theme.Muted}); view.Shows("caption") {
		if width < 1000 {
			style.Size = gfx.SmallText
		}
		height := max(c.Height(longest, style, width), c.Height(view.Caption, style, width))
		if width < 1600 { // or a slider would flip it between one line and two
			height = max(height, 2*style.LineHeight())
		}
		if height < spare {
			// A caption that needs two lines reads best with a sentence on each.
			if first, rest, found := strings.Cut(caption, ". "); found && c.Width(caption, style) > width {
				if broken := c.Format("%s.\n%s", first, rest); c.Height(broken, style, width) <= min(height, c.Height(caption, style, width)) {
					caption = broken
				}
			}
			c.Paragraph(area.CutTop(height).Inset(Indent, 0), caption, style)
			spare -= height
		}
	}
	if style := gfx.Small(theme.Text); words.Source != (Source{}) && view.Shows("labels") && spare > 40 {
		if words.Source.Name != "" {
			c.Text(area.CutTop(40).At(0, 0.55).Add(Indent, 0), c.Shorten(words.Source.Name, style, width), style)
		}
		style.Color = theme.Series[1]
		room := gfx.Rect{X: area.X + Indent, Y: area.Y, W: width, H: min(spare-40, 2*style.LineHeight())}
		area.CutTop(c.Paragraph(room, words.Source.Warning, style))
	}
	if area.Y > view.Area.Y {
		area.CutTop(Gap)
	}
}

// drawTitle draws as many of a title's lines as fit in a height, at the top of an area, and returns the height that it takes out of it.
func drawTitle(c *gfx.Canvas, area *gfx.Rect, title string, style gfx.Style, height float64) float64 {
	top, width, widest := area.Y, area.W-2*Indent, 0.0
	for line := range strings.SplitSeq(title, "\n") {
		widest = max(widest, c.Width(line, style))
	}
	// Steps of 4 keep a window that is being resized to a few sizes of glyph.
	style.Size = max(gfx.BodyText, min(style.Size, 4*math.Floor(style.Size*width/widest/4)))
	for more := true; more; {
		var line string
		line, title, more = strings.Cut(title, "\n")
		if more && area.Y-top+2.6*style.Size > height {
			line, more = c.Format("%s…", line), false
		}
		c.Text(area.At(0, 0).Add(Indent, 0.728*style.Size), c.Shorten(line, style, width), style)
		area.CutTop(1.2 * style.Size)
	}
	area.CutTop(0.2 * style.Size)
	return area.Y - top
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
