package tomlfile

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"dtlab/gfx"
	"dtlab/scenes"
)

// These read one node each, and note its mistakes. A nil node is a key that was not given.

// Fields holds a table's entries under their proper names.
type Fields map[string]*Node

// Fields reads a table. Hint adds to the mistake of an unknown key.
func (r *Report) Fields(n *Node, known []string, hint func(key string) string) Fields {
	f := Fields{}
	for _, entry := range n.Children {
		switch i, err := scenes.Pick(entry.Key, known); {
		case err != nil:
			r.Fail(entry.Line, "the key %v%s", err, hint(entry.Key))
		case f[known[i]] != nil:
			r.Fail(entry.Line, "%s is already given on line %d", known[i], f[known[i]].Line)
		default:
			f[known[i]] = entry
		}
	}
	return f
}

// Tables reads a list of tables, each of which starts with a header such as [[slide]].
func (r *Report) Tables(n *Node, header string) []*Node {
	if n == nil {
		return nil
	}
	if n.Shape != List || slices.ContainsFunc(n.Children, func(item *Node) bool { return item.Shape != Table }) {
		r.Fail(n.Line, "start each %s with %s", n.Key, header)
		return nil
	}
	return n.Children
}

// Typed returns a value as it would be typed after a flag, with commas between a list's items.
func (r *Report) Typed(n *Node) (string, bool) {
	if n == nil {
		return "", false
	}
	var texts []string
	for _, item := range n.Items() {
		if item.Shape != Scalar {
			r.Fail(item.Line, "%s takes a plain value, not a table or a list of lists", n.Key)
			return "", false
		}
		texts = append(texts, item.Text)
	}
	return strings.Join(texts, ", "), true
}

// Value reads a value of a setting.
func (r *Report) Value(n *Node, setting *scenes.Setting) (scenes.Value, bool) {
	typed, ok := r.Typed(n)
	if !ok {
		return scenes.Value{}, false
	}
	value, err := setting.Parse(typed)
	return value, r.Check(n.Line, err)
}

// On reads a switch.
func (r *Report) On(n *Node) bool {
	if n == nil {
		return false
	}
	value, _ := r.Value(n, &scenes.Setting{Name: n.Key, Kind: scenes.Switch})
	return value.Number != 0
}

// Names reads a list, or a string with commas.
func (r *Report) Names(n *Node) []string {
	typed, _ := r.Typed(n)
	return strings.FieldsFunc(typed, func(r rune) bool { return r == ',' })
}

// Words reads text, which may have several lines.
func (r *Report) Words(n *Node) string {
	typed, _ := r.Typed(n)
	return strings.TrimSpace(PrintableLines(strings.ReplaceAll(typed, "\t", " ")))
}

// DrawnWords reads words that the fonts will have to draw.
func (r *Report) DrawnWords(n *Node) string {
	return norm.NFC.String(r.Words(n)) // the fonts have é, but no accent by itself
}

// PrintableLines is [gfx.Printable] for text that keeps its lines and its tabs.
func PrintableLines(text string) string {
	lines := strings.Split(strings.ReplaceAll(text, "\r", ""), "\n")
	for i, line := range lines {
		cells := strings.Split(line, "\t")
		for k := range cells {
			cells[k] = gfx.Printable(cells[k])
		}
		lines[i] = strings.Join(cells, "\t")
	}
	return strings.Join(lines, "\n")
}
