package gfx

// A Stage is a 3D view without a depth buffer: each thing is drawn over all that came before it.
//
// Deprecated: Use [World], which needs no sorting.
type Stage struct {
	Camera
	canvas *Canvas
}

// Stage opens a 3D view. It draws within the canvas's clip.
//
// Deprecated: Use [Canvas.World].
func (c *Canvas) Stage(camera Camera) Stage { return Stage{camera, c} }

// layer opens a world for one thing, over everything so far.
func (s *Stage) layer() *World { return s.canvas.World(s.Camera, s.canvas.Bounds()) }

// Floor draws a pool of light that fills a patch, with a grid of those cells,
// and lets it melt away around an area. It replaces what is under it, so it
// comes first.
func (s *Stage) Floor(area Rect, pool, cell Patch) {
	s.canvas.World(s.Camera, area).Slab(Slab{Pool: pool, Cell: cell})
}

// Blob draws a soft spot on the floor. Hardness, from 0 to 1, draws it in to its middle.
func (s *Stage) Blob(patch Patch, hardness float64, color Color) {
	s.layer().Blob(patch, hardness, color)
}

// Band draws a stripe across the floor, whose left and right ends fade out.
func (s *Stage) Band(patch Patch, color Color) { s.layer().Band(patch, color) }

// A Ball is a glossy sphere.
//
// Deprecated: Use [Sphere].
type Ball struct {
	Centre Vec3
	Radius float64
	Color  Color
	// Marking, from 0 to 5, tells balls apart without their colour.
	Marking int
}

func (b Ball) sphere() Sphere {
	return Sphere{Centre: b.Centre, Radius: b.Radius, Color: b.Color, Marking: b.Marking}
}

// Shadow draws a ball's shadow, which tightens as the ball nears the floor.
func (s *Stage) Shadow(b Ball) {
	w, sphere := s.layer(), b.sphere()
	w.castShadow(&sphere, 1)
	w.contactShadow(&sphere, 1)
}

// Reflection draws a ball's faint image in the floor.
func (s *Stage) Reflection(b Ball) {
	sphere := b.sphere()
	s.layer().reflect(&sphere, 1)
}

// Ball draws a ball.
func (s *Stage) Ball(b Ball) { s.layer().Sphere(b.sphere()) }

// Show stands a finished sheet on the stage, as [World.Show] does.
func (s *Stage) Show(sheet *Canvas, place func(Point) Vec3) { s.layer().Show(sheet, place) }
