package talk

import (
	"cmp"
	"math"

	"dtlab/cmd/internal/player"
)

// A posterSearch finds a slide's default poster: when it first shows its scene's
// telling moment. A card, or a slide that never does, has its last picture instead, and a game
// that cues play has the middle of the play.
type posterSearch struct {
	telling, last float64
	played        float64 // for how long
}

// watch looks through the time from the player's clock to a later one, in which nothing changes.
func (s *posterSearch) watch(p *player.Player, until float64) {
	if p.Look().Blank || until <= p.Clock() || math.IsInf(until, 1) {
		return
	}
	// Just before the next cue, and before the scene starts again on an empty stage.
	const moment = 0.001
	if p.Look().Card {
		s.last = max(p.Clock(), until-moment)
		return
	}
	if p.Interactive() {
		s.played += until - p.Clock()
		s.last = until - s.played/2
		return
	}
	s.last = max(p.Clock(), min(until, endOfLoop(p))-moment)
	if s.telling > 0 || p.Paused() {
		return
	}
	ahead := p.Run().Highlight() - p.Time()
	if ahead < 0 {
		ahead += p.Run().Length()
	}
	if due := p.Clock() + p.SecondsToPlay(ahead); due < until {
		s.telling = due
	}
}

func (s *posterSearch) poster() float64 { return cmp.Or(s.telling, s.last) }
