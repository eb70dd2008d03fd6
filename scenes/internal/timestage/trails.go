package timestage

import (
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
)

func (v *View) drawTrails(loop int) {
	if !v.View.Shows("trails") {
		return
	}
	w, quiet := v.World, v.quiet()
	if v.Runs > 1 {
		for _, h := range v.Histories {
			v.trace(w.Line(v.Pen(loop, 2.2, 0.25+1.5/float64(v.Runs+1))), h, loop, true)
		}
		v.drawExactArc(loop)
		return
	}
	if v.stage.Baseline == 0 {
		v.trace(w.Curtain(v.Theme.Paints[v.Series(loop)].Fade(0.24*quiet*(1-0.45*v.gathered)), 0.7*RulerUnits), v.History, loop, false)
	}
	v.drawExactArc(loop)
	v.trace(w.Line(v.Pen(loop, 2, quiet*(0.9-0.6*v.overhead))), v.History, loop, true)

	// Beads shrink as frames crowd, or they would merge into a thick line.
	radius := v.BeadRadius(min(0.05, (0.95-0.55*v.overhead)*v.pace/v.Stream.FPS))
	first, last := v.ShownAt(v.oldest()), v.LastSound(loop, v.ShownAt(v.time))
	for i := first; i <= last; i++ {
		end := v.Frames[i].End
		place := v.Place(loop, v.Get(loop, i, v.height), end)
		w.Bead(place, radius, v.Theme.Strokes[v.Series(loop)].Fade(quiet*v.Fade(end)))
		// No frame was drawn during a hitch, so a dotted line crosses it.
		if next := v.Frame(i + 1); next.Hitch && !slices.Contains(v.opened, i+1) && !v.Stopped(loop, i+1) {
			pen := v.Pen(loop, 2, 0.8*quiet*v.Fade(end))
			pen.Dash, pen.Gap = 3, 8
			w.Segment(pen, place, v.Place(loop, v.Get(loop, min(i+1, last), v.height), min(next.End, v.now)))
		}
	}
}

// trace takes a strip through a ball's heights. It can leave a gap at each hitch, where no frame was.
func (v *View) trace(strip *gfx.Strip, h *experiment.History, loop int, gaps bool) {
	last := h.LastSound(loop, h.ShownAt(v.time))
	for i := h.ShownAt(v.oldest()); i <= last; i++ {
		frame := &h.Frames[i]
		if gaps && frame.Hitch || slices.Contains(v.opened, i) {
			strip.End()
		}
		strip.To(v.Place(loop, h.Get(loop, i, v.height), frame.End), v.Fade(frame.End))
	}
	if !gaps && !v.Spending.Opened && !v.Stopped(loop, v.Now) {
		strip.To(v.Centres[loop], 1)
	}
	strip.End()
}

func (v *View) drawExactArc(loop int) {
	// Gathered lanes share one arc.
	if !v.View.Shows("exact") || v.gathered > 0.99 && v.Shown.Rank(loop) > 0 {
		return
	}
	interval := v.stage.ExactInterval
	line := v.World.Line(gfx.Pen{Color: v.Theme.Text.Fade(0.42 * v.quiet() * (1 - v.overhead)), Width: 1.5})
	for t := v.oldest(); ; {
		height, corner := v.stage.Exact(t)
		line.To(v.Place(loop, height, t), v.Fade(t))
		if t >= v.now {
			break
		}
		// Stopping at each corner keeps it sharp.
		t = min(t+interval, corner, v.now)
	}
	line.End()
}
