package scene

import (
	"math"

	"dtlab/gfx"
)

// Span writes a length of time in the unit that suits it.
func Span(c *gfx.Canvas, seconds float64) string { return c.Format(SpanFormat(seconds)) }

// SpanFormat returns the format and the number with which to write a length of time.
func SpanFormat(seconds float64) (string, float64) {
	if math.Abs(seconds) < 9.9995 {
		return "%.0f ms", 1000 * seconds
	}
	return "%.1f s", seconds
}

// MillisecondsFormat is like [SpanFormat], for a time that matters down to a hundredth of a millisecond.
func MillisecondsFormat(seconds float64) (string, float64) {
	switch ms := 1000 * seconds; {
	case ms >= 9999.5:
		return "%.0f\u00a0s", seconds
	case ms < 0.005 || ms >= 99.95:
		return "%.0f\u00a0ms", ms
	case ms < 0.095:
		return "%.2f\u00a0ms", ms
	default:
		return "%.1f\u00a0ms", ms
	}
}

// Count writes a number of things, as in "1 step" and "6 steps".
func Count(n int, thing string) string {
	if n == 1 {
		return "1 " + thing
	}
	return gfx.Format("%d %ss", n, thing)
}
