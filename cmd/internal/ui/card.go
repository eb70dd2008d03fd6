package ui

import (
	"dtlab/cmd/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
)

// textIndent is how far a scene sets its words in from its area. A card does the same.
const textIndent = 22.0

// drawCard draws a slide that has no scene.
func (p *Page) drawCard(area gfx.Rect, shown *player.Player) {
	c, look := p.canvas, shown.Look()
	if look.Body == nil && look.Chart == nil {
		drawTitleCard(c, area, &p.view)
		return
	}
	area = area.Inset(textIndent, 0)
	drawCardHeading(c, &area, &p.view)
	if look.Chart != nil {
		look.Chart.Draw(c, area)
	} else {
		p.drawCardBody(area, shown)
	}
}

// wordStyles returns those of a card's title and of its text, at some sizes.
func wordStyles(c *gfx.Canvas, view *scenes.View, titleSize, textSize float64) (title, text gfx.Style) {
	title, text = gfx.Style{Size: titleSize, Face: gfx.Bold, Color: c.Theme().Text}, gfx.Style{Size: textSize, Color: c.Theme().Muted}
	for _, fade := range view.Faded {
		switch fade.Part {
		case "title":
			title.Color = title.Color.Fade(1 - fade.Share)
		case "caption":
			text.Color = text.Color.Fade(1 - fade.Share)
		}
	}
	return title, text
}

// drawCardHeading sets the title and the text as a scene would, and takes their room out of an area.
func drawCardHeading(c *gfx.Canvas, area *gfx.Rect, view *scenes.View) {
	if view.Title == "" && view.Caption == "" {
		return
	}
	title, text := wordStyles(c, view, gfx.TitleText, gfx.BodyText)
	for title.Size > gfx.BodyText && c.Height(view.Title, title, area.W)+c.Height(view.Caption, text, area.W) > area.H/4 {
		title.Size, text.Size = title.Size-4, gfx.SmallText
	}
	area.CutTop(0.078 * title.Size)
	area.CutTop(c.Paragraph(*area, view.Title, title))
	area.CutTop(c.Paragraph(*area, view.Caption, text) + panelGap)
}

// drawTitleCard sets a title and a text over three balls at rest on the floor.
func drawTitleCard(c *gfx.Canvas, area gfx.Rect, view *scenes.View) {
	drawRestingBalls(c, area.CutBottom(0.36*area.H))
	area = area.Inset(0.07*area.W, 0.04*area.H)
	title, text := wordStyles(c, view, 104, 48)
	title, text = title.Centred(), text.Centred()
	height := func() float64 {
		return c.Height(view.Title, title, area.W) + panelGap + c.Height(view.Caption, text, area.W)
	}
	tooLarge := func() bool {
		textWraps := c.Height(view.Caption, text, area.W) > c.Height(view.Caption, text, 9*area.W)
		return height() > 0.9*area.H || c.Width(view.Title, title) > 1.8*area.W || textWraps && text.Size > gfx.HeadingText
	}
	for text.Size > gfx.SmallText && tooLarge() {
		title.Size, text.Size = title.Size-6, text.Size-2
	}
	area.CutTop(max(0, 0.7*(area.H-height())))
	area.CutTop(c.Paragraph(area, view.Title, title) + panelGap)
	c.Paragraph(area, view.Caption, text)
}

func drawRestingBalls(c *gfx.Canvas, floor gfx.Rect) {
	outline := [...]gfx.Vec3{{-3, -0.8, 0}, {3, 1.3, 0}}
	subject := gfx.Subject{Centre: gfx.Vec3{0, 0.5, 0}, Distance: 11, Outline: outline[:], Area: floor.Inset(0.1*floor.W, 0.08*floor.H)}
	world := c.World(subject.Camera(gfx.Pose{Pitch: 11, Distance: subject.Distance}), floor)
	world.Slab(gfx.Slab{Pool: gfx.Patch{Z: -0.5, ReachX: 8, ReachZ: 6}, Cell: gfx.Patch{ReachX: 0.45, ReachZ: 0.45}})
	for i := range 3 {
		world.Sphere(gfx.Sphere{Centre: gfx.Vec3{1.8 * float64(i-1), 0.55, 0}, Radius: 0.55, Color: c.Theme().Paints[i], Marking: i})
	}
}
