package flat

import (
	"slices"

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
		radius := max(1.9, min(5.5, 170*dt)) * max(0.55, min(p.Largest(1), p.Bounds.H/240))
		p.Disc(at, radius, p.Color.Fade(strength))
	}
}

// Ball draws a lit ball in the lane's colour, over its shadow.
func (p *Panel) Ball(at gfx.Point, radius float64) {
	theme, paint := p.Theme(), p.Color
	if series := slices.Index(theme.Series[:], p.Color); series >= 0 {
		paint = theme.Paints[series]
	}
	p.Shadow(gfx.Around(at, 2*radius, 2*radius))
	scene.Ball(p.Canvas, at, radius, paint, 0)
}

// Shadow draws the one that a thing in an area casts on the panel.
func (p *Panel) Shadow(thing gfx.Rect) {
	p.Glow(gfx.Around(thing.At(0.6, 0.8), 0.3*thing.W, 0.2*thing.H), 0.6*thing.H, p.Theme().Shadow.Fade(0.7))
}

// Largest returns the size that a thing may have at most: the usual one or, in the focus layout, more.
func (p *Panel) Largest(usual float64) float64 {
	if p.View.Focus {
		return 1.7 * usual
	}
	return usual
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
