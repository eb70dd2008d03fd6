package talk

import (
	"math"
	"slices"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/scenes"
	"dtlab/sim"
)

// A dryRun plays a slide unseen, to find the mistakes that only a player can.
type dryRun struct {
	*reader
	p *player.Player
	// A take holds a change for each frame of a drag, each already known to be
	// in range. They are put off, so that the run is computed once for them all.
	deferred     player.Set
	deferredLine int

	page     *ui.Page
	bodyLine int // of the body on show, until it is found to overflow
}

// dryRun checks the reader's slide, finds its waits and its poster and, unless it is timed, finds its duration.
func (r *reader) dryRun(timed bool) {
	s := r.slide
	p, err := s.newPlayer(r.loader)
	if !r.check(s.line, err) {
		// The cues can still be checked on the scene's defaults.
		if p.Apply(player.Load{Scene: s.scene}) != nil {
			return
		}
	}
	h := dryRun{reader: r, p: p}
	h.perform(s.opening)
	h.warnOfUnused(s.line, s.given)
	oneLoop := p.Run().Length() / p.Speed()

	l, search := newCueCursor(s, 0), posterSearch{}
	for !r.full() {
		if !timed {
			s.Duration = endOfLoop(p)
		}
		c, due := l.next(p)
		if c == nil || due > s.Duration+sim.Slack || due > scenes.LongestRun {
			break
		}
		search.watch(p, due)
		l.reach(p, c, due)
		h.perform(c.actions)
		if c.wait {
			s.waitTimes = append(s.waitTimes, due)
		}
	}
	if math.IsInf(s.Duration, 1) {
		s.Duration = max(oneLoop, p.Clock())
	}
	search.watch(p, s.Duration)
	s.Poster = search.poster()

	for _, c := range slices.Concat(l.at, l.when) {
		r.warn(c.line, "this cue never comes: its slide ends first, after %.4g s", s.Duration)
		h.perform(c.actions)
	}
	h.applyDeferred()
}

// endOfLoop returns the player's clock when its scene ends: +Inf if it is paused or being played.
func endOfLoop(p *player.Player) float64 { return reaches(p, p.Run().Length()) }

func (h *dryRun) perform(actions []action) {
	for _, a := range actions {
		event, err := a.event(h.p)
		if !h.check(a.line, err) {
			continue
		}
		if set, ok := event.(player.Set); ok && h.take {
			h.deferred, h.deferredLine = append(h.deferred, set...), a.line
			continue
		}
		switch event.(type) {
		case player.Load, player.Hide, player.Follow, player.Input: // these replace the run, or ask it
			h.applyDeferred()
		}
		h.check(a.line, h.p.Apply(event))
		h.checkWords(a.line, event)
		if set, ok := event.(player.Set); ok {
			h.warnOfUnused(a.line, set)
		}
	}
	h.checkBody()
}

func (h *dryRun) warnOfUnused(line int, changes []scenes.Change) {
	if !h.take {
		for _, warning := range player.Unused(h.p.Scene(), h.p.Values(), changes) {
			h.warn(line, "%s", warning)
		}
	}
}

func (h *dryRun) applyDeferred() {
	if h.deferred != nil {
		h.check(h.deferredLine, h.p.Apply(h.deferred))
		h.deferred = nil
	}
}
