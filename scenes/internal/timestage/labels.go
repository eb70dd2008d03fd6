package timestage

import (
	"math"

	"dtlab/gfx"
)

// DrawLabels writes on the stage, most important first. What finds no room is left out.
func (d *Drawing) DrawLabels() {
	for loop := range d.Shown.All {
		d.PointTo(loop, d.Centres[loop], d.Radius, d.heightText(loop))
		d.KeepClear(d.Centres[loop], d.Radius)
	}
	for loop := range d.Shown.All {
		d.drawVelocity(loop)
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

// CallOutInTheAir puts the event's number, if it has one, over its loop's trail, clear of all that came before it.
func (d *Drawing) CallOutInTheAir() {
	if !d.CallsOut() {
		return
	}
	e, highest := d.Event, d.stage.Low
	for frame := d.History.ShownAt(d.History.Frames[e.Last].End - d.stage.Memory/2); frame <= e.Last; frame++ {
		highest = max(highest, d.History.Get(e.Loop, frame, d.height))
	}
	place := d.Place(e.Loop, min(highest, d.stage.High), min(d.now, d.History.Frames[e.Last].End))
	if at, size := d.Space.Project(place); size > 0 {
		d.DrawCallOut(at.Add(-size*d.Radius-24, -size*d.Radius), gfx.Pt(1, 1))
	}
}

// drawTimeArrow says that depth is time.
func (d *Drawing) drawTimeArrow() {
	x := d.nearSide * d.edge()
	now, past := gfx.Vec3{x, 0, 0}, gfx.Vec3{x, 0, -0.6 * d.depth}
	style := gfx.Style{Size: gfx.BodyText, Face: gfx.Bold, Color: d.Theme.Text}.Centred()
	d.Space.Arrow(gfx.Pen{Color: d.Theme.Text, Width: 4}, now, past)
	d.Note(now, gfx.Pt(0, 30), "now", style)
	d.Note(past, gfx.Pt(30, -34), "the past", style)
	d.Note(now.Add(past).Mul(0.5), gfx.Pt(-40, 64), "Depth is time", style)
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
	tick := gfx.Vec3{d.nearSide * (d.edge() + 0.22), 0, d.z(time)}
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
