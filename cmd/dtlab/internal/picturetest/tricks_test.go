package picturetest

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"dtlab/gfx"
)

// A trickLane is one of a trick's four, at the trick's default settings.
type trickLane struct {
	area   gfx.Rect
	with   bool
	fps    float64
	frames float64 // that have ended
}

func (l trickLane) name(thing string) string {
	return fmt.Sprintf("the %s (with: %v, %g fps)", thing, l.with, l.fps)
}

// elapsed returns when the frame on show ended.
func (l trickLane) elapsed() float64 { return l.frames / l.fps }

func probeTrick(probe func(*shot, trickLane)) func(*shot) {
	return func(s *shot) { probeFourLanes(s, union(s.landmarks(4)), probe) }
}

// probeGallery holds until the shortest trick starts again, at 2 s.
func probeGallery(s *shot) {
	probes := []func(*shot, trickLane){probeRunner, probeJumper, probeRoller, probeThrownBall, probeFollower}
	exhibits := s.landmarks(len(probes))
	for i, probe := range probes {
		probeFourLanes(s, exhibits[i], probe)
	}
}

// probeFourLanes finds a trick's panels: without on the left, and the slow ones above.
func probeFourLanes(s *shot, area gfx.Rect, probe func(*shot, trickLane)) {
	panels := s.patches("a panel", area, s.theme.Panel)
	panels = slices.DeleteFunc(panels, func(r gfx.Rect) bool { return r.W < area.W/3 || r.H < area.H/4 })
	if len(panels) != 4 {
		s.Fatalf("there are %d panels in %.0f, want 4", len(panels), area)
	}
	slices.SortFunc(panels, func(a, b gfx.Rect) int { return cmp.Or(cmp.Compare(a.X, b.X), cmp.Compare(a.Y, b.Y)) })
	for i, panel := range panels {
		fps := s.values.Number([]string{"slow-fps", "fast-fps"}[i%2])
		probe(s, trickLane{area: panel.Inset(3, 4), with: i >= 2, fps: fps, frames: ticks(s.time, fps)})
	}
}

// rail returns the stretch of a lane's rail that things move along, and their usual radius.
func (s *shot) rail(lane trickLane) (stretch gfx.Rect, radius float64) {
	s.Helper()
	box := widestRow(s.patches(lane.name("rail"), lane.area, s.theme.Background))
	box = box.Inset(-0.5/s.scale, -0.5/s.scale) // its smoothed edge has another colour
	return box.Inset(box.H/2, 0), box.H / 2.8
}

func probeRunner(s *shot, lane trickLane) {
	const finish, railLength = 280.0, 308.0
	stride := 4.0
	if lane.with {
		stride = 240 / lane.fps
	}
	x := stride * min(lane.frames, math.Ceil(finish/stride))
	rail, radius := s.rail(lane)
	s.expectBall(lane.name("runner"), rail.At(x/railLength, 0.5), radius, s.verdict(lane.with))
}

// probeJumper holds early in the jump, and once it is over.
func probeJumper(s *shot, lane trickLane) {
	const takeOff, speed, gravity, size = 1.0 / 3, 480.0, 1440.0, 18.0
	const ledgeFace, ledgeHeight = 66.0, 73.0
	step, flown := 1/lane.fps, lane.elapsed()-takeOff
	if lane.with {
		step = 1.0 / 60
		flown -= step // it is drawn one step behind
	}
	height := func(time float64) float64 { return speed*time - eulerDistance(gravity, time/step, step) }

	// The place is that of its bottom right corner.
	x, y, colour := 12+190*flown, height(flown), s.theme.Muted
	if flown > 1 {
		x, y, colour = ledgeFace, 0, s.theme.Bad
		if height(speed/gravity) >= ledgeHeight {
			x, y, colour = 135, ledgeHeight, s.theme.Good
		}
	}
	solids := s.patches(lane.name("ledge"), lane.area, s.solid())
	face := union(solids).X
	ledge := tallest(slices.DeleteFunc(solids, func(r gfx.Rect) bool { return r.X > face+8 })) // and not its enlargement, further right
	scale := ledge.H / ledgeHeight
	centre := ledge.At(0, 1).Add((x-size/2-ledgeFace)*scale, -(y+size/2)*scale)
	s.expectDisc(lane.name("jumper"), centre, size/2*scale, colour)
}

func probeRoller(s *shot, lane trickLane) {
	const speed, railLength, simRate = 400.0, 500.0, 20.0
	rolled := ticks(lane.elapsed(), simRate) / simRate
	if lane.with {
		rolled = lane.elapsed() - 1/simRate
	}
	rail, radius := s.rail(lane)
	s.expectBall(lane.name("ball"), rail.At(toAndFro(speed*rolled, railLength)/railLength, 0.5), radius, s.verdict(lane.with))
}

// probeThrownBall holds before the hitch, and once a capped ball has had time to reach the wall.
func probeThrownBall(s *shot, lane trickLane) {
	const speed, radius, hitchAt, wall, railLength = 216.0, 9.0, 275.0, 297.0, 410.0
	x, colour := speed*lane.elapsed(), s.theme.Muted
	if x > hitchAt {
		x, colour = min(x, railLength), s.verdict(lane.with)
		if lane.with {
			x = wall
		}
	}
	rail, _ := s.rail(lane)
	s.expectBall(lane.name("ball"), rail.At(x/railLength, 0.5), radius*rail.W/railLength, colour)
}

func probeFollower(s *shot, lane trickLane) {
	gap := math.Pow(0.9, lane.frames)
	if lane.with {
		gap = math.Pow(0.9, 60*lane.elapsed())
	}
	rail, radius := s.rail(lane)
	s.expectBall(lane.name("follower"), rail.At(1-gap, 0.5), 0.8*radius, s.verdict(lane.with))
}
