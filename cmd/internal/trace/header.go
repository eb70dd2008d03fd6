package trace

import (
	"regexp"
	"slices"
	"strings"
)

// A name is a column's name, freed of letter case and punctuation.
type name struct {
	// For "Frame Time (ms)" these are "frametimems", "frametime" and ms.
	whole, stem string
	unit        unit
}

var (
	camelHump = regexp.MustCompile(`(\p{Ll})(\p{Lu})`)
	// "Ann's" and "60 fps" are each one word, so that neither shows a unit.
	word = regexp.MustCompile(`\b\d+ ?\pL+|[\pL\pN]+(['’]\pL+)?`)
)

func parseName(text string) name {
	spaced := strings.ToLower(camelHump.ReplaceAllString(excerpt(text), "$1 $2"))
	words := word.FindAllString(spaced, -1)
	n := name{whole: strings.Join(words, "")}
	for _, w := range words {
		if u, ok := unitNamed(w); ok {
			n.unit = u
		} else if w != "in" {
			n.stem += w
		}
	}
	// Only ms is safe to cut from a longer word: "durations" ends in ns.
	if stem, cut := strings.CutSuffix(n.stem, "ms"); cut && !n.unit.known() {
		n.stem, n.unit = stem, milliseconds
	}
	return n
}

// A header is the names of a table's columns.
type header []name

func parseHeader(cells row) header {
	h := make(header, len(cells))
	for i, cell := range cells {
		h[i] = parseName(cell)
	}
	return h
}

// index finds a column by its name, with or without its unit. It returns -1 if
// there is none.
func (h header) index(wanted string) int {
	key := parseName(wanted).whole
	if key == "" {
		return -1
	}
	if i := slices.IndexFunc(h, func(n name) bool { return n.whole == key }); i >= 0 {
		return i
	}
	return slices.IndexFunc(h, func(n name) bool { return n.stem == key })
}

// indices finds every one of the columns, or returns nil.
func (h header) indices(wanted ...string) (found []int) {
	for _, w := range wanted {
		found = append(found, h.index(w))
	}
	if slices.Contains(found, -1) {
		return nil
	}
	return found
}

var statistic = regexp.MustCompile(`^(avg|average|mean|median|min|max|\d).*fps\D*$|^fps(avg|average|mean)$|^avg$`)

// isSummary reports whether a column is a statistic such as "Average FPS".
func (h header) isSummary() bool {
	return slices.ContainsFunc(h, func(n name) bool { return statistic.MatchString(n.whole) })
}
