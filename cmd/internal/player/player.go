// Package player holds what is being shown: the scene, its settings, the
// playhead, the camera and the look.
//
// It has no clock and no OpenGL. Its owner tells it the display's time, and
// everything else reaches it as an [Event]. So the same events at the same
// times give the same pictures, in a window or in a file.
package player

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes"
	"dtlab/sim"
)

// A Player plays one scene at a time.
type Player struct {
	// Watcher, if set, is told of each event that has been applied.
	Watcher func(Event)
	// Logs reads the frame-time logs that settings name.
	Logs Logs

	scene  *scenes.Scene
	values scenes.Values
	run    scenes.Run
	look   Look
	camera rig

	clock float64
	// The playhead is worked out from its latest jump, not summed, so that it
	// does not depend on how often the clock is read.
	anchor struct{ clock, time float64 }
	speed  float64
	paused bool

	revision   int
	game       game
	transition transition
}

// A Look is how the picture is dressed.
type Look struct {
	Theme     string
	TextScale float64
	Hidden    []string
	Controls  bool
	Code      bool
	// Title and Caption, if set, replace the scene's own.
	Title, Caption string
	// Card shows them alone, in place of the scene.
	Card bool
	// Blank shows nothing at all.
	Blank bool
}

// New returns a player at the start of a scene.
func New(scene *scenes.Scene, changes ...scenes.Change) (*Player, error) {
	p := &Player{speed: 1, look: Look{Theme: ThemeSetting.Default, TextScale: 1}}
	return p, p.Apply(Load{scene, changes})
}

// Apply carries out events in order. It stops at the first that fails, which changes nothing.
func (p *Player) Apply(events ...Event) error {
	for _, event := range events {
		if err := event.apply(p); err != nil {
			return err
		}
		p.advance()
		if p.Watcher != nil {
			p.Watcher(event)
		}
	}
	return nil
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
	t := p.anchor.time
	if !p.paused {
		t += (p.clock - p.anchor.clock) * p.speed
	}
	if length := p.run.Length(); t > length+sim.Slack {
		return math.Mod(t, length)
	}
	return t
}

func (p *Player) jump(t float64) { p.anchor.clock, p.anchor.time = p.clock, t }

// Scene returns the scene on show.
func (p *Player) Scene() *scenes.Scene { return p.scene }

// Values returns the scene's settings.
func (p *Player) Values() scenes.Values { return p.values }

// Revision changes whenever the settings do.
func (p *Player) Revision() int { return p.revision }

// Run returns the scene's run.
func (p *Player) Run() scenes.Run { return p.run }

// Look returns how the picture is dressed.
func (p *Player) Look() Look { return p.look }

// Speed returns the scene's seconds for each of the display's.
func (p *Player) Speed() float64 { return p.speed }

// Paused reports whether the playhead is held.
func (p *Player) Paused() bool { return p.paused }

// Still reports whether the picture will stay as it is until the next event.
func (p *Player) Still() bool {
	return (p.paused || p.look.Card || p.look.Blank) && !p.camera.moving(p.clock) && !p.transition.under(p.clock)
}

// Theme returns the palette in use.
func (p *Player) Theme() gfx.Theme {
	if p.look.Theme == "light" {
		return gfx.Light()
	}
	return gfx.Dark()
}
