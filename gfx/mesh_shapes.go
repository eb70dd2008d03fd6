package gfx

import "math"

// SetBox makes the mesh a box between two opposite corners.
func (m *Mesh) SetBox(low, high Vec3) {
	m.vertices, m.triangles = m.vertices[:0], m.triangles[:0]
	bounds := [2]Vec3{
		{min(low[0], high[0]), min(low[1], high[1]), min(low[2], high[2])},
		{max(low[0], high[0]), max(low[1], high[1]), max(low[2], high[2])},
	}
	for axis := range 3 {
		for side := range 2 {
			across, along := (axis+2-side)%3, (axis+1+side)%3
			first := len(m.vertices)
			for corner := range 4 {
				var v MeshVertex
				v.Normal[axis] = float64(2*side - 1)
				v.Place[axis], v.Place[across], v.Place[along] = bounds[side][axis], bounds[corner%2][across], bounds[corner/2][along]
				v.Grid = Point{v.Place[across], v.Place[along]}
				m.vertices = append(m.vertices, v)
			}
			m.joinRows(first, 2, 2)
		}
	}
	m.Set(m.vertices, m.triangles)
}

// SetTube makes the mesh a tube with closed ends along a path, such as a coil's.
// With fewer than two places it is empty.
func (m *Mesh) SetTube(path []Vec3, radius float64) {
	const sides = 6
	m.vertices, m.triangles = m.vertices[:0], m.triangles[:0]
	if len(path) < 2 {
		m.Set(nil, nil)
		return
	}
	var circle [sides + 1]Point
	for k := range circle {
		circle[k].Y, circle[k].X = math.Sincos(2 * math.Pi * float64(k%sides) / sides)
	}
	aside := Vec3{0.48, 0.6, 0.64} // no usual path starts along this
	for row := -1; row <= len(path); row++ {
		i := max(0, min(row, len(path)-1))
		along := unit(path[min(i+1, len(path)-1)].Sub(path[max(i-1, 0)]))
		// Carrying one direction along the path keeps the tube from twisting.
		aside = unit(aside.Sub(along.Mul(aside.Dot(along))))
		other := along.Cross(aside)
		for k, p := range circle {
			normal := aside.Mul(p.X).Add(other.Mul(p.Y))
			if row != i { // an end, drawn in to a blunt point
				normal = along.Mul(float64(row - i))
			}
			m.vertices = append(m.vertices, MeshVertex{Place: path[i].Add(normal.Mul(radius)), Normal: normal, Grid: Point{float64(k), float64(i)}})
		}
	}
	m.joinRows(0, len(path)+2, len(circle))
	m.Set(m.vertices, m.triangles)
}

// A Ring is one circle of a surface of revolution.
type Ring struct {
	Radius, Y float64
	// Grid puts a circular grid line wherever it is whole.
	Grid float64
	// Fade, from 0 to 1, fades the surface out there.
	Fade float64
}

// SetRevolution makes the mesh a surface around the y axis, through some rings, with
// that many grid lines running across them. Rings that widen make a surface that faces up.
func (m *Mesh) SetRevolution(rings []Ring, spokes int) {
	const sides = 72
	m.vertices, m.triangles = m.vertices[:0], m.triangles[:0]
	for i, ring := range rings {
		before, after := rings[max(i-1, 0)], rings[min(i+1, len(rings)-1)]
		outward, upward := before.Y-after.Y, after.Radius-before.Radius
		for k := range sides + 1 {
			sin, cos := math.Sincos(2 * math.Pi * float64(k%sides) / sides)
			spoke := 0.5 // between lines
			if spokes > 0 {
				spoke = float64(spokes*k) / sides
			}
			m.vertices = append(m.vertices, MeshVertex{
				Place: Vec3{ring.Radius * cos, ring.Y, ring.Radius * sin}, Normal: unit(Vec3{outward * cos, upward, outward * sin}),
				Grid: Point{spoke, ring.Grid}, Fade: ring.Fade,
			})
		}
	}
	m.joinRows(0, len(rings), sides+1)
	m.Set(m.vertices, m.triangles)
}

// joinRows adds the triangles between rows of vertices that start at first.
func (m *Mesh) joinRows(first, rows, columns int) {
	for row := range rows - 1 {
		for column := range columns - 1 {
			a := uint32(first + row*columns + column)
			b := a + uint32(columns)
			m.triangles = append(m.triangles, [3]uint32{a, a + 1, b + 1}, [3]uint32{a, b + 1, b})
		}
	}
}
