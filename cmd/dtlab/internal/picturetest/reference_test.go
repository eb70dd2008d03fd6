package picturetest

import (
	"bytes"
	"flag"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"testing"

	"dtlab/gfx"
)

var update = flag.Bool("update", false, "rewrite the reference pictures that no longer match")

// A reference has one pixel for each square of this many a side, which keeps its file small.
const reduction = 3

// Pictures are compared by the mean colour of every block, wherever it starts.
// Another driver's edges barely move a mean. A missing dot moves that of a
// small block, and a wrong shade that of a large one.
var tolerances = []struct {
	side  int     // of a block, in the reference's pixels
	limit float64 // out of 255
}{{2, 24}, {8, 6}}

func checkReference(t *testing.T, picture *image.NRGBA, file string) {
	got := reduce(picture)
	want, err := readPNG(file)
	if err == nil {
		err = compare(got, want)
	}
	switch {
	case err == nil:
	case *update:
		writePNG(t, file, got)
	default:
		drawn := filepath.Join(t.ArtifactDir(), filepath.Base(file))
		writePNG(t, drawn, picture)
		t.Errorf("%s: %v. Pass -artifacts to keep what was drawn, or -update if the change is meant.", file, err)
	}
}

// compare says where two reduced pictures first differ by more than the tolerances.
func compare(got, want *image.NRGBA) error {
	if got.Rect != want.Rect {
		return fmt.Errorf("the size is %v, want %v", got.Rect.Max, want.Rect.Max)
	}
	for _, tolerance := range tolerances {
		side, stride := tolerance.side, tolerance.side/2
		for y := 0; y+side <= got.Rect.Dy(); y += stride {
			for x := 0; x+side <= got.Rect.Dx(); x += stride {
				a, b := mean(got, x, y, side), mean(want, x, y, side)
				for channel := range a {
					if math.Abs(a[channel]-b[channel]) > tolerance.limit {
						block := image.Rect(x*reduction, y*reduction, (x+side)*reduction, (y+side)*reduction)
						return fmt.Errorf("the mean colour of %v is %.0f, want %.0f", block, a, b)
					}
				}
			}
		}
	}
	return nil
}

func reduce(picture *image.NRGBA) *image.NRGBA {
	small := image.NewNRGBA(image.Rectangle{Max: picture.Rect.Max.Div(reduction)})
	for y := range small.Rect.Dy() {
		for x := range small.Rect.Dx() {
			for channel, value := range mean(picture, x*reduction, y*reduction, reduction) {
				small.Pix[small.PixOffset(x, y)+channel] = uint8(math.Round(value))
			}
		}
	}
	return small
}

// mean returns the mean colour of a square.
func mean(picture *image.NRGBA, left, top, side int) (colour [4]float64) {
	var sums [4]int
	for y := top; y < top+side; y++ {
		for i, value := range picture.Pix[picture.PixOffset(left, y):][:4*side] {
			sums[i%4] += int(value)
		}
	}
	for channel, sum := range sums {
		colour[channel] = float64(sum) / float64(side*side)
	}
	return colour
}

func readPNG(file string) (*image.NRGBA, error) {
	encoded, err := os.ReadFile(file)
	if err != nil {
		return nil, err
	}
	decoded, err := png.Decode(bytes.NewReader(encoded))
	if err != nil {
		return nil, err
	}
	picture := image.NewNRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture, nil
}

func writePNG(t *testing.T, file string, picture image.Image) {
	t.Helper()
	var encoded bytes.Buffer
	encoder := png.Encoder{CompressionLevel: png.BestCompression}
	if err := encoder.Encode(&encoded, picture); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(file, encoded.Bytes(), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestComparisonAllowsShiftedEdgesButNoMissingDotOrPanel(t *testing.T) {
	theme := gfx.Dark()
	drawWith := func(shift float64, panel gfx.Color, dots ...gfx.Point) *image.NRGBA {
		return reduce(sketch(t, func(c *gfx.Canvas) {
			c.Fill(c.Bounds(), theme.Background)
			c.Fill(gfx.Rect{X: 150, Y: 20, W: 30, H: 30}, panel)
			c.Disc(gfx.Pt(70+shift, 70+shift), 50, theme.Text)
			for _, dot := range dots {
				c.Disc(dot, 1.5, theme.Good)
			}
		}))
	}
	want := drawWith(0, theme.Panel)
	if err := compare(drawWith(0.3, theme.Panel), want); err != nil {
		t.Errorf("an edge that moved 0.3 px is refused: %v", err)
	}
	if compare(drawWith(0, theme.Background), want) == nil {
		t.Error("a missing panel passes")
	}
	for offset := 0.0; offset < 2*reduction; offset += 0.5 {
		if compare(want, drawWith(0, theme.Panel, gfx.Pt(160+offset, 160+offset))) == nil {
			t.Errorf("a missing dot, 3 px wide, passes at offset %v", offset)
		}
	}
}
