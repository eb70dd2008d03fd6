package talk

import (
	"errors"
	"math"

	"dtlab/cmd/internal/player"
	"dtlab/sim"
)

// A Show plays a talk on a player, whose clock it must be the only one to tick.
//
// For a clip, each slide follows the last and no cue waits. Live, a slide repeats
// until the speaker moves on. After an error a show can go on.
type Show struct {
	talk   *Talk
	shared sharedPlayer
	live   bool

	slide   int
	cursor  cueCursor
	passed  int // how many of the slide's waits the speaker has clicked through
	waiting bool
	points  int // how many of its points the speaker has revealed
	// note is the index of the latest note reached, which stays when the slide repeats.
	note int
}

// NewShow opens a talk's first slide at the player's present time.
func NewShow(t *Talk, p *player.Player, live bool) (*Show, error) {
	p.Loader = t.loader
	s := &Show{talk: t, shared: newSharedPlayer(p), live: live}
	return s, s.GoTo(0)
}

// ForceTheme keeps a theme, whatever the talk says.
func (s *Show) ForceTheme(theme player.Theme) error {
	s.shared.themeForced = true
	return s.shared.p.Apply(theme)
}

// Talk returns the version of the talk that is on show.
func (s *Show) Talk() *Talk { return s.talk }

// Slide returns the index of the slide on show.
func (s *Show) Slide() int { return s.slide }

// Waiting reports whether a cue has frozen the slide until [Show.Next].
func (s *Show) Waiting() bool { return s.waiting }

// Note returns the index, in [Slide.Notes], of the note for now.
func (s *Show) Note() int { return min(s.note, len(s.current().notes)-1) }

// Still reports whether the picture will stay as it is until someone acts.
func (s *Show) Still() bool {
	_, due := s.next()
	return s.shared.p.Still() && math.IsInf(due, 1)
}

// Tick moves the display's clock to a later time. Each cue on the way is carried
// out at its own exact time, so the picture does not depend on how often this is called.
func (s *Show) Tick(clock float64) error {
	var errs []error
	p := s.shared.p
	for c, due := s.next(); due <= clock+sim.Slack; c, due = s.next() {
		if err := s.step(c, due); err != nil {
			errs = append(errs, err)
		}
	}
	clock = max(clock, p.Clock())
	if s.held() {
		s.cursor.start += clock - p.Clock()
	}
	p.Tick(clock)
	return errors.Join(errs...)
}

func (s *Show) current() *Slide { return &s.talk.Slides[s.slide] }

// newCursor starts a pass through the slide at a time of the player's clock.
func (s *Show) newCursor(start float64) cueCursor {
	slide := s.current()
	if s.live {
		return newCueCursor(slide.at, slide.when, start)
	}
	return newCueCursor(slide.withTimedPoints(), slide.when, start)
}

// reveal shows that many points, on a slide whose clicks reveal them.
func (s *Show) reveal(points int) error {
	if s.points = min(points, s.current().Points); s.current().Points == 0 {
		return nil
	}
	return s.shared.apply(player.Reveal(s.points))
}

// held reports whether the slide's clock stands still, for a wait or for the speaker.
func (s *Show) held() bool { return s.waiting || s.live && s.shared.takenOver(s.current()) }

// next returns the next cue, or nil for the slide's end, and when it is due: +Inf for never.
func (s *Show) next() (*cue, float64) {
	if s.held() {
		return nil, math.Inf(1)
	}
	end := s.cursor.start + s.current().Duration
	if c, due := s.cursor.next(s.shared.p); due <= end+sim.Slack {
		return c, due
	}
	if s.live && s.current().repeats || !s.live && s.slide+1 < len(s.talk.Slides) {
		return nil, max(end, s.shared.p.Clock())
	}
	return nil, math.Inf(1)
}

// step carries out what next returned.
func (s *Show) step(c *cue, due float64) error {
	p := s.shared.p
	if c == nil {
		p.Tick(due)
		if !s.live {
			return s.GoTo(s.slide + 1)
		}
		s.cursor = s.newCursor(due)
		return s.shared.rewind(s.current())
	}
	s.cursor.reach(p, c, due)
	s.note = max(s.note, s.cursor.notes)
	err := s.shared.cue(c)
	if s.live && c.wait && s.cursor.waits > s.passed {
		s.waiting = true
		return errors.Join(err, p.Apply(player.Pause(true)))
	}
	return err
}
