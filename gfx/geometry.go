package gfx

import "github.com/go-gl/mathgl/mgl64"

// A Vec3 is a place in the world: x to the right, y up and z to the front.
type Vec3 = mgl64.Vec3

// A Point is a place on a canvas, in logical units from its top left.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns p moved by (dx, dy).
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// A Rect is an area of a canvas.
type Rect struct{ X, Y, W, H float64 }

// Around returns the rectangle of that size whose centre is p.
func Around(p Point, w, h float64) Rect { return Rect{p.X - w/2, p.Y - h/2, w, h} }

// Right returns the x of the right edge.
func (r Rect) Right() float64 { return r.X + r.W }

// Bottom returns the y of the bottom edge.
func (r Rect) Bottom() float64 { return r.Y + r.H }

// At returns the point at those fractions of the width and the height.
func (r Rect) At(across, down float64) Point { return Point{r.X + across*r.W, r.Y + down*r.H} }

// Empty reports whether r has no area.
func (r Rect) Empty() bool { return r.W <= 0 || r.H <= 0 }

// Inset returns r with a margin taken off each side.
func (r Rect) Inset(dx, dy float64) Rect { return Rect{r.X + dx, r.Y + dy, r.W - 2*dx, r.H - 2*dy} }

// Contains reports whether p is in r.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.X && p.X <= r.Right() && p.Y >= r.Y && p.Y <= r.Bottom()
}

// Holds reports whether all of other is in r, give or take rounding.
func (r Rect) Holds(other Rect) bool {
	r = r.Inset(-0.01, -0.01)
	return r.Contains(other.At(0, 0)) && r.Contains(other.At(1, 1))
}

// Overlaps reports whether r and other share any area.
func (r Rect) Overlaps(other Rect) bool {
	return r.X < other.Right() && other.X < r.Right() && r.Y < other.Bottom() && other.Y < r.Bottom()
}

// Within returns r moved the least that puts it inside bounds.
func (r Rect) Within(bounds Rect) Rect {
	r.X = max(bounds.X, min(r.X, bounds.Right()-r.W))
	r.Y = max(bounds.Y, min(r.Y, bounds.Bottom()-r.H))
	return r
}

// CutTop takes a strip off the top of r and returns it.
func (r *Rect) CutTop(h float64) Rect {
	r.Y, r.H = r.Y+h, r.H-h
	return Rect{r.X, r.Y - h, r.W, h}
}

// CutBottom takes a strip off the bottom of r and returns it.
func (r *Rect) CutBottom(h float64) Rect {
	r.H -= h
	return Rect{r.X, r.Bottom(), r.W, h}
}

// CutLeft takes a strip off the left of r and returns it.
func (r *Rect) CutLeft(w float64) Rect {
	r.X, r.W = r.X+w, r.W-w
	return Rect{r.X - w, r.Y, w, r.H}
}

// CutRight takes a strip off the right of r and returns it.
func (r *Rect) CutRight(w float64) Rect {
	r.W -= w
	return Rect{r.Right(), r.Y, w, r.H}
}

// Ramp rises smoothly from 0 to 1 as x goes from one value to another.
func Ramp(x, from, to float64) float64 {
	t := mgl64.Clamp((x-from)/(to-from), 0, 1)
	return t * t * (3 - 2*t)
}

func lerp(a, b, t float64) float64 { return a + (b-a)*t }

func mix(a, b Vec3, t float64) Vec3 { return a.Add(b.Sub(a).Mul(t)) }

// unit returns v at a length of 1, or zero if it has none.
func unit(v Vec3) Vec3 { return v.Mul(1 / max(v.Len(), 1e-30)) }

func vec3(v Vec3) [3]float32 { return [3]float32{float32(v[0]), float32(v[1]), float32(v[2])} }

func extend(v Vec3, w float64) [4]float32 { return vec4(v[0], v[1], v[2], w) }

func vec4(x, y, z, w float64) [4]float32 {
	return [4]float32{float32(x), float32(y), float32(z), float32(w)}
}
