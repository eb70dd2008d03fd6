package timestage

import (
	"dtlab/gfx"
	"dtlab/sim"
	"math"
)

// front is the z of the floor's cut face.
const front = 1.3

func (v *View) drawFloor(thickness float64) {
	w, edge := v.World, v.edge()
	w.Slab(gfx.Slab{
		Pool:      gfx.Patch{Z: -v.depth * (0.1 + 0.3*v.sideways), ReachX: edge + 7 - 3.5*v.overhead, ReachZ: v.depth * (1.15 - 0.25*v.sideways)},
		Cell:      gfx.Patch{Z: v.z(math.Floor(v.now)), ReachX: 0.6, ReachZ: v.pace / 4},
		Thickness: max(0.6, thickness+0.3), Front: front, Opacity: 0.25,
	})
	first, last := v.ShownAt(v.oldest())+1, v.ShownAt(v.time)
	for i := first; i <= last+1 && v.Runs == 1; i++ {
		if frame := v.Frame(i); frame.Hitch {
			far, near := v.z(max(frame.Start, v.oldest())), v.z(min(frame.End, v.now))
			color := v.Theme.Band.Fade(v.Fade(min(frame.End, v.now)) * (0.3 + 0.7*v.quiet()))
			if i > last && !v.Spending.Opened {
				color = v.Theme.Text.Fade(0.75)
			}
			w.Band(gfx.Patch{Z: (far + near) / 2, ReachX: edge + 0.2, ReachZ: (near - far) / 2}, color)
		}
	}
	for i := first; i <= last && v.overhead > 0.02 && v.Runs == 1; i++ {
		// From above, a line for each frame turns their rhythm into a bar code.
		end := v.Frames[i].End
		pen := gfx.Pen{Color: v.Theme.Axis.Fade(0.5 * v.overhead * v.Fade(end) * min(1, 90/v.Stream.FPS)), Width: 1.5}
		w.Segment(pen, gfx.Vec3{-edge, 0, v.z(end)}, gfx.Vec3{edge, 0, v.z(end)})
	}
	for loop := range v.Shown.All {
		v.intoThePast(gfx.Pen{Color: v.Theme.Strokes[v.Series(loop)].Mix(v.Theme.Axis, v.gathered).Fade(0.55), Width: 1.5}, v.LaneX(loop))
	}
	if !v.View.Shows("labels") {
		return
	}
	pen, x := gfx.Pen{Color: v.Theme.Axis, Width: 2}, v.nearSide*edge
	v.intoThePast(pen, x)
	for second := math.Ceil(v.oldest()); second <= v.now; second++ {
		pen.Color = v.Theme.Axis.Fade(v.Fade(second))
		w.Segment(pen, gfx.Vec3{x, 0, v.z(second)}, gfx.Vec3{x + v.nearSide*0.22, 0, v.z(second)})
	}
}

// intoThePast draws a line along the floor, from the front plane back to the oldest time.
func (v *View) intoThePast(pen gfx.Pen, x float64) {
	const pieces = 16 // enough for the fade to look smooth
	line := v.World.Line(pen)
	for i := range pieces + 1 {
		t := sim.Lerp(v.oldest(), v.now, float64(i)/pieces)
		line.To(gfx.Vec3{x, 0, v.z(t)}, v.Fade(t))
	}
	line.End()
}

func (v *View) rulerAxis() gfx.Axis {
	return gfx.Axis{Low: v.stage.Low, High: v.stage.High, Step: gfx.RoundStep((v.stage.High - v.stage.Low) / 5)}
}

func (v *View) showsRuler() bool { return v.View.Shows("labels") && v.View.Pose.Pitch < 65 }

// drawRuler draws the ruler, which measures to a ball's centre, and a pole with the same marks for each loop.
func (v *View) drawRuler() {
	if !v.showsRuler() {
		return
	}
	w, foot, top := v.World, v.rulerFoot(), gfx.Vec3{0, v.y(v.stage.High), 0}
	pen, tick := gfx.Pen{Color: v.Theme.Axis, Width: 2}, v.Right().Mul(0.09)
	w.Segment(pen, foot, foot.Add(top))
	for metres := range v.rulerAxis().Ticks {
		mark := foot.Add(gfx.Vec3{0, v.y(metres), 0})
		w.Segment(pen, mark, mark.Add(tick.Mul(1.4*v.rulerSide())))
		// Level views are for comparing heights, so they get lines to compare against.
		if strength := max(v.frontal, v.gathered); strength > 0.02 {
			w.Segment(gfx.Pen{Color: v.Theme.Axis.Fade(0.3 * strength), Width: 1.5}, mark, gfx.Vec3{-mark.X(), mark.Y(), 0})
		}
	}

	pen = gfx.Pen{Color: v.Theme.Axis.Fade(0.6 * (1 - v.gathered) * v.quiet()), Width: 1.5}
	for loop := range v.Shown.All {
		foot := gfx.Vec3{v.LaneX(loop), 0, 0}
		w.Segment(pen, foot, foot.Add(top))
		for metres := range v.rulerAxis().Ticks {
			mark := foot.Add(gfx.Vec3{0, v.y(metres), 0})
			w.Segment(pen, mark.Sub(tick), mark.Add(tick))
		}
	}
}

// Right returns the level direction that points to the right of the picture.
func (v *View) Right() gfx.Vec3 {
	sin, cos := math.Sincos(v.View.Pose.Yaw * math.Pi / 180)
	return gfx.Vec3{cos, 0, sin}
}

// rulerSide is 1 if the ruler's numbers go to its right, and -1 to its left.
func (v *View) rulerSide() float64 {
	return math.Copysign(1, v.rulerFoot().Sub(gfx.Vec3{0, 0, -v.depth / 4}).Dot(v.Right()))
}
