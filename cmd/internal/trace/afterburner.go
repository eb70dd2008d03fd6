package trace

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
)

// Each row of MSI Afterburner's log starts with its type and the date. Type 02, which a spreadsheet
// saves as 2, names the columns of type 80.
const afterburnerSample = "80"

var afterburnerHeader = regexp.MustCompile(`^[\s"]*0?2[\s"]*[,;\t][\s"]*\d+[-./]\d+[-./]\d+ +\d+:\d+[^,;\t]*[,;\t][\s"]*\pL`)

// isAfterburnerHeader must not take the second row of a numbered and dated table, which has a number further on.
func isAfterburnerHeader(line *lineReader) bool {
	if !afterburnerHeader.Match(line.scanner.Bytes()) {
		return false
	}
	cells, _ := line.splitWidest()
	return !slices.ContainsFunc(cells[1:], isNumber)
}

// readAfterburner reads a hardware monitoring log. Each session in it names its columns anew.
func readAfterburner(r io.Reader, o Options, forced unit) (*series, error) {
	if o.Process != "" {
		return nil, errNoProcesses
	}
	var (
		s         = newSeries(afterburner, "")
		notation  notation
		clock     wallClock
		names     row
		separator rune
		column    = -1
	)
	line := newLineReader(r)
	for line.next() {
		if isAfterburnerHeader(line) {
			names, separator = line.splitWidest()
			column = afterburnerColumn(names, cmp.Or(s.log.Column, o.Column))
			if column >= 0 && s.log.Column == "" {
				s.log.Column = excerpt(names.cell(column))
				notation.unit = cmp.Or(forced, afterburnerUnit(s.log.Column))
			}
		}
		if column < 0 {
			continue
		}
		cells := line.split(separator)
		switch {
		case strings.TrimLeft(cells.cell(0), "0") != afterburnerSample:
			continue
		case !line.ended && len(cells) < len(names):
			s.skip(cutShort, 1)
			continue
		}
		if err := s.addCell(&notation, cells.cell(column), line.number); err != nil {
			return nil, err
		}
		clock.add([]byte(cells.cell(1)))
	}
	switch {
	case line.scanner.Err() != nil:
		return nil, line.scanner.Err()
	case s.log.Column == "" && o.Column != "":
		return nil, fmt.Errorf("--column %q is not among the columns: %s", o.Column, listOf(names[min(2, len(names)):].filled()))
	case s.log.Column == "":
		return nil, errors.New("this Afterburner log has neither Frametime nor Framerate: tick Frametime in its Monitoring settings, and log again")
	}
	s.kind, s.unit, s.elapsed = lengths, notation.unit, clock.elapsed()
	s.log.Sampled, s.resample = true, "capture every frame with PresentMon"
	return s, nil
}

// afterburnerColumn returns -1 if there is no such column of readings.
func afterburnerColumn(names row, asked string) int {
	h := parseHeader(names)
	column, ok := position(asked, names)
	switch {
	case ok:
	case asked != "":
		column = h.index(asked)
	default:
		column = h.index("Frametime")
		if column < 0 {
			column = h.index("Framerate")
		}
	}
	if column < 2 {
		return -1
	}
	return column
}

func afterburnerUnit(column string) unit {
	if strings.HasPrefix(parseName(column).whole, "framerate") {
		return frameRate
	}
	return milliseconds
}
