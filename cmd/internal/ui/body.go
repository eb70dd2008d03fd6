package ui

import (
	"image"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/richtext"
	"dtlab/gfx"
)

// A bodyLayout is a slide's body as it was last set, which is slow enough to be kept.
type bodyLayout struct {
	key bodyKey
	richtext.Layout
	// share is how much of the page the body takes beside a scene.
	share float64
}

type bodyKey struct {
	document *richtext.Document
	area     gfx.Rect
	card     bool
	pixel    float64
	theme    gfx.Theme
}

const bodyPadding = 36.0

// stale reports whether the body must be set again for an area, and takes it that it will be.
func (b *bodyLayout) stale(c *gfx.Canvas, look player.Look, area gfx.Rect) bool {
	before := b.key
	b.key = bodyKey{look.Body, area, look.Card, c.Pixel(), *c.Theme()}
	return b.key != before
}

// BodyOverflows reports whether a picture of that size leaves some of the slide's body out.
func (p *Page) BodyOverflows(size image.Point) bool {
	p.body = bodyLayout{}
	p.Draw(size, 1)
	return p.body.Overflows
}

// layOutBody takes the room for a scene's body out of its area: no more than lets the text be read with ease.
func (p *Page) layOutBody(area *gfx.Rect, look player.Look) (panel gfx.Rect) {
	if look.Body == nil || look.Card {
		return panel
	}
	if c := p.canvas; p.body.stale(c, look, *area) {
		for _, p.body.share = range [...]float64{0.32, 0.38, 0.44, 0.5, 0.56} {
			whole := *area
			inside := cutPanel(&whole, p.body.share*area.W, p.body.share*area.H).Inset(bodyPadding, bodyPadding)
			p.body.Layout = look.Body.Fit(c, richtext.Room{W: inside.W, H: inside.H, Largest: 38, Well: c.Theme().Background})
			if !p.body.Overflows && (p.body.Smallest >= gfx.BodyText || p.body.share > 0.4) {
				break
			}
		}
	}
	return cutPanel(area, p.body.share*area.W, p.body.share*area.H)
}

func (p *Page) paintBody(panel gfx.Rect) {
	if panel.Empty() {
		return
	}
	p.canvas.Box(panel, panelRadius, p.canvas.Theme().Panel)
	inside := panel.Inset(bodyPadding, bodyPadding)
	p.body.drawIn(p.canvas, inside, false)
}

// drawIn starts text at the top of an area, so that its lines stay put when a cue adds more.
// One with a picture, or alone on its card, stands near the middle.
func (b *bodyLayout) drawIn(c *gfx.Canvas, area gfx.Rect, alone bool) {
	if alone || len(b.key.document.Files) > 0 {
		area.CutTop(0.42 * (area.H - b.H))
	}
	b.Draw(c, area.At(0, 0))
}

// drawBodyCard fills a card with its body, under the title and the text.
func (p *Page) drawBodyCard(area gfx.Rect, look player.Look) {
	c, theme := p.canvas, p.canvas.Theme()
	area = area.Inset(0.05*area.W, 0.04*area.H)
	alone := look.Title == "" && look.Caption == ""
	if !alone {
		drawCardHeading(c, &area, look)
	}
	if p.body.stale(c, look, area) {
		p.body.Layout = look.Body.Fit(c, richtext.Room{W: area.W, H: area.H, Largest: 50, Well: theme.Panel})
	}
	p.body.drawIn(c, area, alone)
}

// drawCardHeading sets the title, the text and a rule in the lanes' colours at the top of an area, and takes their room out of it.
func drawCardHeading(c *gfx.Canvas, area *gfx.Rect, look player.Look) {
	theme := c.Theme()
	title := gfx.Style{Size: 72, Face: gfx.Bold, Color: theme.Text}
	text := gfx.Style{Size: 38, Color: theme.Muted}
	room := *area
	room.H *= 0.36
	for text.Size > gfx.SmallText && c.Height(look.Title, title, room.W)+c.Height(look.Caption, text, room.W) > 0.75*room.H {
		title.Size, text.Size = title.Size-6, text.Size-2
	}
	room.CutTop(c.Paragraph(room, look.Title, title))
	room.CutTop(c.Paragraph(room, look.Caption, text) + 14)
	for i := range 3 {
		c.Box(gfx.Rect{X: room.X + 4 + 52*float64(i), Y: room.Y, W: 44, H: 7}, 3.5, theme.Paints[i])
	}
	area.CutTop(room.Y - area.Y + 0.75*title.Size)
}
