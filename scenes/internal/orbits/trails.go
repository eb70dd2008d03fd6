package orbits

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/sim"
)

// memory returns how many seconds of the past are drawn.
func (s *stage) memory() float64 { return min(1.5*s.orbit.period, 8) }

// drawTrails draws the last lap and a half, with a bead for each frame and a dotted line across each hitch.
func (s *stage) drawTrails(loop int) {
	if !s.picture.View.Shows("trails") {
		return
	}
	memory, now, strength := s.memory(), s.picture.View.Time, 1.0
	if s.run.Plan.Runs > 1 {
		strength = 0.2 + 1.5/float64(s.run.Plan.Runs+1)
	} else if s.picture.Spending.Opened {
		strength = 0.3
	}
	fade := func(time float64) float64 { return gfx.Ramp(now-time, memory, 0.3*memory) }
	for _, h := range s.run.Histories {
		first, last := h.ShownAt(now-memory), h.ShownAt(now)
		line := s.space.Line(s.picture.Pen(loop, 2, 0.85*strength))
		for i := first; i <= last; i++ {
			if h.Frames[i].Hitch && s.run.Plan.Runs == 1 {
				line.End()
			}
			line.To(s.placeIn(h, loop, i), fade(h.Frames[i].End))
		}
		line.End()
		for i := first + 1; i <= last && s.run.Plan.Runs == 1; i++ {
			pen := s.picture.Pen(loop, 2.5, strength*fade(h.Frames[i].End))
			s.space.Bead(s.placeIn(h, loop, i), s.picture.BeadRadius(min(0.04, 1.9/s.run.Plan.Stream.FPS)), pen.Color)
			if h.Frames[i].Hitch {
				pen.Dash, pen.Gap = 3, 8
				s.space.Segment(pen, s.placeIn(h, loop, i-1), s.placeIn(h, loop, i))
			}
		}
	}
}

// drawSpending draws the steps that a planet has taken in an opened frame, and its velocity before and after.
func (s *stage) drawSpending(loop int) {
	spending := s.picture.Spending
	if !spending.Opened {
		return
	}
	place := func(row experiment.Row) gfx.Vec3 { return over(row.Get(x), row.Get(y), s.lift(loop)) }
	before, after := s.run.History.Row(loop, spending.Frame-1), s.run.History.Row(loop, spending.Frame)
	s.space.Sphere(s.picture.GhostOf(loop, place(before), s.radius, min(1, 8*spending.Time)))
	width := sim.Lerp(4.5, 1.5, gfx.Ramp(after.Get(experiment.Steps), 2, 30))
	latest := place(before)
	s.run.EachStep(loop, spending.Frame, func(step comparison.Step) {
		if step.To <= spending.Time+1e-6 {
			s.space.Segment(s.picture.Pen(loop, width, 1), latest, place(step.After))
			s.space.Bead(place(step.After), 0.006*width+0.008, s.picture.Theme.Paints[s.picture.Series(loop)].Mix(s.picture.Theme.Text, 0.35))
			latest = place(step.After)
		}
	})
	s.space.Segment(s.picture.Pen(loop, width, 1), latest, s.centres[loop])

	row, strength := before, 1-spending.Time
	if spending.Fixed > 0 {
		row, strength = after, spending.Fixed*(1-spending.Closed)
	}
	usualSpeed, velocity := 2*math.Pi*semiMajorAxis/s.orbit.period, gfx.Vec3{row.Get(vx), 0, -row.Get(vy)}
	way := velocity.Normalize()
	tip := place(row).Add(way.Mul(s.radius + min(2, 0.6*velocity.Len()/usualSpeed)))
	s.space.Arrow(s.picture.Pen(loop, 4.5, strength), place(row).Add(way.Mul(s.radius)), tip)
	if strength > 0.6 && s.picture.View.Shows("numbers") {
		s.picture.Note(tip.Add(way.Mul(0.3)), gfx.Point{}, s.picture.Canvas.Format("%.1f m/s", velocity.Len()),
			gfx.Small(s.picture.Theme.Series[s.picture.Series(loop)]).Centred())
	}
}
