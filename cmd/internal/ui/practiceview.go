package ui

import (
	"strings"

	"dtlab/cmd/internal/practice"
	"dtlab/gfx"
	"dtlab/scenes"
)

// A practiceView is a listing being typed. It has the whole page, and all the keys.
type practiceView struct {
	*practice.Session
	listing scenes.Listing
	lines   [][]scenes.Token
	done    func(mistakes int)
}

// Practise has the user type a listing, and then calls done.
func (p *Page) Practise(listing scenes.Listing, done func(mistakes int)) {
	p.practice = &practiceView{listing: listing, done: done}
	var code []string
	for _, line := range listing.Lines {
		code, p.practice.lines = append(code, line.Code), append(p.practice.lines, scenes.Highlight(line.Code))
	}
	p.practice.Session = practice.New(code)
}

func (p *Page) typeInPractice(r rune) {
	d := p.practice
	if d.Type(r); d.Done() {
		p.practice = nil
		d.done(d.Mistakes)
	}
}

func (p *Page) keyInPractice(name string) {
	switch name {
	case "enter":
		p.practice.Enter()
	case "backspace":
		p.practice.Backspace()
	}
}

func (p *Page) paintPractice(area gfx.Rect) {
	c, theme, d := p.canvas, p.canvas.Theme(), p.practice
	if area.W < 420 || area.H < 420 {
		c.Paragraph(area, "Enlarge the window to practise.", gfx.Small(theme.Text))
		return
	}
	area = area.Inset(max(0, area.W-1400)/2, 0)
	p.paintProgress(&area)

	why, code := gfx.Style{Size: gfx.BodyText, Color: theme.Text}, codeStyle
	if area.W > 1100 && area.H > 600 {
		why.Size, code.Size = gfx.HeadingText, 40
	}
	reason := area.CutBottom(2*why.LineHeight()+76).Inset(panelPadding, 14)
	c.Text(reason.CutBottom(34).At(0, 0.5), c.Shorten("Spacing does not matter. Enter checks a line that has not moved on.", gfx.Small(theme.Muted), reason.W),
		gfx.Small(theme.Muted))
	c.Paragraph(reason, d.listing.Lines[d.Line].Why, why)

	c.Box(area, panelRadius, theme.Panel)
	room, step := area.Inset(panelPadding+8, 16), 1.4*code.Size
	rows := max(2, int(room.H/step))
	for i := max(0, min(d.Line-rows+4, len(d.lines)+1-rows, d.Line)); i < len(d.lines) && room.H >= step; i++ {
		switch row := room.CutTop(step); {
		case i < d.Line:
			p.paintTokens(row, d.lines[i], code, 1)
		case i == d.Line:
			p.paintAttempt(row, room.CutTop(step), code)
		default:
			code.Color = theme.Muted.Mix(theme.Axis, 0.6)
			c.Text(row.At(0, 0.5), c.Shorten(d.listing.Lines[i].Code, code, row.W), code)
		}
	}
}

func (p *Page) paintProgress(area *gfx.Rect) {
	c, theme, d := p.canvas, p.canvas.Theme(), p.practice
	row := area.CutTop(70).Inset(panelPadding, 0)
	counts := gfx.Style{Size: gfx.BodyText, Color: theme.Muted}.Right()
	row.W -= c.Text(row.At(1, 0.5), c.Format("line %d of %d · mistakes: %d", d.Line+1, len(d.lines), d.Mistakes), counts).W + 20
	title := gfx.Style{Size: 44, Face: gfx.Bold, Color: theme.Text}
	c.Text(row.At(0, 0.5), c.Shorten(c.Format("Practice: %s", d.listing.Name), title, row.W), title)

	bar := area.CutTop(26).Inset(0, 9)
	c.Box(bar, 4, theme.Raised)
	c.Box(bar.CutLeft(bar.W*float64(d.Line)/float64(len(d.lines))), 4, theme.Good)
	area.CutTop(6)
}

// paintAttempt draws the line to type over what has been typed of it, and where the two part.
func (p *Page) paintAttempt(wantedRow, typedRow gfx.Rect, style gfx.Style) {
	c, theme, d := p.canvas, p.canvas.Theme(), p.practice
	wanted, character := d.listing.Lines[d.Line].Code, c.Width(" ", style)
	both := gfx.Rect{X: wantedRow.X, Y: wantedRow.Y, W: wantedRow.W, H: 2 * wantedRow.H}.Inset(-14, 0)
	c.Box(both, 10, theme.Background)
	p.paintTokens(wantedRow, d.lines[d.Line], style, 1)

	// The indentation is given, so the typing starts under the line's first character.
	typedRow.CutLeft(character * float64(len(wanted)-len(strings.TrimLeft(wanted, " "))))
	typed := []rune(d.Typed)
	skipped := max(len(typed)-len([]rune(strings.TrimLeft(d.Typed, " "))), len(typed)-max(0, int(typedRow.W/character)-1))
	style.Color = theme.Text
	end := c.Text(typedRow.At(0, 0.5), string(typed[skipped:]), style).At(1, 0.5)
	c.Fill(gfx.Around(end.Add(2, 0), 3, style.Size), theme.Good)

	edge := theme.Good
	if d.Mismatch != nil {
		edge = theme.Bad
		mark := func(row gfx.Rect, column int) {
			cell := gfx.Rect{X: row.X + character*float64(column), Y: row.Y + 3, W: character, H: row.H - 6}.Within(row)
			c.Box(cell, 4, theme.Bad.Fade(0.3))
			c.Fill(cell.CutBottom(3), theme.Bad)
		}
		mark(wantedRow, d.Mismatch.Wanted)
		mark(typedRow, d.Mismatch.Typed-skipped)
	}
	c.Outline(both, 10, 2, edge)
}
