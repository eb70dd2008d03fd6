package talk

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// Past this many mistakes a file is hardly a talk, and reading stops.
const mostMistakes = 200

// A report gathers what there is to say about a file.
type report struct {
	name               string
	mistakes, warnings []remark
}

type remark struct {
	line int
	text string
}

func (r *report) fail(line int, format string, args ...any) {
	if !r.full() {
		r.mistakes = append(r.mistakes, remark{line, fmt.Sprintf(format, args...)})
	}
}

func (r *report) warn(line int, format string, args ...any) {
	r.warnings = append(r.warnings, remark{line, fmt.Sprintf(format, args...)})
}

// check notes an error, and reports whether there was none.
func (r *report) check(line int, err error) bool {
	if err != nil {
		r.fail(line, "%v", err)
	}
	return err == nil
}

func (r *report) full() bool { return len(r.mistakes) >= mostMistakes }

func (r *report) err() error {
	lines := r.lines(r.mistakes)
	if lines == nil {
		return nil
	}
	if r.full() {
		lines = append(lines, printable(fmt.Sprintf("%s: reading stopped at %d mistakes", r.name, mostMistakes)))
	}
	return errors.New(strings.Join(lines, "\n"))
}

func (r *report) lines(remarks []remark) []string {
	slices.SortStableFunc(remarks, func(a, b remark) int { return cmp.Compare(a.line, b.line) })
	var lines []string
	for _, m := range slices.Compact(remarks) {
		line := fmt.Sprintf("%s:%d: %.500s", r.name, m.line, m.text)
		lines = append(lines, printable(strings.ReplaceAll(line, "\n", " ")))
	}
	return lines
}

// printable drops what a terminal would obey instead of showing.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '\t':
			return ' '
		case r != '\n' && unicode.IsControl(r):
			return -1
		}
		return r
	}, text)
}
