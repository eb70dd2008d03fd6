package markdown

import (
	"errors"
	"fmt"
	"image"
	"strings"
	"testing"

	"dtlab/cmd/internal/richtext"
	"dtlab/gfx"
)

// openByLength gives a picture that is as wide as its path is long.
func openByLength(path string) (*gfx.Image, error) {
	if path == "missing.png" {
		return nil, errors.New("no such picture")
	}
	return gfx.NewImage(image.NewGray(image.Rect(0, 0, len(path), 1))), nil
}

// outline spells blocks out: | where a line may end, and ¶ where it must.
func outline(blocks []richtext.Block) string {
	var lines []string
	for _, block := range blocks {
		line := strings.Repeat(">", block.Depth) + block.Marker
		for _, span := range block.Spans {
			styles := map[bool]string{true: "b"}[span.Bold] + map[bool]string{true: "i"}[span.Italic] + map[bool]string{true: "c"}[span.Code]
			if styles != "" {
				span.Text = styles + "(" + span.Text + ")"
			}
			line += span.Text + [...]string{"", "|", "¶"}[span.Then]
		}
		if block.Code != nil {
			line += fmt.Sprintf("%q", (&richtext.Document{Blocks: []richtext.Block{block}}).Text())
		}
		for _, picture := range block.Pictures {
			line += fmt.Sprintf("[%d]", picture.Size().X)
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, " / ")
}

func TestWhatIsDrawn(t *testing.T) {
	for source, want := range map[string]string{
		"one\ntwo\n\nthree":                      "one |two| / three|",
		"*a* **b**, ***c***":                     "i(a) |b(b), |bi(c)|",
		"Call `f(a, b)`.":                        "Call |c(f(a, b)).|",
		"`a\\*b &lt;`":                           "c(a\\*b &lt;)|",
		`2 \* 3 &lt; 7 \&amp;`:                   "2 |* |3 |< |7 |&amp;|",
		"a\\\nb  \nc":                            "a¶b¶c|",
		"a\u00a0b":                               "a\u00a0b|",
		"固定。です":                                  "固|定。|で|す|",
		"- a\n  - b\n-\n\n7. c\n7. d":            ">•a| / >>•b| / >• / >7.c| / >8.d|",
		"- - a":                                  ">• / >>•a|",
		"    - a\r\n\r\n    b\r\n":               ">•a| / b|",
		"\tin\n\n\t```\n\tif:\n\t\tx\t#\n\t```":  `in| / "if:\n    x   #\n"`,
		"a\n\n    code":                          `a| / "code\n"`,
		"```go\n\nx\n\n\n```":                    `"\nx\n"`,
		"a ![](b.png) ![alt](<c d.png>) e":       "a | / [5][7] / e|",
		"![](a%20b.png)\n![][r]\n\n[r]: ab.jpeg": "[7][7]",
		`\[Note]: a`:                             "[Note]: |a|",
		"$5 to $10, or `$a$`":                    "$5 |to |$10, |or |c($a$)|",
		"<https://a.b>":                          "https://|a.b|",
		"<!-- later -->\n\na <!-- b -->":         "a |",
		"`| - |` and `~~x~~`":                    "c(| - |) |and |c(~~x~~)|",
	} {
		blocks, remarks := Parse(source, openByLength)
		if got := outline(blocks); got != want || remarks != nil {
			t.Errorf("%q gave %s and %v, want %s", source, got, remarks, want)
		}
	}
}

func TestWhatIsNotDrawnIsReportedWithItsLine(t *testing.T) {
	for source, want := range map[string]string{
		"# Title":                   "2: dtlab does not draw a heading",
		"Title\n===":                "2: dtlab does not draw a heading",
		"> quoted":                  "2: dtlab does not draw a block quote",
		"***":                       "2: dtlab does not draw a rule",
		"a\nsee [this](http://a.b)": "3: dtlab does not draw a link",
		"a\nb List<int> c":          "3: dtlab does not draw HTML",
		"<div>":                     "2: dtlab does not draw HTML",
		"| a | b |\n|---|:-:|":      "3: dtlab does not draw a table",
		"a | b\n--- | ---":          "3: dtlab does not draw a table",
		"- a\n- [x] b":              "3: dtlab does not draw a check box",
		"[Note]: important":         "2: Markdown takes this line for a link's address",
		"- a\n- [Note]: important":  "3: Markdown takes this line for a link's address",
		"a\nif $dt < 2/\\omega$.":   "3: dtlab does not set formulas",
		"$$ x^2 $$":                 "2: dtlab does not set formulas",
		`\(2/\omega\)`:              "2: dtlab does not set formulas",
		"~~old~~":                   "2: dtlab does not draw text that is struck out",
		"![](my photo.png)":         "2: dtlab does not draw a picture with a space",
		"a\n![](missing.png)":       "3: no such picture",
		"![](https://a.b/c.png)":    "2: dtlab fetches no pictures",
		"```cshrap\nx\n```":         `2: the language "cshrap" is unknown`,
		strings.Repeat("a ", 9000):  "0: a body holds at most 16 KiB",
	} {
		_, remarks := Parse("First.\n\n"+source, openByLength)
		if len(remarks) != 1 || !strings.HasPrefix(fmt.Sprintf("%d: %s", remarks[0].Line, remarks[0].Text), want) {
			t.Errorf("%.40q gave %v, want %s", source, remarks, want)
		}
	}
}

func TestEachLanguageIsColoured(t *testing.T) {
	for names, comment := range map[string]string{
		"csharp cs c# C#": "// c", "cpp c++ C++": "// c", "gdscript gd GDScript": "# c", "rust rs rust,ignore": "// c", "go golang": "// c", "js javascript": "// c",
	} {
		for name := range strings.FieldsSeq(names) {
			blocks, remarks := Parse("```"+name+"\nreturn step(\"s\", 42) "+comment+"\n```", nil)
			inks := map[richtext.Ink]string{}
			for _, span := range blocks[0].Code[0] {
				inks[span.Ink] += span.Text
			}
			got := fmt.Sprint(inks[richtext.Keyword], "|", inks[richtext.Function], "|", inks[richtext.String], "|", inks[richtext.Number], "|", inks[richtext.Comment])
			if want := `return|step|"s"|42|` + comment; got != want || remarks != nil {
				t.Errorf("%s gave %s and %v, want %s", name, got, remarks, want)
			}
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"```rust\nfn a() {}\n```", "- *a* `b`\\\n  1. ![](a.png)", "```", "-\n\n\t`\n`", "a\u2028b\x00"} {
		f.Add(seed)
	}
	var frame gfx.Frame
	f.Fuzz(func(t *testing.T, source string) {
		blocks, remarks := Parse(strings.ToValidUTF8(source, ""), openByLength)
		for _, remark := range remarks {
			if remark.Line > strings.Count(source, "\n") || strings.HasSuffix(remark.Text, "draw ") {
				t.Fatalf("%+v", remark)
			}
		}
		c := frame.Begin(gfx.Target{Width: 800, Height: 600, Scale: 1, Theme: gfx.Dark()})
		if layout := (&richtext.Document{Blocks: blocks}).Fit(c, richtext.Room{W: 800, H: 600, Largest: 30}); !(layout.H <= 600.01) {
			t.Fatalf("the layout is %v high", layout.H)
		}
	})
}

func TestEachOutermostItemIsAPoint(t *testing.T) {
	blocks, _ := Parse("Intro\n- a\n  - under a\n- b\n\nHeading\n\n1. c\n\nEnd", nil)
	var points []int
	for _, block := range blocks {
		points = append(points, block.Point)
	}
	if got := fmt.Sprint(points); got != "[0 1 1 2 3 3 3]" {
		t.Errorf("the points are %s", got)
	}
}
