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
	if !r.Check(s.line, err) {
		// The cues can still be checked on the scene's defaults.
		if p.Apply(player.Load{Scene: s.scene}) != nil {
			return
		}
	}
	d := dryRun{reader: r, p: p}
	d.perform(s.opening)
	d.warnOfSettings(s.line, s.given)
	s.Points = p.Look().Unrevealed
	if s.scene == nil && !timed {
		s.Duration, timed = cardDuration+pointDuration*float64(s.Points), true
	}
	oneLoop := p.SecondsToPlay(p.Run().Length())

	cursor, search := newCueCursor(s.at, s.when, 0), posterSearch{}
	for !r.Full() {
		if !timed {
			s.Duration = endOfLoop(p)
		}
		c, due := cursor.next(p)
		if c == nil || due > s.Duration+sim.Slack || due > scenes.LongestRun {
			break
		}
		search.watch(p, due)
		cursor.reach(p, c, due)
		d.perform(c.actions)
		if c.notes != "" {
			s.notes = append(s.notes, note{c.notes, due})
		}
		if c.wait {
			s.waitTimes = append(s.waitTimes, due)
		}
	}
	if math.IsInf(s.Duration, 1) {
		s.Duration = max(oneLoop, p.Clock())
	}
	search.watch(p, s.Duration)
	s.Poster, s.lastPicture = search.poster(), search.last

	for _, c := range slices.Concat(cursor.at, cursor.when) {
		r.Warn(c.line, "this cue never comes: its slide ends first, after %.4g s", s.Duration)
		d.perform(c.actions)
	}
	d.applyDeferred()
}

// endOfLoop returns the player's clock when its scene ends: +Inf if it is paused or being played.
func endOfLoop(p *player.Player) float64 { return reaches(p, p.Run().Length()) }

func (d *dryRun) perform(actions []action) {
	failed := false
	for _, a := range actions {
		event, err := a.event(d.p)
		if !d.Check(a.line, err) {
			continue
		}
		if set, ok := event.(player.Set); ok && d.take {
			d.deferred, d.deferredLine = append(d.deferred, set...), a.line
			continue
		}
		switch event.(type) {
		case player.Load, player.Hide, player.Show, player.Follow, player.Input, player.Spotlight, player.Labels: // these replace the run, or ask it
			d.applyDeferred()
		}
		if _, isLabels := event.(player.Labels); isLabels && failed {
			continue // the whole list would repeat the mistake of one label
		}
		if !d.Check(a.line, d.p.Apply(event)) {
			failed = true
			continue
		}
		d.checkWords(a.line, event)
		if !d.take {
			d.checkPointing(a.line, event)
			d.checkReveal(a.line, event)
		}
		if set, ok := event.(player.Set); ok {
			d.warnOfSettings(a.line, set)
		}
	}
	d.checkBody()
}

func (d *dryRun) warnOfSettings(line int, changes []scenes.Change) {
	if !d.take && len(changes) > 0 {
		d.WarnOfEach(line, d.p.WholeTheme().Illegible(player.DrawnNames(d.p.Values())...))
		d.WarnOfEach(line, player.Unused(d.p.Scene(), d.p.Values(), changes))
	}
}

func (d *dryRun) applyDeferred() {
	if d.deferred != nil {
		d.Check(d.deferredLine, d.p.Apply(d.deferred))
		d.deferred = nil
	}
}
