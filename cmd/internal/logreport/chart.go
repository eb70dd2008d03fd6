package logreport

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"

	"dtlab/cmd/internal/diagnosis"
	"dtlab/gfx"
)

// MostCharted is how many logs a chart has colours for.
const MostCharted = len(gfx.Theme{}.Strokes)

// colours are indices of a theme's series. The first two suit a before and an after.
var colours = [MostCharted]int{0, 2, 1, 3, 4, 5}

const margin = 56

// Draw charts the frame times of up to [MostCharted] logs, and the animation error of those that have display times.
func Draw(c *gfx.Canvas, reports []*Report) {
	DrawIn(c, c.Bounds().Inset(min(margin, c.Bounds().W/30), min(margin, c.Bounds().H/24)), reports)
}

// DrawIn is [Draw] for a part of the canvas.
func DrawIn(c *gfx.Canvas, area gfx.Rect, reports []*Report) {
	times, errors := panel{title: "Frame time, ms", reports: reports}, panel{title: "Animation error, ms", signed: true}
	start, end := math.Inf(1), 0.0
	for i, r := range reports {
		start, end = min(start, r.log.Start), max(end, r.log.Start+r.Seconds)
		times.lines = append(times.lines, line{r.log, r.log.Frames, colours[i]})
		if r.Display != nil {
			errors.lines = append(errors.lines, line{r.log, diagnosis.Errors(r.log), colours[i]})
		}
	}
	panels := []panel{times}
	if errors.lines != nil {
		errors.note = "how far the game moved on, less how long the screen took"
		panels = append(panels, errors)
	}

	drawLegend(c, &area, reports)
	area.CutLeft(70)
	ruler := area.CutBottom(44)
	time := gfx.Axis{Low: start, High: end, Step: gfx.RoundStep((end - start) / max(2, area.W/170))}
	// The ruler comes first, or the room that a peak keeps clear would take its labels.
	plot := gfx.Plot{Area: ruler, X: time, Y: gfx.Axis{High: 1}}
	for tick := range time.Ticks {
		at := gfx.Pt(plot.At(tick, 0).X, ruler.Y+30)
		c.TextIfFree(at, c.Format("%g s", tick), gfx.Small(c.Theme().Muted).Centred(), c.Bounds())
	}
	for i, p := range panels {
		p.draw(c, area.CutTop(area.H/float64(len(panels)-i)), time)
	}
}

// A column is one figure of the legend, for each log.
type column struct {
	heading string
	value   func(*Report) string
}

// legendColumns are left out from the last, where there is no room.
var legendColumns = []column{
	{"Verdict", (*Report).verdict},
	{"Findings", (*Report).outcome},
	{"Median", func(r *Report) string { return fmt.Sprintf("%.2f ms", r.MedianMS) }},
	{"Animation error", func(r *Report) string {
		if r.Display == nil {
			return ""
		}
		return fmt.Sprintf("%.2f ms", r.Display.AnimationErrorMS)
	}},
	{"1% low", func(r *Report) string { return fmt.Sprintf("%.1f fps", r.Low1PercentFPS) }},
	{"Longest", func(r *Report) string { return fmt.Sprintf("%.1f ms", r.MaxMS) }},
}

// legendOrder is that of legendColumns on the page.
var legendOrder = []int{2, 5, 4, 3, 0, 1}

// drawLegend cuts a table off the top of the area: a row for each log, and a line for each caution.
func drawLegend(c *gfx.Canvas, area *gfx.Rect, reports []*Report) {
	const gap, swatch = 44, 52
	theme := c.Theme()
	small, body := gfx.Small(theme.Muted), gfx.Style{Size: gfx.BodyText, Color: theme.Text}
	widest := func(style gfx.Style, value func(*Report) string) (width float64) {
		for _, r := range reports {
			width = max(width, c.Width(value(r), style))
		}
		return width
	}
	nameWidth := min(widest(body.In(gfx.Bold), func(r *Report) string { return r.log.Name }), 0.4*area.W)
	room, widths := area.W-swatch-nameWidth, make([]float64, len(legendColumns))
	for i, col := range legendColumns {
		values := widest(body, col.value)
		if width := gap + max(values, c.Width(col.heading, small)); values > 0 && width <= room {
			widths[i], room = width, room-width
		}
	}
	drawCells := func(row gfx.Rect, style gfx.Style, text func(column) string) {
		row.CutLeft(swatch + nameWidth + room)
		for _, i := range legendOrder {
			if widths[i] > 0 {
				c.Text(row.CutLeft(widths[i]).At(1, 0.5), cmp.Or(text(legendColumns[i]), "–"), style.Right())
			}
		}
	}

	drawCells(area.CutTop(small.LineHeight()), small, func(col column) string { return col.heading })
	for i, r := range reports {
		row := area.CutTop(body.LineHeight() + 6)
		name := gfx.Style{Size: gfx.BodyText, Color: theme.Series[colours[i]], Face: gfx.Bold}
		left := row.At(0, 0.5)
		c.Line(gfx.Pen{Color: theme.Strokes[colours[i]], Width: 6}, left.Add(3, 0), left.Add(swatch-18, 0))
		c.Text(left.Add(swatch, 0), c.Shorten(r.log.Name, name, nameWidth+room+1), name)
		drawCells(row, body, func(col column) string { return col.value(r) })
		if caution := r.caution(); caution != "" {
			c.Text(area.CutTop(small.LineHeight()).At(0, 0.4).Add(swatch, 0), c.Shorten(caution, small, area.W-swatch), small)
		}
	}
}

// caution says why the picture of a log may mislead, if it may.
func (r *Report) caution() string {
	if r.log.Caution == "" && r.log.Stall > 0 {
		return fmt.Sprintf("a stall of %.4g s is not drawn", r.log.Stall)
	}
	if r.log.Sampled {
		return "these are samples: the times below are only their sum"
	}
	return r.log.Caution
}

// A panel is one plot, with a line for each log.
type panel struct {
	title, note string
	signed      bool
	lines       []line
	// reports are those whose stretches and findings are marked.
	reports []*Report
}

func (p panel) draw(c *gfx.Canvas, area gfx.Rect, time gfx.Axis) {
	theme := c.Theme()
	area.CutTop(18)
	heading := area.CutTop(62).At(0, 0.36).Add(-70, 0)
	title := c.Text(heading, p.title, gfx.Style{Size: gfx.BodyText, Color: theme.Text, Face: gfx.Bold})
	c.TextIfFree(heading.Add(title.W+20, 1), p.note, gfx.Small(theme.Muted), c.Bounds())
	drawMarks(c, &area, time, p.reports)
	if area.Empty() {
		return
	}

	plot := gfx.Plot{Area: area, X: time, Y: p.axis(int(min(6, area.H/60)))}
	for tick := range time.Ticks {
		c.Fill(gfx.Rect{X: plot.At(tick, 0).X - 0.7, Y: area.Y, W: 1.4, H: area.H}, theme.Grid.Fade(0.6))
	}
	plot.Grid(c, "%g")
	drawStretches(c, plot, p.reports)
	// The calmest line goes on top, where the others cannot hide it.
	lines := slices.Clone(p.lines)
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(b.roughness(), a.roughness()) })
	for i, l := range lines {
		colour := theme.Strokes[l.colour]
		if i < len(lines)-1 {
			colour = colour.Mix(theme.Background, 0.2)
		}
		l.draw(c, plot, colour)
	}
	markPeaks(c, plot, lines)
}

// axis leaves rare peaks off the scale, or one hitch would flatten all the rest.
func (p panel) axis(steps int) gfx.Axis {
	const headroom, leastRange = 2, 1 // times the 99th percentile; ms
	var low, high, usual float64
	for _, l := range p.lines {
		sorted := slices.DeleteFunc(slices.Clone(l.values), math.IsNaN)
		slices.Sort(sorted)
		last, rare := len(sorted)-1, len(sorted)/100
		low, high = min(low, 1000*sorted[0]), max(high, 1000*sorted[last])
		usual = max(usual, -1000*sorted[rare], 1000*sorted[last-rare], leastRange)
	}
	reach := max(-low, high, leastRange)
	if reach > 1.5*headroom*usual {
		reach = headroom * usual
	}
	if p.signed {
		return gfx.FitAxis(-reach, reach, steps)
	}
	return gfx.FitAxis(0, reach, steps)
}

// NameAmong returns a file's name, with its folder if another has the same name.
func NameAmong(path string, paths []string) string {
	for _, other := range paths {
		if other != path && filepath.Base(other) == filepath.Base(path) {
			return gfx.Printable(path)
		}
	}
	return gfx.Printable(filepath.Base(path))
}
