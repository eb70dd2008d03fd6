package player

import (
	"fmt"
	"slices"
	"strings"

	"dtlab/scenes"
)

// An Event changes a player. Events say where things end up, never how far they
// move, so a list of them can be replayed or edited.
type Event interface {
	apply(*Player) error
}

// The player's own settings. They are read like a scene's.
var (
	ThemeSetting     = scenes.Setting{Name: "theme", Kind: scenes.Choice, Choices: []string{"dark", "light"}, Default: "dark", Help: "the palette"}
	TextScaleSetting = scenes.Setting{Name: "text-scale", Min: 0.75, Max: 2, Step: 0.05, Default: "1", Help: "enlarges text"}
	SpeedSetting     = scenes.Setting{Name: "speed", Unit: "x", Min: 0.01, Max: 16, Step: 0.01, Default: "1", Help: "slow motion, or fast"}
)

// TimeSetting returns a setting that is a moment in a run.
func TimeSetting(name, help string) scenes.Setting {
	return scenes.Setting{Name: name, Kind: scenes.Duration, Max: Longest, Default: "0", Help: help}
}

// Longest is the limit, in seconds, on a clip or a measured run.
const Longest = 4 * 3600

// Load starts a scene from its beginning, with those changes to its defaults.
type Load struct {
	Scene   *scenes.Scene
	Changes []scenes.Change
}

func (e Load) apply(p *Player) error {
	values, err := p.with(e.Scene.Defaults(), e.Changes)
	if err != nil {
		return err
	}
	run, err := e.Scene.Start(values)
	if err != nil {
		return err
	}
	// A restart keeps the camera; another scene has its own.
	if e.Scene != p.scene || p.look.Card {
		p.leave()
		p.camera, p.look.Hidden = rig{to: Home}, nil
		p.look.Title, p.look.Caption, p.look.Card = "", "", false
	}
	p.scene, p.values, p.run, p.game = e.Scene, values, run, game{}
	p.forgetMissingParts()
	p.jump(0)
	return nil
}

// Card shows a title and a text in place of the scene, until the next [Load].
type Card struct{ Title, Text string }

func (e Card) apply(p *Player) error {
	p.leave()
	p.look.Title, p.look.Caption, p.look.Card = e.Title, e.Text, true
	return nil
}

// Title replaces the scene's title. An empty one brings it back.
type Title string

func (e Title) apply(p *Player) error {
	p.look.Title = string(e)
	return nil
}

// Caption replaces the scene's captions. An empty one brings them back.
type Caption string

func (e Caption) apply(p *Player) error {
	p.look.Caption = string(e)
	return nil
}

// Blank blanks the picture, or brings it back.
type Blank bool

func (e Blank) apply(p *Player) error {
	p.look.Blank = bool(e)
	return nil
}

// Set changes settings, and keeps the playhead where it is. A scene that loops
// is recomputed; in one that is being played, the change holds from now on.
type Set []scenes.Change

func (e Set) apply(p *Player) error {
	values, err := p.with(p.values, e)
	if err != nil {
		return err
	}
	if p.Interactive() {
		return p.changeGame(e, values)
	}
	run, err := p.scene.Start(values)
	if err != nil {
		return err
	}
	p.jump(min(p.Time(), run.Length()))
	p.values, p.run = values, run
	p.forgetMissingParts()
	return nil
}

func (p *Player) with(values scenes.Values, changes []scenes.Change) (scenes.Values, error) {
	values, err := values.With(changes...)
	if err != nil {
		return values, err
	}
	p.revision++
	return p.Logs.Attach(values)
}

// forgetMissingParts is for a hidden ball that is no longer in the run.
func (p *Player) forgetMissingParts() {
	parts := p.run.Parts()
	p.look.Hidden = slices.DeleteFunc(slices.Clone(p.look.Hidden), func(part string) bool { return !slices.Contains(parts, part) })
}

// Seek moves the playhead to a time in seconds.
type Seek float64

func (e Seek) apply(p *Player) error {
	from, _ := p.Timeline()
	p.jump(max(from, float64(e)))
	return nil
}

// Pause holds the playhead, or lets it go.
type Pause bool

func (e Pause) apply(p *Player) error {
	p.jump(p.Time())
	p.paused = bool(e)
	return nil
}

// Speed sets the scene's seconds for each of the display's.
type Speed float64

func (e Speed) apply(p *Player) error {
	p.jump(p.Time())
	p.speed = float64(e)
	return nil
}

// Theme picks a palette by one of [ThemeSetting]'s names.
type Theme string

func (e Theme) apply(p *Player) error {
	p.look.Theme = string(e)
	return nil
}

// TextScale enlarges text, and the layout with it.
type TextScale float64

func (e TextScale) apply(p *Player) error {
	p.look.TextScale = float64(e)
	return nil
}

// Controls shows or hides the control bar.
type Controls bool

func (e Controls) apply(p *Player) error {
	p.look.Controls = bool(e)
	return nil
}

// Code shows or hides the code listing.
type Code bool

func (e Code) apply(p *Player) error {
	p.look.Code = bool(e)
	return nil
}

// Hide hides those parts of the picture, as typed, and shows all others.
type Hide []string

func (e Hide) apply(p *Player) error {
	var hidden []string
	parts := p.run.Parts()
	for _, typed := range e {
		i, err := scenes.Pick(typed, parts)
		if err != nil {
			return fmt.Errorf("hide takes any of %s, but %w", strings.Join(parts, ", "), err)
		}
		if !slices.Contains(hidden, parts[i]) {
			hidden = append(hidden, parts[i])
		}
	}
	p.look.Hidden = hidden
	return nil
}
