package trace

import (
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
}

// Thousands are set apart by the mark that is not the decimal one, a no-break
// space or an apostrophe. A plain space might lie between two numbers.
var groupedWithMark = map[byte]*regexp.Regexp{
	'.': regexp.MustCompile(`^-?[1-9]\d{0,2}([,'’\x{a0}\x{202f}]\d{3})+(\.\d+)?$`),
	',': regexp.MustCompile(`^-?[1-9]\d{0,2}([.'’\x{a0}\x{202f}]\d{3})+(,\d+)?$`),
}

// parseNumber reads forms such as 16.7, 16,7, 1.216,5 and 16.7 ms. A lone comma
// or point is always the decimal mark. NaN is returned as infinity, because in
// a series NaN stands for a missing value.
func parseNumber(cell string) (n number, ok bool) {
	digits := strings.TrimSpace(cell)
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
}

// read returns the cell's value in the column's unit, or NaN if it holds no
// number. The first cell to show a unit or a decimal mark settles it.
func (c *notation) read(cell string) (float64, error) {
	n, ok := parseNumber(cell)
	if !ok {
		return math.NaN(), nil
	}
	if c.mark == 0 {
		c.mark = n.mark
	}
	if n.mark != 0 && n.mark != c.mark {
		return 0, fmt.Errorf("%q follows numbers whose decimal mark is %q, so either mark may set thousands apart: save the log with one mark and no thousands separators", excerpt(cell), c.mark)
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
