package balls

import (
	"math"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// A chart is one plot being drawn.
type chart struct {
	*picture
	gfx.Plot
	panel gfx.Rect
	// readAt is the time whose values are labelled: the pointer's if hovering, else the playhead's.
	readAt   float64
	hovering bool
}

// Lines differ in weight and dash as well as in colour.
var linePens = [mostBalls]gfx.Pen{
	{Width: 3.2}, {Width: 3.4, Dash: 8, Gap: 9}, {Width: 6}, {Width: 4.2, Gap: 8}, {Width: 2.4, Dash: 18, Gap: 7}, {Width: 1.8},
}

// Thick lines go first, so that lines which coincide all stay visible.
var lineOrder = [mostBalls]int{2, 0, 4, 1, 3, 5}

func (ch *chart) draw(kind plotKind) {
	steps := min(9, int(ch.Area.H/46))
	switch kind {
	case energyPlot:
		ch.Y = ch.energyAxis(steps)
		ch.drawEnergyHeading()
		if ch.totalEnergy {
			ch.drawBackdrop("%g")
			ch.drawStaircase()
			ch.drawSeries(energy, 1)
		} else {
			ch.drawBackdrop("%+g")
			ch.drawSeries(energyError, 1)
		}
	case lagPlot:
		lags := ch.extent(lag).with(span{0, 0.01}) // a script can run ahead of the clock
		scale, unit := timeScale(lags.high-lags.low), "ms behind the clock"
		if scale == 1 {
			unit = unit[1:]
		}
		ch.Y = gfx.FitAxis(lags.low*scale, lags.high*scale, steps)
		ch.drawHeading("Lag", unit)
		ch.drawBackdrop("%g")
		ch.drawSeries(lag, scale)
	case frameTimePlot:
		ch.drawFrameTimes(steps)
	}
}

// until returns the time that data is drawn up to. Hovering looks ahead.
func (ch *chart) until() float64 { return max(ch.readAt, ch.view.Time) }

// drawBackdrop draws the grid, the hitches and the playhead.
func (ch *chart) drawBackdrop(tickFormat string) {
	ch.Grid(ch.c, tickFormat)
	column := func(from, to float64) gfx.Rect {
		left := ch.At(from, 0).X
		return gfx.Rect{X: left, Y: ch.Area.Y, W: ch.At(to, 0).X - left, H: ch.Area.H}
	}
	h := ch.lead()
	for i, last := 1, h.shownAt(ch.until())+1; i <= last && ch.runs == 1; i++ {
		if frame := h.frame(i); frame.Hitch {
			ch.c.Fill(column(frame.Start, min(frame.End, ch.until())), ch.theme.Band)
		}
	}
	ch.c.Fill(column(ch.view.Time, ch.view.Time).Inset(-1, 0), ch.theme.Muted)
	if ch.hovering {
		ch.c.Fill(column(ch.readAt, ch.readAt).Inset(-0.7, 0), ch.theme.Text)
	}
}

func (ch *chart) drawSeries(q quantity, scale float64) {
	for _, look := range lineOrder {
		b := slices.IndexFunc(ch.balls, func(c contender) bool { return c.look == look })
		if b < 0 || !ch.shown.has(b) {
			continue
		}
		pen := linePens[ch.look(b)]
		pen.Color = ch.theme.Strokes[ch.look(b)]
		if ch.runs > 1 {
			pen = gfx.Pen{Color: pen.Color.Fade(0.5 + 1/float64(ch.runs+1)), Width: 0.55 * pen.Width}
		}
		for i := range ch.histories {
			ch.traceSeries(ch.c.Path(pen), &ch.histories[i], b, q, scale)
		}
	}
	ch.labelSeries(q, scale)
}

func (ch *chart) traceSeries(path *gfx.Path, h *history, b int, q quantity, scale float64) {
	marks, last := h.marks[b], h.shownAt(ch.until())
	for k := range last + 1 {
		if ch.runs > 1 && h.frames[k].Hitch {
			path.End()
		}
		// Lag is level nearly everywhere, and the middle of a level stretch adds nothing.
		value := marks[k].values[q]
		if k == 0 || k == last || value != marks[k-1].values[q] || value != marks[k+1].values[q] || h.frames[k].Hitch || h.frames[k+1].Hitch {
			path.To(ch.At(h.frames[k].End, scale*float64(value)))
		}
	}
	path.End()
}

// labelSeries names each line at its end or, under the pointer, gives its value.
func (ch *chart) labelSeries(q quantity, scale float64) {
	const pitch = 29
	h := ch.lead()
	index := h.shownAt(ch.readAt)
	labelled, bounds := ch.shown, ch.panel.Inset(8, 0)
	bounds.Y, bounds.H = ch.Area.Y-18, ch.Area.H+34
	for float64(labelled.count())*pitch > bounds.H {
		labelled &^= 1 << ch.dullest(labelled, q)
	}
	var heights [mostBalls]float64
	for b := range labelled.all {
		heights[labelled.rank(b)] = ch.At(0, scale*h.marks[b][index].get(q)).Y
	}
	gfx.Spread(heights[:labelled.count()], pitch, bounds.Y, bounds.Bottom())
	for b := range labelled.all {
		value, text := h.marks[b][index].get(q), ch.balls[b].name
		ch.c.Disc(ch.At(h.frames[index].End, scale*value), 3+linePens[ch.look(b)].Width/2, ch.theme.Strokes[ch.look(b)])
		switch {
		case ch.hovering && q == lag:
			text = ch.c.Format("%s %s", text, scene.Span(ch.c, value))
		case ch.hovering:
			text = ch.c.Format("%s %s", text, ch.c.Format(percentFormat(value, q == energyError), value))
		}
		ch.drawTag(heights[labelled.rank(b)], text, ch.theme.Series[ch.look(b)])
	}
}

// dullest returns the ball whose line strays least from zero.
func (ch *chart) dullest(among ballSet, q quantity) int {
	dullest, least := 0, math.Inf(1)
	for b := range among.all {
		if reach := ch.extremes[b][q].high - ch.extremes[b][q].low; reach <= least {
			dullest, least = b, reach
		}
	}
	return dullest
}

// drawTag writes beside the line at readAt, on a patch that hides the grid.
func (ch *chart) drawTag(y float64, text string, color gfx.Color) {
	style, bounds := gfx.Small(color), ch.panel.Inset(8, 0)
	bounds.CutLeft(ch.Area.X - bounds.X)
	at := gfx.Pt(ch.At(ch.readAt, 0).X+12, y)
	if ch.hovering && ch.readAt > ch.length/2 {
		at, style = at.Add(-24, 0), style.Right()
	}
	room := bounds.Right() - at.X
	if ch.hovering {
		room = bounds.W
	}
	text = ch.c.Shorten(text, style, room)
	area := ch.c.Extent(at, text, style).Within(bounds)
	ch.c.Box(area.Inset(-3, -1), 4, ch.theme.Panel)
	ch.c.Text(area.At(style.Align, 0.5), text, style)
}

func (ch *chart) drawStaircase() {
	if !ch.view.Shows("exact") {
		return
	}
	path, t := ch.c.Path(gfx.Pen{Color: ch.theme.Text.Fade(0.55), Width: 2}), 0.0
	for flight, flying := ch.drop.FlightAt(0); flying && t < ch.length; flight, flying = ch.drop.FlightAt(t + sim.Slack) {
		level := ch.drop.EnergyAfter(flight.Bounces)
		path.To(ch.At(t, level))
		// Stairs narrower than a pixel are taken several at a time.
		t = min(ch.length, max(flight.End, t+ch.length/ch.Area.W))
		path.To(ch.At(t, level))
	}
	if t < ch.length {
		path.To(ch.At(t, 0))
		path.To(ch.At(ch.length, 0))
	}
	path.End()
}

func (ch *chart) drawFrameTimes(steps int) {
	c, h, longest := ch.c, ch.lead(), 0.001
	for i := range h.frames {
		longest = max(longest, h.frames[i].DT)
	}
	scale, unit := timeScale(longest), "ms"
	if scale == 1 {
		unit = "s"
	}
	ch.Y = gfx.FitAxis(0, longest*scale, steps)
	ch.drawHeading("Frame time", unit)
	ch.drawBackdrop("%g")

	// A bar is as wide as its frame. Frames within one pixel share the tallest's bar.
	left, tallest, hitch, last := ch.Area.X, 0.0, false, h.shownAt(ch.until())
	for i := 1; i <= last; i++ {
		frame := &h.frames[i]
		tallest, hitch = max(tallest, frame.DT), hitch || frame.Hitch
		if top := ch.At(frame.End, tallest*scale); top.X-left >= 1.5*c.Pixel() || i == last {
			color := ch.theme.Axis
			if hitch {
				color = ch.theme.Text
			}
			c.Fill(gfx.Rect{X: left, Y: top.Y, W: top.X - left, H: ch.Area.Bottom() - top.Y}, color)
			left, tallest, hitch = top.X, 0, false
		}
	}
	if ch.hovering {
		frame := h.frame(h.shownAt(ch.readAt) + 1)
		ch.drawTag(ch.Area.Y, c.Format("%.1f ms at %.2f s", 1000*frame.DT, frame.Start), ch.theme.Text)
	}
	for b := range ch.shown.all {
		if limit := ch.balls[b].maxDT * scale; limit > 0 && limit <= ch.Y.High {
			end := ch.At(ch.length, limit)
			c.Line(gfx.Pen{Color: ch.theme.Strokes[ch.look(b)], Width: 2, Dash: 6, Gap: 8}, ch.At(0, limit), end)
			c.TextIfFree(end.Add(12, 0), "max dt", gfx.Small(ch.theme.Series[ch.look(b)]), ch.panel)
		}
	}
}
