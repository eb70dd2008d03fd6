package timestage

import (
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
)

func (d *Drawing) drawTrails(loop int) {
	if !d.View.Shows("trails") {
		return
	}
	w, quiet := d.Space, d.quiet()
	if d.Plan.Runs > 1 {
		for _, h := range d.Run.Histories {
			d.trace(w.Line(d.Pen(loop, 2.2, 0.25+1.5/float64(d.Plan.Runs+1))), h, loop, true)
		}
		d.drawExactArc(loop)
		return
	}
	if d.stage.Baseline == 0 {
		d.trace(w.Curtain(d.Theme.Paints[d.Series(loop)].Fade(0.24*quiet*(1-0.45*d.gathered)), 0.7*RulerUnits), d.History, loop, false)
	}
	d.drawExactArc(loop)
	d.trace(w.Line(d.Pen(loop, 2+1.5*d.columns, quiet*(0.9-0.6*d.overhead))), d.History, loop, true)

	// Beads shrink as frames crowd, or they would merge into a thick line.
	radius := d.BeadRadius(max(0.04*d.columns, min(0.05, (0.95-0.55*d.overhead)*d.pace/d.Plan.Stream.FPS)))
	first, last := d.History.ShownAt(d.oldest()), d.History.LastSound(loop, d.History.ShownAt(d.time))
	for i := first; i <= last; i++ {
		end := d.History.Frames[i].End
		place := d.Place(loop, d.History.Get(loop, i, d.height), end)
		w.Bead(place, radius, d.Theme.Strokes[d.Series(loop)].Fade(quiet*d.Fade(end)))
		// No frame was drawn during a hitch, so a dotted line crosses it.
		if next := d.History.Frame(i + 1); next.Hitch && !slices.Contains(d.opened, i+1) && !d.History.Stopped(loop, i+1) {
			pen := d.Pen(loop, 2, 0.8*quiet*d.Fade(end))
			pen.Dash, pen.Gap = 3, 8
			w.Segment(pen, place, d.Place(loop, d.History.Get(loop, min(i+1, last), d.height), min(next.End, d.now)))
		}
	}
}

// trace takes a strip through a ball's heights. It can leave a gap at each hitch, where no frame was.
func (d *Drawing) trace(strip *gfx.Strip, h *experiment.History, loop int, gaps bool) {
	last := h.LastSound(loop, h.ShownAt(d.time))
	for i := h.ShownAt(d.oldest()); i <= last; i++ {
		frame := &h.Frames[i]
		if gaps && frame.Hitch || slices.Contains(d.opened, i) {
			strip.End()
		}
		strip.To(d.Place(loop, h.Get(loop, i, d.height), frame.End), d.Fade(frame.End))
	}
	if !gaps && !d.Spending.Opened && !d.History.Stopped(loop, d.Now) {
		strip.To(d.Centres[loop], 1)
	}
	strip.End()
}

func (d *Drawing) drawExactArc(loop int) {
	// Gathered lanes share one arc.
	if !d.View.Shows("exact") || d.gathered > 0.99 && d.Shown.Rank(loop) > 0 {
		return
	}
	interval := d.stage.ExactInterval
	line := d.Space.Line(gfx.Pen{Color: d.Theme.Text.Fade(0.42 * d.quiet() * (1 - d.overhead)), Width: 1.5})
	for t := d.oldest(); ; {
		height, corner := d.stage.Exact(t)
		line.To(d.Place(loop, height, t), d.Fade(t))
		if t >= d.now {
			break
		}
		// Stopping at each corner keeps it sharp.
		t = min(t+interval, corner, d.now)
	}
	line.End()
}
