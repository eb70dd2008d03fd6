// Package player holds what is being shown: the scene, its settings, the
// playhead, the camera and the look.
//
// It has no OpenGL, and no clock decides what it shows. Its owner tells it the display's time, and
// everything else reaches it as an [Event]. So the same events at the same
// times give the same pictures, in a window or in a file.
package player

import (
	"context"
	"math"
	"time"

	"dtlab/cmd/internal/richtext"
	"dtlab/cmd/internal/theme"
	"dtlab/scenes"
	"dtlab/sim"
)

// A Player plays one scene at a time.
type Player struct {
	// Watcher, if set, is told of each event that has been applied.
	Watcher func(Event)
	Loader  *Loader
	// Patience is how long [Player.Request] waits for a run. Zero is for as long as it takes.
	Patience time.Duration

	scene     *scenes.Scene
	values    scenes.Values
	run       scenes.Run
	look      Look
	theme     *theme.Theme
	camera    cameraMove
	following following

	clock float64
	// The playhead is worked out from its latest jump, not summed, so that it
	// does not depend on how often the clock is read.
	anchor struct{ clock, time float64 }
	pace   pace // as it was at that jump
	paused bool

	revision   int
	request    *request
	game       game
	transition transition
	fades      fades
}

// UsualPatience is long enough for a quick run to reshape the next picture, and too short to feel like a hang.
const UsualPatience = 40 * time.Millisecond

// A Look is all that decides the picture besides the run, the playhead and the camera.
type Look struct {
	Theme     string
	TextScale float64
	// Focus is the layout. Shown lists the parts that it would leave out, and that have been brought back.
	Focus         bool
	Hidden, Shown []string
	Controls      bool
	Code          bool
	// Title and Caption, if set, replace the scene's own.
	Title, Caption string
	// Body, if set, stands beside the scene.
	Body *richtext.Document
	// Unrevealed is how many of its last points are not shown yet.
	Unrevealed int
	// Card shows those three alone, in place of the scene, with a Chart if there is one.
	Card  bool
	Chart *Chart
	// These point at lines of code, at a loop, and at loops and plots.
	Highlight []int
	Spotlight string
	Labels    []Label
	// Blank shows nothing at all.
	Blank bool
}

// New returns a player at the start of a scene, with a loader of its own.
func New(scene *scenes.Scene, changes ...scenes.Change) (*Player, error) {
	p := NewEmpty(NewLoader(context.Background()), scene)
	return p, p.Apply(Load{scene, changes})
}

// NewEmpty returns a player that shows nothing of a scene until its first [Load].
func NewEmpty(loader *Loader, scene *scenes.Scene) *Player {
	return &Player{
		Loader: loader, scene: scene, values: scene.Defaults(), run: emptyRun{},
		camera: cameraMove{to: Home}, pace: pace{speed: 1, target: 1}, look: Look{Theme: ThemeSetting.Default, TextScale: 1},
		theme: theme.BuiltIn(ThemeSetting.Default),
	}
}

// Apply carries out events in order. It stops at the first that fails, which changes nothing.
func (p *Player) Apply(events ...Event) error {
	for _, event := range events {
		if err := event.apply(p); err != nil {
			return err
		}
		p.applied(event)
	}
	return nil
}

func (p *Player) applied(event Event) {
	p.advance()
	switch event.(type) {
	case Seek, Move, Input: // these come with every picture of a drag, and change nothing that fades
	default:
		p.updateFades()
	}
	if p.Watcher != nil {
		p.Watcher(event)
	}
}

// Tick moves the display's clock to a later time, in seconds.
func (p *Player) Tick(clock float64) {
	p.clock = clock
	p.advance()
}

// Clock returns the display's time.
func (p *Player) Clock() float64 { return p.clock }

// Time returns the playhead: the time within the scene's loop.
func (p *Player) Time() float64 {
	t := p.anchor.time + p.pace.distance(p.played())
	if length := p.run.Length(); t > length+sim.Slack {
		return math.Mod(t, length)
	}
	return t
}

func (p *Player) jump(t float64) {
	p.pace = p.pace.after(p.played())
	p.anchor.clock, p.anchor.time = p.clock, t
}

// Scene returns the scene on show.
func (p *Player) Scene() *scenes.Scene { return p.scene }

// Values returns the scene's settings.
func (p *Player) Values() scenes.Values { return p.values }

// Revision changes whenever the settings do.
func (p *Player) Revision() int { return p.revision }

// Run returns the scene's run.
func (p *Player) Run() scenes.Run { return p.run }

// Look returns the look.
func (p *Player) Look() Look { return p.look }

// Paused reports whether the playhead is held.
func (p *Player) Paused() bool { return p.paused }

// Still reports whether the picture will stay as it is until the next event.
func (p *Player) Still() bool {
	moving := p.camera.moving(p.clock) || p.following.moving(p.clock) || p.transition.active(p.clock) || p.fades.moving(p.clock)
	return (p.paused || p.look.Card || p.look.Blank) && !moving && p.request == nil
}
