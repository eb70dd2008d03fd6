package ui

import "dtlab/gfx"

// Sizes of the controls, in logical units.
const (
	panelRadius  = 16.0
	panelGap     = 16.0
	barRow       = 72.0
	buttonHeight = 52.0
	buttonGap    = 8.0
	sliderGap    = 22.0
	knobRadius   = 12.0
)

// layOutBar takes the bar off the bottom of an area. A narrow bar has two rows.
func (p *Page) layOutBar(area *gfx.Rect) gfx.Rect {
	if area.W < 420 || area.H < 300 {
		return gfx.Rect{}
	}
	k, rows := p.controls, 1.0
	if area.W < 1300 && area.H > 1000 && len(k.sliders) > 1 {
		rows = 2
	}
	height := p.reach(buttonHeight)
	rowHeight := max(barRow, height)
	bar := area.CutBottom(rows*rowHeight + 24)
	area.CutBottom(panelGap)
	inside := bar.Inset(14, 12)
	row := inside.CutTop(rowHeight)

	p.place(k.pause, row.CutLeft(height).Inset(0, (rowHeight-height)/2))
	row.CutLeft(14)

	// The last buttons open side panels, so they are the last to go.
	buttons, width := k.buttons, sliderGap-buttonGap
	for _, b := range buttons {
		width += p.buttonWidth(b) + buttonGap
	}
	// A game's keys stay or go together.
	for ; len(buttons) > 1 && (width > row.W-p.sliderWidth(k.sliders[0]) || buttons[0].hold != nil && len(buttons) < len(k.buttons) && k.buttons[0].hold != nil); buttons = buttons[1:] {
		width -= p.buttonWidth(buttons[0]) + buttonGap
	}
	right := row.CutRight(width).Inset(0, (rowHeight-height)/2)
	right.CutLeft(sliderGap)

	if rows == 1 {
		p.placeSliders(row, k.sliders)
	} else {
		p.placeSliders(row, k.sliders[:1])
		p.placeSliders(inside, k.sliders[1:])
	}
	for _, b := range buttons {
		p.place(b, right.CutLeft(p.buttonWidth(b)))
		right.CutLeft(buttonGap)
	}
	return bar
}

// placeSliders fills a row with as many sliders as fit.
func (p *Page) placeSliders(row gfx.Rect, sliders []*control) {
	spare := row.W + sliderGap
	for i, s := range sliders {
		needed := p.sliderWidth(s) + sliderGap
		if needed > spare {
			sliders = sliders[:i]
			break
		}
		spare -= needed
	}
	for _, s := range sliders {
		p.place(s, row.CutLeft(p.sliderWidth(s)+spare/float64(len(sliders))))
		row.CutLeft(sliderGap)
	}
}

func (p *Page) buttonWidth(c *control) float64 {
	if c.icon != noIcon {
		return p.reach(buttonHeight)
	}
	return max(p.reach(buttonHeight), p.canvas.Width(c.label, gfx.Small(gfx.Color{}))+28)
}

func (p *Page) sliderWidth(c *control) float64 {
	style := gfx.Small(gfx.Color{})
	return max(130, p.canvas.Width(c.label, style)+p.canvas.Width(c.widest, style)+12)
}
