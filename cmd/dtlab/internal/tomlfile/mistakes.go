package tomlfile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"dtlab/gfx"
)

// MostMistakes is where reading stops, since the file is hardly what it was taken for.
const MostMistakes = 200

// A Report gathers what there is to say about a file.
type Report struct {
	Name               string
	mistakes, warnings []remark
}

type remark struct {
	line int
	text string
}

// Fail notes a mistake.
func (r *Report) Fail(line int, format string, args ...any) {
	if !r.Full() {
		r.mistakes = append(r.mistakes, remark{line, fmt.Sprintf(format, args...)})
	}
}

// FailOnly notes a mistake that makes those before it beside the point.
func (r *Report) FailOnly(line int, format string, args ...any) {
	r.mistakes = nil
	r.Fail(line, format, args...)
}

// Warn notes what works, but is unlikely to be what was meant.
func (r *Report) Warn(line int, format string, args ...any) {
	r.warnings = append(r.warnings, remark{line, fmt.Sprintf(format, args...)})
}

// WarnOfEach notes warnings that are already worded.
func (r *Report) WarnOfEach(line int, warnings []string) {
	for _, warning := range warnings {
		r.Warn(line, "%s", warning)
	}
}

// Check notes an error, and reports whether there was none.
func (r *Report) Check(line int, err error) bool {
	if err != nil {
		r.Fail(line, "%v", err)
	}
	return err == nil
}

// Full reports whether reading should stop.
func (r *Report) Full() bool { return len(r.mistakes) >= MostMistakes }

// Mistakes returns a line, "name:line: what", for each.
func (r *Report) Mistakes() []string { return r.lines(r.mistakes) }

// Warnings is like [Report.Mistakes].
func (r *Report) Warnings() []string { return r.lines(r.warnings) }

// Err returns all the mistakes as one error, or nil.
func (r *Report) Err() error {
	lines := r.Mistakes()
	if lines == nil {
		return nil
	}
	if r.Full() {
		lines = append(lines, gfx.Printable(fmt.Sprintf("%s: reading stopped at %d mistakes", r.Name, MostMistakes)))
	}
	return errors.New(strings.Join(lines, "\n"))
}

func (r *Report) lines(remarks []remark) (lines []string) {
	remarks = slices.Clone(remarks)
	slices.SortStableFunc(remarks, func(a, b remark) int { return cmp.Compare(a.line, b.line) })
	for _, m := range slices.Compact(remarks) {
		line := fmt.Sprintf("%s:%d: %.500s", r.Name, m.line, m.text)
		lines = append(lines, gfx.Printable(strings.ReplaceAll(line, "\n", " ")))
	}
	return lines
}
