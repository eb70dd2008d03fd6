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
	// Short is the caption in about ten words, for the focus layout and for a small picture.
	Short string
	// Longest and LongestShort are the longest that those two get. If they are not set, the two never change.
	Longest, LongestShort string
	Source                Source
}

// A Source says where the frames come from, and what is doubtful about them or the settings. The zero value says nothing.
type Source struct{ Name, Warning string }

// Header draws as much of a scene's words as an area has room for, and leaves the rest of the area for the stage.
func Header(c *gfx.Canvas, view *View, area *gfx.Rect, words Words) {
	*area = SafeArea(c, view, *area)
	heading := NewHeading(c, view, words)
	kept := Fit(*area, heading.Wanted(), func(details Details) gfx.Rect {
		stage := *area
		stage.CutTop(heading.Height(details, area.W))
		return stage
	})
	heading.Draw(kept, area.CutTop(heading.Height(kept, area.W)))
}

// SafeArea returns the part of an area that a layout may use. Phone apps cover the top and the bottom
// eighth of a tall picture, so in the focus layout the sentence starts below the one, and the stage reaches only halfway into the other.
func SafeArea(c *gfx.Canvas, view *View, area gfx.Rect) gfx.Rect {
	if page := c.Bounds(); view.Focus && page.H > 1.5*page.W {
		area.CutTop(max(0, page.H/8-area.Y))
		area.CutBottom(max(0, area.Bottom()-page.H*15/16))
	}
	return area
}

// A Heading sets a scene's words. It takes the room that they need at their longest, so that the stage holds still.
type Heading struct {
	canvas *gfx.Canvas
	view   *View
	words  Words
}

// NewHeading puts the view's own title and caption in place of the scene's.
func NewHeading(c *gfx.Canvas, view *View, words Words) Heading {
	words.Title = cmp.Or(view.Title, words.Title)
	words.Short = cmp.Or(view.Caption, words.Short, words.Caption)
	words.Longest, words.LongestShort = cmp.Or(words.Longest, words.Caption), cmp.Or(words.LongestShort, words.Short)
	words.Caption = cmp.Or(view.Caption, words.Caption)
	view.Told.Title, view.Told.Caption = words.Title, words.Caption
	if view.Focus {
		view.Told.Caption = words.Short
	}
	return Heading{c, view, words}
}

// Wanted returns the details that there are words for, unless they are hidden.
func (h *Heading) Wanted() Details {
	caption, labels := h.view.Shows("caption"), h.view.Shows("labels")
	title := Title
	if h.view.Title != "" {
		title = OwnTitle
	}
	return title.If(h.view.Shows("title")) | Caption.If(caption) | LongCaption.If(caption && !h.view.Focus) |
		SourceName.If(labels && h.words.Source.Name != "") | Warning.If(labels && h.words.Source.Warning != "")
}

// A block is a paragraph, and the height that is kept for it.
type block struct {
	text   string
	style  gfx.Style
	height float64
}

func (h *Heading) blocks(kept Details, width float64) (blocks [4]block) {
	theme := h.canvas.Theme()
	if kept.Has(Title | OwnTitle) {
		blocks[0] = h.title(width)
	}
	if kept.Has(Caption) && h.view.Focus {
		blocks[1] = h.sentence(width)
	} else if kept.Has(Caption) {
		blocks[1] = h.caption(kept.Has(LongCaption), width)
	}
	if kept.Has(SourceName) {
		blocks[2] = h.block(h.words.Source.Name, gfx.Small(theme.Text), width)
	}
	if kept.Has(Warning) {
		blocks[3] = h.block(h.words.Source.Warning, gfx.Small(theme.Series[1]), width)
	}
	return blocks
}

func (h *Heading) block(text string, style gfx.Style, width float64) block {
	return block{text, style, h.canvas.Height(text, style, width)}
}

// Height returns the height that some details take at a width, with the gap under them.
func (h *Heading) Height(kept Details, width float64) (height float64) {
	for _, block := range h.blocks(kept, width-2*Indent) {
		height += block.height
	}
	if height > 0 {
		height += Gap
	}
	return height
}

// Draw writes some details in an area of their height, and returns the part of it that has words.
func (h *Heading) Draw(kept Details, area gfx.Rect) gfx.Rect {
	c, first := h.canvas, len(h.canvas.Labels())
	area = area.Inset(Indent, 0)
	for i, block := range h.blocks(kept, area.W) {
		if h.view.Focus {
			block.style = block.style.Centred()
		}
		block.style.Color = block.style.Color.Fade(Strength(h.view, [...]string{"title", "caption", "labels", "labels"}[i]))
		room := area.CutTop(block.height)
		if i == 0 {
			room.CutTop(0.078 * block.style.Size) // which lines a title up with the top of a panel beside it
		} else if h.view.Focus {
			room.CutTop((room.H - c.Height(block.text, block.style, room.W)) / 2)
			room = room.Inset((room.W-balancedWidth(c, block.text, block.style, room.W))*block.style.Align, 0)
		}
		c.Paragraph(room, block.text, block.style)
	}
	var written gfx.Rect
	for _, label := range c.Labels()[first:] {
		written = Union(written, label.Area)
	}
	return written
}

// title shrinks to keep to its lines, and wraps only when it is as small as body text.
func (h *Heading) title(width float64) block {
	style, widest := gfx.Style{Size: gfx.TitleText, Face: gfx.Bold, Color: h.canvas.Theme().Text}, 0.0
	if h.view.Focus { // it stands second to the sentence
		style.Size, style.Color = gfx.HeadingText, h.canvas.Theme().Muted
	}
	for line := range strings.SplitSeq(h.words.Title, "\n") {
		widest = max(widest, h.canvas.Width(line, style))
	}
	style.Size = max(gfx.BodyText, min(style.Size, TypeSize(style.Size*width/widest)))
	title := h.block(h.words.Title, style, width)
	title.height += 0.1 * style.Size
	return title
}

func (h *Heading) caption(long bool, width float64) block {
	const narrow, wide = 1000, 1600
	c, style := h.canvas, gfx.Style{Size: gfx.BodyText, Color: h.canvas.Theme().Muted}
	if width < narrow {
		style.Size = gfx.SmallText
	}
	if !long {
		style.Color = c.Theme().Text
		return block{h.words.Short, style, max(c.Height(h.words.Short, style, width), c.Height(h.words.LongestShort, style, width))}
	}
	caption := h.block(h.words.Caption, style, width)
	// A caption that needs two lines reads best with a sentence on each.
	if first, rest, found := strings.Cut(caption.text, ". "); found && c.Width(caption.text, style) > width {
		if broken := h.block(c.Format("%s.\n%s", first, rest), style, width); broken.height <= caption.height {
			caption = broken
		}
	}
	caption.height = max(caption.height, c.Height(h.words.Longest, style, width))
	if width < wide { // or a slider would flip it between one line and two
		caption.height = max(caption.height, 2*style.LineHeight())
	}
	return caption
}

// sentence is the focus layout's caption. Its size and its room come from the picture alone, so they hold
// still when the words change. Only a sentence that is too long for that room is set smaller.
func (h *Heading) sentence(width float64) block {
	const usualLength = 41 // in ems: about 80 letters
	c, area := h.canvas, h.view.Area
	side := math.Sqrt(area.W * area.H)
	size := max(side/21, min(48, side/17)) // a small picture gives it a larger share
	style := gfx.Style{Size: max(gfx.SmallText, TypeSize(size)), Face: gfx.Bold, Color: c.Theme().Text}
	room := math.Ceil(usualLength*style.Size/max(width, 1)) * style.LineHeight()
	for style.Size > gfx.SmallText && c.Height(h.words.Short, style, width) > room+1 {
		style.Size = max(gfx.SmallText, style.Size-4)
	}
	return block{h.words.Short, style, max(room, c.Height(h.words.Short, style, width))}
}

// balancedWidth returns about the least width at which a text takes no more lines, so that no word is left alone on the last.
func balancedWidth(c *gfx.Canvas, text string, style gfx.Style, width float64) float64 {
	height := c.Height(text, style, width)
	for cut := width / 4; cut > 8 && height > style.LineHeight() && style.Align > 0; cut /= 2 {
		if c.Height(text, style, width-cut) == height {
			width -= cut
		}
	}
	return width
}
