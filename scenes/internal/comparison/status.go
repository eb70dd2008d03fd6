package comparison

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// statusHeight is that of the row over the stage that holds the legend, dt, and the word on a hitch.
func (p *Picture) statusHeight() float64 {
	if p.Room.H < 220 || !p.View.Shows("labels") && !p.View.Shows("numbers") {
		return 0
	}
	return 44
}

// inHitch reports whether the picture is frozen by a hitch.
func (p *Picture) inHitch() bool { return p.Frame(p.ShownAt(p.View.Time) + 1).Hitch }

func (p *Picture) drawStatus(row gfx.Rect) {
	c := p.Canvas
	if pill, text, style := p.hitchPill(row); !pill.Empty() {
		c.Box(pill, pill.H/2, p.Theme.Text)
		c.Text(pill.At(0.5, 0.5), text, style)
		return
	}
	if row.H == 0 {
		return
	}
	c.Scrim(row.Inset(0, 12), 30, 0.5*gfx.Ramp(p.View.Pose.Distance/p.Cameras().Home.Distance, 1, 0.85))
	row = row.Inset(min(scene.Indent, row.W/30), 0)
	if style := gfx.Small(p.Theme.Text); p.View.Introducing {
		c.Text(row.At(0, 0.5), c.Shorten("Drag to look around. Press ? for the keys.", style, row.W), style)
		return
	}
	if frame := p.underWay(); p.View.Shows("numbers") && row.W > 170 {
		value := c.Format("%.1f ms", 1000*p.Frames[frame].DT)
		width := max(p.width(value), p.width("000.0 ms"))
		p.drawFigure(row.CutRight(width+p.width("dt")+10), "dt", value, width)
		row.CutRight(30)
	}
	p.drawLegend(row)
}

// hitchPill lays out what makes a hitch the loudest thing in the picture, without moving anything
// else. It is empty if the picture is not frozen, or there is no room.
func (p *Picture) hitchPill(row gfx.Rect) (pill gfx.Rect, text string, style gfx.Style) {
	if !p.inHitch() || p.Spending.Opened {
		return pill, text, style
	}
	first, last := p.HitchAround(p.ShownAt(p.View.Time) + 1)
	text = p.Canvas.Format("%s hitch", p.Duration(p.Frame(last).End-p.Frame(first).Start))
	for _, size := range [...]float64{56, 40, gfx.SmallText} {
		style = gfx.Style{Size: size, Face: gfx.Bold, Color: p.Theme.Background}.Centred()
		pill = gfx.Rect{X: row.X + min(scene.Indent, row.W/30), Y: row.Y + 8, W: p.Canvas.Width(text, style) + 1.1*size, H: 1.45 * size}
		if pill.Right() < row.Right() && pill.H < 0.25*p.Room.H {
			return pill, text, style
		}
	}
	return gfx.Rect{}, "", style
}

func (p *Picture) drawLegend(row gfx.Rect) {
	c, style := p.Canvas, gfx.Small(p.Theme.Muted)
	entry := func(part, text string) (icon gfx.Point, drawn bool) {
		if width := c.Width(text, style) + 36; p.View.Shows("labels") && p.View.Shows(part) && width < row.W {
			area := row.CutLeft(width + 30)
			c.Text(area.At(0, 0.5).Add(36, 0), text, style)
			return area.At(0, 0.5).Add(13, 0), true
		}
		return gfx.Point{}, false
	}
	if icon, drawn := entry("exact", "exact solution"); drawn {
		pen := p.ExactPen()
		pen.Dash, pen.Gap = 4.5, 5.5
		c.Circle(icon, 11, pen)
	}
	text := "one frame"
	if p.Spending.Opened {
		text = "one step"
	}
	if p.Runs == 1 {
		if icon, drawn := entry("trails", text); drawn {
			c.Disc(icon, 4.5, p.Theme.Text)
		}
	}
}

// ExactPen is for the ring that stands where the exact solution is.
func (p *Picture) ExactPen() gfx.Pen {
	return gfx.Pen{Color: p.Theme.Text.Fade(0.8), Width: 2.2, Dash: 7, Gap: 8}
}

// DrawExact draws that ring around a sphere.
func (p *Picture) DrawExact(centre gfx.Vec3, radius, strength float64) {
	if at, size := p.View.Camera.Project(centre); size > 0 && size*radius < p.Bounds.H && p.View.Shows("exact") {
		pen := p.ExactPen()
		pen.Color = pen.Color.Fade(strength)
		p.Canvas.Circle(at, size*radius+5, pen)
	}
}

// CallsOut reports whether the event that the caption tells has come to its result, and is worth a large number.
func (p *Picture) CallsOut() bool {
	e := p.Event
	return e != nil && p.Now >= e.Last && math.Abs(e.After-e.Before) >= notable && p.View.Shows("labels")
}

// DrawCallOut writes the error that the event left, in large. Side says which point of the
// text, in fractions of its width and height, goes at the anchor. It stays in the room.
func (p *Picture) DrawCallOut(anchor, side gfx.Point) {
	c, e := p.Canvas, p.Event
	big := gfx.Style{Size: 2 * math.Round(max(20, min(44, p.Room.H/14, p.Room.W/20))), Face: gfx.Bold, Color: p.Theme.Series[p.Series(e.Lane)]}
	number, name := p.Percent(e.After), p.plot.Figure
	area := gfx.Rect{W: max(c.Width(number, big), p.width(name)), H: big.Size + textRow}
	area.X, area.Y = anchor.X-side.X*area.W, anchor.Y-side.Y*area.H
	area = area.Within(p.Room)
	if p.Room.Inset(-100, -100).Contains(anchor) && c.Claim(area, p.Room) {
		c.Scrim(area.Inset(30, 24), 70, 0.4)
		c.Text(area.CutTop(big.Size).At(0, 0.5), number, big)
		c.Text(area.At(0, 0.5), name, gfx.Small(p.Theme.Text))
	}
}

// Note writes a small label beside a place in the world, if there is room for it. The offset is in logical units.
func (p *Picture) Note(place gfx.Vec3, offset gfx.Point, text string, style gfx.Style) {
	at, size := p.View.Camera.Project(place)
	at = at.Add(offset.X, offset.Y)
	if size == 0 || !p.View.Shows("labels") || !p.Canvas.TextIfFree(at, text, style, p.Room) {
		return
	}
	p.Canvas.Scrim(p.Canvas.Extent(at, text, style).Inset(2, 4), 14, 0.55)
}

// KeepClear keeps later labels off a sphere.
func (p *Picture) KeepClear(centre gfx.Vec3, radius float64) {
	at, size := p.View.Camera.Project(centre)
	p.Canvas.Reserve(gfx.Around(at, 1.8*size*radius, 1.8*size*radius))
}

// PointTo says where a lane is that has left the picture altogether, at the edge that it left by.
func (p *Picture) PointTo(lane int, centre gfx.Vec3, radius float64, text string) {
	c := p.Canvas
	at, size := p.View.Camera.Project(centre)
	if size == 0 || gfx.Around(at, 2*size*radius, 2*size*radius).Overlaps(c.Bounds()) || p.View.Pose.Distance < 0.9*p.Cameras().Home.Distance {
		return
	}
	style := gfx.Small(p.Theme.Series[p.Series(lane)]).In(gfx.Bold).Centred()
	area := gfx.Around(at, c.Width(text, style)+64, 44).Within(p.Room)
	for ; area.Bottom() <= p.Room.Bottom(); area.Y += area.H + 4 {
		if c.Claim(area, p.Room) {
			c.Box(area, area.H/2, p.Theme.Panel)
			c.Outline(area, area.H/2, 1.5, style.Color)
			middle := area.CutLeft(40).At(0.6, 0.5)
			sin, cos := math.Sincos(math.Atan2(at.Y-middle.Y, at.X-middle.X))
			c.Arrowhead(middle.Add(-8*cos, -8*sin), middle.Add(10*cos, 10*sin), 18, style.Color)
			c.Text(area.At(0.45, 0.5), text, style)
			return
		}
	}
}
