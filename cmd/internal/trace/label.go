package trace

import (
	"bytes"
	"iter"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// A label is the name before a number in a printed line, as in "dt=16.7ms".
type label struct {
	// key is the same however the name is spelt.
	key, text string
	rank      rank
	unit      unit
	// assigned is whether a colon or an equals sign follows it.
	assigned bool
	// statistic is whether it names a figure of many frames, such as their mean.
	statistic bool
}

// A rank says how likely a name is to be that of frame times.
type rank int

const (
	otherName   rank = iota
	rateName         // fps
	anyDuration      // another name, with a unit of time
	qualifiedName
	ownName
	unscaledName
)

var (
	terminalColour = regexp.MustCompile(`\x1b\[[\d;]*m`)
	// A console says where a line was printed from, as in "main.js:12".
	sourceLine = regexp.MustCompile(`\.(js|mjs|ts|html|cs|gd|lua|py|go|rs|c|cc|cpp):$`)
	letters    = regexp.MustCompile(`\pL+`)
	// Words before a name are mostly a logger's, and may vary from line to line. These change its meaning.
	statistics = []string{"avg", "average", "mean", "median", "min", "max", "worst"}
	qualifiers = []string{"fixed", "physics", "target", "smooth", "smoothed", "unscaled", "real", "raw", "cpu", "gpu", "render", "mouse", "scroll"}
)

// labels finds labelled numbers. It remembers its verdicts, since the same few texts come on every line.
type labels struct {
	asked string
	known map[string]label
}

func newLabels(asked string) labels { return labels{asked, map[string]label{}} }

// in yields a line's labels, each with its number and any unit after that.
func (ls labels) in(line []byte) iter.Seq2[label, []byte] {
	return func(yield func(label, []byte) bool) {
		if bytes.IndexByte(line, 0x1b) >= 0 {
			line = terminalColour.ReplaceAll(line, nil)
		}
		const mostNumbers = 200
		for range mostNumbers {
			before, number, hasUnit := cutNumber(line)
			if number == nil {
				return
			}
			line = line[len(before)+len(number):]
			l := ls.judge(before)
			if hasUnit && l.rank < anyDuration && ls.asked == "" && bytes.ContainsAny(before[max(0, len(before)-1):], " :=(") {
				l.key, l.rank = l.key+" duration", anyDuration
			}
			if l.key != "" && !yield(l, number) {
				return
			}
		}
	}
}

// cutNumber returns the text before the first number, and that number with its unit of time, if it has one.
func cutNumber(text []byte) (before, number []byte, hasUnit bool) {
	isDigit := func(i int) bool { return i < len(text) && '0' <= text[i] && text[i] <= '9' }
	isOneOf := func(i int, set string) bool { return i >= 0 && i < len(text) && strings.IndexByte(set, text[i]) >= 0 }
	start := 0
	for start < len(text) && !isDigit(start) {
		start++
	}
	if start == len(text) {
		return text, nil, false
	}
	end := start
	for isDigit(end) || isOneOf(end, ".,eE") && isDigit(end+1) ||
		isOneOf(end, "eE") && isOneOf(end+1, "+-") && isDigit(end+2) || isOneOf(end, "+-") && isOneOf(end-1, "eE") {
		end++
	}
	if isOneOf(start-1, ".") && isOneOf(start-2, " :=") {
		start--
	}
	if isOneOf(start-1, "-") && isOneOf(start-2, " :=") {
		start--
	}

	rest := bytes.TrimLeft(text[end:], " \t")
	after := bytes.TrimLeftFunc(rest, unicode.IsLetter)
	// In "dt=16 ms=3" the unit is the next label.
	if word := rest[:len(rest)-len(after)]; len(word) > 0 && !bytes.HasPrefix(after, []byte("=")) {
		if u, ok := unitNamed(string(word)); ok && u != frameRate {
			end, hasUnit = len(text)-len(after), true
		}
	}
	return text[:start], text[start:end], hasUnit
}

func (ls labels) judge(before []byte) label {
	const longest, mostRemembered = 48, 4000
	before = before[max(0, len(before)-longest):]
	if !bytes.ContainsFunc(before, unicode.IsLetter) {
		return label{}
	}
	l, judged := ls.known[string(before)]
	if !judged {
		if len(ls.known) == mostRemembered {
			clear(ls.known)
		}
		l = parseLabel(string(before), ls.asked)
		ls.known[string(before)] = l
	}
	return l
}

// parseLabel finds the name that a text ends in. It is the zero label if there is none.
func parseLabel(before, asked string) label {
	if sourceLine.MatchString(before) {
		return label{}
	}
	text := strings.TrimRight(before, " \t:=\"',;>")
	if last := strings.TrimRight(text, ")]"); text == before || strings.TrimRightFunc(last, unicode.IsLetter) == last {
		return label{} // the digits are part of a word, or follow other punctuation
	}
	text = camelHump.ReplaceAllString(text, "$1\x00$2")
	words := letters.FindAllStringIndex(text, -1)
	from := func(word int) string { return strings.ReplaceAll(text[words[word][0]:], "\x00", "") }

	first, found := len(words)-1, otherName
	for i := len(words) - 1; i >= max(0, len(words)-5); i-- {
		if r := rankOf(parseName(from(i)), asked); r > otherName && r >= found {
			first, found = i, r
		}
	}
	l := label{rank: found, assigned: strings.ContainsAny(before[len(strings.TrimRight(before, " \t:=\"")):], ":=")}
	if first > 0 {
		previous := strings.ToLower(text[words[first-1][0]:words[first-1][1]])
		l.statistic = slices.Contains(statistics, previous)
		if l.statistic || slices.Contains(qualifiers, previous) {
			first, l.rank = first-1, min(found, qualifiedName)
		}
	}
	n := parseName(from(first))
	l.key, l.text, l.unit = n.whole, excerpt(from(first)), n.unit
	return l
}

func rankOf(n name, asked string) rank {
	switch {
	case asked == "" && n.isAmong(unscaledKeys):
		return unscaledName
	case asked != "" && header{n}.index(asked) == 0, asked == "" && n.isOwn():
		return ownName
	case asked != "" || n.stem != "" || !n.unit.known():
		return otherName
	case n.unit == frameRate:
		return rateName
	}
	return anyDuration
}
