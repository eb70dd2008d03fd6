package ui

import (
	"dtlab/gfx"
)

// A notice is a message that shows for a while over the title, where it hides none of the evidence.
type notice struct {
	text    string
	problem bool
	until   float64 // on the display's clock
}

func (n *notice) showing(clock float64) bool { return n.text != "" && clock < n.until }

// Notify shows a message for as long as it takes to read.
func (p *Page) Notify(text string) {
	p.notice = notice{text: text, until: p.player.Clock() + 1.5 + float64(len(text))/20}
}

// Warn shows what went wrong.
func (p *Page) Warn(err error) {
	p.Notify(err.Error())
	p.notice.problem = true
	p.notice.until += 2
}

func (p *Page) paintNotice(scene gfx.Rect) {
	if !p.notice.showing(p.player.Clock()) {
		return
	}
	c, theme := p.canvas, p.canvas.Theme()
	style := gfx.Small(theme.Text)
	width := min(c.Width(p.notice.text, style)+1, scene.W-48, 1100)
	height := min(c.Height(p.notice.text, style, width), scene.H/2)
	area := gfx.Around(scene.At(0.5, 0), width+48, height+28).Within(scene)
	edge := theme.Axis
	if p.notice.problem {
		edge = theme.Bad
	}
	c.Layer()
	c.Box(area, panelRadius, theme.Raised)
	c.Outline(area, panelRadius, 2, edge)
	c.Paragraph(area.Inset(24, 14), p.notice.text, style)
}

// paintComputing shows how far a slow run has got. A quick one would only flash it.
func (p *Page) paintComputing(scene gfx.Rect) {
	share, waited, computing := p.player.Progress()
	if !computing || waited < 0.2 && !p.player.Empty() || scene.W < 200 {
		return
	}
	c, theme := p.canvas, p.canvas.Theme()
	c.Layer()
	if p.player.Previewing() { // a panel would cover what there is to see
		c.Fill(gfx.Rect{W: share * c.Bounds().W, H: 6}, theme.Good)
		return
	}
	area := gfx.Around(scene.At(0.5, 0.5), min(400, scene.W), 96).Within(scene)
	c.Box(area, panelRadius, theme.Raised)
	inside := area.Inset(24, 18)
	row := inside.CutTop(34)
	c.Text(row.At(0, 0.5), "Computing", gfx.Small(theme.Text))
	c.TextIfFree(row.At(1, 0.5), c.Format("%.0f%%", 100*share), gfx.Small(theme.Text).Right(), area)
	bar := inside.CutBottom(12)
	c.Box(bar, 6, theme.Background)
	c.Box(bar.CutLeft(bar.W*share), 6, theme.Good)
}

// paintRecording frames the window, which covers nothing that is being recorded.
func (p *Page) paintRecording() {
	if p.Recording {
		p.canvas.Outline(p.canvas.Bounds(), 0, 5, p.canvas.Theme().Paints[0])
	}
}
