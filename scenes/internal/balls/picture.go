package balls

import (
	"math/bits"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

const mostBalls = 6

// A ballSet has a bit for each ball.
type ballSet uint8

func (s ballSet) all(yield func(int) bool) {
	for b := range mostBalls {
		if s.has(b) && !yield(b) {
			return
		}
	}
}

func (s ballSet) has(ball int) bool { return s&(1<<ball) != 0 }

func (s ballSet) count() int { return bits.OnesCount8(uint8(s)) }

// rank returns how many of the set come before a ball.
func (s ballSet) rank(ball int) int { return (s & (1<<ball - 1)).count() }

// A picture is the run at one moment, being drawn.
type picture struct {
	*run
	c     *gfx.Canvas
	view  *scene.View
	theme *gfx.Theme
	shown ballSet
	now   int // the index of the lead history's frame on show
}

func (r *run) Draw(c *gfx.Canvas, view *scene.View) {
	p := &r.drawing
	*p = picture{run: r, c: c, view: view, theme: c.Theme(), now: r.lead().shownAt(view.Time)}
	for b := range r.balls {
		if view.Shows(r.balls[b].name) {
			p.shown |= 1 << b
		}
	}

	area := view.Area
	var plotArea gfx.Rect
	wide, plots := area.W > 1.1*area.H, p.wantedPlots()
	if wide && plots.count > 0 && area.W > 1100 {
		plotArea = area.CutRight(max(460, min(600, 0.31*area.W)))
		area.CutRight(scene.Gap)
	}
	caption, longest := r.captionAt(view.Time, p.shown)
	scene.Header(c, view, &area, scene.Words{Title: p.title(), Caption: caption, Longest: longest, Source: r.source})
	if !wide && area.W > 460 {
		plotArea = area.CutBottom(plots.heightWithin(area.H - max(480, min(0.55*area.W, 600), min(0.82*area.W, 0.56*area.H))))
	}
	p.drawStage(area)
	p.drawPlots(plotArea, plots)
}

func (p *picture) title() string {
	return [...]string{
		"One dt stream", "One dt stream, one game loop", "One dt stream, two game loops", "One dt stream, three game loops",
		"One dt stream, four game loops", "One dt stream, five game loops", "One dt stream, six game loops",
	}[p.shown.count()]
}

func (p *picture) look(ball int) int { return p.balls[ball].look }

func (p *picture) mark(ball int) *mark { return &p.lead().marks[ball][p.now] }

func (p *picture) percent(x float64) string { return p.c.Format(percentFormat(x, true), x) }
