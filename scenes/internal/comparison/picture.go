package comparison

import (
	"cmp"
	"math/bits"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// A LoopSet has a bit for each loop.
type LoopSet uint8

// All yields the loops in order.
func (s LoopSet) All(yield func(int) bool) {
	for loop := range experiment.MostLoops {
		if s.Has(loop) && !yield(loop) {
			return
		}
	}
}

// Has reports whether a loop is in the set.
func (s LoopSet) Has(loop int) bool { return s&(1<<loop) != 0 }

// Count returns how many loops there are.
func (s LoopSet) Count() int { return bits.OnesCount8(uint8(s)) }

// Rank returns how many of the set come before a loop.
func (s LoopSet) Rank(loop int) int { return (s & (1<<loop - 1)).Count() }

// A Picture is a run at one moment, being drawn.
type Picture struct {
	Run *Run
	// These three are the run's.
	Plan    *experiment.Plan
	History *experiment.History
	Loops   []experiment.Loop

	Canvas *gfx.Canvas
	View   *scene.View
	Theme  *gfx.Theme
	Shown  LoopSet
	// Now is the index of the frame whose figures are on show.
	Now int
	// Spending is how far the x-ray has got with the frame under way.
	Spending Spending
	// Event is what the caption tells, if anything.
	Event *Event
	// Room is the part of the page that the words, the cards and the plots leave for the stage.
	Room gfx.Rect
	// Aspect is the width over the height of that and the cards together.
	Aspect float64
	// Bounds is all that the stage may spread over.
	Bounds gfx.Rect
	// Named is set if there is room for cards that name the loops.
	Named bool
}

// veil is how much of the stage is hidden behind the words. A bright trail shows through less than this.
const veil = 0.96

// stageFeather is the width over which the stage fades out towards the cards and the plots.
const stageFeather = 44

// leastStage is the width that the stage keeps, before the plots get any.
const leastStage = 1000

// Draw implements [scene.Run].
func (r *Run) Draw(c *gfx.Canvas, view *scene.View) {
	p := &r.picture
	*p = Picture{Run: r, Plan: r.Plan, History: r.History, Loops: r.Experiment.Loops, Canvas: c, View: view, Theme: c.Theme(), Now: r.History.ShownAt(view.Time), Spending: r.spendingAt(view.Time), Bounds: view.Area}
	if p.Spending.Opened && p.Spending.Fixed == 1 {
		p.Now++
	}
	for loop := range r.Experiment.Loops {
		if view.Shows(r.Experiment.Loops[loop].Name) {
			p.Shown |= 1 << loop
		}
	}

	var plotArea gfx.Rect
	plots := p.wantedPlots()
	if width := max(460, min(540, 0.262*p.Bounds.W)); plots.count > 0 && p.Bounds.W-width > leastStage && p.Bounds.W > 1.1*p.Bounds.H {
		plotArea = p.Bounds.CutRight(width)
		p.Bounds.CutRight(scene.Gap)
	}
	p.Room = p.Bounds
	header := p.drawHeader()
	if plotArea.Empty() && p.Bounds.W > 460 {
		plotArea = p.Room.CutBottom(p.heightOfPlots(plots, p.Room.H-max(620, min(0.9*p.Room.W, 900))))
		p.Bounds.H -= plotArea.H
	}
	p.Aspect = p.Room.W / max(1, p.Room.H)
	cards := p.planCards()
	p.Bounds.H = p.Room.Bottom() - p.Bounds.Y
	p.Named = cards.name
	status := gfx.Rect{X: p.Room.X, Y: p.Room.Y - 8, W: p.Room.W, H: p.statusHeight()}
	p.Room.CutTop(status.H / 2)
	pill, _, _ := p.hitchPill(status)
	c.Reserve(pill)
	c.Reserve(status.Inset(0, 4.5)) // at 4, rounding would decide whether the top number of a ruler fits

	c.Clip(p.reach(), stageFeather)
	r.stage.Draw(p)
	c.Unclip()
	c.Scrim(header, 70, veil)
	p.drawCards(cards)
	p.drawStatus(status)
	p.drawPlots(plotArea, plots)
}

// reach returns how far the stage is drawn: off the page's edges, but only up to the cards or a
// neighbouring panel, or scraps of it would show in the gaps between panels.
func (p *Picture) reach() gfx.Rect {
	page := p.Canvas.Bounds()
	reach := page.Inset(-stageFeather, -stageFeather)
	if !p.Canvas.HasBackground() { // the picture's edge would show on a slide
		reach = page.Inset(4, 4)
	}
	if page.Right()-p.Bounds.Right() > 4*scene.Gap {
		reach.W = p.Bounds.Right() + scene.Gap - reach.X
	}
	if page.Bottom()-p.Bounds.Bottom() > 4*scene.Gap {
		reach.H = p.Bounds.Bottom() + scene.Gap - reach.Y
	}
	return reach
}

// drawHeader takes the title and the caption out of the room, and returns their area.
func (p *Picture) drawHeader() gfx.Rect {
	story := p.Run.story(p.Shown)
	caption := story.at(p.View.Time)
	words := scene.Words{Title: cmp.Or(caption.Title, p.Run.design.Title, p.title()), Caption: caption.Text, Longest: story.longest, Source: p.Run.source}
	if p.View.Introducing {
		words.Caption = p.Canvas.Format("Each %s is moved by a different game loop. All of them get the same uneven frames.", p.Run.design.Thing)
	}
	p.Event = caption.event
	first := len(p.Canvas.Labels())
	scene.Header(p.Canvas, p.View, &p.Room, words)

	area := gfx.Rect{X: p.Bounds.X, Y: p.Bounds.Y}
	for _, label := range p.Canvas.Labels()[first:] {
		area.W, area.H = max(area.W, label.Area.Right()-area.X), label.Area.Bottom()-area.Y
	}
	return area
}

func (p *Picture) title() string {
	return [...]string{
		"One dt stream", "One dt stream, one game loop", "One dt stream, two game loops", "One dt stream, three game loops",
		"One dt stream, four game loops", "One dt stream, five game loops", "One dt stream, six game loops",
	}[p.Shown.Count()]
}

// Series returns the index of a loop's colour.
func (p *Picture) Series(loop int) int { return p.Loops[loop].Series }

// Value returns a quantity of a loop as it is on show.
func (p *Picture) Value(loop int, q experiment.Quantity) float64 {
	return p.History.Get(loop, p.Now, q)
}

// Duration writes a length of time.
func (p *Picture) Duration(seconds float64) string { return p.Canvas.Format(DurationFormat(seconds)) }

// Percent writes a percentage with its sign.
func (p *Picture) Percent(x float64) string { return p.Canvas.Format(PercentFormat(x, true), x) }
