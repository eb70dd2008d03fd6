package balls

import (
	"math"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// A cardPlan is the size and the detail of the cards that name the balls. They
// stand in a row under the balls or, when time runs across the picture, in a
// column beside them.
type cardPlan struct {
	w, h            float64
	column          bool
	names, numbers  bool
	wordsForNumbers bool
	// ownRows is for the settings that a ball has of its own, one to a row.
	ownRows float64
}

const (
	cardPadding = 14.0
	cardGap     = 10.0
	nameRow     = 40.0
	numberRow   = 31.0
	iconRoom    = 36.0
	statusRow   = 48.0
)

var nameStyle = gfx.Style{Size: gfx.BodyText, Face: gfx.Bold}

// planCards picks the fullest cards that fit. It looks at the whole run, so they hold still.
func (s *stage) planCards() cardPlan {
	count := float64(s.Shown.Count())
	plan := cardPlan{column: s.sideways > 0.5 && s.area.W > 600, names: s.View.Shows("labels"), numbers: s.View.Shows("numbers")}
	widest, tallest := s.area.W/count-cardGap, min(0.3*s.area.H, s.area.H-2*statusRow-cardGap)
	widest = min(widest, max(210, 0.7*s.area.W/count)) // or the row would stray far from its balls
	if plan.column {
		widest, tallest = 0.3*s.area.W, (s.area.H-2*statusRow-cardGap)/count-cardGap
	}

	small := gfx.Small(s.Theme.Text)
	name, value := 0.0, s.Canvas.Width("000 ms", small)
	for b := range s.Shown.All {
		loop, own, _ := strings.Cut(s.Lanes[b].Name, ":")
		name, plan.ownRows = max(name, s.Canvas.Width(loop, nameStyle)+iconRoom), max(plan.ownRows, float64(strings.Count(s.Lanes[b].Name, ":")))
		for change := range strings.SplitSeq(own, ":") {
			name = max(name, s.Canvas.Width(change, small))
		}
		value = max(value, s.Canvas.Width(s.Percent(-max(10, s.Range(b, experiment.Error).High, -s.Range(b, experiment.Error).Low)), small), s.Canvas.Width(scene.Span(s.Canvas, s.Range(b, experiment.Lag).High), small), s.Canvas.Width(scene.Span(s.Canvas, s.Range(b, experiment.Lag).Low), small))
	}
	worded := s.Canvas.Width("energy error  ", small) + value
	plan.names = plan.names && tallest > nameRow+8 && widest > 110
	plan.numbers = plan.numbers && tallest > nameRow+2*numberRow+16 && widest > value+cardPadding
	plan.wordsForNumbers = plan.numbers && widest > worded+cardPadding
	if plan.names {
		plan.w, plan.h = name, nameRow+8
	}
	if plan.numbers {
		plan.w, plan.h = max(plan.w, s.Canvas.Width("error ", small)+value), max(plan.h, 8)+2*numberRow+6
	}
	if !plan.names || plan.h+plan.ownRows*numberRow > tallest {
		plan.ownRows = 0
	}
	plan.h += plan.ownRows * numberRow
	if plan.wordsForNumbers {
		plan.w = max(plan.w, worded)
	}
	if plan.h > 0 && count > 0 {
		plan.w = min(widest, plan.w+2*cardPadding)
		return plan
	}
	return cardPlan{}
}

// roomBeside returns what the cards and the axes' numbers leave for the stage.
func (s *stage) roomBeside(plan cardPlan) gfx.Rect {
	room, aside := s.area.Inset(min(scene.Indent, s.area.W/20), 0), 0.0
	if s.area.W > 600 {
		aside = s.sideways
	}
	if s.View.Shows("labels") && s.area.H > 300 {
		room.CutLeft(44 + 14*s.gathered)
		room.CutRight(56 * (1 - s.sideways))
		room.CutBottom(44 * s.sideways)
	}
	room.CutTop(min(s.area.H/11, statusRow+10))
	room.CutRight((plan.w + 5*cardGap) * aside)
	room.CutBottom((plan.h + 6*cardGap) * (1 - aside))
	return room
}

// placeCards reserves and returns where each card goes, in the order of the lanes.
func (s *stage) placeCards(plan cardPlan, g ghost) (areas [experiment.MostLanes]gfx.Rect) {
	var along [experiment.MostLanes]float64
	bounds, shown := s.area.Inset(0, cardGap/2), s.Shown
	bounds.CutTop(2 * statusRow)
	for b := range shown.All {
		foot, size := s.Project(s.place(b, 0, s.time))
		ahead, _ := s.Project(s.place(b, 0, s.time).Add(gfx.Vec3{0, 0, 1}))
		i := shown.Rank(b)
		// The hair's breadth keeps lanes that coincide in order.
		tieBreak, clearance := float64(i)*1e-3, size*s.radius
		if plan.column {
			areas[i] = gfx.Around(foot.Add(math.Copysign(1.25*clearance+16+plan.w/2, ahead.X-foot.X), -s.gathered*size*dropUnits/2), plan.w, plan.h)
			along[i] = areas[i].At(0, 0.5).Y + tieBreak
			continue
		}
		drop := clearance*(0.55+0.6*gfx.Ramp(s.View.Pose.Pitch, 20, 80)) + 40*s.sideways
		areas[i] = gfx.Around(foot.Add(0.55*(ahead.X-foot.X), drop+12+plan.h/2), plan.w, plan.h)
		along[i] = areas[i].At(0.5, 0).X + tieBreak
	}
	if plan.column {
		gfx.Spread(along[:shown.Count()], plan.h+cardGap, bounds.Y-cardGap/2, bounds.Bottom()+cardGap/2)
	} else {
		gfx.Spread(along[:shown.Count()], plan.w+cardGap, bounds.X, bounds.Right())
	}
	for i := range shown.Count() {
		if areas[i] = areas[i].Within(bounds); plan.column {
			areas[i].Y = along[i] - plan.h/2
		} else {
			areas[i].X = along[i] - plan.w/2
		}
	}
	// Reserving a card's usual place as well keeps other labels still while it steps aside.
	for _, area := range areas {
		s.Canvas.Reserve(area)
	}
	if g.depth > 0 && !plan.column && plan.ownRows == 0 {
		stepAside(areas[:shown.Count()], shown.Rank(g.ball), g.area.Inset(-cardGap, 0), bounds)
		s.Canvas.Reserve(areas[shown.Rank(g.ball)])
	}
	return areas
}

// stepAside moves one card clear of a ghost, to its right, if there is room
// there. To make room it gives up its last rows.
func stepAside(cards []gfx.Rect, which int, ghost, bounds gfx.Rect) {
	card := cards[which]
	if !card.Overlaps(ghost.Inset(ghost.W/4, ghost.H/4)) { // a graze is not worth moving for
		return
	}
	card.X = ghost.Right()
	for i, other := range cards {
		if i != which && card.Overlaps(other.Inset(-4, -4)) {
			card.Y = other.Bottom() + 4
		}
	}
	for i, other := range cards {
		if i != which && card.Overlaps(other) {
			return
		}
	}
	for card.Bottom() > bounds.Bottom() && card.H > nameRow+numberRow {
		card.H -= numberRow
	}
	if bounds.Holds(card) {
		cards[which] = card
	}
}

func (s *stage) drawCard(b int, area gfx.Rect, plan cardPlan) {
	c := s.Canvas
	s.drawPlate(area, s.Theme.Axis.Fade(0.3))
	inside := area.Inset(cardPadding*min(1, area.W/280), 4)
	if plan.names {
		row, style, name, own := inside.CutTop(nameRow), nameStyle, s.Lanes[b].Name, ""
		if plan.ownRows > 0 {
			name, own, _ = strings.Cut(name, ":")
		}
		style.Color = s.Theme.Series[s.Series(b)]
		if c.Width(name, style)+iconRoom > row.W {
			style.Size = gfx.SmallText
		}
		if c.Width(name, style)+iconRoom <= row.W {
			s.drawIcon(b, gfx.Around(row.CutLeft(iconRoom).At(0.38, 0.52), 26, 26))
		}
		c.Text(row.At(0, 0.5), c.Shorten(name, style, row.W), style)
		rows := inside.CutTop(plan.ownRows * numberRow)
		for change := range strings.SplitSeq(own, ":") {
			c.Text(rows.CutTop(numberRow).At(0, 0.4), c.Shorten(change, gfx.Small(style.Color), rows.W), gfx.Small(style.Color))
		}
	}
	if !plan.numbers {
		return
	}
	figure := func(word, value string) {
		if inside.H < numberRow {
			return
		}
		row := inside.CutTop(numberRow)
		taken := c.Text(row.At(1, 0.5), value, gfx.Small(s.Theme.Text).Right())
		if muted := gfx.Small(s.Theme.Muted); row.X+c.Width(word, muted)+5 < taken.X {
			c.Text(row.At(0, 0.5), word, muted)
		}
	}
	word := "error"
	if plan.wordsForNumbers {
		word = "energy error"
	}
	if s.Stopped(b, s.Now) {
		figure("", "blown up")
		return
	}
	figure(word, s.Percent(s.Value(b, experiment.Error)))
	figure("lag", scene.Span(c, s.Value(b, experiment.Lag)))
}

// drawIcon draws a ball in small, so that its marking is in the key as well as its colour.
func (s *stage) drawIcon(b int, area gfx.Rect) {
	const distance = 40
	centre := gfx.Vec3{0, 10, 0}
	outline := [...]gfx.Vec3{{0, 9, 0}, {0, 11, 0}}
	camera := gfx.Subject{Centre: centre, Distance: distance, Outline: outline[:], Area: area}.Camera(gfx.Pose{Yaw: 42, Pitch: 10, Distance: distance})
	icon := s.Canvas.Stage(camera)
	icon.Ball(gfx.Ball{Centre: centre, Radius: 1, Color: s.Theme.Paints[s.Series(b)], Marking: s.Series(b)})
}
