package ui

import "dtlab/cmd/internal/player"

// introductionTime is enough to read a line on each of three loops.
const introductionTime = 7 // seconds

// Introduce holds the scene while it says what its loops do. Any input ends that.
func (p *Page) Introduce() {
	p.introducedUntil = p.player.Clock() + introductionTime
	p.send(player.Pause(true))
}

func (p *Page) updateIntroduction() {
	if p.introducedUntil == 0 {
		return
	}
	if p.player.Clock() >= p.introducedUntil {
		p.endIntroduction()
	} else if !p.player.Paused() { // the first run came late, and brought the playhead's flags with it
		p.send(player.Pause(true))
	}
}

func (p *Page) endIntroduction() {
	if p.introducedUntil > 0 {
		p.introducedUntil = 0
		p.send(player.Pause(false))
	}
}
