package timestage

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// DrawLabels writes on the stage, most important first. What finds no room is left out.
func (d *Drawing) DrawLabels() {
	for loop := range d.Shown.All {
		d.PointTo(loop, d.Centres[loop], d.Radius, d.heightText(loop))
		d.KeepClear(d.Centres[loop], d.Radius)
	}
	for loop := range d.Shown.All {
		if d.stage.NameHeight > 0 && d.gathered < 0.5 {
			d.DrawName(loop, gfx.Vec3{d.LaneX(loop), d.stage.NameHeight, 0}, 0)
		} else {
			d.DrawName(loop, d.Centres[loop], d.Radius)
		}
		d.drawVelocity(loop)
	}
	if d.View.Focus {
		d.nameExact()
	}
	if !d.hasTimeAxis() {
		return
	}
	if d.View.Introducing {
		d.drawTimeArrow()
	}
	d.drawRulerNumbers()
	d.drawHitchNames()
	d.drawSeconds()
	for loop := range d.Shown.All {
		if _, size := d.Space.Project(d.Centres[loop]); d.View.Shows("numbers") && d.showsRuler() && d.gathered < 0.3 && !d.Spending.Opened {
			d.Note(d.Centres[loop], gfx.Pt(size*d.Radius+14, 0), d.heightText(loop), gfx.Small(d.Theme.Series[d.Series(loop)]))
		}
	}
}

// nameExact stands in for the legend. It names the ring that the event's ball has strayed from, while the two are apart.
func (d *Drawing) nameExact() {
	if !d.HasFigure() || !d.View.Shows("exact") {
		return
	}
	exact, _ := d.stage.Exact(d.now)
	ring := d.Place(d.Event.Loop, exact, d.now)
	strength := d.quiet() * gfx.Ramp(ring.Sub(d.Centres[d.Event.Loop]).Len(), 0.6*d.Radius, 1.2*d.Radius)
	if _, size := d.Space.Project(ring); strength > 0.5 {
		style := gfx.Style{Size: max(gfx.SmallText, scene.TypeSize(0.85*d.NameStyle().Size)), Color: d.Theme.Text.Fade(2*strength - 1)}
		d.Note(ring, gfx.Pt(size*d.Radius+16, 0.7*style.Size), "exact", style)
	}
}

func (d *Drawing) heightText(loop int) string {
	metres := d.Value(loop, d.height)
	if s := d.Spending; s.Frame > 0 {
		metres = d.progressIn(loop, s.Frame, s.Time, s.Fixed).at.height
	}
	if d.stage.High < 2 {
		return d.Canvas.Format("%.2f m", metres)
	}
	return d.Canvas.Format("%.1f m", metres)
}

// DrawFigureInTheAir puts the event's large figure, if it has one, as near to the top of its loop's trail as that is clear.
func (d *Drawing) DrawFigureInTheAir() {
	if !d.HasFigure() {
		return
	}
	place, side := d.at(d.LaneX(d.Event.Loop), d.y(d.stage.High), -d.depth/4), gfx.Pt(1, 1)
	if d.columns > 0.5 { // a column is full to the top
		place, side = d.at(d.LaneX(d.Event.Loop)-d.Radius, -0.45, 0), gfx.Pt(0.5, 0)
	}
	d.DrawFigureAt(place, 0, side)
}

// DrawFigureAt puts the large figure at a place, or some way to its right, and clear of all that the balls do while it is on show.
func (d *Drawing) DrawFigureAt(place gfx.Vec3, right float64, side gfx.Point) {
	const slices, onShow = 8, 3.0
	end := d.History.Frames[d.Event.Last].End
	first, last := d.History.ShownAt(end-d.depth/d.pace), d.History.ShownAt(end+onShow)
	depth := min(0.9*d.depth, (end+onShow)*d.pace)
	for loop := range d.Shown.All {
		low, high := math.Inf(1), math.Inf(-1)
		for frame := first; frame <= last; frame++ {
			y := d.y(d.History.Get(loop, frame, d.height))
			low, high = min(low, y), max(high, y)
		}
		x := d.LaneX(loop)
		d.Avoid(d.Radius, gfx.Vec3{x, low, 0}, gfx.Vec3{x, max(high, d.stage.NameHeight), 0})
		for i := range slices {
			near, far := -depth*float64(i)/slices, -depth*float64(i+1)/slices
			d.Avoid(0.05, d.at(x, low, near), d.at(x, high, near), d.at(x, low, far), d.at(x, high, far))
		}
	}
	if at, size := d.Space.Project(place); size > 0 {
		d.DrawFigure(at.Add(right, 0), side)
	}
}

// drawTimeArrow says that depth is time.
func (d *Drawing) drawTimeArrow() {
	x := d.nearSide * d.edge()
	now, past := gfx.Vec3{x, 0, 0}, d.at(x, 0, -0.6*d.depth)
	style := gfx.Style{Size: gfx.BodyText, Face: gfx.Bold, Color: d.Theme.Text}.Centred()
	d.Space.Arrow(gfx.Pen{Color: d.Theme.Text, Width: 4}, now, past)
	d.Note(now, gfx.Pt(0, 30), "now", style)
	d.Note(past, gfx.Pt(30, -34), "the past", style)
	d.Note(now.Add(past).Mul(0.5), gfx.Pt(-76, 56), "Depth is time", style)
}

func (d *Drawing) drawRulerNumbers() {
	if !d.showsRuler() {
		return
	}
	style, side := gfx.Small(d.Theme.Muted), d.rulerSide()
	style.Align = (1 - side) / 2
	for metres := range d.rulerAxis().Ticks {
		mark := d.rulerFoot().Add(gfx.Vec3{0, d.y(metres), 0}).Add(d.Right().Mul(0.13 * side))
		d.Note(mark, gfx.Pt(8*side, 0), d.Canvas.Format("%g m", metres), style)
	}
}

// besideAxis returns the place and the offset for a label of some width, just off the time axis.
func (d *Drawing) besideAxis(time, width float64) (gfx.Vec3, gfx.Point) {
	tick := d.at(d.nearSide*(d.edge()+0.22), 0, d.z(time))
	// Side-on a tick points at the camera, and its label goes under it.
	across := gfx.Vec3{d.nearSide, 0, 0}.Dot(d.Right())
	across = math.Copysign(gfx.Ramp(math.Abs(across), 0.3, 0.6), across)
	return tick, gfx.Pt((width/2+10)*across, 24-14*math.Abs(across))
}

func (d *Drawing) drawHitchNames() {
	style := gfx.Small(d.Theme.Text).Centred()
	for i := d.History.ShownAt(d.time) + 1; i > d.History.ShownAt(d.oldest()) && d.Plan.Runs == 1; i-- {
		if !d.History.Frame(i).Hitch {
			continue
		}
		first, last := d.Run.HitchAround(i)
		start, end := d.History.Frame(first).Start, d.History.Frame(last).End
		if middle := (max(start, d.oldest()) + min(end, d.now)) / 2; d.Fade(middle) > 0.3 && (!d.Spending.Opened || d.Spending.Frame > last) {
			text := d.Canvas.Format("%s hitch", d.Duration(end-start))
			place, offset := d.besideAxis(middle, d.Canvas.Width(text, style))
			d.Note(place, offset, text, style)
		}
		i = first
	}
}

func (d *Drawing) drawSeconds() {
	style := gfx.Small(d.Theme.Muted).Centred()
	for second := math.Floor(d.now); second >= d.oldest() && d.Fade(second) > 0.15 && !d.Spending.Opened; second-- {
		text := d.Canvas.Format("%.0f s", second)
		place, offset := d.besideAxis(second, d.Canvas.Width(text, style))
		d.Note(place, offset, text, style)
	}
}
