package pacing

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
	"dtlab/sim"
)

// A story is what a cap, a queue or a late start does to a run. It is found by playing the frames again without.
type story int

const (
	noStory story = iota
	missesCap
	capIsUneven
	capFits
	queueLags
	cutsLag
	losesFrames
)

func (s story) isOfLag() bool { return s >= queueLags }

// A pace is what a screen makes of the frames, whatever the loops.
type pace struct {
	rate float64
	// lag is the input lag of a loop that adds none, and queued the part of it in which the frame is ready.
	lag, queued float64
	// longer counts the frames that stay up for longer than the one before, and uneven is their share.
	longer, uneven float64
}

func (s *setup) paceOn(screen sim.DisplayOptions) pace {
	var (
		gaps                readings
		age, queued, longer mean
	)
	source, before := newFrameSource(screen, s.StreamFor(0), nil, nil), math.NaN()
	for f := source.next(); f.Ready <= s.Length+sim.Slack; f = source.next() {
		if !s.counts(&f) {
			continue
		}
		if f.gap > 0 {
			gaps.add(f.gap)
		}
		if f.seen() {
			age.add(f.Shown - f.Wake)
			queued.add(f.Shown - f.Ready)
			longer.add(flat.Flag(f.interval > before+0.5/screen.Refresh))
			before = f.interval
		}
	}
	return pace{rate: gaps.rate(), lag: gaps.wait() + age.value(), queued: queued.value(), longer: longer.sum, uneven: longer.value()}
}

// findStory also keeps the paces that it compares.
func (r *run) findStory() story {
	const noticeableLag = 0.001
	screen, f := r.screen, &r.facts
	if r.log != nil || f.seen == 0 {
		return noStory
	}
	without := func(change func(*sim.DisplayOptions)) pace {
		other := screen
		change(&other)
		r.without = r.paceOn(other)
		return r.without
	}
	r.pace = r.paceOn(screen)
	onCap := func(rate float64) bool { return math.Abs(rate-screen.Cap) < 0.01*screen.Cap }
	capped := screen.Cap > 0 && without(func(o *sim.DisplayOptions) { o.Cap = 0 }).rate > 1.01*r.pace.rate
	even := f.unseen < manyUnseen && f.uneven-f.frozen < manyUneven

	switch {
	case capped && f.hitches == nil && !onCap(r.pace.rate) && onCap(without(func(o *sim.DisplayOptions) { o.Limiter = sim.DeadlineLimiter }).rate):
		return missesCap
	case screen.LateStart > 0 && without(func(o *sim.DisplayOptions) { o.LateStart = 0 }).lag > r.pace.lag+noticeableLag:
		if r.pace.longer > r.without.longer {
			return losesFrames
		}
		if even {
			return cutsLag
		}
	case even && screen.Queue > 1 && without(func(o *sim.DisplayOptions) { o.Queue = 1 }).lag < r.pace.lag-noticeableLag:
		return queueLags
	}
	switch whole := screen.Refresh / screen.Cap; {
	case !capped || !onCap(f.made) || screen.Sync == sim.VRR || f.unseen >= manyUnseen:
	case even && f.hitches == nil && f.uneven == 0:
		return capFits
	case !even && math.Abs(whole-math.Round(whole)) > 0.005:
		return capIsUneven
	}
	return noStory
}

// tellStory returns an empty cause where the usual one serves.
func (p *picture) tellStory(c *gfx.Canvas) (title, cause string) {
	screen, span := &p.screen, func(seconds float64) string { return c.Format("%.0f\u00a0ms", 1000*seconds) }
	switch p.story {
	case missesCap:
		reason := "The limiter sleeps for whole milliseconds"
		switch {
		case screen.Limiter == sim.SkipLimiter:
			reason = "The limiter waits for a whole refresh"
		case screen.SleepTick > 0:
			reason = c.Format("Each sleep runs on to a tick of %s", milliseconds(c, screen.SleepTick))
		}
		return c.Format("A cap of %g gives %g fps", screen.Cap, rounded(p.pace.rate, 1)),
			c.Format("%s, so a frame lasts %s and not %s.", reason, milliseconds(c, 1/p.pace.rate), milliseconds(c, 1/screen.Cap))
	case capIsUneven:
		return c.Format("A cap of %g does not fit a %g Hz screen", screen.Cap, rounded(screen.Refresh, 2)),
			c.Format("It asks for %g refreshes a frame, so frames stay up for %.1f to %.1f\u00a0ms.",
				rounded(screen.Refresh/screen.Cap, 2), 1000*p.facts.stays.low, 1000*p.facts.stays.high)
	case capFits:
		return c.Format("A cap of %g fits a %g Hz screen", screen.Cap, rounded(screen.Refresh, 2)), ""
	case queueLags:
		return c.Format("A queue of %d frames adds %s of input lag", screen.Queue, span(p.pace.lag-p.without.lag)),
			c.Format("A finished frame waits %s for its turn on the screen.", milliseconds(c, p.pace.queued))
	case cutsLag:
		return c.Format("A late start takes %s off the input lag", span(p.without.lag-p.pace.lag)),
			c.Format("Each frame reads its input as late as it dares, and is ready %s before its refresh.", milliseconds(c, p.pace.queued))
	case losesFrames:
		lost := "a frame"
		if count := p.pace.longer - p.without.longer; count > 1 {
			lost = c.Format("%.0f frames", count)
		}
		return c.Format("A late start cuts the lag, and loses %s", lost),
			"A frame that takes longer than those before it has no time in hand, and misses its refresh."
	}
	return "", ""
}

// tellCure compares the log as it was with its work on the simulated screen.
func (p *picture) tellCure(c *gfx.Canvas) (title, cause string) {
	title = c.Format("Your frames at %g Hz %s", rounded(p.screen.Refresh, 1), syncWords[p.screen.Sync])
	if p.screen.Cap > 0 {
		title = c.Format("%s, capped at %g", title, p.screen.Cap)
	}
	was := &p.logged.records[0].tally
	if was.err.count == 0 || p.facts.seen == 0 {
		return title, tooFew
	}
	return title, c.Format("As logged, the game makes %.0f fps with an animation error of %s; here it makes %.0f.",
		was.readings.rate(), milliseconds(c, was.err.value()), p.pace.rate)
}
