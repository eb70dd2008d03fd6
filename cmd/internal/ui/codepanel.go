package ui

import (
	"math"
	"slices"
	"strings"

	"dtlab/cmd/internal/richtext"
	"dtlab/gfx"
	"dtlab/scenes"
	"dtlab/sim"
)

// A codePanel keeps the listings as they were last set.
type codePanel struct {
	key codeKey
	// The second column is empty unless one cannot hold all the rows.
	columns [2][]codeRow
}

type codeKey struct {
	revision int
	room     gfx.Rect
	pixel    float64
	fonts    [3]*gfx.Font
}

// A codeRow is the heading of a listing, or one of its lines, or the part of a line that fits a column.
type codeRow struct {
	listing *scenes.Code
	tokens  []scenes.Token
	// number counts the lines of all the listings from 1. A heading has 0.
	number int
}

func (p *Page) codeRows(listings []scenes.Code, width float64) (rows []codeRow) {
	number := 0
	for i := range listings {
		rows = append(rows, codeRow{listing: &listings[i]})
		for _, line := range listings[i].Lines {
			number++
			for _, part := range p.wrapCode(line, width-2*panelPadding) {
				rows = append(rows, codeRow{&listings[i], part, number})
			}
		}
	}
	return rows
}

// wrapCode breaks a line at a space, and indents the rest by two more than the line.
func (p *Page) wrapCode(line []scenes.Token, width float64) (parts [][]scenes.Token) {
	if p.codeWidth(line) <= width {
		return [][]scenes.Token{line}
	}
	indent := line[0].Text[:len(line[0].Text)-len(strings.TrimLeft(line[0].Text, " "))] + "  "
	var part []scenes.Token
	lastSpace := 0
	for _, token := range line {
		for word := range strings.SplitAfterSeq(token.Text, " ") {
			part = append(part, scenes.Token{Text: word, Kind: token.Kind})
			if p.codeWidth(part) > width && lastSpace > 0 {
				parts = append(parts, part[:lastSpace])
				part, lastSpace = append([]scenes.Token{{Text: indent}}, part[lastSpace:]...), 0
			}
			if strings.HasSuffix(word, " ") && slices.ContainsFunc(part, hasInk) {
				lastSpace = len(part)
			}
		}
	}
	return append(parts, part)
}

func hasInk(token scenes.Token) bool { return strings.TrimSpace(token.Text) != "" }

// height is the usual one at a tightness of 0, and the least at 1.
func (r codeRow) height(tightness float64) float64 {
	if r.number == 0 {
		return sim.Lerp(46, 32, tightness)
	}
	return sim.Lerp(31, 26.5, tightness)
}

func heightOfRows(rows []codeRow, tightness float64) (height float64) {
	for _, row := range rows {
		height += row.height(tightness)
	}
	return height
}

// splitRows makes two columns of some height. The first ends with a listing, unless that would leave the second too long.
func splitRows(rows []codeRow, height float64) [2][]codeRow {
	split := 0
	for i := 1; i < len(rows) && heightOfRows(rows[:i], 1) <= height; i++ {
		secondIsLonger := heightOfRows(rows[split:], 1) > heightOfRows(rows[:i], 1)
		if rows[i].number == 0 && secondIsLonger || heightOfRows(rows[split:], 1) > height && rows[i-1].number > 0 {
			split = i
		}
	}
	return [2][]codeRow{rows[:split], rows[split:]}
}

const codeMargin = 10.0 // above and below

var (
	codeStyle        = gfx.Style{Size: gfx.SmallText, Face: gfx.Mono}
	codeHeadingStyle = gfx.Style{Size: gfx.BodyText, Face: gfx.Bold}
)

// layOutCode takes the listings' room out of the scene's area.
func (p *Page) layOutCode(area *gfx.Rect) (panel gfx.Rect) {
	const mostShare, narrowestColumn = 0.62, 400
	if look := p.player.Look(); !look.Code || look.Card || min(area.W, area.H) < 300 {
		return panel
	}
	whole, c := *area, p.canvas
	room := cutPanel(&whole, mostShare*area.W, mostShare*area.H)
	if key := (codeKey{p.player.Revision(), room, c.Pixel(), c.Theme().Fonts}); key != p.code.key {
		listings, height := p.player.Scene().Code(p.player.Values()), room.H-2*codeMargin
		p.code = codePanel{key, [2][]codeRow{p.codeRows(listings, room.W)}}
		if heightOfRows(p.code.columns[0], 1) > height && room.W > 2*narrowestColumn {
			p.code.columns = splitRows(p.codeRows(listings, room.W/2), height)
		}
	}
	first, second := p.code.columns[0], p.code.columns[1]
	width, height := p.columnWidth(first), max(heightOfRows(first, 0), heightOfRows(second, 0))
	if second != nil {
		width = 2 * max(width, p.columnWidth(second))
	}
	return cutPanel(area, min(room.W, width), min(room.H, 2*codeMargin+1+height))
}

// columnWidth includes the padding. It grows in steps, so that the scene holds still while a number gains a digit.
func (p *Page) columnWidth(rows []codeRow) (width float64) {
	const step = 64
	for _, row := range rows {
		needed := max(p.codeWidth(row.tokens), p.canvas.Width(row.listing.Name, codeHeadingStyle))
		width = max(width, 2*panelPadding+step*math.Ceil((needed+1)/step))
	}
	return width
}

func (p *Page) paintCode(panel gfx.Rect) {
	if panel.Empty() {
		return
	}
	p.canvas.Box(panel, panelRadius, p.canvas.Theme().Panel)
	room := panel.Inset(0, codeMargin)
	if p.code.columns[1] != nil {
		p.paintCodeColumn(room.CutRight(room.W/2), p.code.columns[1])
	}
	p.paintCodeColumn(room, p.code.columns[0])
}

func (p *Page) paintCodeColumn(room gfx.Rect, rows []codeRow) {
	c, theme := p.canvas, p.canvas.Theme()
	// Rows close up before any is left out.
	usual, tightest := heightOfRows(rows, 0), heightOfRows(rows, 1)
	tightness := max(0, min(1, (usual-room.H+1)/max(1, usual-tightest)))
	bodyHasCode := p.player.Look().Body.HasCode()
	for i, row := range rows {
		band := room.CutTop(row.height(tightness))
		line := band.Inset(panelPadding, 0)
		if i+1 < len(rows) && room.H+0.01 < rows[i+1].height(tightness) {
			c.Text(line.At(0, 0.5), "…", gfx.Small(theme.Muted))
			return
		}
		if row.number == 0 {
			style := codeHeadingStyle
			if style.Color = theme.Text; row.listing.Series >= 0 {
				style.Color = theme.Series[row.listing.Series]
			}
			c.Text(line.At(0, 0.58-0.08*tightness), c.Shorten(row.listing.Name, style, line.W), style)
			continue
		}
		strength, highlight := p.player.LineStrength(row.number)
		if bodyHasCode { // a highlight is for that
			strength, highlight = 1, 0
		}
		c.Fill(band, richtext.HighlightColor(theme).Fade(highlight))
		p.paintTokens(line, row.tokens, codeStyle, strength)
	}
}

func (p *Page) codeWidth(line []scenes.Token) (width float64) {
	for _, token := range line {
		width += p.canvas.Width(token.Text, codeStyle)
	}
	return width
}

// paintTokens writes as much of a line of code as fits in a row.
func (p *Page) paintTokens(row gfx.Rect, line []scenes.Token, style gfx.Style, strength float64) {
	c, theme := p.canvas, p.canvas.Theme()
	for _, token := range line {
		style.Color = [...]gfx.Color{
			scenes.PlainToken: theme.Text, scenes.KeywordToken: theme.Series[4], scenes.NumberToken: theme.Text,
			scenes.SettingToken: theme.Series[1], scenes.FunctionToken: theme.Series[2], scenes.CommentToken: theme.Muted,
		}[token.Kind].Fade(strength)
		text := c.Shorten(token.Text, style, row.W)
		area := c.Text(row.At(0, 0.5), text, style)
		if token.Kind == scenes.SettingToken {
			c.Box(area.Inset(-3, -1.5), 5, theme.Paints[1].Fade(0.18*strength))
		}
		if row.CutLeft(area.W + 0.001); text != token.Text {
			return
		}
	}
}
