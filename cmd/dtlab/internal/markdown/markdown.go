// Package markdown reads the Markdown of a slide's body: paragraphs, emphasis, inline
// code, lists, code and pictures. Whatever else it finds is reported, never dropped.
package markdown

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/text"

	"dtlab/cmd/internal/richtext"
	"dtlab/gfx"
)

// mostBytes is several times what a slide can show.
const mostBytes = 16 << 10

// A Remark is about one line of the text, counted from 0.
type Remark struct {
	Line int
	Text string
	// Mistake is set if something cannot be drawn at all.
	Mistake bool
}

// Parse reads Markdown, which may be indented as a whole. It gets each picture from open.
func Parse(source string, open func(path string) (*gfx.Image, error)) ([]richtext.Block, []Remark) {
	if len(source) > mostBytes {
		return nil, []Remark{{0, fmt.Sprintf("a body holds at most %d KiB, which is more than a slide can show", mostBytes>>10), true}}
	}
	r := reader{source: []byte(unindented(source)), open: open}
	r.readBlocks(r.parse(), 0)
	numberPoints(r.blocks)
	return r.blocks, r.remarks
}

type reader struct {
	source  []byte
	open    func(path string) (*gfx.Image, error)
	blocks  []richtext.Block
	marker  string // for the next block
	remarks []Remark
	// addresses are those of the pictures.
	addresses []string
}

func (r *reader) parse() ast.Node {
	root := goldmark.DefaultParser().Parse(text.NewReader(r.source))
	_ = ast.Walk(root, func(n ast.Node, _ bool) (ast.WalkStatus, error) { // the walk never fails
		if picture, isPicture := n.(*ast.Image); isPicture {
			r.addresses = append(r.addresses, string(picture.Destination))
		}
		return ast.WalkContinue, nil
	})
	return root
}

// unindented takes off the indentation that all lines share, which Markdown would take for code.
func unindented(source string) string {
	lines := strings.Split(strings.ReplaceAll(source, "\r", ""), "\n")
	shared := len(source)
	for i, line := range lines {
		lines[i] = withoutTabs(line)
		if words := strings.TrimLeft(lines[i], " "); words != "" {
			shared = min(shared, len(lines[i])-len(words))
		}
	}
	for i, line := range lines {
		lines[i] = line[min(shared, len(line)):]
	}
	return strings.Join(lines, "\n")
}

// withoutTabs fills each tab out to a multiple of four columns.
func withoutTabs(line string) string {
	var filled []rune
	for _, r := range line {
		if r == '\t' {
			filled = append(filled, []rune("    ")[len(filled)%4:]...)
		} else {
			filled = append(filled, r)
		}
	}
	return string(filled)
}

func (r *reader) remark(offset int, mistake bool, format string, args ...any) {
	line := bytes.Count(r.source[:max(0, min(offset, len(r.source)))], []byte("\n"))
	r.remarks = append(r.remarks, Remark{line, fmt.Sprintf(format, args...), mistake})
}

// notDrawn says, for each kind of Markdown that is refused, what it is and what to do.
var notDrawn = map[ast.NodeKind]string{
	ast.KindHeading:       "a heading: use the slide's title, or **bold**",
	ast.KindBlockquote:    "a block quote: use *emphasis*",
	ast.KindThematicBreak: "a rule: start another [[slide]]",
	ast.KindLink:          "a link, which nobody could click: write its address out",
	ast.KindHTMLBlock:     "HTML: put code in `backticks`",
	ast.KindRawHTML:       "HTML: put code such as List<T> in `backticks`",
}

func (r *reader) refuse(n ast.Node) {
	if !bytes.HasPrefix(bytes.TrimSpace(r.source[max(0, n.Pos()):]), []byte("<!--")) { // a comment is meant not to be drawn
		r.remark(n.Pos(), true, "dtlab does not draw %s", notDrawn[n.Kind()])
	}
}

// lookAlikes are what CommonMark takes for plain text, though it was not meant as that.
var lookAlikes = []struct {
	pattern *regexp.Regexp
	what    string
}{
	{regexp.MustCompile(`^\s*(\|[ :]*-[ :|-]*|:?-[ :-]*\|[ :|-]*)\s*$`), "a table: use a list, or line it up in a block of code"},
	{regexp.MustCompile(`^\[[ xX]\] `), "a check box: use a plain list"},
	{regexp.MustCompile("^[^`]*~~\\S.*~~"), "text that is struck out"},
	{regexp.MustCompile("^[^`]*" + `!\[[^\]]*\]\([^)<"' ]+ [^)"']+\)`), "a picture with a space in its path, unless that is written as ![](<my picture.png>)"},
}

func (r *reader) readBlocks(parent ast.Node, depth int) {
	for n := parent.FirstChild(); n != nil; n = n.NextSibling() {
		switch n := n.(type) {
		case *ast.Paragraph, *ast.TextBlock:
			r.refuseLookAlikes(n.Lines())
			r.readParagraph(n, depth)
		case *ast.List:
			r.readList(n, depth+1)
		case *ast.FencedCodeBlock:
			r.readCode(n, string(n.Language(r.source)), depth)
		case *ast.CodeBlock:
			r.readCode(n, "", depth)
		case *ast.LinkReferenceDefinition:
			if !slices.Contains(r.addresses, string(n.Destination)) {
				r.remark(n.Pos(), false, `Markdown takes this line for a link's address, and does not draw it: write \[%s]: to keep it`, n.Label)
			}
		default:
			r.refuse(n)
		}
	}
}

var (
	codeSpan = regexp.MustCompile("`[^`]*`")
	// formula is TeX between dollars or \( and \). The rule for dollars is Pandoc's, which leaves "$5 to $10" alone.
	formula = regexp.MustCompile(`(^|[^\\])\$(\$|[^\s$]([^$]*[^\s$\\])?\$(\D|$))|\\\(.*\\[a-zA-Z].*\\\)`)
)

func (r *reader) refuseLookAlikes(lines *text.Segments) {
	for _, line := range lines.Sliced(0, lines.Len()) {
		if formula.Match(codeSpan.ReplaceAll(line.Value(r.source), nil)) {
			r.remark(line.Start, false, "dtlab does not set formulas, and draws this one as it is typed: write it with signs such as ω, ² and ×, or use a picture")
		}
		for _, l := range lookAlikes {
			if l.pattern.Match(line.Value(r.source)) {
				r.remark(line.Start, true, "dtlab does not draw %s", l.what)
			}
		}
	}
}

func (r *reader) add(block richtext.Block, depth int) {
	block.Depth, block.Marker, r.marker = depth, r.marker, ""
	r.blocks = append(r.blocks, block)
}

func (r *reader) readList(list *ast.List, depth int) {
	if r.marker != "" {
		r.add(richtext.Block{}, depth-1) // an item that opens with a list
	}
	for item, number := list.FirstChild(), list.Start; item != nil; item, number = item.NextSibling(), number+1 {
		r.marker = richtext.Bullet
		if list.IsOrdered() {
			r.marker = fmt.Sprintf("%d.", number)
		}
		r.readBlocks(item, depth)
		if r.marker != "" {
			r.add(richtext.Block{}, depth) // an empty item
		}
	}
}

// numberPoints makes a point of each outermost item. Text between two lists goes with the item that it leads to.
func numberPoints(blocks []richtext.Block) {
	point, afterItem := 0, 0
	for i, block := range blocks {
		if block.Depth == 1 && block.Marker != "" {
			point++
			for k := afterItem; k < i && point > 1; k++ {
				blocks[k].Point = point
			}
		}
		blocks[i].Point = point
		if block.Depth > 0 {
			afterItem = i + 1
		}
	}
}
