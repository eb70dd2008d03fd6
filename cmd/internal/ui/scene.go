package ui

import (
	"dtlab/cmd/internal/player"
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
	look, ptr := shown.Look(), &p.pointer
	body := p.layOutBody(&area, look)
	p.view = scenes.View{
		Area: area, Time: shown.Time(), Pose: shown.Pose(), Follow: shown.Follow(), Introducing: p.introducedUntil > 0, Hint: p.hint(),
		Focus: look.Focus, Hidden: look.Hidden, Shown: look.Shown, Title: look.Title, Caption: look.Caption,
		Pointer: ptr.at, Hovering: ptr.inside && ptr.held == nil && ptr.drag != orbiting && ptr.drag != panning,
		Spots: p.view.Spots[:0], Places: p.view.Places[:0],
	}
	if p.Touch { // a picture of the keys would be taken for the real buttons under it
		p.hidden = append(append(p.hidden[:0], look.Hidden...), "keys")
		p.view.Hidden = p.hidden
	}
	switch {
	case look.Card && look.Body != nil:
		p.drawBodyCard(area, look)
	case look.Card:
		drawCard(c, area, look)
	default:
		shown.Run().Draw(c, &p.view)
		p.paintBody(body)
	}
	if shown != p.player {
		p.view.Spots = p.view.Spots[:0]
	}
	if faded > 0 {
		c.Layer()
		c.Fill(c.Bounds(), c.Theme().Background.Fade(faded))
	}
}

// drawCard sets a title and a text over three balls at rest on the floor.
func drawCard(c *gfx.Canvas, area gfx.Rect, look player.Look) {
	theme := c.Theme()
	floor := area.CutBottom(0.36 * area.H)
	outline := [...]gfx.Vec3{{-3, -0.8, 0}, {3, 1.3, 0}}
	subject := gfx.Subject{Centre: gfx.Vec3{0, 0.5, 0}, Distance: 11, Outline: outline[:], Area: floor.Inset(0.1*floor.W, 0.08*floor.H)}
	world := c.World(subject.Camera(gfx.Pose{Pitch: 11, Distance: subject.Distance}), floor)
	world.Slab(gfx.Slab{Pool: gfx.Patch{Z: -0.5, ReachX: 8, ReachZ: 6}, Cell: gfx.Patch{ReachX: 0.45, ReachZ: 0.45}})
	for i := range 3 {
		world.Sphere(gfx.Sphere{Centre: gfx.Vec3{1.8 * float64(i-1), 0.55, 0}, Radius: 0.55, Color: theme.Paints[i], Marking: i})
	}

	area = area.Inset(0.07*area.W, 0.04*area.H)
	title := gfx.Style{Size: 104, Face: gfx.Bold, Color: theme.Text}.Centred()
	text := gfx.Style{Size: 48, Color: theme.Muted}.Centred()
	height := func() float64 { return c.Height(look.Title, title, area.W) + 16 + c.Height(look.Caption, text, area.W) }
	for text.Size > gfx.SmallText && (height() > 0.9*area.H || c.Width(look.Title, title) > 1.8*area.W ||
		text.Size > 36 && c.Height(look.Caption, text, area.W) > c.Height(look.Caption, text, 9*area.W)) {
		title.Size, text.Size = title.Size-6, text.Size-2
	}
	area.CutTop(max(0, 0.7*(area.H-height())))
	area.CutTop(c.Paragraph(area, look.Title, title) + 16)
	c.Paragraph(area, look.Caption, text)
}
