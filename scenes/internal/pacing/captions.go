package pacing

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// From these on, something is worth telling.
const (
	visibleError = 0.00025 // s
	manyUnseen   = 0.05
	manyUneven   = 0.01
	// steadyWithin is the range of frame times, as a share of the usual one, that still counts as steady.
	steadyWithin = 0.06
	// noticeable is what shows in a figure of tenths of a millisecond.
	noticeable = 0.00005
)

const tooFew = "Too few frames reach the screen to judge."

// hitchTold is how long the caption stays on a hitch after it, in seconds.
const hitchTold = 1.5

// words say what the frames did, and then what the loops on show made of it.
func (p *picture) words(c *gfx.Canvas) scene.Words {
	title, cause := p.tellCause(c)
	if told, why := p.tellStory(c); told != "" {
		title, cause = told, cmp.Or(why, cause)
	}
	if p.logged != nil {
		title, cause = p.tellCure(c)
	}
	outcome := p.tellOutcome(c)
	words := scene.Words{Title: title, Caption: c.Format("%s%s", cause, outcome), Short: p.short(c, title), Source: p.source}
	words.Longest = words.Caption
	if hitch, found := p.recentHitch(hitchTold); found {
		words.Caption = c.Format("One frame stays up for %s.%s", scene.Span(c, hitch.Length), outcome)
	}
	return words
}

// recentHitch returns the hitch that is under way, or has ended within so many seconds.
func (p *picture) recentHitch(within float64) (hitch sim.Hitch, found bool) {
	hitches, now := p.facts.hitches, p.view.Time+sim.Slack
	started := sort.Search(len(hitches), func(i int) bool { return hitches[i].At > now })
	if started == 0 {
		return hitch, false
	}
	hitch = hitches[started-1]
	return hitch, now < hitch.At+hitch.Length+within
}

func (p *picture) tellCause(c *gfx.Canvas) (title, cause string) {
	switch f := &p.facts; {
	case f.seen == 0:
		return "Frame pacing", tooFew
	case f.unseen >= manyUnseen:
		return c.Format("The game makes %.0f fps, and the screen shows %.0f", f.made, f.seen),
			c.Format("%.0f%% of the frames are never seen.", 100*f.unseen)
	case f.uneven-f.frozen >= manyUneven:
		title = c.Format("%.0f fps does not fit a %.0f Hz screen", f.seen, 1/p.period())
		if f.uneven-f.frozen < 0.1 {
			title = c.Format("About %.0f fps, but not evenly", f.seen)
		}
		return title, c.Format("The usual frame stays up for %.1f\u00a0ms, and %.0f%% for another number of refreshes.", 1000*f.usual, 100*f.uneven)
	case p.period() == 0 && f.stays.width() > steadyWithin*f.usual:
		return c.Format("About %.0f fps, with no steady refresh", f.seen),
			c.Format("Ordinary frames stay up for %.1f to %.1f\u00a0ms.", 1000*f.stays.low, 1000*f.stays.high)
	}
	return p.steadyTitle(c), p.tellSteady(c)
}

func (p *picture) steadyTitle(c *gfx.Canvas) string {
	format := "A solid %.0f fps, and smooth motion"
	switch _, worst := p.bestAndWorst(); {
	case p.facts.hitches != nil:
		format = "%.0f fps between hitches"
	case p.assumed():
		format = "%.0f fps, on an assumed screen"
	case p.count == 0:
		format = "A solid %.0f fps"
	case p.flawOf(worst) >= drifts:
		format = "A solid %.0f fps, but the game does not keep time"
	case slices.ContainsFunc(p.visible[:p.count], func(lane int) bool { return !p.isSmooth(lane) }):
		format = "A solid %.0f fps, and still it stutters"
	}
	return c.Format(format, p.facts.seen)
}

// tellSteady compares the screen's time with the game's, where the screen's is even.
func (p *picture) tellSteady(c *gfx.Canvas) string {
	f, frames, about := &p.facts, "Every frame stays", ""
	if f.unseen+f.uneven+f.frozen > 0 || f.hitches != nil {
		frames = "Most frames stay"
	}
	if f.stays.width() > noticeable {
		about = "about "
	}
	screen := c.Format("%s up for %s%.1f\u00a0ms", frames, about, 1000*f.usual)
	if max(f.dts.high-f.usual, f.usual-f.dts.low) < noticeable {
		return c.Format("%s, and the game measures just that.", screen)
	}
	if f.dts.width() < noticeable {
		return c.Format("%s, but the game measures %.1f\u00a0ms.", screen, 1000*f.dts.low)
	}
	return c.Format("%s, but the game measures %.1f to %.1f\u00a0ms.", screen, 1000*f.dts.low, 1000*f.dts.high)
}

func milliseconds(c *gfx.Canvas, seconds float64) string {
	return c.Format(scene.MillisecondsFormat(seconds))
}

func rounded(x float64, decimals int) float64 {
	return math.Round(x*math.Pow10(decimals)) / math.Pow10(decimals)
}
