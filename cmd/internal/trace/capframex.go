package trace

import "strings"

// capFrameXDisplay gathers the arrays of CapFrameX's JSON that say when its frames were shown.
type capFrameXDisplay struct {
	ms      []float64
	dropped []bool
}

func (c *capFrameXDisplay) add(path, text string) {
	array, inCapture := strings.CutPrefix(path, capFrameXData)
	switch {
	case !inCapture:
	case array == "MsBetweenDisplayChange[]" && len(c.ms) < maxFrames:
		n, _ := parseNumber(text) // 0, so not shown, if it is no number
		c.ms = append(c.ms, n.value)
	case array == "Dropped[]" && len(c.dropped) < maxFrames:
		c.dropped = append(c.dropped, isTrue(text))
	}
}

// intervals returns nil unless there is a display time for each of the frames.
func (c *capFrameXDisplay) intervals(frames int) []float64 {
	if len(c.ms) != frames {
		return nil
	}
	all := intervals{values: c.ms[:0]}
	for i, ms := range c.ms {
		all.add(newShowing(ms, len(c.dropped) == frames && c.dropped[i], false))
	}
	return all.values
}
