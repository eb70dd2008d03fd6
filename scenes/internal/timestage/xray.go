package timestage

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/sim"
	"math"
	"sort"
)

// A waypoint is a corner of the path that a loop's steps take through a frame.
type waypoint struct {
	share, height float64 // of the frame; in metres
	// endsStep marks where a step ended. If that was put right, the next waypoint has the same share.
	endsStep bool
}

// waypointsOf appends a loop's path through a frame, from its start.
func (s *Stage) waypointsOf(path []waypoint, loop, frame int) []waypoint {
	before, after := s.Row(loop, frame-1), s.Row(loop, frame)
	path = append(path, waypoint{height: before.Get(s.Stepped)})
	s.EachStep(loop, frame, func(step comparison.Step) {
		end := waypoint{share: step.To, height: step.After.Get(s.Stepped), endsStep: true}
		if s.Detour != nil {
			if share, height, found := s.Detour(loop, step); found {
				path = append(path, waypoint{share: sim.Lerp(step.From, step.To, share), height: height, endsStep: share == 1})
				end.endsStep = share < 1
			}
		}
		path = append(path, end)
	})
	// A script can move a ball by itself.
	if height := after.Get(s.Stepped); height != path[len(path)-1].height {
		path = append(path, waypoint{share: 1, height: height})
	}
	return path
}

// A progress is how far a loop has got along its path through a frame.
type progress struct {
	// passed holds the waypoints behind it.
	passed []waypoint
	at     waypoint
	// fixFrom and fixTo, if they differ, are the move that puts the last step right.
	fixFrom, fixTo waypoint
}

// progressIn follows a loop's path until the frame's time has been spent up to a share. A fix
// of its last step waits for its own beat.
func (v *View) progressIn(loop, frame int, spent, fixed float64) progress {
	v.waypoints = v.stage.waypointsOf(v.waypoints[:0], loop, frame)
	path := v.waypoints
	last := len(path) - 1
	p := progress{fixFrom: path[last], fixTo: path[last]}
	if last > 1 && path[last-1].share == path[last].share {
		p.fixFrom, path = path[last-1], path[:last]
	}
	// Even a step that runs to the frame's very end falls a little short of it, by rounding.
	reached := sort.Search(len(path), func(i int) bool { return path[i].share > spent+1e-6 })
	p.passed, p.at = path[:reached], path[reached-1]
	if reached == len(path) {
		p.at.height = sim.Lerp(p.fixFrom.height, p.fixTo.height, fixed)
	} else if next := path[reached]; spent > p.at.share {
		p.at = waypoint{share: spent, height: sim.Lerp(p.at.height, next.height, (spent-p.at.share)/(next.share-p.at.share))}
	}
	return p
}

func (v *View) placeIn(loop, frame int, point waypoint) gfx.Vec3 {
	return v.Place(loop, point.height, v.Frames[frame].Start+point.share*v.Frames[frame].DT)
}

// spent returns where a loop's ball is in the frame under way.
func (v *View) spent(loop int) gfx.Vec3 {
	s := v.Spending
	at := v.progressIn(loop, s.Frame, s.Time, s.Fixed).at
	at.share = sim.Lerp(at.share, s.Time, s.Closed)
	return v.placeIn(loop, s.Frame, at)
}

// deepest returns how far under the floor the picture must reach for a loop's opened frames.
func (v *View) deepest(loop int) (depth float64) {
	for _, frame := range v.opened {
		v.waypoints = v.stage.waypointsOf(v.waypoints[:0], loop, frame)
		for _, point := range v.waypoints {
			depth = max(depth, min(2*RulerUnits, v.Radius-v.y(point.height))*v.emphasis(frame))
		}
	}
	return depth
}

// emphasis rises as a frame is opened, and falls as it closes.
func (v *View) emphasis(frame int) float64 {
	return gfx.Ramp((v.time-v.Frames[frame].Start)/v.Frames[frame].DT, 0, 0.08) * v.openness(frame)
}

// quiet is the strength left to all that is not part of an opened frame.
func (v *View) quiet() float64 {
	strength := 1.0
	for _, frame := range v.opened {
		strength = min(strength, 1-0.7*v.emphasis(frame))
	}
	return strength
}

// drawSpending draws the steps that a loop has taken in each opened frame.
func (v *View) drawSpending(loop int) {
	for _, frame := range v.opened {
		spent, fixed, strength := 1.0, 1.0, v.openness(frame)
		if frame == v.Spending.Frame {
			spent, fixed = v.Spending.Time, v.Spending.Fixed
		}
		p := v.progressIn(loop, frame, spent, fixed)
		start, end := v.placeIn(loop, frame, p.passed[0]), v.placeIn(loop, frame, p.at)
		v.Ghost(loop, start, strength*min(1, 8*spent))

		// Many steps are a row of beads, which a thick line would hide.
		line := v.World.Line(v.Pen(loop, sim.Lerp(4.5, 1.2, gfx.Ramp(float64(len(v.waypoints)), 4, 30)), strength))
		for _, point := range p.passed {
			line.To(v.placeIn(loop, frame, point), 1)
		}
		if fixed == 0 {
			line.To(end, 1)
		}
		line.End()
		radius := max(0.02, min(0.07, 0.55*openedUnits/float64(len(v.waypoints))))
		for _, point := range p.passed {
			if point.endsStep && len(v.waypoints) < 1000 {
				v.World.Bead(v.placeIn(loop, frame, point), radius, v.Theme.Paints[v.Series(loop)].Mix(v.Theme.Text, 0.35).Fade(strength))
			}
		}

		if p.fixFrom != p.fixTo && fixed > 0 {
			from := v.placeIn(loop, frame, p.fixFrom)
			v.Ghost(loop, from, strength)
			if rim := (gfx.Vec3{0, v.Radius + 0.06, 0}); end.Y()-from.Y() > 2*rim.Y()+0.15 {
				v.World.Arrow(gfx.Pen{Color: v.Theme.Text.Fade(strength), Width: 4}, from.Add(rim), end.Sub(rim))
			}
		}
		// The time that a loop does not spend passes all the same.
		if unspent := v.placeIn(loop, frame, waypoint{share: spent, height: p.at.height}); spent-p.at.share > 0.03 {
			pen := v.Pen(loop, 2.5, 0.8*strength)
			pen.Dash, pen.Gap = 3, 9
			v.World.Segment(pen, end, unspent)
		}
	}
}

// drawVelocity draws an arrow for a ball's velocity before the steps, and after them.
func (v *View) drawVelocity(loop int) {
	s := v.Spending
	if !s.Opened || v.overhead > 0.5 {
		return
	}
	// The arrow from before comes into the ball, and the one from after leaves it.
	arrow := func(centre gfx.Vec3, velocity, side, strength float64) {
		length := min(1.2*math.Abs(velocity)/v.stage.UsualSpeed, 2.4)
		way := gfx.Vec3{0, side * math.Copysign(1, velocity), 0}
		near, far := centre.Add(way.Mul(v.Radius+0.1)), centre.Add(way.Mul(v.Radius+0.1+length))
		if style := gfx.Small(v.Theme.Series[v.Series(loop)]).Centred(); strength > 0.6 && v.View.Shows("numbers") {
			v.Note(far, gfx.Pt(0, -22*way.Y()), v.Canvas.Format("%.1f m/s", math.Abs(velocity)), style)
		}
		if side < 0 {
			near, far = far, near
		}
		if length > 0.1 && strength > 0 {
			v.World.Arrow(v.Pen(loop, 4.5, strength), near, far)
		}
	}
	arrow(v.Centres[loop], v.Get(loop, s.Frame, v.stage.Velocity), 1, gfx.Ramp(s.Fixed, 0.7, 1)*(1-s.Closed))
	// Once the steps are taken, only the loop that the caption tells of keeps its first arrow.
	fade := 1.0
	if v.Event != nil && v.Event.Loop == loop {
		fade = 0.3
	}
	start := v.PlaceIn(loop, s.Frame, 0, v.Get(loop, s.Frame-1, v.stage.Stepped))
	arrow(start, v.Get(loop, s.Frame-1, v.stage.Velocity), -1, v.emphasis(s.Frame)*(1-fade*s.Time)*(1-s.Closed))
}

// PlaceIn returns where a loop's ball is at a height, and a share of the way through a frame.
func (v *View) PlaceIn(loop, frame int, share, height float64) gfx.Vec3 {
	return v.placeIn(loop, frame, waypoint{share: share, height: height})
}
