package player

import "dtlab/gfx"

// A transition fades one scene out and the next in, on the display's clock.
type transition struct {
	from  *Player // held as it was
	start float64
}

const fadeOut, fadeIn = 0.15, 0.3

func (t *transition) active(clock float64) bool {
	return t.from != nil && clock < t.start+fadeOut+fadeIn
}

// startTransition starts a transition, unless nothing can have been seen yet.
func (p *Player) startTransition() {
	if p.clock == 0 || p.Empty() || p.transition.from != nil && p.clock < p.transition.start+fadeOut {
		return
	}
	from := *p
	from.transition = transition{}
	p.transition = transition{&from, p.clock}
}

// Showing returns the player whose scene is to be drawn, which just after a
// change of scene is the one before, and just before it a preview, and how far that is faded out, from 0 to 1.
func (p *Player) Showing() (shown *Player, faded float64) {
	if p.Previewing() {
		return p.request.previewer, 0
	}
	if !p.transition.active(p.clock) {
		return p, 0
	}
	since := p.clock - p.transition.start
	if since < fadeOut {
		return p.transition.from, gfx.Ramp(since, 0, fadeOut)
	}
	return p, gfx.Ramp(since, fadeOut+fadeIn, fadeOut)
}
