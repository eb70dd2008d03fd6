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
	// Kept is the details that there is room for.
	Kept scene.Details
	// Room is the part of the page that the words, the cards and the plots leave for the stage.
	Room gfx.Rect
	// Aspect is the width over the height of that and the cards together.
	Aspect float64
	// Bounds is all that the stage may spread over.
	Bounds gfx.Rect
	// Reversed is for a stage to set when it shows its first lane on the right, so that the cards follow.
	Reversed bool

	plots plotList
	// busy holds the parts of the stage that the large figure keeps off.
	busy []gfx.Rect
}

// veil is how much of the floor, which runs on under the words, is hidden there.
const veil = 0.96

// stageFeather is the width over which the stage fades out towards the cards and the plots.
const stageFeather = 44

// Draw implements [scene.Run].
func (r *Run) Draw(c *gfx.Canvas, view *scene.View) {
	p := &r.picture
	*p = Picture{
		Run: r, Plan: r.Plan, History: r.History, Loops: r.Experiment.Loops, Canvas: c, View: view, Theme: c.Theme(),
		Now: r.History.ShownAt(view.Time), Spending: r.spendingAt(view.Time), busy: p.busy[:0],
	}
	if p.Spending.Opened && p.Spending.Fixed == 1 {
		p.Now++
	}
	theme := *p.Theme
	for loop := range p.Loops {
		if view.Shows(p.Loops[loop].Name) {
			p.Shown |= 1 << loop
		}
		p.dim(loop)
	}
	p.plots = p.wantedPlots()

	story := r.story(p.Shown)
	heading := scene.NewHeading(c, view, p.words(story))
	l := p.layOut(scene.SafeArea(c, view, view.Area), &heading)
	p.Room, p.Aspect, p.Bounds = l.stage, l.aspect, p.boundsBeside(&l)
	p.Event = captionAt(story.headlines, view.Time).event
	if p.Kept.Has(scene.LongCaption) || !view.Focus && !p.Kept.Has(scene.Caption) {
		p.Event = captionAt(story.captions, view.Time).event
	}

	// The words claim their room before the stage's labels do.
	written := heading.Draw(p.Kept, l.heading)
	pill, _, _ := p.hitchPill(l.status)
	c.Reserve(pill)
	c.Reserve(l.status.Inset(0, 4.5)) // at 4, rounding would decide whether the top number of a ruler fits

	c.Clip(p.reach(written), stageFeather)
	r.stage.Draw(p)
	c.Unclip()
	c.Scrim(written, 70, veil)
	p.drawCards(l.cards)
	p.drawStatus(l.status)
	p.drawPlots(l.plots, p.plots.keeping(p.Kept))
	*p.Theme = theme
}

// Strength returns how strongly a loop is drawn: 1, or less while a spotlight is on another.
func (p *Picture) Strength(loop int) float64 { return scene.Strength(p.View, p.Loops[loop].Name) }

// dim takes a loop's colours towards the background, as far as it is faded.
func (p *Picture) dim(loop int) {
	for _, palette := range [...]*[experiment.MostLoops]gfx.Color{&p.Theme.Series, &p.Theme.Strokes, &p.Theme.Paints} {
		color := &palette[p.Series(loop)]
		*color = p.Theme.Background.Mix(*color, p.Strength(loop))
	}
}

// boundsBeside returns the view's area, less the cards and the plots.
func (p *Picture) boundsBeside(l *layout) gfx.Rect {
	bounds := p.View.Area
	bounds.W = l.stage.Right() - bounds.X
	if l.cards.height > 0 || l.plots.Y >= l.stage.Bottom()-1 {
		bounds.H = l.stage.Bottom() - bounds.Y
	}
	return bounds
}

// reach returns how far the stage is drawn: off the page's edges, but only up to the words, the
// cards or a neighbouring panel. Otherwise trails would cross the words, and show between panels.
func (p *Picture) reach(words gfx.Rect) gfx.Rect {
	page := p.Canvas.Bounds()
	reach := page.Inset(-stageFeather, -stageFeather)
	if !p.Canvas.HasBackground() { // the picture's edge would show on a slide
		reach = page.Inset(4, 4)
	}
	if !words.Empty() {
		reach.CutTop(min(words.Bottom()-scene.Gap/2, p.Room.Y-stageFeather/2) - reach.Y)
	}
	if page.Right()-p.Bounds.Right() > 4*scene.Gap {
		reach.W = p.Bounds.Right() + scene.Gap - reach.X
	}
	if page.Bottom()-p.Bounds.Bottom() > 4*scene.Gap {
		reach.H = p.Bounds.Bottom() + scene.Gap - reach.Y
	}
	return reach
}

func (p *Picture) words(story *story) scene.Words {
	caption, design := captionAt(story.captions, p.View.Time), &p.Run.design
	words := scene.Words{
		Title: cmp.Or(caption.Title, design.Title, p.title()), Source: p.Run.source,
		Caption: caption.Text, Longest: story.longest,
		Short: captionAt(story.headlines, p.View.Time).Short, LongestShort: story.longestShort,
	}
	if p.View.Introducing {
		words.Caption = p.Canvas.Format("A game moves in frames, and dt is how long a frame took. "+
			"Each %s has its own game loop, on the same uneven frames.", design.Thing)
		words.Short = p.Canvas.Format("dt is how long a frame took. Each %s spends it differently.", design.Thing)
	}
	return words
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
