package ui

import (
	"image"
	"math"
	"sort"
	"strings"

	"dtlab/gfx"
)

// A Briefing is what a speaker needs to know at one moment.
type Briefing struct {
	// Heading names the slide, and Status says if it is waiting or blank.
	Heading, Status string
	// Elapsed is the time so far, and Planned that of the whole talk.
	Elapsed, Planned string
	ClicksLeft       int
	// Note is the index of the slide's note that is current.
	Note int
	// Next says what the next click brings. Preview shows it, unless it is nil.
	Next    string
	Preview *gfx.Image
	// SlideSize is that of the audience's picture.
	SlideSize image.Point
	// Fonts are those of the talk's theme, which the notes may need.
	Fonts [3]*gfx.Font
}

// A PresenterView draws a speaker's own screen, but for the live slide.
type PresenterView struct {
	// Draw sets these, in pixels. Live is left empty, for the host to fill.
	Live, Preview, Timer image.Rectangle
	// Scroll moves the notes up by that many lines.
	Scroll float64

	frame  gfx.Frame
	canvas *gfx.Canvas
}

// Draw paints the view at a size in pixels. It is always dark, so that the laptop does not light up the speaker.
func (v *PresenterView) Draw(size image.Point, contentScale float64, b Briefing, notes []string) *gfx.Frame {
	const headingHeight, figuresHeight = 56, 132
	dark := gfx.Dark()
	dark.Fonts = b.Fonts
	c := v.frame.Begin(gfx.Target{Width: size.X, Height: size.Y, Scale: gfx.Scale(size.X, size.Y, contentScale), Theme: dark})
	v.canvas = c
	theme, area := c.Theme(), c.Bounds().Inset(margin, margin/2)
	aspect := float64(max(1, b.SlideSize.X)) / float64(max(1, b.SlideSize.Y))

	left := area.CutTop(headingHeight + max(2*figuresHeight, min(0.48*area.H, 0.58*area.W/aspect)))
	right := left.CutRight(left.W - max(0.4*left.W, min(0.58*left.W, (left.H-headingHeight)*aspect)))
	right.CutLeft(margin)
	heading, status := left.CutTop(headingHeight), gfx.Style{Size: gfx.BodyText, Face: gfx.Bold, Color: theme.Series[1]}
	heading.CutRight(c.Text(heading.At(1, 0.5), b.Status, status.Right()).W + panelGap)
	title := gfx.Style{Size: gfx.BodyText, Face: gfx.Bold, Color: theme.Text}
	c.Text(heading.At(0, 0.5), c.Shorten(b.Heading, title, heading.W), title)
	v.Live = framed(c, left, aspect)

	next := gfx.Style{Size: gfx.BodyText, Color: theme.Muted}
	c.Text(right.CutTop(headingHeight).At(0, 0.5), c.Shorten(b.Next, next, right.W), next)
	v.drawFigures(c, right.CutBottom(figuresHeight), b)
	if v.Preview = framed(c, right, aspect); b.Preview != nil {
		c.Image(areaOf(c, v.Preview), b.Preview)
	}
	area.CutTop(margin)
	v.drawNotes(c, area, notes, b.Note)
	return &v.frame
}

// framed draws a frame for the largest picture of some shape at the top left of an area, and returns the picture's pixels.
func framed(c *gfx.Canvas, area gfx.Rect, aspect float64) image.Rectangle {
	area.W = max(0, min(area.W, area.H*aspect))
	area.H = area.W / aspect
	pixels := pixelsOf(c, area)
	c.Fill(areaOf(c, pixels.Inset(-1)), c.Theme().Axis)
	c.Fill(areaOf(c, pixels), c.Theme().Panel)
	return pixels
}

func pixelsOf(c *gfx.Canvas, area gfx.Rect) image.Rectangle {
	pixel := func(x float64) int { return int(math.Round(x / c.Pixel())) }
	return image.Rect(pixel(area.X), pixel(area.Y), pixel(area.Right()), pixel(area.Bottom()))
}

func areaOf(c *gfx.Canvas, pixels image.Rectangle) gfx.Rect {
	units := func(x int) float64 { return float64(x) * c.Pixel() }
	return gfx.Rect{X: units(pixels.Min.X), Y: units(pixels.Min.Y), W: units(pixels.Dx()), H: units(pixels.Dy())}
}

func (v *PresenterView) drawFigures(c *gfx.Canvas, area gfx.Rect, b Briefing) {
	large, small := gfx.Style{Size: min(84, area.W/7.5), Face: gfx.Bold, Color: c.Theme().Text}, gfx.Small(c.Theme().Muted)
	draw := func(area gfx.Rect, figure, label string) {
		c.Text(area.At(0, 0.44), figure, large)
		c.Text(area.At(0, 0.88), c.Shorten(label, small, area.W), small)
	}
	timer, clicks := area.CutLeft(0.46*area.W), "clicks left on this slide"
	if b.ClicksLeft == 1 {
		clicks = "click left on this slide"
	}
	if c.Width(clicks, small) > area.W {
		clicks = clicks[:len(clicks)-len(" on this slide")]
	}
	draw(timer, b.Elapsed, c.Format("of %s", b.Planned))
	draw(area, c.Format("%d", b.ClicksLeft), clicks)
	v.Timer = pixelsOf(c, timer)
}

// drawNotes sets the current note as large as fits, and those still to come under it, in grey.
func (v *PresenterView) drawNotes(c *gfx.Canvas, area gfx.Rect, notes []string, current int) {
	const largest = 52
	c.Box(area, panelRadius, c.Theme().Panel)
	area = area.Inset(bodyPadding, margin)
	style := gfx.Style{Size: largest}
	for style.Size > gfx.BodyText && c.Height(notes[current], style, area.W) > area.H {
		style.Size -= 2
	}
	line, gap := style.LineHeight(), style.Size/2
	hidden := max(0, math.Ceil((c.Height(notes[current], style, area.W)-area.H)/line))
	v.Scroll = max(0, min(v.Scroll, hidden))
	for i := current; i < len(notes) && area.H >= line; i++ {
		text := notes[i]
		if style.Color = c.Theme().Axis; i == current {
			text, style.Color = withoutLines(c, text, style, area.W, int(v.Scroll)), c.Theme().Text
		}
		if text != "" {
			area.CutTop(c.Paragraph(area, text, style) + gap)
		}
	}
}

// withoutLines drops the first lines of a wrapped text, up to the start of a word.
func withoutLines(c *gfx.Canvas, text string, style gfx.Style, width float64, lines int) string {
	kept := (float64(lines) + 0.5) * style.LineHeight()
	end := sort.Search(len(text), func(end int) bool { return c.Height(text[:end+1], style, width) > kept })
	return text[strings.LastIndexAny(text[:end], " \n")+1:]
}
