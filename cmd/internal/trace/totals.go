package trace

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// totals finds the rows that someone has added in a spreadsheet, such as Total and Average.
type totals struct {
	rows     int
	labelled []int
	// key is a column, such as the frame's number, that has held a number in every row before keyless. It is -1 if there is none.
	key, keyless int
	// gaps counts the runs of empty lines between rows, the last of which is before the row afterGap.
	gaps, afterGap, lastLine int
}

const (
	mostLabelled = 1000
	// mostTotals bounds the rows at the end that can be taken for totals without a label.
	mostTotals = 12
)

var totalLabel = regexp.MustCompile(`(?i)^(grand |sub)?(total|sum|count|average|avg|mean|median|min|minimum|max|maximum|` +
	`st(an)?d?(ard)?[. ]*dev(iation)?|p\d\d|[\d.]+ ?(%|th) (low|percentile))([ (]+(frames?|times?|dt|ms|fps)\)?)*\.?[:,; ]*([:,; ][\d.,]+)?$`)

// looksNumeric is a quick test that tells 12 from "1% low".
func looksNumeric(cell string) bool {
	return cell != "" && cell[0] <= '9' && '0' <= cell[len(cell)-1] && cell[len(cell)-1] <= '9'
}

// isTotalLabel rules out most cells by their first letters, since the pattern is slow.
func isTotalLabel(cell string) bool {
	if len(cell) < 3 || looksNumeric(cell) {
		return false
	}
	start := strings.ToLower(cell[:3])
	switch start {
	case "gra", "sub", "tot", "sum", "cou", "ave", "avg", "mea", "med", "min", "max", "std", "sta":
	default:
		isPercentile := start[0] == 'p' && looksNumeric(start[1:]) || start[0] <= '9' && strings.ContainsAny(cell, "%hH")
		if !isPercentile {
			return false
		}
	}
	return totalLabel.MatchString(cell)
}

// hasTotalLabel passes over a label and its figure that stand to the right of the frames.
func hasTotalLabel(cells row, timeColumn int) bool {
	for i := range cells {
		if isTotalLabel(cells.cell(i)) && (i <= timeColumn || !isNumber(cells.cell(i+1))) {
			return true
		}
	}
	return false
}

// add looks at the row that gives the next value.
func (t *totals) add(cells row, times []int, line int, labelled bool) {
	if t.rows == 0 {
		t.key = -1
		if !slices.Contains(times, 0) && looksNumeric(cells.cell(0)) {
			t.key = 0
		}
	} else if line > t.lastLine+1 {
		t.gaps, t.afterGap = t.gaps+1, t.rows
	}
	if labelled && len(t.labelled) <= mostLabelled {
		t.labelled = append(t.labelled, t.rows)
	}
	switch keyed := looksNumeric(cells.cell(t.key)); {
	case keyed && t.keyless > 0:
		t.key, t.keyless = -1, 0
	case !keyed && t.key >= 0 && t.keyless == 0:
		t.keyless = t.rows
	}
	t.rows, t.lastLine = t.rows+1, line
}

// remove takes the totals out of a series that has a value for each row.
func (t *totals) remove(s *series) {
	end := len(s.values)
	if t.keyless > 0 && end-t.keyless <= min(mostTotals, t.keyless-1) {
		end = t.keyless
	}
	// A label on most rows is data, such as a player called Max.
	if len(t.labelled) > min(mostLabelled, t.rows/2) {
		t.labelled = nil
	}
	if end == len(s.values) && t.labelled == nil && s.kind != clock {
		end = t.startOfUnlabelled(s.values)
	}
	isTotal := func(row int) bool {
		_, labelled := slices.BinarySearch(t.labelled, row)
		return labelled || row >= end
	}
	s.values, s.intervals, s.log.Details = without(s.values, isTotal), without(s.intervals, isTotal), without(s.log.Details, isTotal)
	s.skipTotals(t.rows - len(s.values))
}

func (s *series) skipTotals(rows int) {
	if rows > 0 {
		s.skip(summaryRow, rows)
		s.warn("left out %s, such as a spreadsheet's total or average", counted(rows, "summary row"))
	}
}

// removeTotals takes out the few rows that have a label, or nothing, where the rest name a process.
func (p *processes) removeTotals(s *series) {
	var rows int
	if len(p.groups) > 1 {
		largest := slices.MaxFunc(p.groups, func(a, b *group) int { return a.rows - b.rows })
		p.groups = slices.DeleteFunc(p.groups, func(g *group) bool {
			isTotal := g != largest && g.rows <= mostTotals && g.id == "" && (g.process == "" || isTotalLabel(g.process))
			if isTotal {
				rows += g.rows
			}
			return isTotal
		})
	}
	s.skipTotals(rows)
}

// startOfUnlabelled returns where the values become statistics of those before, or their count. A frame
// may well equal the mean, so it takes the sum, or the only empty line, to tell.
func (t *totals) startOfUnlabelled(values []float64) int {
	const fewestFrames = 10
	first := max(fewestFrames, len(values)-mostTotals)
	if first >= len(values) {
		return len(values)
	}
	var above figures
	for i, value := range values {
		if i >= first {
			rest := slices.DeleteFunc(slices.Clone(values[i:]), math.IsNaN)
			hasSum := slices.ContainsFunc(rest, func(v float64) bool { return roundsTo(above.sum, v) })
			apart := t.gaps == 1 && t.afterGap == i && above.least < above.most
			// Among equal frames a hitch can well be the sum of those before.
			telling := above.least < above.most || len(rest) == 1
			switch {
			case apart && (hasSum || slices.ContainsFunc(rest, above.isMean)) && !slices.ContainsFunc(rest, above.lacks(values[:i])):
				return i
			case hasSum && telling && (roundsTo(above.sum, value) || !above.lacks(values[:i])(value)):
				return i
			}
		}
		above.add(value)
	}
	return len(values)
}

// figures are running statistics.
type figures struct{ count, sum, squares, least, most float64 }

func (f *figures) add(value float64) {
	if math.IsNaN(value) {
		return
	}
	if f.count == 0 {
		f.least, f.most = value, value
	}
	f.count, f.sum, f.squares = f.count+1, f.sum+value, f.squares+value*value
	f.least, f.most = min(f.least, value), max(f.most, value)
}

func (f *figures) isMean(value float64) bool { return roundsTo(f.sum/f.count, value) }

// lacks returns the test for a value that is none of the usual statistics of the values.
func (f *figures) lacks(values []float64) func(float64) bool {
	deviation := math.Sqrt((f.squares - f.sum*f.sum/f.count) / (f.count - 1))
	middle := median(slices.DeleteFunc(slices.Clone(values), math.IsNaN))
	usual := []float64{f.count, f.sum, f.sum / f.count, f.least, f.most, middle, deviation}
	return func(value float64) bool {
		return !slices.ContainsFunc(usual, func(figure float64) bool { return roundsTo(figure, value) })
	}
}

// roundsTo reports whether a figure could have been written as a value, to the digits that the value has.
func roundsTo(figure, value float64) bool {
	_, decimals, _ := strings.Cut(strconv.FormatFloat(value, 'f', -1, 64), ".")
	rounding := min(0.5*math.Pow10(-len(decimals)), 0.03*value)
	return math.Abs(figure-value) <= rounding+1e-9*value && value > 0
}
