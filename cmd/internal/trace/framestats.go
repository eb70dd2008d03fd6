package trace

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
)

// `dumpsys gfxinfo PACKAGE framestats` prints prose, and a table of timestamps in ns for each window.

var (
	framestatsHeader  = regexp.MustCompile(`(?i)^[\s"]*flags[\s"]*[,;\t].*intended[ _]?vsync`)
	framestatsProcess = regexp.MustCompile(`(?i)^\W*graphics\s+info\s+for\s+pid\s+(\d+)\s*\[(.*)\]`)
	framestatsWindow  = regexp.MustCompile(`(?i)^[\s"]*(?:window\s*:\s*([^\s",;]+)|([^\s"]+)/android\.view\.ViewRootImpl@)`)
)

// isFramestatsHeader leaves a table to which someone has added frame times to the reader of tables.
func isFramestatsHeader(line *lineReader) bool {
	if !framestatsHeader.Match(line.scanner.Bytes()) {
		return false
	}
	_, hasFrameTimes := headerLayout(line, "")
	return !hasFrameTimes
}

func readFramestats(r io.Reader, o Options, forced unit) (*series, error) {
	var (
		s         = newSeries(android, "")
		windows   = newProcesses(nil, o.Process)
		window    swapChain
		current   *group // nil outside a table
		stamps    = map[*group]*dumps{}
		header    string
		separator rune
		column    int
		deadlines deadlineColumns
		detail    Detail
	)
	keep := func(stamp float64) error { return windows.addTo(current, present{value: stamp, detail: detail}) }
	line := newLineReader(r)
	for line.next() {
		if current != nil {
			cells := line.split(separator)
			stamp, ok := parseNumber(cells.cell(column))
			if ok && !line.ended && len(cells) == column+1 {
				s.skip(cutShort, 1)
			} else if ok {
				detail = deadlines.read(cells)
				if err := stamps[current].add(stamp.value, keep); err != nil {
					return nil, err
				}
			}
			if isNumber(cells.cell(0)) {
				continue
			}
		}

		text := line.scanner.Text()
		current = nil
		if found := framestatsProcess.FindStringSubmatch(text); found != nil {
			window = swapChain{process: found[2], id: found[1]}
		} else if found := framestatsWindow.FindStringSubmatch(text); found != nil {
			window.address = found[1] + found[2]
		} else if framestatsHeader.MatchString(text) {
			var err error
			if text != header {
				var names row
				names, separator = line.splitWidest()
				header = text
				column, err = framestatsColumn(names, o.Column)
				deadlines = newDeadlineColumns(parseHeader(names))
				s.log.Column, s.log.Deadlines = excerpt(names.cell(column)), deadlines.completed >= 0 && deadlines.deadline >= 0
			}
			if err != nil {
				return nil, err
			}
			current, err = windows.groupOf(window)
			if err != nil {
				return nil, err
			}
			current.detailed = true
			stamps[current] = cmp.Or(stamps[current], &dumps{})
			stamps[current].begin()
		}
	}
	if err := cmp.Or(line.scanner.Err(), windows.choose(s)); err != nil {
		return nil, err
	}
	stamps[windows.groups[0]].warnOfGaps(s)
	s.kind, s.unit, s.log.Composited = clock, cmp.Or(forced, nanoseconds), true
	return s, nil
}

func framestatsColumn(names row, asked string) (int, error) {
	column, ok := position(asked, names)
	if !ok {
		column = parseHeader(names).index(cmp.Or(asked, "IntendedVsync"))
	}
	if column < 0 {
		return 0, fmt.Errorf("%q is not among the columns: %s", cmp.Or(asked, "IntendedVsync"), listOf(names.filled()))
	}
	return column, nil
}

// deadlineColumns tell a late frame from a rest after a timely one. Before Android 12 there is no deadline.
type deadlineColumns struct{ flags, intended, deadline, completed int }

func newDeadlineColumns(h header) deadlineColumns {
	return deadlineColumns{h.index("Flags"), h.index("IntendedVsync"), h.index("FrameDeadline"), h.index("FrameCompleted")}
}

// read gives the frame's whole time as the CPU's. Android flags the frames that it expects to be slow, such as a window's first.
func (d deadlineColumns) read(cells row) Detail {
	completed, deadline := positiveIn(cells.cell(d.completed)), positiveIn(cells.cell(d.deadline))
	took := nanoseconds.toSeconds(completed - positiveIn(cells.cell(d.intended)))
	if took <= 0 || took > longestFrame {
		return Detail{}
	}
	return Detail{CPU: float32(took), Late: deadline > 0 && completed > deadline && positiveIn(cells.cell(d.flags)) == 0}
}
