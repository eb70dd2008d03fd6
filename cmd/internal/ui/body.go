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
	// measuring leaves the scene out of the picture, since another goroutine may be drawing the same run.
	measuring bool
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
	b.key = bodyKey{look.Body, area, look.Card && look.Chart == nil, c.Pixel(), *c.Theme()}
	return b.key != before
}

// BodyOverflows reports whether a picture of that size leaves some of the slide's body out.
func (p *Page) BodyOverflows(size image.Point) bool {
	p.body = bodyLayout{measuring: true}
	p.Draw(size, 1)
	p.body.measuring = false
	return p.body.Overflows
}

// layOutBody takes the room for a body out of the area of a scene or a chart: no more than lets the text be read with ease.
func (p *Page) layOutBody(area *gfx.Rect, shown *player.Player) (panel gfx.Rect) {
	c, look := p.canvas, shown.Look()
	if look.Body == nil || look.Card && look.Chart == nil {
		return panel
	}
	if p.body.stale(c, look, *area) {
		var room richtext.Room
		for _, share := range [...]float64{0.26, 0.32, 0.38, 0.44, 0.5, 0.56} {
			whole := *area
			inside := cutPanel(&whole, share*area.W, share*area.H).Inset(bodyPadding, bodyPadding)
			room = richtext.Room{W: inside.W, H: inside.H, Largest: 38, Ground: c.Theme().Panel, Well: c.Theme().Background}
			p.body.Layout = look.Body.Fit(c, room)
			mayBeNarrow := look.Body.Centred && len(look.Body.Files) == 0
			if !p.body.Overflows && (p.body.Smallest >= gfx.BodyText || share > 0.4) && (share > 0.3 || mayBeNarrow) {
				break
			}
		}
		p.body.trim(c, room)
	}
	return cutPanel(area, p.body.W+2*bodyPadding, p.body.H+2*bodyPadding)
}

// trim gives a centred body the width that it needs, which its blocks of code then fill. Any other takes all of the room.
func (b *bodyLayout) trim(c *gfx.Canvas, room richtext.Room) {
	if b.Overflows || !b.key.document.Centred {
		b.W, b.H = room.W, room.H
		return
	}
	room.W = min(room.W, b.W+1)
	b.Layout = b.key.document.Fit(c, room)
	b.W = room.W
}

// drawIn sets the body in the middle of an area, or a little above, where it does not seem to sag.
func (b *bodyLayout) drawIn(c *gfx.Canvas, area gfx.Rect, emphasis richtext.Emphasis) {
	b.Draw(c, area.At(0, 0).Add((area.W-b.W)/2, 0.42*(area.H-b.H)), emphasis)
}

func (p *Page) paintBody(panel gfx.Rect, shown *player.Player) {
	if panel.Empty() {
		return
	}
	p.canvas.Box(panel, panelRadius, p.canvas.Theme().Panel)
	p.body.drawIn(p.canvas, panel.Inset(bodyPadding, bodyPadding), shown)
}

// drawCardBody sets a card's body in the middle of an area.
func (p *Page) drawCardBody(area gfx.Rect, shown *player.Player) {
	c, look := p.canvas, shown.Look()
	if p.body.stale(c, look, area) {
		room := richtext.Room{W: area.W, H: area.H - margin, Largest: 50, Ground: c.Theme().Background, Well: c.Theme().Panel}
		p.body.Layout = look.Body.Fit(c, room)
		p.body.trim(c, room)
	}
	p.body.drawIn(c, area, shown)
}
