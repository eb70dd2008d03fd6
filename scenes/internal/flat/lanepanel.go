package flat

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// A Panel is the face of a lane.
type Panel struct {
	*gfx.Canvas
	View *scene.View
	// Bounds is the whole panel, and Room what has not been used yet.
	Bounds, Room gfx.Rect
	// Color marks the lane's outcome.
	Color gfx.Color
}

// A Verdict is an outcome, in a word. The zero value is none.
type Verdict struct {
	Word string
	Good bool
	// Pending is for an outcome that is still to come.
	Pending bool
}

// Judge returns one verdict or the other.
func Judge(good bool, ifGood, ifBad string) Verdict {
	if good {
		return Verdict{Word: ifGood, Good: true}
	}
	return Verdict{Word: ifBad}
}

// Pace judges a measured speed against the right one, give or take a share of it.
func Pace(speed, right, leeway float64) Verdict {
	if speed > right*(1+leeway)+sim.Slack {
		return Verdict{Word: "Too fast"}
	}
	return Judge(speed >= right*(1-leeway)-sim.Slack, "On time", "Too slow")
}

// NewPanel paints an empty panel.
func NewPanel(c *gfx.Canvas, view *scene.View, bounds gfx.Rect) Panel {
	theme := c.Theme()
	c.Box(bounds, min(scene.Radius, bounds.H/8), theme.Panel)
	c.Outline(bounds, min(scene.Radius, bounds.H/8), c.Pixel(), theme.Grid)
	return Panel{Canvas: c, View: view, Bounds: bounds, Room: bounds.Inset(min(scene.Indent, bounds.W/20), min(12, bounds.H/16)), Color: theme.Good}
}

// Heading writes a row at the top: a name and a verdict, and a figure on the
// right. What has no room is left out, the figure first.
func (p *Panel) Heading(name string, verdict Verdict, figure string) {
	theme := p.Theme()
	if verdict.Pending {
		p.Color = theme.Muted
	} else if verdict.Word != "" && !verdict.Good {
		p.Color = theme.Bad
	}
	labels, numbers := p.View.Shows("labels"), p.View.Shows("numbers")
	if p.Room.H < 76 || !labels && !numbers {
		return
	}
	style := gfx.Style{Size: 32, Face: gfx.Bold, Color: theme.Text}
	if p.Room.W < 640 || p.Room.H < 170 {
		style.Size = gfx.SmallText
	}
	row := p.Room.CutTop(1.35 * style.Size)
	if labels {
		// A lane's place tells its name, but only the word tells its outcome without colour.
		if word := p.Width(verdict.Word, style); word > row.W || word+p.Width(name, style)+0.6*style.Size < row.W {
			row.CutLeft(p.Text(row.At(0, 0.5), p.Shorten(name, style, row.W), style).W + 0.6*style.Size)
		}
		style.Color = p.Color
		if p.TextIfFree(row.At(0, 0.5), verdict.Word, style, row) {
			row.CutLeft(p.Width(verdict.Word, style) + 12)
		}
	}
	style.Color = theme.Text
	if numbers {
		p.TextIfFree(row.At(1, 0.5), figure, style.Right().In(gfx.Regular), row)
	}
}

// Note writes a small word on the lane, if there is room for it.
func (p *Panel) Note(at gfx.Point, text string, style gfx.Style) {
	if p.View.Shows("labels") {
		p.TextIfFree(at, text, style, p.Bounds.Inset(6, 4))
	}
}

// Readout writes a row with a word on the left and a figure on the right, if there is room.
func (p *Panel) Readout(area *gfx.Rect, word, figure string) {
	theme, height := p.Theme(), 40.0
	label, value := gfx.Small(theme.Muted), gfx.Style{Size: gfx.BodyText, Color: theme.Text}.Right()
	if area == &p.Room && p.Bounds.H > 540 && area.W > 420 { // a panel of nothing else
		height, label.Size, value.Size = 60, gfx.BodyText, 40
	}
	if area.H < height || !p.View.Shows("numbers") {
		return
	}
	row := area.CutTop(height)
	if p.Width(word, label)+p.Width(figure, value)+10 < row.W && p.Claim(row.Inset(0, 3), p.Bounds) {
		p.Text(row.At(0, 0.5), word, label)
		p.Text(row.At(1, 0.5), figure, value)
	}
}

// Badge says that a lane has blown up, or that its frame under way is a hitch, if either is so.
func (l *Lane[G]) Badge(p *Panel, topRight gfx.Point) {
	switch {
	case l.BlownUp:
		scene.Badge(p.Canvas, p.Bounds, topRight, "Blown up")
	case l.Next.Hitch && l.Next.End > l.Time:
		scene.Badge(p.Canvas, p.Bounds, topRight, p.Format("Hitch %s", scene.Span(p.Canvas, l.Next.DT)))
	}
}

// Mark draws the dot that a frame leaves. It is smaller where frames come thick and fast.
func (p *Panel) Mark(at gfx.Point, dt, strength float64) {
	if p.View.Shows("trails") {
		radius := max(1.9, min(5.5, 170*dt)) * max(0.55, min(1, p.Bounds.H/240))
		p.Disc(at, radius, p.Color.Fade(strength))
	}
}

// Arrow draws an arrow, unless it is too short to have a head.
func (p *Panel) Arrow(from gfx.Point, dx, dy, width float64, color gfx.Color) {
	length, head := max(1e-9, gfx.Vec3{dx, dy}.Len()), 3.4*width
	if length > head/2 {
		neck := from.Add(dx*max(0, 1-head/length), dy*max(0, 1-head/length))
		p.Line(gfx.Pen{Color: color, Width: width}, from, neck)
		p.Arrowhead(neck, from.Add(dx, dy), head, color)
	}
}

// A Field maps a game's own pixels onto a panel.
type Field struct {
	gfx.Rect
	Scale float64
}

// Fit returns a field of that many of a game's pixels, as large as an area allows, in its middle.
func Fit(area gfx.Rect, width, height float64) Field {
	scale := max(0.01, min(area.W/width, area.H/height))
	return Field{gfx.Around(area.At(0.5, 0.5), width*scale, height*scale), scale}
}

// Down returns the point that is x from the left and y from the top.
func (f Field) Down(x, y float64) gfx.Point { return gfx.Pt(f.X+x*f.Scale, f.Y+y*f.Scale) }

// Up returns the point that is x from the left and y from the bottom.
func (f Field) Up(x, y float64) gfx.Point { return gfx.Pt(f.X+x*f.Scale, f.Bottom()-y*f.Scale) }

// Block returns the area of a box that stands with its bottom left at (x, y).
func (f Field) Block(x, y, w, h float64) gfx.Rect {
	corner := f.Up(x, y+h)
	return gfx.Rect{X: corner.X, Y: corner.Y, W: w * f.Scale, H: h * f.Scale}
}

// Solid returns the colour of walls and ledges.
func Solid(theme *gfx.Theme) gfx.Color { return theme.Raised.Mix(theme.Axis, 0.22) }
