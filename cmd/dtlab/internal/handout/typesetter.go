package handout

import (
	"strings"
	"unicode"

	"codeberg.org/go-pdf/fpdf"
	"github.com/rivo/uniseg"
	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// A typesetter writes in one font. Since fpdf cannot embed most fonts for other scripts, a character
// that this one lacks is drawn as a shape, under invisible text that can be searched and copied.
type typesetter struct {
	pdf    *fpdf.Fpdf
	family string
	// fonts are its own, the Go font, and the page's if it has one.
	fonts []*sfnt.Font
}

func newTypesetter(pdf *fpdf.Fpdf, family string, file []byte) typesetter {
	pdf.AddUTF8FontFromBytes(family, "", file)
	pdf.SetFont(family, "", notesSize) // or a bookmark is not taken for Unicode
	own, _ := sfnt.Parse(file)         // both are built in
	goFont, _ := sfnt.Parse(goregular.TTF)
	return typesetter{pdf, family, []*sfnt.Font{own, goFont}}
}

func (t *typesetter) useFallback(file []byte) {
	t.fonts = t.fonts[:2]
	if file == nil {
		return
	}
	if collection, err := sfnt.ParseCollection(file); err == nil {
		if first, err := collection.Font(0); err == nil {
			t.fonts = append(t.fonts, first)
		}
	}
}

// basicPlane replaces the characters that fpdf cannot encode, such as emoji.
func basicPlane(text string) string {
	return strings.Map(func(r rune) rune {
		if r > 0xFFFF {
			return unicode.ReplacementChar
		}
		return r
	}, norm.NFC.String(text))
}

// em is the size at which glyphs are measured.
const em = 1000

// glyph returns the first font that has a character, or else the typesetter's own, and its width as a share of the text's size.
func (t *typesetter) glyph(r rune) (f *sfnt.Font, index sfnt.GlyphIndex, width float64) {
	f = t.fonts[0]
	for _, candidate := range t.fonts {
		if index, _ = candidate.GlyphIndex(nil, r); index != 0 {
			f = candidate
			break
		}
	}
	advance, _ := f.GlyphAdvance(nil, index, fixed.I(em), font.HintingNone)
	return f, index, float64(advance) / 64 / em
}

func (t *typesetter) width(text string, size float64) (width float64) {
	for _, r := range basicPlane(text) {
		_, _, share := t.glyph(r)
		width += share * size
	}
	return width
}

// wrap returns at least one line. It splits a word only if that is wider than a line.
func (t *typesetter) wrap(text string, size, width float64) (lines []string) {
	for paragraph := range strings.SplitSeq(text, "\n") {
		line, used := "", 0.0
		place := func(piece string) {
			if line != "" && used+t.width(strings.TrimRight(piece, " "), size) > width {
				lines, line, used = append(lines, line), "", 0
			}
			line, used = line+piece, used+t.width(piece, size)
		}
		for word, rest, state := "", paragraph, -1; rest != ""; {
			word, rest, _, state = uniseg.FirstLineSegmentInString(rest, state)
			if t.width(word, size) <= width {
				place(word)
				continue
			}
			for _, r := range word {
				place(string(r))
			}
		}
		lines = append(lines, line)
	}
	return lines
}

// write writes a line from a point on its baseline, in a grey from 0 to 255.
func (t *typesetter) write(x, y float64, text string, size float64, grey int) {
	t.pdf.SetFont(t.family, "", size)
	t.pdf.SetTextColor(grey, grey, grey)
	t.pdf.SetFillColor(grey, grey, grey)
	embedded := func(r rune) bool { f, _, _ := t.glyph(r); return f == t.fonts[0] }
	for text = basicPlane(strings.TrimRight(text, " ")); text != ""; {
		rest := strings.TrimLeftFunc(text, embedded)
		if len(rest) < len(text) {
			t.pdf.Text(x, y, text[:len(text)-len(rest)])
		} else {
			rest = strings.TrimLeftFunc(text, func(r rune) bool { return !embedded(r) })
			t.writeAsShapes(x, y, text[:len(text)-len(rest)], size)
		}
		x, text = x+t.width(text[:len(text)-len(rest)], size), rest
	}
}

func (t *typesetter) writeAsShapes(x, y float64, text string, size float64) {
	const visible, invisible = 0, 3
	t.pdf.SetTextRenderingMode(invisible)
	t.pdf.TransformBegin()
	t.pdf.TransformScaleX(100*max(0.01, t.width(text, size))/max(0.01, t.pdf.GetStringWidth(text)), x, y)
	t.pdf.Text(x, y, text)
	t.pdf.TransformEnd()
	t.pdf.SetTextRenderingMode(visible)
	for _, r := range text {
		f, index, width := t.glyph(r)
		if outline, err := f.LoadGlyph(nil, index, fixed.I(em), nil); err == nil && len(outline) > 0 {
			t.fill(outline, x, y, size/em)
		}
		x += width * size
	}
}

func (t *typesetter) fill(outline sfnt.Segments, left, baseline, scale float64) {
	for _, segment := range outline {
		var x, y [3]float64
		for i, p := range segment.Args {
			x[i], y[i] = left+scale*float64(p.X)/64, baseline+scale*float64(p.Y)/64
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			t.pdf.MoveTo(x[0], y[0])
		case sfnt.SegmentOpLineTo:
			t.pdf.LineTo(x[0], y[0])
		case sfnt.SegmentOpQuadTo: // a PDF has only cubic curves
			fromX, fromY := t.pdf.GetXY()
			t.pdf.CurveBezierCubicTo((fromX+2*x[0])/3, (fromY+2*y[0])/3, (x[1]+2*x[0])/3, (y[1]+2*y[0])/3, x[1], y[1])
		case sfnt.SegmentOpCubeTo:
			t.pdf.CurveBezierCubicTo(x[0], y[0], x[1], y[1], x[2], y[2])
		}
	}
	t.pdf.DrawPath("F")
}
