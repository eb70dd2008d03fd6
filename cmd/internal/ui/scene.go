package ui

import (
	"dtlab/gfx"
	"dtlab/scenes"
)

// SceneView returns how the latest picture showed the scene, with its camera and spots.
func (p *Page) SceneView() scenes.View { return p.view }

func (p *Page) drawScene(area gfx.Rect) {
	c := p.canvas
	shown, faded := p.player.Showing()
	if p.Transparent {
		shown, faded = p.player, 0 // there is no background to fade through
	}
	ptr := &p.pointer
	body := p.layOutBody(&area, shown)
	p.view = scenes.View{
		Area: area, Time: shown.Time(), Pose: shown.Pose(), Follow: shown.Follow(), Introducing: p.introducedUntil > 0, Hint: p.hint(),
		Pointer: ptr.at, Hovering: ptr.inside && ptr.held == nil && ptr.drag != orbiting && ptr.drag != panning,
		Faded: p.view.Faded, Spots: p.view.Spots[:0], Places: p.view.Places[:0],
	}
	shown.ViewLook(&p.view)
	if p.Touch || p.Hosted && p.player.Look().Controls { // a picture of the keys would be taken for the real buttons under it
		p.hidden = append(append(p.hidden[:0], p.view.Hidden...), "keys")
		p.view.Hidden = p.hidden
	}
	if shown.Look().Card {
		p.drawCard(area, shown)
	} else if !p.body.measuring {
		shown.Run().Draw(c, &p.view)
	}
	p.paintBody(body, shown)
	p.paintLabels(shown)
	if shown != p.player {
		p.view.Spots = p.view.Spots[:0]
	}
	if faded > 0 {
		c.Layer()
		c.Fill(c.Bounds(), c.Theme().Background.Fade(faded))
	}
}
