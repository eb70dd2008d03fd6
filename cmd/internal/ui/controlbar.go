package ui

import (
	"slices"

	"dtlab/gfx"
)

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

// keptSliders is how many sliders are worth more than the buttons. On a bar of full width, more are.
const keptSliders, keptOnAFullBar, fullBar = 3, 5, 1700

// layOutBar takes the bar off the bottom of an area. A narrow bar has two rows.
func (p *Page) layOutBar(area *gfx.Rect) gfx.Rect {
	if area.W < 420 || area.H < 300 {
		return gfx.Rect{}
	}
	k, rows := p.controls, 1.0
	if area.W < 1300 && area.H > 1000 && len(k.sliders) > 1 {
		rows = 2
	}
	const buttonMargin = (barRow - buttonHeight) / 2
	bar := area.CutBottom(rows*barRow + 24)
	area.CutBottom(panelGap)
	inside := bar.Inset(14, 12)
	row := inside.CutTop(barRow)

	p.place(k.pause, row.CutLeft(buttonHeight).Inset(0, buttonMargin))
	row.CutLeft(14)

	// The last buttons open side panels, so they are the last to go.
	buttons, width := k.buttons, sliderGap-buttonGap
	for _, b := range buttons {
		width += p.buttonWidth(b) + buttonGap
	}
	// They give way to the sliders that matter most, which on two rows have one of their own.
	kept := p.sliderWidth(k.sliders[0])
	if rows == 1 {
		count := keptSliders
		if bar.W >= fullBar {
			count = keptOnAFullBar
		}
		kept = -sliderGap
		for _, s := range k.slidersByRank[:min(len(k.slidersByRank), count)] {
			kept += p.sliderWidth(s) + sliderGap
		}
	}
	for len(buttons) > 1 {
		// A game's keys stay or go together.
		strandedKey := buttons[0].hold != nil && len(buttons) < len(k.buttons) && k.buttons[0].hold != nil
		if width <= row.W-kept && !strandedKey {
			break
		}
		width, buttons = width-p.buttonWidth(buttons[0])-buttonGap, buttons[1:]
	}
	right := row.CutRight(width).Inset(0, buttonMargin)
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

// placeSliders fills a row with as many sliders as fit, leaving out the least important.
func (p *Page) placeSliders(row gfx.Rect, sliders []*control) {
	spare, count := row.W+sliderGap, 0.0
	for _, s := range p.controls.slidersByRank {
		if !slices.Contains(sliders, s) {
			continue
		}
		needed := p.sliderWidth(s) + sliderGap
		if needed > spare {
			break
		}
		spare, count, s.area.W = spare-needed, count+1, p.sliderWidth(s)
	}
	for _, s := range sliders {
		if s.area.W > 0 {
			p.place(s, row.CutLeft(s.area.W+spare/count))
			row.CutLeft(sliderGap)
		}
	}
}

func (p *Page) buttonWidth(c *control) float64 {
	if c.icon != noIcon {
		return buttonHeight
	}
	return max(buttonHeight, p.canvas.Width(c.label, gfx.Small(gfx.Color{}))+28)
}

func (p *Page) sliderWidth(c *control) float64 {
	style := gfx.Small(gfx.Color{})
	return max(130, p.canvas.Width(c.label, style)+p.canvas.Width(c.widest, style)+12)
}
