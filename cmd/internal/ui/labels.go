package ui

import (
	"math"
	"slices"
	"strings"

	"dtlab/cmd/internal/player"
	"dtlab/gfx"
	"dtlab/scenes"
)

// A pin is a speaker's label, as it is placed.
type pin struct {
	text     string
	strength float64
	box      gfx.Rect
	// Its line runs from the box to the target.
	target gfx.Rect
}

const (
	pinPadding, pinReach = 18.0, 64.0
	mostPins             = 16
)

var pinStyle = gfx.Style{Size: gfx.HeadingText, Face: gfx.Bold}.Centred()

// paintLabels pins the player's labels on what the scene has drawn.
func (p *Page) paintLabels(shown *player.Player) {
	var memory [mostPins]pin
	pins := memory[:0]
	for label, strength := range shown.Labels {
		i := slices.IndexFunc(p.view.Places, func(place scenes.Place) bool { return place.Part == label.On })
		if i >= 0 && len(pins) < mostPins && p.view.Area.Overlaps(p.view.Places[i].Area) {
			pins = append(pins, p.newPin(label, strength, p.view.Places[i].Area, shown.IsPlot(label.On)))
		}
	}
	if len(pins) == 0 {
		return
	}
	for i := range pins {
		for _, other := range pins[:i] {
			pins[i].box = stackedClear(pins[i].box, other.box)
		}
		pins[i].box = pins[i].box.Within(p.view.Area)
	}
	p.canvas.Layer()
	for _, pin := range pins {
		pin.paintLine(p.canvas)
	}
	for _, pin := range pins {
		pin.paintBox(p.canvas)
	}
}

// newPin puts a label over a loop, and beside a plot, where it hides none of the curve.
func (p *Page) newPin(label player.Label, strength float64, target gfx.Rect, onPlot bool) pin {
	c, area := p.canvas, p.view.Area
	width, widest := 0.0, min(460, area.W/2)
	for line := range strings.SplitSeq(label.Text, "\n") {
		width = max(width, min(widest, c.Width(line, pinStyle)+1))
	}
	w, h := width+2*pinPadding, c.Height(label.Text, pinStyle, width)+pinPadding
	centre := target.At(0.5, 0).Add(0, -pinReach-h/2)
	if onPlot && target.X-area.X > w+pinReach {
		centre = target.At(0, 0.5).Add(-pinReach/2-w/2, 0)
	}
	return pin{label.Text, strength, gfx.Around(centre, w, h).Within(area), target}
}

// stackedClear moves a box up, as far as it must to clear another. It eases in as they near each other sideways.
func stackedClear(box, other gfx.Rect) gfx.Rect {
	const gap, approach = 8, 40
	apart := max(box.X-other.Right(), other.X-box.Right())
	if above := other.Y - gap - box.H; box.Y > above && box.Y < other.Bottom()+gap {
		box.Y += (above - box.Y) * gfx.Ramp(apart, approach, 0)
	}
	return box
}

func (p pin) paintLine(c *gfx.Canvas) {
	color := c.Theme().Text.Fade(p.strength)
	from := p.box.At(0.5, 0.5)
	tip := gfx.Pt(max(p.target.X, min(p.target.Right(), from.X)), max(p.target.Y, min(p.target.Bottom(), from.Y)))
	from = gfx.Pt(max(p.box.X+pinPadding, min(p.box.Right()-pinPadding, tip.X)), max(p.box.Y, min(p.box.Bottom(), tip.Y)))
	const head = 18
	if length := math.Hypot(tip.X-from.X, tip.Y-from.Y); length > head {
		base := tip.Add((from.X-tip.X)*head/length, (from.Y-tip.Y)*head/length)
		c.Line(gfx.Pen{Color: color, Width: 4}, from, base)
		c.Arrowhead(base, tip, head, color)
	}
}

// paintBox swaps the theme's text and background, which sets the speaker's words apart from the scene's.
func (p pin) paintBox(c *gfx.Canvas) {
	style := pinStyle
	style.Color = c.Theme().Background.Fade(p.strength)
	c.Tile(p.box, 14, c.Theme().Text.Fade(p.strength))
	c.Paragraph(p.box.Inset(pinPadding, pinPadding/2-0.01), p.text, style)
}

// paintPointerMark shows an audience where a pointer is that is really in another window.
func (p *Page) paintPointerMark() {
	if c := p.canvas; p.MarksPointer && p.pointerIsActive() {
		c.Layer()
		c.Disc(p.pointer.at, 18, c.Theme().Background.Fade(0.7))
		c.Disc(p.pointer.at, 13, c.Theme().Text)
	}
}
