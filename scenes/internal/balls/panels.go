package balls

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

type plotKind int

const (
	energyPlot plotKind = iota
	lagPlot
	frameTimePlot
	plotKinds
)

var plotSizes = [plotKinds]struct {
	part         string
	least, share float64 // of the height
}{{"energy", 200, 3}, {"lag", 172, 1}, {"frame-time", 150, 0.8}}

const timeAxisRow = 34.0

// A plotList is the plots to draw, most important first.
type plotList struct {
	kinds [plotKinds]plotKind
	count int
}

func (p *picture) wantedPlots() (list plotList) {
	for kind := range plotKinds {
		if p.view.Shows("plots") && p.view.Shows(plotSizes[kind].part) {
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

// heightWithin returns how much of the room the plots can use.
func (l plotList) heightWithin(room float64) float64 {
	l, _ = l.fitted(room)
	return max(0, min(room, 400*float64(l.count)))
}

func (p *picture) drawPlots(area gfx.Rect, wanted plotList) {
	list, needed := wanted.fitted(area.H)
	if list.count == 0 {
		return
	}
	shares, nameRoom := 0.0, 0.0
	for _, kind := range list.kinds[:list.count] {
		shares += plotSizes[kind].share
	}
	for b := range p.shown.all {
		nameRoom = max(nameRoom, p.c.Width(p.balls[b].name, gfx.Small(p.theme.Text)))
	}
	spare := area.H - needed
	columns := area.Inset(scene.Indent/2, 0)
	columns.CutLeft(max(68, p.widestTick()+14))
	columns.CutRight(max(86, min(nameRoom, 130)) + 12)

	timeline := gfx.Rect{X: columns.X, Y: area.Y, W: columns.W, H: area.H}
	p.view.Spots = append(p.view.Spots, scene.Spot{Kind: scene.Timeline, Area: timeline})
	plot := chart{picture: p, readAt: p.view.Time}
	plot.X = gfx.Axis{High: p.length, Step: gfx.RoundStep(p.length * 56 / columns.W)}
	if plot.X.Step < 1 {
		plot.X.Step = gfx.RoundStep(p.length * 96 / columns.W) // decimals need more room
	}
	if plot.hovering = p.view.Hovering && timeline.Contains(p.view.Pointer); plot.hovering {
		plot.readAt = (p.view.Pointer.X - columns.X) / columns.W * p.length
	}

	for i, kind := range list.kinds[:list.count] {
		height, footer := plotSizes[kind].least+spare*plotSizes[kind].share/shares, 0.0
		if i == list.count-1 {
			footer = timeAxisRow
		}
		plot.panel = area.CutTop(height + footer)
		area.CutTop(scene.Gap)
		plot.Area = gfx.Rect{X: columns.X, Y: plot.panel.Y + 72, W: columns.W, H: height - 72 - 22 + footer/4}
		p.c.Box(plot.panel, scene.Radius, p.theme.Panel)
		plot.draw(kind)
		if footer > 0 {
			plot.drawTimeAxis()
		}
	}
}

// widestTick returns the room that the plots' numbers need, which a runaway ball makes large.
func (p *picture) widestTick() float64 {
	widest, lags := 0.0, p.extent(lag)
	scale := timeScale(lags.high - lags.low)
	for _, axis := range [...]gfx.Axis{p.energyAxis(1), p.energyAxis(9), gfx.FitAxis(lags.low*scale, 1+lags.high*scale, 1)} {
		for tick := range axis.Ticks {
			widest = max(widest, p.c.Width(p.c.Format("%+g", tick), gfx.Small(p.theme.Muted)))
		}
	}
	return widest
}

func (p *picture) extent(q quantity) (all span) {
	for b := range p.shown.all {
		all = all.with(p.extremes[b][q])
	}
	return all
}

func (p *picture) energyAxis(steps int) gfx.Axis {
	if p.totalEnergy {
		return gfx.FitAxis(0, max(100, p.extent(energy).high), steps)
	}
	// Rounding noise is not worth magnifying.
	if s := p.extent(energyError); s.high-s.low > 0.005 {
		return gfx.FitAxis(s.low, s.high, steps)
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
	area := ch.c.Text(row.At(0, 0).Add(0, 30), title, gfx.Style{Size: gfx.BodyText, Face: gfx.Bold, Color: ch.theme.Text})
	row.CutLeft(area.W + 34)
	ch.c.TextIfFree(row.At(1, 0).Add(0, 31), unit, gfx.Small(ch.theme.Muted).Right(), row)
	return area
}

// drawEnergyHeading makes the title a button that switches between the two energy plots.
func (ch *chart) drawEnergyHeading() {
	title, other := "Energy error", "total"
	if ch.totalEnergy {
		title, other = "Total energy", "error"
	}
	area := ch.drawHeading(title, "% of the drop").Inset(-10, -10)
	if ch.view.Hovering {
		tip := area.At(1, 0.5).Add(10, 5)
		ch.c.Line(gfx.Pen{Color: ch.theme.Muted, Width: 2.5}, tip.Add(-7, -7), tip, tip.Add(7, -7))
	}
	area.W += 24
	ch.view.Spots = append(ch.view.Spots, scene.Spot{Kind: scene.Button, Area: area, Change: setting.Change{Name: "energy-plot", Text: other}})
}

func (ch *chart) drawTimeAxis() {
	for t := range ch.X.Ticks {
		at := gfx.Pt(ch.At(t, 0).X, ch.Area.Bottom())
		ch.c.Fill(gfx.Rect{X: at.X - 0.7, Y: at.Y, W: 1.4, H: 7}, ch.theme.Axis)
		ch.c.TextIfFree(at.Add(0, 27), ch.c.Format("%g s", t), gfx.Small(ch.theme.Muted).Centred(), ch.panel)
	}
}
