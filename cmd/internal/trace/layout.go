package trace

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A layout says where a table keeps its frame times.
type layout struct {
	source    source
	separator rune
	titles    row // as the file spells them; empty if there is no header
	header    header
	times     []int // the columns that add up to a frame time
	width     int
	byUnit    bool // whether only its unit points to the column
	unread    int  // lines above a list, any of which may be a damaged number
}

// headerLayout reads the line as a header. It reports false unless the line
// names frame times, or the column asked for.
func headerLayout(line *lineReader, asked string) (layout, bool) {
	cells, separator := line.splitWidest()
	l := layout{separator: separator, titles: cells, header: parseHeader(cells), width: len(cells)}
	if isPandasList := len(cells) == 2 && cells.cell(0) == "" && cells.cell(1) == "0"; isPandasList && asked == "" {
		l.source, l.times = source{format: ownTable}, []int{1}
		return l, true
	}
	l.source, l.times = recognise(l.header)
	// A header may have a few numbers among its names, if it is a known one.
	if numbers := countNumbers(cells); numbers > 0 && (l.times == nil || 2*numbers >= len(cells.filled())) {
		return layout{}, false
	}
	if asked == "" {
		return l, l.times != nil
	}

	chosen := l.header.indices(asked)
	if i, ok := position(asked, cells); ok {
		chosen = []int{i}
	} else if chosen == nil {
		chosen = l.header.indices(strings.Split(asked, "+")...)
	}
	if !slices.Equal(chosen, l.times) {
		l.times, l.source.kind = chosen, lengthsOrClock
		if l.source.unit == frameRate {
			l.source.unit = unit{}
		}
	}
	return l, chosen != nil
}

// position reads --column as a place in the row.
func position(asked string, cells row) (int, bool) {
	n, err := strconv.Atoi(asked)
	return n - 1, err == nil && 1 <= n && n <= len(cells)
}

// isOutspannedBy reports whether the line names more columns than the header.
func (l layout) isOutspannedBy(line *lineReader) bool {
	cells, _ := line.splitWidest()
	return !slices.ContainsFunc(cells, isNumber) && len(cells.filled()) > len(l.titles.filled())
}

// otherColumns returns nil for both unless the column read is the whole of a frame, unlike GPUBusy.
func (l layout) otherColumns() (*displayColumns, *detailColumns) {
	if len(l.header) == 0 {
		return nil, nil
	}
	var chosen header
	for _, i := range l.times {
		chosen = append(chosen, l.header[i])
	}
	if _, times := recognise(chosen); times == nil {
		return nil, nil
	}
	return newDisplayColumns(l.header), newDetailColumns(l.header)
}

// holdsPercentiles reports whether the rows are statistics, as at the top of Unreal's FPS chart.
func (l layout) holdsPercentiles() bool {
	return slices.ContainsFunc(l.header, func(n name) bool { return n.whole == "percentile" })
}

// columnName returns the name of the frame-time column as the file spells it.
func (l layout) columnName() string {
	var titles []string
	for _, i := range l.times {
		titles = append(titles, l.titles.cell(i))
	}
	return strings.Join(titles, "+")
}

// A preamble is the lines that were passed over in search of a header.
type preamble struct {
	last, widest row
	summary      bool
	lines        int
	// numbered is whether any row has a number in a cell of its own.
	numbered bool
}

// bareLayout reads the line as the first row of a table with no known header.
// If it is not, the line joins the preamble.
func (p *preamble) bareLayout(line *lineReader, asked string) (l layout, ok bool, err error) {
	cells, separator := line.splitWidest()
	if i, ok := position(asked, cells); ok && isNumber(cells[i]) {
		return layout{source: source{format: ownTable}, separator: separator, times: []int{i}, width: len(cells)}, true, nil
	}

	if l, ok := p.unitLayout(cells, separator); ok && asked == "" {
		return l, true, nil
	}
	p.numbered = p.numbered || slices.ContainsFunc(cells, isNumber)

	// Under a line of two cells, 1,17 is two numbers.
	twoColumns := len(cells.filled()) > 1 && len(p.last.filled()) > 1
	if asked == "" && !p.summary && !twoColumns {
		if l, ok := p.listLayout(line); ok {
			return l, true, nil
		}
	}

	// A row of numbers shows that the table has begun, under no known header.
	if filled := cells.filled(); filled != nil && len(slices.DeleteFunc(filled, isNumber)) == 0 {
		return layout{}, false, p.refusal(asked)
	}
	p.lines++
	if isRule := strings.Trim(strings.Join(cells, ""), " -=") == ""; isRule && len(cells) > 1 {
		return layout{}, false, nil
	}
	p.last, p.summary = cells, p.summary || parseHeader(cells).isSummary()
	if len(cells.filled()) >= len(p.widest.filled()) && !slices.ContainsFunc(cells, isNumber) {
		p.widest = cells
	}
	return layout{}, false, nil
}

// unitLayout reads the line as the first row under a header with only one column in a unit of time, as in "frame,ms".
func (p *preamble) unitLayout(cells row, separator rune) (layout, bool) {
	h := parseHeader(p.last)
	var times []int
	for i, n := range h {
		if n.unit.isTime() {
			times = append(times, i)
		}
	}
	if p.summary || len(times) != 1 || len(p.last.filled()) < 2 || slices.ContainsFunc(p.last, isNumber) {
		return layout{}, false
	}
	l := layout{source: source{format: ownTable}, separator: separator, titles: p.last, header: h, times: times, width: len(h), byUnit: true}
	time := cells.cell(times[0])
	numbered := len(cells) > 1 && looksNumeric(cells.cell(0))
	timed := len(cells) == len(h) && (isNumber(time) || parseName(time).whole == "na")
	return l, numbered || timed
}

// listLayout reads the line as a single number, with the line above for its title.
func (p *preamble) listLayout(line *lineReader) (layout, bool) {
	for _, separator := range separators {
		cells := line.split(separator)
		if i := slices.IndexFunc(cells, isNumber); i >= 0 && len(cells.filled()) == 1 {
			l := layout{source: source{format: ownList}, separator: separator, times: []int{i}, width: i + 1, unread: p.lines}
			if len(p.last.filled()) == 1 {
				l.titles = p.last
				if title := parseName(p.last.filled()[0]); title.stem == "" && title.unit.isTime() {
					l.unread--
				}
			}
			return l, true
		}
	}
	return layout{}, false
}

// refusal says why no layout was found.
func (p *preamble) refusal(asked string) error {
	names := listOf(p.widest.filled())
	switch {
	case p.summary && asked == "":
		return errors.New("this is a summary, with no time for each frame: pass the log that was saved beside it, which has a row for each frame and no " +
			"\"summary\", \"stats\" or \"minmaxavg\" in its name")
	case !p.numbered:
		return errors.New("found no column of frame times, nor any row with a number in a cell of its own: write a line for each frame, such as dt=16.7ms")
	case names == "" && asked != "":
		return fmt.Errorf("--column %q is no column of numbers, and no header names any; by position, %w", asked, errNoColumn)
	case names == "":
		return fmt.Errorf("no header names a column of frame times; %w", errNoColumn)
	case asked != "":
		return fmt.Errorf("--column %q is not among the columns: %s", asked, names)
	}
	return fmt.Errorf("found no column of frame times among: %s; %w", names, errNoColumn)
}
