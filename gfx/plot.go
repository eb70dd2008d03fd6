package gfx

import "math"

// An Axis is a range of values with a tick at every multiple of Step.
type Axis struct{ Low, High, Step float64 }

// RoundStep returns the smallest of 1, 2, 5, 10, 20… (or a tenth of them, and
// so on) that is at least least.
func RoundStep(least float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(least)))
	for _, factor := range [...]float64{1, 2, 5} {
		if factor*power >= least*(1-1e-9) {
			return factor * power
		}
	}
	return 10 * power
}

// FitAxis returns an axis that holds zero and a range, with a little to spare,
// in about that many steps. Low must be under high.
func FitAxis(low, high float64, steps int) Axis {
	low, high = 1.06*min(0, low), 1.06*max(0, high)
	step := RoundStep((high - low) / (float64(max(1, steps)) + 0.99))
	// Zero alone would give the eye no scale.
	if high >= -low {
		high = max(high, step)
	} else {
		low = min(low, -step)
	}
	return Axis{low, high, step}
}

// Ticks yields the axis's ticks, lowest first.
func (a Axis) Ticks(yield func(float64) bool) {
	for i := math.Ceil(a.Low/a.Step - 1e-9); i*a.Step <= a.High+1e-9*a.Step; i++ {
		if !yield(i * a.Step) {
			return
		}
	}
}

// A Plot maps values onto an area.
type Plot struct {
	Area Rect
	X, Y Axis
}

// At returns where a pair of values is drawn.
func (p *Plot) At(x, y float64) Point {
	return p.Area.At((x-p.X.Low)/(p.X.High-p.X.Low), (p.Y.High-y)/(p.Y.High-p.Y.Low))
}

// Grid draws a line at each y tick, a stronger one at zero, and each tick's
// value in that format to the left.
func (p *Plot) Grid(c *Canvas, format string) {
	theme := c.Theme()
	for y := range p.Y.Ticks {
		at, color := p.At(p.X.Low, y), theme.Grid
		if y == 0 {
			color = theme.Axis
		}
		c.Fill(Rect{at.X, at.Y - 0.7, p.Area.W, 1.4}, color)
		c.TextIfFree(at.Add(-12, 0), c.Format(format, y), Small(theme.Muted).Right(), c.Bounds())
	}
}
