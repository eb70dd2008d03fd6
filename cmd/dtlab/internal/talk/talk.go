// Package talk reads talk files, plays them and writes them as takes.
//
// [Read] gives a [Talk], which has been played through on a player and so is known
// to work. A [Show] plays it on another player, live or for a clip. A [Take]
// goes the other way, and writes what happens to a player as a talk file.
//
// The package has no clock and no OpenGL. Slides are counted from 0.
package talk

import (
	"cmp"
	"fmt"
	"strings"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// The format's version, and its limits.
const (
	version       = 1
	mostBytes     = 256 << 20
	mostSlides    = 1000
	shortestSlide = 0.1 // seconds
)

// A Talk is a talk file without mistakes. It has at least one slide.
type Talk struct {
	Slides []Slide
	// Size is the picture's size as the file spells it, or empty.
	Size string
	// Warnings are about what works, but is unlikely to be what was meant.
	Warnings []string
	// Paths are of the themes, pictures and fonts that it names.
	Paths []string

	// loader holds the files and the slow runs that reading the talk needed.
	loader *player.Loader
}

// Duration returns the length of the talk as a clip, in seconds.
func (t *Talk) Duration() float64 {
	total := 0.0
	for i := range t.Slides {
		total += t.Slides[i].Duration
	}
	return total
}

// Only returns a talk of that one slide.
func (t *Talk) Only(slide int) *Talk {
	return &Talk{Slides: t.Slides[slide : slide+1], Size: t.Size, loader: t.loader}
}

// A Slide is a scene with its cues, or a title card.
type Slide struct {
	Title string
	// Duration is in seconds of the audience's clock.
	Duration float64
	// Poster is its telling moment, on that clock.
	Poster float64
	// Points is how many points of its body clicks reveal.
	Points int
	// Overflows is set if its body does not fit, of which there is a warning too.
	Overflows bool

	line        int
	scene       *scenes.Scene   // nil on a title card
	changes     []scenes.Change // the preset's, and then those given
	given       []scenes.Change
	opening     []action  // from any state to the slide's own, once its scene is loaded
	at, when    []cue     // on the audience's clock and on the scene's, each in order of time
	waitTimes   []float64 // of those that wait before the slide ends, on the audience's clock
	notes       []note    // its own, and then those of its cues as they come
	lastPicture float64   // on the audience's clock
	repeats     bool      // whether it takes more than the scene's own loop to repeat it
}

// A note is for the speaker, from a time on the audience's clock.
type note struct {
	text string
	time float64
}

// Notes returns the slide's own notes, which may be empty, and then those of its cues.
func (s *Slide) Notes() (texts []string) {
	for _, note := range s.notes {
		texts = append(texts, note.text)
	}
	return texts
}

// Name returns the slide's title on one line or, if it has none, something else to know it by.
func (s *Slide) Name() string {
	fallback := "(untitled)"
	if s.scene != nil {
		fallback = s.scene.Name
	}
	return cmp.Or(strings.Join(strings.Fields(s.Title), " "), fallback)
}

// Waits returns how often the slide waits for a click.
func (s *Slide) Waits() int { return len(s.waitTimes) }

// loadEvent returns the event that puts up the slide's scene or card.
func (s *Slide) loadEvent() player.Event {
	if s.scene == nil {
		return player.Card{}
	}
	return player.Load{Scene: s.scene, Changes: s.changes}
}

// newPlayer returns a player that shows the slide's scene or card, and that nobody sees.
func (s *Slide) newPlayer(loader *player.Loader) (*player.Player, error) {
	p := player.NewEmpty(loader, cmp.Or(s.scene, scenes.All()[0]))
	return p, p.Apply(s.loadEvent())
}

// A cue is what happens at one moment.
type cue struct {
	line       int
	time       float64
	onScene    bool // whether time is on the scene's clock
	wait       bool
	over, ramp float64
	notes      string
	actions    []action
}

// An action is one key of a cue. Its event can depend on the player: what is
// hidden after "show" depends on what was hidden before.
type action struct {
	line  int
	event func(*player.Player) (player.Event, error)
}

func always(line int, event player.Event) action {
	return action{line, func(*player.Player) (player.Event, error) { return event, nil }}
}

// Minutes writes a time in a talk as a clock would.
func Minutes(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }
