package talk

import (
	"math"
	"slices"

	"dtlab/cmd/internal/player"
	"dtlab/sim"
)

// A rehearsal plays a slide unseen, to find the mistakes that only a player can.
type rehearsal struct {
	*reader
	p *player.Player
	// A take holds a change for each frame of a drag, each already known to be
	// in range. They are put off, so that the run is computed once for them all.
	putOff     player.Set
	putOffLine int
}

// rehearse checks the reader's slide, counts its waits and, unless it is timed, finds its duration.
func (r *reader) rehearse(timed bool) {
	s := r.slide
	p, err := s.newPlayer()
	if !r.check(s.line, err) {
		if p, err = player.New(s.scene); err != nil {
			return
		}
	}
	h := rehearsal{reader: r, p: p}
	h.perform(s.opening)
	oneLoop := p.Run().Length() / p.Speed()

	l := newLap(s, 0)
	for !r.full() {
		if !timed {
			s.Duration = endOfLoop(p)
		}
		c, due := l.next(p)
		if c == nil || due > s.Duration+sim.Slack || due > player.Longest {
			break
		}
		l.reach(p, c, due)
		h.perform(c.actions)
	}
	if math.IsInf(s.Duration, 1) {
		s.Duration = max(oneLoop, p.Clock())
	}
	s.waits = l.waits

	for _, c := range slices.Concat(l.at, l.when) {
		r.warn(c.line, "this cue never comes: its slide ends first, after %.4g s", s.Duration)
		h.perform(c.actions)
	}
	h.catchUp()
}

// endOfLoop returns the player's clock when its scene ends: +Inf if it is paused or being played.
func endOfLoop(p *player.Player) float64 { return reaches(p, p.Run().Length()) }

func (h *rehearsal) perform(actions []action) {
	for _, a := range actions {
		event, err := a.event(h.p)
		if !h.check(a.line, err) {
			continue
		}
		if set, ok := event.(player.Set); ok && h.take {
			h.putOff, h.putOffLine = append(h.putOff, set...), a.line
			continue
		}
		switch event.(type) {
		case player.Load, player.Hide, player.Input: // these replace the run, or ask it
			h.catchUp()
		}
		h.check(a.line, h.p.Apply(event))
	}
}

func (h *rehearsal) catchUp() {
	if h.putOff != nil {
		h.check(h.putOffLine, h.p.Apply(h.putOff))
		h.putOff = nil
	}
}
