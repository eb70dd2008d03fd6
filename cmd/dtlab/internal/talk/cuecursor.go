package talk

import (
	"math"

	"dtlab/cmd/internal/player"
	"dtlab/sim"
)

// A cueCursor is the place in one pass through a slide's cues, on both of their clocks.
type cueCursor struct {
	start    float64 // on the player's clock
	at, when []cue   // those still to come
	whenDue  float64 // when the first of when was last expected
	// waits and notes count the cues with those that have been reached.
	waits, notes int
}

func newCueCursor(at, when []cue, start float64) cueCursor {
	return cueCursor{start: start, at: at, when: when, whenDue: -1}
}

// next returns the next cue and its time on the player's clock: +Inf if none will come.
func (cc *cueCursor) next(p *player.Player) (next *cue, due float64) {
	due = math.Inf(1)
	if len(cc.at) > 0 {
		next, due = &cc.at[0], max(p.Clock(), cc.start+cc.at[0].time)
	}
	if len(cc.when) == 0 {
		return next, due
	}
	// Keeping the first estimate keeps rounding, and so the rate of ticks, out of the result.
	if estimate := reaches(p, cc.when[0].time); math.Abs(estimate-cc.whenDue) > sim.Slack {
		cc.whenDue = estimate
	}
	if tie := math.Abs(cc.whenDue-due) <= sim.Slack; tie && cc.when[0].line < next.line || !tie && cc.whenDue < due {
		return &cc.when[0], max(p.Clock(), cc.whenDue)
	}
	return next, due
}

// reach brings the player to the cue that next returned, and strikes that off.
func (cc *cueCursor) reach(p *player.Player, c *cue, due float64) {
	p.Tick(due)
	if c.onScene {
		cc.when = cc.when[1:]
	} else {
		cc.at = cc.at[1:]
	}
	if c.wait {
		cc.waits++
	}
	if c.notes != "" {
		cc.notes++
	}
	cc.whenDue = -1
}

// reaches returns the player's clock when its playhead gets to a time, if nothing else happens.
func reaches(p *player.Player, time float64) float64 {
	ahead := time - p.Time()
	switch {
	case ahead <= sim.Slack:
		return p.Clock()
	case p.Paused() || time > p.Run().Length()+sim.Slack:
		return math.Inf(1)
	}
	return p.Clock() + p.SecondsToPlay(ahead)
}
