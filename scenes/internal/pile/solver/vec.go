package solver

import "math"

// A Vec is a point or a direction, with Y up.
type Vec struct {
	X, Y, Z float64
}

// Each product in this package that feeds a sum is written float64(a*b), which
// stops the compiler from fusing the two on some CPUs and not on others.

func (a Vec) minus(b Vec) Vec { return Vec{a.X - b.X, a.Y - b.Y, a.Z - b.Z} }

func (a Vec) plus(b Vec) Vec { return Vec{a.X + b.X, a.Y + b.Y, a.Z + b.Z} }

func (a Vec) times(s float64) Vec { return Vec{float64(a.X * s), float64(a.Y * s), float64(a.Z * s)} }

func (a Vec) dot(b Vec) float64 { return float64(a.X*b.X) + float64(a.Y*b.Y) + float64(a.Z*b.Z) }

func (a Vec) length() float64 { return math.Sqrt(a.dot(a)) }

// Distance returns how far apart two points are.
func (a Vec) Distance(b Vec) float64 { return a.minus(b).length() }

// direction returns a at length 1, and its length. Two things in one place part upwards.
func (a Vec) direction() (Vec, float64) {
	length := a.length()
	if length == 0 {
		return Vec{Y: 1}, 0
	}
	return a.times(1 / length), length
}
