package talk

import (
	"errors"
	"fmt"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// A Moment is a still picture of a slide.
type Moment struct {
	// Wait numbers one of its waits from 1. If it is 0, the moment is Time seconds into the slide's clip.
	Wait int
	Time float64
	// Points is how many of its points are shown, if clicks reveal them.
	Points int
}

// PosterMoment returns the moment that stands for the slide, with all of its points.
func (s *Slide) PosterMoment() Moment { return Moment{Time: s.Poster, Points: s.Points} }

func (s *Slide) waitMoment(number, points int) Moment {
	return Moment{Wait: number, Time: s.waitTimes[number-1], Points: points}
}

// StopAt brings a new show to a moment of its first slide, with every fade at its end, and a wait's camera arrived.
func (s *Show) StopAt(m Moment) error {
	s.live = m.Wait > 0
	err := s.GoTo(0)
	if s.live {
		err = errors.Join(err, s.skipToWait(m.Wait-1), s.Tick(s.shared.p.Clock()+scenes.LongestRun))
	} else {
		err = errors.Join(err, s.Tick(m.Time))
	}
	return errors.Join(err, s.reveal(m.Points), s.shared.p.Apply(player.Settle{}))
}

// ClicksLeft returns how many clicks the slide takes before the one that leaves it.
func (s *Show) ClicksLeft() int {
	return s.current().Points - s.points + s.current().Waits() - s.passed
}

// An Upcoming is what the next click brings.
type Upcoming struct {
	// Slide is -1 at the end of the talk.
	Slide int
	Moment
	Description string
}

// Upcoming returns what [Show.Next] leads to. After a wait, that is where the slide next comes to rest.
func (s *Show) Upcoming() Upcoming {
	slide := s.current()
	if s.points < slide.Points {
		return Upcoming{s.slide, slide.restAfter(s.passed, s.points+1), fmt.Sprintf("point %d of %d", s.points+1, slide.Points)}
	}
	passed := s.passed
	if s.waiting || s.idlesToWait() {
		passed++
	}
	switch moment := slide.restAfter(passed, s.points); {
	case s.passed < slide.Waits() && slide.scene == nil:
		return Upcoming{s.slide, moment, "a change on this slide"}
	case passed < slide.Waits():
		return Upcoming{s.slide, moment, fmt.Sprintf("wait %d of %d", passed+1, slide.Waits())}
	case s.waiting:
		return Upcoming{s.slide, moment, "the slide plays on"}
	case s.slide+1 < len(s.talk.Slides):
		next := &s.talk.Slides[s.slide+1]
		return Upcoming{s.slide + 1, next.restAfter(0, 0), next.Name()}
	}
	return Upcoming{Slide: -1, Description: "the end"}
}

// restAfter returns the moment that stands for the slide once some of its waits have been passed.
func (s *Slide) restAfter(passed, points int) Moment {
	switch {
	case passed < s.Waits():
		return s.waitMoment(passed+1, points)
	case passed > 0 && s.Poster <= s.waitTimes[passed-1]:
		return Moment{Time: s.lastPicture, Points: points}
	}
	return Moment{Time: s.Poster, Points: points}
}

// Preview returns a function that makes a player at an upcoming moment, in the speaker's look. It shares nothing
// with the show if the loader does not, so that another goroutine can call it and draw the player.
func (s *Show) Preview(u Upcoming, loader *player.Loader) func() (*player.Player, error) {
	p := player.NewEmpty(loader, scenes.All()[0])
	preview := &Show{talk: s.talk.Only(u.Slide), shared: s.shared.on(p)}
	preview.talk.loader, preview.shared.own.Blank, preview.shared.own.Controls = loader, false, false
	theme, forced := player.Theme(s.shared.p.Look().Theme), s.shared.themeForced
	return func() (*player.Player, error) {
		if forced {
			if err := preview.ForceTheme(theme); err != nil {
				return nil, err
			}
		}
		return p, preview.StopAt(u.Moment)
	}
}
