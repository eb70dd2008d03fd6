package gfx

import (
	"math"

	"dtlab/gfx/internal/drawlist"
)

// A Stage is a 3D view on a canvas. Draw the floor and what lies on it, and then
// all else from far to near. There is no depth buffer: nearly everything is
// translucent, so it has to be sorted anyway.
type Stage struct {
	Camera
	canvas *Canvas
}

// Stage opens a 3D view. It draws within the canvas's clip.
func (c *Canvas) Stage(camera Camera) Stage { return Stage{camera, c} }

// A Patch is a rectangle of floor: its centre, and how far it reaches each way.
type Patch struct{ X, Z, ReachX, ReachZ float64 }

// Floor draws a pool of light that fills a patch, with a grid of those cells,
// and lets it melt away around an area. It replaces what is under it, so it
// comes first.
func (s *Stage) Floor(area Rect, pool, cell Patch) {
	c, theme := s.canvas, s.canvas.Theme()
	defer func(state drawlist.State) { c.state = state }(c.state)
	if opaque := c.pass.Background[3] == 1; opaque {
		// It runs off the picture's edges, but stops short of what is beside it, which would only cover it.
		lit, page := area.Inset(-40, -40), c.Bounds()
		if lit.X < page.X {
			lit.CutLeft(-110)
		}
		if lit.Right() > page.Right() {
			lit.CutRight(-110)
		}
		if lit.Bottom() > page.Bottom() {
			lit.CutBottom(-110)
		}
		c.Clip(lit, 170)
	} else {
		area.H = min(area.H, c.Bounds().Bottom()-4-area.Y)
		c.Clip(area, min(area.W, area.H)/3) // or the picture's edge would show on a slide
	}
	poolColor, gridColor := theme.Floor.premultiplied(), theme.FloorLines.premultiplied()
	vertex := drawlist.Vertex{Shape: poolColor, Style: gridColor}
	for _, part := range octagon {
		quad := s.onFloor(pool, part, vertex)
		for i := range quad {
			coords := &quad[i].Coords // the place in the pool, and then in the grid
			coords[2] = float32((pool.X + float64(coords[0])*pool.ReachX - cell.X) / (2 * cell.ReachX))
			coords[3] = float32((pool.Z + float64(coords[1])*pool.ReachZ - cell.Z) / (2 * cell.ReachZ))
		}
		c.add(drawlist.Floor, &quad)
	}
}

// Blob draws a soft spot on the floor. Hardness, from 0 to 1, draws it in to its middle.
func (s *Stage) Blob(patch Patch, hardness float64, color Color) {
	quad := s.onFloor(patch, square, drawlist.Vertex{Color: color.bytes(), Shape: vec4(hardness, 0, 0, 0)})
	s.canvas.add(drawlist.Blob, &quad)
}

// Band draws a stripe across the floor, whose left and right ends fade out.
func (s *Stage) Band(patch Patch, color Color) {
	const margin = 0.06 // room to smooth the edges
	halfWidth := patch.ReachZ / (patch.ReachZ + margin)
	patch.ReachZ += margin
	quad := s.onFloor(patch, square, drawlist.Vertex{Color: color.bytes(), Shape: vec4(halfWidth, 0, 0, 0)})
	s.canvas.add(drawlist.Band, &quad)
}

// A Ball is a glossy sphere.
type Ball struct {
	Centre Vec3
	Radius float64
	Color  Color
	// Marking, from 0 to 5, tells balls apart without their colour.
	Marking int
}

// Shadow draws a ball's shadow, which tightens as the ball nears the floor.
func (s *Stage) Shadow(b Ball) {
	gap := max(0, b.Centre[1]/b.Radius-1)
	near := 1 / (1 + 0.35*gap)
	patch := func(reach float64) Patch { return Patch{b.Centre[0], b.Centre[2], reach * b.Radius, reach * b.Radius} }
	shadow := s.canvas.Theme().Shadow
	s.Blob(patch(2.2), 0.2, b.Color.Fade(0.22*near))
	s.Blob(patch(2.1-0.6*near), 0, shadow.Fade(0.3+0.55*near))
	s.Blob(patch(1.1), 1, shadow.Fade(1-gap))
}

// Reflection draws a ball's faint image in the floor.
func (s *Stage) Reflection(b Ball) {
	if b.Centre[1] < 4.2*b.Radius { // any higher, and all of it has faded
		b.Color = b.Color.Fade(0.36)
		s.sphere(b, -1)
	}
}

// Ball draws a ball.
func (s *Stage) Ball(b Ball) { s.sphere(b, 1) }

func (s *Stage) sphere(b Ball, mirror float64) {
	height := b.Centre[1]
	b.Centre[1] *= mirror
	x, y, ahead := s.view(b.Centre)
	if ahead < b.Radius+nearPlane {
		return
	}
	// Off the axis a sphere projects to an ellipse: these are its exact bounds.
	span := func(offset float64) (low, high float64) {
		tangent := b.Radius * math.Sqrt(offset*offset+ahead*ahead-b.Radius*b.Radius)
		scale := s.focal / (ahead*ahead - b.Radius*b.Radius)
		return (offset*ahead-tangent)*scale - s.canvas.Pixel(), (offset*ahead+tangent)*scale + s.canvas.Pixel()
	}
	left, right := span(x)
	top, bottom := span(y)
	area, seen := Rect{left, top, right - left, bottom - top}, b.Centre.Sub(s.eye)
	var quad drawlist.Quad
	for i, corner := range corners {
		offset := area.At(corner.X, corner.Y)
		pixel := s.canvas.toPixel(s.centre.Add(offset.X, offset.Y))
		ray := s.forward.Add(s.right.Mul(offset.X / s.focal)).Sub(s.up.Mul(offset.Y / s.focal))
		quad[i] = drawlist.Vertex{
			Position: vec4(pixel.X, pixel.Y, 0, 1), Color: b.Color.bytes(),
			Coords: vec4(ray[0], ray[1], ray[2], s.canvas.Pixel()/s.focal),
			Shape:  vec4(seen[0], seen[1], seen[2], b.Radius),
			Style:  vec4(float64(b.Marking), mirror, height, 0),
		}
	}
	s.canvas.add(drawlist.Sphere, &quad)
}

// Shapes within a patch. The octagon holds all of a pool's light that can be seen, in a quarter fewer pixels.
var (
	square  = [4]Point{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}
	octagon = [...][4]Point{
		{{-0.4, -0.96}, {0.4, -0.96}, {0.96, -0.4}, {-0.96, -0.4}},
		{{-0.96, -0.4}, {0.96, -0.4}, {0.96, 0.4}, {-0.96, 0.4}},
		{{-0.96, 0.4}, {0.96, 0.4}, {0.4, 0.96}, {-0.4, 0.96}},
	}
)

func (s *Stage) onFloor(patch Patch, shape [4]Point, v drawlist.Vertex) drawlist.Quad {
	quad := drawlist.Quad{v, v, v, v}
	for i, corner := range shape {
		u, w := corner.X, corner.Y
		quad[i].Position = s.position(Vec3{patch.X + u*patch.ReachX, 0, patch.Z + w*patch.ReachZ})
		quad[i].Coords = vec4(u, w, 0, 0)
	}
	return quad
}

// position returns a place in homogeneous pixels, which leaves the GPU to clip
// at the near plane and to interpolate in perspective.
func (s *Stage) position(place Vec3) [4]float32 {
	x, y, ahead := s.view(place)
	centre, focal := s.canvas.toPixel(s.centre), s.focal*s.canvas.scale
	return vec4(centre.X*ahead+x*focal, centre.Y*ahead+y*focal, 0.5*ahead-1.5*nearPlane, ahead)
}
