package comparison

import (
	"math"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// A Plot describes a scene's first plot.
type Plot struct {
	Title, Unit string
	Quantity    experiment.Quantity
	// Against, if set, takes the place of time, which makes the plot a phase portrait.
	Against experiment.Quantity
	// Figure names the error on the cards. FigureFormat writes it, unless it is a percentage.
	Figure, FigureFormat string
	// Reach, if set, is a value that the axis reaches at least. Without it the values are errors, and have signs.
	Reach float64
	// Exact, if set, draws the exact solution.
	Exact func(*gfx.Path, gfx.Plot)
	// Other, if set, is what a click on the title does.
	Other setting.Change
	// StepLimit, if set, is the longest stable step, which the plot of frame times shows.
	StepLimit float64
}

// EnergyErrorPlot is the first plot of most scenes.
var EnergyErrorPlot = Plot{Title: "Energy error", Unit: "% of the start", Figure: "energy error", Quantity: experiment.Error}

func (p *Plot) tickFormat() string {
	if p.Reach == 0 {
		return "%+g"
	}
	return "%g"
}

// A chart is one plot being drawn.
type chart struct {
	*Picture
	axes  gfx.Plot
	panel gfx.Rect
	// readAt is the time whose values are labelled: the pointer's if hovering, else the playhead's.
	readAt   float64
	hovering bool
}

// Lines differ in weight and dash as well as in colour.
var linePens = [experiment.MostLoops]gfx.Pen{
	{Width: 3.2}, {Width: 3.4, Dash: 8, Gap: 9}, {Width: 6}, {Width: 4.2, Gap: 8}, {Width: 2.4, Dash: 18, Gap: 7}, {Width: 1.8},
}

// Thick lines go first, so that lines which coincide all stay visible.
var lineOrder = [experiment.MostLoops]int{2, 0, 4, 1, 3, 5}

// linePen returns that of a loop's line.
func (p *Picture) linePen(loop int) gfx.Pen {
	pen := linePens[p.Series(loop)]
	pen.Color = p.Theme.Strokes[p.Series(loop)]
	if p.View.Focus {
		pen.Width, pen.Dash, pen.Gap = 1.6*pen.Width, 1.6*pen.Dash, 1.6*pen.Gap
	}
	return pen
}

func (ch *chart) draw(kind plotKind) {
	const tickPitch = 46
	steps := min(9, int(ch.axes.Area.H/tickPitch))
	if ch.View.Focus {
		steps = min(3, steps)
	}
	switch plot := &ch.Run.plot; {
	case ch.isPhasePlot(kind):
		ch.drawPhasePlot(steps)
	case kind == firstPlot:
		ch.axes.Y = ch.firstAxis(steps)
		ch.drawBackdrop(plot.tickFormat())
		if plot.Exact != nil && ch.View.Shows("exact") {
			ch.Canvas.Clip(ch.axes.Area.Inset(-2, -2), 0)
			plot.Exact(ch.Canvas.Path(gfx.Pen{Color: ch.Theme.Text.Fade(0.55), Width: 2}), ch.axes)
		}
		ch.drawSeries(plot.Quantity, 1)
	case kind == lagPlot:
		lags := ch.lagRange()
		scale := timeScale(lags.High - lags.Low)
		ch.axes.Y = gfx.FitAxis(lags.Low*scale, lags.High*scale, steps)
		ch.drawBackdrop("%g")
		ch.drawSeries(experiment.Lag, scale)
	default:
		ch.drawFrameTimes(steps)
	}
}

// markEnd ends a line with a disc, or with an arrow if the value is off the axis, as one on its way to blowing up is.
func (ch *chart) markEnd(loop int, time, value float64) {
	color, within := ch.Theme.Strokes[ch.Series(loop)], max(ch.axes.Y.Low, min(ch.axes.Y.High, value))
	if at := ch.axes.At(time, within); within == value {
		ch.Canvas.Disc(at, 3+ch.linePen(loop).Width/2, color)
	} else {
		way := math.Copysign(1, within-value)
		ch.Canvas.Arrowhead(at.Add(0, -12*way), at.Add(0, 6*way), 18, color)
	}
}

// until returns the time that data is drawn up to. Hovering looks ahead.
func (ch *chart) until() float64 { return max(ch.readAt, ch.View.Time) }

// shownIn returns the last frame of a history that is drawn in full.
func (ch *chart) shownIn(h *experiment.History) int {
	if h == ch.History {
		return max(ch.Now, h.ShownAt(ch.until()))
	}
	return h.ShownAt(ch.until())
}

// drawBackdrop draws the grid, the hitches and the playhead.
func (ch *chart) drawBackdrop(tickFormat string) {
	ch.axes.Grid(ch.Canvas, tickFormat)
	column := func(from, to float64) gfx.Rect {
		left := ch.axes.At(from, 0).X
		return gfx.Rect{X: left, Y: ch.axes.Area.Y, W: ch.axes.At(to, 0).X - left, H: ch.axes.Area.H}
	}
	h := ch.History
	for i, last := 1, h.ShownAt(ch.until())+1; i <= last && ch.Plan.Runs == 1; i++ {
		if frame := h.Frame(i); frame.Hitch {
			ch.Canvas.Fill(column(frame.Start, min(frame.End, ch.until())), ch.Theme.Band)
		}
	}
	ch.Canvas.Fill(column(ch.View.Time, ch.View.Time).Inset(-1, 0), ch.Theme.Muted)
	if ch.hovering {
		ch.Canvas.Fill(column(ch.readAt, ch.readAt).Inset(-0.7, 0), ch.Theme.Text)
	}
}

func (ch *chart) drawSeries(q experiment.Quantity, scale float64) {
	ch.Canvas.Clip(ch.axes.Area.Inset(-9, -9), 4) // a line that ran along the edge would read as level
	for _, look := range lineOrder {
		loop := slices.IndexFunc(ch.Loops, func(l experiment.Loop) bool { return l.Series == look })
		if loop < 0 || !ch.Shown.Has(loop) {
			continue
		}
		pen := ch.linePen(loop)
		if ch.Plan.Runs > 1 {
			pen = gfx.Pen{Color: pen.Color.Fade(0.5 + 1/float64(ch.Plan.Runs+1)), Width: 0.55 * pen.Width}
		}
		for i := range ch.Run.Histories {
			h := ch.Run.Histories[i]
			now := ch.shownIn(h)
			if ch.Run.future {
				faint := pen
				faint.Color = pen.Color.Fade(0.25)
				ch.traceSeries(ch.Canvas.Path(faint), h, loop, q, scale, now, h.Last())
			}
			ch.traceSeries(ch.Canvas.Path(pen), h, loop, q, scale, 0, now)
		}
	}
	ch.Canvas.Unclip()
	ch.labelSeries(q, scale)
}

func (ch *chart) traceSeries(path *gfx.Path, h *experiment.History, loop int, q experiment.Quantity, scale float64, first, last int) {
	last = h.LastSound(loop, last)
	span := ch.axes.Y.High - ch.axes.Y.Low
	for k := first; k <= last; k++ {
		if ch.Plan.Runs > 1 && h.Frames[k].Hitch {
			path.End()
		}
		// Lag is level nearly everywhere, and the middle of a level stretch adds nothing.
		value := h.Get(loop, k, q)
		if k == first || k == last || value != h.Get(loop, k-1, q) || value != h.Get(loop, k+1, q) || h.Frames[k].Hitch || h.Frames[k+1].Hitch {
			path.To(ch.axes.At(h.Frames[k].End, max(ch.axes.Y.Low-span, min(ch.axes.Y.High+span, scale*value))))
		}
	}
	path.End()
}

// labelSeries marks the end of each line and, under the pointer, lists the values.
func (ch *chart) labelSeries(q experiment.Quantity, scale float64) {
	index, y := ch.Now, ch.axes.Area.Y+10
	if ch.hovering {
		index = ch.History.ShownAt(ch.readAt)
	}
	for loop := range ch.Shown.All {
		value, text := ch.History.Get(loop, index, q), ""
		if !ch.History.Stopped(loop, index) {
			ch.markEnd(loop, ch.History.Frames[index].End, scale*value)
		}
		switch {
		case !ch.hovering || y > ch.axes.Area.Bottom():
			continue
		case q == experiment.Lag:
			text = scene.Span(ch.Canvas, value)
		case q == experiment.Error:
			text = ch.errorText(value)
		default:
			text = ch.Canvas.Format(PercentFormat(value, false), value)
		}
		ch.drawTag(y, ch.Theme.Series[ch.Series(loop)], ch.Canvas.Format("%s %s", ch.Loops[loop].Label, text), text)
		y += 29
	}
}

// drawTag writes the first form that fits beside the line at readAt, on a patch that hides the grid.
func (ch *chart) drawTag(y float64, color gfx.Color, forms ...string) {
	style, bounds := gfx.Small(color), ch.panel.Inset(8, 0)
	bounds.CutLeft(ch.axes.Area.X - bounds.X)
	at := gfx.Pt(ch.axes.At(ch.readAt, 0).X+12, y)
	if ch.readAt > ch.Run.Length()/2 {
		at, style = at.Add(-24, 0), style.Right()
	}
	text := scene.FirstThatFits(ch.Canvas, style, bounds.W, forms...)
	area := ch.Canvas.Extent(at, text, style).Within(bounds)
	ch.Canvas.Box(area.Inset(-3, -1), 4, ch.Theme.Panel)
	ch.Canvas.Text(area.At(style.Align, 0.5), text, style)
}
