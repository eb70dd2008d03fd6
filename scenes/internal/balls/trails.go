package balls

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/sim"
)

func (s *stage) drawTrails(b int) {
	color := s.Theme.Strokes[s.Series(b)]
	if !s.View.Shows("trails") {
		return
	}
	if s.Runs > 1 {
		for i := range s.Histories {
			s.trace(s.Trail(gfx.Pen{Color: color.Fade(0.25 + 1.5/float64(s.Runs+1)), Width: 2.2}), s.Histories[i], b, true)
		}
		s.drawExactArc(b)
		return
	}
	h := s.History
	s.trace(s.Curtain(s.Theme.Paints[s.Series(b)].Fade(0.26*(1-0.45*s.gathered)), 0.7*dropUnits), h, b, false)
	s.drawExactArc(b)
	s.trace(s.Trail(gfx.Pen{Color: color.Fade(0.9 - 0.6*s.overhead), Width: 2}), h, b, true)

	first := h.ShownAt(s.oldest())
	for i := first + 1; i <= s.Now+1; i++ {
		if frame := h.Frame(i); frame.Hitch {
			from := s.place(b, h.Get(b, i-1, drawnHeight), max(frame.Start, s.oldest()))
			j := min(i, s.Now)
			to := s.place(b, h.Get(b, j, drawnHeight), min(frame.End, s.time))
			if !s.hidden(b, from) && !s.hidden(b, to) {
				s.Line(gfx.Pen{Color: color.Fade(0.8 * s.fade(frame.Start)), Width: 2, Dash: 3, Gap: 8}, from, to)
			}
		}
	}
	// Beads shrink as frames crowd, or they would merge into a thick line.
	radius := max(0.016, min(0.055, (0.95-0.55*s.overhead)*s.pace/s.Stream.FPS))
	for i := first; i <= s.Now; i++ {
		end := h.Frames[i].End
		if place := s.place(b, h.Get(b, i, drawnHeight), end); !s.hidden(b, place) {
			s.Bead(place, radius, color.Fade(s.fade(end)))
		}
	}
}

// trace takes a trail through a ball's drawn heights. It can leave a gap at
// each hitch, where no frame was.
func (s *stage) trace(trail gfx.Trail, h *experiment.History, b int, gaps bool) {
	last := h.ShownAt(s.time)
	for i := h.ShownAt(s.oldest()); i <= last; i++ {
		frame := &h.Frames[i]
		if gaps && frame.Hitch {
			trail.End()
		}
		s.extend(trail, b, h.Get(b, i, drawnHeight), frame.End)
	}
	if !gaps {
		s.extend(trail, b, h.Get(b, last, drawnHeight), s.time)
	}
	trail.End()
}

func (s *stage) extend(trail gfx.Trail, b int, metres, time float64) {
	if place := s.place(b, metres, time); s.hidden(b, place) {
		trail.End()
	} else {
		trail.To(place, s.fade(time))
	}
}

func (s *stage) drawExactArc(b int) {
	// Gathered lanes share one arc.
	if !s.View.Shows("exact") || s.gathered > 0.99 && s.Shown.Rank(b) > 0 {
		return
	}
	const interval = 1.0 / 64
	trail := s.Trail(gfx.Pen{Color: s.Theme.Text.Fade(0.42 * (1 - s.overhead)), Width: 1.5})
	for t := s.oldest(); ; {
		y, _ := s.drop.At(t)
		s.extend(trail, b, y, t)
		if t >= s.time {
			break
		}
		next := min(t+interval, s.time)
		// Stopping at each bounce keeps its corner sharp.
		if flight, flying := s.drop.FlightAt(t + sim.Slack); flying && flight.End-flight.Start > interval {
			next = min(next, flight.End)
		}
		t = next
	}
	trail.End()
}
