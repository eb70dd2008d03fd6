package handout

import (
	"bytes"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

var (
	textPattern = regexp.MustCompile(`(?s)BT ([\d.]+) ([-\d.]+) Td \((.*?)\) Tj ET`)
	sizePattern = regexp.MustCompile(`/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]`)
)

// written returns a page's PDF, and the pieces of text in it, all of which must be on the page.
func written(t *testing.T, page Page) (pdf string, texts []string) {
	t.Helper()
	d := New("A talk")
	d.pdf.SetCompression(false)
	page.Picture = image.NewGray(image.Rect(0, 0, 160, 90))
	var out bytes.Buffer
	if err := d.Add(page); err != nil {
		t.Fatal(err)
	}
	if err := d.Write(&out); err != nil {
		t.Fatal(err)
	}
	unescape := strings.NewReplacer(`\\`, `\`, `\(`, "(", `\)`, ")", `\r`, "\r")
	for _, match := range textPattern.FindAllStringSubmatch(out.String(), -1) {
		text, _ := unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM).NewDecoder().String(unescape.Replace(match[3]))
		x, _ := strconv.ParseFloat(match[1], 64)
		y, _ := strconv.ParseFloat(match[2], 64)
		if y < 10 || x+d.prose.width(text, codeSize) > longSide-margin+0.1 {
			t.Errorf("%q is off the page, at %v, %v", text, x, y)
		}
		texts = append(texts, text)
	}
	return out.String(), texts
}

func TestNotesAreRealText(t *testing.T) {
	pdf, texts := written(t, Page{Heading: "One", Place: "1 of 2", Notes: "Cafe\u0301 (a\\b) → Ж\nNext 🙂"})
	if got, want := strings.Join(texts, "|"), "One|1 of 2|Café (a\\b) |→| Ж|Next \ufffd"; got != want {
		t.Errorf("the text is %q, want %q", got, want)
	}
	if !regexp.MustCompile(`q 841.89\d* 0 0 473.56\d* 0.0+ `).MatchString(pdf) {
		t.Error("the picture does not span the page")
	}
	if size := sizePattern.FindStringSubmatch(pdf); size[1] != "841.89" || size[2] != "595.28" {
		t.Errorf("the page is %v, want A4", size[1:])
	}
}

func TestLongNotesMakeThePageLonger(t *testing.T) {
	notes := strings.Repeat("Say this slowly. ", 300) + strings.Repeat("m", 200)
	_, texts := written(t, Page{Notes: notes})
	squeeze := strings.NewReplacer(" ", "").Replace
	if got := strings.Join(texts, ""); squeeze(got) != squeeze(notes) || len(texts) < 30 {
		t.Errorf("%d lines hold %d of %d bytes", len(texts), len(got), len(notes))
	}
}

func TestCodeIsTextWithItsIndentationAndThePageStaysA4(t *testing.T) {
	for _, width := range []int{20, 100} {
		code := append([]string{"if (a) {", "    " + strings.Repeat("i", width)}, slices.Repeat([]string{"}"}, 12)...)
		pdf, texts := written(t, Page{Place: "1", Notes: "Say this.", Code: strings.Join(code, "\n")})
		if want := append([]string{"1", "Say this."}, code...); !slices.Equal(texts, want) {
			t.Errorf("the text is %q, want %q", texts, want)
		}
		for _, size := range sizePattern.FindAllStringSubmatch(pdf, -1)[:1] {
			if size[2] != "595.28" {
				t.Errorf("the page is %v", size[1:])
			}
		}
	}
}
