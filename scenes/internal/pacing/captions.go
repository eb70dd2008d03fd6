package pacing

import (
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// From these on, something is worth telling.
const (
	visibleError = 0.00025 // s
	manyUnseen   = 0.05
	manyUneven   = 0.01
	// steadyWithin is the share of its usual time by which a frame can be off, and still be on time.
	steadyWithin = 0.06
)

// hitchTold is how long the caption stays on a hitch after it, in seconds.
const hitchTold = 1.5

// words say what the frames did, and then what the loops on show made of it.
func (p *picture) words(c *gfx.Canvas) scene.Words {
	title, cause := p.tellCause(c)
	outcome := p.tellOutcome(c)
	words := scene.Words{Title: title, Caption: c.Format("%s%s", cause, outcome), Source: p.source}
	words.Longest = words.Caption
	if hitch, found := p.latestHitch(); found && p.view.Time < hitch.At+hitch.Length+hitchTold {
		words.Caption = c.Format("One frame stays up for %s.%s", scene.Span(c, hitch.Length), outcome)
	}
	return words
}

func (p *picture) latestHitch() (hitch sim.Hitch, found bool) {
	started, _ := slices.BinarySearchFunc(p.facts.hitches, p.view.Time+sim.Slack, func(h sim.Hitch, time float64) int {
		if h.At > time {
			return 1
		}
		return -1
	})
	if started == 0 {
		return hitch, false
	}
	return p.facts.hitches[started-1], true
}

func (p *picture) tellCause(c *gfx.Canvas) (title, cause string) {
	f := &p.facts
	ms := func(seconds float64) float64 { return 1000 * seconds }
	switch {
	case f.seen == 0:
		return "Frame pacing", "Too few frames reach the screen to judge."
	case f.unseen >= manyUnseen:
		return c.Format("The game makes %.0f fps, and the screen shows %.0f", f.made, f.seen),
			c.Format("%.0f%% of the frames are never seen.", 100*f.unseen)
	case f.uneven >= manyUneven:
		return c.Format("%.0f fps does not fit a %.0f Hz screen", f.seen, 1/p.period()),
			c.Format("Most frames stay up for %.1f\u00a0ms, but %.0f%% for another number of refreshes.", ms(f.usual), 100*f.uneven)
	case f.stays.width() > 2*steadyWithin*f.usual && f.uneven == 0 && p.period() == 0:
		return c.Format("About %.0f fps, with no steady refresh", f.seen),
			c.Format("Ordinary frames stay up for %.1f to %.1f\u00a0ms.", ms(f.stays.low), ms(f.stays.high))
	}

	title = c.Format("A solid %.0f fps, and smooth motion", f.seen)
	switch _, worst := p.bestAndWorst(); {
	case f.hitches != nil:
		title = c.Format("%.0f fps between hitches", f.seen)
	case p.count == 0:
		title = c.Format("A solid %.0f fps", f.seen)
	case p.records[worst].tally.err.value() >= visibleError:
		title = c.Format("A solid %.0f fps, and still it stutters", f.seen)
	}
	frames := "Every frame stays"
	if f.hitches != nil || f.uneven > 0 {
		frames = "Most frames stay"
	}
	cause = c.Format("%s up for %.1f\u00a0ms", frames, ms(f.usual))
	if f.stays.width() > 0.0001 {
		cause = c.Format("%s up for about %.1f\u00a0ms", frames, ms(f.usual))
	}
	if f.dts.width() < 0.0001 {
		return title, c.Format("%s, and the game measures just that.", cause)
	}
	return title, c.Format("%s, but the game measures %.1f to %.1f\u00a0ms.", cause, ms(f.dts.low), ms(f.dts.high))
}

// bestAndWorst returns those of the lanes on show. Of lanes that tie, the best is the last and the worst the first.
func (p *picture) bestAndWorst() (best, worst int) {
	best, worst = p.visible[0], p.visible[0]
	for _, lane := range p.visible[:p.count] {
		err := p.records[lane].tally.err.value()
		if err <= p.records[best].tally.err.value()+sim.Slack {
			best = lane
		}
		if err > p.records[worst].tally.err.value()+sim.Slack {
			worst = lane
		}
	}
	return best, worst
}

// tellOutcome begins with a space, unless it is empty.
func (p *picture) tellOutcome(c *gfx.Canvas) string {
	if p.count == 0 || p.facts.seen == 0 {
		return ""
	}
	best, worst := p.bestAndWorst()
	least, most := milliseconds(c, p.records[best].tally.err.value()), milliseconds(c, p.records[worst].tally.err.value())
	switch {
	case p.count == 1:
		return c.Format(" The animation error averages %s.", most)
	case least == most:
		return c.Format(" The animation error averages %s in every loop.", most)
	}
	return c.Format(" The animation error averages %s for %s, and %s for %s.", most, p.lanes[worst].Label, least, p.lanes[best].Label)
}

func milliseconds(c *gfx.Canvas, seconds float64) string {
	return c.Format(scene.MillisecondsFormat(seconds))
}
