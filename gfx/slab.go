package gfx

import (
	"math"

	"dtlab/gfx/internal/drawlist"
)

// A Patch is a rectangle of floor: its centre, and how far it reaches each way.
type Patch struct{ X, Z, ReachX, ReachZ float64 }

// A Slab is the floor, whose top is at y = 0. It hides nothing: what is in it or
// beyond it is seen through it.
type Slab struct {
	// Pool is the ellipse of light, towards whose rim the slab melts into the background.
	Pool Patch
	// Cell is one cell of the grid, moved by half its size: lines cross at its centre.
	Cell Patch
	// A slab with a Thickness is cut off at z = Front, and shows a face there.
	Thickness, Front float64
	// Opacity, from 0 to 1, is how much it tints what is seen through it. About 0.35 keeps that plain to see.
	Opacity float64
	// Fade, from 0 to 1, fades it away, with the shadows on it.
	Fade float64
}

// Slab gives the world its floor, of which it has one. The floor replaces what
// is on the canvas under it.
func (w *World) Slab(s Slab) {
	s.Fade = max(0, s.Fade)
	w.slab, w.hasSlab = s, s.Fade < 1 && s.Pool.ReachX > 0 && s.Pool.ReachZ > 0
}

// Band draws a stripe across the floor, whose left and right ends fade out.
func (w *World) Band(patch Patch, color Color) {
	// The margin is room to smooth the edges, which takes more where the floor is seen at a slant.
	distance := w.distanceTo(Vec3{patch.X, 0, patch.Z})
	margin := min(0.5, 0.02+w.pixelAt(distance)*distance/max(math.Abs(w.eye[1]), 1e-3))
	halfWidth := patch.ReachZ / (patch.ReachZ + margin)
	patch.ReachZ += margin
	w.mark(&w.marks, drawlist.Band, patch, 1, drawlist.Vertex{Color: color.bytes(), Shape: vec4(halfWidth, 0, 0, 0)})
}

// Ripple draws the rings that an impact sends across the floor, under centre.
// To animate one, widen it while its colour fades.
func (w *World) Ripple(centre Vec3, radius float64, color Color) {
	w.mark(&w.marks, drawlist.Ripple, Patch{centre[0], centre[2], radius, radius}, 1.2, drawlist.Vertex{Color: color.bytes()})
}

// Blob draws a soft spot on the floor. Hardness, from 0 to 1, draws it in to its middle.
func (w *World) Blob(patch Patch, hardness float64, color Color) {
	w.blob(&w.marks, patch, hardness, color)
}

func (w *World) blob(batches *[]drawlist.Batch, patch Patch, hardness float64, color Color) {
	w.mark(batches, drawlist.Blob, patch, 1, drawlist.Vertex{Color: color.bytes(), Shape: vec4(hardness, 0, 0, 0)})
}

var square = [4]Point{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}

// mark covers a patch, enlarged by a factor, with a quad whose coordinates are 1 at the patch's edges.
func (w *World) mark(batches *[]drawlist.Batch, material drawlist.Material, patch Patch, factor float64, v drawlist.Vertex) {
	if v.Color[3] == 0 {
		return
	}
	quad := w.next(batches, material, drawlist.NoDepth)
	for i, corner := range square {
		at := Point{corner.X * factor, corner.Y * factor}
		v.Position, v.Coords = extend(patch.at(at, 0), 1), vec4(at.X, at.Y, 0, 0)
		quad[i] = v
	}
}

// at returns a place over a patch, which runs from -1 to 1 each way.
func (p Patch) at(in Point, y float64) Vec3 { return Vec3{p.X + in.X*p.ReachX, y, p.Z + in.Y*p.ReachZ} }

// finishFloor adds the slab and all that lies flat on it. None of it uses depth.
func (w *World) finishFloor() {
	if w.hasSlab {
		clipped := w.state
		w.state = w.floorState()
		w.addSlab()
		w.state.Feather /= 3
		w.addShadows()
		w.state = clipped
	}
	w.batches = append(w.batches, w.floor...)
	w.batches = append(w.batches, w.marks...)
	w.batches = append(w.batches, w.shadows...)
}

// floorState returns the clip that fades the floor out around the world's area.
func (w *World) floorState() drawlist.State {
	c, area, state := w.canvas, w.area, w.state
	page, feather := c.Bounds(), 170.0
	if c.HasBackground() {
		// It runs off the picture's edges, but stops short of what is beside it, which would only cover it.
		area = area.Inset(-40, -40)
		if area.X < page.X {
			area.CutLeft(-130)
		}
		if area.Y < page.Y {
			area.CutTop(-130)
		}
		if area.Right() > page.Right() {
			area.CutRight(-130)
		}
		if area.Bottom() > page.Bottom() {
			area.CutBottom(-130)
		}
		state.Clip = c.pixels(area)
	} else {
		// The picture's edge would show on a slide.
		state.Clip = c.pixels(area).Intersect(c.pixels(page).Inset(2))
		feather = min(area.W, area.H) / 3
	}
	state.Feather = float32(feather * c.scale)
	return state
}

// poolRows are rows of an octagon: how far forward each is, and how far it reaches
// to the sides. It holds all of a pool's light that shows, in a quarter fewer pixels.
var poolRows = [...]Point{{0.4, -0.96}, {0.96, -0.4}, {0.96, 0.4}, {0.4, 0.96}}

func (w *World) addSlab() {
	s, theme := &w.slab, w.canvas.Theme()
	background, front := Color{}, 1.0
	if w.canvas.HasBackground() {
		background = theme.Background
	}
	if s.Thickness > 0 {
		front = min(1, (s.Front-s.Pool.Z)/s.Pool.ReachZ)
	}
	faded := func(color Color) (mixed [4]float32) {
		from, to := color.premultiplied(), background.premultiplied()
		for i := range mixed {
			mixed[i] = from[i] + (to[i]-from[i])*float32(s.Fade)
		}
		return mixed
	}
	top := drawlist.Vertex{Shape: faded(theme.Floor), Style: faded(theme.FloorLines)}
	w.addPool(drawlist.Floor, front, func(in Point) drawlist.Vertex {
		place := s.Pool.at(in, 0)
		top.Position = extend(place, 1)
		top.Coords = vec4(in.X, in.Y, inCells(place[0]-s.Cell.X, s.Cell.ReachX), inCells(place[2]-s.Cell.Z, s.Cell.ReachZ))
		return top
	})
	if s.Thickness > 0 && math.Abs(front) < 1 {
		w.addFaces(front)
	}
}

func inCells(offset, reach float64) float64 {
	if reach <= 0 {
		return 0.5 // between lines
	}
	return offset / (2 * reach)
}

// addPool covers the pool with quads, as far forward as front.
func (w *World) addPool(material drawlist.Material, front float64, vertex func(in Point) drawlist.Vertex) {
	for i, from := range poolRows[:len(poolRows)-1] {
		to := poolRows[i+1]
		if from.Y >= front {
			return
		}
		if to.Y > front {
			to = Point{lerp(from.X, to.X, (front-from.Y)/(to.Y-from.Y)), front}
		}
		*w.next(&w.floor, material, drawlist.NoDepth) = drawlist.Quad{vertex(Point{-from.X, from.Y}), vertex(from), vertex(to), vertex(Point{-to.X, to.Y})}
	}
}

// addFaces draws the slab's front, its underside if that is in view, and the edges between them.
func (w *World) addFaces(front float64) {
	s, theme := &w.slab, w.canvas.Theme()
	face := func(in Point, down, strength float64) drawlist.Vertex {
		return drawlist.Vertex{
			Position: extend(s.Pool.at(in, -down*s.Thickness), 1), Coords: vec4(in.X, in.Y, down, 0),
			Color: theme.slabFace.Fade(strength * (1 - s.Fade)).bytes(),
		}
	}
	if under := Ramp(-w.eye[1]-s.Thickness, 0, 0.1*w.distanceTo(s.Pool.at(Point{}, 0))); under > 0 {
		w.addPool(drawlist.SlabFace, front, func(in Point) drawlist.Vertex { return face(in, 1, 0.7*under) })
	}
	reach := math.Sqrt(1 - front*front)
	left, right := Point{-reach, front}, Point{reach, front}
	// From behind, the front is seen through the top.
	strength := lerp(0.45, 1, Ramp(w.eye[2]-s.Front, -1, 1))
	*w.next(&w.floor, drawlist.SlabFace, drawlist.NoDepth) = drawlist.Quad{
		face(left, 0, strength), face(right, 0, strength), face(right, 1, strength), face(left, 1, strength),
	}

	edge := func(y float64, pen Pen) {
		const pieces = 24 // enough for the fade to look smooth
		strip := w.Line(pen)
		for i := range pieces + 1 {
			in := Point{reach * (2*float64(i)/pieces - 1), front}
			light := 1 - in.X*in.X - in.Y*in.Y
			strip.To(s.Pool.at(in, y), light*(1-s.Fade))
		}
		strip.End()
	}
	edge(-s.Thickness, Pen{Color: theme.Axis.Fade(0.35), Width: 1.6})
	edge(0, Pen{Color: theme.slabEdge, Width: 2.2})
}
