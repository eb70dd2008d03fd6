package balls

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// drawLabels writes on the stage, most important first. What finds no room is left out.
func (s *stage) drawLabels(cards cardPlan, g ghost) {
	s.drawStatus()
	areas := s.placeCards(cards, g)
	for b := range s.Shown.All {
		if s.outOfView(b) {
			s.drawArrow(b)
		}
	}
	if g.depth > 0 {
		s.drawCallOut(g)
	}
	for b := range s.Shown.All {
		if cards.h > 0 {
			s.drawCard(b, areas[s.Shown.Rank(b)], cards)
		}
	}
	if !s.View.Shows("labels") {
		return
	}
	s.drawLegend()
	for b := range s.Shown.All {
		for _, centre := range [...]gfx.Vec3{s.ball(b).Centre, s.exactCentre(b)} {
			at, size := s.Project(centre)
			s.Canvas.Reserve(gfx.Around(at, 1.8*size*s.radius, 1.8*size*s.radius))
		}
	}
	s.drawAxisNumbers()
}

// drawStatus shows the frame's dt and sub-steps, and a badge during a hitch.
// Each figure has a slot of its own, so that nothing shifts as they change.
func (s *stage) drawStatus() {
	c, row := s.Canvas, s.area.Inset(scene.Indent/2, 2)
	row.H = statusRow - 4
	h := s.History
	figure := func(word, value, widest string) {
		style := gfx.Small(s.Theme.Text).Right()
		slot := max(c.Width(widest, style), c.Width(value, style)) + 10
		width := c.Width(word, style) + slot
		if area := (gfx.Rect{X: row.Right() - width, Y: row.Y, W: width, H: row.H}); c.Claim(area, s.area) {
			c.Text(area.At(0, 0.5), word, gfx.Small(s.Theme.Muted))
			c.Text(area.At(1, 0.5), value, style)
			row.CutRight(width + 28)
		}
	}
	if s.View.Shows("numbers") {
		counted := -1
		for b := range s.Shown.All {
			if s.Lanes[b].Timing.Rate > 0 && (counted < 0 || s.Lanes[b].Name == "fixed") {
				counted = b
			}
		}
		if counted >= 0 {
			name := c.Shorten(s.Lanes[counted].Name, gfx.Small(s.Theme.Muted), 260)
			figure(c.Format("%s sub-steps", name), c.Format("%d", int(s.Value(counted, experiment.Steps))), "00")
		}
		figure("dt", c.Format("%.1f ms", 1000*h.Frames[s.Now].DT), "000.0 ms")
	}
	if next := h.Frame(s.Now + 1); next.Hitch && s.area.H > 2*statusRow {
		corner := row.At(1, 0)
		if row.W < 240 {
			corner = s.area.At(1, 0).Add(-scene.Indent/2, statusRow+2)
		}
		scene.Badge(c, s.area, corner, c.Format("Hitch %s", scene.Span(c, next.DT)))
	}
}

// drawArrow stands in for a ball above the view.
func (s *stage) drawArrow(b int) {
	metres, style := s.Value(b, drawnHeight), gfx.Small(s.Theme.Series[s.Series(b)]).In(gfx.Bold).Centred()
	text := s.Canvas.Format(lengthFormat(metres), metres)
	lane, _ := s.Project(s.place(b, s.drop.Height, s.time))
	area := gfx.Around(gfx.Pt(lane.X, 0), s.Canvas.Width(text, style)+24, 72).Within(s.area)
	for area.Y = s.area.Y + statusRow + 4; area.Bottom() < s.area.Bottom(); area.Y += area.H + 4 {
		if s.Canvas.Claim(area, s.area) {
			s.drawPlate(area, style.Color.Fade(0.8))
			s.Canvas.Arrowhead(area.At(0.5, 0.42), area.At(0.5, 0.12), 30, style.Color)
			s.Canvas.Text(area.At(0.5, 0.72), text, style)
			return
		}
	}
}

func (s *stage) drawCallOut(g ghost) {
	c, plain := s.Canvas, gfx.Small(s.Theme.Text)
	first := c.Format("Snapped up %s", c.Format(lengthFormat(g.depth), g.depth))
	second := c.Format("%s in one step", s.Percent(g.gained))
	strong := gfx.Small(s.Theme.Series[s.Series(g.ball)]).In(gfx.Bold)
	w, h := max(c.Width(first, plain), c.Width(second, strong))+2*cardPadding, 2*numberRow+18
	bounds, centre := s.area.Inset(scene.Indent/2, cardGap/2), g.area.At(0.5, 0.5)
	// The corners come first: there the call-out holds still while its ghost recedes.
	for _, corner := range [...]gfx.Point{{X: 0, Y: 1}, {X: 0, Y: 0}, {X: 1, Y: 1}} {
		area := gfx.Around(bounds.At(corner.X, corner.Y), w, h).Within(bounds)
		if !c.Claim(area, bounds) {
			continue
		}
		from := gfx.Around(centre, 0, 0).Within(area.Inset(12, 0)).At(0, 0)
		if gap := math.Hypot(centre.X-from.X, centre.Y-from.Y); gap > g.area.W/2 && s.area.Contains(centre) {
			share := 1 - g.area.W/2/gap
			pen := gfx.Pen{Color: strong.Color.Fade(0.8), Width: 2}
			if corner.Y == 0 { // from up there it crosses the stage, and must not pass for an arc
				pen = gfx.Pen{Color: s.Theme.Muted.Fade(0.6), Width: 2, Gap: 9}
			}
			c.Line(pen, from, from.Add((centre.X-from.X)*share, (centre.Y-from.Y)*share))
		}
		s.drawPlate(area, strong.Color.Fade(0.8))
		c.Text(area.At(0, 0.5).Add(cardPadding, -numberRow/2), first, plain)
		c.Text(area.At(0, 0.5).Add(cardPadding, numberRow/2), second, strong)
		c.Reserve(g.area)
		return
	}
}

// drawPlate keeps a label legible whatever passes behind it.
func (s *stage) drawPlate(area gfx.Rect, edge gfx.Color) {
	s.Canvas.Box(area, 12, s.Theme.Panel.Fade(0.88))
	s.Canvas.Outline(area, 12, 1.5, edge)
}

func (s *stage) drawLegend() {
	c, style := s.Canvas, gfx.Small(s.Theme.Muted)
	width := c.Width("exact solution", style) + 42
	row := gfx.Rect{X: s.area.Right() - width - scene.Indent/2, Y: s.area.Bottom() - numberRow - 8, W: width, H: numberRow}
	entry := func(text string) (icon gfx.Point, drawn bool) {
		if drawn = c.Claim(row, s.area); drawn {
			c.Text(row.At(0, 0.5).Add(42, 0), text, style)
		}
		icon = row.At(0, 0.5).Add(15, 0)
		row.Y -= numberRow + 4
		return icon, drawn
	}
	if s.View.Shows("trails") && s.Runs == 1 {
		if icon, drawn := entry("one frame"); drawn {
			c.Disc(icon, 4.5, s.Theme.Text)
		}
	}
	if s.View.Shows("exact") {
		if icon, drawn := entry("exact solution"); drawn {
			pen := s.ghostPen()
			pen.Dash, pen.Gap = 4.5, 5.5
			c.Circle(icon, 12, pen)
		}
	}
}

func (s *stage) drawAxisNumbers() {
	c, style := s.Canvas, gfx.Small(s.Theme.Muted)
	if s.showsRuler() {
		side := s.rulerSide()
		style.Align = (1 - side) / 2
		for metres := range s.rulerAxis().Ticks {
			if at, size := s.Project(s.rulerFoot().Add(gfx.Vec3{0, metres * s.unitsPerMetre, 0})); size > 0 && metres > 0 {
				c.TextIfFree(at.Add(16*side, 0), c.Format("%g m", metres), style, s.area)
			}
		}
	}
	for second := math.Floor(s.time); second >= s.oldest() && s.fade(second) > 0.15; second-- {
		tick := gfx.Vec3{s.nearSide * s.edge(), 0, s.z(second)}
		from, _ := s.Project(tick)
		to, size := s.Project(tick.Add(gfx.Vec3{s.nearSide * 0.22, 0, 0}))
		if length := math.Hypot(to.X-from.X, to.Y-from.Y); size > 0 && length > 0 {
			// Side-on a tick points at the camera, and its number goes under it.
			across := (to.X - from.X) / length * (1 - s.sideways)
			c.TextIfFree(to.Add(30*across, 22*math.Sqrt(1-across*across)), c.Format("%.0f s", second), style.Centred(), s.area)
		}
	}
}
