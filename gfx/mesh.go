package gfx

import (
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"dtlab/gfx/internal/drawlist"
)

// A MeshVertex is a corner of a mesh's triangles.
type MeshVertex struct {
	Place, Normal Vec3
	// Grid places a [Surface]'s grid lines: there is one wherever X or Y is whole.
	Grid Point
	// Fade, from 0 to 1, fades the surface out there. An opaque one still hides what is behind it.
	Fade float64
}

func (v *MeshVertex) packed() drawlist.MeshVertex {
	return drawlist.MeshVertex{Place: vec3(v.Place), Opacity: float32(1 - v.Fade), Normal: vec3(v.Normal), Grid: [2]float32{float32(v.Grid.X), float32(v.Grid.Y)}}
}

// A Mesh is a shape made of triangles. The zero value is empty. Keep it from frame to
// frame: the GPU holds a copy while it is being drawn, and frees that soon after.
// Giving it new places for the same triangles is cheap and allocates nothing, but it
// has only one shape in a frame, so set it before drawing it.
type Mesh struct {
	data   drawlist.Mesh
	planes []mgl64.Vec4 // of the triangles
	edges  []meshEdge
	// welded gives, for each vertex, the first one that is at the same place.
	welded []uint32
	// outward is the sum of the normals at each welded vertex.
	outward   []Vec3
	closed    bool
	centre    Vec3
	thickness float64 // about that of its thinnest part

	vertices  []MeshVertex // where the shapes are built
	triangles [][3]uint32
}

// An edgeSide is an edge as one of its triangles has it.
type edgeSide struct {
	ends               [2]uint32
	opposite, triangle uint32
}

type meshEdge struct {
	sides [2]edgeSide
	// A border has one triangle, which is both of its sides. At a crease the two have different normals.
	border, crease bool
}

// Set gives the mesh a shape. Each triangle lists three vertices, anticlockwise from outside.
func (m *Mesh) Set(vertices []MeshVertex, triangles [][3]uint32) {
	sameTriangles := len(vertices) == len(m.data.Vertices) && slices.Equal(triangles, m.data.Triangles)
	if sameTriangles && slices.EqualFunc(vertices, m.data.Vertices, func(v MeshVertex, held drawlist.MeshVertex) bool { return v.packed() == held }) {
		return
	}
	m.data.Revision++
	m.data.Vertices, m.centre = m.data.Vertices[:0], Vec3{}
	for i := range vertices {
		v := &vertices[i]
		m.data.Vertices = append(m.data.Vertices, v.packed())
		m.centre = m.centre.Add(v.Place.Mul(1 / float64(len(vertices))))
	}
	if !sameTriangles {
		m.data.Triangles = append(m.data.Triangles[:0], triangles...)
		m.findEdges(vertices)
	}

	m.outward = append(m.outward[:0], make([]Vec3, len(vertices))...)
	for i, first := range m.welded {
		m.outward[first] = m.outward[first].Add(vertices[i].Normal)
	}
	m.planes = m.planes[:0]
	area, volume := 0.0, 0.0
	for _, t := range triangles {
		a := vertices[t[0]].Place
		normal := vertices[t[1]].Place.Sub(a).Cross(vertices[t[2]].Place.Sub(a))
		m.planes = append(m.planes, normal.Vec4(-normal.Dot(a)))
		area, volume = area+normal.Len()/2, volume+normal.Dot(a)/6
	}
	m.thickness = math.Sqrt(area)
	if m.closed {
		m.thickness = 4 * math.Abs(volume) / area // a tube's diameter
	}
}

// findEdges pairs the triangles up along the edges that they share.
func (m *Mesh) findEdges(vertices []MeshVertex) {
	firstAt := make(map[[3]float32]uint32, len(vertices))
	m.welded = m.welded[:0]
	for i, v := range m.data.Vertices {
		first, seen := firstAt[v.Place]
		if !seen {
			first = uint32(i)
			firstAt[v.Place] = first
		}
		m.welded = append(m.welded, first)
	}

	unpaired := map[[2]uint32]int{}
	m.edges = m.edges[:0]
	for index, t := range m.data.Triangles {
		if highest := slices.Max(t[:]); int(highest) >= len(vertices) {
			panic(fmt.Sprintf("gfx: triangle %d uses vertex %d, but the mesh has %d", index, highest, len(vertices)))
		}
		if a, b, c := m.welded[t[0]], m.welded[t[1]], m.welded[t[2]]; a == b || b == c || c == a {
			continue
		}
		for k := range 3 {
			side := edgeSide{[2]uint32{t[k], t[(k+1)%3]}, t[(k+2)%3], uint32(index)}
			from, to := m.welded[side.ends[0]], m.welded[side.ends[1]]
			other, paired := unpaired[[2]uint32{to, from}]
			if !paired {
				unpaired[[2]uint32{from, to}] = len(m.edges)
				m.edges = append(m.edges, meshEdge{sides: [2]edgeSide{side, side}, border: true})
				continue
			}
			delete(unpaired, [2]uint32{to, from})
			edge := &m.edges[other]
			edge.sides[1], edge.border = side, false
			edge.crease = unit(vertices[side.ends[0]].Normal).Dot(unit(vertices[edge.sides[0].ends[1]].Normal)) < 0.99
		}
	}
	m.closed = len(unpaired) == 0
}

// faces appends whether each triangle faces a point, or a direction if its w is 0.
func (m *Mesh) faces(facing []bool, viewer mgl64.Vec4) []bool {
	for i := range m.planes {
		facing = append(facing, m.planes[i].Dot(viewer) > 0)
	}
	return facing
}

// outline reports whether an edge is on the mesh's outline, and returns the side that faces the viewer.
func (e *meshEdge) outline(facing []bool) (side *edgeSide, onOutline bool) {
	first, second := facing[e.sides[0].triangle], facing[e.sides[1].triangle]
	if second && !first {
		return &e.sides[1], true
	}
	return &e.sides[0], e.border || first != second
}
