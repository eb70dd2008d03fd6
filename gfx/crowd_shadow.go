package gfx

import (
	"math"

	"dtlab/gfx/internal/drawlist"
)

// A shadowGrid gathers the shadows of many small spheres, which one by one would
// cover the same pixels hundreds of times. It is fixed to the floor, so they do not shimmer.
type shadowGrid struct {
	pool Patch
	// cover is the area of shadow around each point of the grid, over the area of a cell.
	cover []float32
}

const shadowCells = 112 // a side

// add spreads an area of shadow over the four points around a place on the floor.
func (g *shadowGrid) add(place Vec3, area float64) {
	perX, perZ := shadowCells/(2*g.pool.ReachX), shadowCells/(2*g.pool.ReachZ)
	x, z := (place[0]-g.pool.X)*perX+shadowCells/2, (place[2]-g.pool.Z)*perZ+shadowCells/2
	if !(x >= 1 && x < shadowCells-1 && z >= 1 && z < shadowCells-1) {
		return
	}
	column, row, cover := int(x), int(z), area*perX*perZ
	x, z = x-float64(column), z-float64(row)
	*g.at(column, row) += float32(cover * (1 - x) * (1 - z))
	*g.at(column+1, row) += float32(cover * x * (1 - z))
	*g.at(column, row+1) += float32(cover * (1 - x) * z)
	*g.at(column+1, row+1) += float32(cover * x * z)
}

func (g *shadowGrid) at(column, row int) *float32 { return &g.cover[row*(shadowCells+1)+column] }

// crowdShadow draws the shadow of all the spheres together.
func (w *World) crowdShadow(strength float64) {
	g := &w.shadowGrid
	g.pool, g.cover = w.slab.Pool, append(g.cover[:0], make([]float32, (shadowCells+1)*(shadowCells+1))...)
	for i := range w.casters {
		s := &w.casters[i]
		area := math.Pi * s.Radius * s.Radius * float64(s.Color.A) / 255
		g.add(alongLight(s.Centre), area/(1+0.5*s.Centre[1]))
		g.add(s.Centre, area*Ramp(s.Centre[1], 4*s.Radius, s.Radius)) // the contact darkening
	}
	color := w.canvas.Theme().Shadow.Fade(0.7 * strength)
	for row := range shadowCells {
		for column := range shadowCells {
			if *g.at(column, row)+*g.at(column+1, row)+*g.at(column, row+1)+*g.at(column+1, row+1) < 0.02 {
				continue
			}
			quad := w.next(&w.shadows, drawlist.Penumbra, drawlist.NoDepth)
			for i, corner := range corners {
				x, z := column+int(corner.X), row+int(corner.Y)
				cover := float64(*g.at(x, z))
				place := g.pool.at(Point{2*float64(x)/shadowCells - 1, 2*float64(z)/shadowCells - 1}, 0)
				quad[i] = drawlist.Vertex{Position: extend(place, 1), Color: color.bytes(), Coords: vec4(cover/(0.7+cover), 0, 0, 0)}
			}
		}
	}
}
