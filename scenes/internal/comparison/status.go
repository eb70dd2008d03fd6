package comparison

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// inHitch reports whether the picture is frozen by a hitch.
func (p *Picture) inHitch() bool {
	frame, atRest := p.History.Frame(p.History.ShownAt(p.View.Time)+1), p.Run.narration.AtRest
	return frame.Hitch && (atRest == 0 || frame.Start < atRest)
}

func (p *Picture) drawStatus(row gfx.Rect) {
	c := p.Canvas
	if pill, text, style := p.hitchPill(row); !pill.Empty() {
		c.Box(pill, pill.H/2, p.Theme.Text)
		c.Text(pill.At(0.5, 0.5), text, style)
		return
	}
	if row.H == 0 {
		return
	}
	written := row.Inset(0, 12)
	if p.Run.design.Plain { // it has only dt, and no legend
		written = written.CutRight(min(row.W, 200))
	}
	c.Scrim(written, 36, 0.85*gfx.Ramp(p.RelativeDistance(), 1, 0.85))
	row = row.Inset(min(scene.Indent, row.W/30), 0)
	if style := gfx.Small(p.Theme.Text); p.View.Introducing {
		c.Text(row.At(0, 0.5), scene.FirstThatFits(c, style, row.W, p.View.Hint), style)
		return
	}
	if frame := p.underWay(); p.Kept.Has(scene.Readout) && row.W > 170 {
		value := c.Format("%.1f ms", 1000*p.History.Frames[frame].DT)
		width := max(p.width(value), p.width("000.0 ms"))
		p.drawValue(row.CutRight(width+p.width("dt")+10), "dt", value, width)
		row.CutRight(30)
	}
	if p.Kept.Has(scene.Legend) && !p.Run.design.Plain {
		p.drawLegend(row)
	}
}

// hitchPill lays out what makes a hitch the loudest thing in the picture, without moving anything
// else. It is empty if the picture is not frozen, or there is no room.
func (p *Picture) hitchPill(row gfx.Rect) (pill gfx.Rect, text string, style gfx.Style) {
	if !p.inHitch() || p.Spending.Opened {
		return pill, text, style
	}
	first, last := p.Run.HitchAround(p.History.ShownAt(p.View.Time) + 1)
	text = p.Canvas.Format("%s hitch", p.Duration(p.History.Frame(last).End-p.History.Frame(first).Start))
	for _, size := range [...]float64{56, 40, gfx.SmallText} {
		style = gfx.Style{Size: size, Face: gfx.Bold, Color: p.Theme.Background}.Centred()
		pill = gfx.Rect{X: row.X + min(scene.Indent, row.W/30), Y: row.Y + 8, W: p.Canvas.Width(text, style) + 1.1*size, H: 1.45 * size}
		if p.View.Focus { // the names are at the top
			pill = gfx.Around(p.Room.At(0.5, 1).Add(0, -pill.H), pill.W, pill.H)
		}
		if pill.Right() < row.Right() && pill.H < 0.25*p.Room.H {
			return pill, text, style
		}
	}
	return gfx.Rect{}, "", style
}

func (p *Picture) drawLegend(row gfx.Rect) {
	strength := scene.Strength(p.View, "legend")
	c, style := p.Canvas, gfx.Small(p.Theme.Muted.Fade(strength))
	entry := func(part, text string) (icon gfx.Point, drawn bool) {
		if width := c.Width(text, style) + 36; p.View.Shows(part) && width < row.W {
			area := row.CutLeft(width + 30)
			c.Text(area.At(0, 0.5).Add(36, 0), text, style)
			return area.At(0, 0.5).Add(13, 0), true
		}
		return gfx.Point{}, false
	}
	if icon, drawn := entry("exact", "exact solution"); drawn {
		pen := p.ExactPen()
		pen.Color, pen.Dash, pen.Gap = pen.Color.Fade(strength), 4.5, 5.5
		c.Circle(icon, 11, pen)
	}
	text := "one frame"
	if p.Spending.Opened {
		text = "one step"
	}
	if p.Plan.Runs == 1 {
		if icon, drawn := entry("trails", text); drawn {
			c.Disc(icon, 4.5, p.Theme.Text.Fade(strength))
		}
	}
}
