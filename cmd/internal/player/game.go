package player

import (
	"fmt"
	"math"

	"dtlab/scenes"
)

// A game is what has happened since the user took a scene over.
type game struct {
	before  scenes.Values // the settings until then
	log     []Applied     // seeks, each followed by an input or a change of settings
	problem error
}

// An Applied is an event with the settings that held after it, which have the content of their files.
type Applied struct {
	Event  Event
	Values scenes.Values
}

// Input plays the scene. The first ends its demonstration.
type Input scenes.Input

func (e Input) apply(p *Player) error {
	if !p.Takes(e) {
		what := "the pointer"
		if e.Key != "" {
			what = "the key " + e.Key
		}
		return fmt.Errorf("%s is not played with %s", p.scene.Name, what)
	}
	if !p.Interactive() {
		p.game.before = p.values
		p.jump(p.Time()) // no longer counting the loops that went before
	}
	p.note(e)
	p.run.(scenes.Playable).Input(p.Time(), scenes.Input(e))
	return nil
}

// Takes reports whether the scene has a use for an input.
func (p *Player) Takes(input Input) bool {
	run, playable := p.run.(scenes.Playable)
	return playable && !p.look.Card && run.Takes(scenes.Input(input))
}

// Interactive reports whether the user has taken the scene over, which is when a run has no end.
func (p *Player) Interactive() bool { return math.IsInf(p.run.Length(), 1) }

// Timeline returns the stretch of time that the playhead can be moved over.
func (p *Player) Timeline() (from, to float64) {
	if p.Interactive() {
		return p.run.(scenes.Playable).Kept()
	}
	return 0, p.run.Length()
}

// Problem returns why a game that is being played has stopped, if it has.
func (p *Player) Problem() error { return p.game.problem }

// Restart goes back to the start, and from a game to its demonstration.
func (p *Player) Restart() Event {
	if p.Interactive() {
		return Load{p.scene, p.Changes()}
	}
	return Seek(0)
}

// State returns the events that bring another player to where this one is. The first is a Load.
func (p *Player) State() []Applied {
	loaded := p.values
	if p.Interactive() {
		loaded = p.game.before
	}
	look, pace := p.look, p.pace.after(p.played())
	var events []Event
	if look.Card {
		events = append(events, Card{look.Title, look.Caption})
	}
	events = append(events, Seek(p.Time()), Speed(pace.speed))
	if pace.rampLeft > 0 {
		events = append(events, Ramp{Speed(pace.target), pace.rampLeft})
	}
	events = append(events,
		Pause(p.paused), Move{To: p.Shot()}, Follow{Loop: p.Followed()},
		Theme(look.Theme), TextScale(look.TextScale), Focus(look.Focus), Hide(look.Hidden), Show(look.Shown),
		Controls(look.Controls), Code(look.Code), Title(look.Title), Caption(look.Caption), Body{look.Body})
	if look.Unrevealed > 0 {
		events = append(events, Reveal(look.Revealed()))
	}
	events = append(events, Logs{look.Chart}, Highlight(look.Highlight), Spotlight(look.Spotlight), Labels(look.Labels))
	state := append([]Applied{{Load{p.scene, loaded.Changes()}, loaded}}, p.game.log...)
	if _, reached := p.Timeline(); p.Interactive() && reached > p.Time() {
		state = append(state, Applied{Seek(reached), p.values}) // the time slider ends where the game has got to
	}
	for _, event := range events {
		state = append(state, Applied{event, p.values})
	}
	return state
}

// Changes returns what loads the scene as it is set now, but for the hitches that
// a game has added, whose times mean nothing outside it.
func (p *Player) Changes() []scenes.Change {
	hitch := p.values.NameOf(scenes.HitchRole)
	if !p.Interactive() || hitch == "" {
		return p.values.Changes()
	}
	values, _ := p.values.Parse(scenes.Change{Name: hitch, Text: p.game.before.Get(hitch).Text}) // a value's Text always parses
	return values.Changes()
}

func (p *Player) changeGame(e Set) {
	p.note(e)
	p.run.(scenes.Playable).Change(p.Time(), p.values)
}

func (p *Player) note(event Event) {
	p.game.log = append(p.game.log, Applied{Seek(p.Time()), p.values}, Applied{event, p.values})
}

func (p *Player) advance() {
	if p.Interactive() {
		p.game.problem = p.run.(scenes.Playable).Advance(p.Time())
	}
}
