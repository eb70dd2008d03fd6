package trace

import (
	"bytes"
	"cmp"
	"fmt"
	"io"
	"math"
	"slices"
)

// A survey counts the labelled numbers in the first lines that a game printed, to find which are frame times.
type survey struct {
	labels  labels
	tallies []*tally // in order of appearance
	// size is the bytes that were looked at.
	size int64
}

type tally struct {
	label
	lines int
}

func surveyPrinted(head []byte, asked string) *survey {
	s := &survey{labels: newLabels(asked)}
	byKey := map[string]*tally{}
	for line := newLineReader(bytes.NewReader(head)); line.next() && line.number <= 2*maxPreambleLines; {
		s.size = line.end
		var seen []*tally
		for l := range s.labels.in(line.scanner.Bytes()) {
			if byKey[l.key] == nil {
				byKey[l.key] = &tally{label: l}
				s.tallies = append(s.tallies, byKey[l.key])
			}
			if t := byKey[l.key]; !slices.Contains(seen, t) {
				t.lines, seen = t.lines+1, append(seen, t)
			}
		}
	}
	// A number that is printed a few times is a setting or a message.
	s.tallies = slices.DeleteFunc(s.tallies, func(t *tally) bool { return t.lines < 3 || t.rank < qualifiedName && t.lines < 10 })
	slices.SortStableFunc(s.tallies, func(a, b *tally) int {
		return cmp.Or(cmp.Compare(b.rank, a.rank), cmp.Compare(b.lines, a.lines))
	})
	return s
}

// best returns nil if no label is likely to be that of frame times.
func (s *survey) best() *tally {
	if len(s.tallies) == 0 || s.tallies[0].rank == otherName {
		return nil
	}
	return s.tallies[0]
}

// detectPrinted tells printed lines from a table or a list, by which finds far more frames in the head.
func detectPrinted(head []byte, o Options) reader {
	s, readRows := surveyPrinted(head, o.Column), detectTable(head, o)
	if len(s.tallies) == 0 {
		return readRows
	}
	table, err := readRows(bytes.NewReader(head[:s.size]), Options{Column: o.Column}, unit{})
	rows := 0
	if err == nil {
		rows = len(slices.DeleteFunc(table.values, math.IsNaN))
	}
	switch best := s.best(); {
	case best != nil && best.lines > 2*rows:
		return s.read
	case err != nil && s.tallies[0].assigned:
		return s.refuse
	}
	return readRows
}

func (s *survey) refuse(_ io.Reader, o Options, _ unit) (*series, error) {
	var names []string
	for _, t := range s.tallies {
		names = append(names, t.text)
	}
	if o.Column != "" {
		return nil, fmt.Errorf("--column %q is not among the names that are printed before numbers: %s", o.Column, listOf(names))
	}
	return nil, fmt.Errorf("found no frame times among the numbers printed after: %s; --column chooses one", listOf(names))
}

// read takes the first number with the best label from each line. Other lines are the game's other output.
func (s *survey) read(r io.Reader, o Options, forced unit) (*series, error) {
	if o.Process != "" {
		return nil, errNoProcesses
	}
	var (
		best     = s.best()
		found    = newSeries(printed, best.text)
		notation = notation{unit: cmp.Or(forced, best.unit)}
		clock    wallClock
	)
	line := newLineReader(r)
	for line.next() {
		for l, number := range s.labels.in(line.scanner.Bytes()) {
			if l.key != best.key {
				continue
			}
			if !line.ended && notation.suffixed && looksNumeric(string(number)) {
				found.skip(cutShort, 1) // its unit is missing, and so perhaps are some digits
				break
			}
			if err := found.addCell(&notation, string(number), line.number); err != nil {
				return nil, err
			}
			clock.add(line.scanner.Bytes())
			break
		}
	}
	found.unit, found.suffixed, found.mark = notation.unit, notation.suffixed, notation.mark
	found.elapsed, found.log.Sampled, found.resample = clock.elapsed(), best.statistic, "print every frame's own time"
	if best.rank == anyDuration {
		found.warn("nothing is named as a frame time, so took the durations that are printed %s for frame times", counted(len(found.values), "time"))
	}
	if len(s.tallies) > 1 && s.tallies[1].rank >= min(best.rank, qualifiedName) && best.rank != unscaledName && !s.tallies[1].statistic &&
		s.tallies[1].text != "" {
		found.warnOfRival(s.tallies[1].text)
	}
	return found, line.scanner.Err()
}
