package logreport

import (
	"cmp"
	"math"
	"slices"

	"dtlab/cmd/internal/trace"
	"dtlab/gfx"
)

// A line has a value in seconds for each frame of a log, or NaN.
type line struct {
	log    *trace.Log
	values []float64
	colour int
}

// A sample is a value in ms, and when its frame starts and ends.
type sample struct{ time, end, ms float64 }

func (l line) samples(yield func(sample) bool) {
	time := l.log.Start
	for k, value := range l.values {
		if !math.IsNaN(value) && !yield(sample{time, time + l.log.Frames[k], 1000 * value}) {
			return
		}
		time += l.log.Frames[k]
	}
}

// roughness is the mean change from one value to the next.
func (l line) roughness() float64 {
	var total, before, count float64
	for s := range l.samples {
		if count > 0 {
			total += math.Abs(s.ms - before)
		}
		before, count = s.ms, count+1
	}
	return total / count
}

// envelope returns the lowest and the highest sample in each pixel's width, in order of time. So
// a log of any length is drawn with a few thousand points, and loses no peak.
func (l line) envelope(plot gfx.Plot, pixel float64) (kept []sample) {
	var (
		low, high sample
		current   = math.Inf(-1)
	)
	keep := func() {
		if low.time > high.time {
			low, high = high, low
		}
		kept = append(kept, low, high)
	}
	for s := range l.samples {
		switch x := math.Floor(plot.At(s.time, 0).X / pixel); {
		case x > current:
			keep()
			current, low, high = x, s, s
		case s.ms < low.ms:
			low = s
		case s.ms > high.ms:
			high = s
		}
	}
	keep()
	return slices.Compact(kept[2:]) // the first two came before any sample
}

func (l line) draw(c *gfx.Canvas, plot gfx.Plot, colour gfx.Color) {
	samples := l.envelope(plot, c.Pixel())
	spacing := plot.Area.W / float64(len(samples))
	pen := gfx.Pen{Color: colour, Width: min(max(0.7*spacing, 1.8, c.Pixel()), 3.5)}
	path := c.Path(pen)
	for _, s := range samples {
		start, end := onScale(plot, s.time, s.ms), onScale(plot, s.end, s.ms)
		path.To(start)
		// A slope down from a long frame would look like many slow ones.
		if end.X-start.X > 3*pen.Width {
			path.To(end)
		}
	}
	path.End()
}

func onScale(plot gfx.Plot, time, ms float64) gfx.Point {
	return plot.At(time, min(max(ms, plot.Y.Low), plot.Y.High))
}

// A peak is a value that is off the scale.
type peak struct {
	tip gfx.Point
	ms  float64
	// reach is from the tip to the end of its frame.
	reach  float64
	colour int
}

// markPeaks puts an arrowhead on each peak, and labels as many as there is room for, greatest first.
func markPeaks(c *gfx.Canvas, plot gfx.Plot, lines []line) {
	var peaks []peak
	for _, l := range lines {
		for _, s := range l.envelope(plot, c.Pixel()) {
			if s.ms < plot.Y.Low || s.ms > plot.Y.High {
				tip := onScale(plot, (s.time+s.end)/2, s.ms)
				peaks = append(peaks, peak{tip, s.ms, plot.At(s.end, 0).X - tip.X, l.colour})
			}
		}
	}
	slices.SortStableFunc(peaks, func(a, b peak) int { return cmp.Compare(math.Abs(b.ms), math.Abs(a.ms)) })
	for _, p := range peaks {
		down := math.Copysign(1, p.ms)
		c.Arrowhead(p.tip.Add(0, 4*down), p.tip.Add(0, -11*down), 15, c.Theme().Strokes[p.colour])
		// No label may cross the peak's sides, or it would seem to belong to it.
		c.Reserve(gfx.Around(p.tip.Add(-p.reach, 0), 6, 100))
		c.Reserve(gfx.Around(p.tip.Add(p.reach, 0), 6, 100))
	}
	const mostLabels = 8
	for _, p := range peaks[:min(mostLabels, len(peaks))] {
		text, style := c.Format("%.0f ms", p.ms), gfx.Small(c.Theme().Series[p.colour]).Centred()
		half := c.Width(text, style) / 2
		outside := p.reach + 14 + half
		offsets := []float64{outside, -outside}
		if p.reach > half+8 {
			offsets = []float64{0}
		}
		for _, offset := range offsets {
			beside := p.tip.Add(offset, math.Copysign(32, p.ms))
			if c.TextIfFree(beside, text, style, plot.Area) {
				c.Box(c.Extent(beside, text, style).Inset(-4, 0), 4, c.Theme().Background.Fade(0.85))
				break
			}
		}
	}
}
