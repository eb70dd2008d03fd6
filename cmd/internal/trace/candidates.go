package trace

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// errNoColumn ends the refusal of a table in which no column is known to hold frames.
var errNoColumn = errors.New("--column chooses one")

// A ColumnError refuses a table, and lists the columns that could be frames.
type ColumnError struct {
	error
	Candidates []Candidate
}

// A Candidate is a value for --column, and what that would give.
type Candidate struct{ Column, Gives string }

func (e ColumnError) Error() string {
	var texts []string
	for _, c := range e.Candidates {
		texts = append(texts, fmt.Sprintf("--column %s gives %s", c.Column, c.Gives))
	}
	if texts == nil {
		return e.error.Error() + ", though none looks like frame times or a clock"
	}
	return e.error.Error() + ": " + strings.Join(texts, "; ")
}

// withCandidates adds to such a refusal what each column would give, by reading the head of the table.
func withCandidates(refusal error, readSeries reader, head []byte, forced unit) error {
	const (
		looked, mostColumns = 64 << 10, 40
		shortest, longest   = 0.0005, 0.25 // of a usual frame
	)
	var varied, constant []Candidate
	for column := 1; column <= mostColumns; column++ {
		s, err := readSeries(bytes.NewReader(head[:min(len(head), looked)]), Options{Column: strconv.Itoa(column)}, forced)
		if err != nil {
			continue
		}
		log, err := s.toLog()
		if err != nil {
			continue
		}
		usual, same := median(log.Frames), slices.Min(log.Frames) == slices.Max(log.Frames)
		if counts := same && log.Unit == milliseconds.name && usual == 0.001; counts || usual < shortest || usual > longest {
			continue
		}
		kind := "frame times"
		if s.kind == clock {
			kind = "a clock"
		}
		candidate := Candidate{strconv.Itoa(column), fmt.Sprintf("%.0f fps, read as %s in %s", 1/usual, kind, log.Unit)}
		if same && s.kind != clock {
			constant = append(constant, candidate)
		} else {
			varied = append(varied, candidate)
		}
	}
	// A column that never changes is seldom a measurement.
	if varied == nil {
		varied = constant
	}
	return ColumnError{refusal, varied}
}
