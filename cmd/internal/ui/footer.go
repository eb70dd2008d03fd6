package ui

import "dtlab/gfx"

// layOutFooter takes the room for the theme's footer and logo off the bottom of an area.
func (p *Page) layOutFooter(area *gfx.Rect) (footer gfx.Rect) {
	if t := p.player.WholeTheme(); t.Footer == "" && t.Logo == nil || area.H < 400 || area.W < 400 {
		return footer
	}
	footer = area.CutBottom(52)
	area.CutBottom(panelGap)
	return footer
}

func (p *Page) paintFooter(footer gfx.Rect) {
	if footer.Empty() {
		return
	}
	c, t := p.canvas, p.player.WholeTheme()
	// The floor of a 3D view reaches down to here.
	band := c.Bounds()
	band.CutTop(footer.Y + 8)
	c.Scrim(band, 40, 0.92)

	footer = footer.Inset(22, 0)
	if t.Logo != nil {
		size := t.Logo.Size()
		scale := min(footer.H/float64(size.Y), 0.25*footer.W/float64(size.X))
		place := footer.CutRight(scale * float64(size.X))
		c.Image(gfx.Around(place.At(0.5, 0.5), place.W, scale*float64(size.Y)), t.Logo)
		footer.CutRight(panelGap)
	}
	style := gfx.Small(c.Theme().Muted)
	c.Text(footer.At(0, 0.5), c.Shorten(t.Footer, style, footer.W), style)
}
