package comparison

import "dtlab/gfx"

func (ch *chart) drawFrameTimes(steps int) {
	c, h, longest := ch.Canvas, ch.History, 0.001
	for i := range h.Frames {
		longest = max(longest, h.Frames[i].DT)
	}
	// A limit far above every frame would flatten them.
	limit := ch.Run.plot.StepLimit
	if limit < 6*longest {
		longest = max(longest, 1.25*limit)
	}
	scale, unit := timeScale(longest), "ms"
	if scale == 1 {
		unit = "s"
	}
	ch.axes.Y = gfx.FitAxis(0, longest*scale, steps)
	ch.drawHeading("Frame time", unit)
	ch.drawBackdrop("%g")

	// A bar is as wide as its frame. Frames within one pixel share the tallest's bar.
	left, tallest, hitch, last := ch.axes.Area.X, 0.0, false, ch.shownIn(h)
	now := last
	if ch.Run.future {
		last = h.Last()
	}
	for i := 1; i <= last; i++ {
		frame := &h.Frames[i]
		tallest, hitch = max(tallest, frame.DT), hitch || frame.Hitch
		if top := ch.axes.At(frame.End, tallest*scale); top.X-left >= 1.5*c.Pixel() || i == last || i == now {
			color := ch.Theme.Axis
			if hitch {
				color = ch.Theme.Text
			}
			if i > now {
				color = color.Fade(0.25)
			}
			c.Fill(gfx.Rect{X: left, Y: top.Y, W: top.X - left, H: ch.axes.Area.Bottom() - top.Y}, color)
			left, tallest, hitch = top.X, 0, false
		}
	}
	if ch.hovering {
		frame := h.Frame(h.ShownAt(ch.readAt) + 1)
		ch.drawTag(ch.axes.Area.Y, c.Format("%.1f ms at %.2f s", 1000*frame.DT, frame.Start), ch.Theme.Text)
	}
	if limit > 0 && limit < longest {
		end := ch.axes.At(ch.Run.Length(), limit*scale)
		c.Line(gfx.Pen{Color: ch.Theme.Bad, Width: 2.5}, ch.axes.At(0, limit*scale), end)
		ch.nameLimit(end, "stability limit", ch.Theme.Bad)
	}
	for loop := range ch.Shown.All {
		if limit := ch.Loops[loop].Timing.MaxDT * scale; ch.Loops[loop].Timing.Rate == 0 && limit > 0 && limit <= ch.axes.Y.High {
			end := ch.axes.At(ch.Run.Length(), limit)
			c.Line(gfx.Pen{Color: ch.Theme.Strokes[ch.Series(loop)], Width: 2, Dash: 6, Gap: 8}, ch.axes.At(0, limit), end)
			ch.nameLimit(end, "max dt", ch.Theme.Series[ch.Series(loop)])
		}
	}
}

// nameLimit names a level line above its right end.
func (ch *chart) nameLimit(end gfx.Point, name string, color gfx.Color) {
	at, style := end.Add(-4, -17), gfx.Small(color).Right()
	if ch.Canvas.TextIfFree(at, name, style, ch.panel) {
		ch.Canvas.Box(ch.Canvas.Extent(at, name, style).Inset(-4, 0), 4, ch.Theme.Panel.Fade(0.75))
	}
}
