// Package richtext sets a slide's body: paragraphs, lists, coloured code and pictures.
//
// A [Document] says what there is. [Document.Fit] gives the largest [Layout] of it that
// fits in some room, which can then be drawn in every frame at no further cost.
package richtext

import (
	"slices"
	"strings"

	"dtlab/cmd/internal/files"
	"dtlab/gfx"
)

// A Document never changes.
type Document struct {
	Blocks []Block
	// Source is the text that it was made from, and Files those that the text names.
	Source string
	Files  []files.Named
	// Centred has it take only the room that it needs, in the middle. One that a longer
	// version will replace starts at the top left instead, so that its lines stay put.
	Centred bool
}

// A Block is a paragraph, a piece of code or a row of pictures: only one of those fields is set.
type Block struct {
	Spans    []Span
	Code     [][]Span // by line
	Pictures []*gfx.Image

	// Depth is the number of lists that the block is in. The first block of an item has a Marker: a number, or [Bullet].
	Depth  int
	Marker string
	// Point numbers the outermost items of the document's lists, from 1. What leads up to the first has 0.
	Point int
}

// Bullet marks an item of a list without numbers.
const Bullet = "•"

// A Span is text in one style, which is never split between lines.
type Span struct {
	Text               string
	Bold, Italic, Code bool
	Ink                Ink
	Then               Break
}

// A Break says whether a paragraph's line ends after a span.
type Break int

// The breaks.
const (
	NoBreak Break = iota
	MayBreak
	MustBreak
)

// An Ink is a part of code, which has its own colour.
type Ink int

// The inks.
const (
	Plain Ink = iota
	Keyword
	Type
	Function
	Number
	String
	Comment
)

func (i Ink) color(theme *gfx.Theme) gfx.Color {
	return [...]gfx.Color{
		Plain: theme.Text, Keyword: theme.Series[4], Type: theme.Series[3], Function: theme.Series[2],
		Number: theme.Series[1], String: theme.Series[0], Comment: theme.Muted,
	}[i]
}

// Points returns the number of the document's last point.
func (d *Document) Points() int {
	if d == nil || len(d.Blocks) == 0 {
		return 0
	}
	return d.Blocks[len(d.Blocks)-1].Point
}

// PointTexts returns the characters of each point, from that numbered 0.
func (d *Document) PointTexts() []string {
	if d == nil {
		return nil
	}
	texts := make([]string, d.Points()+1)
	for _, block := range d.Blocks {
		texts[block.Point] += (&Document{Blocks: []Block{block}}).Text()
	}
	return texts
}

// HasCode reports whether there is a block of code.
func (d *Document) HasCode() bool {
	return d != nil && slices.ContainsFunc(d.Blocks, func(b Block) bool { return b.Code != nil })
}

// Code returns the lines of each block of code.
func (d *Document) Code() (blocks [][]string) {
	if d == nil {
		return nil
	}
	for _, block := range d.Blocks {
		if block.Code != nil {
			text := (&Document{Blocks: []Block{block}}).Text()
			blocks = append(blocks, strings.Split(strings.TrimSuffix(text, "\n"), "\n"))
		}
	}
	return blocks
}

// Text returns all the characters that are drawn, with a line for each paragraph and each line of code.
func (d *Document) Text() string {
	var text strings.Builder
	writeLine := func(spans []Span) {
		for _, span := range spans {
			text.WriteString(span.Text)
		}
		text.WriteString("\n")
	}
	for _, block := range d.Blocks {
		if block.Spans != nil {
			writeLine(block.Spans)
		}
		for _, line := range block.Code {
			writeLine(line)
		}
	}
	return text.String()
}
