package flat

import (
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// A Key is an index into [scene.Keys].
type Key int

// The keys.
const (
	Left Key = iota
	Right
	Up
	Down
)

// A Pad holds input until a step reads it. A frame may take no step or several,
// so a press is neither lost with the one nor repeated with the other.
type Pad struct {
	// Pointer is in fractions of a lane's width and height.
	Pointer gfx.Point

	held    [len(scene.Keys)]bool
	waiting [len(scene.Keys)]uint8
}

// Buttons are the keys as one step sees them.
type Buttons struct {
	// A key that is Pressed also counts as Held, so the briefest tap moves something.
	Held, Pressed [len(scene.Keys)]bool
}

// Read returns the keys for a step. Each press is handed out once.
func (p *Pad) Read() Buttons {
	buttons := Buttons{Held: p.held}
	for key, count := range p.waiting {
		if count > 0 {
			buttons.Held[key], buttons.Pressed[key] = true, true
			p.waiting[key]--
		}
	}
	return buttons
}

// Direction returns -1, 0 or 1 along each axis, with y down. Opposite keys cancel.
func (b Buttons) Direction() (x, y float64) {
	return Flag(b.Held[Right]) - Flag(b.Held[Left]), Flag(b.Held[Down]) - Flag(b.Held[Up])
}

func (p *Pad) apply(input scene.Input) {
	key := slices.Index(scene.Keys[:], input.Key)
	if key < 0 {
		p.Pointer = input.Pointer
		return
	}
	if input.Down && !p.held[key] && p.waiting[key] < 255 {
		p.waiting[key]++
	}
	p.held[key] = input.Down
}
