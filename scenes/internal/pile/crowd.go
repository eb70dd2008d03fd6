package pile

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/pile/solver"
)

// A crowd tells how far a bin's balls keep the light from each other. That comes
// from above and, through the glass, from the eye's side.
type crowd struct {
	bin           solver.Bin
	cellSize      float64
	columns, rows int
	// fullness is at the corners of a grid over the bin's front, and about 1 inside a pile.
	fullness []float32
}

func newCrowd(bin solver.Bin) *crowd {
	columns := int(math.Ceil(solver.Width / (3 * bin.Radius)))
	c := &crowd{bin: bin, cellSize: solver.Width / float64(columns), columns: columns + 1}
	c.rows = int(solver.Height/c.cellSize) + 4
	c.fullness = make([]float32, c.columns*c.rows)
	return c
}

// corners returns the four around a place, and the weight of each.
func (c *crowd) corners(x, y float64) (indices [4]int, weights [4]float32) {
	x, y = (x+solver.Width/2)/c.cellSize, y/c.cellSize
	column, row := int(x), min(int(y), c.rows-2)
	across, up := float32(x)-float32(column), float32(y)-float32(row)
	first := row*c.columns + column
	return [4]int{first, first + 1, first + c.columns, first + c.columns + 1},
		[4]float32{(1 - across) * (1 - up), across * (1 - up), (1 - across) * up, across * up}
}

// fill takes note of where the balls are.
func (c *crowd) fill(balls snapshot) {
	const packing = 0.57 // the share of a pile that is ball
	radius := c.bin.Radius
	share := float32(4.0 / 3 * math.Pi * radius * radius * radius / (packing * c.cellSize * c.cellSize * c.bin.Depth))
	clear(c.fullness)
	for _, ball := range balls {
		place := ball.unpack()
		indices, weights := c.corners(place[0], place[1])
		for i, corner := range indices {
			c.fullness[corner] += share * weights[i]
		}
	}
	for row := range c.rows { // half of what is around a corner on a side is outside the bin
		c.fullness[row*c.columns] *= 2
		c.fullness[(row+1)*c.columns-1] *= 2
	}
}

// covered returns 0 for a ball in the open, and 1 for one that has others lying on it.
func (c *crowd) covered(place gfx.Vec3) float64 {
	indices, weights := c.corners(place[0], place[1]+1.5*c.bin.Radius)
	var above float32
	for i, corner := range indices {
		above += c.fullness[corner] * weights[i]
	}
	return gfx.Ramp(float64(above), 0.1, 0.8)
}

// behind returns 0 for a ball next to the eye or to the glass that it is seen through, and 1 for one with room for others before it.
func (c *crowd) behind(place, eye gfx.Vec3) float64 {
	toEye, share := eye.Sub(place), 1.0
	for axis, size := range [...]float64{0: solver.Width, 2: c.bin.Depth} {
		if size > 0 && toEye[axis] != 0 {
			glass := math.Copysign(size/2-c.bin.Radius, toEye[axis])
			share = min(share, (glass-place[axis])/toEye[axis])
		}
	}
	return gfx.Ramp(share*toEye.Len(), 0, 2.6*c.bin.Radius)
}
