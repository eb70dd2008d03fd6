package solver

import "math"

// The inside of every bin, and its pegs, in metres.
const (
	Width     = 4.0
	Height    = 5.0
	PegRadius = 0.065
)

// A Bin has the sizes that depend on the number of balls.
type Bin struct {
	// Radius is that of every ball.
	Radius float64
	// Depth is that of the inside, along Z.
	Depth float64
	// NozzleWidth is that of an opening in the middle of the lid, as deep as
	// the bin. Balls appear just above it.
	NozzleWidth float64
	// Pegs are the middles of rods that run from front to back, from the top down.
	Pegs []Vec
}

// BinFor returns the bin for a number of balls. It is always a few balls deep, so
// the more there are, the more show from the front, and the pile is about as high.
func BinFor(count int) Bin {
	const radiiWide, radiiDeep = 48, 5 // for a thousand balls
	radius := float64(Width / radiiWide * math.Sqrt(1000/float64(count)))
	return Bin{
		Radius: radius, Depth: radiiDeep * radius, Pegs: pegsFor(radius),
		NozzleWidth: float64(nozzleColumns(radius, count)) * nozzlePitch * radius,
	}
}

// pegsFor returns a triangle of pegs, as on a Galton board. Without them a ball
// would end near the same place in any pile, and a painted word could still be read.
func pegsFor(radius float64) []Vec {
	const highest, lowest = 4.45, 3.6
	pitch := max(0.9, float64(8*radius)) // or large balls would jam
	drop := float64(0.42 * pitch)
	var pegs []Vec
	for inRow, y := 1, highest; y >= lowest; inRow, y = inRow+1, y-drop {
		for i := range inRow {
			pegs = append(pegs, Vec{X: centred(i, inRow, pitch), Y: y})
		}
	}
	return pegs
}

// centred returns the place of one in a row of things, whose middle is at 0.
func centred(index, of int, pitch float64) float64 {
	return float64(float64(2*index+1-of) / 2 * pitch)
}

// reach returns how far from the middle a ball's centre can be, along X and Z. The first differs a little from
// ball to ball, or those in a corner would line up exactly, and stand in a tower that nothing topples.
func (b *Bin) reach(ball int) (x, z float64) {
	clearance := 1 + float64(0.06*float64(ball%4))
	return Width/2 - float64(clearance*b.Radius), float64(b.Depth/2) - b.Radius
}

// confine returns the nearest place to p that a ball's centre can have. The highest is in the nozzle.
func (b *Bin) confine(ball int, p Vec) Vec {
	x, z := b.reach(ball)
	return Vec{clamp(p.X, -x, x), clamp(p.Y, b.Radius, Height+b.Radius), clamp(p.Z, -z, z)}
}

// clamp is min and max, without their slow checks for NaN.
func clamp(x, low, high float64) float64 {
	switch {
	case x < low:
		return low
	case x > high:
		return high
	}
	return x
}
