package comparison

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

type plotKind int

const (
	firstPlot plotKind = iota
	lagPlot
	frameTimePlot
	plotKinds
)

var plotSizes = [plotKinds]struct {
	least, share float64 // of the height
}{{200, 3}, {172, 1}, {150, 0.8}}

// allPlots is the plots' name as one part of the picture.
const allPlots = "plots"

const timeAxisRow = 34.0

// A plotList is the plots to draw, most important first.
type plotList struct {
	kinds [plotKinds]plotKind
	count int
}

func (p *Picture) wantedPlots() (list plotList) {
	for kind := range plotKinds {
		if p.View.Shows(allPlots) && p.View.Shows(p.Run.design.plotParts()[kind]) {
			list.kinds[list.count] = kind
			list.count++
		}
	}
	return list
}

// fitted drops plots from the end until the rest fit, and returns the least height that those need.
func (l plotList) fitted(room float64) (plotList, float64) {
	needed := timeAxisRow - scene.Gap
	for i, kind := range l.kinds[:l.count] {
		if needed+plotSizes[kind].least+scene.Gap > room {
			l.count = i
			break
		}
		needed += plotSizes[kind].least + scene.Gap
	}
	return l, needed
}

// heightOfPlots returns how much of a height under the stage the plots can use.
func (p *Picture) heightOfPlots(wanted plotList, room float64) float64 {
	key := p.layOutKey(p.Room.Inset(scene.Indent, 0), false)
	list, _ := wanted.fitted(room - key)
	return max(0, min(room, 400*float64(list.count)))
}

func (p *Picture) drawPlots(area gfx.Rect, wanted plotList) {
	key := p.layOutKey(area.Inset(scene.Indent, 0), false)
	list, needed := wanted.fitted(area.H - key)
	if list.count == 0 {
		return
	}
	shares := 0.0
	for _, kind := range list.kinds[:list.count] {
		shares += plotSizes[kind].share
	}
	spare := area.H - key - needed
	columns := area.Inset(scene.Indent/2, 0)
	columns.CutLeft(max(68, p.widestTick()+14))
	columns.CutRight(14)

	timeline := gfx.Rect{X: columns.X, Y: area.Y, W: columns.W, H: area.H}
	p.View.Spots = append(p.View.Spots, scene.Spot{Kind: scene.Timeline, Area: timeline})
	plot := chart{Picture: p, readAt: p.View.Time}
	plot.axes.X = gfx.Axis{High: p.Run.Length(), Step: gfx.RoundStep(p.Run.Length() * 70 / columns.W)}
	if plot.axes.X.Step < 1 {
		plot.axes.X.Step = gfx.RoundStep(p.Run.Length() * 96 / columns.W) // decimals need more room
	}
	plot.hovering = p.View.Hovering && timeline.Contains(p.View.Pointer)
	if plot.hovering {
		plot.readAt = (p.View.Pointer.X - columns.X) / columns.W * p.Run.Length()
	}

	for i, kind := range list.kinds[:list.count] {
		height, footer := plotSizes[kind].least+spare*plotSizes[kind].share/shares, 0.0
		if i == list.count-1 {
			footer = timeAxisRow
		}
		plot.panel = area.CutTop(height + key + footer)
		area.CutTop(scene.Gap)
		plot.axes.Area = gfx.Rect{X: columns.X, Y: plot.panel.Y + 72 + key, W: columns.W, H: height - 72 - 22 + footer/4}
		p.Canvas.Box(plot.panel, scene.Radius, p.Theme.Panel)
		if i == 0 {
			p.layOutKey(gfx.Rect{X: plot.panel.X + scene.Indent, Y: plot.panel.Y + 52, W: plot.panel.W - 2*scene.Indent}, true)
			key = 0
		}
		plot.draw(kind)
		if footer > 0 && !p.isPortrait(kind) {
			plot.drawTimeAxis()
		}
	}
}

// layOutKey sets the lines' names in rows from the top of an area, draws them if asked to, and returns their height.
// At the ends of lines that cross and crowd, a name would often stand nearer to another line than to its own.
func (p *Picture) layOutKey(area gfx.Rect, draw bool) float64 {
	const sample, gap = 30, 18
	c, at := p.Canvas, area.At(0, 0).Add(0, textRow/2)
	for loop := range p.Shown.All {
		style, pen := gfx.Small(p.Theme.Series[p.Series(loop)]), linePens[p.Series(loop)]
		name := c.Shorten(p.Loops[loop].Label, style, area.W-sample-8)
		width := sample + 8 + c.Width(name, style)
		if at.X > area.X && at.X+width > area.Right() {
			at = gfx.Pt(area.X, at.Y+textRow)
		}
		if draw {
			pen.Color = p.Theme.Strokes[p.Series(loop)]
			c.Line(pen, at.Add(2, 0), at.Add(sample-2, 0))
			c.Text(at.Add(sample+8, 0), name, style)
		}
		at.X += width + gap
	}
	return at.Y + textRow/2 - area.Y
}

// widestTick returns the room that the plots' numbers need, which a runaway ball makes large.
func (p *Picture) widestTick() float64 {
	widest, lags := 0.0, p.extent(experiment.Lag)
	scale := timeScale(lags.High - lags.Low)
	for _, axis := range [...]gfx.Axis{p.firstAxis(1), p.firstAxis(9), gfx.FitAxis(lags.Low*scale, 1+lags.High*scale, 1)} {
		for tick := range axis.Ticks {
			widest = max(widest, p.Canvas.Width(p.Canvas.Format("%+g", tick), gfx.Small(p.Theme.Muted)))
		}
	}
	return widest
}

func (p *Picture) extent(q experiment.Quantity) (all Range) {
	for loop := range p.Shown.All {
		all = all.With(p.Run.Range(loop, q))
	}
	return all
}

func (p *Picture) firstAxis(steps int) gfx.Axis {
	s := p.extent(p.Run.plot.Quantity)
	if p.Run.plot.Reach > 0 {
		return gfx.FitAxis(0, max(p.Run.plot.Reach, s.High), steps)
	}
	// Rounding noise is not worth magnifying.
	if s.High-s.Low > 0.005 {
		return gfx.FitAxis(s.Low, s.High, steps)
	}
	return gfx.FitAxis(-1, 1, steps)
}

// timeScale turns seconds into a plot's unit: milliseconds, unless those would be too many.
func timeScale(longest float64) float64 {
	if longest > 4 {
		return 1
	}
	return 1000
}

// drawHeading writes a plot's title and, if there is room, its unit.
func (ch *chart) drawHeading(title, unit string) gfx.Rect {
	row := ch.panel.Inset(scene.Indent, 0)
	area := ch.Canvas.Text(row.At(0, 0).Add(0, 30), title, gfx.Style{Size: gfx.BodyText, Face: gfx.Bold, Color: ch.Theme.Text})
	row.CutLeft(area.W + 34)
	ch.Canvas.TextIfFree(row.At(1, 0).Add(0, 31), unit, gfx.Small(ch.Theme.Muted).Right(), row)
	return area
}

// drawFirstHeading makes the title a button, if there is another plot to switch to.
func (ch *chart) drawFirstHeading() {
	area := ch.drawHeading(ch.Run.plot.Title, ch.Run.plot.Unit).Inset(-10, -10)
	if ch.Run.plot.Other.Name == "" {
		return
	}
	if ch.View.Hovering {
		tip := area.At(1, 0.5).Add(10, 5)
		ch.Canvas.Line(gfx.Pen{Color: ch.Theme.Muted, Width: 2.5}, tip.Add(-7, -7), tip, tip.Add(7, -7))
	}
	area.W += 24
	ch.View.Spots = append(ch.View.Spots, scene.Spot{Kind: scene.Button, Area: area, Change: ch.Run.plot.Other})
}

func (ch *chart) drawTimeAxis() {
	for t := range ch.axes.X.Ticks {
		at := gfx.Pt(ch.axes.At(t, 0).X, ch.axes.Area.Bottom())
		ch.Canvas.Fill(gfx.Rect{X: at.X - 0.7, Y: at.Y, W: 1.4, H: 7}, ch.Theme.Axis)
		ch.Canvas.TextIfFree(at.Add(0, 27), ch.Canvas.Format("%g s", t), gfx.Small(ch.Theme.Muted).Centred(), ch.panel)
	}
}
