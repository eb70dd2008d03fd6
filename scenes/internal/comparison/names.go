package comparison

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// NamesOnStage reports whether the stage must name the loops, since no cards do.
func (p *Picture) NamesOnStage() bool { return p.View.Shows("labels") && !p.Kept.Has(scene.CardNames) }

// NameStyle returns that of a name on the stage. All are of one size, at which they fit side by side.
func (p *Picture) NameStyle() gfx.Style {
	const largest = 48
	style, widest := gfx.Style{Size: largest, Face: gfx.Bold}.Centred(), 1.0
	for loop := range p.Shown.All {
		widest = max(widest, p.Canvas.Width(p.Loops[loop].Label, style))
	}
	fitting := largest * 0.7 * p.Room.W / float64(max(1, p.Shown.Count())) / widest
	style.Size = max(gfx.SmallText, scene.TypeSize(min(largest, fitting, p.Room.H/14)))
	return style
}

// NameHeight returns the room that a name takes over its loop.
func (p *Picture) NameHeight() float64 {
	if !p.NamesOnStage() {
		return 0
	}
	return p.NameStyle().LineHeight()
}

// stepNoteStyle is for the count of steps, which the x-ray writes under a name.
func (p *Picture) stepNoteStyle() gfx.Style {
	return gfx.Style{Size: max(gfx.SmallText, scene.TypeSize(0.8*p.NameStyle().Size)), Color: p.Theme.Text}.Centred()
}

// DrawName stands a loop's name over a sphere, or as near to that as there is room, unless the cards have the names.
func (p *Picture) DrawName(loop int, centre gfx.Vec3, radius float64) {
	at, size := p.View.Camera.Project(centre)
	if !p.NamesOnStage() || size == 0 || !p.Room.Contains(at) && p.RelativeDistance() < 0.9 {
		return
	}
	c, style, note := p.Canvas, p.NameStyle(), ""
	style.Color = p.Theme.Series[p.Series(loop)]
	name := c.Shorten(p.Loops[loop].Label, style, p.Room.W) // only a user's own name can be that long
	area := gfx.Rect{W: c.Width(name, style), H: 1.1 * style.Size}
	if p.Spending.Opened && p.View.Shows("numbers") {
		note = stepCount(c, p.History.Row(loop, p.Spending.Frame))
		area.W, area.H = max(area.W, c.Width(note, p.stepNoteStyle())), area.H+p.stepNoteStyle().LineHeight()
	}
	area.X, area.Y = at.X-area.W/2, at.Y-size*radius-0.2*style.Size-area.H
	if area, found := p.claimNear(area); found {
		c.Scrim(area.Inset(6, 8), 0.6*style.Size, 0.45)
		c.Text(area.CutTop(1.1*style.Size).At(0.5, 0.5), name, style)
		c.Text(area.At(0.5, 0.5), note, p.stepNoteStyle())
	}
}
