package player

import (
	"slices"

	"dtlab/gfx"
	"dtlab/scenes"
)

// fades trail the look, so that what a cue changes comes and goes gently. They never change the look itself.
type fades struct {
	titles, captions fader[string]
	// absent has the parts that can fade and are not shown, and dimmed the loops outside the spotlight.
	absent, dimmed fader[string]
	labels         fader[Label]
	// lines has those that are highlighted, and with them anyLine.
	lines  fader[int]
	points fader[point]
	// body has a key for each point of the body on show.
	body []point
	// plots are those of the run, kept so that drawing allocates nothing.
	plots []string
	// cutAt is the latest time of the clock at which everything changed at once, with nothing to fade from.
	cutAt float64
}

const anyLine = 0

// A point is known by its words, so one that a new body repeats stays as it is.
type point struct {
	number int
	text   string
}

// How much strength is taken from a loop outside the spotlight, and from a line outside the highlight.
const loopDimming, lineDimming = 0.72, 0.62

// Settle ends every fade at once, for a still picture.
type Settle struct{}

func (Settle) apply(p *Player) error {
	p.fades.cutAt = p.clock
	return nil
}

// updateFades is called after each event.
func (p *Player) updateFades() {
	f, look := &p.fades, &p.look
	cut := p.clock == f.cutAt
	f.plots = p.plots()
	f.titles.set([]string{look.Title}, p.clock, cut)
	f.captions.set([]string{look.Caption}, p.clock, cut)
	f.labels.set(look.Labels, p.clock, cut)
	f.absent.set(p.absentParts(), p.clock, cut)

	var dimmed []string
	if look.Spotlight != "" {
		dimmed = without(p.loops(), []string{look.Spotlight})
	}
	f.dimmed.set(dimmed, p.clock, cut)

	var lines []int
	if len(look.Highlight) > 0 {
		lines = append([]int{anyLine}, look.Highlight...)
	}
	f.lines.set(lines, p.clock, cut)
	f.points.set(f.body[:max(0, len(f.body)-look.Unrevealed)], p.clock, cut)
}

func (p *Player) absentParts() []string {
	canFade := slices.Concat([]string{"title", "caption", "legend", Footer}, p.plots(), p.loops())
	return slices.DeleteFunc(canFade, p.Draws)
}

func (f *fades) moving(clock float64) bool {
	return f.titles.moving(clock) || f.captions.moving(clock) || f.absent.moving(clock) || f.dimmed.moving(clock) ||
		f.labels.moving(clock) || f.lines.moving(clock) || f.points.moving(clock)
}

// ViewLook gives a view the player's look, with its fades as far as they have got. It reuses the view's memory for them.
func (p *Player) ViewLook(view *scenes.View) {
	view.Focus, view.Hidden, view.Shown, view.Faded = p.look.Focus, p.look.Hidden, p.look.Shown, view.Faded[:0]
	fade := func(part string, share float64) {
		if share > 0 {
			view.Faded = append(view.Faded, scenes.Fade{Part: part, Share: share})
		}
	}
	var share float64
	view.Title, share = p.words(p.fades.titles)
	fade("title", share)
	view.Caption, share = p.words(p.fades.captions)
	fade("caption", share)
	for _, loop := range p.fades.dimmed {
		fade(loop.item, loopDimming*loop.strength(p.clock))
	}
	for _, part := range p.fades.absent {
		gone := part.strength(p.clock)
		fade(part.item, gone)
		if part.to == 1 && gone < 1 { // it is drawn until it has faded
			view.Hidden = without(p.members(view.Hidden), []string{part.item})
			view.Shown = append(slices.Clip(view.Shown), part.item)
		}
	}
}

// words returns the text to draw, and how far it is faded. The old one goes before the new one comes.
func (p *Player) words(texts fader[string]) (text string, faded float64) {
	for _, t := range texts {
		if level := t.level(p.clock); level > 0.5 {
			return t.item, gfx.Ramp(level, 1, 0.5)
		} else if t.to == 1 {
			text, faded = t.item, 1
		}
	}
	return text, faded
}

// FooterStrength returns how much of the theme's footer is there, from 0 to 1.
func (p *Player) FooterStrength() float64 {
	gone := p.fades.absent.strength(Footer, p.clock)
	if gone > 0 && !p.look.Card && slices.Contains(p.loops(), Footer) { // a loop keeps its name
		return 1
	}
	return 1 - gone
}

// Labels visits each label that can be seen, with its strength.
func (p *Player) Labels(visit func(Label, float64) bool) {
	for _, label := range p.fades.labels {
		if strength := label.strength(p.clock); strength > 0 && !visit(label.item, strength) {
			return
		}
	}
}

// PointStrength implements [richtext.Emphasis].
func (p *Player) PointStrength(number int) float64 {
	return p.fades.points.strength(p.fades.body[number], p.clock)
}

// LineStrength implements [richtext.Emphasis].
func (p *Player) LineStrength(line int) (text, highlight float64) {
	highlight = p.fades.lines.strength(line, p.clock)
	return 1 - lineDimming*max(0, p.fades.lines.strength(anyLine, p.clock)-highlight), highlight
}
