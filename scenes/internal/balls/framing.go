package balls

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"

	"github.com/go-gl/mathgl/mgl64"
)

// The stage is built in units of a quarter of the drop's height, so that any
// height is as easy to see. The balls bounce in the plane z = 0, and the past
// recedes behind them.
const (
	dropUnits    = 4.0
	homeDistance = 17.0 // units
)

func (r *run) Cameras() scene.Cameras {
	pose := func(yaw, pitch float64) gfx.Pose {
		return gfx.Pose{Yaw: yaw, Pitch: pitch, Distance: homeDistance * r.drop.Height / dropUnits}
	}
	return scene.Cameras{Home: pose(40-3*float64(max(0, len(r.Lanes)-3)), 15), Front: pose(0, 7), Side: pose(90, 9), Top: pose(90, 89), Sway: 14}
}

// A framing fits the stage to the camera's angle. Towards the side the lanes
// gather into one plane, so that the arcs lie over each other as on a graph.
// Towards the top time is stretched, until single frames stand apart.
type framing struct {
	lanes              comparison.LaneSet
	gathered, overhead float64 // 0 to 1
	frontal, sideways  float64 // 0 to 1
	nearSide           float64 // the sign of x on the camera's side
	widened            float64 // in a low picture, the lanes spread to use its width
	laneGap, radius    float64
	unitsPerMetre      float64
	pace               float64 // units a second
	depth              float64 // how far back the past is drawn
	time               float64
}

func newFraming(view *scene.View, shown comparison.LaneSet, dropHeight, aspect float64) framing {
	fromSide := math.Abs(math.Abs(math.Remainder(view.Pose.Yaw, 360)) - 90)
	f := framing{
		lanes: shown, time: view.Time, unitsPerMetre: dropUnits / dropHeight, nearSide: -1,
		overhead: gfx.Ramp(view.Pose.Pitch, 55, 86),
		sideways: gfx.Ramp(fromSide, 34, 24),
	}
	level := gfx.Ramp(view.Pose.Pitch, 32, 12)
	f.gathered, f.frontal = level*gfx.Ramp(fromSide, 26, 2), level*gfx.Ramp(fromSide, 66, 86)
	if math.Sin(mgl64.DegToRad(view.Pose.Yaw)) < -0.01 {
		f.nearSide = 1
	}
	f.widened = 1 + 0.7*gfx.Ramp(aspect, 1.3, 3)*(1-f.sideways)
	f.laneGap = f.widened * min(3.5, 13/float64(shown.Count())) * (1 - f.gathered) * (1 - 0.34*f.overhead) * (1 - 0.22*f.frontal)
	f.radius = 0.56 * (1 - 0.46*f.gathered) * (1 - 0.2*f.overhead)
	f.depth = 9.6 * (1 - 0.34*f.gathered)
	f.pace = f.depth / sim.Lerp(4, 2.2, f.overhead)
	return f
}

func (f *framing) laneX(ball int) float64 {
	return (float64(f.lanes.Rank(ball)) - float64(f.lanes.Count()-1)/2) * f.laneGap
}

// edge is how far the marked floor reaches to each side.
func (f *framing) edge() float64 {
	return float64(max(0, f.lanes.Count()-1))/2*f.laneGap + 1.4 - 0.3*f.overhead
}

// place returns where a ball's underside was at a time.
func (f *framing) place(ball int, metres, time float64) gfx.Vec3 {
	return gfx.Vec3{f.laneX(ball), metres * f.unitsPerMetre, f.z(time)}
}

func (f *framing) z(time float64) float64 { return (time - f.time) * f.pace }

// oldest returns the earliest time that is drawn.
func (f *framing) oldest() float64 { return max(0, f.time-f.depth/f.pace) }

// fade dims the past. Side-on, where it is read as a graph, only its last stretch fades.
func (f *framing) fade(time float64) float64 {
	return gfx.Ramp(-f.z(time)/f.depth, 1, sim.Lerp(0.4, 0.85, f.sideways))
}

// rulerFoot slides from beside the balls to the far end, where a graph has its axis.
func (f *framing) rulerFoot() gfx.Vec3 {
	return gfx.Vec3{-f.nearSide * f.edge() * (1 - f.gathered), 0, -f.depth * f.gathered}
}

// camera fits the stage into an area.
func (f *framing) camera(pose gfx.Pose, area gfx.Rect) gfx.Camera {
	edge, top := f.edge(), dropUnits+2*f.radius
	lane, back := edge-1.4+f.radius, -f.depth*sim.Lerp(0.72, 1, f.sideways)
	outline := [...]gfx.Vec3{
		{-lane, 0, 0}, {lane, 0, 0}, f.rulerFoot(), f.rulerFoot().Add(gfx.Vec3{0, dropUnits, 0}), {-edge, 0, back}, {edge, 0, back},
		{-lane, top, 0}, {lane, top, 0}, {-lane, 0.85 * dropUnits, back}, {lane, 0.85 * dropUnits, back},
	}
	// A long lens from above keeps height from distorting the spacing of frames.
	lens := f.widened + 9*f.overhead*f.overhead + 0.6*f.gathered
	pose.Distance *= f.unitsPerMetre * lens
	centre := gfx.Vec3{0, 0.45 * dropUnits, -f.depth * sim.Lerp(0.25, 0.5, f.sideways)}
	return gfx.Subject{Centre: centre, Distance: homeDistance * lens, Outline: outline[:], Area: area}.Camera(pose)
}
