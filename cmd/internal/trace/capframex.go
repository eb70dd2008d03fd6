package trace

import (
	"math"
	"strings"
)

// capFrameXDisplay gathers the arrays of CapFrameX's JSON that say when its frames were shown.
type capFrameXDisplay struct {
	ms      []float64
	dropped []bool
	version string
}

func (c *capFrameXDisplay) add(path, text string) {
	array, inCapture := strings.CutPrefix(path, capFrameXData)
	switch {
	case path == capFrameXVersion:
		c.version = text + "."
	case !inCapture:
	case array == "MsBetweenDisplayChange[]" && len(c.ms) < maxFrames:
		n, _ := parseNumber(text) // 0, so not shown, if it is no number
		c.ms = append(c.ms, n.value)
	case array == "Dropped[]" && len(c.dropped) < maxFrames:
		c.dropped = append(c.dropped, isTrue(text))
	}
}

// intervals returns nil unless there is a display time for each of the frames.
func (c *capFrameXDisplay) intervals(frames []float64) []float64 {
	if len(c.ms) != len(frames) {
		return nil
	}
	all, forward := intervals{values: c.ms[:0]}, c.looksForward(frames)
	for i, ms := range c.ms {
		all.add(newShowing(ms, len(c.dropped) == len(frames) && c.dropped[i], forward))
	}
	return all.values
}

// looksForward reports whether the display times run on to the next frame, as those of version 1.7.4 do.
// So do those of 1.7.5's beta, which only the data tells from its release: each then matches the next frame's length.
func (c *capFrameXDisplay) looksForward(frames []float64) bool {
	if !strings.HasPrefix(c.version, "1.7.5.") {
		return strings.HasPrefix(c.version, "1.7.4.")
	}
	var fromOwn, fromNext float64
	for i := range len(frames) - 1 {
		if c.ms[i] > 0 && isPositive(frames[i]+frames[i+1]) {
			fromOwn += math.Abs(c.ms[i] - frames[i])
			fromNext += math.Abs(c.ms[i] - frames[i+1])
		}
	}
	return fromNext < fromOwn
}
