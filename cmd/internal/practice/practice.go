// Package practice follows someone who types a listing line by line. It draws
// nothing.
package practice

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxTyped, in runes, stops a held key from typing for ever.
const maxTyped = 120

// A Session is one pass through a listing. Its fields are there to be read.
type Session struct {
	// Line is the index of the line to type, or the number of lines once done.
	Line int
	// Typed is what has been typed of that line.
	Typed    string
	Mistakes int
	// Mismatch is set by an Enter that found a mistake, until the next edit.
	Mismatch *Mismatch

	lines []string
	// counted is the text of this line's latest mistake.
	counted string
	// matched is what was typed for the line before. A line that ends in 1 moves on before the rest of 1.0 is typed.
	matched string
}

// New starts at the first of lines. Blank ones need no typing.
func New(lines []string) *Session {
	s := &Session{lines: lines}
	s.edit("")
	return s
}

// Done reports whether every line has been typed.
func (s *Session) Done() bool { return s.Line == len(s.lines) }

// Type adds a character, and moves on if that completes the line.
func (s *Session) Type(r rune) {
	r = plain(r)
	if s.Typed == "" && s.matched != "" && (r == '.' || r == '0') && sameMeaning(s.matched+string(r), s.matched) {
		s.matched += string(r)
		return
	}
	if !s.Done() && unicode.IsGraphic(r) && utf8.RuneCountInString(s.Typed) < maxTyped {
		s.edit(s.Typed + string(r))
	}
}

// Backspace removes the last character. It never goes back a line.
func (s *Session) Backspace() {
	_, size := utf8.DecodeLastRuneInString(s.Typed)
	s.edit(s.Typed[:len(s.Typed)-size])
}

// Enter checks the line, which would have moved on by itself if it matched.
// With nothing typed it is only habit, and no mistake.
func (s *Session) Enter() {
	s.matched = ""
	text := strings.TrimSpace(s.Typed)
	if text == "" {
		return
	}
	s.Mismatch = compare(s.Typed, s.lines[s.Line])
	if text != s.counted {
		s.Mistakes++
		s.counted = text
	}
}

func (s *Session) edit(typed string) {
	s.Typed, s.Mismatch = typed, nil
	for !s.Done() && (compare(s.Typed, s.lines[s.Line]) == nil || sameMeaning(s.Typed, s.lines[s.Line])) {
		s.Line++
		s.matched, s.Typed, s.counted = s.Typed, "", ""
	}
}

// plain undoes what keyboards make of quotes, minus signs and spaces.
func plain(r rune) rune {
	switch {
	case strings.ContainsRune("‘’‚´", r):
		return '\''
	case strings.ContainsRune("“”„«»¨", r):
		return '"'
	case strings.ContainsRune("−‐‑–—", r):
		return '-'
	case unicode.IsSpace(r):
		return ' '
	}
	return r
}
