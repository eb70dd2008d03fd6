package gfx

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"dtlab/gfx/internal/drawlist"
)

// A Surface says how a mesh looks.
type Surface struct {
	// Color may be translucent.
	Color Color
	// Gloss runs from 0, which is matte and the fastest, to 1, which is like a [Sphere].
	Gloss float64
	// Glass makes it clear, with a sheen and edges in its colour.
	Glass bool
	// Ground makes it like a [Slab]: it hides nothing, and fades out around the view's area. It is lit at its vertices.
	Ground bool
	// Grid is the colour of the lines that [MeshVertex.Grid] places.
	Grid Color
}

type placedMesh struct {
	*Mesh
	model   mgl64.Mat4
	normals mgl64.Mat3
	surface Surface
}

// Mesh draws a mesh where a transform puts it, with its shadow if there is a floor.
func (w *World) Mesh(mesh *Mesh, transform mgl64.Mat4, surface Surface) {
	size := math.Abs(transform.Det())
	centre := transform.Mul4x1(mesh.centre.Vec4(1)).Vec3()
	// The comparisons are also false for a mesh that is flattened or not finite.
	if !(size > 0 && size < farOff && centre.Len() < farOff && mesh.thickness > 0) {
		return
	}
	w.meshes = append(w.meshes, placedMesh{mesh, transform, transform.Mat3().Inv().Transpose(), surface})
	m := &w.meshes[len(w.meshes)-1]
	instance := drawlist.MeshInstance{
		Mesh: &mesh.data, Model: matrix(transform), Mirrored: m.mirrored(), FrontOnly: mesh.closed,
		Paint: surface.Color.floats(), GridPaint: surface.Grid.floats(), Gloss: float32(surface.Gloss),
	}
	w.facing = mesh.faces(w.facing[:0], transform.Inv().Mul4x1(w.eye.Vec4(1)))
	material := drawlist.MatteMesh
	if surface.Gloss > 0 {
		material = drawlist.GlossyMesh
	}
	switch {
	case surface.Glass:
		w.addMesh(&w.translucent.current, w.stateFor(drawlist.GlassMesh, drawlist.Test), instance)
		w.translucent.close(w.distanceTo(centre))
		w.glassEdges(m)
	case surface.Ground:
		state := w.floorState()
		state.Material, state.Depth = drawlist.GroundMesh, drawlist.NoDepth
		w.addMesh(&w.batches, state, instance)
	case surface.Color.A < 255:
		w.addMesh(&w.translucent.current, w.stateFor(material, drawlist.Test), instance)
		w.smoothEdges(&w.translucent.current, m, false)
		w.translucent.close(w.distanceTo(centre))
	default:
		w.addMesh(&w.solids, w.stateFor(material, drawlist.TestAndWrite), instance)
		w.smoothEdges(&w.edges, m, true)
	}
}

func (w *World) addMesh(batches *[]drawlist.Batch, state drawlist.State, instance drawlist.MeshInstance) {
	pass := &w.canvas.pass
	drawlist.Extend(batches, state, len(pass.Meshes))
	pass.Meshes = append(pass.Meshes, instance)
}

// smoothEdges runs a strip that fades out over a pixel along a mesh's outline and,
// if it is opaque, along its creases.
func (w *World) smoothEdges(batches *[]drawlist.Batch, m *placedMesh, opaque bool) {
	overlap := 0.0
	if opaque {
		overlap = 0.3 // pixels, so that rounding opens no crack
	}
	for i := range m.edges {
		edge := &m.edges[i]
		side, onOutline := edge.outline(w.facing)
		facing := w.facing[side.triangle]
		creaseShows := edge.crease && opaque && (facing || !m.closed)
		if !onOutline && !creaseShows {
			continue
		}
		places := [2]Vec3{m.placeOf(side.ends[0]), m.placeOf(side.ends[1])}
		outward := unit(places[1].Sub(places[0]).Cross(places[0].Sub(w.eye)))
		if outward.Dot(m.placeOf(side.opposite).Sub(places[0])) > 0 {
			outward = outward.Mul(-1)
		}
		quad := w.next(batches, drawlist.MeshEdge, drawlist.Test)
		for end, index := range side.ends {
			v, pixel := &m.data.Vertices[index], w.pixelAt(w.ahead(places[end]))
			normal := m.turn(widen(v.Normal))
			if !facing {
				normal = normal.Mul(-1)
			}
			// It is lifted towards the eye, to lie over the face beyond a crease.
			place := places[end].Add(unit(w.eye.Sub(places[end])).Mul(2 * pixel))
			vertex := drawlist.Vertex{Color: m.surface.Color.bytes(), Coords: extend(normal, 0), Shape: vec4(m.surface.Gloss, 0, 0, 0)}
			quad[end], quad[3-end] = vertex, vertex
			quad[end].Position = extend(place.Sub(outward.Mul(overlap*pixel)), (1+overlap)*float64(v.Opacity))
			quad[3-end].Position = extend(place.Add(outward.Mul(pixel)), 0)
		}
	}
}

// glassEdges draws a glass mesh's outline and creases as lines, fainter at the back.
func (w *World) glassEdges(m *placedMesh) {
	for i := range m.edges {
		side, onOutline := m.edges[i].outline(w.facing)
		if !onOutline && !m.edges[i].crease {
			continue
		}
		strength := 0.25
		if onOutline || w.facing[side.triangle] {
			strength = 0.7
		}
		strip := w.Line(Pen{Color: m.surface.Color.Fade(strength), Width: 2})
		for _, index := range side.ends {
			strip.To(m.placeOf(index), float64(m.data.Vertices[index].Opacity))
		}
		strip.End()
	}
}

func (m *placedMesh) mirrored() bool { return m.model.Det() < 0 }

func (m *placedMesh) placeOf(vertex uint32) Vec3 {
	return m.model.Mul4x1(widen(m.data.Vertices[vertex].Place).Vec4(1)).Vec3()
}

// turn returns a normal of the mesh as it points in the world.
func (m *placedMesh) turn(normal Vec3) Vec3 { return unit(m.normals.Mul3x1(normal)) }

func widen(v [3]float32) Vec3 { return Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }
