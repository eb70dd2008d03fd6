package player

import (
	"dtlab/cmd/internal/files"
	"dtlab/cmd/internal/richtext"
	"dtlab/gfx"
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
	return scenes.Setting{Name: name, Kind: scenes.Duration, Max: scenes.LongestRun, Default: "0", Help: help}
}

// Load starts a scene from its beginning, with those changes to its defaults.
type Load struct {
	Scene   *scenes.Scene
	Changes []scenes.Change
}

func (e Load) apply(p *Player) error { return p.applyChange(e) }

func (e Load) job(*Player) (job, error) {
	values, err := e.Scene.Defaults().Parse(e.Changes...)
	return job{scene: e.Scene, values: values}, err
}

func (e Load) commit(p *Player, done job) {
	// A restart keeps the camera; another scene has its own.
	if e.Scene != p.scene || p.look.Card {
		p.startAfresh()
		p.camera, p.following = cameraMove{to: Home}, following{}
	} else if p.Empty() {
		p.fades.cutAt = p.clock
	}
	p.scene, p.values, p.run, p.game = e.Scene, done.values, done.run, game{}
	p.revision++
	p.forgetMissingParts()
	p.jump(0)
}

// startAfresh fades to another scene or a card, and drops the part of the look that belonged to the last.
func (p *Player) startAfresh() {
	p.startTransition()
	old := p.look
	p.look = Look{Theme: old.Theme, TextScale: old.TextScale, Focus: old.Focus, Controls: old.Controls, Code: old.Code, Blank: old.Blank}
	p.fades = fades{cutAt: p.clock}
}

// Card shows a title and a text in place of the scene, until the next [Load].
type Card struct{ Title, Text string }

func (e Card) apply(p *Player) error {
	p.Cancel()
	p.startAfresh()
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

// Body sets a slide's body, or with none takes it away.
type Body struct{ Document *richtext.Document }

func (e Body) apply(p *Player) error {
	p.look.Body, p.look.Unrevealed, p.fades.body = e.Document, 0, nil
	for number, text := range e.Document.PointTexts() {
		p.fades.body = append(p.fades.body, point{number, text})
	}
	return nil
}

// A Chart is a picture of some logs. It never changes.
type Chart struct {
	Draw func(*gfx.Canvas, gfx.Rect)
	// Names are those that it gives the logs.
	Names []string
	// Source is the text that it was made from, and Files those that the text names.
	Source string
	Files  []files.Named
}

// Logs sets a card's chart, or with none takes it away.
type Logs struct{ Chart *Chart }

func (e Logs) apply(p *Player) error {
	p.look.Chart = e.Chart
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

func (e Set) apply(p *Player) error { return p.applyChange(e) }

func (e Set) job(p *Player) (job, error) {
	values, err := p.values.Parse(e...)
	newScript := values.Path(scenes.ScriptRole) != "" && values.ScriptText() == ""
	return job{scene: p.scene, values: values, inGame: p.Interactive(), newScript: newScript}, err
}

func (e Set) commit(p *Player, done job) {
	p.values = done.values
	p.revision++
	if p.Interactive() {
		p.changeGame(e)
		return
	}
	p.jump(min(p.Time(), done.run.Length()))
	p.run = done.run
	p.forgetMissingParts()
}

func (p *Player) applyChange(change Change) error {
	j, err := change.job(p)
	if err != nil {
		return err
	}
	result, err := p.Loader.do(p.Loader.ctx, j, func(float64) {})
	if err != nil {
		return err
	}
	p.Cancel() // it started from settings that no longer hold
	change.commit(p, result)
	return nil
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
