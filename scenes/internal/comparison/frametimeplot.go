package comparison

import (
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
)

// frameTimeReach returns the longest time that the plot of frame times must show.
func (p *Picture) frameTimeReach() float64 {
	// A limit far above every frame would flatten them.
	if limit := p.Run.plot.StepLimit; limit < 6*p.Run.longestFrame {
		return max(p.Run.longestFrame, 1.25*limit)
	}
	return p.Run.longestFrame
}

// eachLimit visits the level lines of that plot: the longest stable step, and each different cap on dt.
func (p *Picture) eachLimit(visit func(name string, seconds float64, color gfx.Color, pen gfx.Pen)) {
	reach := p.frameTimeReach()
	if limit := p.Run.plot.StepLimit; limit > 0 && limit < reach {
		visit("stability limit", limit, p.Theme.Bad, gfx.Pen{Color: p.Theme.Bad, Width: 2.5})
	}
	var caps [experiment.MostLoops]float64
	for loop := range p.Shown.All {
		timing := p.Loops[loop].Timing
		if timing.Rate == 0 && timing.MaxDT > 0 && timing.MaxDT <= reach && !slices.Contains(caps[:], timing.MaxDT) {
			visit("max dt", timing.MaxDT, p.Theme.Series[p.Series(loop)], gfx.Pen{Color: p.Theme.Strokes[p.Series(loop)], Width: 2, Dash: 6, Gap: 8})
			caps[loop] = timing.MaxDT
		}
	}
}

func (ch *chart) drawFrameTimes(steps int) {
	c, h, reach := ch.Canvas, ch.History, ch.frameTimeReach()
	scale := timeScale(reach)
	ch.axes.Y = gfx.FitAxis(0, reach*scale, steps)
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
	ch.eachLimit(func(_ string, seconds float64, _ gfx.Color, pen gfx.Pen) {
		c.Line(pen, ch.axes.At(0, seconds*scale), ch.axes.At(ch.axes.X.High, seconds*scale))
	})
	if ch.hovering {
		frame := h.Frame(h.ShownAt(ch.readAt) + 1)
		ch.drawTag(ch.axes.Area.Y, ch.Theme.Text, c.Format("%.1f ms at %.2f s", 1000*frame.DT, frame.Start), c.Format("%.1f ms", 1000*frame.DT))
	}
}
