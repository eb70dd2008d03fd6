package ui

import "dtlab/gfx"

const logoHeight = 52.0

// layOutFooter takes the room for the theme's footer and logo off the bottom of an area.
func (p *Page) layOutFooter(area *gfx.Rect) (footer gfx.Rect) {
	shown, _ := p.player.Showing()
	t := p.player.WholeTheme()
	if t.Footer == "" && t.Logo == nil || area.H < 400 || area.W < 400 || shown.FooterStrength() == 0 {
		return footer
	}
	text, _ := splitFooter(*area, t.Logo)
	style := gfx.Small(gfx.Color{})
	footer = area.CutBottom(max(logoHeight, min(3*style.LineHeight(), p.canvas.Height(t.Footer, style, text.W))))
	area.CutBottom(panelGap)
	return footer
}

func splitFooter(footer gfx.Rect, logo *gfx.Image) (text, picture gfx.Rect) {
	text = footer.Inset(textIndent, 0)
	if logo != nil {
		size := logo.Size()
		scale := min(logoHeight/float64(size.Y), 0.25*text.W/float64(size.X))
		place := text.CutRight(scale * float64(size.X))
		picture = gfx.Around(place.At(0.5, 0.5), place.W, scale*float64(size.Y))
		text.CutRight(panelGap)
	}
	return text, picture
}

func (p *Page) paintFooter(footer gfx.Rect) {
	if footer.Empty() {
		return
	}
	shown, _ := p.player.Showing()
	c, t, strength := p.canvas, p.player.WholeTheme(), shown.FooterStrength()
	// The floor of a 3D view reaches down to here.
	band := c.Bounds()
	band.CutTop(footer.Y + 8)
	c.Scrim(band, 40, 0.92)

	text, logo := splitFooter(footer, t.Logo)
	if t.Logo != nil {
		c.Image(logo, t.Logo)
		c.Fill(logo, c.Theme().Background.Fade(1-strength))
	}
	style := gfx.Small(c.Theme().Muted.Fade(strength))
	text.CutTop(max(0, text.H-c.Height(t.Footer, style, text.W)-0.02) / 2)
	c.Paragraph(text, t.Footer, style)
}
