package flat

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// A Figure is the number that sums a lane up, with what it measures. The zero value is none.
type Figure struct{ Name, Value string }

// In ems: the width that a name and a verdict need, and that with a figure too.
const wordsWidth, wholeWidth = 10, 17

// HeadingStyle returns that of a name over a room. It goes by the room alone, so that lanes are alike and hold still.
func HeadingStyle(c *gfx.Canvas, view *scene.View, room gfx.Rect) gfx.Style {
	size := min(32, room.H/5.3, room.W/18)
	if view.Focus {
		size = min(52, room.H/4.2, room.W/wholeWidth)
	}
	return gfx.Style{Size: max(gfx.SmallText, scene.TypeSize(size)), Face: gfx.Bold, Color: c.Theme().Text}
}

// Heading writes a name, a verdict and a large figure at the top. In a narrow panel that is
// high enough they take a row each. Otherwise what has no room is left out, the figure first.
func (p *Panel) Heading(name string, verdict Verdict, figure Figure) {
	theme := p.Theme()
	if verdict.Pending {
		p.Color = theme.Muted
	} else if verdict.Word != "" && !verdict.Good {
		p.Color = theme.Bad
	}
	labels, numbers := p.View.Shows("labels"), p.View.Shows("numbers") && figure != Figure{}
	style := HeadingStyle(p.Canvas, p.View, p.Room)
	if p.Room.H < 1.6*style.Size || !labels && !numbers {
		return
	}
	large := gfx.Style{Size: style.Size, Face: gfx.Bold, Color: p.Color}.Right()
	if numbers && p.Room.H > 5.3*style.Size {
		large.Size = scene.TypeSize(min(1.5*style.Size, 64))
	}
	high := p.Room.H > 9*style.Size
	row := p.Room.CutTop(max(1.35*style.Size, 1.15*large.Size))
	if labels {
		if high && p.Room.W < wordsWidth*style.Size {
			p.TextIfFree(row.At(0, 0.5), name, style, row)
			row = p.Room.CutTop(1.2 * style.Size)
		} else if p.Width(name, style)+0.6*style.Size+p.Width(verdict.Word, style) <= row.W {
			// A lane's place tells its name, but only the word tells its outcome without colour.
			row.CutLeft(p.Text(row.At(0, 0.5), name, style).W + 0.6*style.Size)
		}
		style.Color = p.Color
		if p.TextIfFree(row.At(0, 0.5), verdict.Word, style, row) {
			row.CutLeft(p.Width(verdict.Word, style) + 12)
		}
	}
	if numbers && labels && high && p.Room.W < wholeWidth*style.Size {
		row = p.Room.CutTop(1.15 * large.Size)
	}
	// Lanes side by side all have a figure, or none has.
	if numbers && (high || name == "" || p.Room.W >= wholeWidth*style.Size) && p.TextIfFree(row.At(1, 0.5), figure.Value, large, row) {
		small := gfx.Style{Size: max(gfx.SmallText, scene.TypeSize(0.7*style.Size)), Color: theme.Muted}.Right()
		row.CutRight(p.Width(figure.Value, large) + 0.4*small.Size)
		row.CutLeft(small.Size)
		p.TextIfFree(row.At(1, 0.5).Add(0, 0.35*(large.Size-small.Size)), figure.Name, small, row)
	}
}
