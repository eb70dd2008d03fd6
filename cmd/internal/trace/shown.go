package trace

import (
	"math"
	"slices"
	"strings"
)

// displayColumns are where a table says when its frames were shown, in ms.
type displayColumns struct {
	interval, dropped int
	// forward is whether an interval runs on to the next frame shown, not back to the one before.
	forward  bool
	notation notation
}

// newDisplayColumns returns nil if the table has no display times.
func newDisplayColumns(h header) *displayColumns {
	d := &displayColumns{interval: h.index("MsBetweenDisplayChange"), dropped: h.index("Dropped")}
	if d.interval < 0 {
		d.interval, d.forward = h.index("DisplayedTime"), true
	}
	if d.interval < 0 {
		return nil
	}
	return d
}

func (d *displayColumns) read(cells row) showing {
	if d == nil {
		return showing{}
	}
	ms, _ := d.notation.read(cells.cell(d.interval)) // 0, so not shown, if it is unreadable
	return newShowing(ms, isTrue(cells.cell(d.dropped)), d.forward)
}

func isTrue(cell string) bool { return cell == "1" || strings.EqualFold(cell, "true") }

// A showing is what one row says of the display. The zero value is a frame that was never shown.
type showing struct {
	shown bool
	// before and after are the seconds from the frame shown before, and to the next. A log gives one of them.
	before, after float64
}

func newShowing(ms float64, dropped, forward bool) showing {
	switch {
	case dropped || !isPositive(ms):
		return showing{}
	case forward:
		return showing{shown: true, after: milliseconds.toSeconds(ms)}
	}
	return showing{shown: true, before: milliseconds.toSeconds(ms)}
}

// intervals holds, for each of a game's frames, the seconds since the one shown before, or NaN if it was never shown.
type intervals struct {
	values []float64
	// pending is the time since the last of the game's frames was shown.
	pending float64
}

func (v *intervals) add(s showing) {
	if !s.shown {
		v.values = append(v.values, math.NaN())
		return
	}
	v.values = append(v.values, v.pending+s.before)
	v.pending = s.after
}

// addGenerated passes the time of a frame that is not the game's.
func (v *intervals) addGenerated(s showing) { v.pending += s.before + s.after }

// shownTimes turns intervals, in place, into the Shown of the frames that will be kept.
// It returns nil if fewer than two were shown.
func shownTimes(lengths, intervals []float64) []float64 {
	if intervals == nil {
		return nil
	}
	var (
		shown                     = intervals[:0]
		reading, lastReading, now float64
		carried                   float64
		broken                    = true // whether time is missing since the last frame shown
		count, earliest           = 0, math.Inf(1)
	)
	for i, length := range lengths {
		interval := intervals[i]
		if reason := skipReason(length); reason != "" {
			broken = broken || reason != notPositive
			if !math.IsNaN(interval) {
				carried += interval
			}
			continue
		}
		if math.IsNaN(interval) {
			shown = append(shown, interval)
		} else {
			// Across a gap the two clocks cannot be compared, so they are taken to agree.
			if interval += carried; broken || skipReason(interval) != "" {
				interval = reading - lastReading
			}
			now += interval
			shown = append(shown, now)
			count, earliest = count+1, min(earliest, now-(reading+length))
			lastReading, carried, broken = reading, 0, false
		}
		reading += length
	}
	if count < 2 {
		return nil
	}
	for i := range shown {
		shown[i] -= earliest
	}
	return slices.Clip(shown)
}
