package timestage

import (
	"math"
	"sort"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/sim"
)

// A waypoint is a corner of the path that a loop's steps take through a frame.
type waypoint struct {
	share, height float64 // of the frame; in metres
	// endsStep marks where a step ended. If that was put right, the next waypoint has the same share.
	endsStep bool
}

// waypointsOf appends a loop's path through a frame, from its start.
func (s *Stage) waypointsOf(path []waypoint, loop, frame int) []waypoint {
	before, after := s.Run.History.Row(loop, frame-1), s.Run.History.Row(loop, frame)
	path = append(path, waypoint{height: before.Get(s.Stepped)})
	s.Run.EachStep(loop, frame, func(step comparison.Step) {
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
func (d *Drawing) progressIn(loop, frame int, spent, fixed float64) progress {
	d.waypoints = d.stage.waypointsOf(d.waypoints[:0], loop, frame)
	path := d.waypoints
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

func (d *Drawing) placeIn(loop, frame int, point waypoint) gfx.Vec3 {
	return d.Place(loop, point.height, d.History.Frames[frame].Start+point.share*d.History.Frames[frame].DT)
}

// spent returns where a loop's ball is in the frame under way.
func (d *Drawing) spent(loop int) gfx.Vec3 {
	s := d.Spending
	at := d.progressIn(loop, s.Frame, s.Time, s.Fixed).at
	at.share = sim.Lerp(at.share, s.Time, s.Closed)
	return d.placeIn(loop, s.Frame, at)
}

// deepest returns how far under the floor the picture must reach for a loop's opened frames.
func (d *Drawing) deepest(loop int) (depth float64) {
	for _, frame := range d.opened {
		d.waypoints = d.stage.waypointsOf(d.waypoints[:0], loop, frame)
		for _, point := range d.waypoints {
			depth = max(depth, min(2*RulerUnits, d.Radius-d.y(point.height))*d.emphasis(frame))
		}
	}
	return depth
}

// emphasis rises as a frame is opened, and falls as it closes.
func (d *Drawing) emphasis(frame int) float64 {
	return gfx.Ramp((d.time-d.History.Frames[frame].Start)/d.History.Frames[frame].DT, 0, 0.08) * d.openness(frame)
}

// quiet is the strength left to all that is not part of an opened frame.
func (d *Drawing) quiet() float64 {
	strength := 1.0
	for _, frame := range d.opened {
		strength = min(strength, 1-0.7*d.emphasis(frame))
	}
	return strength
}

// drawSpending draws the steps that a loop has taken in each opened frame.
func (d *Drawing) drawSpending(loop int) {
	for _, frame := range d.opened {
		spent, fixed, strength := 1.0, 1.0, d.openness(frame)
		if frame == d.Spending.Frame {
			spent, fixed = d.Spending.Time, d.Spending.Fixed
		}
		p := d.progressIn(loop, frame, spent, fixed)
		start, end := d.placeIn(loop, frame, p.passed[0]), d.placeIn(loop, frame, p.at)
		d.Ghost(loop, start, strength*min(1, 8*spent))

		// Many steps are a row of beads, which a thick line would hide.
		line := d.Space.Line(d.Pen(loop, sim.Lerp(4.5, 1.2, gfx.Ramp(float64(len(d.waypoints)), 4, 30)), strength))
		for _, point := range p.passed {
			line.To(d.placeIn(loop, frame, point), 1)
		}
		if fixed == 0 {
			line.To(end, 1)
		}
		line.End()
		radius := max(0.02, min(0.07, 0.55*d.openedDepth()/float64(len(d.waypoints))))
		for _, point := range p.passed {
			if point.endsStep && len(d.waypoints) < 1000 {
				d.Space.Bead(d.placeIn(loop, frame, point), radius, d.Theme.Paints[d.Series(loop)].Mix(d.Theme.Text, 0.35).Fade(strength))
			}
		}

		if p.fixFrom != p.fixTo && fixed > 0 {
			from := d.placeIn(loop, frame, p.fixFrom)
			d.Ghost(loop, from, strength)
			if rim := (gfx.Vec3{0, d.Radius + 0.06, 0}); end.Y()-from.Y() > 2*rim.Y()+0.15 {
				d.Space.Arrow(gfx.Pen{Color: d.Theme.Text.Fade(strength), Width: 4}, from.Add(rim), end.Sub(rim))
			}
		}
		// The time that a loop does not spend passes all the same.
		if unspent := d.placeIn(loop, frame, waypoint{share: spent, height: p.at.height}); spent-p.at.share > 0.03 {
			pen := d.Pen(loop, 2.5, 0.8*strength)
			pen.Dash, pen.Gap = 3, 9
			d.Space.Segment(pen, end, unspent)
		}
	}
}

// drawVelocity draws an arrow for a ball's velocity before the steps, and after them.
func (d *Drawing) drawVelocity(loop int) {
	s := d.Spending
	if !s.Opened || d.overhead > 0.5 || d.NamesOnStage() { // the arrows would cross the names
		return
	}
	// The arrow from before comes into the ball, and the one from after leaves it.
	arrow := func(centre gfx.Vec3, velocity, side, strength float64) {
		length := min(1.2*math.Abs(velocity)/d.stage.UsualSpeed, 2.4)
		way := gfx.Vec3{0, side * math.Copysign(1, velocity), 0}
		near, far := centre.Add(way.Mul(d.Radius+0.1)), centre.Add(way.Mul(d.Radius+0.1+length))
		if style := gfx.Small(d.Theme.Series[d.Series(loop)]).Centred(); strength > 0.6 && d.View.Shows("numbers") {
			d.Note(far, gfx.Pt(0, -22*way.Y()), d.Canvas.Format("%.1f m/s", math.Abs(velocity)), style)
		}
		if side < 0 {
			near, far = far, near
		}
		if length > 0.1 && strength > 0 {
			d.Space.Arrow(d.Pen(loop, 4.5, strength), near, far)
		}
	}
	arrow(d.Centres[loop], d.History.Get(loop, s.Frame, d.stage.Velocity), 1, gfx.Ramp(s.Fixed, 0.7, 1)*(1-s.Closed))
	// Once the steps are taken, only the loop that the caption tells of keeps its first arrow.
	fade := 1.0
	if d.Event != nil && d.Event.Loop == loop {
		fade = 0.3
	}
	start := d.PlaceIn(loop, s.Frame, 0, d.History.Get(loop, s.Frame-1, d.stage.Stepped))
	arrow(start, d.History.Get(loop, s.Frame-1, d.stage.Velocity), -1, d.emphasis(s.Frame)*(1-fade*s.Time)*(1-s.Closed))
}

// PlaceIn returns where a loop's ball is at a height, and a share of the way through a frame.
func (d *Drawing) PlaceIn(loop, frame int, share, height float64) gfx.Vec3 {
	return d.placeIn(loop, frame, waypoint{share: share, height: height})
}
