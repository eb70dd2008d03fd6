package flat

import "dtlab/sim"

// Stillness counts the frames that are drawn where the frame before was.
type Stillness struct {
	Drawn         float64
	frames, still int
}

// Draw notes where a frame draws the thing.
func (s *Stillness) Draw(at float64) {
	s.frames++
	if max(at-s.Drawn, s.Drawn-at) < sim.Slack {
		s.still++
	}
	s.Drawn = at
}

// Percent returns the share of still frames.
func (s *Stillness) Percent() float64 { return 100 * float64(s.still) / float64(max(1, s.frames)) }
