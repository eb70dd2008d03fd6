package gfx

import (
	"math"

	"dtlab/gfx/internal/drawlist"
)

// A Pen says how a line looks. Ends, joins and dashes are round, where it is wide enough for that to show.
type Pen struct {
	Color Color
	Width float64
	// A line with a Gap is dashed, or dotted if Dash is 0.
	Dash, Gap float64
}

// inPixels returns a pen's colour, and the pen of line.frag.
func (p Pen) inPixels(scale float64) (Color, [4]float32) {
	width := p.Width * scale
	halfDash, period := solid, solid
	if p.Gap > 0 {
		halfDash, period = p.Dash*scale/2, (p.Dash+p.Gap)*scale
	}
	// A line under a pixel wide is a fainter one.
	return p.Color.Fade(width), vec4(max(1, width)/2, halfDash, period, 0)
}

// thin reports whether a pen's ends and joins are too small to need rounding.
func (p Pen) thin() bool { return p.Gap == 0 && p.Width < 2.3 }

// A Path is a line strip being drawn. A frame has one: end it before starting
// another. Samples that would not move the line visibly are dropped as they
// come, so a strip may be given any number.
type Path struct {
	canvas     *Canvas
	pen        Pen
	samples    []sample
	simplifier simplifier
}

// A sample is in pixels.
type sample struct {
	Point
	alpha float64
	place Vec3 // in the world
}

// Path starts a line strip.
func (c *Canvas) Path(pen Pen) *Path {
	p := &c.frame.path
	*p = Path{canvas: c, pen: pen, samples: p.samples[:0]}
	return p
}

// Line draws a strip through the points.
func (c *Canvas) Line(pen Pen, points ...Point) {
	path := c.Path(pen)
	for _, p := range points {
		path.To(p)
	}
	path.End()
}

// Circle draws a circle. A dashed one closes on a whole dash.
func (c *Canvas) Circle(centre Point, radius float64, pen Pen) {
	if period := pen.Dash + pen.Gap; pen.Gap > 0 {
		fit := 2 * math.Pi * radius / period
		stretch := fit / max(1, math.Round(fit))
		pen.Dash, pen.Gap = pen.Dash*stretch, pen.Gap*stretch
	}
	path, sides := c.Path(pen), math.Ceil(6+4*math.Sqrt(radius*c.scale))
	for i := 0.0; i <= sides; i++ {
		sin, cos := math.Sincos(2 * math.Pi * i / sides)
		path.To(centre.Add(radius*sin, -radius*cos))
	}
	path.End()
}

// To extends the strip.
func (p *Path) To(point Point) { p.add(sample{Point: p.canvas.toPixel(point), alpha: 1}) }

func (p *Path) add(s sample) {
	n := len(p.samples)
	if n > 1 && math.Abs(s.alpha-p.samples[n-2].alpha) < 0.2 && p.simplifier.covers(s.Point) {
		p.samples[n-1] = s
		return
	}
	if n > 0 && !p.simplifier.restart(p.samples[n-1].Point, s.Point, tolerance) {
		return
	}
	p.samples = append(p.samples, s)
}

// End draws the strip. Further points start another with the same pen.
func (p *Path) End() {
	c, samples := p.canvas, p.samples
	p.samples = samples[:0]
	color, pen := p.pen.inPixels(c.scale)
	material := drawlist.Line
	if p.pen.thin() {
		material = drawlist.ThinLine
	}
	for i := 1; i < len(samples); i++ {
		before, a, b, after := &samples[max(0, i-2)], &samples[i-1], &samples[i], &samples[min(i+1, len(samples)-1)]
		ends, neighbours := vec4(a.X, a.Y, b.X, b.Y), vec4(before.X, before.Y, after.X, after.Y)
		colors, quad := [2][4]uint8{color.Fade(a.alpha).bytes(), color.Fade(b.alpha).bytes()}, c.next(material)
		for k, corner := range corners {
			v := &quad[k]
			v.Position, v.Color, v.Coords, v.Shape, v.Style = vec4(corner.X, 2*corner.Y-1, 0, 1), colors[int(corner.X)], ends, neighbours, pen
		}
		if p.pen.Gap > 0 {
			pen[3] += float32(math.Hypot(b.X-a.X, b.Y-a.Y))
		}
	}
}

// A simplifier finds the samples of a strip that one segment can replace. It keeps
// the range of slopes, from an anchor, whose lines pass close to every point since.
type simplifier struct {
	anchor, axis     Point
	reach, low, high float64
	tolerance        float64
}

const tolerance = 0.2 // pixels

// restart begins a segment, unless that is too short to have a direction.
func (s *simplifier) restart(anchor, next Point, tolerance float64) bool {
	dx, dy := next.X-anchor.X, next.Y-anchor.Y
	length := math.Sqrt(dx*dx + dy*dy)
	if length < tolerance {
		return false
	}
	*s = simplifier{anchor, Point{dx / length, dy / length}, length, -tolerance / length, tolerance / length, tolerance}
	return true
}

// covers reports whether a segment from the anchor to p passes close to every
// point since. If so, it narrows the range of slopes to those that pass close to p.
func (s *simplifier) covers(p Point) bool {
	dx, dy := p.X-s.anchor.X, p.Y-s.anchor.Y
	along, across := dx*s.axis.X+dy*s.axis.Y, dy*s.axis.X-dx*s.axis.Y
	if along < s.reach || across < s.low*along || across > s.high*along {
		return false
	}
	s.reach, s.low, s.high = along, max(s.low, (across-s.tolerance)/along), min(s.high, (across+s.tolerance)/along)
	return true
}
