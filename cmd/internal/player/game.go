package player

import (
	"fmt"
	"math"
	"slices"

	"dtlab/scenes"
)

// A game is what has happened since the user took a scene over.
type game struct {
	before  scenes.Values // the settings until then
	log     []Event       // seeks, each followed by an input or a change of settings
	problem error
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

// Interactive reports whether the user has taken the scene over.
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

// State returns the events that bring another player to where this one is.
func (p *Player) State() []Event {
	load := Load{p.scene, p.values.Changes()}
	if p.Interactive() {
		load.Changes = p.game.before.Changes()
	}
	events := slices.Concat([]Event{load}, p.game.log, []Event{
		Seek(p.Time()), Speed(p.speed), Pause(p.paused), Move{To: p.Shot()},
		Theme(p.look.Theme), TextScale(p.look.TextScale), Hide(p.look.Hidden), Controls(p.look.Controls), Code(p.look.Code),
		Title(p.look.Title), Caption(p.look.Caption),
	})
	if p.look.Card {
		events = append(events, Card{p.look.Title, p.look.Caption})
	}
	return events
}

// Changes returns what loads the scene as it is set now, but for the hitches that
// a game has added, whose times mean nothing outside it.
func (p *Player) Changes() []scenes.Change {
	if !p.Interactive() || !p.values.Has("hitch") {
		return p.values.Changes()
	}
	values, _ := p.values.With(scenes.Change{Name: "hitch", Text: p.game.before.Get("hitch").Text}) // a value's Text always parses
	return values.Changes()
}

func (p *Player) changeGame(e Set, values scenes.Values) error {
	// A new script must get through the demonstration before it replaces one that works.
	if values.Has("script") && values.Get("script") != p.values.Get("script") {
		trial, _ := values.With(scenes.Change{Name: "hitch"})
		if _, err := p.scene.Start(trial); err != nil {
			return err
		}
	}
	p.note(e)
	p.run.(scenes.Playable).Change(p.Time(), values)
	p.values = values
	return nil
}

func (p *Player) note(event Event) { p.game.log = append(p.game.log, Seek(p.Time()), event) }

func (p *Player) advance() {
	if p.Interactive() {
		p.game.problem = p.run.(scenes.Playable).Advance(p.Time())
	}
}
