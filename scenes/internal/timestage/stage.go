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
	Run *comparison.Run
	// Drawn is the height that the game draws, in metres. Stepped and Velocity are the loop's own state.
	Drawn, Stepped, Velocity experiment.Quantity
	// Low and High are the heights at the floor and at the ruler's top.
	Low, High float64
	// Baseline is how far over the floor, in the stage's units, the ruler starts.
	Baseline float64
	// Depth and Headroom are how far the picture reaches under the floor and over the ruler, in those units.
	Depth, Headroom float64
	// NameHeight, if set, is where the loops' names stand in those units. Otherwise they ride on the balls.
	NameHeight float64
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

	drawing Drawing // kept here so that drawing allocates nothing
}

// A Drawing is a stage at one moment, being drawn.
type Drawing struct {
	*comparison.Picture
	Space *gfx.World
	// Radius is that of a ball.
	Radius float64

	stage *Stage
	// height is the quantity that is drawn.
	height experiment.Quantity
	// Centres holds where each loop's ball is.
	Centres [experiment.MostLoops]gfx.Vec3
	// waypoints is scratch memory for the x-ray.
	waypoints []waypoint

	// The rest is set by fitToCamera.
	gathered, overhead float64 // 0 to 1
	frontal, sideways  float64 // 0 to 1
	nearSide           float64 // the sign of x on the camera's side
	widened            float64 // in a low picture, the lanes spread to use its width
	laneGap            float64
	pace               float64 // units a second
	depth              float64 // how far back the past is drawn
	// columns is 1 when the lanes are the focus layout's, and slant is how far they then go to the left for each unit of depth.
	columns, slant float64
	// time is the playhead. In an opened frame now is how far that has been spent, and otherwise the same.
	time, now float64
	// opened lists the frames that are stretched, or still shrinking back.
	opened []int
}

// Open draws all but the labels. A scene then adds what is its own, and calls [Drawing.DrawLabels].
func (s *Stage) Open(p *comparison.Picture) *Drawing {
	d := &s.drawing
	*d = Drawing{Picture: p, stage: s, height: s.Drawn, waypoints: d.waypoints}
	if p.Spending.Frame > 0 {
		d.height = s.Stepped
	}
	d.fitToCamera()
	depth := s.Depth
	for loop := range p.Shown.All {
		d.Centres[loop] = d.Place(loop, p.Value(loop, d.height), d.now)
		if p.Spending.Frame > 0 {
			d.Centres[loop] = d.spent(loop)
			depth = max(depth, d.deepest(loop))
		}
	}
	d.Space = p.Look(d.camera(p.View.Pose, d.cameraRoom(), depth), func(loop int) gfx.Vec3 { return d.Centres[loop] })

	d.drawFloor(depth)
	d.drawRuler()
	d.drawLevel()
	for loop := range p.Shown.All {
		d.drawTrails(loop)
		d.drawSpending(loop)
		d.drawBall(loop)
	}
	return d
}

// cameraRoom returns what the axes' numbers leave of the room.
func (d *Drawing) cameraRoom() gfx.Rect {
	room := d.Room.Inset(min(scene.Indent, d.Room.W/20), 0)
	room.CutTop(max(d.NameHeight(), min(24, room.H/20)))
	if d.Kept.Has(scene.Ruler) {
		room.CutLeft(44 + 14*d.gathered)
		room.CutRight(56 * (1 - d.sideways))
		room.CutBottom(70 * d.overhead)
	}
	return room
}

func (d *Drawing) drawBall(loop int) {
	centre := d.Centres[loop]
	d.Space.Sphere(d.Body(loop, centre, d.Radius))
	d.Landmark(loop, centre, d.Radius, 0.45*d.stage.homeDistance())
	exact, _ := d.stage.Exact(d.now)
	d.DrawExact(d.Place(loop, exact, d.now), d.Radius, d.quiet())
}

// Ghost draws a loop's ball where it was, or would have been.
func (d *Drawing) Ghost(loop int, centre gfx.Vec3, strength float64) {
	d.Space.Sphere(d.GhostOf(loop, centre, d.Radius, strength))
}
