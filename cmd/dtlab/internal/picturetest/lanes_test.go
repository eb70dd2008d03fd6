package picturetest

import (
	"cmp"
	"slices"

	"dtlab/gfx"
)

// probeLanes looks for each dot along its rail. The frames must be steady, and hold whole steps.
func probeLanes(s *shot) {
	const speed, wallFrom, laneEnd = 240.0, 600.0, 780.0
	fps, step := s.values.Number("fps"), 1/s.values.Number("sim-rate")
	frames := ticks(s.time, fps)
	lanes := s.landmarks(3)
	slices.SortFunc(lanes, func(a, b gfx.Rect) int { return cmp.Compare(a.Y, b.Y) })
	for i, dot := range []struct {
		name     string
		distance float64
		onTime   bool
	}{
		{"frame-tied", 4 * frames, fps == 60},
		{"variable", speed * frames / fps, true},
		{"fixed", speed * (frames/fps - step), true},
	} {
		lane := insidePanel(lanes[i])
		rail := widestRow(s.patches("the rail", lane, s.theme.Grid))
		wall := tallest(s.patches("the wall", lane, s.solid()))
		radius := wall.X - rail.At(wallFrom/laneEnd, 0).X // a dot that bounces just touches the wall
		s.expectBall(dot.name, rail.At(toAndFro(dot.distance, wallFrom)/laneEnd, 0.5), radius, s.verdict(dot.onTime))
	}
}
