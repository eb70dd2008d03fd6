package pacing

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// A press is one key press, followed to the screen. It comes midway between two readings, so it waits the mean time to be read.
type press struct {
	// frame is the one that reads it.
	frame int
	// times are when it comes, is read, has been worked on, is on screen and, after interpolation's step, is seen in full.
	times [5]float64
	// interpolator is the lane whose step is counted, or -1.
	interpolator int
}

var pressParts = [...]string{"to be read", "work", "queue", "interpolation"}

// end returns the whole milliseconds from the press to the end of a part. Rounding the ends, and not the parts, makes these add up.
func (k *press) end(part int) float64 {
	if part == len(pressParts)-1 { // the step is always the same
		return k.end(part-1) + math.Round(1000*(k.times[part+1]-k.times[part]))
	}
	return math.Round(1000 * (k.times[part+1] - k.times[0]))
}

// pressBefore returns the latest press whose way ends by a time. It counts the step of the first of some lanes that interpolates.
func (p *picture) pressBefore(end float64, lanes []int) (k press, found bool) {
	k.interpolator = -1
	step := 0.0
	for _, lane := range lanes {
		if timing := p.lanes[lane].Timing; timing.Interpolate && !timing.Extrapolate && timing.Rate > 0 && step == 0 {
			k.interpolator, step = lane, 1/timing.Rate
		}
	}
	n := min(p.now, p.shownBy(end-step)) - 1
	if n < 0 || p.showing(n).gap == 0 {
		return k, false
	}
	f := p.showing(n)
	k.frame, k.times = p.shown[n], [...]float64{f.Wake - f.gap/2, f.Wake, f.Ready, f.Shown, f.Shown + step}
	return k, true
}

// paintPress draws the press's way as a bar on the timeline's scale, and names each part under it.
func (t *timeline) paintPress(k *press) {
	theme, row := t.panel.Theme(), t.key
	bar := row.CutTop(0.4 * row.H)
	colours := [...]gfx.Color{theme.Muted, theme.Text, theme.Muted, theme.Text}
	inks := colours
	if k.interpolator >= 0 {
		series := t.lanes[k.interpolator].Series
		colours[3], inks[3] = theme.Strokes[series], theme.Series[series]
	}
	var middles [len(pressParts)]float64
	for i := range pressParts {
		left, right := max(t.area.X, t.x(k.times[i])), max(t.area.X, t.x(k.times[i+1]))
		middles[i] = (left + right) / 2
		// The waits are thin, and the work is thick.
		part := gfx.Around(gfx.Pt(middles[i], bar.At(0, 0.5).Y), max(0, right-left-3), bar.H*[...]float64{0.25, 0.8, 0.25, 0.8}[i])
		if !part.Empty() {
			t.panel.Tile(part, min(5, part.H/2), colours[i])
		}
	}
	key, size := gfx.Pt(t.x(k.times[0]), bar.At(0, 0.5).Y), min(bar.H+4, t.panel.Largest(34))
	if key.X > t.area.X {
		paintKey(t.panel.Canvas, key, size)
	}
	if t.view.Shows("labels") {
		t.nameParts(k, middles[:], inks[:], key.Add(-size-12, 0), row)
	}
}

// paintKey draws a key cap whose right edge is at a point.
func paintKey(c *gfx.Canvas, right gfx.Point, size float64) {
	middle := right.Add(-size/2, 0)
	c.Tile(gfx.Around(middle, size, size), 0.22*size, c.Theme().Text)
	c.Arrowhead(middle.Add(-0.17*size, 0), middle.Add(0.25*size, 0), 0.5*size, c.Theme().Panel)
}

// partNames returns the fullest wording of the parts that fits in a width, and how many there are.
func (t *timeline) partNames(k *press, style gfx.Style, width float64) (names [len(pressParts)]string, count int) {
	count = len(pressParts)
	if k.interpolator < 0 {
		count--
	}
	for _, format := range [...]string{"%s %.0f ms", "%s %.0f", ""} {
		total := -nameGap
		for i := range count {
			names[i] = pressParts[i]
			if format != "" && t.view.Shows("numbers") {
				names[i] = t.panel.Format(format, pressParts[i], k.end(i)-k.end(i-1))
			}
			total += t.panel.Width(names[i], style) + nameGap
		}
		if total <= width {
			return names, count
		}
	}
	return names, 0
}

const nameGap = 26.0

// nameParts sets each name as near to the middle of its part as the others allow. Where they crowd, the first stands beside the key.
func (t *timeline) nameParts(k *press, middles []float64, inks []gfx.Color, besideKey gfx.Point, row gfx.Rect) {
	c, style := t.panel, gfx.Small(t.panel.Theme().Muted)
	if t.view.Focus {
		style.Size = max(style.Size, scene.TypeSize(min(row.H/3, row.W/32)))
	}
	names, count := t.partNames(k, style, row.W)
	// Each is pushed left by those after it, and then right by the edge and those before.
	var lefts [len(pressParts)]float64
	edge := row.Right()
	for i := count - 1; i >= 0; i-- {
		width := c.Width(names[i], style)
		lefts[i] = min(middles[i]-width/2, edge-width)
		edge = lefts[i] - nameGap
	}
	edge = row.X
	for i := range count {
		width, left := c.Width(names[i], style), max(lefts[i], edge)
		style.Color = inks[i]
		if i == 0 && left+width < middles[0] && besideKey.X-width > row.X && c.TextIfFree(besideKey, names[0], style.Right(), c.Bounds) {
			continue
		}
		edge = left + width + nameGap
		at := gfx.Pt(left, row.Bottom()-style.Size/2-2)
		if c.TextIfFree(at, names[i], style, c.Bounds) {
			nearest := min(max(middles[i], left+8), left+width-8)
			c.Line(gfx.Pen{Color: c.Theme().Axis, Width: 1.5}, gfx.Pt(middles[i], row.Y-2), gfx.Pt(nearest, at.Y-style.Size/2-1))
		}
	}
}
