package gfx

import (
	"image"
	"image/draw"
	"sync"

	"dtlab/gfx/internal/drawlist"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// A Face is one of the Go fonts. In all of them every digit has the same width.
type Face int

// The faces.
const (
	Regular Face = iota
	Bold
	Mono
)

var typefaces = sync.OnceValue(func() (parsed [3]*opentype.Font) {
	for face, ttf := range [...][]byte{Regular: goregular.TTF, Bold: gobold.TTF, Mono: gomono.TTF} {
		parsed[face] = must(opentype.Parse(ttf))
	}
	return parsed
})

// MissingGlyphs returns the characters of text that the fonts cannot draw.
func MissingGlyphs(text string) []rune {
	var missing []rune
	for _, r := range text {
		if r != '\n' && must(typefaces()[Regular].GlyphIndex(nil, r)) == 0 {
			missing = append(missing, r)
		}
	}
	return missing
}

// must is for the embedded fonts, which only a bug can make unreadable.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// phases is the number of places within a pixel that a glyph is rasterised
// for. With whole pixels alone, small text is unevenly spaced.
const phases = 4

type fontKey struct {
	face Face
	size int // pixels
}

type sizedFont struct {
	face   font.Face
	glyphs map[rune]*glyph
}

type glyph struct {
	advance float64
	images  [phases]glyphImage
}

type glyphImage struct {
	bounds  image.Rectangle // from the pen's place on the baseline
	inAtlas image.Point
	ready   bool
}

// A fontCache rasterises glyphs on first use, into rows of an atlas.
type fontCache struct {
	atlas drawlist.Atlas
	fonts map[fontKey]*sizedFont
	next  image.Point // where the next glyph goes
}

// trim empties the cache once resizing has filled the atlas with sizes no longer in use.
func (fc *fontCache) trim() {
	if fc.fonts == nil || fc.next.Y > 4096 || len(fc.fonts) > 64 {
		*fc = fontCache{fonts: map[fontKey]*sizedFont{}, atlas: drawlist.Atlas{Revision: fc.atlas.Revision + 1}}
	}
}

func (fc *fontCache) font(key fontKey) *sizedFont {
	f := fc.fonts[key]
	if f == nil {
		face := must(opentype.NewFace(typefaces()[key.face], &opentype.FaceOptions{Size: float64(key.size), DPI: 72}))
		f = &sizedFont{face: face, glyphs: map[rune]*glyph{}}
		fc.fonts[key] = f
	}
	return f
}

func (f *sizedFont) glyph(r rune) *glyph {
	g := f.glyphs[r]
	if g == nil {
		advance, _ := f.face.GlyphAdvance(r)
		g = &glyph{advance: float64(advance) / 64}
		f.glyphs[r] = g
	}
	return g
}

func (fc *fontCache) rasterise(f *sizedFont, r rune, phase int) glyphImage {
	bounds, mask, maskOrigin, _, _ := f.face.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * phase / phases)}, r)
	if bounds.Empty() {
		return glyphImage{ready: true}
	}
	const width = drawlist.AtlasWidth
	if fc.next.X+bounds.Dx() > width {
		fc.next = image.Pt(0, len(fc.atlas.Coverage)/width)
	}
	place := bounds.Sub(bounds.Min).Add(fc.next)
	if lacking := place.Max.Y*width - len(fc.atlas.Coverage); lacking > 0 {
		fc.atlas.Coverage = append(fc.atlas.Coverage, make([]byte, lacking)...)
	}
	atlas := image.Alpha{Pix: fc.atlas.Coverage, Stride: width, Rect: image.Rect(0, 0, width, place.Max.Y)}
	draw.Draw(&atlas, place, mask, maskOrigin, draw.Src)
	fc.next.X = place.Max.X
	fc.atlas.Revision++
	return glyphImage{bounds: bounds, inAtlas: place.Min, ready: true}
}
