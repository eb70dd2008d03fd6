package trace

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

// The keys of Log.Skipped.
const (
	missing     = "missing"
	notFinite   = "not_finite"
	notPositive = "zero_or_less"
	tooLong     = "over_10_s"
	cutShort    = "cut_short"
	generated   = "generated"
	summaryRow  = "summary"
)

const (
	longestFrame = 10 // seconds; anything longer is a pause
	// Less is zero to any clock, and its rate might overflow.
	shortestFrame = 1e-9
	// From this length on, a frame may be a time with nothing to draw.
	idleFrame = 0.05
)

// A series is a column of numbers on its way to being a Log.
type series struct {
	log    Log
	values []float64 // NaN where one is missing
	// intervals are nil, or as in [intervals] for each of values.
	intervals []float64
	kind      kind
	unit      unit
	// mark is the decimal mark of the cells, if they show one.
	mark byte
	// elapsed is the seconds from the first row to the last, if the log says.
	elapsed float64
	// resample says how to capture every frame, should the log be sampled.
	resample string
	// suffixed and otherColumns say which flags could help a log with no usable frames.
	suffixed, otherColumns bool
}

func newSeries(format, column string) *series {
	return &series{log: Log{Format: format, Column: excerpt(column), Skipped: map[string]int{}}}
}

func (s *series) add(value float64) error {
	if len(s.values) == maxFrames {
		return errFrames
	}
	s.values = append(s.values, value)
	return nil
}

// addCell adds the number in a cell of a line.
func (s *series) addCell(n *notation, cell string, line int) error {
	value, err := n.read(cell)
	if err != nil {
		return fmt.Errorf("line %d: %w", line, err)
	}
	return s.add(value)
}

func (s *series) skip(reason string, count int) {
	if count > 0 {
		s.log.Skipped[reason] += count
	}
}

func (s *series) warn(format string, args ...any) {
	s.log.Warnings = append(s.log.Warnings, fmt.Sprintf(format, args...))
}

func (s *series) warnOfRival(column string) {
	s.warn("%q may hold frame times too; --column chooses", excerpt(column))
}

func (s *series) toLog() (*Log, error) {
	s.resolveClock()
	s.resolveUnit()
	for i, value := range s.values {
		s.values[i] = s.unit.toSeconds(value)
	}
	s.checkSampling()
	s.checkTimer()
	s.checkBursts()
	s.checkStalls()
	s.log.Shown = shownTimes(s.values, s.intervals)
	s.log.Refresh = RefreshOf(s.log.Shown)
	s.log.Details = without(s.log.Details, func(i int) bool { return i >= len(s.values) || skipReason(s.values[i]) != "" })
	s.log.Unit, s.log.Frames = s.unit.name, slices.DeleteFunc(s.values, s.skips)
	if len(s.log.Frames) == 0 {
		return nil, s.refusal()
	}
	s.checkPlausible()
	if s.log.Composited && !s.log.Deadlines && slices.Max(s.log.Frames) >= idleFrame {
		s.warn("%s logs a frame only when something is drawn, so a long one may be a time when nothing moved", s.log.Format)
	}
	return &s.log, nil
}

// resolveClock replaces the readings of a clock with the steps between them.
func (s *series) resolveClock() {
	if s.kind == lengths || s.unit == frameRate {
		return
	}
	const fewestRises = 9 // fewer happen by chance
	rises, stalls, falls := trend(s.values)
	climbs := rises >= fewestRises && rises > stalls
	switch {
	case s.kind == clock && rises >= 2*falls:
	case s.kind == clock:
		s.warn("the values do not keep rising as a clock's would, so they were taken for frame times")
		return
	case climbs && falls == 0:
		s.warn("the values only ever rise, so they were taken for a clock, and the steps between them for frame times")
	case climbs && rises > 10*falls:
		s.warn("the values nearly always rise, yet were taken for frame times; if they are a clock, head them \"time\"")
		return
	default:
		return
	}
	for i := 1; i < len(s.values); i++ {
		s.values[i-1] = s.values[i] - s.values[i-1]
	}
	s.values, s.intervals, s.kind = s.values[:max(0, len(s.values)-1)], nil, clock
}

// without removes rows from a column, in place.
func without[T any](column []T, removes func(row int) bool) []T {
	kept := column[:0]
	for i, value := range column {
		if !removes(i) {
			kept = append(kept, value)
		}
	}
	return kept
}

// trend counts the steps between finite values, by direction.
func trend(values []float64) (rises, stalls, falls int) {
	previous := math.NaN()
	for _, value := range values {
		switch {
		case math.IsNaN(value), math.IsInf(value, 0):
			continue
		case value > previous:
			rises++
		case value == previous:
			stalls++
		case value < previous:
			falls++
		}
		previous = value
	}
	return rises, stalls, falls
}

func (s *series) resolveUnit() {
	if s.unit == frameRate {
		s.warn("frame times were worked out from a frame rate, which hides hitches if it is an average")
	}
	if !s.unit.known() {
		typical := median(slices.DeleteFunc(slices.Clone(s.values), func(v float64) bool { return !isPositive(v) }))
		s.unit = likelyUnit(typical)
		s.warn("guessed the unit %s from the median value, %.5g; --unit overrides it", s.unit.name, typical)
	}
}

// skips counts a frame that cannot be replayed, and reports whether it did.
func (s *series) skips(length float64) bool {
	reason := skipReason(length)
	if reason != "" {
		s.skip(reason, 1)
	}
	return reason != ""
}

// skipReason says why a frame cannot be replayed, or is empty.
func skipReason(length float64) string {
	switch {
	case math.IsNaN(length):
		return missing
	case math.IsInf(length, 0):
		return notFinite
	case length < shortestFrame:
		return notPositive
	case length > longestFrame:
		return tooLong
	}
	return ""
}

// refusal says why no frames are left.
func (s *series) refusal() error {
	problem := "no usable frame times"
	if s.log.Column != "" {
		problem += fmt.Sprintf(" under %q", s.log.Column)
	}
	switch {
	case len(s.log.Skipped) == 0:
		return errors.New(problem + ": the log ends before its first frame")
	case s.log.Skipped[tooLong] > 0 && !s.suffixed:
		return fmt.Errorf("%s (%s): if they are not in %s, pass --unit", problem, s.log.Skipped, s.unit.name)
	case s.otherColumns:
		return fmt.Errorf("%s (%s): --column chooses another column", problem, s.log.Skipped)
	}
	return fmt.Errorf("%s (%s)", problem, s.log.Skipped)
}
