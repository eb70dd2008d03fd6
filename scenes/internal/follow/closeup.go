package follow

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
)

// A closeUp is a thing's shake, as a figure and as an eye that follows the thing sees it.
type closeUp struct {
	name     string
	shake    extent
	exposure flat.Exposure
}

// closeUps are one rig's.
type closeUps struct{ runner, world closeUp }

func (c *closeUps) measure(frames []flat.Moment[game], rig int) {
	c.runner.measure("runner", frames, func(m *flat.Moment[game]) float64 { return m.Game.views[rig].onScreen() })
	c.world.measure("world", frames, func(m *flat.Moment[game]) float64 { return m.Game.velocity*m.End - m.Game.views[rig].camera })
}

// measure exposes the two furthest places and a sample of the rest, so that the blur is as wide as the figure says.
func (c *closeUp) measure(name string, frames []flat.Moment[game], place func(*flat.Moment[game]) float64) {
	c.name = name
	for i := range frames {
		c.shake.add(place(&frames[i]))
	}
	c.exposure.Add(c.shake.low)
	c.exposure.Add(c.shake.high)
	// Steps of the golden ratio cover the frames evenly, and never fall in with a pattern that repeats.
	for i := 0.0; len(frames) > 0 && !c.exposure.Full(); i++ {
		_, share := math.Modf(i * math.Phi)
		c.exposure.Add(place(&frames[int(share*float64(len(frames)))]))
	}
}

func (c *closeUps) shake() shake { return shake{c.runner.shake, c.world.shake} }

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
	layers := c.exposure.Layers(scale, math.Inf(1))
	for _, draw := range shapes {
		for _, layer := range layers {
			draw(p.Canvas, area.At(0.5, 0.52).Add(layer.Offset, size/2), size, color.Fade(layer.Opacity))
		}
	}
	p.Unclip()
}
