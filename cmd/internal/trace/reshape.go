package trace

import (
	"bytes"
	"cmp"
	"io"
	"regexp"
	"slices"
	"strings"
)

// Some logs are tables in all but shape. Each of their lines is rewritten, and then read as a table.

// A rewriter passes text on, with each line changed.
type rewriter struct {
	line    *lineReader
	rewrite func(line string) string
	pending bytes.Buffer
}

func (w *rewriter) Read(p []byte) (int, error) {
	for w.pending.Len() == 0 {
		if !w.line.scanner.Scan() {
			return 0, cmp.Or(w.line.scanner.Err(), io.EOF)
		}
		w.pending.WriteString(w.rewrite(w.line.scanner.Text()))
		if w.line.ended {
			w.pending.WriteByte('\n')
		}
	}
	return w.pending.Read(p)
}

func rewritten(rewrite func(line string) string) reader {
	return func(r io.Reader, o Options, forced unit) (*series, error) {
		return readTable(&rewriter{line: newLineReader(r), rewrite: rewrite}, o, forced)
	}
}

// detectTable looks at the last of the first lines, which are past any titles.
func detectTable(head []byte, o Options) reader {
	const looked, fewestOnOneLine = 30, 10
	var lines []string
	for line := newLineReader(bytes.NewReader(head)); len(lines) < looked && line.next(); {
		lines = append(lines, line.scanner.Text())
	}
	if len(lines) == 0 {
		return readTable
	}
	// A title may stand over the one line, but not a header with as many cells.
	if items := itemsOf(lines[len(lines)-1]); len(lines) <= 2 && len(items) >= fewestOnOneLine && countNumbers(items) == len(items) &&
		o.Column == "" && (len(lines) == 1 || len(itemsOf(lines[0])) < fewestOnOneLine) {
		return rewritten(oneALine)
	}
	if fields := fieldsOf(lines[len(lines)/2]); isSpaced(lines[len(lines)/2], fields) {
		return rewritten(func(line string) string { return strings.Join(spacedCells(line, len(fields)), "\t") })
	}
	return readTable
}

func countNumbers(cells []string) int {
	return len(slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isNumber(cell) }))
}

// itemsOf splits a list. Beside any other separator, a comma within an item is a decimal mark.
func itemsOf(line string) []string {
	items := strings.FieldsFunc(line, func(r rune) bool { return strings.ContainsRune(" \t;\"", r) })
	if len(items) == 1 {
		items = strings.Split(items[0], ",")
	}
	for i := range items {
		items[i] = strings.Trim(items[i], ",")
	}
	return slices.DeleteFunc(items, func(item string) bool { return item == "" })
}

func oneALine(line string) string {
	if items := itemsOf(line); countNumbers(items) == len(items) {
		return strings.Join(items, "\n")
	}
	return line
}

// fieldsOf keeps a number whole whose thousands are set apart by no-break spaces.
func fieldsOf(line string) []string {
	return strings.FieldsFunc(line, func(r rune) bool { return r == ' ' })
}

// isSpaced reports whether only spaces set a row's numbers apart.
func isSpaced(line string, fields []string) bool {
	return countNumbers(fields) >= 2 && !strings.ContainsAny(line, "\t;\"") && !strings.Contains(line, ", ") &&
		!slices.ContainsFunc(fields, func(field string) bool { return strings.Contains(field, ",") && !isNumber(field) })
}

var wideGap = regexp.MustCompile(`\s{2,}`)

// spacedCells lets a header's names hold single spaces, if wider gaps set them apart.
func spacedCells(line string, width int) []string {
	line = strings.Trim(line, "# ")
	cells := fieldsOf(line)
	if len(cells) > width {
		return wideGap.Split(line, -1)
	}
	return cells
}

// Apple's Metal HUD prints a line a second: three figures, and then each frame's interval and GPU time, in ms.
const metalMark = "metal-HUD: "

var metalLine = regexp.MustCompile(metalMark + `\d+,[\d.]+,[\d.]+,`)

func readMetalHUD(r io.Reader, o Options, forced unit) (*series, error) {
	header, before := "frame time (ms),GPU busy (ms)\n", ""
	s, err := rewritten(func(line string) string {
		place := metalLine.FindStringIndex(line)
		// Some versions print each line twice.
		if place == nil || line[place[0]:] == before {
			return ""
		}
		rows := []string{header}
		header, before = "", line[place[0]:]
		for pair := range slices.Chunk(strings.Split(strings.Trim(line[place[1]:], "\" ,"), ","), 2) {
			if len(pair) == 2 && isNumber(pair[1]) {
				rows = append(rows, pair[0], ",", pair[1], "\n")
			}
		}
		return strings.Join(rows, "")
	})(r, o, forced)
	if err != nil {
		return nil, err
	}
	s.log.Format, s.log.Column = metalHUD, ""
	return s, nil
}
