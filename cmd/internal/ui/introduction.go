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

// endIntroductionBy ends it for a press on a control, and reports whether that is all that the press should do.
func (p *Page) endIntroductionBy(c *control) bool {
	plays := p.introducedUntil > 0 && c == p.controls.pause
	p.endIntroduction()
	return plays
}

// hint says, during the introduction, how to work the picture.
func (p *Page) hint() string {
	switch {
	case p.introducedUntil == 0:
		return ""
	case p.Touch:
		return "Drag to look, pinch to zoom, double-tap to go back."
	}
	return "Drag to look around. Press ? for the keys."
}

func (p *Page) endIntroduction() {
	if p.introducedUntil > 0 {
		p.introducedUntil = 0
		p.send(player.Pause(false))
	}
}
