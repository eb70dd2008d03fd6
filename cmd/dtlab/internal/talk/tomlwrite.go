package talk

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"dtlab/scenes"
)

// These write TOML values that read back exactly. None holds a blank line, which in a take ends a cue.

func decimal[N ~float64](x N) string { return strconv.FormatFloat(float64(x), 'f', -1, 64) }

func seconds(x float64) string { return `"` + decimal(x) + `s"` }

func quote[S ~string](text S) string {
	var b strings.Builder
	for _, r := range string(text) {
		switch {
		case r == '"' || r == '\\':
			b.WriteString(`\` + string(r))
		case r == '\n':
			b.WriteString(`\n`)
		case unicode.IsControl(r):
			fmt.Fprintf(&b, `\u%04X`, r)
		default:
			b.WriteRune(r)
		}
	}
	return `"` + b.String() + `"`
}

// inlineTable writes every value as a string, as TOML's integers are too small for a seed.
func inlineTable(changes []scenes.Change) string {
	var entries []string
	for i, change := range changes {
		if !slices.ContainsFunc(changes[i+1:], func(later scenes.Change) bool { return later.Name == change.Name }) {
			entries = append(entries, change.Name+" = "+quote(change.Text))
		}
	}
	if entries == nil {
		return "{}"
	}
	return "{ " + strings.Join(entries, ", ") + " }"
}

func multilineList(items []string) string {
	var list strings.Builder
	for _, item := range items {
		list.WriteString("  " + quote(item) + ",\n")
	}
	return "[\n" + list.String() + "]"
}
