// Package handout writes a talk as a PDF: on each page a picture, with the notes under it as text.
package handout

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"image"
	"image/png"
	"io"

	"codeberg.org/go-pdf/fpdf"
	"eliasnaur.com/font/roboto/robotoregular"
)

// A Page is one moment of a talk.
type Page struct {
	Picture image.Image
	// Heading stands over the notes, and Place at the end of its line.
	Heading, Place, Notes string
	// Bookmark lists the page in the outline, by its heading.
	Bookmark bool
	// Font, if set, is a font file for the characters that Roboto lacks.
	Font []byte
}

// In points. A page with a 16:9 picture is A4, unless its notes make it longer.
const (
	longSide, shortSide = 841.89, 595.28
	margin              = 28.0
	headingSize         = 10.0
	notesSize           = 12.5
	lineHeight          = 1.35 * notesSize
	notesTop            = 45.0 // from the picture to the first baseline
	notesBottom         = 6.0  // from the baseline after the last
	longestPage         = 14400.0
)

// A Document gathers pages.
type Document struct {
	pdf *fpdf.Fpdf
	typesetter
}

// New returns a document with no pages.
func New(title string) *Document {
	pdf := fpdf.New("P", "pt", "A4", "")
	pdf.SetTitle(basicPlane(title), true)
	pdf.SetCreator("dtlab", true)
	pdf.SetAutoPageBreak(false, 0)
	pdf.SetDisplayMode("fullpage", "single")
	pdf.AddUTF8FontFromBytes("Roboto", "", robotoregular.TTF)
	pdf.SetFont("Roboto", "", notesSize)
	return &Document{pdf, newTypesetter(pdf)}
}

// Add adds a page. It does not keep the picture.
func (d *Document) Add(page Page) error {
	size, width := page.Picture.Bounds().Size(), longSide
	if size.Y > size.X {
		width = shortSide
	}
	height := min(width*float64(size.Y)/float64(size.X), longestPage/2)
	d.useFallback(page.Font)
	lines := d.wrap(page.Notes, notesSize, width-2*margin)
	pageHeight := max(shortSide, height+notesTop+lineHeight*float64(len(lines))+notesBottom)
	d.pdf.AddPageFormat("P", fpdf.SizeType{Wd: width, Ht: min(pageHeight, longestPage)})
	if page.Bookmark {
		d.pdf.Bookmark(basicPlane(page.Heading), 0, 0)
	}
	if err := d.addPicture(page.Picture, width, height); err != nil {
		return err
	}

	const grey, black = 96, 20
	placeWidth := d.width(page.Place, headingSize)
	for _, heading := range d.wrap(page.Heading, headingSize, width-3*margin-placeWidth)[:1] {
		d.write(margin, height+24, heading, headingSize, grey)
	}
	d.write(width-margin-placeWidth, height+24, page.Place, headingSize, grey)
	for i, line := range lines {
		d.write(margin, height+notesTop+lineHeight*float64(i), line, notesSize, black)
	}
	return d.pdf.Error()
}

func (d *Document) addPicture(picture image.Image, width, height float64) error {
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, picture); err != nil {
		return err
	}
	// Two pages with one picture must give it one name, or fpdf lists it twice.
	name := fmt.Sprintf("%x", sha256.Sum256(encoded.Bytes()))
	options := fpdf.ImageOptions{ImageType: "png"}
	d.pdf.RegisterImageOptionsReader(name, options, &encoded)
	d.pdf.ImageOptions(name, 0, 0, width, height, false, options, 0, "")
	// A light picture has no edge of its own.
	d.pdf.SetDrawColor(200, 200, 200)
	d.pdf.Line(0, height, width, height)
	return nil
}

// Write ends the document, and writes it.
func (d *Document) Write(w io.Writer) error { return d.pdf.Output(w) }
