package timestage

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The stage is built in units of a quarter of the ruler, so that any height is as easy to see.
const (
	// RulerUnits is the ruler's length.
	RulerUnits = 4.0
	homeUnits  = 17.0 // from the home camera
	// openedUnits is the depth that the x-ray gives a frame, however long that is.
	openedUnits = 2.7
	// closingTime is how long, in seconds, an opened frame takes to shrink back.
	closingTime = 0.6
)

func (s *Stage) unitsPerMetre() float64 { return RulerUnits / (s.High - s.Low) }

func (s *Stage) homeDistance() float64 { return homeUnits / s.unitsPerMetre() }

// Cameras implements [comparison.Stage].
func (s *Stage) Cameras() scene.Cameras {
	pose := func(yaw, pitch float64) gfx.Pose { return gfx.Pose{Yaw: yaw, Pitch: pitch, Distance: s.homeDistance()} }
	return scene.Cameras{Home: pose(38-3*float64(max(0, len(s.Experiment.Loops)-3)), 12), Front: pose(0, 7), Side: pose(90, 9), Top: pose(90, 89), Sway: 14}
}

// CloseUp implements [comparison.Stage]. It frames all that the balls do in the frame.
func (s *Stage) CloseUp(frame int) gfx.Pose {
	reach := comparison.Range{Low: math.Inf(1), High: math.Inf(-1)}
	include := func(metres float64) {
		y := mgl64.Clamp(s.Baseline+(metres-s.Low)*s.unitsPerMetre(), -2*RulerUnits, 2*RulerUnits)
		reach = reach.With(comparison.Range{Low: y - 0.3, High: y + 1.9})
	}
	for loop := range s.Experiment.Loops {
		include(s.Get(loop, frame-1, s.Stepped))
		for _, point := range s.waypointsOf(nil, loop, frame) {
			include(point.height)
		}
	}
	zoom := mgl64.Clamp((reach.High-reach.Low+0.9)/(RulerUnits+s.Baseline+s.Depth+2), 0.8, 1)
	return gfx.Pose{Yaw: 44, Pitch: 6, Distance: zoom * s.homeDistance(), Pan: gfx.Vec3{0, (reach.Low+reach.High)/2 - (RulerUnits+s.Baseline-s.Depth)/2 - 0.5, 0}}
}

// A framing fits the stage to the camera's angle. Towards the side the lanes
// gather into one plane, so that the arcs lie over each other as on a graph.
// Towards the top time is stretched, until single frames stand apart.
type framing struct {
	// Radius is that of a ball.
	Radius float64

	source             *Stage
	loops              comparison.LoopSet
	gathered, overhead float64 // 0 to 1
	frontal, sideways  float64 // 0 to 1
	nearSide           float64 // the sign of x on the camera's side
	widened            float64 // in a low picture, the lanes spread to use its width
	laneGap            float64
	pace               float64 // units a second
	depth              float64 // how far back the past is drawn
	// time is the playhead. In an opened frame now is how far that has been spent, and otherwise the same.
	time, now float64
	// opened lists the frames that are stretched, or still shrinking back.
	opened []int
}

func newFraming(s *Stage, p *comparison.Picture) framing {
	pose := p.View.Pose
	fromSide := math.Abs(math.Abs(math.Remainder(pose.Yaw, 360)) - 90)
	f := framing{
		source: s, loops: p.Shown, time: p.View.Time, now: p.Present(), nearSide: -1,
		overhead: gfx.Ramp(pose.Pitch, 55, 86),
		sideways: gfx.Ramp(fromSide, 34, 24),
	}
	level := gfx.Ramp(math.Abs(pose.Pitch), 32, 12)
	f.gathered, f.frontal = level*gfx.Ramp(fromSide, 26, 2), level*gfx.Ramp(fromSide, 66, 86)
	if math.Sin(mgl64.DegToRad(pose.Yaw)) < -0.01 {
		f.nearSide = 1
	}
	f.widened = 1 + 0.7*gfx.Ramp(p.Aspect, 1.3, 3)*(1-f.sideways)
	f.laneGap = f.widened * min(3.5, 13/float64(p.Shown.Count())) * (1 - f.gathered) * (1 - 0.34*f.overhead) * (1 - 0.22*f.frontal)
	f.Radius = 0.4 * (1 - 0.3*f.gathered)
	// Side-on the graph spreads to the picture's width, except from close by, where a camera is aimed at a place.
	spread := gfx.Ramp(p.Aspect, 1.1, 1.8) * gfx.Ramp(p.RelativeDistance(), 0.8, 1)
	f.depth = 9.6 * sim.Lerp(1, 0.66+0.5*spread, f.gathered)
	f.pace = f.depth / (s.Memory * sim.Lerp(1, 0.55, f.overhead))
	f.opened = s.OpenedIn(s.ShownAt(f.time-closingTime)+1, s.ShownAt(f.time)+1)
	return f
}

// LaneX returns where a loop's lane is.
func (f *framing) LaneX(loop int) float64 {
	return (float64(f.loops.Rank(loop)) - float64(f.loops.Count()-1)/2) * f.laneGap
}

// edge is how far the marked floor reaches to each side.
func (f *framing) edge() float64 {
	return float64(max(0, f.loops.Count()-1))/2*f.laneGap + 1.4 - 0.3*f.overhead
}

// Place returns where the centre of a loop's ball is at a height and a time.
func (f *framing) Place(loop int, metres, time float64) gfx.Vec3 {
	return gfx.Vec3{f.LaneX(loop), f.y(metres), f.z(time)}
}

// y keeps a ball that has been flung far away within what can be drawn.
func (f *framing) y(metres float64) float64 {
	return f.source.Baseline + f.Radius + mgl64.Clamp((metres-f.source.Low)*f.source.unitsPerMetre(), -1e4, 1e4)
}

func (f *framing) z(time float64) float64 {
	z := (time - f.now) * f.pace
	for _, index := range f.opened {
		frame := &f.source.Frames[index]
		between := max(0, min(f.now, frame.End)-max(time, frame.Start))
		z -= between * (openedUnits/frame.DT - f.pace) * f.openness(index)
	}
	return z
}

// openness is 1 for a frame under way, and falls to 0 after it.
func (f *framing) openness(frame int) float64 {
	return gfx.Ramp(f.time-f.source.Frames[frame].End, closingTime, 0.1)
}

// oldest returns the earliest time that is drawn.
func (f *framing) oldest() float64 {
	oldest := max(0, f.now-f.depth/f.pace)
	if len(f.opened) > 0 {
		return min(oldest, f.source.Frames[f.opened[0]].Start)
	}
	return oldest
}

// Fade dims the past. Side-on, where it is read as a graph, only its last stretch fades.
func (f *framing) Fade(time float64) float64 {
	return gfx.Ramp(-f.z(time)/f.depth, 1, sim.Lerp(0.4, 0.85, f.sideways))
}

// rulerFoot slides from beside the balls to the far end, where a graph has its axis.
func (f *framing) rulerFoot() gfx.Vec3 {
	return gfx.Vec3{-f.nearSide * (f.edge() + 1.5*(1-f.sideways)*(1-0.4*f.frontal)) * (1 - f.gathered), 0, -f.depth * f.gathered}
}

// camera fits the stage into an area, down to a depth under the floor.
func (f *framing) camera(pose gfx.Pose, area gfx.Rect, under float64) gfx.Camera {
	edge, ruler := f.edge(), f.source.Baseline+RulerUnits+f.Radius
	top := ruler + f.Radius + f.source.Headroom
	loop, back := edge-1.4+f.Radius, -f.depth*sim.Lerp(0.72, 1, f.sideways)
	under *= 1 - f.overhead
	past := ruler * sim.Lerp(0.76, 1, f.sideways)
	outline := [...]gfx.Vec3{
		{-loop, -under, 0}, {loop, -under, 0}, f.rulerFoot(), f.rulerFoot().Add(gfx.Vec3{0, ruler, 0}), {-edge, 0, back}, {edge, 0, back},
		{-loop, top, 0}, {loop, top, 0}, {-loop, past, back}, {loop, past, back},
	}
	// A long lens keeps the nearest ball from looking much larger than the farthest. From
	// above, a longer one keeps height from distorting the spacing of frames.
	lens := 2.5*f.widened + 7.5*f.overhead*f.overhead
	pose.Distance *= f.source.unitsPerMetre() * lens
	centre := gfx.Vec3{0, 0.45 * RulerUnits, -f.depth * sim.Lerp(0.25, 0.5, f.sideways)}
	return gfx.Subject{Centre: centre, Distance: homeUnits * lens, Outline: outline[:], Area: area}.Camera(pose)
}

// Level is 1 for a camera that is about level, and falls to 0 for one overhead, from which props would hide the lanes.
func (f *framing) Level() float64 { return 1 - f.overhead }
