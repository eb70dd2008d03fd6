package comparison

import (
	"math"
	"math/bits"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// A LaneSet has a bit for each lane.
type LaneSet uint8

// All yields the lanes in order.
func (s LaneSet) All(yield func(int) bool) {
	for lane := range experiment.MostLanes {
		if s.Has(lane) && !yield(lane) {
			return
		}
	}
}

// Has reports whether a lane is in the set.
func (s LaneSet) Has(lane int) bool { return s&(1<<lane) != 0 }

// Count returns how many lanes there are.
func (s LaneSet) Count() int { return bits.OnesCount8(uint8(s)) }

// Rank returns how many of the set come before a lane.
func (s LaneSet) Rank(lane int) int { return (s & (1<<lane - 1)).Count() }

// A Picture is a run at one moment, being drawn.
type Picture struct {
	*Run
	Canvas *gfx.Canvas
	View   *scene.View
	Theme  *gfx.Theme
	Shown  LaneSet
	// Now is the index of the frame on show.
	Now int
}

// Draw implements [scene.Run].
func (r *Run) Draw(c *gfx.Canvas, view *scene.View) {
	p := &r.picture
	*p = Picture{Run: r, Canvas: c, View: view, Theme: c.Theme(), Now: r.ShownAt(view.Time)}
	for lane := range r.Lanes {
		if view.Shows(r.Lanes[lane].Name) {
			p.Shown |= 1 << lane
		}
	}

	area := view.Area
	var plotArea gfx.Rect
	wide, plots := area.W > 1.1*area.H, p.wantedPlots()
	if wide && plots.count > 0 && area.W > 1100 {
		plotArea = area.CutRight(max(460, min(600, 0.31*area.W)))
		area.CutRight(scene.Gap)
	}
	caption, longest := r.stage.Caption(view.Time, p.Shown)
	scene.Header(c, view, &area, scene.Words{Title: p.title(), Caption: caption, Longest: longest, Source: r.source})
	if !wide && area.W > 460 {
		plotArea = area.CutBottom(plots.heightWithin(area.H - max(480, min(0.55*area.W, 600), min(0.82*area.W, 0.56*area.H))))
	}
	r.stage.Draw(p, area)
	p.drawPlots(plotArea, plots)
}

func (p *Picture) title() string {
	return [...]string{
		"One dt stream", "One dt stream, one game loop", "One dt stream, two game loops", "One dt stream, three game loops",
		"One dt stream, four game loops", "One dt stream, five game loops", "One dt stream, six game loops",
	}[p.Shown.Count()]
}

// Series returns the index of a lane's colour.
func (p *Picture) Series(lane int) int { return p.Lanes[lane].Series }

// Value returns a quantity of a lane as it is on show.
func (p *Picture) Value(lane int, q experiment.Quantity) float64 { return p.Get(lane, p.Now, q) }

// Percent writes a percentage with its sign.
func (p *Picture) Percent(x float64) string { return p.Canvas.Format(PercentFormat(x, true), x) }

// PercentFormat returns the format that suits a percentage.
func PercentFormat(x float64, signed bool) string {
	switch large := math.Abs(x) >= 99.95; {
	case large && signed:
		return "%+.0f%%"
	case large:
		return "%.0f%%"
	case signed:
		return "%+.1f%%"
	}
	return "%.1f%%"
}
