package gfx

import (
	"errors"
	"image"
	"image/draw"

	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"
)

// A Font is a font file, for [Theme.Fonts].
type Font struct{ outlines *sfnt.Font }

// ParseFont reads a TrueType or OpenType font, or the first of a collection.
func ParseFont(file []byte) (*Font, error) {
	if len(file) == 0 { // sfnt would panic on nil
		return nil, errors.New("the file is empty")
	}
	collection, err := sfnt.ParseCollection(file)
	if err != nil {
		return nil, err
	}
	outlines, err := collection.Font(0)
	if err != nil {
		return nil, err
	}
	return &Font{outlines}, nil
}

// Has reports whether the font can draw a character. A nil font has none, and a coloured bitmap does not count.
func (f *Font) Has(r rune) bool {
	if f == nil {
		return false
	}
	index, err := f.outlines.GlyphIndex(nil, r)
	if err != nil || index == 0 {
		return false
	}
	_, err = f.outlines.LoadGlyph(nil, index, fixed.I(16), nil)
	return err == nil
}

// A glyphSource is a font at one size. It is the part of a [font.Face] that the cache uses.
type glyphSource interface {
	Glyph(dot fixed.Point26_6, r rune) (bounds image.Rectangle, mask image.Image, maskOrigin image.Point, advance fixed.Int26_6, ok bool)
	GlyphAdvance(r rune) (advance fixed.Int26_6, ok bool)
}

// sourceFor returns what draws a character that a theme's fonts have, or a slanted one. For any other it returns nil.
func (k fontKey) sourceFor(r rune) glyphSource {
	face := outlineFace{size: fixed.I(k.size)}
	if k.slanted {
		face.slant = 0.21 // 12 degrees, as in Roboto's own italic
	}
	own, regular := k.fonts[k.face], k.fonts[Regular]
	builtIn := fontWith(k.face, r)
	switch {
	case own.Has(r):
		face.outlines = own.outlines
	case k.face == Bold && regular.Has(r):
		face.outlines, face.thicken = regular.outlines, face.size/22
	case builtIn < 0 && regular.Has(r):
		face.outlines = regular.outlines
	case k.slanted:
		face.outlines = typefaces()[k.face][max(0, builtIn)]
	default:
		return nil
	}
	return face
}

// An outlineFace makes italic and bold of a font that has neither, and gives all its digits one width.
type outlineFace struct {
	outlines      *sfnt.Font
	size, thicken fixed.Int26_6
	slant         float32
}

// GlyphAdvance implements [glyphSource].
func (f outlineFace) GlyphAdvance(r rune) (fixed.Int26_6, bool) {
	if r < '0' || r > '9' {
		return f.ownAdvance(r), true
	}
	var widest fixed.Int26_6
	for digit := '0'; digit <= '9'; digit++ {
		widest = max(widest, f.ownAdvance(digit))
	}
	return widest, true
}

// ownAdvance is 0 for a damaged glyph, which is left out.
func (f outlineFace) ownAdvance(r rune) fixed.Int26_6 {
	index, _ := f.outlines.GlyphIndex(nil, r)
	advance, _ := f.outlines.GlyphAdvance(nil, index, f.size, font.HintingNone)
	return min(advance, 4*f.size) + f.thicken
}

// Glyph implements [glyphSource].
func (f outlineFace) Glyph(dot fixed.Point26_6, r rune) (image.Rectangle, image.Image, image.Point, fixed.Int26_6, bool) {
	advance, _ := f.GlyphAdvance(r)
	index, _ := f.outlines.GlyphIndex(nil, r)
	segments, err := f.outlines.LoadGlyph(nil, index, f.size, nil)
	if err != nil {
		return image.Rectangle{}, nil, image.Point{}, advance, false
	}
	left := dot.X + (advance-f.ownAdvance(r))/2
	for i := range segments {
		for k := range segments[i].Args {
			p := &segments[i].Args[k]
			p.X += left - fixed.Int26_6(f.slant*float32(p.Y))
		}
	}
	exact := segments.Bounds()
	bounds := image.Rect(exact.Min.X.Floor(), exact.Min.Y.Floor(), (exact.Max.X + f.thicken).Ceil(), exact.Max.Y.Ceil())
	if bounds.Empty() || max(bounds.Dx(), bounds.Dy()) > 4*f.size.Ceil() {
		return image.Rectangle{}, nil, image.Point{}, advance, false
	}

	// Bold is the outline drawn again, a little to the right.
	mask := image.NewAlpha(image.Rectangle{Max: bounds.Size()})
	origin := fixed.P(bounds.Min.X, bounds.Min.Y)
	fillOutline(mask, segments, origin)
	if f.thicken > 0 {
		fillOutline(mask, segments, origin.Sub(fixed.Point26_6{X: f.thicken / 2}))
		fillOutline(mask, segments, origin.Sub(fixed.Point26_6{X: f.thicken}))
	}
	return bounds, mask, image.Point{}, advance, true
}

// fillOutline paints an outline over a mask whose top left corner is at origin.
func fillOutline(mask *image.Alpha, segments sfnt.Segments, origin fixed.Point26_6) {
	pen := vector.NewRasterizer(mask.Rect.Dx(), mask.Rect.Dy())
	pen.DrawOp = draw.Over
	for _, segment := range segments {
		var x, y [3]float32
		for i, p := range segment.Args {
			x[i], y[i] = float32(p.X-origin.X)/64, float32(p.Y-origin.Y)/64
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			pen.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			pen.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo:
			pen.QuadTo(x[0], y[0], x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			pen.CubeTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	pen.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}
