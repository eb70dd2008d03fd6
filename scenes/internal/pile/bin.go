package pile

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"dtlab/gfx"
	"dtlab/scenes/internal/pile/solver"
	"dtlab/sim"
)

// In metres.
const (
	glassThickness = 0.03
	baseHeight     = 0.2
	baseRim        = 0.11 // how far the base stands out from the glass
)

// A binModel is the meshes of a bin, whose inside has its floor at y = 0.
type binModel struct {
	solver.Bin
	base, glass, hopper, mouth, peg gfx.Mesh
	// top is the height of the hopper's rim.
	top float64
}

func newBinModel(bin solver.Bin) *binModel {
	m := &binModel{Bin: bin}
	x, z := solver.Width/2+glassThickness, bin.Depth/2+glassThickness
	m.glass.SetBox(gfx.Vec3{-x, 0, -z}, gfx.Vec3{x, solver.Height, z})
	m.base.Set(sweep(x, z, []gfx.Point{
		{X: baseRim, Y: -baseHeight}, {X: baseRim, Y: -0.07}, {X: 0.75 * baseRim, Y: -0.02}, {X: 0.35 * baseRim}, {},
	}))

	// The hopper is deep enough to hide a ball that has just appeared.
	neck := solver.Height + max(0.1, 2*bin.Radius-0.3)
	m.top = neck + 0.52
	m.hopper.Set(sweep(bin.NozzleWidth/2, bin.Depth/2, []gfx.Point{
		{Y: solver.Height}, {X: 0.05, Y: solver.Height}, {X: 0.05, Y: neck}, {X: 0.1, Y: neck + 0.14}, {X: 0.21, Y: neck + 0.29}, {X: 0.36, Y: neck + 0.41},
		{X: 0.4, Y: neck + 0.46}, {X: 0.39, Y: neck + 0.5}, {X: 0.35, Y: m.top}, {X: 0.3, Y: neck + 0.5}, {Y: neck + 0.42},
	}))
	m.mouth.Set(sweep(bin.NozzleWidth/2, bin.Depth/2, []gfx.Point{{Y: neck + 0.42}, {X: 0.17, Y: neck + 0.46}, {X: 0.17, Y: neck + 0.47}, {Y: neck + 0.47}}))

	const r = solver.PegRadius
	m.peg.Set(sweep(0, 0, []gfx.Point{
		{Y: -z - 0.3*r}, {X: 0.7 * r, Y: -z - 0.3*r}, {X: r, Y: -z}, {X: r, Y: z}, {X: 0.7 * r, Y: z + 0.3*r}, {Y: z + 0.3*r},
	}))
	return m
}

// sweep returns the smooth solid that a profile makes as it goes round a rectangle, which reaches
// to x and z. The profile runs upwards, and its X is the distance out from the rectangle.
func sweep(x, z float64, profile []gfx.Point) (vertices []gfx.MeshVertex, triangles [][3]uint32) {
	const perCorner = 5
	const ring = 4 * perCorner
	for i, p := range profile {
		before, after := profile[max(i-1, 0)], profile[min(i+1, len(profile)-1)]
		// Short and long sides count alike, so that a bevel keeps its highlight.
		along := direction(before, p).Add(direction(p, after))
		for k := range ring {
			corner := k / perCorner
			sin, cos := math.Sincos(math.Pi / 2 * (float64(corner) + float64(k%perCorner)/(perCorner-1)))
			cornerX, cornerZ := x*[...]float64{1, 1, -1, -1}[corner], z*[...]float64{1, -1, -1, 1}[corner]
			vertices = append(vertices, gfx.MeshVertex{
				Place:  gfx.Vec3{cornerX + p.X*sin, p.Y, cornerZ + p.X*cos},
				Normal: gfx.Vec3{along[1] * sin, -along[0], along[1] * cos}.Normalize(),
			})
			if here, next := uint32(i*ring+k), uint32(i*ring+(k+1)%ring); i > 0 {
				triangles = append(triangles, [3]uint32{here - ring, next - ring, next}, [3]uint32{here - ring, next, here})
			}
		}
	}
	last := uint32(len(vertices) - ring)
	for k := uint32(1); k < ring-1; k++ { // the ends
		triangles = append(triangles, [3]uint32{0, k + 1, k}, [3]uint32{last, last + k, last + k + 1})
	}
	return vertices, triangles
}

// direction is of length 1, or 0 from a point to itself.
func direction(from, to gfx.Point) mgl64.Vec2 {
	if from == to {
		return mgl64.Vec2{}
	}
	return mgl64.Vec2{to.X - from.X, to.Y - from.Y}.Normalize()
}

// draw draws the bin with the middle of its floor at a place.
func (m *binModel) draw(w *gfx.World, theme *gfx.Theme, at gfx.Vec3, color gfx.Color) {
	moved := mgl64.Translate3D(at.Elem())
	w.Mesh(&m.base, moved, gfx.Surface{Color: color, Gloss: 0.8})
	w.Mesh(&m.hopper, moved, gfx.Surface{Color: color, Gloss: 0.8})
	w.Mesh(&m.mouth, moved, gfx.Surface{Color: color.Mix(black, 0.8)})
	for _, peg := range m.Pegs {
		lying := mgl64.Translate3D(peg.X, peg.Y, 0).Mul4(mgl64.HomogRotate3DX(math.Pi / 2))
		w.Mesh(&m.peg, moved.Mul4(lying), gfx.Surface{Color: theme.Axis, Gloss: 1})
	}
	// From close by a pane fills the picture, and its sheen would grey every ball.
	sheen := sim.Lerp(0.2, 1, gfx.Ramp(w.Eye().Sub(at).Len(), 3, 10))
	w.Mesh(&m.glass, moved, gfx.Surface{Color: theme.Muted.Fade(sheen), Glass: true})
}
