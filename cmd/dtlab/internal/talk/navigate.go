package talk

import (
	"errors"
	"slices"

	"dtlab/cmd/internal/player"
	"dtlab/sim"
)

// GoTo starts a slide afresh. An index out of range stands for the nearest slide.
func (s *Show) GoTo(slide int) error {
	s.slide, s.passed, s.waiting = max(0, min(slide, len(s.talk.Slides)-1)), 0, false
	s.cursor, s.points, s.note = s.newCursor(s.shared.p.Clock()), 0, 0
	return s.shared.open(s.current())
}

// Next reveals a point, or ends a wait, or else skips to the next wait or slide. At the talk's end it does nothing.
func (s *Show) Next() error {
	switch {
	case s.live && s.points < s.current().Points:
		return s.reveal(s.points + 1)
	case s.waiting:
		s.passed, s.waiting = s.passed+1, false
		return s.shared.p.Apply(player.Pause(s.shared.paused))
	case s.idlesToWait():
		if err := s.skipToWait(s.passed); err != nil || !s.waiting {
			return err
		}
		return s.Next()
	case s.live && s.passed < s.current().Waits():
		return s.skipToWait(s.passed)
	case s.slide+1 < len(s.talk.Slides):
		return s.GoTo(s.slide + 1)
	}
	return nil
}

// idlesToWait reports whether a card will look the same at its next wait, so that a click may as well end that wait.
func (s *Show) idlesToWait() bool {
	if !s.live || s.current().scene != nil || s.passed >= s.current().Waits() {
		return false
	}
	i := slices.IndexFunc(s.cursor.at, func(c cue) bool { return c.wait || len(c.actions) > 0 || c.notes != "" })
	return i >= 0 && len(s.cursor.at[i].actions) == 0 && s.cursor.at[i].notes == ""
}

// Back returns to the last wait passed, or takes back a point, or else goes to the start of the slide before.
func (s *Show) Back() error {
	switch {
	case s.passed > 0:
		return s.skipToWait(s.passed - 1)
	case s.points > 0:
		return s.reveal(s.points - 1)
	}
	return s.GoTo(s.slide - 1)
}

// Reload goes on with a new version of the talk, from the same place. A slide
// that has moved is found by its title.
func (s *Show) Reload(t *Talk) error {
	title, elapsed := s.current().Title, s.shared.p.Clock()-s.cursor.start
	s.shared.p.Loader = t.loader
	s.talk, s.slide = t, min(s.slide, len(t.Slides)-1)
	if title != "" && s.current().Title != title {
		if moved := slices.IndexFunc(t.Slides, func(slide Slide) bool { return slide.Title == title }); moved >= 0 {
			s.slide = moved
		}
	}
	if s.waiting && s.passed < s.current().Waits() {
		return s.skipToWait(s.passed)
	}
	return s.skip(min(s.passed, s.current().Waits()), min(elapsed, s.current().Duration))
}

func (s *Show) skipToWait(passed int) error { return s.skip(passed, s.current().Duration) }

// skip goes to a time in the slide, or to the first wait not passed if that is sooner.
// The player's clock cannot jump, so a stand-in plays the run-up and hands over its state.
func (s *Show) skip(passed int, elapsed float64) error {
	slide, p := s.current(), s.shared.p
	unseen, err := slide.newPlayer(s.talk.loader)
	if err != nil {
		return err
	}
	standIn := s.shared.on(unseen)
	cursor, errs := s.newCursor(0), []error{standIn.applyOpening(slide, nil)}
	for {
		c, due := cursor.next(unseen)
		if due > elapsed+sim.Slack || s.live && c.wait && cursor.waits == passed {
			unseen.Tick(min(due, elapsed)) // a wait is left to Tick, so that its camera move is seen
			break
		}
		cursor.reach(unseen, c, due)
		errs = append(errs, standIn.cue(c))
	}
	cursor.start, cursor.whenDue = p.Clock()-unseen.Clock(), -1
	s.cursor, s.passed, s.waiting, s.note = cursor, passed, false, cursor.notes
	return errors.Join(append(errs, s.shared.takeFrom(&standIn), s.reveal(s.points), s.Tick(p.Clock()))...)
}
