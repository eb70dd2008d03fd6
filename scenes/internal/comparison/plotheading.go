package comparison

import (
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// A key names the lines of a plot. At the ends of lines that cross and crowd, a name would
// often stand nearer to another line than to its own, or over the data.
type key struct {
	entries [experiment.MostLoops + 1]keyEntry
	count   int
}

type keyEntry struct {
	name  string
	color gfx.Color
	pen   gfx.Pen
}

const keySample, keyGap = 38.0, 18.0

func (k *key) add(name string, color gfx.Color, pen gfx.Pen) {
	k.entries[k.count] = keyEntry{name, color, pen}
	k.count++
}

// keyOf returns a plot's key. The loops are named in the topmost plot alone.
func (p *Picture) keyOf(kind plotKind, topmost bool) (k key) {
	if kind == frameTimePlot {
		p.eachLimit(func(name string, _ float64, color gfx.Color, pen gfx.Pen) { k.add(name, color, pen) })
		return k
	}
	for loop := range p.Shown.All {
		if topmost {
			k.add(p.Loops[loop].Label, p.Theme.Series[p.Series(loop)], p.linePen(loop))
		}
	}
	return k
}

// heading returns a plot's title, its unit in full, and the first word of that.
func (p *Picture) heading(kind plotKind) (title, unit, shortUnit string) {
	switch lags := p.lagRange(); {
	case kind == firstPlot:
		title, unit = p.Run.plot.Title, p.Run.plot.Unit
	case kind == lagPlot && timeScale(lags.High-lags.Low) == 1:
		title, unit = "Lag", "s behind the clock"
	case kind == lagPlot:
		title, unit = "Lag", "ms behind the clock"
	case timeScale(p.frameTimeReach()) == 1:
		title, unit = "Frame time", "s"
	default:
		title, unit = "Frame time", "ms"
	}
	shortUnit, _, _ = strings.Cut(unit, " ")
	return title, unit, shortUnit
}

// headingStyle returns that of a plot's title in a panel of some width.
func (p *Picture) headingStyle(title string, width float64) gfx.Style {
	style := gfx.Style{Size: gfx.BodyText, Face: gfx.Bold, Color: p.Theme.Text}
	if p.View.Focus && width > 600 {
		style.Size = 40
	}
	if p.Canvas.Width(title, style) > width-2*scene.Indent {
		style.Size = gfx.SmallText
	}
	return style
}

// place sets a key in a panel, and returns the height that it takes under the heading. If all
// of it fits between the title and the unit, it goes there. It is drawn only if asked to.
func (k key) place(p *Picture, kind plotKind, panel gfx.Rect, draw bool) (height float64) {
	c, area := p.Canvas, panel.Inset(scene.Indent, 0)
	title, _, unit := p.heading(kind)
	at, whole := area.At(0, 0).Add(0, headingRow+textRow/2), 0.0
	for _, entry := range k.entries[:k.count] {
		whole += keySample + p.width(entry.name) + keyGap
	}
	if start := c.Width(title, p.headingStyle(title, panel.W)) + 2*keyGap; start+whole+p.width(unit) <= area.W {
		at = area.At(0, 0).Add(start, headingMiddle+1)
	} else {
		height = textRow
	}
	for _, entry := range k.entries[:k.count] {
		style := gfx.Small(entry.color)
		name := c.Shorten(entry.name, style, area.W-keySample) // only a user's own name can be that long
		width := keySample + c.Width(name, style)
		if at.X > area.X && at.X+width > area.Right() {
			at, height = gfx.Pt(area.X, at.Y+textRow), height+textRow
		}
		if draw {
			c.Line(entry.pen, at.Add(2, 0), at.Add(keySample-10, 0))
			c.Text(at.Add(keySample, 0), name, style)
		}
		at.X += width + keyGap
	}
	return height * min(1, float64(k.count))
}

func (k key) height(p *Picture, kind plotKind, width float64) float64 {
	return k.place(p, kind, gfx.Rect{W: width}, false)
}

// headingMiddle is how far under a panel's top its title stands.
const headingMiddle = 30

// drawHeading writes a plot's title, its key, and as much of its unit as there is room for.
func (ch *chart) drawHeading(kind plotKind, k key) {
	c, row := ch.Canvas, ch.panel.Inset(scene.Indent, 0)
	title, unit, shortUnit := ch.heading(kind)
	style := ch.headingStyle(title, ch.panel.W)
	firstWord, _, _ := strings.Cut(title, " ")
	area := c.Text(row.At(0, 0).Add(0, headingMiddle), scene.FirstThatFits(c, style, row.W, title, firstWord), style)
	k.place(ch.Picture, kind, ch.panel, true)
	row.CutLeft(area.W + keyGap)
	if at, style := row.At(1, 0).Add(0, headingMiddle+1), gfx.Small(ch.Theme.Muted).Right(); !c.TextIfFree(at, unit, style, row) {
		c.TextIfFree(at, shortUnit, style, row)
	}
	if kind == firstPlot && ch.Run.plot.Other.Name != "" {
		ch.offerOtherPlot(area.Inset(-10, -10))
	}
}

// offerOtherPlot makes the title a button.
func (ch *chart) offerOtherPlot(area gfx.Rect) {
	if ch.View.Hovering {
		tip := area.At(1, 0.5).Add(10, 5)
		ch.Canvas.Line(gfx.Pen{Color: ch.Theme.Muted, Width: 2.5}, tip.Add(-7, -7), tip, tip.Add(7, -7))
	}
	area.W += 24
	ch.View.Spots = append(ch.View.Spots, scene.Spot{Kind: scene.Button, Area: area, Change: ch.Run.plot.Other})
}
