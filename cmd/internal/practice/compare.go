package practice

import (
	"regexp"
	"strings"
	"unicode/utf8"
)

// A Mismatch is where the typed text and the wanted line first differ, as an
// offset in runes into each. An offset may be the length of its text.
type Mismatch struct {
	Typed, Wanted int
}

// tokenPattern matches whatever a space would change the meaning of: a string,
// a number, a name or an operator.
var tokenPattern = regexp.MustCompile(`"[^"]*"?|(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|\w+|[-+*/%<>=!]=|//|\S`)

type token struct {
	text   []rune
	offset int
}

// compare returns nil if the two lines differ only in spacing, quotes and the spelling of numbers.
func compare(typed, wanted string) *Mismatch {
	got, want := tokens(typed), tokens(wanted)
	for i := range min(len(got), len(want)) {
		a, b := got[i], want[i]
		if sameMeaning(string(a.text), string(b.text)) { // two ways to write a number
			continue
		}
		same := 0
		for same < min(len(a.text), len(b.text)) && a.text[same] == b.text[same] {
			same++
		}
		if same < max(len(a.text), len(b.text)) {
			return &Mismatch{Typed: a.offset + same, Wanted: b.offset + same}
		}
	}
	return nil
}

// tokens ends with an empty one, so that a line which stops short differs there.
func tokens(line string) []token {
	line = strings.ReplaceAll(line, "'", `"`)
	var all []token
	for _, span := range tokenPattern.FindAllStringIndex(line, -1) {
		all = append(all, token{[]rune(line[span[0]:span[1]]), utf8.RuneCountInString(line[:span[0]])})
	}
	return append(all, token{offset: utf8.RuneCountInString(line)})
}
