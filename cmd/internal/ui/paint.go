package ui

import (
	"unicode/utf8"

	"dtlab/gfx"
)

func (p *Page) paintSidePanel(area gfx.Rect) {
	if area.Empty() {
		return
	}
	c, theme := p.canvas, p.canvas.Theme()
	style := gfx.Style{Size: gfx.HeadingText, Face: gfx.Bold, Color: theme.Text}
	c.Box(area, panelRadius, theme.Panel)
	c.Text(area.At(0, 0).Add(panelPadding, 0.55*panelHeader), c.Shorten(p.panel.title, style, area.W-100), style)
	c.Box(p.panel.thumb, 3, theme.Axis)
}

func (p *Page) paint(control *control) {
	c, theme, area := p.canvas, p.canvas.Theme(), control.area
	switch control.kind {
	case button:
		p.paintButton(control)
	case slider:
		p.paintTrack(control)
		p.paintValue(control, gfx.Rect{X: area.X, Y: area.Y, W: area.W, H: 38})
	case field:
		c.Box(area, 10, theme.Background)
		p.paintValue(control, area.Inset(14, 5))
	case heading:
		style := gfx.Small(theme.Text).In(gfx.Bold)
		c.Text(area.At(0, 0.52), c.Shorten(control.label, style, area.W), style)
	case paragraph:
		c.Paragraph(area, control.label, gfx.Small(theme.Text.Mix(theme.Muted, 0.5)))
	case keyRow:
		c.Paragraph(area.CutLeft(keyColumn), control.label, gfx.Small(theme.Text).In(gfx.Bold))
		c.Paragraph(area, control.detail, gfx.Small(theme.Muted))
	}
	if control == p.focus {
		c.Outline(control.area.Inset(-6, -4), 14, 3, theme.Good)
	}
}

func (p *Page) hovers(control *control) bool {
	return p.pointer.held == control || p.view.Hovering && control.area.Contains(p.pointer.at)
}

func (p *Page) paintButton(control *control) {
	if control.number != "" {
		p.paintNumberedRow(control)
		return
	}
	c, theme, area := p.canvas, p.canvas.Theme(), control.area
	if control.detail != "" {
		name := area.CutLeft(menuColumn)
		c.Paragraph(area.Inset(0, (area.H-c.Height(control.detail, gfx.Small(theme.Muted), area.W))/2), control.detail, gfx.Small(theme.Muted))
		area = gfx.Around(name.At(0.5, 0.5).Add(-8, 0), name.W-16, 48)
	}
	face, ink := theme.Raised, theme.Text
	if control.off() {
		face, ink = theme.Panel.Mix(theme.Raised, 0.4), theme.Muted.Mix(theme.Axis, 0.4)
	} else if control.lit != nil && control.lit() {
		face, ink = theme.Text.Mix(theme.Raised, 0.1), theme.Background
	}
	if p.hovers(control) && !control.off() {
		face = face.Mix(theme.Axis, 0.25)
	}
	c.Box(area, 12, face)
	centre := area.At(0.5, 0.5)
	switch {
	case control.icon == closeIcon:
		pen := gfx.Pen{Color: ink, Width: 3}
		c.Line(pen, centre.Add(-8, -8), centre.Add(8, 8))
		c.Line(pen, centre.Add(-8, 8), centre.Add(8, -8))
	case control.icon == moreIcon:
		for _, x := range [...]float64{-12, 0, 12} {
			c.Disc(centre.Add(x, 0), 3.5, ink)
		}
	case control.icon == playIcon && p.player.Paused():
		c.Arrowhead(centre.Add(-8, 0), centre.Add(12, 0), 24, ink)
	case control.icon == playIcon:
		c.Box(gfx.Around(centre.Add(-7, 0), 8, 26), 2, ink)
		c.Box(gfx.Around(centre.Add(7, 0), 8, 26), 2, ink)
	default:
		style := gfx.Small(ink).Centred()
		if control.hold != nil && utf8.RuneCountInString(control.label) == 1 { // an arrow
			style.Size = 0.6 * area.H
		}
		c.Text(centre, c.Shorten(control.label, style, area.W-8), style)
	}
}

func (p *Page) paintTrack(control *control) {
	c, theme, track := p.canvas, p.canvas.Theme(), control.track()
	knob, radius := track.At(control.position(), 0.5), knobRadius-1
	if p.hovers(control) {
		radius += 2
	}
	track = track.Inset(-knobRadius, 0)
	c.Box(track, 3, theme.Raised.Mix(theme.Axis, 0.3))
	if control.off() {
		return
	}
	c.Box(track.CutLeft(knob.X-track.X), 3, theme.Muted)
	c.Disc(knob, radius, theme.Text)
}

// paintValue writes a control's label and its value, or what is being typed in its place.
func (p *Page) paintValue(control *control, row gfx.Rect) {
	c, theme := p.canvas, p.canvas.Theme()
	style, muted := gfx.Small(theme.Text).Right(), gfx.Small(theme.Muted)
	room := row.W - c.Width(control.label, muted) - 8
	value := control.shown(c)
	if control.off() {
		value, style.Color = "off", theme.Muted
	}
	if editing := p.editor.control == control; editing {
		// The end is where typing happens, so the start gives way.
		for value = p.editor.text; value != "" && c.Width(value, style) > row.W-8; {
			_, size := utf8.DecodeRuneInString(value)
			value = value[size:]
		}
		c.Outline(row.Inset(-7, 0), 8, 2, theme.Good)
		c.Fill(gfx.Around(row.At(1, 0.5).Add(2, 0), 2, 26), theme.Text)
		if p.editor.selected {
			c.Fill(c.Extent(row.At(1, 0.5), value, style).Inset(0, -2), theme.Good.Fade(0.35))
		}
	} else if control.kind == field {
		value = c.Shorten(value, style, room)
	}
	taken := c.Text(row.At(1, 0.5), c.Shorten(value, style, row.W), style)
	if c.Width(control.label, muted) <= taken.X-row.X-8 {
		c.Text(row.At(0, 0.5), control.label, muted)
	}
}
