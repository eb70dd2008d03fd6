package gfx

import "dtlab/gfx/internal/drawlist"

// A Trail is a [Path] through the stage. Its width is the same at any distance.
//
// Deprecated: Use [Strip].
type Trail struct {
	stage *Stage
	path  *Path
	// curtain makes the trail a translucent wall down to the floor, strongest at this height.
	curtain float64
}

// Trail starts a line strip.
func (s *Stage) Trail(pen Pen) Trail { return Trail{stage: s, path: s.canvas.Path(pen)} }

// Curtain starts a translucent wall under a strip. It has the full colour at that
// height and thins out towards the floor.
func (s *Stage) Curtain(color Color, height float64) Trail {
	return Trail{stage: s, path: s.canvas.Path(Pen{Color: color}), curtain: height}
}

// Line draws a straight line.
func (s *Stage) Line(pen Pen, from, to Vec3) {
	trail := s.Trail(pen)
	trail.To(from, 1)
	trail.To(to, 1)
	trail.End()
}

// To extends the strip to a place, where its colour is faded by alpha. The
// strip breaks where it passes behind the camera.
func (t Trail) To(place Vec3, alpha float64) {
	at, size := t.stage.Project(place)
	if size == 0 {
		t.End()
		return
	}
	t.path.add(sample{Point: t.stage.canvas.toPixel(at), alpha: alpha, place: place})
}

// End draws the strip. Further places start another.
func (t Trail) End() {
	if t.curtain > 0 {
		t.drawCurtain()
	} else {
		t.path.End()
	}
}

func (t Trail) drawCurtain() {
	const atFloor = 0.22 // the share of the colour that is left at the floor
	c, color := t.stage.canvas, t.path.pen.Color
	var quad drawlist.Quad
	joined := false
	for _, s := range t.path.samples {
		foot := Vec3{s.place[0], 0, s.place[2]}
		at, size := t.stage.Project(foot)
		at = c.toPixel(at)
		quad[0], quad[3] = quad[1], quad[2]
		quad[1] = drawlist.Vertex{Position: vec4(s.X, s.Y, 0, 1), Color: color.Fade(s.alpha * lerp(atFloor, 1, min(1, s.place[1]/t.curtain))).bytes()}
		quad[2] = drawlist.Vertex{Position: vec4(at.X, at.Y, 0, 1), Color: color.Fade(s.alpha * atFloor).bytes()}
		if joined && size > 0 {
			c.add(drawlist.Blended, &quad)
		}
		joined = size > 0
	}
	t.path.samples = t.path.samples[:0]
}

// Bead draws a dot whose radius is in the stage's units.
func (s *Stage) Bead(place Vec3, radius float64, color Color) {
	at, size := s.Project(place)
	if size == 0 {
		return
	}
	c := s.canvas
	at, radius = c.toPixel(at), max(0.9, radius*size*c.scale)
	quad := quadOver(Around(at, 2*radius+1, 2*radius+1), boxVertex(at, Point{radius, radius}, radius, solid, color))
	c.add(drawlist.Box, &quad)
}
