package richtext

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"dtlab/gfx"
)

func canvas(scale float64) *gfx.Canvas {
	return new(gfx.Frame).Begin(gfx.Target{Width: 1920, Height: 1080, Scale: scale, Theme: gfx.Dark()})
}

func picture(width, height int) *gfx.Image {
	return gfx.NewImage(image.NewGray(image.Rect(0, 0, width, height)))
}

func words(text string) (spans []Span) {
	for word := range strings.SplitAfterSeq(text, " ") {
		spans = append(spans, Span{Text: word, Then: MayBreak})
	}
	return spans
}

func randomDocument(random *rand.Rand) *Document {
	d := new(Document)
	for range 1 + random.IntN(5) {
		var block Block
		if block.Depth = random.IntN(3); block.Depth > 0 {
			block.Marker = []string{Bullet, "1.", "10."}[random.IntN(3)]
		}
		switch random.IntN(4) {
		case 0:
			for range 1 + random.IntN(3) {
				block.Pictures = append(block.Pictures, picture(1+random.IntN(500), 1+random.IntN(500)))
			}
		case 1:
			for range 1 + random.IntN(8) {
				block.Code = append(block.Code, words(strings.Repeat("x = 1; ", random.IntN(9))))
			}
		default:
			block.Spans = words(strings.Repeat("A fixed step of time ", 1+random.IntN(4)))
			for i := range block.Spans {
				span := &block.Spans[i]
				span.Bold, span.Italic, span.Code = random.IntN(6) == 0, random.IntN(6) == 0, random.IntN(9) == 0
			}
		}
		d.Blocks = append(d.Blocks, block)
	}
	return d
}

func TestAllIsLegibleInsideTheRoomOrElseItOverflows(t *testing.T) {
	random, fitted := rand.New(rand.NewPCG(1, 2)), 0
	for try := range 300 {
		d, c := randomDocument(random), canvas(0.46+random.Float64())
		room := Room{W: 200 + 1600*random.Float64(), H: 100 + 900*random.Float64(), Largest: 50}
		layout := d.Fit(c, room)
		var drawn string
		for i, m := range layout.marks {
			if !(gfx.Rect{W: room.W, H: room.H}).Inset(-6, 0).Holds(m.area) && !layout.Overflows ||
				m.text != "" && m.area.Right() > room.W+0.1 || m.area.Bottom() > room.H+0.1 {
				t.Fatalf("try %d: %+v is outside %+v", try, m, room)
			}
			if m.text != "" && m.style.Size < gfx.SmallText {
				t.Fatalf("try %d: %+v is too small", try, m)
			}
			if size := m.area; m.picture != nil && math.Abs(size.W/size.H/aspect(m.picture)-1) > 1e-9 {
				t.Fatalf("try %d: a picture of %v is stretched to %v", try, m.picture.Size(), size)
			}
			isInk := func(m mark) bool { return m.text != "" || m.picture != nil }
			if k := slices.IndexFunc(layout.marks[:i], func(o mark) bool { return isInk(m) && isInk(o) && o.area.Overlaps(m.area.Inset(0.01, 0.01)) }); k >= 0 {
				t.Fatalf("try %d: %+v overlaps %+v", try, m, layout.marks[k])
			}
			if !strings.HasSuffix(m.text, ".") {
				drawn += m.text
			}
		}
		squeeze := strings.NewReplacer(" ", "", "\n", "").Replace
		if !layout.Overflows {
			fitted++
			if squeeze(drawn) != squeeze(d.Text()) {
				t.Fatalf("try %d: drew %q of %q", try, drawn, d.Text())
			}
		}
	}
	if fitted < 100 || fitted > 250 {
		t.Errorf("%d of 300 fitted, which tests too little of one side", fitted)
	}
}

func TestTextShrinksOnlyAsFarAsItMust(t *testing.T) {
	d := &Document{Blocks: []Block{{Spans: []Span{{Text: "a", Then: MustBreak}, {Text: "b"}}}}}
	for height, want := range map[float64]float64{500: 50, 2 * 1.3 * 40: 40, 2*1.3*40 - 1: 38, 2 * 1.3 * 26: 26} {
		if got := d.Fit(canvas(1), Room{W: 500, H: height, Largest: 50}); got.Smallest != want || got.Overflows {
			t.Errorf("in %v it is %+v, want a size of %v", height, got, want)
		}
	}
	if got := d.Fit(canvas(1), Room{W: 500, H: 2*1.3*26 - 1, Largest: 50}); !got.Overflows || got.marks[len(got.marks)-1].text != "…" {
		t.Errorf("with too little room it is %+v", got)
	}
}

func TestAPictureStandsBesideTheTextOnlyInAWideRoom(t *testing.T) {
	d := &Document{Blocks: []Block{{Spans: words("Some words")}, {Pictures: []*gfx.Image{picture(900, 900)}}}}
	for room, beside := range map[Room]bool{{W: 1700, H: 700, Largest: 50}: true, {W: 900, H: 1500, Largest: 50}: false} {
		marks := d.Fit(canvas(1), room).marks
		if text, image := marks[0].area, marks[1].area; (image.X > text.Right() && image.Y < text.Y) != beside {
			t.Errorf("in %+v the text is at %v and the picture at %v", room, text, image)
		}
	}
}
