// Package tomlfile reads the TOML of talks and themes, and reports every mistake in it with its line.
package tomlfile

import (
	"bytes"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
	unicodeencoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// No table has nearly this many keys, and the cap keeps look-ups short.
const mostKeys = 200

// A Node is a TOML value with its key and line, which decoding into a struct would lose.
type Node struct {
	Key      string
	Line     int
	Shape    Shape
	Text     string
	Children []*Node
	// A string starts on textLine, and the file has this many line breaks within it.
	textLine, breaks int
}

// A Shape is the kind of a value.
type Shape int

// The shapes.
const (
	Scalar Shape = iota
	List
	Table
)

// Child returns the entry with that key, in any letter case, or nil.
func (n *Node) Child(key string) *Node {
	for _, c := range n.Children {
		if strings.EqualFold(c.Key, key) {
			return c
		}
	}
	return nil
}

// LineOfText returns the line of the file that holds a line of a string, counted from 0.
func (n *Node) LineOfText(line int) int { return min(n.textLine+line, n.Line+n.breaks) }

// Items returns a list's items. Any other value is a list of one.
func (n *Node) Items() []*Node {
	if n.Shape == List {
		return n.Children
	}
	return []*Node{n}
}

// A treeBuilder turns TOML expressions into nodes.
type treeBuilder struct {
	*Report
	parser       unstable.Parser
	root, open   *Node
	offset, line int // how far into the parser's text lines have been counted
}

// AsUTF8 takes UTF-16 too, and drops a byte order mark.
func AsUTF8(text []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicodeencoding.BOMOverride(transform.Nop), text)
	return text, err
}

// Parse reads TOML. After bad syntax it goes on from the next line.
func (r *Report) Parse(text []byte) *Node {
	b := treeBuilder{Report: r, root: &Node{Line: 1, Shape: Table}, line: 1}
	b.open = b.root
	for len(text) > 0 && !r.Full() {
		b.parser.Reset(text)
		for b.offset = 0; !r.Full() && b.parser.NextExpression(); {
			b.expression(b.parser.Expression())
		}
		syntax, found := errors.AsType[*unstable.ParserError](b.parser.Error())
		if !found {
			break
		}
		// The highlight is a slice of the text, and may be an empty one at its end.
		offset := min(cap(text)-cap(syntax.Highlight), len(text)-1)
		r.Fail(b.lineAt(offset), "this is not TOML: %s", explain(syntax.Message, text, offset))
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
	b.open = &Node{Key: key, Line: b.line, Shape: Table}
	switch tables := parent.Child(key); {
	case e.Kind == unstable.Table:
		b.add(parent, b.open)
	case tables != nil && tables.Shape == List:
		tables.Children = append(tables.Children, b.open)
	default:
		b.add(parent, &Node{Key: key, Line: b.line, Shape: List, Children: []*Node{b.open}})
	}
}

func (b *treeBuilder) keyValue(in *Node, e *unstable.Node) {
	parent, key := b.walk(in, e.Key())
	b.add(parent, b.value(key, e.Value()))
}

// walk follows a dotted key up to its last part, making the tables that it lacks.
func (b *treeBuilder) walk(in *Node, parts unstable.Iterator) (parent *Node, key string) {
	for parts.Next() {
		b.lineAt(int(parts.Node().Raw.Offset))
		if key = string(parts.Node().Data); parts.IsLast() {
			break
		}
		next := in.Child(key)
		if next != nil && next.Shape == List && len(next.Children) > 0 {
			next = next.Children[len(next.Children)-1]
		}
		if next == nil || next.Shape != Table {
			next = &Node{Key: key, Line: b.line, Shape: Table}
			b.add(in, next)
		}
		in = next
	}
	return in, key
}

func (b *treeBuilder) add(parent, n *Node) {
	switch first := parent.Child(n.Key); {
	case first != nil:
		b.Fail(n.Line, "%s is already given on line %d", n.Key, first.Line)
	case len(parent.Children) == mostKeys:
		b.Fail(n.Line, "a table holds at most %d keys", mostKeys)
	default:
		parent.Children = append(parent.Children, n)
	}
}

func (b *treeBuilder) value(key string, v *unstable.Node) *Node {
	n := &Node{Key: key, Line: b.lineAt(int(v.Raw.Offset)), Text: string(v.Data)}
	switch v.Kind {
	case unstable.String:
		raw := b.parser.Raw(v.Raw)
		n.textLine, n.breaks = n.Line, bytes.Count(raw, []byte("\n"))
		if n.breaks > 0 && (raw[3] == '\n' || raw[3] == '\r') { // TOML drops a line break that follows the three quotes
			n.textLine++
		}
	case unstable.Array:
		n.Shape = List
		for items := v.Children(); items.Next(); {
			n.Children = append(n.Children, b.value(key, items.Node()))
		}
	case unstable.InlineTable:
		n.Shape = Table
		for entries := v.Children(); entries.Next(); {
			b.keyValue(n, entries.Node())
		}
	case unstable.Integer, unstable.Float:
		n.Text = strings.ReplaceAll(n.Text, "_", "")
		if whole, err := strconv.ParseInt(n.Text, 0, 64); err == nil {
			n.Text = strconv.FormatInt(whole, 10)
		}
	}
	return n
}
