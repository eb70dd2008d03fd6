package ui

import (
	"dtlab/gfx"
	"dtlab/scenes"
	"dtlab/sim"
)

// A codePanel keeps the listings until the settings change.
type codePanel struct {
	listings []scenes.Code
	revision int
}

const (
	codeLine, tightLine       = 31.0, 28.0
	codeHeading, tightHeading = 46.0, 34.0
)

func (c *codePanel) height(heading, line float64) (height float64) {
	for _, listing := range c.listings {
		height += heading + line*float64(len(listing.Lines))
	}
	return height
}

var codeStyle = gfx.Style{Size: gfx.SmallText, Face: gfx.Mono}

// layOutCode takes the listings' room out of the scene's area.
func (p *Page) layOutCode(area *gfx.Rect) (panel gfx.Rect) {
	if look := p.player.Look(); !look.Code || look.Card || min(area.W, area.H) < 300 {
		return panel
	}
	if p.code.revision != p.player.Revision() {
		p.code = codePanel{p.player.Scene().Code(p.player.Values()), p.player.Revision()}
	}
	width, height := 0.0, 24+p.code.height(codeHeading, codeLine)
	for _, listing := range p.code.listings {
		for _, line := range listing.Lines {
			width = max(width, p.codeWidth(line))
		}
	}
	// In coarse steps, so that the scene holds still while a number gains a digit.
	width = 2*panelPadding + 140*float64(1+int(max(300, width)/140))
	return cutPanel(area, min(0.55*area.W, width), min(0.55*area.H, height))
}

func (p *Page) paintCode(panel gfx.Rect) {
	c, theme := p.canvas, p.canvas.Theme()
	c.Box(panel, panelRadius, theme.Panel)

	room := panel.Inset(panelPadding, 10)
	// Rows close up before any is left out.
	usual, tightest := p.code.height(codeHeading, codeLine), p.code.height(tightHeading, tightLine)
	tightness := max(0, min(1, (usual-room.H+1)/max(1, usual-tightest)))
	headingHeight, lineHeight := sim.Lerp(codeHeading, tightHeading, tightness), sim.Lerp(codeLine, tightLine, tightness)
	for _, listing := range p.code.listings {
		if room.H < headingHeight+lineHeight {
			return
		}
		style := gfx.Style{Size: gfx.BodyText, Face: gfx.Bold, Color: theme.Text}
		if listing.Series >= 0 {
			style.Color = theme.Series[listing.Series]
		}
		c.Text(room.CutTop(headingHeight).At(0, 0.58-0.08*tightness), c.Shorten(listing.Name, style, room.W), style)
		for i, line := range listing.Lines {
			row := room.CutTop(lineHeight)
			if room.H < lineHeight && i < len(listing.Lines)-1 {
				c.Text(row.At(0, 0.5), "…", gfx.Small(theme.Muted))
				return
			}
			p.paintTokens(row, line, codeStyle)
		}
	}
}

func (p *Page) codeWidth(line []scenes.Token) (width float64) {
	for _, token := range line {
		width += p.canvas.Width(token.Text, codeStyle)
	}
	return width
}

// paintTokens writes as much of a line of code as fits in a row.
func (p *Page) paintTokens(row gfx.Rect, line []scenes.Token, style gfx.Style) {
	c, theme := p.canvas, p.canvas.Theme()
	for _, token := range line {
		style.Color = [...]gfx.Color{
			scenes.PlainToken: theme.Text, scenes.KeywordToken: theme.Series[4], scenes.NumberToken: theme.Text,
			scenes.SettingToken: theme.Series[1], scenes.FunctionToken: theme.Series[2], scenes.CommentToken: theme.Muted,
		}[token.Kind]
		text := c.Shorten(token.Text, style, row.W)
		area := c.Text(row.At(0, 0.5), text, style)
		if token.Kind == scenes.SettingToken {
			c.Box(area.Inset(-3, -1.5), 5, theme.Paints[1].Fade(0.18))
		}
		if row.CutLeft(area.W + 0.001); text != token.Text {
			return
		}
	}
}
