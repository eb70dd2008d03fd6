package gfx

import (
	"image"
	"math"
	"slices"

	"dtlab/gfx/internal/drawlist"
)

// A Canvas takes 2D drawing. Shapes are painted in the order given. Text goes
// over all shapes, until [Canvas.Layer] starts afresh.
type Canvas struct {
	frame  *Frame
	pass   drawlist.Pass
	state  drawlist.State
	scale  float64
	origin image.Point     // of a sheet, in the main canvas's pixels
	index  int             // of a sheet
	opaque image.Rectangle // the largest solid fill so far
	glyphs []drawlist.Quad
	labels []Label
	taken  []Rect
	scrims []int    // indices of quads
	worlds []*World // those past the length are kept for their memory
}

func (c *Canvas) begin(f *Frame, size image.Point, scale float64, background Color) {
	*c = Canvas{
		frame: f, scale: scale, glyphs: c.glyphs[:0], labels: c.labels[:0], taken: c.taken[:0],
		worlds: c.worlds[:0], scrims: c.scrims[:0],
		pass: drawlist.Pass{
			Size: size, Background: background.premultiplied(), Batches: c.pass.Batches[:0],
			Quads: c.pass.Quads[:0], Spheres: c.pass.Spheres[:0], Meshes: c.pass.Meshes[:0], Views: c.pass.Views[:0],
		},
		state: drawlist.State{Clip: image.Rectangle{Max: size}},
	}
}

func (c *Canvas) finish() {
	c.flushText()
	// The last goes first, so that inserting its batches leaves the others' places as they are.
	for _, w := range slices.Backward(c.worlds) {
		w.finish()
	}
	c.trimScrims()
	c.worlds = c.worlds[:0]
}

// Theme returns the palette in use.
func (c *Canvas) Theme() *Theme { return &c.frame.theme }

// Bounds returns the whole canvas.
func (c *Canvas) Bounds() Rect {
	return Rect{float64(c.origin.X) / c.scale, float64(c.origin.Y) / c.scale, float64(c.pass.Size.X) / c.scale, float64(c.pass.Size.Y) / c.scale}
}

// Pixel returns the size of a pixel in logical units.
func (c *Canvas) Pixel() float64 { return 1 / c.scale }

// Clip keeps further shapes inside r, fading them out over feather on the way
// to its edge. Text is never clipped.
func (c *Canvas) Clip(r Rect, feather float64) {
	c.state.Clip, c.state.Feather = c.pixels(r), float32(feather*c.scale)
}

// Unclip undoes [Canvas.Clip].
func (c *Canvas) Unclip() { c.state = drawlist.State{Clip: image.Rectangle{Max: c.pass.Size}} }

// Fill paints a rectangle, moved to whole pixels and at least one thick, so
// that it is crisp.
func (c *Canvas) Fill(r Rect, color Color) {
	p := c.pixels(r)
	if r.W < 1.5/c.scale {
		p.Max.X = p.Min.X + 1
	}
	if r.H < 1.5/c.scale {
		p.Max.Y = p.Min.Y + 1
	}
	if !r.Empty() {
		c.fill(p, color)
	}
}

// Box paints a rectangle with round corners, moved to whole pixels.
func (c *Canvas) Box(r Rect, radius float64, color Color) {
	p := c.pixels(r)
	if p.Empty() {
		return
	}
	area := rectOf(p)
	radius = min(radius*c.scale, area.W/2, area.H/2)
	corner := int(math.Ceil(radius))
	if min(p.Dx(), p.Dy()) < 4*corner {
		c.rounded(area, area, radius, solid, color)
		return
	}
	// Only the corners need the slower shader.
	c.fill(image.Rect(p.Min.X, p.Min.Y+corner, p.Max.X, p.Max.Y-corner), color)
	c.fill(image.Rect(p.Min.X+corner, p.Min.Y, p.Max.X-corner, p.Min.Y+corner), color)
	c.fill(image.Rect(p.Min.X+corner, p.Max.Y-corner, p.Max.X-corner, p.Max.Y), color)
	side := float64(corner)
	for _, x := range [...]float64{area.X, area.Right() - side} {
		for _, y := range [...]float64{area.Y, area.Bottom() - side} {
			c.rounded(Rect{x, y, side, side}, area, radius, solid, color)
		}
	}
}

// Tile paints a rectangle with round corners exactly where it is, so that it
// can move by less than a pixel.
func (c *Canvas) Tile(r Rect, radius float64, color Color) { c.Outline(r, radius, solid, color) }

// Outline paints the edge of a rectangle with round corners, inside it.
func (c *Canvas) Outline(r Rect, radius, width float64, color Color) {
	corner := c.toPixel(r.At(0, 0))
	area := Rect{corner.X, corner.Y, r.W * c.scale, r.H * c.scale}
	radius, width = min(radius*c.scale, area.W/2, area.H/2), max(1, width*c.scale)
	rest, edge := area.Inset(-0.5, -0.5), math.Ceil(radius)+2
	filled := width >= solid*c.scale
	if !filled {
		edge = math.Ceil(max(radius, width)) + 2
	}
	if min(area.W, area.H) < 4*edge+8 || filled && c.state.Feather > 0 {
		c.rounded(rest, area, radius, width, color)
		return
	}
	// Only the rim needs the slower shader. Its inner edge is on whole pixels, to meet a fill.
	sideWidth := edge
	if !filled {
		sideWidth = math.Ceil(width) + 3 // between the corners a hollow rim is thin
	}
	whole := func(x float64) int { return int(math.Floor(x)) }
	inner := image.Rect(whole(rest.X+sideWidth), whole(rest.Y+edge), whole(rest.Right()-sideWidth+1), whole(rest.Bottom()-edge+1))
	middle := rectOf(inner)
	for _, side := range [...]Rect{
		rest.CutTop(middle.Y - rest.Y), rest.CutBottom(rest.Bottom() - middle.Bottom()),
		rest.CutLeft(middle.X - rest.X), rest.CutRight(rest.Right() - middle.Right()),
	} {
		c.rounded(side, area, radius, width, color)
	}
	if filled {
		c.fill(inner, color)
	}
}

// Disc paints a filled circle.
func (c *Canvas) Disc(centre Point, radius float64, color Color) {
	c.Tile(Around(centre, 2*radius, 2*radius), radius, color)
}

// Arrowhead paints a triangle that points from base to tip.
func (c *Canvas) Arrowhead(base, tip Point, width float64, color Color) {
	spread := width / 2 / max(1e-9, math.Hypot(tip.X-base.X, tip.Y-base.Y))
	dx, dy := (base.Y-tip.Y)*spread, (tip.X-base.X)*spread
	corners := [4]Point{tip, base.Add(dx, dy), base.Add(-dx, -dy), tip}
	var quad drawlist.Quad
	for i, corner := range corners {
		p := c.toPixel(corner)
		quad[i] = drawlist.Vertex{Position: vec4(p.X, p.Y, 0, 1), Color: color.bytes()}
	}
	c.add(drawlist.Blended, &quad)
	// The outline is what smooths the edges.
	c.Line(Pen{Color: color, Width: 1.5 / c.scale}, corners[:]...)
}

// HasBackground reports whether the picture is opaque.
func (c *Canvas) HasBackground() bool { return c.pass.Background[3] == 1 }

// solid is an outline so wide that it fills any shape.
const solid = 1e5

// rounded paints the part of a rounded box that falls in an area, all in pixels.
func (c *Canvas) rounded(area, box Rect, radius, width float64, color Color) {
	centre := box.At(0.5, 0.5)
	quad := quadOver(area, boxVertex(centre, Point{box.W / 2, box.H / 2}, radius, width, color))
	c.add(drawlist.Box, &quad)
}

// boxVertex holds the inputs of box.frag, in pixels.
func boxVertex(centre, halfSize Point, radius, outlineWidth float64, color Color) drawlist.Vertex {
	return drawlist.Vertex{Color: color.bytes(), Shape: vec4(centre.X, centre.Y, halfSize.X, halfSize.Y), Style: vec4(radius, outlineWidth, 0, 0)}
}

func (c *Canvas) fill(p image.Rectangle, color Color) {
	material := drawlist.Blended
	if color.A == 255 {
		material = drawlist.Solid
		if covered := p.Intersect(c.state.Clip); covered.Dx()*covered.Dy() > c.opaque.Dx()*c.opaque.Dy() {
			c.opaque = covered
		}
	}
	quad := quadOver(rectOf(p), drawlist.Vertex{Color: color.bytes()})
	c.add(material, &quad)
}

func (c *Canvas) add(material drawlist.Material, quad *drawlist.Quad) { *c.next(material) = *quad }

// next appends a quad, all of which the caller must fill in.
func (c *Canvas) next(material drawlist.Material) *drawlist.Quad {
	c.state.Material = material
	return c.pass.Next(c.state)
}

// quadOver copies a vertex to the corners of an area.
func quadOver(area Rect, v drawlist.Vertex) drawlist.Quad {
	quad := drawlist.Quad{v, v, v, v}
	for i, corner := range corners {
		p := area.At(corner.X, corner.Y)
		quad[i].Position = [4]float32{float32(p.X), float32(p.Y), 0, 1}
	}
	return quad
}

var corners = [4]Point{{0, 0}, {1, 0}, {1, 1}, {0, 1}}

func (c *Canvas) toPixel(p Point) Point {
	return Point{p.X*c.scale - float64(c.origin.X), p.Y*c.scale - float64(c.origin.Y)}
}

func (c *Canvas) pixels(r Rect) image.Rectangle {
	round := func(p Point) image.Point {
		p = c.toPixel(p)
		return image.Pt(int(math.Floor(p.X+0.5)), int(math.Floor(p.Y+0.5)))
	}
	return image.Rectangle{Min: round(r.At(0, 0)), Max: round(r.At(1, 1))}
}

func rectOf(p image.Rectangle) Rect {
	return Rect{float64(p.Min.X), float64(p.Min.Y), float64(p.Dx()), float64(p.Dy())}
}
