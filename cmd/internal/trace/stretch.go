package trace

import (
	"fmt"
	"slices"

	"dtlab/sim"
)

// Stretch returns the log of the frames that start at or after one time and before another, in seconds.
// What was skipped, any stall and the warnings remain those of the whole file.
func (l *Log) Stretch(from, to float64) (*Log, error) {
	first, end := l.framesBefore(from), l.framesBefore(to)
	if first >= end {
		return nil, fmt.Errorf("no frame of %s starts in that stretch: it runs from 0 s to %.6g s", l.Name, l.TimeOf(len(l.Frames)))
	}
	part := *l
	part.Frames, part.Shown = l.Frames[first:end], nil
	part.First, part.Start = l.First+first, l.TimeOf(first)
	if l.Details != nil {
		part.Details = l.Details[first:end]
	}
	if l.Shown != nil && hasInterval(l.Shown[first:end]) {
		part.Shown = slices.Clone(l.Shown[first:end])
		for i := range part.Shown {
			part.Shown[i] -= part.Start - l.Start
		}
	}
	part.Refresh = RefreshOf(part.Shown)
	return &part, nil
}

// BeforeLongest returns the time a second before the longest frame, or that of the first frame.
func (l *Log) BeforeLongest() float64 { return max(l.Start, l.TimeOf(l.Longest())-1) }

func (l *Log) framesBefore(time float64) int {
	var start float64
	for i, length := range l.Frames {
		if start+sim.Slack >= time {
			return i
		}
		start += length
	}
	return len(l.Frames)
}

func hasInterval(shown []float64) bool {
	for range intervalsOf(shown) {
		return true
	}
	return false
}
