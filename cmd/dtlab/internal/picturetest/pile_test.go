package picturetest

import (
	"cmp"
	"slices"

	"dtlab/gfx"
)

// probePile looks at the front of each pile. While they pour, each must be about as high as its game time
// says. At the end only the fixed loop's may be white along the strokes of "dt", and nowhere else.
func probePile(s *shot) {
	names := []string{"naive", "clamped", "fixed"}
	spots := s.landmarks(len(names))
	slices.SortFunc(spots, func(a, b gfx.Rect) int { return cmp.Compare(a.X, b.X) })
	for i, name := range names {
		middle := s.inLineWith(spots[i], 1.6).X()
		// share returns how much of a line, from the middle of the bin's floor, has some kind of colour.
		share := func(from, to gfx.Point, is func(gfx.Color) bool) (found float64) {
			const samples, floor = 50, 0.2
			for k := range samples {
				along := float64(k) / (samples - 1)
				at, _ := s.view.Camera.Project(gfx.Vec3{middle + from.X + along*(to.X-from.X), floor + from.Y + along*(to.Y-from.Y), 0.15})
				if is(gfx.Color(s.at(at))) {
					found += 1.0 / samples
				}
			}
			return found
		}
		s.probes++
		if s.time < 4.5 {
			level := 2.7 * (s.latest(name+"_game_time") - 0.8) / 4.5 // a ball takes about 0.8 s to land
			coloured := func(c gfx.Color) bool { return max(c.R, c.G, c.B)-min(c.R, c.G, c.B) > 40 }
			below, above := share(gfx.Pt(-1.9, 0.15), gfx.Pt(1.9, level-0.5), coloured), share(gfx.Pt(-1.5, level+0.7), gfx.Pt(1.5, level+1), coloured)
			if below < 0.5 || above > 0.4 {
				s.Errorf("%s is %.2f full under %.1f m, and %.2f over it", name, below, level, above)
			}
			continue
		}
		white := func(c gfx.Color) bool { return min(c.R, c.G, c.B) > 120 }
		stems := min(share(gfx.Pt(-0.18, 0.4), gfx.Pt(-0.18, 2.1), white), share(gfx.Pt(0.87, 0.5), gfx.Pt(0.87, 1.9), white))
		gaps := max(share(gfx.Pt(-0.8, 0.7), gfx.Pt(-0.8, 1.3), white), share(gfx.Pt(0.35, 0.3), gfx.Pt(0.35, 1.3), white))
		if spells := stems > 0.8 && gaps < 0.2; spells != (name == "fixed") { // any ball's highlight is white too
			s.Errorf("%s has %.2f of the stems white, and %.2f of the gaps", name, stems, gaps)
		}
	}
}
