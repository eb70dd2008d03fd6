package gfx

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// A Pose is where the viewer stands, whatever the picture's size.
type Pose struct {
	// Yaw is in degrees: 0 faces the front, and 90 looks from the left.
	Yaw float64
	// Pitch is in degrees above the level, from [LowestPitch] to 90.
	Pitch    float64
	Distance float64
	// Pan moves the point looked at away from the subject's centre.
	Pan Vec3
}

// Mix returns the pose that lies the fraction t of the way to other, the short way round.
func (p Pose) Mix(other Pose, t float64) Pose {
	return Pose{
		Yaw:      p.Yaw + math.Remainder(other.Yaw-p.Yaw, 360)*t,
		Pitch:    lerp(p.Pitch, other.Pitch, t),
		Distance: p.Distance * math.Pow(other.Distance/p.Distance, t),
		Pan:      p.Pan.Add(other.Pan.Sub(p.Pan).Mul(t)),
	}
}

// A Subject is what a camera looks at.
type Subject struct {
	Centre Vec3
	// From this Distance, at any angle, the lens makes Outline just fill Area.
	Distance float64
	Outline  []Vec3
	Area     Rect
}

// A Camera projects the world onto a canvas.
type Camera struct {
	eye, right, up, forward Vec3
	focal                   float64 // logical units
	centre                  Point   // where forward points
	middle                  Point   // of the subject's area
	outlineShift            Point   // where centre is from afar, less middle
	farness                 float64 // the pose's distance over the subject's
	subject, target         Vec3
}

const nearPlane = 0.05

// LowestPitch is how far under the level a camera can go, in degrees.
const LowestPitch = -30.0

// Camera returns the view of the subject from a pose. The point looked at is
// never under the floor, but a negative pitch can take the eye there.
func (s Subject) Camera(pose Pose) Camera {
	sinYaw, cosYaw := math.Sincos(mgl64.DegToRad(pose.Yaw))
	sinPitch, cosPitch := math.Sincos(mgl64.DegToRad(mgl64.Clamp(pose.Pitch, LowestPitch, 90)))
	c := Camera{
		forward: Vec3{sinYaw * cosPitch, -sinPitch, -cosYaw * cosPitch},
		right:   Vec3{cosYaw, 0, sinYaw},
		focal:   1, subject: s.Centre, target: aboveFloor(s.Centre.Add(pose.Pan)),
	}
	c.up = c.right.Cross(c.forward)
	c.eye = s.Centre.Sub(c.forward.Mul(s.Distance))

	low, high := Point{math.Inf(1), math.Inf(1)}, Point{math.Inf(-1), math.Inf(-1)}
	for _, corner := range s.Outline {
		p, _ := c.Project(corner)
		low, high = Point{min(low.X, p.X), min(low.Y, p.Y)}, Point{max(high.X, p.X), max(high.Y, p.Y)}
	}
	c.focal = max(1, min(s.Area.W/(high.X-low.X), s.Area.H/(high.Y-low.Y)))
	c.middle, c.farness = s.Area.At(0.5, 0.5), pose.Distance/s.Distance
	c.outlineShift = Point{-c.focal * (low.X + high.X) / 2, -c.focal * (low.Y + high.Y) / 2}
	c.centre = c.centreAt(1)
	c.eye = c.target.Sub(c.forward.Mul(pose.Distance))
	return c
}

// centreAt returns where forward would point from that many times the distance. From
// afar the outline is centred; from close by, the point looked at.
func (c *Camera) centreAt(factor float64) Point {
	share := Ramp(c.farness*factor, 0.5, 1)
	return c.middle.Add(share*c.outlineShift.X, share*c.outlineShift.Y)
}

// Zoom returns a [Pose.Pan] changed so that what is at a point of the picture stays there,
// while the distance goes from one multiple of the camera's own to another.
func (c *Camera) Zoom(pan Vec3, at Point, from, to float64) Vec3 {
	before, after := c.centreAt(from), c.centreAt(to)
	return c.Slide(pan, to*(at.X-after.X)-from*(at.X-before.X), to*(at.Y-after.Y)-from*(at.Y-before.Y))
}

// LookAt returns the camera moved, without turning, a share of the way to looking at
// a place. At 1 the place is in the very middle of the subject's area, even if it is
// under the floor.
func (c *Camera) LookAt(place Vec3, share float64) Camera {
	moved, shift := *c, place.Sub(c.target).Mul(share)
	moved.eye, moved.target = c.eye.Add(shift), c.target.Add(shift)
	moved.centre = Point{lerp(c.centre.X, c.middle.X, share), lerp(c.centre.Y, c.middle.Y, share)}
	return moved
}

// Project returns where a place appears, and the logical units that a unit of
// length covers there. That is 0 for a place behind the camera.
func (c *Camera) Project(place Vec3) (at Point, size float64) {
	x, y, depth := c.view(place)
	if depth < nearPlane {
		return Point{}, 0
	}
	size = c.focal / depth
	return Point{c.centre.X + x*size, c.centre.Y + y*size}, size
}

// Eye returns where the camera is.
func (c *Camera) Eye() Vec3 { return c.eye }

// PanTo returns the [Pose.Pan] that looks at a place.
func (c *Camera) PanTo(place Vec3) Vec3 { return aboveFloor(place).Sub(c.subject) }

// Slide returns a [Pose.Pan] changed so that the picture moves by (dx, dy).
func (c *Camera) Slide(pan Vec3, dx, dy float64) Vec3 {
	perUnit := c.target.Sub(c.eye).Len() / max(1, c.focal)
	return c.PanTo(c.subject.Add(pan).Sub(c.right.Mul(dx * perUnit)).Add(c.up.Mul(dy * perUnit)))
}

// view returns how far a place is to the right of, below and ahead of the eye.
func (c *Camera) view(place Vec3) (right, down, ahead float64) {
	x, y, z := place[0]-c.eye[0], place[1]-c.eye[1], place[2]-c.eye[2]
	return x*c.right[0] + z*c.right[2], -(x*c.up[0] + y*c.up[1] + z*c.up[2]), x*c.forward[0] + y*c.forward[1] + z*c.forward[2]
}

func aboveFloor(place Vec3) Vec3 { return Vec3{place[0], max(place[1], 0.1), place[2]} }
