package picturetest

import (
	"cmp"
	"image/color"
	"math"
	"slices"

	"dtlab/gfx"
)

// inReadingOrder returns the landmarks by row, and then from the left.
func (s *shot) inReadingOrder(least int) []gfx.Rect {
	areas := s.landmarks(least)
	slices.SortFunc(areas, func(a, b gfx.Rect) int {
		return cmp.Or(cmp.Compare(math.Round(a.Y), math.Round(b.Y)), cmp.Compare(a.X, b.X))
	})
	return areas
}

// runsOf returns the stretches of an area's row at a height in which a test holds.
func (s *shot) runsOf(area gfx.Rect, y float64, holds func(color.NRGBA) bool) (runs []gfx.Rect) {
	s.probes++
	pixel, within := 1/s.scale, false
	for x := area.X; x < area.Right(); x += pixel {
		was := within
		within = holds(s.at(gfx.Pt(x, y)))
		if within && !was {
			runs = append(runs, gfx.Rect{X: x, Y: y})
		}
		if within {
			runs[len(runs)-1].W += pixel
		}
	}
	return runs
}

// probePacing holds the eye's view and the marks to what the loops do. In both
// moments fixed is out by a step or half of one, and snapped is smooth.
func probePacing(s *shot) {
	lanes := slices.DeleteFunc(s.inReadingOrder(6), func(r gfx.Rect) bool { return r.H < 50 }) // less the titles
	for _, lane := range []struct {
		name          string
		index, series int
		smooth        bool
	}{{"fixed", 1, 1, false}, {"snapped", 3, 2, true}} {
		panel := insidePanel(lanes[lane.index])
		eye := widest(s.patches("the eye's view", panel, s.theme.Background))
		images := s.runsOf(eye.Inset(8, 0), eye.At(0, 0.19).Y, func(pixel color.NRGBA) bool { return !near(pixel, s.theme.Background, 40) })
		if want := map[bool]int{true: 1, false: 2}[lane.smooth]; len(images) != want {
			s.Errorf("the eye sees %s %d times, want %d", lane.name, len(images), want)
		}

		track := gfx.Rect{X: panel.X + 330, W: eye.X - panel.X - 330}
		marks := s.runsOf(track, eye.At(0, 0.5).Y, func(pixel color.NRGBA) bool { return !near(pixel, s.theme.Panel, 25) })
		ball := widest(marks)
		s.expect(lane.name+"'s ball", ball.At(0.5, 0), ball.W/2, func(pixel color.NRGBA) bool {
			return sameHue(pixel, color.NRGBA(s.theme.Paints[lane.series]))
		})
		var gaps []float64
		for i := 1; i < len(marks) && marks[i].X < ball.X; i++ {
			gaps = append(gaps, marks[i].At(0.5, 0).X-marks[i-1].At(0.5, 0).X)
		}
		// A clock without noise steps evenly, if too seldom.
		even := lane.smooth || s.values.Number("clock-noise") == 0
		if len(gaps) < 8 || (slices.Max(gaps)-slices.Min(gaps) < 5) != even {
			s.Errorf("the marks of %s are %.0f apart", lane.name, gaps)
		}
	}
}

// probeFollow looks for each runner where its camera's lag puts it, and for blur in just the close-ups that shake.
func probeFollow(s *shot) {
	const speed, stiffness, runnerWidth = 240, 6.32, 20.8
	fps, rate := s.values.Number("fps"), s.values.Number("sim-rate")
	// A camera that moves by dt settles this far behind.
	lag := func(dt float64) float64 { return speed * dt / (math.Exp(stiffness*dt) - 1) }
	for i, rig := range []struct {
		name string
		lag  float64 // 0 where the runner shakes
	}{{"camera-per-frame", 0}, {"camera-per-step", lag(1 / rate)}, {"runner-interpolated", 0}, {"both-smooth", lag(1 / fps)}} {
		panel := insidePanel(s.inReadingOrder(4)[i])
		ground := widest(s.patches("the ground", panel, s.solid()))
		if rig.lag > 0 {
			screen := gfx.Rect{X: ground.X, Y: ground.Y - 120, W: ground.W, H: 120}
			runner := widest(s.patches("the runner", screen, s.verdict(rig.name == "both-smooth")))
			if got := (runner.At(0.5, 0).X - ground.At(0.5, 0).X) * runnerWidth / runner.W; math.Abs(got/rig.lag-1) > 0.08 {
				s.Errorf("%s draws the runner %.1f px ahead, want %.1f", rig.name, got, rig.lag)
			}
		}

		closeUps := gfx.Rect{X: ground.Right(), W: (panel.Right() - ground.Right()) / 2}
		for _, metric := range []string{"runner_shake", "world_shake"} {
			shake := s.measured(rig.name, fps, metric)
			partly := func(pixel color.NRGBA) bool {
				return !near(pixel, s.theme.Background, 25) && !near(pixel, s.verdict(shake < 0.5), 25)
			}
			// An edge that is only smoothed is a pixel or two wide.
			blur := widest(append(s.runsOf(closeUps, panel.At(0, 0.62).Y, partly), gfx.Rect{})).W
			if (blur > 7) != (shake > speed/rate/2) {
				s.Errorf("the %s of %s is %.1f px, and is drawn with %.0f units of blur", metric, rig.name, shake, blur)
			}
			closeUps.X += closeUps.W
		}
	}
}
