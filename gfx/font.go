package gfx

import (
	"image"
	"image/draw"
	"slices"
	"sync"
	"unicode/utf8"

	"eliasnaur.com/font/roboto/robotobold"
	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"dtlab/gfx/internal/drawlist"
)

// A Face is a kind of type: Roboto, with Go Mono for code and for the
// characters that it lacks. In each face every digit has the same width.
type Face int

// The faces.
const (
	Regular Face = iota
	Bold
	Mono
)

// typefaces holds each face's fonts. A character comes from the first that has it.
var typefaces = sync.OnceValue(func() (parsed [3][]*opentype.Font) {
	for face, files := range [...][][]byte{
		Regular: {robotoregular.TTF, gomono.TTF},
		Bold:    {robotobold.TTF, gomono.TTF},
		Mono:    {gomono.TTF, robotoregular.TTF},
	} {
		for _, ttf := range files {
			parsed[face] = append(parsed[face], must(opentype.Parse(ttf)))
		}
	}
	return parsed
})

// fontWith returns the index of the first of a face's fonts that has a character, or -1.
func fontWith(face Face, r rune) int {
	return slices.IndexFunc(typefaces()[face], func(f *opentype.Font) bool { return must(f.GlyphIndex(nil, r)) != 0 })
}

// MissingGlyphs returns the characters of text that the fonts cannot draw.
func MissingGlyphs(text string) []rune {
	var missing []rune
	for _, r := range text {
		if r != '\n' && fontWith(Regular, r) < 0 {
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
	face    Face
	size    int // pixels
	slanted bool
	fonts   [3]*Font // the theme's
}

type sizedFont struct {
	key    fontKey
	fonts  []font.Face // those of the face, at this size
	glyphs map[rune]*glyph
	// ascii repeats the commonest of them, since a map is slow in WebAssembly.
	ascii [utf8.RuneSelf]*glyph
}

type glyph struct {
	font    glyphSource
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
		f = &sizedFont{key: key, glyphs: map[rune]*glyph{}}
		for _, parsed := range typefaces()[key.face] {
			f.fonts = append(f.fonts, must(opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(key.size), DPI: 72})))
		}
		fc.fonts[key] = f
	}
	return f
}

func (f *sizedFont) glyph(r rune) *glyph {
	if r >= utf8.RuneSelf {
		return f.findGlyph(r)
	}
	if f.ascii[r] == nil {
		f.ascii[r] = f.findGlyph(r)
	}
	return f.ascii[r]
}

func (f *sizedFont) findGlyph(r rune) *glyph {
	g := f.glyphs[r]
	if g == nil {
		source := f.key.sourceFor(r)
		if source == nil {
			source = f.fonts[max(0, fontWith(f.key.face, r))]
		}
		advance, _ := source.GlyphAdvance(r)
		g = &glyph{font: source, advance: float64(advance) / 64}
		f.glyphs[r] = g
	}
	return g
}

func (fc *fontCache) rasterise(f *sizedFont, r rune, phase int) glyphImage {
	bounds, mask, maskOrigin, _, _ := f.glyph(r).font.Glyph(fixed.Point26_6{X: fixed.Int26_6(64 * phase / phases)}, r)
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
