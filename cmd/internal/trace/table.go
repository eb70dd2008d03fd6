package trace

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
)

// readTable reads rows of cells, of which one number a line is the simplest case.
func readTable(r io.Reader, o Options, forced unit) (*series, error) {
	var (
		t     *table
		above preamble
	)
	line := newLineReader(r)
	for line.next() {
		// A title such as "Frame times" passes for a header, so until the first
		// number is read a later header replaces it, known or not.
		if line.nearTop() && (t == nil || !t.begun || t.holdsPercentiles()) {
			if l, ok := headerLayout(line, o.Column); ok {
				t = newTable(l, o.Process, forced)
				continue
			}
			if t != nil && t.isOutspannedBy(line) {
				t = nil
			}
		}
		if t == nil {
			if !line.nearTop() {
				return nil, fmt.Errorf("within the limit of 1000 lines or 1 MiB above a header: %w", above.refusal(o.Column))
			}
			l, ok, err := above.bareLayout(line, o.Column)
			if err != nil {
				return nil, err
			}
			if !ok {
				continue
			}
			t = newTable(l, o.Process, forced)
		}
		if err := t.add(line.split(t.separator), line); err != nil {
			return nil, fmt.Errorf("line %d: %w", line.number, err)
		}
	}
	if err := line.scanner.Err(); err != nil {
		return nil, err
	}
	if t == nil {
		return nil, above.refusal(o.Column)
	}
	return t.toSeries()
}

// A table gathers the rows under one header.
type table struct {
	layout
	notation  notation
	processes processes
	pace      *pace // nil if no column shows it
	totals    totals

	begun     bool // whether a frame time has been read
	lastWidth int
	overfull  int
	cutShort  int
}

func newTable(l layout, process string, forced unit) *table {
	t := &table{
		layout:    l,
		notation:  notation{unit: cmp.Or(forced, parseName(l.titles.cell(l.times[0])).unit, l.source.unit)},
		processes: newProcesses(l.header, process),
		pace:      newPace(l),
		lastWidth: l.width,
	}
	t.processes.display, t.processes.details = l.otherColumns()
	return t
}

func (t *table) add(cells row, line *lineReader) error {
	switch {
	case cells.cell(0) == unrealFooter:
		return nil
	case !line.ended && (len(cells) < t.lastWidth || cells.hasOpenQuote()):
		t.cutShort++
		return nil
	case cells.hasOpenQuote():
		return errors.New("a quote is not closed: a cell cannot run over several lines")
	}
	t.lastWidth = len(cells)

	// Beside a column of processes, a total has no process, or its label for one.
	labelled := t.processes.processColumn < 0 && hasTotalLabel(cells, t.times[0])
	var value float64
	for _, i := range t.times {
		part, err := t.notation.read(cells.cell(i))
		if err != nil {
			return err
		}
		value += part
	}
	if math.IsNaN(value) {
		if heading, err := t.addHeading(cells); heading || err != nil {
			return err
		}
	} else if !labelled {
		t.begun = true
		if err := t.checkWidth(cells); err != nil {
			return err
		}
	}
	if t.pace != nil && !labelled {
		t.pace.add(cells, value)
	}
	t.totals.add(cells, t.times, line.number, labelled)
	return t.processes.add(cells, value)
}

// checkWidth looks for cells beyond the last column. In a user's own log the
// likely cause is 16,667 between commas, which would be read as 16.
func (t *table) checkWidth(cells row) error {
	if len(cells) <= t.width || cells[t.width:].filled() == nil {
		return nil
	}
	switch t.source.format {
	case ownTable, ownList:
		return errors.New("the row has more cells than the table has columns; if its commas are decimal marks, separate the columns with semicolons")
	case unreal: // adds columns as it runs, and names them only at the end
	default:
		t.overfull++
	}
	return nil
}

// addHeading reports whether a row with no frame time is a row of units, or the
// header over again, as in logs that were joined.
func (t *table) addHeading(cells row) (bool, error) {
	cell, title := cells.cell(t.times[0]), t.titles.cell(t.times[0])
	if u, ok := unitNamed(cell); ok && !t.begun {
		t.notation.unit = cmp.Or(t.notation.unit, u)
		return true, nil
	}
	if title != "" && cell != title && slices.Contains(cells.filled(), title) {
		return false, errors.New("a second table begins, with other columns: give each its own file")
	}
	return title != "" && cell == title, nil
}

func (t *table) toSeries() (*series, error) {
	s := newSeries(t.source.format, t.columnName())
	s.kind, s.unit, s.mark = t.source.kind, t.notation.unit, t.notation.mark
	s.skip(cutShort, t.cutShort)
	if t.processes.processColumn >= 0 {
		t.processes.removeTotals(s)
	}
	if err := t.processes.choose(s); err != nil {
		return nil, err
	}
	if len(s.values) == t.totals.rows {
		t.totals.remove(s)
	}
	s.suffixed, s.otherColumns = t.notation.suffixed, t.width > len(t.times)
	if t.pace != nil {
		s.unit, s.elapsed, s.resample = cmp.Or(s.unit, t.pace.unit()), t.pace.elapsed(), t.pace.resample
	}
	if t.source.format == ownTable && len(t.titles.filled()) > 1 {
		for _, title := range t.titles.filled() {
			s.log.Columns = append(s.log.Columns, excerpt(title))
		}
	}
	t.addDoubts(s)
	return s, nil
}

// addDoubts warns of other ways in which the table could be read.
func (t *table) addDoubts(s *series) {
	if t.overfull > 0 {
		s.warn("more cells than the header in %s: a stray separator may have shifted the frame times", counted(t.overfull, "row"))
	}
	if t.byUnit && t.header[t.times[0]].stem != "" {
		s.warn("took %q for frame times, as the only column with a unit of time", excerpt(t.columnName()))
	}
	if t.unread > 0 {
		s.warn("passed over %s above the first number, and took the numbers for frame times", counted(t.unread, "line"))
	}
	if t.source.format == ownList && t.notation.mark == ',' {
		s.warn("took the commas for decimal marks; if they separate columns, --column 2 reads the second")
	}
	for i, n := range t.header {
		if t.source.format == ownTable && n.isOwn() && !slices.Contains(t.times, i) && !t.header[t.times[0]].isAmong(unscaledKeys) {
			s.warnOfRival(t.titles.cell(i))
			break
		}
	}
}
