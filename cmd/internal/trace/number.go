package trace

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// A number is a cell that was understood.
type number struct {
	value float64
	// mark is the decimal mark that the cell shows or implies, if any.
	mark   byte
	suffix unit
	// ofDay is whether the value is a time of day, in seconds from midnight.
	ofDay bool
}

// stamp matches a time of day that is fine enough to time frames, with any date and zone.
var stamp = regexp.MustCompile(`^(?:\d[\d./-]{5,9}[T ])?(\d\d?):(\d\d):(\d\d[.,]\d+) ?(?:Z|UTC|[AP]M|[+-][\d:]+)?$`)

// Thousands are set apart by the mark that is not the decimal one, a no-break
// space or an apostrophe. A plain space might lie between two numbers.
var groupedWithMark = map[byte]*regexp.Regexp{
	'.': regexp.MustCompile(`^-?[1-9]\d{0,2}([,'’\x{a0}\x{202f}]\d{3})+(\.\d+)?$`),
	',': regexp.MustCompile(`^-?[1-9]\d{0,2}([.'’\x{a0}\x{202f}]\d{3})+(,\d+)?$`),
}

// parseNumber reads forms such as 16.7, 16,7, 1.216,5, 16.7 ms and 23:59:55.016. A lone
// comma or point is always the decimal mark. NaN is returned as infinity, because in
// a series NaN stands for a missing value.
func parseNumber(cell string) (n number, ok bool) {
	digits := strings.TrimSpace(cell)
	if strings.IndexByte(digits, ':') >= 0 {
		match := stamp.FindSubmatch([]byte(digits))
		if match == nil {
			return n, false
		}
		return number{value: secondOfDay(match), suffix: seconds, ofDay: true}, true
	}
	if bare := strings.TrimRightFunc(digits, unicode.IsLetter); bare != "" && bare != digits {
		if n.suffix, ok = unitNamed(digits[len(bare):]); ok {
			digits = strings.TrimSpace(bare)
		}
	}

	plain := digits
	if i := max(strings.IndexByte(digits, '.'), strings.IndexByte(digits, ',')); i >= 0 && i < len(digits)-1 {
		n.mark = digits[i]
	}
	if n.mark == ',' {
		plain = strings.Replace(digits, ",", ".", 1)
	}
	value, err := strconv.ParseFloat(plain, 64)
	if errors.Is(err, strconv.ErrSyntax) {
		n.value, n.mark, ok = parseGrouped(digits)
		return n, ok
	}
	if n.value = value; math.IsNaN(value) {
		n.value = math.Inf(1)
	}
	return n, true
}

func parseGrouped(digits string) (value float64, mark byte, ok bool) {
	// Both patterns match "2 073,333", so its own mark goes first.
	marks := []byte{'.', ','}
	if strings.Contains(digits, ",") {
		marks = []byte{',', '.'}
	}
	for _, mark := range marks {
		if !groupedWithMark[mark].MatchString(digits) {
			continue
		}
		value, _ = strconv.ParseFloat(strings.Map(func(r rune) rune {
			switch {
			case r == rune(mark):
				return '.'
			case r == '-' || unicode.IsDigit(r):
				return r
			}
			return -1
		}, digits), 64)
		if !strings.ContainsAny(digits, ".,") {
			mark = 0
		}
		return value, mark, true
	}
	return 0, 0, false
}

func isNumber(cell string) bool {
	_, ok := parseNumber(cell)
	return ok
}

// A notation is how one column writes its numbers.
type notation struct {
	unit unit
	mark byte
	// suffixed is whether a cell has shown its own unit, which --unit does not override.
	suffixed bool
	// first and latest are times of day, counted on past midnight.
	first, latest float64
}

// read returns the cell's value in the column's unit, or NaN if it holds no
// number. The first cell to show a unit or a decimal mark settles it.
func (c *notation) read(cell string) (float64, error) {
	n, ok := parseNumber(cell)
	if !ok {
		return math.NaN(), nil
	}
	if n.ofDay {
		n.value = c.sinceFirst(n.value)
	}
	if c.mark == 0 {
		c.mark = n.mark
	}
	if n.mark != 0 && n.mark != c.mark {
		return 0, fmt.Errorf("%q follows numbers whose decimal mark is %q, so either mark may set thousands apart: save the log with one mark and no "+
			"thousands separators", excerpt(cell), c.mark)
	}
	c.suffixed = c.suffixed || n.suffix.known()
	if !c.unit.known() {
		c.unit = n.suffix
	}
	if n.suffix.known() && n.suffix != c.unit {
		return c.unit.fromSeconds(n.suffix.toSeconds(n.value)), nil
	}
	return n.value, nil
}

// sinceFirst returns the seconds from the column's first time of day, to the nanosecond.
func (c *notation) sinceFirst(time float64) float64 {
	const turn = 12 * 60 * 60 // a clock of 12 hours turns over too
	time += turn * max(0, math.Round((c.latest-time)/turn))
	c.first, c.latest = cmp.Or(c.first, time), time
	return math.Round((time-c.first)*1e9) / 1e9
}
