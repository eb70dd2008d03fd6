package follow

import (
	"math"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
)

// A closeUp is a thing's shake, as a figure and as an eye that follows the thing sees it.
type closeUp struct {
	name     string
	shake    extent
	exposure flat.Exposure
}

// closeUpsOf returns the runner's and the world's.
func closeUpsOf(frames []flat.Moment[game], rig int) (runner, world closeUp) {
	runner.name, world.name = "runner", "world"
	for i := range slices.Backward(frames) {
		g := &frames[i].Game
		runner.add(g.views[rig].onScreen())
		world.add(g.velocity*frames[i].End - g.views[rig].camera)
	}
	if len(frames) == 0 { // the things are still drawn, with no figure
		runner.add(0)
		world.add(0)
	}
	return runner, world
}

func (c *closeUp) add(place float64) {
	c.shake.add(place)
	if !c.exposure.Full() {
		c.exposure.Add(place)
	}
}

// paint lays the frames over each other, with the shake magnified.
func (c *closeUp) paint(p *flat.Panel, area gfx.Rect, scale float64, shapes ...shape) {
	theme := p.Theme()
	p.Box(area, 10, theme.Background)
	color := theme.Muted
	if size := c.shake.size(); size >= visibleShake {
		color = theme.Bad
	} else if !math.IsNaN(size) {
		color = theme.Good
	}
	if area.H > 150 {
		name, style := c.name, gfx.Small(theme.Muted).Centred()
		if p.Width("runner shake", style) < area.W-8 {
			name = p.Format("%s shake", name)
		}
		p.Note(area.CutTop(40).At(0.5, 0.6), name, style)
	}
	if figure := area.CutBottom(min(52, 0.4*area.H)); c.shake.count > 1 && p.View.Shows("numbers") {
		style := gfx.Style{Size: max(gfx.SmallText, min(gfx.HeadingText, 0.7*figure.H)), Face: gfx.Bold, Color: color}.Centred()
		p.TextIfFree(figure.At(0.5, 0.45), p.Format("%.1f px", c.shake.size()), style, figure.Inset(0, -4))
	}
	size := min(0.8*area.H, 0.66*area.W)
	p.Clip(area.Inset(4, 0), 8)
	layers := c.exposure.Layers(scale, 0.75*area.W)
	for _, draw := range shapes {
		for _, layer := range layers {
			draw(p.Canvas, area.At(0.5, 0.52).Add(layer.Offset, size/2), size, color.Fade(layer.Opacity))
		}
	}
	p.Unclip()
}
