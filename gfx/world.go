package gfx

import (
	"cmp"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"dtlab/gfx/internal/drawlist"
)

// A World is a lit 3D view with a depth buffer. Draw into it in any order:
//
//	w := canvas.World(camera, area)
//	w.Slab(gfx.Slab{Pool: gfx.Patch{ReachX: 9, ReachZ: 9}, Cell: gfx.Patch{ReachX: 0.5, ReachZ: 0.5}})
//	w.Sphere(gfx.Sphere{Centre: gfx.Vec3{0, 2, 0}, Radius: 0.4, Color: theme.Paints[0]})
//
// It is valid until the frame is finished. Colours and pens are as on a canvas;
// all other lengths are in the world's own units.
type World struct {
	Camera
	canvas *Canvas
	area   Rect
	state  drawlist.State // the canvas's clip when the world was opened, and its view
	at     int            // where its batches go among the canvas's
	near   float64

	slab    Slab
	hasSlab bool
	spheres []placedSphere
	casters []Sphere
	meshes  []placedMesh
	strip   Strip

	floor, marks, shadows, solids, edges, lineDepths, lines []drawlist.Batch
	sheets, translucent                                     sortedBatches

	batches    []drawlist.Batch // all of the above, in order
	order      []uint64
	facing     []bool
	shadowGrid shadowGrid
}

// World opens a 3D view, over what is on the canvas and under what is drawn on it
// afterwards. The floor fades out around area, except where that meets the edge of
// an opaque picture. All else is drawn wherever it falls in the canvas's present clip.
func (c *Canvas) World(camera Camera, area Rect) *World {
	index := len(c.worlds)
	c.worlds = slices.Grow(c.worlds, 1)[:index+1]
	if c.worlds[index] == nil {
		c.worlds[index] = new(World)
	}
	w := c.worlds[index]
	*w = World{
		Camera: camera, canvas: c, area: area, at: len(c.pass.Batches),
		state: drawlist.State{Clip: c.state.Clip, Feather: c.state.Feather, View: len(c.pass.Views)},
		// From far away, a fixed near plane would leave too little precision for the subject.
		near:    max(nearPlane, 0.01*camera.target.Sub(camera.eye).Len()),
		spheres: w.spheres[:0], casters: w.casters[:0], meshes: w.meshes[:0], strip: Strip{samples: w.strip.samples[:0]},
		floor: w.floor[:0], marks: w.marks[:0], shadows: w.shadows[:0], solids: w.solids[:0], edges: w.edges[:0],
		lineDepths: w.lineDepths[:0], lines: w.lines[:0], sheets: w.sheets.emptied(), translucent: w.translucent.emptied(),
		batches: w.batches[:0], order: w.order, facing: w.facing, shadowGrid: w.shadowGrid,
	}
	c.pass.Views = append(c.pass.Views, drawlist.View{})
	// This holds the world's place, and keeps what comes after it out of the batch before.
	c.pass.Batches = append(c.pass.Batches, drawlist.Batch{First: -1})
	return w
}

// keyLight is the direction of the light that casts shadows: high, from the front left.
var keyLight = Vec3{-0.22, 0.92, 0.32}.Normalize()

// finish puts the world's batches in order, on the canvas.
//
// Smooth edges are blended, so they must be drawn after what is behind them and must
// not write depth. So solid things write the depth of their insides first. Spheres then
// go from far to near, and the thin and the translucent things over them.
func (w *World) finish() {
	pass := &w.canvas.pass
	pass.Views[w.state.View] = w.uniforms()
	// A lone ball or a board of sheets, the common small cases, hide nothing by depth.
	usesDepth := len(w.spheres)+len(w.meshes)+len(w.lines)+len(w.translucent.groups)+min(1, len(w.sheets.groups)) > 1 ||
		len(w.meshes) > 0 || len(w.lineDepths) > 0
	if usesDepth {
		w.batches = append(w.batches, drawlist.Batch{State: w.stateFor(drawlist.ClearDepth, drawlist.TestAndWrite)})
	}
	w.finishFloor()
	w.batches = append(w.batches, w.solids...)
	w.batches = w.sheets.appendTo(w.batches)
	w.sortSpheres()
	if usesDepth {
		w.addSphereDepths()
	}
	w.addSpheres(false)
	w.batches = append(w.batches, w.edges...)
	w.batches = w.translucent.appendTo(w.batches)
	w.batches = append(w.batches, w.lineDepths...)
	w.batches = append(w.batches, w.lines...)
	w.addSpheres(true)
	if !usesDepth {
		for i := range w.batches {
			w.batches[i].Depth = drawlist.NoDepth
		}
	}
	pass.Batches = slices.Replace(pass.Batches, w.at, w.at+1, w.batches...)
}

func (w *World) uniforms() drawlist.View {
	c, theme := w.canvas, w.canvas.Theme()
	centre, focal := c.toPixel(w.centre), w.focal*c.scale
	row := func(v Vec3, offset float64) mgl64.Vec4 { return v.Vec4(offset - v.Dot(w.eye)) }
	camera := mgl64.Mat4FromRows(
		row(w.forward.Mul(centre.X).Add(w.right.Mul(focal)), 0),
		row(w.forward.Mul(centre.Y).Sub(w.up.Mul(focal)), 0),
		row(w.forward, -2*w.near), // the far plane is at infinity
		row(w.forward, 0),
	)
	// The fill and rim lights go round with the camera, so that no side is left dull.
	fromCamera := func(right, up, ahead float64) [3]float32 {
		return vec3(unit(w.right.Mul(right).Add(w.up.Mul(up)).Add(w.forward.Mul(ahead))))
	}
	floor := theme.Floor.floats()
	view := drawlist.View{
		Camera: matrix(camera), Eye: vec3(w.eye), Near: float32(w.near),
		Right: vec3(w.right), Up: vec3(w.up), Forward: vec3(w.forward),
		Focal: float32(focal), CentreX: float32(centre.X), CentreY: float32(centre.Y),
		KeyLight: vec3(keyLight), FillLight: fromCamera(-0.5, 0.2, -0.85), RimLight: fromCamera(0.9, 0.1, 0.3), Ambient: theme.ambient,
		SlabFront: 1e4, SlabColor: [3]float32(floor[:3]), GridWidth: float32(max(1, c.scale)),
	}
	if slab := &w.slab; slab.Thickness > 0 {
		view.SlabFront, view.SlabBack = float32(slab.Front), float32(slab.Pool.Z-slab.Pool.ReachZ)
		view.SlabThickness, view.SlabOpacity = float32(slab.Thickness), float32(slab.Opacity*(1-slab.Fade))
	}
	return view
}

func (w *World) stateFor(material drawlist.Material, depth drawlist.DepthMode) drawlist.State {
	state := w.state
	state.Material, state.Depth = material, depth
	return state
}

// next appends a quad to some batches. The caller must fill all of it in.
func (w *World) next(batches *[]drawlist.Batch, material drawlist.Material, depth drawlist.DepthMode) *drawlist.Quad {
	return w.canvas.pass.NextIn(batches, w.stateFor(material, depth))
}

func (w *World) distanceTo(place Vec3) float64 { return place.Sub(w.eye).Len() }

// pixelAt returns the length in the world that a pixel spans that far ahead.
func (w *World) pixelAt(ahead float64) float64 {
	return max(ahead, w.near) / (w.focal * w.canvas.scale)
}

func matrix(m mgl64.Mat4) (single [16]float32) {
	for i, value := range m {
		single[i] = float32(value)
	}
	return single
}

// sortedBatches holds groups of batches that are drawn from far to near.
type sortedBatches struct {
	current, closed []drawlist.Batch
	groups          []batchGroup
}

type batchGroup struct {
	distance float64
	from, to int // in closed
}

func (s *sortedBatches) emptied() sortedBatches {
	return sortedBatches{s.current[:0], s.closed[:0], s.groups[:0]}
}

// close makes a group of the current batches.
func (s *sortedBatches) close(distance float64) {
	s.groups = append(s.groups, batchGroup{distance, len(s.closed), len(s.closed) + len(s.current)})
	s.closed, s.current = append(s.closed, s.current...), s.current[:0]
}

func (s *sortedBatches) appendTo(batches []drawlist.Batch) []drawlist.Batch {
	slices.SortStableFunc(s.groups, func(a, b batchGroup) int { return cmp.Compare(b.distance, a.distance) })
	for _, group := range s.groups {
		batches = append(batches, s.closed[group.from:group.to]...)
	}
	return batches
}
