package timestage

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// The stage is built in units of a quarter of the ruler, so that any height is as easy to see.
const (
	// RulerUnits is the ruler's length.
	RulerUnits = 4.0
	homeUnits  = 17.0 // from the home camera
	// closingTime is how long, in seconds, an opened frame takes to shrink back.
	closingTime = 0.6
)

func (s *Stage) unitsPerMetre() float64 { return RulerUnits / (s.High - s.Low) }

func (s *Stage) homeDistance() float64 { return homeUnits / s.unitsPerMetre() }

// Cameras implements [comparison.Stage].
func (s *Stage) Cameras() scene.Cameras {
	pose := func(yaw, pitch float64) gfx.Pose { return gfx.Pose{Yaw: yaw, Pitch: pitch, Distance: s.homeDistance()} }
	homeYaw := 38 - 3*float64(max(0, len(s.Run.Experiment.Loops)-3))
	return scene.Cameras{Home: pose(homeYaw, 12), Focus: pose(0, 11), Front: pose(0, 7), Side: pose(90, 9), Top: pose(90, 89), Sway: 14}
}

// CloseUp implements [comparison.Stage]. It frames all that the balls do in the frame.
func (s *Stage) CloseUp(frame int) gfx.Pose {
	reach := comparison.Range{Low: math.Inf(1), High: math.Inf(-1)}
	include := func(metres float64) {
		y := mgl64.Clamp(s.Baseline+(metres-s.Low)*s.unitsPerMetre(), -2*RulerUnits, 2*RulerUnits)
		reach = reach.With(comparison.Range{Low: y - 0.3, High: y + 1.9})
	}
	for loop := range s.Run.Experiment.Loops {
		include(s.Run.History.Get(loop, frame-1, s.Stepped))
		for _, point := range s.waypointsOf(nil, loop, frame) {
			include(point.height)
		}
	}
	zoom := mgl64.Clamp((reach.High-reach.Low+0.9)/(RulerUnits+s.Baseline+s.Depth+2), 0.8, 1)
	usualMiddle := (RulerUnits+s.Baseline-s.Depth)/2 + 0.5
	return gfx.Pose{Yaw: 44, Pitch: 6, Distance: zoom * s.homeDistance(), Pan: gfx.Vec3{0, (reach.Low+reach.High)/2 - usualMiddle, 0}}
}

// fitToCamera shapes the stage for the camera's angle. Towards the side the lanes
// gather into one plane, so that the arcs lie over each other as on a graph.
// Towards the top time is stretched, until single frames stand apart.
func (d *Drawing) fitToCamera() {
	s, p, pose := d.stage, d.Picture, d.View.Pose
	fromSide := math.Abs(math.Abs(math.Remainder(pose.Yaw, 360)) - 90)
	d.time, d.now, d.nearSide = p.View.Time, p.Present(), -1
	d.overhead, d.sideways = gfx.Ramp(pose.Pitch, 55, 86), gfx.Ramp(fromSide, 34, 24)
	level := gfx.Ramp(math.Abs(pose.Pitch), 32, 12)
	d.gathered, d.frontal = level*gfx.Ramp(fromSide, 26, 2), level*gfx.Ramp(fromSide, 66, 86)
	if math.Sin(mgl64.DegToRad(pose.Yaw)) < -0.01 {
		d.nearSide = 1
	}
	d.widened = 1 + 0.7*gfx.Ramp(p.Aspect, 1.3, 3)*(1-d.sideways)
	d.laneGap = d.widened * min(3.5, 13/float64(p.Shown.Count())) * (1 - d.gathered) * (1 - 0.34*d.overhead) * (1 - 0.22*d.frontal)
	d.Radius = 0.4 * (1 - 0.3*d.gathered)
	// Side-on the graph spreads to the picture's width, except from close by, where a camera is aimed at a place.
	spread := gfx.Ramp(p.Aspect, 1.1, 1.8) * gfx.Ramp(p.RelativeDistance(), 0.8, 1)
	d.depth = 9.6 * sim.Lerp(1, 0.66+0.5*spread, d.gathered)
	d.pace = d.depth / (s.Memory * sim.Lerp(1, 0.55, d.overhead))
	if p.View.Focus {
		d.fitToFocus()
	}
	p.Reversed = d.Right().X() < -0.01
	d.opened = s.Run.OpenedIn(s.Run.History.ShownAt(d.time-closingTime)+1, s.Run.History.ShownAt(d.time)+1)
}

// LaneX returns where a loop's lane is.
func (d *Drawing) LaneX(loop int) float64 {
	return (float64(d.Shown.Rank(loop)) - float64(d.Shown.Count()-1)/2) * d.laneGap
}

// edge is how far the marked floor reaches to each side.
func (d *Drawing) edge() float64 {
	return float64(max(0, d.Shown.Count()-1))/2*d.laneGap + 1.4 - 0.3*d.overhead
}

// Place returns where the centre of a loop's ball is at a height and a time.
func (d *Drawing) Place(loop int, metres, time float64) gfx.Vec3 {
	return d.at(d.LaneX(loop), d.y(metres), d.z(time))
}

// at returns a place in the lanes, which may slant.
func (d *Drawing) at(x, y, z float64) gfx.Vec3 { return gfx.Vec3{x + d.slant*z, y, z} }

// y keeps a ball that has been flung far away within what can be drawn.
func (d *Drawing) y(metres float64) float64 {
	return d.stage.Baseline + d.Radius + mgl64.Clamp((metres-d.stage.Low)*d.stage.unitsPerMetre(), -1e4, 1e4)
}

func (d *Drawing) z(time float64) float64 {
	z := (time - d.now) * d.pace
	for _, index := range d.opened {
		frame := &d.stage.Run.History.Frames[index]
		between := max(0, min(d.now, frame.End)-max(time, frame.Start))
		z -= between * (d.openedDepth()/frame.DT - d.pace) * d.openness(index)
	}
	return z
}

// openedDepth returns the depth that the x-ray gives a frame, however long that is.
func (d *Drawing) openedDepth() float64 { return sim.Lerp(2.7, 0.62*d.depth, d.columns) }

// openness is 1 for a frame under way, and falls to 0 after it.
func (d *Drawing) openness(frame int) float64 {
	return gfx.Ramp(d.time-d.stage.Run.History.Frames[frame].End, closingTime, 0.1)
}

// oldest returns the earliest time that is drawn.
func (d *Drawing) oldest() float64 {
	oldest := max(0, d.now-d.depth/d.pace)
	if len(d.opened) > 0 {
		return min(oldest, d.stage.Run.History.Frames[d.opened[0]].Start)
	}
	return oldest
}

// Fade dims the past. Side-on, where it is read as a graph, only its last stretch fades.
func (d *Drawing) Fade(time float64) float64 {
	return gfx.Ramp(-d.z(time)/d.depth, 1, sim.Lerp(0.4, 0.85, d.sideways))
}

// rulerFoot slides from beside the balls to the far end, where a graph has its axis.
func (d *Drawing) rulerFoot() gfx.Vec3 {
	return gfx.Vec3{-d.nearSide * (d.edge() + 1.5*(1-d.sideways)*(1-0.4*d.frontal)) * (1 - d.gathered), 0, -d.depth * d.gathered}
}

// camera fits the stage into an area, down to a depth under the floor.
func (d *Drawing) camera(pose gfx.Pose, area gfx.Rect, under float64) gfx.Camera {
	edge, ruler := d.edge(), d.stage.Baseline+RulerUnits+d.Radius
	top := ruler + d.Radius + d.stage.Headroom*(1+0.6*d.sideways) // from the side, props reach into the corners
	outer, back := edge-1.4+d.Radius, -d.depth*sim.Lerp(0.72, 1, d.sideways)
	under *= 1 - d.overhead
	past := ruler * sim.Lerp(0.76, 1, d.sideways)
	outline := [...]gfx.Vec3{
		{-outer, -under, 0}, {outer, -under, 0}, d.rulerFoot(), d.rulerFoot().Add(gfx.Vec3{0, ruler, 0}), {-edge, 0, back}, {edge, 0, back},
		{-outer, top, 0}, {outer, top, 0}, {-outer, past, back}, {outer, past, back},
	}
	// A long lens keeps the nearest ball from looking much larger than the farthest. From
	// above, a longer one keeps height from distorting the spacing of frames.
	lens := 2.5*d.widened + 7.5*d.overhead*d.overhead
	centre := gfx.Vec3{0, 0.45 * RulerUnits, -d.depth * sim.Lerp(0.25, 0.5, d.sideways)}
	if d.columns > 0 {
		for i, corner := range d.focusOutline() {
			outline[i] = outline[i].Mul(1 - d.columns).Add(corner.Mul(d.columns))
		}
		lens, centre = sim.Lerp(lens, 4, d.columns), d.at(centre.Elem())
	}
	pose.Distance *= d.stage.unitsPerMetre() * lens
	return gfx.Subject{Centre: centre, Distance: homeUnits * lens, Outline: outline[:], Area: area}.Camera(pose)
}

// Level is 1 for a camera that is about level, and falls to 0 for one overhead, from which props would hide the lanes.
func (d *Drawing) Level() float64 { return 1 - d.overhead }
