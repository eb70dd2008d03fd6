// Package handout writes a talk as a PDF: on each page a picture, with the notes and the code under it as text.
package handout

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
	"io"
	"strings"

	"codeberg.org/go-pdf/fpdf"
	"eliasnaur.com/font/roboto/robotoregular"
	"golang.org/x/image/font/gofont/gomono"
)

// A Page is one moment of a talk.
type Page struct {
	Picture image.Image
	// Heading stands over the notes, and Place at the end of its line.
	Heading, Place, Notes string
	// Code is that in the picture, to be copied.
	Code string
	// Bookmark lists the page in the outline, by its heading.
	Bookmark bool
	// Font, if set, is a font file for the characters that Roboto lacks.
	Font []byte
}

// In points. A page is A4. Its picture shrinks to make room for the text, and past that the page grows.
const (
	longSide, shortSide = 841.89, 595.28
	margin              = 28.0
	headingSize         = 10.0
	notesSize           = 12.5
	lineHeight          = 1.35 * notesSize
	notesTop            = 45.0 // from the picture to the first baseline
	notesBottom         = 6.0  // from the baseline after the last
	codeSize            = 9.5
	codeLineHeight      = 1.3 * codeSize
	leastPicture        = 0.55 // of its full size
	longestPage         = 14400.0
)

// A Document gathers pages.
type Document struct {
	pdf         *fpdf.Fpdf
	prose, code typesetter
}

// New returns a document with no pages.
func New(title string) *Document {
	pdf := fpdf.New("P", "pt", "A4", "")
	pdf.SetTitle(basicPlane(title), true)
	pdf.SetCreator("dtlab", true)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetDisplayMode("fullpage", "single")
	return &Document{pdf, newTypesetter(pdf, "Roboto", robotoregular.TTF), newTypesetter(pdf, "GoMono", gomono.TTF)}
}

// A column is lines of text under the picture.
type column struct {
	*typesetter
	lines                       []string
	left, top, size, lineHeight float64
}

func (c column) bottom() float64 { return c.top + c.lineHeight*float64(len(c.lines)) }

// columns sets the code beside the notes or, if it is wide, under them. Code is never wrapped.
func (d *Document) columns(page Page, width float64) (notes, code column) {
	codeWidth := 0.0
	var lines []string
	for line := range strings.Lines(page.Code) {
		line = strings.TrimSuffix(line, "\n")
		lines = append(lines, line)
		codeWidth = max(codeWidth, d.code.width(line, codeSize))
	}
	notes = column{typesetter: &d.prose, left: margin, size: notesSize, lineHeight: lineHeight}
	code = column{typesetter: &d.code, lines: lines, left: margin, size: codeSize, lineHeight: codeLineHeight}
	if codeWidth > 0 && codeWidth < 0.55*width && page.Notes != "" {
		notes.lines = d.prose.wrap(page.Notes, notesSize, width-codeWidth-margin)
		code.left += width - codeWidth
		return notes, code
	}
	if page.Notes != "" {
		notes.lines = d.prose.wrap(page.Notes, notesSize, width)
	}
	code.top, code.size = notes.bottom(), codeSize*min(1, width/codeWidth)
	return notes, code
}

// Add adds a page. It does not keep the picture.
func (d *Document) Add(page Page) error {
	size, width, usualHeight := page.Picture.Bounds().Size(), longSide, shortSide
	if size.Y > size.X {
		width, usualHeight = shortSide, longSide
	}
	d.prose.useFallback(page.Font)
	d.code.useFallback(page.Font)
	notes, code := d.columns(page, width-2*margin)
	textHeight := notesTop + max(notes.bottom(), code.bottom()) + notesBottom
	fullHeight := min(width*float64(size.Y)/float64(size.X), usualHeight)
	height := max(leastPicture*fullHeight, min(fullHeight, usualHeight-textHeight))
	d.pdf.AddPageFormat("P", fpdf.SizeType{Wd: width, Ht: min(max(usualHeight, height+textHeight), longestPage)})
	if page.Bookmark {
		d.pdf.Bookmark(basicPlane(page.Heading), 0, 0)
	}
	if err := d.addPicture(page.Picture, width, height); err != nil {
		return err
	}

	const grey, black = 96, 20
	placeWidth := d.prose.width(page.Place, headingSize)
	d.prose.write(margin, height+24, d.prose.wrap(page.Heading, headingSize, width-3*margin-placeWidth)[0], headingSize, grey)
	d.prose.write(width-margin-placeWidth, height+24, page.Place, headingSize, grey)
	for _, c := range []column{notes, code} {
		for i, line := range c.lines {
			c.write(c.left, height+notesTop+c.top+c.lineHeight*float64(i), line, c.size, black)
		}
	}
	return d.pdf.Error()
}

// addPicture centres a picture of some height at the top of the page.
func (d *Document) addPicture(picture image.Image, pageWidth, height float64) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	// Two pages with one picture must give it one name, or fpdf lists it twice.
	name := fmt.Sprintf("%x", sha256.Sum256(encoded.Bytes()))
	options, size := fpdf.ImageOptions{ImageType: "png"}, picture.Bounds().Size()
	width := height * float64(size.X) / float64(size.Y)
	left := max(0, (pageWidth-width)/2) // fpdf takes a negative one for the margin
	d.pdf.RegisterImageOptionsReader(name, options, &encoded)
	d.pdf.ImageOptions(name, left, 0, width, height, false, options, 0, "")
	// A light picture has no edge of its own.
	d.pdf.SetDrawColor(200, 200, 200)
	d.pdf.Rect(left, 0, width, height, "D")
	return nil
}

// Write ends the document, and writes it.
func (d *Document) Write(w io.Writer) error { return d.pdf.Output(w) }
