package gfx

import (
	"testing"

	"pgregory.net/rapid"
)

func TestAScrimCoversTheWorldAndLittleElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		c, pose := blank(), anyPose(t)
		pose.Distance += 15
		w := c.World(testSubject.Camera(pose), testSubject.Area)
		ball, from, to := Vec3{0, 3, 0}, Vec3{-2, 1, 0}, Vec3{3, 0, -1}
		w.Sphere(Sphere{Centre: ball, Radius: 0.5, Color: c.Theme().Text})
		w.Segment(Pen{Color: c.Theme().Text, Width: 4}, from, to)
		c.Scrim(c.Bounds(), 10, 1)
		c.finish()

		quad := &c.pass.Quads[c.scrims[0]]
		first, last := quad[0].Position, quad[2].Position
		left := Rect{float64(first[0]), float64(first[1]), float64(last[0] - first[0]), float64(last[1] - first[1])}
		for _, place := range []Vec3{ball.Add(w.up.Mul(0.5)), from, to} {
			if at, _ := w.Project(place); !left.Contains(at) {
				t.Fatalf("%v is outside %v", at, left)
			}
		}
		if left.Right() > 1200 {
			t.Fatalf("the scrim reaches to %v", left.Right())
		}
	})
}
