package comparison

import (
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// A cardPlan is the place and the rows of the cards, which stand in a grid under the stage.
type cardPlan struct {
	area          gfx.Rect
	columns       int
	width, height float64
	// steps counts the rows on what the loop does with the frame, and figures those for the error and the lag.
	name           bool
	steps, figures int
}

const (
	cardGap    = 24.0
	widestCard = 470.0
	nameRow    = 42.0
	barRow     = 16.0
	textRow    = 32.0
	iconRoom   = 40.0
)

func (plan *cardPlan) rowsHeight() float64 {
	height := textRow * float64(plan.steps+plan.figures)
	if plan.name {
		height += nameRow + barRow
	}
	return height
}

// planCards takes the cards that some details ask for out of an area, and reports whether they are wide enough.
func (p *Picture) planCards(area *gfx.Rect, details scene.Details) (plan cardPlan, fits bool) {
	count, room := p.Shown.Count(), area.Inset(min(scene.Indent, area.W/30), 0)
	if count == 0 || !details.Has(scene.CardNames|scene.CardFigures|scene.CardSteps) {
		return plan, true
	}
	plan.columns, plan.name = count, details.Has(scene.CardNames)
	widestName := 0.0
	for loop := range p.Shown.All {
		widestName = max(widestName, p.Canvas.Width(p.Loops[loop].Label, gfx.Small(p.Theme.Text).In(gfx.Bold)))
	}
	const leastOfMany, least = 260, 110
	if count > 3 && room.W/float64(count) < max(leastOfMany, widestName+cardGap) {
		plan.columns = (count + 1) / 2
	}
	plan.width = min(widestCard, (room.W+cardGap)/float64(plan.columns)-cardGap)
	if plan.width < max(least, widestName) || !plan.name && p.View.Shows("labels") {
		return cardPlan{}, false
	}

	// In the x-ray the steps matter more than the figures, and are the last of the two to go.
	figures, steps := details.Has(scene.CardFigures), details.Has(scene.CardSteps)
	if p.Run.xray {
		figures, steps = steps, figures
	}
	if figures {
		plan.figures = p.figureRows(plan.width)
	}
	if steps {
		plan.steps = p.stepRows(plan.width)
	}
	// Second rows are only for a picture that can spare them.
	const baseShare, rowShare = 0.085, 0.13
	rows := float64((count + plan.columns - 1) / plan.columns)
	tallest := room.H*(baseShare+rowShare*rows)/rows - scene.Gap
	if plan.rowsHeight() > tallest && !p.Run.xray {
		plan.steps = min(plan.steps, 1)
	}
	if plan.rowsHeight() > tallest {
		plan.figures = min(plan.figures, 1)
	}

	plan.height = plan.rowsHeight()
	for loop := range p.Shown.All {
		if p.View.Introducing && figures {
			plan.height = max(plan.height, nameRow+barRow+p.Canvas.Height(p.Loops[loop].Words.Sentence, gfx.Small(p.Theme.Text), plan.width))
		}
	}
	plan.area = area.CutBottom(rows * (plan.height + scene.Gap))
	plan.area = gfx.Around(plan.area.At(0.5, 0.5), float64(plan.columns)*(plan.width+cardGap)-cardGap, plan.area.H-scene.Gap)
	return plan, true
}

func (p *Picture) width(text string) float64 { return p.Canvas.Width(text, gfx.Small(p.Theme.Text)) }

func (p *Picture) stepRows(width float64) int {
	throws := false
	for loop := range p.Shown.All {
		throws = throws || !p.Loops[loop].Own() && p.Run.Range(loop, experiment.Lag).High > 0
	}
	if throws && width+cardGap/2 < p.width("1 step of 00 ms, 000 ms thrown away") {
		return 2
	}
	return 1
}

func (p *Picture) figureRows(width float64) int {
	if errors, lags := p.figureWidths(); width < p.width(p.Run.plot.Figure)+errors+p.width("lag")+lags+50 {
		return 2
	}
	return 1
}

// figureWidths returns the most room that any loop's error and lag take.
func (p *Picture) figureWidths() (errors, lags float64) {
	reach, lag := p.extent(experiment.Error), p.extent(experiment.Lag)
	errors = max(p.width(p.errorText(10)), p.width(p.errorText(max(reach.High, -reach.Low))))
	lags = max(p.width("000 ms"), p.width(scene.Span(p.Canvas, lag.High)), p.width(scene.Span(p.Canvas, lag.Low)))
	return errors, lags
}

func (p *Picture) errorText(x float64) string {
	if p.Run.plot.FigureFormat != "" {
		return p.Canvas.Format(p.Run.plot.FigureFormat, x)
	}
	return p.Percent(x)
}

func (p *Picture) drawCards(plan cardPlan) {
	if plan.height == 0 {
		return
	}
	for loop := range p.Shown.All {
		rank := p.Shown.Rank(loop)
		if p.Reversed {
			rank = p.Shown.Count() - 1 - rank
		}
		card := gfx.Rect{X: plan.area.X, Y: plan.area.Y, W: plan.width, H: plan.height}
		card.X += float64(rank%plan.columns) * (plan.width + cardGap)
		card.Y += float64(rank/plan.columns) * (plan.height + scene.Gap)
		if plan.name {
			p.drawCardName(loop, card.CutTop(nameRow))
			p.drawBar(loop, card.CutTop(barRow).Inset(0, 3))
		}
		if p.View.Introducing {
			p.introduce(loop, card.Inset(0, -3))
			continue
		}
		p.drawSteps(loop, card.CutTop(textRow*float64(plan.steps)))
		p.drawFigures(loop, card)
	}
}

// introduce says what a loop does, in as many words as fit.
func (p *Picture) introduce(loop int, area gfx.Rect) {
	style, words := gfx.Small(p.Theme.Text), p.Loops[loop].Words
	for _, text := range [...]string{words.Sentence, words.Brief} {
		if p.Canvas.Height(text, style, area.W) <= area.H {
			p.Canvas.Paragraph(area, text, style)
			return
		}
	}
}

func (p *Picture) drawCardName(loop int, row gfx.Rect) {
	c, label := p.Canvas, p.Loops[loop].Label
	style, icon := gfx.Style{Size: gfx.HeadingText, Face: gfx.Bold, Color: p.Theme.Series[p.Series(loop)]}, true
	for other := range p.Shown.All { // so that all the cards are alike
		if c.Width(p.Loops[other].Label, style)+iconRoom > row.W {
			style.Size = gfx.SmallText
		}
		icon = icon && c.Width(p.Loops[other].Label, style)+iconRoom <= row.W
	}
	if icon { // it puts the ball's marking in the key, as well as its colour
		scene.Ball(c, row.CutLeft(iconRoom).At(0.38, 0.5), 15, p.Theme.Paints[p.Series(loop)], p.Series(loop))
	}
	c.Text(row.At(0, 0.5), label, style)
}

// underWay returns the frame that the loops are about to spend or, at the run's end, the last.
func (p *Picture) underWay() int { return min(p.History.ShownAt(p.View.Time)+1, p.History.Last()) }

// drawBar underlines a name. In a long frame the line is the frame, with a piece for each step.
func (p *Picture) drawBar(loop int, bar gfx.Rect) {
	c, frame, color := p.Canvas, p.underWay(), p.Theme.Strokes[p.Series(loop)]
	if frame == 0 || !p.Spending.Opened && !p.inHitch() {
		c.Fill(bar.Inset(0, 4), color.Fade(0.45))
		return
	}
	spent := 1.0
	if p.Spending.Opened {
		spent = p.Spending.Time
	}
	c.Box(bar, 3, p.Theme.Raised)
	from := 0.0
	p.Run.EachStep(loop, frame, func(step Step) {
		// Steps too short to tell apart share a piece.
		if gap := max(2, c.Pixel()); (step.To-from)*bar.W > 2*gap || step.Last {
			c.Tile(gfx.Rect{X: bar.X + from*bar.W, Y: bar.Y, W: max(0, min((step.To-from)*bar.W-gap, (spent-from)*bar.W)), H: bar.H}, 1.5, color)
			from = step.To
		}
	})
}

func (p *Picture) drawSteps(loop int, area gfx.Rect) {
	c, frame := p.Canvas, p.underWay()
	if area.H == 0 || frame == 0 || p.History.Stopped(loop, p.Now) {
		return
	}
	style := gfx.Small(p.Theme.Muted)
	if p.Spending.Opened || p.inHitch() {
		style.Color = p.Theme.Text
	}
	row := p.History.Row(loop, frame)
	count, steps, length := stepWords(row)
	if count > 0 {
		steps = c.Format("%d %s %s", count, steps, p.Duration(length))
	}
	first, all := area.CutTop(textRow), steps
	if lost := p.Run.thrownAway(loop, frame); lost > 0 {
		thrown := c.Format("%s thrown away", p.Duration(lost))
		if area.H > 0 {
			c.Text(area.At(0, 0.5), scene.FirstThatFits(c, style, area.W, thrown, c.Format("%s lost", p.Duration(lost))), style)
		} else {
			all = c.Format("%s, %s", steps, thrown)
		}
	}
	c.Text(first.At(0, 0.5), scene.FirstThatFits(c, style, first.W+cardGap/2, all, steps, stepCount(c, row)), style)
}

func (p *Picture) drawFigures(loop int, area gfx.Rect) {
	if area.H < textRow {
		return
	}
	c, first := p.Canvas, area.CutTop(textRow)
	if p.History.Stopped(loop, p.Now) {
		style := gfx.Small(p.Theme.Text).In(gfx.Bold)
		c.Text(first.At(0, 0.5), "blown up", style)
		return
	}
	errors, lags := p.figureWidths()
	errorRoom, lagRoom := p.width(p.Run.plot.Figure)+12+errors, p.width("lag")+12+lags
	if area.H < textRow && errorRoom+lagRoom+26 <= first.W {
		area = first.CutRight(lagRoom)
	}
	first.W, area.W = min(first.W, errorRoom), min(area.W, errorRoom)
	p.drawValue(first, p.Run.plot.Figure, p.errorText(p.Value(loop, experiment.Error)), errors)
	if area.H >= textRow {
		p.drawValue(area, "lag", scene.Span(c, p.Value(loop, experiment.Lag)), lags)
	}
}

// drawValue writes a value at the right of a row, and as much of the end of its name as fits.
func (p *Picture) drawValue(row gfx.Rect, name, value string, valueRoom float64) {
	c, style := p.Canvas, gfx.Small(p.Theme.Text).Right()
	c.Text(row.At(1, 0.5), scene.FirstThatFits(c, style, row.W, value), style)
	valueRoom = max(valueRoom, p.width(value))
	for name != "" && p.width(name)+6+valueRoom > row.W {
		_, name, _ = strings.Cut(name, " ")
	}
	c.Text(row.At(0, 0.5), name, gfx.Small(p.Theme.Muted))
}
