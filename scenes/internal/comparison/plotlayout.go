package comparison

import (
	"math"
	"math/bits"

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

// plotSizes gives the least height of each plot's data, and its share of what is to spare.
var plotSizes = [plotKinds]struct{ least, share float64 }{{106, 3}, {78, 1}, {56, 0.8}}

// plotDetails are what the plots that are wanted count as, in their order.
var plotDetails = [plotKinds]scene.Details{scene.FirstPlot, scene.SecondPlot, scene.ThirdPlot}

// allPlots is the plots' name as one part of the picture.
const allPlots = "plots"

// The rows of a plot's panel, besides its key and its data.
const (
	headingRow   = 52.0
	overData     = 20.0
	underData    = 22.0
	timeAxisRow  = 26.0
	panelPadding = headingRow + overData + underData
)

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

// countIn returns how many plots some details ask for.
func (plotList) countIn(details scene.Details) int {
	return bits.OnesCount16(uint16(details & (scene.FirstPlot | scene.SecondPlot | scene.ThirdPlot)))
}

// keeping returns the plots before the first that some details lack.
func (l plotList) keeping(details scene.Details) plotList {
	for i := range l.count {
		if !details.Has(plotDetails[i]) {
			l.count = i
			break
		}
	}
	return l
}

// leastHeight returns what some plots need at a width.
func (p *Picture) leastHeight(list plotList, width float64) float64 {
	height := timeAxisRow - scene.Gap
	for i, kind := range list.kinds[:list.count] {
		height += panelPadding + p.keyOf(kind, i == 0).height(p, kind, width) + plotSizes[kind].least + scene.Gap
	}
	return height
}

func (p *Picture) drawPlots(area gfx.Rect, list plotList) {
	if list.count == 0 {
		return
	}
	shares := 0.0
	for _, kind := range list.kinds[:list.count] {
		shares += plotSizes[kind].share
	}
	spare := area.H - p.leastHeight(list, area.W)
	columns := area.Inset(scene.Indent/2, 0)
	columns.CutLeft(max(68, p.widestTick()+14))
	columns.CutRight(14)

	p.View.Spots = append(p.View.Spots, scene.Spot{Kind: scene.Timeline, Area: columns})
	ch := chart{Picture: p, readAt: p.View.Time, hovering: p.View.Hovering && columns.Contains(p.View.Pointer)}
	if ch.hovering {
		ch.readAt = (p.View.Pointer.X - columns.X) / columns.W * p.Run.Length()
	}
	ch.axes.X = ch.timeAxis(columns.W)

	for i, kind := range list.kinds[:list.count] {
		last := i == list.count-1
		keyHeight, dataHeight := p.keyOf(kind, i == 0).height(p, kind, area.W), plotSizes[kind].least+spare*plotSizes[kind].share/shares
		height := panelPadding + keyHeight + dataHeight
		if last {
			height += timeAxisRow
		}
		ch.panel = area.CutTop(height)
		area.CutTop(scene.Gap)
		ch.axes.Area = gfx.Rect{X: columns.X, Y: ch.panel.Y + headingRow + keyHeight + overData, W: columns.W, H: dataHeight}

		part, theme := p.Run.design.plotParts()[kind], *p.Theme
		fade(p.Theme, scene.Strength(p.View, part)*scene.Strength(p.View, allPlots))
		p.View.Places = append(p.View.Places, scene.Place{Part: part, Area: ch.panel})
		if !p.View.Focus {
			p.Canvas.Box(ch.panel, scene.Radius, p.Theme.Panel)
		}
		ch.drawHeading(kind, p.keyOf(kind, i == 0))
		ch.draw(kind)
		if last && !p.isPhasePlot(kind) {
			ch.drawTimeAxis()
		}
		*p.Theme = theme
	}
}

// fade makes all that a plot is drawn with translucent.
func fade(t *gfx.Theme, strength float64) {
	for _, color := range [...]*gfx.Color{&t.Panel, &t.Text, &t.Muted, &t.Axis, &t.Grid, &t.Band, &t.Bad} {
		*color = color.Fade(strength)
	}
	for i := range t.Series {
		t.Series[i], t.Strokes[i] = t.Series[i].Fade(strength), t.Strokes[i].Fade(strength)
	}
}

// timeAxis starts short and widens as the run goes on, so that a plot is never mostly empty.
// It spans the whole run when what lies ahead is on show, or the pointer is there to scrub.
func (ch *chart) timeAxis(width float64) gfx.Axis {
	const firstSpan, lead = 1.5, 1.15
	span := ch.Run.Length()
	if !ch.hovering && !ch.Run.future {
		span = min(span, math.Hypot(firstSpan, lead*ch.View.Time))
	}
	const wholePitch, decimalPitch = 70, 96 // the least room for a tick's label
	axis := gfx.Axis{High: span, Step: gfx.RoundStep(span * wholePitch / width)}
	if axis.Step < 1 {
		axis.Step = gfx.RoundStep(span * decimalPitch / width)
	}
	return axis
}

// widestTick returns the room that the plots' numbers need, which a runaway ball makes large.
func (p *Picture) widestTick() float64 {
	widest, lags := 0.0, p.extent(experiment.Lag)
	scale := timeScale(lags.High - lags.Low)
	for _, axis := range [...]gfx.Axis{p.firstAxis(1), p.firstAxis(9), gfx.FitAxis(lags.Low*scale, 1+lags.High*scale, 1)} {
		for tick := range axis.Ticks {
			widest = max(widest, p.width(p.Canvas.Format("%+g", tick)))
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

// lagRange returns what the plot of lag spans. It can be negative, since a script can run ahead of the clock.
func (p *Picture) lagRange() Range { return p.extent(experiment.Lag).With(Range{High: 0.01}) }

// timeScale turns seconds into a plot's unit: milliseconds, unless those would be too many.
func timeScale(longest float64) float64 {
	if longest > 4 {
		return 1
	}
	return 1000
}

func (ch *chart) drawTimeAxis() {
	const tickLength, labelDrop = 7, 27
	for t := range ch.axes.X.Ticks {
		at := gfx.Pt(ch.axes.At(t, 0).X, ch.axes.Area.Bottom())
		ch.Canvas.Fill(gfx.Rect{X: at.X - 0.7, Y: at.Y, W: 1.4, H: tickLength}, ch.Theme.Axis)
		ch.Canvas.TextIfFree(at.Add(0, labelDrop), ch.Canvas.Format("%g s", t), gfx.Small(ch.Theme.Muted).Centred(), ch.panel)
	}
}
