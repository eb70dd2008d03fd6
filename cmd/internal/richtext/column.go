package richtext

import (
	"math"
	"slices"
	"strings"

	"dtlab/gfx"
)

// A column sets blocks from the top down, at one size. Its H is how far it has got.
type column struct {
	Layout
	c             *gfx.Canvas
	room          Room
	size          float64
	pictureHeight float64
	full          bool
	// point and lines are those of the block being set, and the lines of code so far.
	point, lines int
}

// These are multiples of the text's size.
const (
	lineHeight  = 1.3
	blockGap    = 0.8
	itemGap     = 0.35
	codeSize    = 0.85
	codePadding = 0.65
	chipMargin  = 0.2 // beside code in a paragraph
)

func (col *column) set(blocks []Block) Layout {
	indent := col.indent(blocks)
	code := col.codeStyle(blocks, indent)
	for i := 0; i < len(blocks) && !col.full; i++ {
		block := blocks[i]
		col.point = block.Point
		if i > 0 {
			col.H += gapBetween(blocks[i-1], block) * col.size
		}
		left := indent * float64(block.Depth)
		col.setMarker(block, left, indent)
		switch {
		case block.Pictures != nil:
			col.setPictures(block.Pictures, left)
		case block.Code != nil:
			col.setCode(block.Code, left, code)
		default:
			col.setParagraph(block.Spans, left)
		}
	}
	if col.full {
		col.cutOff()
	}
	return col.Layout
}

func (col *column) add(m mark) {
	m.point = col.point
	col.marks = append(col.marks, m)
}

// gapBetween keeps a list or a piece of code close to the words that lead to it.
func gapBetween(above, below Block) float64 {
	if above.Spans != nil && (below.Depth > 0 || below.Code != nil && above.Depth == 0) {
		return itemGap
	}
	return blockGap
}

// row takes a height off the top of what is left, and returns its middle.
func (col *column) row(height float64) float64 {
	col.H += height
	col.full = col.H > col.room.H+0.01
	return col.H - height/2
}

// cutOff drops what lies below the room, and ends with an ellipsis.
func (col *column) cutOff() {
	bottom := col.room.H - lineHeight*col.size
	for i := range col.marks {
		if m := &col.marks[i]; m.picture == nil && m.text == "" && m.area.Y < bottom-col.size {
			m.area.H = min(m.area.H, bottom-m.area.Y)
		}
	}
	col.marks = slices.DeleteFunc(col.marks, func(m mark) bool { return m.area.Bottom() > bottom+0.01 })
	if col.point = 0; bottom > 0 {
		col.write(gfx.Pt(0, (bottom+col.room.H)/2), "…", gfx.Style{Size: col.size, Color: col.c.Theme().Muted})
	}
	col.H, col.Overflows = col.room.H, true
}

// write adds as much of some text as fits on its line, and returns its area.
func (col *column) write(at gfx.Point, text string, style gfx.Style) gfx.Rect {
	if shortened := col.c.Shorten(text, style, col.room.W-at.X); shortened != text {
		text, col.Overflows = strings.Clone(shortened), true // the canvas reuses its memory
	}
	area := col.c.Extent(at, text, style)
	if text == "" {
		return area
	}
	col.W = max(col.W, area.Right())
	if n := len(col.marks); n > 0 {
		if last := &col.marks[n-1]; last.style == style && last.area.Y == area.Y && last.area.Right() == area.X {
			last.text, last.area.W = last.text+text, last.area.W+area.W
			return last.area
		}
	}
	col.add(mark{area: area, text: text, style: style})
	col.Smallest = min(col.Smallest, style.Size)
	return area
}

func (col *column) markerStyle() gfx.Style {
	return gfx.Style{Size: col.size, Face: gfx.Bold, Color: col.c.Theme().Good}
}

// indent returns the width of one level of a list, which holds the widest marker.
func (col *column) indent(blocks []Block) float64 {
	widest := 0.5 * col.size
	for _, block := range blocks {
		widest = max(widest, col.c.Width(block.Marker, col.markerStyle()))
	}
	return widest + 0.45*col.size
}

func (col *column) setMarker(block Block, left, indent float64) {
	style, y := col.markerStyle(), col.H+lineHeight*col.size/2
	if block.Marker != Bullet {
		col.write(gfx.Pt(left-0.45*col.size-col.c.Width(block.Marker, style), y), block.Marker, style)
		return
	}
	side := 0.26 * col.size
	if block.Depth > 1 {
		side, style.Color = 0.2*col.size, col.c.Theme().Axis
	}
	centre := gfx.Pt(left-min(indent, 0.95*col.size)+0.25*col.size, y+0.06*col.size)
	col.add(mark{area: gfx.Around(centre, side, side), style: style, radius: side / 2})
}

func (col *column) styleOf(span Span) gfx.Style {
	style := gfx.Style{Size: col.size, Color: col.c.Theme().Text, Slanted: span.Italic}
	if span.Bold {
		style.Face = gfx.Bold
	}
	if span.Code {
		style.Face, style.Size = gfx.Mono, max(gfx.SmallText, math.Round(codeSize*col.size))
	}
	return style
}

// widthOf returns the width of some spans, without a space at their end.
func (col *column) widthOf(spans []Span) (width float64) {
	for i, span := range spans {
		if i == len(spans)-1 {
			span.Text = strings.TrimRight(span.Text, " ")
		}
		width += col.c.Width(span.Text, col.styleOf(span))
		if span.Code {
			width += 2 * chipMargin * col.size
		}
	}
	return width
}

func (col *column) setParagraph(spans []Span, left float64) {
	if spans == nil {
		col.row(lineHeight * col.size) // an empty item
	}
	for len(spans) > 0 && !col.full {
		end := col.lineEnd(spans, col.room.W-left)
		at := gfx.Pt(left, col.row(lineHeight*col.size))
		for i, span := range spans[:end] {
			if i == end-1 {
				span.Text = strings.TrimRight(span.Text, " ")
			}
			at.X = col.setSpan(at, span)
		}
		spans = spans[end:]
	}
}

// lineEnd returns how many spans go on a line of some width: at least those up to the first break.
func (col *column) lineEnd(spans []Span, width float64) (end int) {
	for i, span := range spans {
		if span.Then == NoBreak && i < len(spans)-1 {
			continue
		}
		if end > 0 && col.widthOf(spans[:i+1]) > width {
			break
		}
		end = i + 1
		if span.Then == MustBreak {
			break
		}
	}
	return end
}

// setSpan returns where the next span starts.
func (col *column) setSpan(at gfx.Point, span Span) float64 {
	style := col.styleOf(span)
	if !span.Code {
		return col.write(at, span.Text, style).Right()
	}
	margin := chipMargin * col.size
	text := col.write(at.Add(margin, 0.35*(col.size-style.Size)), span.Text, style) // on the same baseline
	chip := gfx.Rect{X: at.X, Y: at.Y - 0.54*col.size, W: text.W + 2*margin, H: 1.16 * col.size}
	theme := col.c.Theme()
	col.W = max(col.W, chip.Right())
	col.add(mark{area: chip, style: gfx.Style{Color: theme.Raised.Mix(theme.Panel, 0.25)}, radius: margin})
	return chip.Right()
}

// codeStyle shrinks all the code alike, but by itself, so that a long line does not make the paragraphs small.
func (col *column) codeStyle(blocks []Block, indent float64) gfx.Style {
	style := col.styleOf(Span{Code: true})
	width := func(line []Span) (width float64) {
		for _, span := range line {
			width += col.c.Width(span.Text, style)
		}
		return width
	}
	for _, block := range blocks {
		room := col.room.W - indent*float64(block.Depth) - 2*codePadding*col.size
		for _, line := range block.Code {
			for style.Size > gfx.SmallText && width(line) > room {
				style.Size--
			}
		}
	}
	return style
}

func (col *column) setCode(lines [][]Span, left float64, style gfx.Style) {
	padding := codePadding * col.size
	well, top := len(col.marks), col.H
	col.add(mark{style: gfx.Style{Color: col.room.Well}, radius: 14})
	col.row(0.8 * padding)
	for i := 0; i < len(lines) && !col.full; i++ {
		first, height := len(col.marks), 1.32*style.Size
		highlight := gfx.Rect{X: left, Y: col.H, W: col.room.W - left, H: height}
		col.add(mark{area: highlight, style: gfx.Style{Color: HighlightColor(col.c.Theme())}})
		at := gfx.Pt(left+padding, col.row(height))
		for _, span := range lines[i] {
			style.Color, style.Slanted = span.Ink.color(col.c.Theme()), span.Ink == Comment
			at.X = col.write(at, span.Text, style).Right()
		}
		col.W, col.lines = max(col.W, at.X+padding), col.lines+1
		for k := first; k < len(col.marks); k++ {
			col.marks[k].line = col.lines
		}
	}
	col.row(0.8 * padding)
	col.marks[well].area = gfx.Rect{X: left, Y: top, W: col.room.W - left, H: col.H - top}
}

func aspect(picture *gfx.Image) float64 { return float64(picture.Size().X) / float64(picture.Size().Y) }

// setPictures centres pictures in a row, all of one height.
func (col *column) setPictures(pictures []*gfx.Image, left float64) {
	const gap, mostEnlarged = 32, 3
	gaps, aspects, tallest := gap*float64(len(pictures)-1), 0.0, 0
	for _, picture := range pictures {
		aspects, tallest = aspects+aspect(picture), max(tallest, picture.Size().Y)
	}
	width := col.room.W - left - gaps
	if width <= 0 {
		col.Overflows = true
		return
	}
	height := min(col.pictureHeight, width/aspects, mostEnlarged*float64(tallest))
	middle := col.row(max(height, lineHeight*col.size)) // a list's marker needs a line
	x, y := left+(width-aspects*height)/2, middle-height/2
	for _, picture := range pictures {
		area := gfx.Rect{X: x, Y: y, W: height * aspect(picture), H: height}
		col.add(mark{area: area, picture: picture, style: gfx.Style{Color: col.room.Ground}})
		col.W, x = col.room.W, area.Right()+gap
	}
}
