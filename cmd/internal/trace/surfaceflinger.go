package trace

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
)

// `dumpsys SurfaceFlinger --latency` prints the refresh period, and then for each frame when it was
// meant to be shown, when it was, and when it was ready. All are in ns.

// numbersOf returns a line's numbers, or nil if it holds over three, or anything else.
func numbersOf(line *lineReader) (numbers []float64) {
	for field := range strings.FieldsFuncSeq(line.scanner.Text(), func(r rune) bool { return strings.ContainsRune(" \t,;\"", r) }) {
		value, err := strconv.ParseFloat(field, 64)
		if err != nil || len(numbers) == 3 {
			return nil
		}
		numbers = append(numbers, value)
	}
	return numbers
}

func isRefreshPeriod(numbers []float64) bool {
	return len(numbers) == 1 && numbers[0] >= 1e6 && numbers[0] <= 1e8
}

// isSurfaceFlinger allows a few lines of text, such as the command, above the period.
func isSurfaceFlinger(head []byte) bool {
	line := newLineReader(bytes.NewReader(head))
	for line.next() && line.number <= 10 {
		if numbers := numbersOf(line); numbers != nil {
			return isRefreshPeriod(numbers) && line.next() && len(numbersOf(line)) == 3
		}
	}
	return false
}

var errNoLayer = errors.New("the log holds only a refresh period, which is what SurfaceFlinger prints when the layer is not found: " +
	"copy its exact name from dumpsys SurfaceFlinger --list (from Android 12, the one marked BLAST); if these are frame times, pass --unit ns")

// lacksLayer reports whether the text is one refresh period, over and over.
func lacksLayer(head []byte) bool {
	var period []float64
	for line := newLineReader(bytes.NewReader(head)); line.next(); {
		switch numbers := numbersOf(line); {
		case bytes.Contains(line.scanner.Bytes(), []byte("dumpsys")):
		case !isRefreshPeriod(numbers), period != nil && numbers[0] != period[0]:
			return false
		default:
			period = numbers
		}
	}
	return period != nil
}

func readSurfaceFlinger(r io.Reader, o Options, forced unit) (*series, error) {
	column, ok := position(cmp.Or(o.Column, "2"), make(row, 3))
	switch {
	case o.Process != "":
		return nil, errNoProcesses
	case !ok:
		return nil, fmt.Errorf("--column %q is not among the columns: 1, 2, 3", o.Column)
	}
	s := newSeries(surfaceFlinger, "")
	s.kind, s.unit, s.log.Composited = clock, cmp.Or(forced, nanoseconds), true
	var stamps dumps
	line := newLineReader(r)
	for line.next() {
		switch numbers := numbersOf(line); {
		case !line.ended && len(numbers) < 3:
			s.skip(cutShort, 1)
		case isRefreshPeriod(numbers):
			s.log.StatedRefresh = nanoseconds.toSeconds(numbers[0])
			stamps.begin()
		case len(numbers) == 3:
			if err := stamps.add(numbers[column], s.add); err != nil {
				return nil, err
			}
		}
	}
	stamps.warnOfGaps(s)
	return s, line.scanner.Err()
}
