package trace

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strings"
)

// separators are in order of preference. The comma is last because it may be a
// decimal mark.
var separators = []rune{'\t', ';', ','}

// A lineReader hands encoding/csv one line at a time. A line can then be tried
// with each separator, and a stray quote cannot swallow the rows below it.
type lineReader struct {
	scanner *bufio.Scanner
	feed    bytes.Buffer
	csv     *csv.Reader

	number     int   // of the current line, from 1
	start, end int64 // its place in the text
	ended      bool  // whether it has a line ending
}

func newLineReader(r io.Reader) *lineReader {
	l := &lineReader{scanner: bufio.NewScanner(r)}
	l.scanner.Buffer(make([]byte, 64<<10), maxLineSize+len("\r\n"))
	l.scanner.Split(l.cutLine)
	l.csv = csv.NewReader(&l.feed)
	l.csv.FieldsPerRecord, l.csv.LazyQuotes, l.csv.ReuseRecord = -1, true, true
	return l
}

// cutLine is a [bufio.SplitFunc] for lines that end in LF, CR or both.
func (l *lineReader) cutLine(data []byte, atEOF bool) (advance int, line []byte, err error) {
	line = data[:lineLength(data)]
	rest := data[len(line):]
	switch {
	case len(line) > maxLineSize:
		return 0, nil, fmt.Errorf("line %d: %w", l.number+1, errLineSize)
	case len(data) == 0, !atEOF && (len(rest) == 0 || string(rest) == "\r"):
		return 0, nil, nil
	case bytes.HasPrefix(rest, []byte("\r\n")):
		advance++
	}
	advance += min(len(line)+1, len(data))
	l.number++
	l.start, l.end, l.ended = l.end, l.end+int64(advance), len(rest) > 0
	return advance, line, nil
}

// lineLength searches a piece at a time, or a file with no LF would be searched far ahead for each line.
func lineLength(data []byte) (length int) {
	for piece := range slices.Chunk(data, 512) {
		line, _, _ := bytes.Cut(piece, []byte("\n"))
		line, _, _ = bytes.Cut(line, []byte("\r"))
		length += len(line)
		if len(line) < len(piece) {
			break
		}
	}
	return length
}

// nearTop reports whether the line may still be the header. Trying a line as
// one is slow, so a file that is no log must not be tried to its end.
func (l *lineReader) nearTop() bool {
	return l.number <= maxPreambleLines && l.start <= maxPreambleSize
}

// next moves to the next line that holds more than separators and quotes.
func (l *lineReader) next() bool {
	for l.scanner.Scan() {
		if len(bytes.TrimLeft(l.scanner.Bytes(), "\t;,\" ")) > 0 {
			return true
		}
	}
	return false
}

// split returns the line's cells, which last until the next call.
func (l *lineReader) split(separator rune) row {
	line := l.scanner.Bytes()
	l.feed.Write(line)
	l.feed.WriteByte('\n')
	l.csv.Comma = separator
	// Trimming finds a quote behind padding, but is slow, and would take the
	// tabs around an empty cell for padding too.
	l.csv.TrimLeadingSpace = separator != '\t' && bytes.IndexByte(line, '"') >= 0
	cells, _ := l.csv.Read() // lazy quotes and ragged rows leave nothing to refuse
	return cells
}

// splitWidest splits the line at the separator that gives the most cells.
func (l *lineReader) splitWidest() (cells row, separator rune) {
	for _, s := range separators {
		if tried := l.split(s); len(tried) > len(cells) {
			cells, separator = slices.Clone(tried), s
		}
	}
	return cells, separator
}

// A row is the cells of a line, as padded in the file.
type row []string

// cell returns the trimmed cell at i, or "" if there is none.
func (r row) cell(i int) string {
	if i < 0 || i >= len(r) {
		return ""
	}
	return strings.TrimSpace(r[i])
}

// filled returns the cells that are not empty, trimmed.
func (r row) filled() (cells []string) {
	for i := range r {
		if cell := r.cell(i); cell != "" {
			cells = append(cells, cell)
		}
	}
	return cells
}

// hasOpenQuote reports whether the last cell took in the line ending.
func (r row) hasOpenQuote() bool { return strings.HasSuffix(r[len(r)-1], "\n") }
