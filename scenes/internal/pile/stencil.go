package pile

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"dtlab/gfx"
	"dtlab/sim"
)

// emSize is the size, in pixels, at which glyphs are drawn. A ball covers several.
const emSize = 160

// fonts are those of gfx's regular face. A character comes from the first that has it.
var fonts = sync.OnceValue(func() []*opentype.Font {
	return []*opentype.Font{must(opentype.Parse(robotoregular.TTF)), must(opentype.Parse(gomono.TTF))}
})

// must is for the embedded fonts, which only a bug can make unreadable.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// drawGlyph returns a character's ink, with the baseline at y = 0. It is empty if the fonts lack the character.
func drawGlyph(r rune) *image.Alpha {
	for _, f := range fonts() {
		if must(f.GlyphIndex(nil, r)) == 0 {
			continue
		}
		face := must(opentype.NewFace(f, &opentype.FaceOptions{Size: emSize, DPI: 72, Hinting: font.HintingNone}))
		bounds, mask, origin, _, _ := face.Glyph(fixed.Point26_6{}, r)
		glyph := image.NewAlpha(bounds)
		draw.Draw(glyph, bounds, mask, origin, draw.Src)
		return glyph
	}
	return new(image.Alpha)
}

// A stencil is a word laid over the front of a pile. It is in metres, with y running down from the pile's top.
type stencil []letter

type letter struct {
	glyph *image.Alpha
	area  gfx.Rect
}

// newStencil fits a word into an area, for balls of that diameter.
func newStencil(word string, area gfx.Rect, diameter float64) stencil {
	// With fewer balls than this to the em, a letter has no room for two strokes and a gap.
	const fewest = 7
	runes := []rune(word)
	oneLine, em := layOutLines([]line{newLine(runes)}, area, diameter)
	if em >= fewest*diameter || len(runes) < 4 {
		return oneLine
	}
	first, second := breakInTwo(runes)
	if twoLines, larger := layOutLines([]line{newLine(first), newLine(second)}, area, diameter); larger > em {
		return twoLines
	}
	return oneLine
}

// breakInTwo breaks a word at a space near its middle, or else in the middle.
func breakInTwo(runes []rune) (first, second []rune) {
	middle := (len(runes) + 1) / 2
	for _, i := range [...]int{middle, middle - 1, middle + 1, middle - 2} {
		if runes[i] == ' ' {
			return runes[:i], runes[i+1:]
		}
	}
	return runes[:middle], runes[middle:]
}

// A line is a row of glyphs, with the width of their ink and the box that they span upwards and downwards, in pixels.
type line struct {
	glyphs []*image.Alpha
	width  float64
	span   image.Rectangle
}

func newLine(runes []rune) (l line) {
	for _, r := range runes {
		glyph := drawGlyph(r)
		if r == ' ' {
			glyph.Rect = image.Rect(0, 0, emSize/8, 0)
		}
		l.span = l.span.Union(glyph.Rect)
		l.glyphs = append(l.glyphs, glyph)
		l.width += widthOf(glyph)
	}
	return l
}

// widthOf returns how wide a glyph is set, in pixels. A narrow one that is more
// than a stem, such as a t, is widened: its bar would not reach the next ball.
func widthOf(glyph *image.Alpha) float64 {
	width := float64(glyph.Rect.Dx())
	if width < 0.22*emSize {
		return width
	}
	return max(width, 0.39*emSize)
}

// layOutLines makes the letters as large as it can, with a ball or more between any two.
// It returns their size too, in the direction in which that is less.
func layOutLines(lines []line, area gfx.Rect, diameter float64) (s stencil, em float64) {
	const mostStretch = 1.7
	inRow := float64(len(lines[0].glyphs))
	gap := min(max(1.3*diameter, 0.55/inRow), area.W/(3*inRow))
	gaps := func(count int) float64 { return gap * float64(count-1) }
	mostWidening, spacing := 1.15, gap
	if len(lines) > 1 { // such letters are only a few balls high, and need all the width there is
		mostWidening, spacing = 1.4, max(gap, 2.2*diameter)
	}

	scaleX, height := area.W, 0.0
	for _, l := range lines {
		scaleX = min(scaleX, (area.W-gaps(len(l.glyphs)))/l.width)
		height += float64(l.span.Dy())
	}
	scaleY := min((area.H-gaps(len(lines)))/height, mostStretch*scaleX)
	scaleX = min(scaleX, mostWidening*scaleY)
	for _, l := range lines {
		spacing = min(spacing, (area.W-scaleX*l.width)/float64(max(1, len(l.glyphs)-1)))
	}

	top := area.Y + (area.H-scaleY*height-gaps(len(lines)))/2
	for _, l := range lines {
		left := area.X + (area.W-scaleX*l.width-spacing*float64(len(l.glyphs)-1))/2
		for _, glyph := range l.glyphs {
			box := gfx.Rect{X: left, Y: top + scaleY*float64(glyph.Rect.Min.Y-l.span.Min.Y), W: scaleX * widthOf(glyph), H: scaleY * float64(glyph.Rect.Dy())}
			if !box.Empty() {
				s = append(s, letter{glyph, box})
			}
			left = box.Right() + spacing
		}
		top += scaleY*float64(l.span.Dy()) + gap
	}
	return s, emSize * min(scaleX, scaleY)
}

// ink returns the share of a square that the letters cover.
func (s stencil) ink(centre gfx.Point, side float64) float64 {
	const samples = 5 // each way
	square, sum := gfx.Around(centre, side, side), 0.0
	for _, l := range s {
		for i := 0; i < samples*samples && l.area.Overlaps(square); i++ {
			sum += l.inkAt(square.At((float64(i%samples)+0.5)/samples, (float64(i/samples)+0.5)/samples))
		}
	}
	return sum / (samples * samples)
}

func (l letter) inkAt(p gfx.Point) float64 {
	if !l.area.Contains(p) {
		return 0
	}
	bounds := l.glyph.Rect
	across, down := (p.X-l.area.X)/l.area.W-0.5, (p.Y-l.area.Y)/l.area.H
	// A widened glyph grows at its sides, so that its stem keeps its weight.
	widening := widthOf(l.glyph) / float64(bounds.Dx())
	across *= sim.Lerp(widening, 1, 2*math.Abs(across))
	x, y := (across+0.5)*float64(bounds.Dx()), down*float64(bounds.Dy())
	return float64(l.glyph.AlphaAt(bounds.Min.X+int(x), bounds.Min.Y+int(y)).A) / 255
}
