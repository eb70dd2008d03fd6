package picturetest

import (
	"fmt"
	"math"

	"dtlab/gfx"
)

// probePlatformer holds early in the first jump, and once the hero rests at the wall.
func probePlatformer(s *shot) {
	const size, step = 20.0, 1.0 / 60
	lanes := s.landmarks(3)
	for i, fps := range []float64{30, 60, 144} {
		drawn := ticks(s.time, fps)/fps - step
		run, flown := drawn-2.0/6, drawn-8.0/6
		x, y := 60+150*run, 480*flown-eulerDistance(1440, flown/step, step)
		blockLeft, blockHeight := 260.0, 73.0 // the ledge
		if s.time > 5 {
			x, y = s.measured("game", fps, "final_x"), 0
			blockLeft, blockHeight = 565, 150 // the wall
		}

		// The camera moves, so the hero is placed by the block ahead and the ground behind.
		lane := insidePanel(lanes[i])
		top := widest(s.patches("the block's top", lane, s.theme.Axis))
		ground := widest(s.patches("the ground", lane.CutLeft(lane.W/4), s.solid()))
		scale := (ground.Y - top.Y) / blockHeight
		centre := gfx.Pt(top.X+(x-blockLeft)*scale, ground.Y-(y+size/2)*scale)
		s.expectDisc(fmt.Sprintf("the hero at %g fps", fps), centre, size/2*scale, s.theme.Good)

		if s.time < 5 {
			centre.X = lanes[i].At(0.5, 0).X + cameraDistance(fps)*scale
			s.expectDisc(fmt.Sprintf("the hero, ahead of the camera at %g fps,", fps), centre, size/2*scale, s.theme.Good)
		}
	}
}

// cameraDistance returns how far the platformer's camera settles behind a running hero.
func cameraDistance(fps float64) float64 {
	kept := math.Pow(0.9, 60/fps)
	return 150 / fps * kept / (1 - kept)
}

// probeSteer holds for the demonstration's first 1.5 s: right from 0.3 s to 1.3 s, and up from 0.9 s.
func probeSteer(s *shot) {
	const dt = 1.0 / 60
	place, velocity := gfx.Vec3{320, 180}, gfx.Vec3{}
	for frame := range int(ticks(s.time, 60)) {
		var held gfx.Vec3
		if frame >= 18 && frame < 78 {
			held[0] = 1
		}
		if frame >= 54 {
			held[1] = -1
		}
		velocity = velocity.Add(held.Mul(s.values.Number("acceleration") * dt / max(1, held.Len())))
		velocity = velocity.Mul(math.Exp(-s.values.Number("drag") * dt))
		velocity = velocity.Mul(min(1, s.values.Number("max-speed")/velocity.Len()))
		place = place.Add(velocity.Mul(dt))
	}
	s.expectInField("the disc", place.X(), place.Y())
}

// probeForces holds for the demonstration's first 1.6 s, in which up is held from 1 s.
func probeForces(s *shot) {
	moved := func(force string, since float64) float64 {
		return eulerDistance(s.values.Number(force)/s.values.Number("mass"), max(0, ticks(s.time-since, 60)), 1.0/60)
	}
	s.expectInField("the puck", 320+moved("wind", 0), 240+moved("gravity", 0)-moved("thrust", 1))
}

// expectInField looks for the disc of steer or forces, at a place in their field, which is 640 pixels wide.
func (s *shot) expectInField(what string, x, y float64) {
	s.Helper()
	field := union(s.patches("the field", insidePanel(s.landmarks(1)[0]), s.theme.Background))
	scale := field.W / 640
	s.expectBall(what, field.At(0, 0).Add(x*scale, y*scale), 14*scale, s.theme.Good)
}
