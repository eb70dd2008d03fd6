package timestage

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// front is the z of the floor's cut face.
const front = 1.3

func (d *Drawing) drawFloor(thickness float64) {
	w, edge := d.Space, d.edge()
	pool := gfx.Patch{X: -d.slant * d.depth / 2, Z: -d.depth * (0.1 + 0.3*d.sideways), ReachX: edge + 7 - 3.5*d.overhead + 3*d.columns}
	pool.ReachZ = d.depth*(1.15-0.25*d.sideways) + 4*d.columns
	w.Slab(gfx.Slab{
		Pool:      pool,
		Cell:      gfx.Patch{Z: d.z(math.Floor(d.now)), ReachX: 0.6, ReachZ: d.pace / 4 * (1 + d.columns)},
		Thickness: max(0.6, thickness+0.3, 12*d.columns), Front: sim.Lerp(front, d.Radius, d.columns), Opacity: 0.25,
	})
	first, last := d.History.ShownAt(d.oldest())+1, d.History.ShownAt(d.time)
	for i := first; i <= last+1 && d.Plan.Runs == 1; i++ {
		if frame := d.History.Frame(i); frame.Hitch {
			far, near := d.z(max(frame.Start, d.oldest())), d.z(min(frame.End, d.now))
			color := d.Theme.Band.Fade(d.Fade(min(frame.End, d.now)) * (0.3 + 0.7*d.quiet()))
			if i > last && !d.Spending.Opened {
				color = d.Theme.Text.Fade(0.75)
			}
			w.Band(gfx.Patch{X: d.slant * (far + near) / 2, Z: (far + near) / 2, ReachX: edge + 0.2, ReachZ: (near - far) / 2}, color)
		}
	}
	for i := first; i <= last && d.overhead > 0.02 && d.Plan.Runs == 1; i++ {
		// From above, a line for each frame turns their rhythm into a bar code.
		end := d.History.Frames[i].End
		pen := gfx.Pen{Color: d.Theme.Axis.Fade(0.5 * d.overhead * d.Fade(end) * min(1, 90/d.Plan.Stream.FPS)), Width: 1.5}
		w.Segment(pen, gfx.Vec3{-edge, 0, d.z(end)}, gfx.Vec3{edge, 0, d.z(end)})
	}
	for loop := range d.Shown.All {
		d.intoThePast(gfx.Pen{Color: d.Theme.Strokes[d.Series(loop)].Mix(d.Theme.Axis, d.gathered).Fade(0.55), Width: 1.5}, d.LaneX(loop))
	}
	if !d.hasTimeAxis() {
		return
	}
	pen, x := gfx.Pen{Color: d.Theme.Axis, Width: 2}, d.nearSide*edge
	d.intoThePast(pen, x)
	for second := math.Ceil(d.oldest()); second <= d.now; second++ {
		pen.Color = d.Theme.Axis.Fade(d.Fade(second))
		w.Segment(pen, d.at(x, 0, d.z(second)), d.at(x+d.nearSide*0.22, 0, d.z(second)))
	}
}

// intoThePast draws a line along the floor, from the front plane back to the oldest time.
func (d *Drawing) intoThePast(pen gfx.Pen, x float64) {
	const pieces = 16 // enough for the fade to look smooth
	line := d.Space.Line(pen)
	for i := range pieces + 1 {
		t := sim.Lerp(d.oldest(), d.now, float64(i)/pieces)
		line.To(d.at(x, 0, d.z(t)), d.Fade(t))
	}
	line.End()
}

func (d *Drawing) rulerAxis() gfx.Axis {
	return gfx.Axis{Low: d.stage.Low, High: d.stage.High, Step: gfx.RoundStep((d.stage.High - d.stage.Low) / 5)}
}

func (d *Drawing) hasTimeAxis() bool {
	return d.View.Shows("labels") && (!d.View.Focus || d.Kept.Has(scene.Ruler))
}

func (d *Drawing) showsRuler() bool { return d.Kept.Has(scene.Ruler) && d.View.Pose.Pitch < 65 }

// drawRuler draws the ruler, which measures to a ball's centre, and a pole for each loop.
func (d *Drawing) drawRuler() {
	if !d.showsRuler() {
		return
	}
	w, foot, top := d.Space, d.rulerFoot(), gfx.Vec3{0, d.y(d.stage.High), 0}
	pen, tick := gfx.Pen{Color: d.Theme.Axis, Width: 2}, d.Right().Mul(0.13)
	w.Segment(pen, foot, foot.Add(top))
	for metres := range d.rulerAxis().Ticks {
		mark := foot.Add(gfx.Vec3{0, d.y(metres), 0})
		w.Segment(pen, mark, mark.Add(tick.Mul(d.rulerSide())))
		// Seen at an angle, equal heights are not level in the picture, so a line carries each mark across the lanes.
		far := gfx.Vec3{d.nearSide * (d.edge() - 0.6) * (1 - d.gathered), mark.Y(), 0}
		w.Segment(gfx.Pen{Color: d.Theme.Axis.Fade(0.34 * d.quiet()), Width: 1.5}, mark, far)
	}

	pen = gfx.Pen{Color: d.Theme.Axis.Fade(0.6 * (1 - d.gathered) * d.quiet()), Width: 1.5}
	for loop := range d.Shown.All {
		foot := gfx.Vec3{d.LaneX(loop), 0, 0}
		w.Segment(pen, foot, foot.Add(top))
	}
}

// drawLevel draws a line across the lanes at the exact solution's height, unless the ruler's lines are there to compare heights by.
func (d *Drawing) drawLevel() {
	if d.showsRuler() || !d.View.Shows("exact") || d.Shown.Count() < 2 {
		return
	}
	exact, _ := d.stage.Exact(d.now)
	pen := gfx.Pen{Color: d.Theme.Text.Fade(0.4 * d.quiet() * d.Level() * (1 - d.gathered)), Width: 2}
	first, rim := -float64(d.Shown.Count()-1)/2*d.laneGap, min(1.12*d.Radius, d.laneGap/2)
	for gap := range d.Shown.Count() - 1 {
		x := first + float64(gap)*d.laneGap
		d.Space.Segment(pen, gfx.Vec3{x + rim, d.y(exact), 0}, gfx.Vec3{x + d.laneGap - rim, d.y(exact), 0})
	}
}

// Right returns the level direction that points to the right of the picture.
func (d *Drawing) Right() gfx.Vec3 {
	sin, cos := math.Sincos(d.View.Pose.Yaw * math.Pi / 180)
	return gfx.Vec3{cos, 0, sin}
}

// rulerSide is 1 if the ruler's numbers go to its right, and -1 to its left.
func (d *Drawing) rulerSide() float64 {
	return math.Copysign(1, d.rulerFoot().Sub(gfx.Vec3{0, 0, -d.depth / 4}).Dot(d.Right()))
}
