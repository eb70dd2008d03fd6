package pacing

import (
	"cmp"
	"math"

	"dtlab/gfx"
	"dtlab/sim"
)

// A flaw is what a lane's mean error would hide. A later one is graver.
type flaw int

const (
	noFlaw flaw = iota
	badSecond
	drifts
	standsStill
)

// visibleDrift is in percent: a second in half an hour.
const visibleDrift = 0.05

func (p *picture) flawOf(lane int) flaw {
	t := &p.records[lane].tally
	// A late frame tilts the slope of every loop alike, so a loop's own drift is what it adds to the clock's.
	own := t.drift() - 100*t.clockAhead.value()
	drift := min(math.Abs(own), math.Abs(t.drift()))
	hasBadSecond := t.worstSecond.value() >= 2*t.err.value()+visibleError && p.facts.hitches == nil
	// A fixed step slides against the frames by up to a step, and the bad seconds are those in which it makes that up.
	slides := hasBadSecond && drift/100*p.Length()*p.lanes[lane].Timing.Rate < 2 && p.lanes[lane].Timing.Rate > 0
	switch {
	case t.still == t.err.count && t.still > 0:
		return standsStill
	case drift >= visibleDrift && !slides:
		return drifts
	case hasBadSecond:
		return badSecond
	}
	return noFlaw
}

// isSmooth holds only for a lane that is so in every second, and keeps time.
func (p *picture) isSmooth(lane int) bool {
	return p.flawOf(lane) == noFlaw && p.records[lane].tally.err.value() < visibleError
}

// compare puts the better lane first: one that keeps time, and then the one whose worst second is best.
func (p *picture) compare(a, b int) int {
	apart := func(x, y float64) int { return cmp.Compare(exact(x-y), 0) }
	first, second := &p.records[a].tally, &p.records[b].tally
	return cmp.Or(
		cmp.Compare(max(p.flawOf(a), badSecond), max(p.flawOf(b), badSecond)),
		apart(first.worstSecond.value(), second.worstSecond.value()),
		apart(first.err.value(), second.err.value()),
	)
}

// bestAndWorst returns those of the lanes on show. Of lanes that tie, the best is the last and the worst the first.
func (p *picture) bestAndWorst() (best, worst int) {
	best, worst = p.visible[0], p.visible[0]
	for _, lane := range p.visible[:p.count] {
		if p.compare(lane, best) <= 0 {
			best = lane
		}
		if p.compare(lane, worst) > 0 {
			worst = lane
		}
	}
	return best, worst
}

// meansAgree reports whether the best lane has the least mean error too, and the worst the greatest.
func (p *picture) meansAgree(best, worst int) bool {
	for _, lane := range p.visible[:p.count] {
		err := p.records[lane].tally.err.value()
		if err < p.records[best].tally.err.value()-sim.Slack || err > p.records[worst].tally.err.value()+sim.Slack {
			return false
		}
	}
	return true
}

// tellFlaw returns what follows a lane's name, or "" if it has no flaw.
func (p *picture) tellFlaw(c *gfx.Canvas, lane int) string {
	t := &p.records[lane].tally
	switch p.flawOf(lane) {
	case standsStill:
		return "never moves"
	case drifts:
		digits, way := "%.1f", "fast"
		if math.Abs(t.drift()) < 0.095 {
			digits = "%.2f"
		}
		if t.drift() < 0 {
			way = "slow"
		}
		return c.Format("runs %s%% %s", c.Format(digits, math.Abs(t.drift())), way)
	case badSecond:
		return c.Format("worst second: %s", milliseconds(c, t.worstSecond.value()))
	}
	return ""
}

// tellOutcome begins with a space, unless it is empty.
func (p *picture) tellOutcome(c *gfx.Canvas) string {
	if p.count == 0 || p.facts.seen == 0 {
		return ""
	}
	best, worst := p.bestAndWorst()
	good, bad := &p.records[best].tally, &p.records[worst].tally
	switch {
	case p.flawOf(worst) >= drifts && p.flawOf(best) < drifts:
		return c.Format(" The %s loop %s, and the animation error averages %s for %s.",
			p.lanes[worst].Label, p.tellFlaw(c, worst), milliseconds(c, good.err.value()), p.lanes[best].Label)
	case p.flawOf(worst) >= drifts:
		return c.Format(" The %s loop %s.", p.lanes[worst].Label, p.tellFlaw(c, worst))
	case p.story.isOfLag() && (p.isSmooth(worst) || p.story == losesFrames):
		return p.tellLags(c)
	case p.flawOf(worst) == badSecond || p.flawOf(best) == badSecond || !p.meansAgree(best, worst):
		return p.tellBoth(c, "In the worst second the animation error averages", worst, best, bad.worstSecond.value(), good.worstSecond.value())
	}
	return p.tellBoth(c, "The animation error averages", worst, best, bad.err.value(), good.err.value())
}

func (p *picture) tellLags(c *gfx.Canvas) string {
	lag := func(lane int) float64 { return p.records[lane].tally.inputLag() }
	quickest, slowest := p.visible[0], p.visible[0]
	for _, lane := range p.visible[:p.count] {
		if lag(lane) < lag(quickest)-sim.Slack {
			quickest = lane
		}
		if lag(lane) > lag(slowest)+sim.Slack {
			slowest = lane
		}
	}
	return p.tellBoth(c, "Input lag is", quickest, slowest, lag(quickest), lag(slowest))
}

// tellBoth gives a figure of the two lanes at the ends of its range.
func (p *picture) tellBoth(c *gfx.Canvas, opening string, a, b int, ofA, ofB float64) string {
	first, second := milliseconds(c, ofA), milliseconds(c, ofB)
	switch {
	case p.count == 1:
		return c.Format(" %s %s.", opening, first)
	case first == second:
		return c.Format(" %s %s in every loop.", opening, first)
	}
	return c.Format(" %s %s for %s, and %s for %s.", opening, first, p.lanes[a].Label, second, p.lanes[b].Label)
}
