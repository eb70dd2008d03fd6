// Package timestage draws lanes in which a ball moves up and down, and time is depth: the
// balls are in the front plane, which is now, and their past recedes behind them.
package timestage

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// A Stage describes what the lanes show.
type Stage struct {
	*comparison.Run
	// Drawn is the height that a player sees, in metres. Stepped and Velocity are the loop's own state.
	Drawn, Stepped, Velocity experiment.Quantity
	// Low and High are the heights at the floor and at the ruler's top.
	Low, High float64
	// Baseline is how far over the floor, in the stage's units, the ruler starts.
	Baseline float64
	// Depth and Headroom are how far the picture reaches under the floor and over the ruler, in those units.
	Depth, Headroom float64
	// Memory is how many seconds of the past are drawn.
	Memory float64
	// UsualSpeed is that of a velocity arrow of medium length.
	UsualSpeed float64
	// Exact returns the exact solution's height, and the time of its next corner.
	Exact func(time float64) (height, corner float64)
	// ExactInterval is how often to sample that for a smooth curve, in seconds.
	ExactInterval float64
	// Detour, if set, returns a point that a step passes through, as a share of the step and a height.
	// One at the very end is where the step really ended, before it was put right.
	Detour func(loop int, step comparison.Step) (share, height float64, found bool)

	view View // kept here so that drawing allocates nothing
}

// A View is a stage at one moment, being drawn.
type View struct {
	*comparison.Picture
	framing
	World *gfx.World

	stage *Stage
	// height is the quantity that is drawn.
	height experiment.Quantity
	// Centres holds where each loop's ball is.
	Centres [experiment.MostLoops]gfx.Vec3
	// waypoints is scratch memory for the x-ray.
	waypoints []waypoint
}

// Open draws all but the labels. A scene then adds what is its own, and calls [View.DrawLabels].
func (s *Stage) Open(p *comparison.Picture) *View {
	v := &s.view
	*v = View{Picture: p, stage: s, height: s.Drawn, waypoints: v.waypoints}
	if p.Spending.Frame > 0 {
		v.height = s.Stepped
	}
	v.framing = newFraming(s, p)
	depth := s.Depth
	for loop := range p.Shown.All {
		v.Centres[loop] = v.Place(loop, p.Value(loop, v.height), v.now)
		if p.Spending.Frame > 0 {
			v.Centres[loop] = v.spent(loop)
			depth = max(depth, v.deepest(loop))
		}
	}
	v.World = p.Look(v.camera(p.View.Pose, v.cameraRoom(), depth), func(loop int) gfx.Vec3 { return v.Centres[loop] })

	v.drawFloor(depth)
	v.drawRuler()
	for loop := range p.Shown.All {
		v.drawTrails(loop)
		v.drawSpending(loop)
		v.drawBall(loop)
	}
	return v
}

// cameraRoom returns what the axes' numbers leave of the room.
func (v *View) cameraRoom() gfx.Rect {
	room := v.Room.Inset(min(scene.Indent, v.Room.W/20), 0)
	room.CutTop(min(24, room.H/20))
	if v.View.Shows("labels") && room.H > 240 && room.W > 400 {
		room.CutLeft(44 + 14*v.gathered)
		room.CutRight(56 * (1 - v.sideways))
		room.CutBottom(70 * v.overhead)
	}
	return room
}

func (v *View) drawBall(loop int) {
	centre := v.Centres[loop]
	v.World.Sphere(v.Body(loop, centre, v.Radius))
	v.Landmark(loop, centre, v.Radius, 0.45*v.stage.homeDistance())
	exact, _ := v.stage.Exact(v.now)
	v.DrawExact(v.Place(loop, exact, v.now), v.Radius, v.quiet())
}

// Ghost draws a loop's ball where it was, or would have been.
func (v *View) Ghost(loop int, centre gfx.Vec3, strength float64) {
	v.World.Sphere(v.GhostOf(loop, centre, v.Radius, strength))
}
