package balls

import (
	"math"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/timestage"
	"dtlab/sim"
)

// A stage is the drop, drawn with time as depth.
type stage struct {
	timestage.Stage
	drop sim.Drop
}

func newStage(run *comparison.Run) comparison.Stage {
	s := &stage{drop: dropOf(run.Values)}
	s.Stage = timestage.Stage{
		Run: run, Drawn: drawnHeight, Stepped: height, Velocity: velocity, High: s.drop.Height, Depth: 1.95, Memory: 4,
		UsualSpeed: math.Sqrt(2 * s.drop.Gravity * s.drop.Height), Exact: s.exact, ExactInterval: exactInterval, Detour: s.detour,
	}
	return s
}

const exactInterval = 1.0 / 64

func (s *stage) exact(time float64) (height, corner float64) {
	height, _ = s.drop.At(time)
	if flight, flying := s.drop.FlightAt(time + sim.Slack); flying && flight.End-flight.Start > exactInterval {
		return height, flight.End
	}
	return height, math.Inf(1)
}

// detour returns where a step ended under the floor or, with a swept contact, where it met it.
func (s *stage) detour(loop int, step comparison.Step) (share, metres float64, found bool) {
	if depth := step.After.Get(sunk); depth > 0 {
		return 1, -depth, true
	}
	if step.After.Get(bounces) == step.Before.Get(bounces) {
		return 0, 0, false
	}
	// The ball does not say when it landed, but shorter steps from the same start show it.
	start := newBall(s.Run.Experiment.Loops[loop].Values)
	start.Y, start.V = step.Before.Get(height), step.Before.Get(velocity)
	early, late := 0.0, 1.0
	for range 12 {
		ball, middle := start, (early+late)/2
		ball.Step(middle * step.After.Get(experiment.StepLength))
		if ball.Bounces > 0 {
			late = middle
		} else {
			early = middle
		}
	}
	return early, 0, true
}

// deepest returns the step of a frame that ended furthest under the floor: how far, and at what share of the frame.
func (s *stage) deepest(loop, frame int) (depth, share float64) {
	s.Run.EachStep(loop, frame, func(step comparison.Step) {
		if step.After.Get(sunk) > depth {
			depth, share = step.After.Get(sunk), step.To
		}
	})
	return depth, share
}

func (s *stage) Narration() comparison.Narration {
	return comparison.Narration{
		Opening:      gfx.Format("Dropped together from %g m.", s.drop.Height),
		ShortOpening: gfx.Format("The same drop from %g\u00a0m, in each game loop.", s.drop.Height),
		Highlight:    min(2.2, 0.6*s.Run.Length()), // when the first few arcs fill the stage
		Incident: func(loop, frame int) comparison.Incident {
			if depth, _ := s.deepest(loop, frame); depth > 0.08*s.drop.Height {
				return comparison.Incident{Size: depth, Words: tellSinking}
			}
			return comparison.Incident{}
		},
	}
}

func tellSinking(name string, depth float64) comparison.IncidentWords {
	metres := strings.ReplaceAll(gfx.Format(comparison.LengthFormat(depth)), " ", "\u00a0")
	return comparison.IncidentWords{
		Summary: "sinks " + metres + " and is lifted out",
		Stepped: "looks for the floor only when a step is over, and by then it is " + metres + " inside",
		Fixed:   "Lifting the " + name + " out is " + metres + " of height for free.",
	}
}

func (s *stage) Draw(p *comparison.Picture) {
	d := s.Open(p)
	for loop := range p.Shown.All {
		s.drawRipples(d, loop)
	}
	if p.Event != nil && p.Event.Incident.Size > 0 && p.View.Shows("labels") {
		s.drawSinking(d)
	} else {
		d.DrawFigureInTheAir()
	}
	d.DrawLabels()
}

// drawRipples marks each recent impact with a ring, as wide as the impact was fast.
func (s *stage) drawRipples(d *timestage.Drawing, loop int) {
	const lifetime = 0.55 // seconds
	for frame := d.History.ShownAt(d.View.Time-lifetime) + 1; frame <= d.History.ShownAt(d.View.Time); frame++ {
		strength := min(1.3, math.Abs(s.Run.History.Get(loop, frame-1, velocity))/s.UsualSpeed)
		if s.Run.History.Change(loop, frame, bounces) == 0 || strength < 0.06 {
			continue
		}
		age := (d.View.Time - s.Run.History.Frames[frame].End) / lifetime
		radius := d.Radius + 1.3*strength*math.Sqrt(max(0, age))
		d.Space.Ripple(d.Place(loop, 0, s.Run.History.Frames[frame].End), radius, d.Pen(loop, 0, (1-age)*min(1, 2*strength)).Color)
	}
}

// drawSinking shows where the event's step ended, inside the floor, with a dimension line.
func (s *stage) drawSinking(d *timestage.Drawing) {
	e := d.Event
	depth, share := s.deepest(e.Loop, e.Frame)
	if d.Spending.Frame == e.Frame && d.Spending.Time < share-1e-6 || d.Spending.Frame != e.Frame && d.Now < e.Frame {
		return // the step is still to come
	}
	strength := d.Fade(d.History.Frames[e.Frame].End)
	centre, surface := d.PlaceIn(e.Loop, e.Frame, share, -depth), d.PlaceIn(e.Loop, e.Frame, share, 0)
	if d.Spending.Frame != e.Frame {
		d.Ghost(e.Loop, centre, 1.3*strength)
		dashed := d.Pen(e.Loop, 2, 0.8*strength)
		dashed.Dash, dashed.Gap = 5, 8
		d.Space.Segment(dashed, centre, surface)
	}

	if d.Level() < 0.5 { // from above, a depth cannot be seen
		d.DrawFigureInTheAir()
		return
	}

	// The depth is that of the ball's underside.
	right, underside := d.Right(), gfx.Vec3{0, -d.Radius, 0}
	aside := right.Mul(d.Radius + 0.22)
	top, bottom := surface.Add(underside).Add(aside), centre.Add(underside).Add(aside)
	pen := gfx.Pen{Color: d.Theme.Text.Fade(0.9 * strength), Width: 2}
	d.Space.Segment(pen, top, bottom)
	for _, end := range [...]gfx.Vec3{top, bottom} {
		d.Space.Segment(pen, end.Sub(aside), end.Add(right.Mul(0.1)))
	}

	// The labels stay near the floor, however deep the ball went. The figure stays where the ball sank.
	beside := top.Add(gfx.Vec3{0, max(-1.05, (bottom.Y()-top.Y())/2), 0})
	text, style := d.Canvas.Format(comparison.LengthFormat(depth)), gfx.Style{Size: gfx.BodyText, Face: gfx.Bold, Color: d.Theme.Text.Fade(strength)}
	room := d.Canvas.Width(text, style) + 40
	if d.View.Focus { // it has one figure at a time
		room, style.Size = 24, 1.2*d.NameStyle().Size
	}
	if d.HasFigure() {
		// A narrow picture would push the figure onto the sunken ball, which then drifts into the past.
		farthest := centre
		if !d.Spending.Opened {
			farthest = d.Place(e.Loop, -depth, d.Present()-s.Memory/2)
		}
		d.Avoid(d.Radius, d.Place(e.Loop, 0, d.Present()), farthest)
		d.DrawFigureAt(gfx.Vec3{d.LaneX(e.Loop), beside.Y(), 0}.Add(aside), room, gfx.Pt(0, 0.3))
	}
	if !d.View.Focus || !d.HasFigure() {
		d.Note(beside, gfx.Pt(12, 0), text, style)
	}
	d.KeepClear(centre, d.Radius)
}
