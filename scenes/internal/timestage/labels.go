package timestage

import (
	"dtlab/gfx"
	"math"
)

// DrawLabels writes on the stage, most important first. What finds no room is left out.
func (v *View) DrawLabels() {
	for loop := range v.Shown.All {
		v.PointTo(loop, v.Centres[loop], v.Radius, v.heightText(loop))
		v.KeepClear(v.Centres[loop], v.Radius)
	}
	for loop := range v.Shown.All {
		v.drawVelocity(loop)
	}
	if v.View.Introducing {
		v.drawTimeArrow()
	}
	v.drawRulerNumbers()
	v.drawHitchNames()
	v.drawSeconds()
	for loop := range v.Shown.All {
		if _, size := v.World.Project(v.Centres[loop]); v.View.Shows("numbers") && v.showsRuler() && v.gathered < 0.3 && !v.Spending.Opened {
			v.Note(v.Centres[loop], gfx.Pt(size*v.Radius+14, 0), v.heightText(loop), gfx.Small(v.Theme.Series[v.Series(loop)]))
		}
	}
}

func (v *View) heightText(loop int) string {
	metres := v.Value(loop, v.height)
	if s := v.Spending; s.Frame > 0 {
		metres = v.progressIn(loop, s.Frame, s.Time, s.Fixed).at.height
	}
	if v.stage.High < 2 {
		return v.Canvas.Format("%.2f m", metres)
	}
	return v.Canvas.Format("%.1f m", metres)
}

// CallOutInTheAir puts the event's number, if it has one, over its loop's trail, clear of all that came before it.
func (v *View) CallOutInTheAir() {
	if !v.CallsOut() {
		return
	}
	e, highest := v.Event, v.stage.Low
	for frame := v.ShownAt(v.Frames[e.Last].End - v.stage.Memory/2); frame <= e.Last; frame++ {
		highest = max(highest, v.Get(e.Loop, frame, v.height))
	}
	place := v.Place(e.Loop, min(highest, v.stage.High), min(v.now, v.Frames[e.Last].End))
	if at, size := v.World.Project(place); size > 0 {
		v.DrawCallOut(at.Add(-size*v.Radius-24, -size*v.Radius), gfx.Pt(1, 1))
	}
}

// drawTimeArrow says that depth is time.
func (v *View) drawTimeArrow() {
	x := v.nearSide * v.edge()
	now, past := gfx.Vec3{x, 0, 0}, gfx.Vec3{x, 0, -0.6 * v.depth}
	style := gfx.Style{Size: gfx.BodyText, Face: gfx.Bold, Color: v.Theme.Text}.Centred()
	v.World.Arrow(gfx.Pen{Color: v.Theme.Text, Width: 4}, now, past)
	v.Note(now, gfx.Pt(0, 30), "now", style)
	v.Note(past, gfx.Pt(30, -34), "the past", style)
	v.Note(now.Add(past).Mul(0.5), gfx.Pt(-40, 64), "Depth is time", style)
}

func (v *View) drawRulerNumbers() {
	if !v.showsRuler() {
		return
	}
	style, side := gfx.Small(v.Theme.Muted), v.rulerSide()
	style.Align = (1 - side) / 2
	for metres := range v.rulerAxis().Ticks {
		mark := v.rulerFoot().Add(gfx.Vec3{0, v.y(metres), 0}).Add(v.Right().Mul(0.13 * side))
		v.Note(mark, gfx.Pt(8*side, 0), v.Canvas.Format("%g m", metres), style)
	}
}

// besideAxis returns the place and the offset for a label of some width, just off the time axis.
func (v *View) besideAxis(time, width float64) (gfx.Vec3, gfx.Point) {
	tick := gfx.Vec3{v.nearSide * (v.edge() + 0.22), 0, v.z(time)}
	// Side-on a tick points at the camera, and its label goes under it.
	across := gfx.Vec3{v.nearSide, 0, 0}.Dot(v.Right())
	across = math.Copysign(gfx.Ramp(math.Abs(across), 0.3, 0.6), across)
	return tick, gfx.Pt((width/2+10)*across, 24-14*math.Abs(across))
}

func (v *View) drawHitchNames() {
	style := gfx.Small(v.Theme.Text).Centred()
	for i := v.ShownAt(v.time) + 1; i > v.ShownAt(v.oldest()) && v.Runs == 1; i-- {
		if !v.Frame(i).Hitch {
			continue
		}
		first, last := v.HitchAround(i)
		start, end := v.Frame(first).Start, v.Frame(last).End
		if middle := (max(start, v.oldest()) + min(end, v.now)) / 2; v.Fade(middle) > 0.3 && (!v.Spending.Opened || v.Spending.Frame > last) {
			text := v.Canvas.Format("%s hitch", v.Duration(end-start))
			place, offset := v.besideAxis(middle, v.Canvas.Width(text, style))
			v.Note(place, offset, text, style)
		}
		i = first
	}
}

func (v *View) drawSeconds() {
	style := gfx.Small(v.Theme.Muted).Centred()
	for second := math.Floor(v.now); second >= v.oldest() && v.Fade(second) > 0.15 && !v.Spending.Opened; second-- {
		text := v.Canvas.Format("%.0f s", second)
		place, offset := v.besideAxis(second, v.Canvas.Width(text, style))
		v.Note(place, offset, text, style)
	}
}
