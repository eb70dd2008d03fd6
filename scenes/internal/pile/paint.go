package pile

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/pile/solver"
)

// rainbow is what lies around the word, from the inside out. The lightest are left to the corners, away from the letters.
var rainbow = [...]gfx.Color{
	{R: 10, G: 170, B: 70, A: 255}, {G: 155, B: 185, A: 255}, {R: 20, G: 100, B: 255, A: 255}, {R: 115, G: 50, B: 245, A: 255},
	{R: 215, G: 25, B: 165, A: 255}, {R: 250, G: 40, B: 45, A: 255}, {R: 255, G: 130, A: 255}, {R: 255, G: 185, A: 255},
}

var (
	white = gfx.Color{R: 250, G: 248, B: 242, A: 255}
	black = gfx.Color{A: 255}
)

// A coat is how a ball is painted.
type coat struct {
	color gfx.Color
	// ink is how far it is part of the word, from 0 to 1.
	ink float64
}

// paint returns each ball's coat, by where it lies at the end of the rehearsal.
func paint(word string, positions []solver.Vec, radius float64) []coat {
	top, margin := pileHeight(positions), min(2*radius, 0.2)
	front := gfx.Rect{X: -solver.Width / 2, W: solver.Width, H: top}
	area := front.Inset(margin, margin)
	area.CutTop(0.1) // the top is not level
	letters := newStencil(word, area, 2*radius)

	coats := make([]coat, len(positions))
	for ball, p := range positions {
		at := gfx.Pt(p.X, top-p.Y)
		// In rings, the colours change quickly enough for another pile to mix them.
		out := math.Hypot(2*p.X/solver.Width, (p.Y/top-0.3)/0.9)
		ground := rainbowAt(out - 0.2)
		// A darker border sets the letters off.
		ground = ground.Mix(black, 0.52*gfx.Ramp(letters.ink(at, 5*radius), 0, 0.25))
		// Under half is enough, so that a stroke thinner than a ball is not broken.
		ink := gfx.Ramp(letters.ink(at, 1.9*radius), 0.22, 0.44)
		coats[ball] = coat{ground.Mix(white, ink), ink}
	}
	return coats
}

// pileHeight is twice that of the centre of mass, which a stray ball hardly moves.
func pileHeight(positions []solver.Vec) (height float64) {
	for _, p := range positions {
		height += 2 * p.Y / float64(len(positions))
	}
	return height
}

// rainbowAt returns the colour that is a share of the way out.
func rainbowAt(share float64) gfx.Color {
	index, fraction := math.Modf(max(0, min(share, 0.999)) * float64(len(rainbow)-1))
	return rainbow[int(index)].Mix(rainbow[int(index)+1], fraction)
}
