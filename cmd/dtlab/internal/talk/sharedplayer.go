package talk

import (
	"errors"
	"fmt"
	"reflect"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
)

// A sharedPlayer is a player that a talk shares with a speaker. It remembers which of them did what.
type sharedPlayer struct {
	p           *player.Player
	themeForced bool
	// own is the look that the speaker chose, and left the one that the talk last left.
	own, left player.Look
	// paused and played are whether the talk has paused the scene, and taken over its game.
	paused, played bool
	// cued holds the types of event that this pass's cues have sent.
	cued map[reflect.Type]bool
}

func newSharedPlayer(p *player.Player) sharedPlayer {
	return sharedPlayer{p: p, own: p.Look(), left: p.Look(), cued: map[reflect.Type]bool{}}
}

// takenOver reports whether the speaker has paused, begun to play or gone to another scene.
func (s *sharedPlayer) takenOver(slide *Slide) bool {
	return slide.scene != nil && (s.p.Paused() && !s.paused || s.p.Interactive() && !s.played || s.p.Scene() != slide.scene)
}

// open puts up a slide, whatever went before.
func (s *sharedPlayer) open(slide *Slide) error {
	clear(s.cued)
	return errors.Join(s.apply(slide.loadEvent()), s.applyOpening(slide, nil))
}

// rewind starts a slide again. It undoes only what cues did, so that a camera or
// a slider moved for a question stays where it is.
func (s *sharedPlayer) rewind(slide *Slide) error {
	defer clear(s.cued)
	var restart player.Event = player.Seek(0)
	if s.wasCued(player.Load{}) || s.wasCued(player.Set{}) || s.wasCued(player.Input{}) {
		restart = slide.loadEvent()
	}
	return errors.Join(s.apply(restart), s.applyOpening(slide, s.wasCued))
}

func (s *sharedPlayer) wasCued(event player.Event) bool { return s.cued[reflect.TypeOf(event)] }

// applyOpening sends the speaker's own look and then the slide's opening: all of it, or the events wanted.
func (s *sharedPlayer) applyOpening(slide *Slide, wanted func(player.Event) bool) error {
	s.noteSpeaker()
	own := []action{
		always(slide.line, player.Theme(s.own.Theme)), always(slide.line, player.TextScale(s.own.TextScale)),
		always(slide.line, player.Controls(s.own.Controls)), always(slide.line, player.Code(s.own.Code)), always(slide.line, player.Blank(s.own.Blank)),
	}
	return s.perform(append(own, slide.opening...), wanted)
}

func (s *sharedPlayer) cue(c *cue) error {
	return s.perform(c.actions, func(event player.Event) bool {
		if ramp, isRamp := event.(player.Ramp); isRamp {
			event = ramp.To
		}
		s.cued[reflect.TypeOf(event)] = true
		return true
	})
}

func (s *sharedPlayer) perform(actions []action, wanted func(player.Event) bool) error {
	var errs []error
	for _, a := range actions {
		event, err := a.event(s.p)
		if err == nil && (wanted == nil || wanted(event)) {
			err = s.apply(event)
		}
		if err != nil {
			errs = append(errs, fmt.Errorf("line %d of the talk: %s", a.line, gfx.Printable(err.Error())))
		}
	}
	return errors.Join(errs...)
}

func (s *sharedPlayer) apply(event player.Event) error {
	switch e := event.(type) {
	case player.Theme:
		if s.themeForced {
			return nil
		}
	case player.Pause:
		s.paused = bool(e)
	case player.Input:
		s.played = true
	case player.Load:
		s.played = false
	}
	s.noteSpeaker()
	err := s.p.Apply(event)
	s.left = s.p.Look()
	return err
}

// noteSpeaker takes a change of look that the talk did not make as the speaker's choice.
func (s *sharedPlayer) noteSpeaker() {
	now := s.p.Look()
	adopt(&s.own.Theme, s.left.Theme, now.Theme)
	adopt(&s.own.TextScale, s.left.TextScale, now.TextScale)
	adopt(&s.own.Controls, s.left.Controls, now.Controls)
	adopt(&s.own.Code, s.left.Code, now.Code)
	adopt(&s.own.Blank, s.left.Blank, now.Blank)
	s.left = now
}

func adopt[T comparable](own *T, left, now T) {
	if now != left {
		*own = now
	}
}

// on returns a sharedPlayer for another player, with the same speaker.
func (s *sharedPlayer) on(p *player.Player) sharedPlayer {
	s.noteSpeaker()
	other := newSharedPlayer(p)
	other.own = s.own
	return other
}

// takeFrom brings the sharedPlayer to where another is.
func (s *sharedPlayer) takeFrom(other *sharedPlayer) error {
	s.cued = other.cued
	var errs []error
	state := other.p.State()
	if s.p.Look().Card && other.p.Look().Card {
		state = state[2:] // its Load and its Card would fade through the background, for what is the same slide
	}
	for _, applied := range state {
		errs = append(errs, s.apply(applied.Event))
	}
	return errors.Join(append(errs, s.apply(player.Blank(other.p.Look().Blank)))...)
}
