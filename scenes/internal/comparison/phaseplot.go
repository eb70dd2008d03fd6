package comparison

import (
	"github.com/go-gl/mathgl/mgl64"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
)

func (p *Picture) isPhasePlot(kind plotKind) bool {
	return kind == firstPlot && p.Run.plot.Against != 0
}

// drawPhasePlot plots one quantity against another, for the first seed.
func (ch *chart) drawPhasePlot(steps int) {
	c, across, up := ch.Canvas, ch.Run.plot.Against, ch.Run.plot.Quantity
	symmetric := func(q experiment.Quantity, steps int) gfx.Axis {
		reach := max(1e-3, -ch.extent(q).Low, ch.extent(q).High)
		return gfx.FitAxis(-reach, reach, steps)
	}
	plot := gfx.Plot{Area: ch.axes.Area, X: symmetric(across, 4), Y: symmetric(up, steps)}
	plot.Area.CutBottom(underData) // for its own ticks
	plot.Grid(c, "%+g")
	for x := range plot.X.Ticks {
		foot, color := plot.At(x, plot.Y.Low), ch.Theme.Grid
		if x == 0 {
			color = ch.Theme.Axis
		}
		c.Fill(gfx.Rect{X: foot.X - 0.7, Y: plot.Area.Y, W: 1.4, H: plot.Area.H}, color)
		c.TextIfFree(foot.Add(0, 20), c.Format("%+g", x), gfx.Small(ch.Theme.Muted).Centred(), ch.panel)
	}

	c.Clip(plot.Area.Inset(-6, -6), 6)
	for loop := range ch.Shown.All {
		pen, last := gfx.Pen{Color: ch.Theme.Strokes[ch.Series(loop)].Fade(0.8), Width: 2}, ch.Now
		at := func(frame int) gfx.Point {
			// Far off the plot, only the direction matters.
			x := mgl64.Clamp(ch.History.Get(loop, frame, across), 50*plot.X.Low, 50*plot.X.High)
			y := mgl64.Clamp(ch.History.Get(loop, frame, up), 50*plot.Y.Low, 50*plot.Y.High)
			return plot.At(x, y)
		}
		path := c.Path(pen)
		for frame := range last + 1 {
			path.To(at(frame))
		}
		path.End()
		c.Disc(at(last), 6, ch.Theme.Strokes[ch.Series(loop)])
	}
	if ch.View.Shows("exact") {
		ch.Run.plot.Exact(c.Path(ch.ExactPen()), plot)
	}
	c.Unclip()
}
