package markdown

import (
	"bufio"
	"html"
	"net/url"
	"slices"
	"strings"

	"github.com/rivo/uniseg"
	"github.com/yuin/goldmark/ast"
	htmlrenderer "github.com/yuin/goldmark/renderer/html"

	"dtlab/cmd/internal/richtext"
	"dtlab/gfx"
)

// A paragraph gathers text, or pictures. Where one gives way to the other, a block ends.
type paragraph struct {
	*reader
	depth    int
	spans    []richtext.Span
	pictures []*gfx.Image
}

func (r *reader) readParagraph(n ast.Node, depth int) {
	p := paragraph{reader: r, depth: depth}
	p.readInlines(n, richtext.Span{})
	p.endBlock()
}

func (p *paragraph) endBlock() {
	if p.spans != nil || p.pictures != nil {
		p.add(richtext.Block{Spans: splitAtBreaks(p.spans), Pictures: p.pictures}, p.depth)
	}
	p.spans, p.pictures = nil, nil
}

func (p *paragraph) readInlines(parent ast.Node, style richtext.Span) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Text:
			p.write(unescaped(n.Value(p.source))+lineEnding(n), style)
		case *ast.AutoLink:
			p.write(string(n.Label(p.source)), style)
		case *ast.Emphasis:
			inner := style
			inner.Italic, inner.Bold = style.Italic || n.Level == 1, style.Bold || n.Level == 2
			p.readInlines(n, inner)
		case *ast.CodeSpan:
			var code []byte
			for line := n.FirstChild(); line != nil; line = line.NextSibling() {
				code = append(code, line.(*ast.Text).Value(p.source)...)
			}
			p.write(strings.ReplaceAll(string(code), "\n", " "), richtext.Span{Code: true, Italic: style.Italic})
		case *ast.Image:
			p.readPicture(n)
		default:
			p.refuse(n)
		}
	}
}

func lineEnding(n *ast.Text) string {
	switch {
	case n.HardLineBreak():
		return "\n"
	case n.SoftLineBreak():
		return " "
	}
	return ""
}

// unescaped resolves backslashes and entities, which goldmark only does on the way to HTML.
func unescaped(raw []byte) string {
	var escaped strings.Builder
	w := bufio.NewWriterSize(&escaped, 64)
	htmlrenderer.DefaultWriter.Write(w, raw)
	_ = w.Flush() // a Builder never fails
	return html.UnescapeString(escaped.String())
}

func (p *paragraph) write(text string, style richtext.Span) {
	if p.spans == nil && !style.Code {
		text = strings.TrimLeft(text, " \n")
	}
	if text == "" {
		return
	}
	if p.pictures != nil {
		p.endBlock()
	}
	style.Text = text
	p.spans = append(p.spans, style)
}

func (p *paragraph) readPicture(n *ast.Image) {
	path := string(n.Destination)
	if strings.Contains(path, "://") || strings.HasPrefix(path, "data:") {
		p.remark(n.Pos(), true, "dtlab fetches no pictures: save this one beside the talk, and give its path")
		return
	}
	if plain, err := url.PathUnescape(path); err == nil { // editors write a space as %20
		path = plain
	}
	picture, err := p.open(path)
	if err != nil {
		p.remark(n.Pos(), true, "%v", err)
		return
	}
	if p.spans != nil {
		p.endBlock()
	}
	p.pictures = append(p.pictures, picture)
}

// splitAtBreaks cuts spans wherever Unicode lets a line end, other than within code.
func splitAtBreaks(spans []richtext.Span) (split []richtext.Span) {
	var whole strings.Builder
	for _, span := range spans {
		whole.WriteString(span.Text)
	}
	var breaks []int
	for rest, state := whole.String(), -1; rest != ""; {
		_, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
		breaks = append(breaks, whole.Len()-len(rest))
	}

	offset := 0
	for _, span := range spans {
		for rest := span.Text; rest != ""; {
			next, _ := slices.BinarySearch(breaks, offset+1)
			length := len(rest)
			if !span.Code {
				length = min(length, breaks[next]-offset)
			}
			span.Text, span.Then = rest[:length], richtext.NoBreak
			rest, offset = rest[length:], offset+length
			if line, ends := strings.CutSuffix(span.Text, "\n"); ends {
				span.Text, span.Then = line, richtext.MustBreak
			} else if _, may := slices.BinarySearch(breaks, offset); may {
				span.Then = richtext.MayBreak
			}
			split = append(split, span)
		}
	}
	return split
}
