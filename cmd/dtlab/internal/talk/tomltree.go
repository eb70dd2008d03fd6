package talk

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// No table has nearly this many keys, and the cap keeps look-ups short.
const mostKeys = 200

// A node is a TOML value with its key and line, which decoding into a struct would lose.
type node struct {
	key      string
	line     int
	shape    shape
	text     string
	children []*node
	// A string starts on textLine, and the file has this many line breaks within it.
	textLine, breaks int
}

type shape int

const (
	scalar shape = iota
	list
	table
)

// child returns the entry with that key, in any letter case, or nil.
func (n *node) child(key string) *node {
	for _, c := range n.children {
		if strings.EqualFold(c.key, key) {
			return c
		}
	}
	return nil
}

// lineOfText returns the line of the file that holds a line of a string, counted from 0.
func (n *node) lineOfText(line int) int { return min(n.textLine+line, n.line+n.breaks) }

// items returns a list's items. Any other value is a list of one.
func (n *node) items() []*node {
	if n.shape == list {
		return n.children
	}
	return []*node{n}
}

// A treeBuilder turns TOML expressions into nodes.
type treeBuilder struct {
	*report
	parser       unstable.Parser
	root, open   *node
	offset, line int // how far into the parser's text lines have been counted
}

// parseTree reads TOML. After bad syntax it goes on from the next line.
func parseTree(r *report, text []byte) *node {
	b := treeBuilder{report: r, root: &node{line: 1, shape: table}, line: 1}
	b.open = b.root
	for len(text) > 0 && !r.full() {
		b.parser.Reset(text)
		for b.offset = 0; !r.full() && b.parser.NextExpression(); {
			b.expression(b.parser.Expression())
		}
		syntax, found := errors.AsType[*unstable.ParserError](b.parser.Error())
		if !found {
			break
		}
		// The highlight is a slice of the text, and may be an empty one at its end.
		offset := min(cap(text)-cap(syntax.Highlight), len(text)-1)
		r.fail(b.lineAt(offset), "this is not TOML: %s", explain(syntax.Message, text, offset))
		_, text, _ = bytes.Cut(text[b.offset:], []byte("\n"))
		b.line++
	}
	return b.root
}

// explain words bad syntax at an offset, and names its likely cause.
func explain(message string, text []byte, offset int) string {
	r, _ := utf8.DecodeRune(text[offset:])
	switch {
	case r == utf8.RuneError:
		return "save the file as UTF-8"
	case r > unicode.MaxASCII: // the parser would name only its first byte
		message = fmt.Sprintf("%#U cannot stand here", r)
	}
	line := text[bytes.LastIndexByte(text[:offset], '\n')+1 : offset]
	if strings.Contains(message, "escape") {
		message += ` (a backslash stays as it is only between single quotes, as in 'img\a.png' or '''a body''')`
	} else if bytes.ContainsRune(line, '=') && !unicode.IsSpace(r) {
		message += ` (text and units go in straight quotes, as in "3s")`
	}
	return message
}

func (b *treeBuilder) lineAt(offset int) int {
	if offset > b.offset {
		b.line += bytes.Count(b.parser.Data()[b.offset:offset], []byte("\n"))
		b.offset = offset
	}
	return b.line
}

func (b *treeBuilder) expression(e *unstable.Node) {
	if e.Kind == unstable.KeyValue {
		b.keyValue(b.open, e)
		return
	}
	parent, key := b.walk(b.root, e.Key())
	b.open = &node{key: key, line: b.line, shape: table}
	switch tables := parent.child(key); {
	case e.Kind == unstable.Table:
		b.add(parent, b.open)
	case tables != nil && tables.shape == list:
		tables.children = append(tables.children, b.open)
	default:
		b.add(parent, &node{key: key, line: b.line, shape: list, children: []*node{b.open}})
	}
}

func (b *treeBuilder) keyValue(in *node, e *unstable.Node) {
	parent, key := b.walk(in, e.Key())
	b.add(parent, b.value(key, e.Value()))
}

// walk follows a dotted key up to its last part, making the tables that it lacks.
func (b *treeBuilder) walk(in *node, parts unstable.Iterator) (parent *node, key string) {
	for parts.Next() {
		b.lineAt(int(parts.Node().Raw.Offset))
		if key = string(parts.Node().Data); parts.IsLast() {
			break
		}
		next := in.child(key)
		if next != nil && next.shape == list && len(next.children) > 0 {
			next = next.children[len(next.children)-1]
		}
		if next == nil || next.shape != table {
			next = &node{key: key, line: b.line, shape: table}
			b.add(in, next)
		}
		in = next
	}
	return in, key
}

func (b *treeBuilder) add(parent, n *node) {
	switch first := parent.child(n.key); {
	case first != nil:
		b.fail(n.line, "%s is already given on line %d", n.key, first.line)
	case len(parent.children) == mostKeys:
		b.fail(n.line, "a table holds at most %d keys", mostKeys)
	default:
		parent.children = append(parent.children, n)
	}
}

func (b *treeBuilder) value(key string, v *unstable.Node) *node {
	n := &node{key: key, line: b.lineAt(int(v.Raw.Offset)), text: string(v.Data)}
	switch v.Kind {
	case unstable.String:
		raw := b.parser.Raw(v.Raw)
		n.textLine, n.breaks = n.line, bytes.Count(raw, []byte("\n"))
		if n.breaks > 0 && (raw[3] == '\n' || raw[3] == '\r') { // TOML drops a line break that follows the three quotes
			n.textLine++
		}
	case unstable.Array:
		n.shape = list
		for items := v.Children(); items.Next(); {
			n.children = append(n.children, b.value(key, items.Node()))
		}
	case unstable.InlineTable:
		n.shape = table
		for entries := v.Children(); entries.Next(); {
			b.keyValue(n, entries.Node())
		}
	case unstable.Integer, unstable.Float:
		n.text = strings.ReplaceAll(n.text, "_", "")
		if whole, err := strconv.ParseInt(n.text, 0, 64); err == nil {
			n.text = strconv.FormatInt(whole, 10)
		}
	}
	return n
}
