package richtext

import (
	"math"
	"slices"

	"dtlab/gfx"
)

// A Room is where a document is set.
type Room struct {
	W, H float64
	// Largest is the size of the text, if that fits.
	Largest float64
	// Ground is the colour behind the document, and Well that behind its code.
	Ground, Well gfx.Color
}

// A Layout is a document that has been set, from the point 0, 0.
type Layout struct {
	// W is the width that its text and its pictures need.
	W, H float64
	// Smallest is the size of its smallest text.
	Smallest float64
	// Overflows is set if some of the document has been left out.
	Overflows bool
	marks     []mark
}

// A mark is a picture, a piece of text, or else a box with round corners.
type mark struct {
	area    gfx.Rect
	picture *gfx.Image
	text    string
	style   gfx.Style // a box has only its colour, and a picture that of its ground
	radius  float64
	// point is that of its block. Line numbers all the lines of code from 1, and a box with a line is its highlight.
	point, line int
}

// Emphasis says how strongly each part of a document is drawn, from 0 to 1.
type Emphasis interface {
	PointStrength(point int) float64
	// LineStrength is for a line of code, and for the highlight behind it.
	LineStrength(line int) (text, highlight float64)
}

// HighlightColor returns the colour behind a highlighted line of code.
func HighlightColor(theme *gfx.Theme) gfx.Color { return theme.Paints[2].Fade(0.2) }

// Draw draws the layout with its top left corner at a point.
func (l *Layout) Draw(c *gfx.Canvas, at gfx.Point, emphasis Emphasis) {
	for i := range l.marks {
		m := &l.marks[i]
		area, style, strength := m.area, m.style, m.strength(emphasis)
		area.X, area.Y, style.Color = area.X+at.X, area.Y+at.Y, style.Color.Fade(strength)
		switch {
		case strength == 0:
		case m.picture != nil:
			c.Image(area, m.picture)
			c.Fill(area, m.style.Color.Fade(1-strength))
		case m.text != "":
			c.Text(area.At(0, 0.5), m.text, style)
		case m.radius == 0:
			c.Fill(area, style.Color)
		default:
			c.Tile(area, m.radius, style.Color)
		}
	}
}

func (m *mark) strength(emphasis Emphasis) float64 {
	strength := emphasis.PointStrength(m.point)
	if m.line == 0 {
		return strength
	}
	text, highlight := emphasis.LineStrength(m.line)
	if m.text == "" {
		return strength * highlight
	}
	return strength * text
}

// Fit sets the document as large as fits, but never under [gfx.SmallText].
func (d *Document) Fit(c *gfx.Canvas, room Room) Layout {
	// In a wide room, a picture before or after all the text stands beside it.
	isPicture := func(b Block) bool { return b.Pictures != nil }
	i, last := slices.IndexFunc(d.Blocks, isPicture), len(d.Blocks)-1
	atAnEnd := last > 0 && (i == 0 || i == last) && !slices.ContainsFunc(d.Blocks[i+1:], isPicture)
	if !atAnEnd || room.W < 1.4*room.H || len(d.Blocks[i].Pictures) > 1 || d.Blocks[i].Depth > 0 {
		return fitColumn(c, d.Blocks, room)
	}
	room.Largest = max(gfx.SmallText, room.Largest-6)
	best := fitColumn(c, d.Blocks, room)
	for _, share := range [...]float64{0.4, 0.5, 0.6} {
		if beside := fitBeside(c, d.Blocks, i, share, room); !beside.Overflows && beside.merit() >= best.merit() {
			best = beside
		}
	}
	return best
}

// merit compares layouts of a text and a picture. Text a tenth larger is worth a picture a fifth wider.
func (l *Layout) merit() float64 {
	if l.Overflows {
		return 0
	}
	area := 0.0
	for _, m := range l.marks {
		if m.picture != nil {
			area += m.area.W * m.area.H
		}
	}
	return math.Sqrt(area) * l.Smallest * l.Smallest
}

// fitBeside sets the first or the last block, which is a picture, in a column of up to some share of the width.
func fitBeside(c *gfx.Canvas, blocks []Block, picture int, share float64, room Room) Layout {
	const gap = 64
	pictureRoom, textRoom := room, room
	pictureRoom.W = min(share*room.W, room.H*aspect(blocks[picture].Pictures[0]))
	textRoom.W = room.W - pictureRoom.W - gap
	text := fitColumn(c, slices.Delete(slices.Clone(blocks), picture, picture+1), textRoom)
	image := fitColumn(c, blocks[picture:picture+1], pictureRoom)

	both := Layout{W: room.W, H: max(text.H, image.H), Smallest: text.Smallest, Overflows: text.Overflows}
	textX, imageX := 0.0, textRoom.W+gap
	if picture == 0 {
		textX, imageX = pictureRoom.W+gap, 0
	}
	both.include(text, textX, (both.H-text.H)/2)
	both.include(image, imageX, (both.H-image.H)/2)
	return both
}

func (l *Layout) include(other Layout, dx, dy float64) {
	for _, m := range other.marks {
		m.area.X, m.area.Y = m.area.X+dx, m.area.Y+dy
		l.marks = append(l.marks, m)
	}
}

// fitColumn sets blocks one under another. Pictures share the height that the text leaves.
func fitColumn(c *gfx.Canvas, blocks []Block, room Room) Layout {
	rows := 0.0
	for _, block := range blocks {
		if block.Pictures != nil {
			rows++
		}
	}
	for size := room.Largest; ; size = max(gfx.SmallText, size-2) {
		set := func(pictureHeight float64) Layout {
			col := column{Layout: Layout{Smallest: size}, c: c, room: room, size: size, pictureHeight: pictureHeight}
			return col.set(blocks)
		}
		layout := set(0)
		if rows > 0 {
			// Text gives way until they have half of the room, and at the last they make do with a quarter.
			least := room.H / 2
			if size <= gfx.SmallText {
				least = room.H / 4
			}
			layout = set(max(least, room.H-layout.H) / rows)
		}
		if !layout.Overflows || size <= gfx.SmallText {
			return layout
		}
	}
}
