package gfx

import (
	"image"
	"math"

	"dtlab/gfx/internal/drawlist"
)

// Scrim calms a 3D view under text: it covers an area with the background at an
// opacity from 0 to 1, and fades out around it over feather. A transparent
// picture has no background, and gets no scrim.
func (c *Canvas) Scrim(r Rect, feather, opacity float64) {
	if !r.Empty() && opacity > 0 && c.HasBackground() {
		c.scrims = append(c.scrims, len(c.pass.Quads))
		c.Glow(r, feather, c.Theme().Background.Fade(opacity))
	}
}

// Glow covers an area with a colour that fades out around it over feather.
func (c *Canvas) Glow(r Rect, feather float64, color Color) {
	area, feather := rectOf(c.pixels(r)), max(1, feather*c.scale)
	centre := area.At(0.5, 0.5)
	quad := quadOver(area.Inset(-feather, -feather), drawlist.Vertex{
		Color: color.bytes(), Shape: vec4(centre.X, centre.Y, area.W/2, area.H/2), Style: vec4(feather, 0, 0, 0),
	})
	c.add(drawlist.Scrim, &quad)
}

// trimScrims cuts the scrims down to what the finished worlds cover. Over the bare background
// a scrim changes nothing, and yet it costs a software renderer as much as the floor does.
func (c *Canvas) trimScrims() {
	if len(c.worlds) == 0 {
		return
	}
	var covered image.Rectangle
	for _, w := range c.worlds {
		covered = covered.Union(w.extent())
	}
	for _, index := range c.scrims {
		for i := range c.pass.Quads[index] {
			at := &c.pass.Quads[index][i].Position
			at[0] = max(float32(covered.Min.X), min(at[0], float32(covered.Max.X)))
			at[1] = max(float32(covered.Min.Y), min(at[1], float32(covered.Max.Y)))
		}
	}
}

// extent returns pixels that hold all of a finished world.
func (w *World) extent() (covered image.Rectangle) {
	const margin = 16 // logical units, for the widths of lines
	c := w.canvas
	everything := image.Rectangle{Max: c.pass.Size}
	if len(w.meshes) > 0 {
		return everything
	}
	include := func(place []float32, radius float32) {
		at, size := w.Project(widen([3]float32(place)))
		// Off the axis, a sphere looks larger than its distance says.
		side := 2 * (margin + 2*float64(radius)*size)
		if size > 0 && math.Abs(at.X)+math.Abs(at.Y)+side < farOff {
			covered = covered.Union(c.pixels(Around(at, side, side)))
		} else {
			covered = everything
		}
	}
	for _, batch := range w.batches {
		for i := batch.First; i < batch.First+batch.Count; i++ {
			switch batch.Material {
			case drawlist.Sphere, drawlist.CrowdSphere, drawlist.SmallSphere, drawlist.SphereReflection:
				include(c.pass.Spheres[i].Centre[:], c.pass.Spheres[i].Radius)
			case drawlist.WorldLine, drawlist.WorldThinLine:
				segment := &c.pass.Quads[i][0]
				include(segment.Position[:], 0)
				include(segment.Coords[:], 0)
			case drawlist.SphereDepth, drawlist.SmallSphereDepth, drawlist.LineDepth:
			default:
				for corner := range corners {
					include(c.pass.Quads[i][corner].Position[:], 0)
				}
			}
		}
	}
	return covered
}
