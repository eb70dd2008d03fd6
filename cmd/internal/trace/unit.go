package trace

import (
	"strings"
)

// A unit is what a column's numbers count. The zero unit is not yet known.
type unit struct {
	name      string
	perSecond float64
}

var (
	seconds      = unit{"s", 1}
	milliseconds = unit{"ms", 1e3}
	microseconds = unit{"us", 1e6}
	nanoseconds  = unit{"ns", 1e9}
	frameRate    = unit{name: "fps"}
)

// Both the micro sign and the Greek letter are typed for "micro".
var unitSpellings = map[unit][]string{
	seconds:      {"s", "sec", "secs", "second", "seconds"},
	milliseconds: {"ms", "msec", "msecs", "millis", "millisecond", "milliseconds"},
	microseconds: {"us", "\u00b5s", "\u03bcs", "usec", "usecs", "micros", "microsecond", "microseconds"},
	nanoseconds:  {"ns", "nsec", "nsecs", "nanos", "nanosecond", "nanoseconds"},
	frameRate:    {"fps"},
}

var unitsBySpelling = func() map[string]unit {
	units := map[string]unit{}
	for u, spellings := range unitSpellings {
		for _, spelling := range spellings {
			units[spelling] = u
		}
	}
	return units
}()

func unitNamed(name string) (unit, bool) {
	u, ok := unitsBySpelling[strings.ToLower(strings.Trim(name, " ()[]"))]
	return u, ok
}

// isTime reports whether the unit is known, and is no rate.
func (u unit) isTime() bool { return u.perSecond > 0 }

// likelyUnit returns the unit in which a typical frame would be this long.
func likelyUnit(typical float64) unit {
	switch {
	case typical < 0.5:
		return seconds
	case typical < 1000:
		return milliseconds
	case typical < 1e6:
		return microseconds
	}
	return nanoseconds
}

func (u unit) known() bool { return u != unit{} }

func (u unit) toSeconds(value float64) float64 {
	if u == frameRate {
		return 1 / value
	}
	return value / u.perSecond
}

func (u unit) fromSeconds(length float64) float64 {
	if u == frameRate {
		return 1 / length
	}
	return length * u.perSecond
}
