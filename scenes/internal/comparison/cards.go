package comparison

import (
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// A cardPlan is the place and the rows of the cards, which stand in a grid under the stage.
// It depends on the whole run and not on the moment or the camera, so cards hold still.
type cardPlan struct {
	area    gfx.Rect
	columns int
	w, h    float64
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

func (plan *cardPlan) height() float64 {
	h := textRow * float64(plan.steps+plan.figures)
	if plan.name {
		h += nameRow + barRow
	}
	return h
}

// planCards takes the fullest cards that fit out of the room.
func (p *Picture) planCards() cardPlan {
	count, room := p.Shown.Count(), p.Room.Inset(min(scene.Indent, p.Room.W/30), 0)
	plan := cardPlan{columns: count, name: p.View.Shows("labels")}
	if count > 3 && room.W/float64(count) < 260 {
		plan.columns = (count + 1) / 2
	}
	if count == 0 || room.W/float64(plan.columns) < 110 {
		return cardPlan{}
	}
	plan.w = min(widestCard, (room.W+cardGap)/float64(plan.columns)-cardGap)
	if p.View.Shows("numbers") {
		plan.steps, plan.figures = p.stepRows(plan.w), p.figureRows(plan.w)
	}

	rows := float64((count + plan.columns - 1) / plan.columns)
	tallest := room.H*(0.085+0.13*rows)/rows - scene.Gap
	for plan.height() > max(0, tallest) {
		switch {
		case plan.steps > 1 && !p.Run.xray:
			plan.steps--
		case plan.figures > 1:
			plan.figures--
		case plan.steps > 0 && (!p.Run.xray || plan.figures == 0):
			plan.steps--
		case plan.figures > 0:
			plan.figures--
		default:
			plan.name = false
		}
	}
	plan.h = plan.height()
	if plan.h > 0 {
		plan.area = p.Room.CutBottom(rows * (plan.h + scene.Gap))
		plan.area = gfx.Around(plan.area.At(0.5, 0.5), float64(plan.columns)*(plan.w+cardGap)-cardGap, plan.area.H-scene.Gap)
	}
	return plan
}

func (p *Picture) width(text string) float64 { return p.Canvas.Width(text, gfx.Small(p.Theme.Text)) }

func (p *Picture) stepRows(width float64) int {
	throws := false
	for loop := range p.Shown.All {
		throws = throws || !p.Loops[loop].Own() && p.Run.Range(loop, experiment.Lag).High > 0
	}
	switch {
	case width < p.width("00 steps of 0.0 ms"):
		return 0
	case throws && width+cardGap/2 < p.width("1 step of 00 ms, 000 ms thrown away"):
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
	if plan.h == 0 {
		return
	}
	for loop := range p.Shown.All {
		i := p.Shown.Rank(loop)
		card := gfx.Rect{X: plan.area.X + float64(i%plan.columns)*(plan.w+cardGap), Y: plan.area.Y + float64(i/plan.columns)*(plan.h+scene.Gap), W: plan.w, H: plan.h}
		if plan.name {
			p.drawName(loop, card.CutTop(nameRow))
			p.drawBar(loop, card.CutTop(barRow).Inset(0, 3))
		}
		if p.View.Introducing {
			p.Canvas.Paragraph(card.Inset(0, -3), p.Loops[loop].Words.Sentence, gfx.Small(p.Theme.Text))
			continue
		}
		p.drawSteps(loop, card.CutTop(textRow*float64(plan.steps)))
		p.drawFigures(loop, card)
	}
}

func (p *Picture) drawName(loop int, row gfx.Rect) {
	c, label := p.Canvas, p.Loops[loop].Label
	style := gfx.Style{Size: gfx.HeadingText, Face: gfx.Bold, Color: p.Theme.Series[p.Series(loop)]}
	for other := range p.Shown.All { // so that all names are of one size
		if c.Width(p.Loops[other].Label, style)+iconRoom > row.W {
			style.Size = gfx.SmallText
		}
	}
	if row.W > 150 {
		p.drawIcon(loop, gfx.Around(row.CutLeft(iconRoom).At(0.38, 0.5), 30, 30))
	}
	c.Text(row.At(0, 0.5), c.Shorten(label, style, row.W), style)
}

// drawIcon draws a ball in small, so that its marking is in the key as well as its colour.
func (p *Picture) drawIcon(loop int, area gfx.Rect) {
	const distance = 40
	centre := gfx.Vec3{0, 10, 0}
	outline := [...]gfx.Vec3{{0, 9, 0}, {0, 11, 0}}
	camera := gfx.Subject{Centre: centre, Distance: distance, Outline: outline[:], Area: area}.Camera(gfx.Pose{Yaw: 36, Pitch: 10, Distance: distance})
	p.Canvas.World(camera, area).Sphere(p.sphere(loop, centre, 1))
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
	count, text, length := stepWords(p.History.Row(loop, frame))
	if count > 0 {
		text = c.Format("%d %s %s", count, text, p.Duration(length))
	}
	first := area.CutTop(textRow)
	if lost := p.Run.thrownAway(loop, frame); lost > 0 {
		thrown := c.Format("%s thrown away", p.Duration(lost))
		if area.H > 0 {
			c.Text(area.At(0, 0.5), c.Shorten(thrown, style, area.W), style)
		} else if both := c.Format("%s, %s", text, thrown); c.Width(both, style) <= first.W+cardGap/2 {
			text = both
		}
	}
	c.Text(first.At(0, 0.5), c.Shorten(text, style, first.W+cardGap/2), style)
}

func (p *Picture) drawFigures(loop int, area gfx.Rect) {
	if area.H < textRow {
		return
	}
	c, first := p.Canvas, area.CutTop(textRow)
	if p.History.Stopped(loop, p.Now) {
		style := gfx.Small(p.Theme.Text).In(gfx.Bold)
		c.Text(first.At(0, 0.5), c.Shorten("blown up", style, first.W), style)
		return
	}
	errors, lags := p.figureWidths()
	errorRoom, lagRoom := p.width(p.Run.plot.Figure)+12+errors, p.width("lag")+12+lags
	if area.H < textRow && errorRoom+lagRoom+26 <= first.W {
		area = first.CutRight(lagRoom)
	}
	first.W, area.W = min(first.W, errorRoom), min(area.W, errorRoom)
	p.drawFigure(first, p.Run.plot.Figure, p.errorText(p.Value(loop, experiment.Error)), errors)
	if area.H >= textRow {
		p.drawFigure(area, "lag", scene.Span(c, p.Value(loop, experiment.Lag)), lags)
	}
}

// drawFigure writes a value at the right of a row, and as much of the end of its name as fits.
func (p *Picture) drawFigure(row gfx.Rect, name, value string, valueRoom float64) {
	c, style := p.Canvas, gfx.Small(p.Theme.Text).Right()
	c.Text(row.At(1, 0.5), c.Shorten(value, style, row.W), style)
	valueRoom = max(valueRoom, p.width(value))
	for name != "" && p.width(name)+6+valueRoom > row.W {
		_, name, _ = strings.Cut(name, " ")
	}
	c.Text(row.At(0, 0.5), name, gfx.Small(p.Theme.Muted))
}
