package gfx

import (
	"fmt"
	"slices"
)

// A Label is a line of text that has been drawn.
type Label struct {
	Text string
	Area Rect
	Size float64
}

// Labels returns the text on the canvas's top layer, for checks of legibility.
// It is valid until the frame's next [Frame.Begin].
func (c *Canvas) Labels() []Label { return c.labels }

// Layer makes what follows cover the text so far.
func (c *Canvas) Layer() {
	c.flushText()
	c.labels, c.taken = c.labels[:0], c.taken[:0]
}

// Reserve keeps later calls of [Canvas.Claim] away from an area.
func (c *Canvas) Reserve(area Rect) { c.taken = append(c.taken, area) }

// Claim reserves an area if it lies in bounds, clear of all text and reserved
// areas, and reports whether it did. So labels are claimed in order of importance.
func (c *Canvas) Claim(area, bounds Rect) bool {
	padded := area.Inset(-4, -1)
	if !bounds.Holds(area) || slices.ContainsFunc(c.taken, padded.Overlaps) ||
		slices.ContainsFunc(c.labels, func(l Label) bool { return padded.Overlaps(l.Area) }) {
		return false
	}
	c.Reserve(area)
	return true
}

// TextIfFree draws text if it can claim the room, and reports whether it did.
func (c *Canvas) TextIfFree(at Point, text string, style Style, bounds Rect) bool {
	free := c.Claim(c.Extent(at, text, style), bounds)
	if free {
		c.Text(at, text, style)
	}
	return free
}

// Spread moves the centres of up to 16 labels along one axis, as little as it
// can, until they are pitch apart and between low and high. They keep their
// order, and move smoothly as their places do. It reports whether they fit.
//
// Deprecated: Use [Canvas.Claim], which keeps a label clear of all others and not only of its own row.
func Spread(centres []float64, pitch, low, high float64) bool {
	const most = 16
	if len(centres) > most {
		panic(fmt.Sprintf("gfx: Spread takes up to %d labels, not %d", most, len(centres)))
	}
	var ranks [most]int
	order := ranks[:len(centres)]
	for i := range order {
		order[i] = i
		for j := i; j > 0 && centres[order[j-1]] > centres[i]; j-- {
			order[j], order[j-1] = order[j-1], order[j]
		}
	}
	// With the pitch taken out this is isotonic regression: each value is the
	// largest, over the runs that start at or before it, of their smallest mean.
	var wanted [most]float64
	for rank, i := range order {
		wanted[rank] = centres[i] - float64(rank)*pitch
	}
	first, last := low+pitch/2, high-pitch*(float64(len(order))-0.5)
	level := first
	for rank, i := range order {
		sum, least := 0.0, last
		for k := rank; k < len(order); k++ {
			sum += wanted[k]
			least = min(least, sum/float64(k-rank+1))
		}
		level = max(level, least)
		centres[i] = level + float64(rank)*pitch
	}
	return first <= last+0.01
}
