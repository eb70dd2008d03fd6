package balls

import (
	"dtlab/gfx"
	"dtlab/sim"
)

func (s *stage) drawTrails(b int) {
	color := s.theme.Strokes[s.look(b)]
	if !s.view.Shows("trails") {
		return
	}
	if s.runs > 1 {
		for i := range s.histories {
			s.trace(s.Trail(gfx.Pen{Color: color.Fade(0.25 + 1.5/float64(s.runs+1)), Width: 2.2}), &s.histories[i], b, true)
		}
		s.drawExactArc(b)
		return
	}
	h := s.lead()
	s.trace(s.Curtain(s.theme.Paints[s.look(b)].Fade(0.26*(1-0.45*s.gathered)), 0.7*dropUnits), h, b, false)
	s.drawExactArc(b)
	s.trace(s.Trail(gfx.Pen{Color: color.Fade(0.9 - 0.6*s.overhead), Width: 2}), h, b, true)

	first := h.shownAt(s.oldest())
	for i := first + 1; i <= s.now+1; i++ {
		if frame := h.frame(i); frame.Hitch {
			from := s.place(b, h.marks[b][i-1].get(height), max(frame.Start, s.oldest()))
			to := s.place(b, h.marks[b][min(i, s.now)].get(height), min(frame.End, s.time))
			if !s.hidden(b, from) && !s.hidden(b, to) {
				s.Line(gfx.Pen{Color: color.Fade(0.8 * s.fade(frame.Start)), Width: 2, Dash: 3, Gap: 8}, from, to)
			}
		}
	}
	// Beads shrink as frames crowd, or they would merge into a thick line.
	radius := max(0.016, min(0.055, (0.95-0.55*s.overhead)*s.pace/s.stream.FPS))
	for i := first; i <= s.now; i++ {
		end := h.frames[i].End
		if place := s.place(b, h.marks[b][i].get(height), end); !s.hidden(b, place) {
			s.Bead(place, radius, color.Fade(s.fade(end)))
		}
	}
}

// trace takes a trail through a ball's drawn heights. It can leave a gap at
// each hitch, where no frame was.
func (s *stage) trace(trail gfx.Trail, h *history, b int, gaps bool) {
	marks, last := h.marks[b], h.shownAt(s.time)
	for i := h.shownAt(s.oldest()); i <= last; i++ {
		frame := &h.frames[i]
		if gaps && frame.Hitch {
			trail.End()
		}
		s.extend(trail, b, marks[i].get(height), frame.End)
	}
	if !gaps {
		s.extend(trail, b, marks[last].get(height), s.time)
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
	if !s.view.Shows("exact") || s.gathered > 0.99 && s.shown.rank(b) > 0 {
		return
	}
	const interval = 1.0 / 64
	trail := s.Trail(gfx.Pen{Color: s.theme.Text.Fade(0.42 * (1 - s.overhead)), Width: 1.5})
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
