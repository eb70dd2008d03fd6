package logreport

import (
	"dtlab/cmd/internal/diagnosis"
	"dtlab/gfx"
)

// drawMarks cuts a row off the top of the area for each log with findings, and marks and names their spells in it.
func drawMarks(c *gfx.Canvas, area *gfx.Rect, time gfx.Axis, reports []*Report) {
	const height, thickness, leastPlot = 50, 8, 150
	for i, r := range reports {
		if len(r.Findings) == 0 || r.log.Sampled || area.H-height < leastPlot {
			continue
		}
		row := area.CutTop(height)
		plot, style := gfx.Plot{Area: row, X: time, Y: gfx.Axis{High: 1}}, gfx.Small(c.Theme().Series[colours[i]])
		barOf := func(s diagnosis.Span) gfx.Rect {
			left, right := plot.At(s.From, 0).X, plot.At(s.To, 0).X
			return gfx.Around(gfx.Pt((left+right)/2, row.Y+32), max(thickness, right-left-3), thickness)
		}
		for _, f := range r.Findings {
			for _, spell := range f.Spells {
				c.Tile(barOf(spell), thickness/2, c.Theme().Strokes[colours[i]])
			}
			bar, name := barOf(f.Span), f.Cause.Name()
			width := c.Width(name, style)
			left := min(max(bar.At(0.5, 0).X-width/2, row.X), row.Right()-width)
			c.TextIfFree(gfx.Pt(left, row.Y+10), name, style, c.Bounds())
		}
	}
}

// drawStretches draws a line where a log's rate changes. With one log, it gives each rate too.
func drawStretches(c *gfx.Canvas, plot gfx.Plot, reports []*Report) {
	const most = 12 // more would hide the frames
	for i, r := range reports {
		if len(r.Rates) < 2 || len(r.Rates) > most || r.log.Caution != "" {
			continue
		}
		for k, rate := range r.Rates {
			part := plot.Area
			part.X, part.W = plot.At(rate.From, 0).X, plot.At(rate.To, 0).X-plot.At(rate.From, 0).X
			if k > 0 {
				c.Line(gfx.Pen{Color: c.Theme().Strokes[colours[i]].Mix(c.Theme().Text, 0.5), Width: 2, Dash: 8, Gap: 8}, part.At(0, 0), part.At(0, 1))
			}
			if len(reports) == 1 {
				c.TextIfFree(part.At(0.5, 1).Add(0, -20), c.Format("%.0f fps", rate.FPS), gfx.Small(c.Theme().Muted).Centred(), part)
			}
		}
	}
}
