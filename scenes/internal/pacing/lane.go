package pacing

import (
	"math"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
)

// crossingTime is how long a ball takes to cross its track, in seconds. A run holds a whole number of crossings.
const crossingTime = 0.625

func (p *picture) paintLane(panel *flat.Panel, lane int) {
	if p.view.Focus {
		p.paintFocusLane(panel, lane)
	} else {
		in := p.columnsIn(panel.Bounds)
		panel.Color = panel.Theme().Strokes[p.lanes[lane].Series]
		p.paintName(panel, lane, in.name)
		p.paintFigure(panel, lane, in)
		p.paintMotion(panel, lane, in)
	}
	if strength := scene.Strength(p.view, p.lanes[lane].Name); strength < 1 {
		panel.Layer()
		panel.Box(panel.Bounds, min(scene.Radius, panel.Bounds.H/8), panel.Theme().Panel.Fade(1-strength))
	}
}

// paintOf returns the colour of a lane's ball: its verdict's in the focus layout, and otherwise its own.
func (p *picture) paintOf(panel *flat.Panel, lane int) gfx.Color {
	theme := panel.Theme()
	if !p.view.Focus {
		return theme.Paints[p.lanes[lane].Series]
	}
	if series := slices.Index(theme.Series[:], panel.Color); series >= 0 {
		return theme.Paints[series]
	}
	return panel.Color
}

func (p *picture) paintMotion(panel *flat.Panel, lane int, in columns) {
	if p.now == 0 {
		return
	}
	p.paintTrack(panel, lane, in.track)
	p.paintEye(panel, lane, in.eye)
	p.paintErrors(panel, lane, in.plot)
	if hitch, frozen := p.recentHitch(0); frozen && lane == p.visible[0] && p.view.Shows("labels") {
		scene.Badge(panel.Canvas, panel.Bounds, in.track.At(1, 0), panel.Format("Hitch %s", scene.Span(panel.Canvas, hitch.Length)))
	}
}

// paintLines writes a bold line and, if there is room, a quiet one under it.
func paintLines(panel *flat.Panel, area gfx.Rect, first string, style gfx.Style, second string) {
	if area.H < style.Size || panel.Width(first, style) > area.W {
		style.Size = gfx.SmallText
	}
	at, under := area.At(style.Align, 0.5), gfx.Small(panel.Theme().Muted)
	under.Align = style.Align
	if second != "" && area.H >= style.Size+under.Size+6 && panel.Width(second, under) <= area.W {
		spacing := min(12, area.H-style.Size-under.Size-2)
		panel.Text(at.Add(0, (style.Size+spacing)/2), second, under)
		at.Y -= (under.Size + spacing) / 2
	}
	if area.H >= style.Size && area.W > 0 {
		panel.Text(at, scene.FirstThatFits(panel.Canvas, style, area.W, first), style)
	}
}

func (p *picture) paintName(panel *flat.Panel, lane int, area gfx.Rect) {
	if !p.view.Shows("labels") {
		return
	}
	label, style := p.lanes[lane].Label, gfx.Style{Size: gfx.HeadingText, Face: gfx.Bold, Color: panel.Theme().Series[p.lanes[lane].Series]}
	area.CutRight(12)
	if panel.Width(label, style) > area.W {
		style.Size = gfx.SmallText
	}
	// A long label says enough by itself.
	if height := panel.Height(label, style, area.W); height >= 2*style.LineHeight() && height <= area.H {
		panel.Paragraph(area.Inset(0, (area.H-height)/2), label, style)
		return
	}
	label = scene.FirstThatFits(panel.Canvas, style, area.W, label, p.lanes[lane].Name, p.lanes[lane].Kind)
	paintLines(panel, area, label, style, p.describe(panel.Canvas, lane))
}

// describe says in a few words what sets a loop apart.
func (p *picture) describe(c *gfx.Canvas, lane int) string {
	loop, record := &p.lanes[lane], &p.records[lane]
	switch {
	case p.view.Time >= record.blownUp:
		return "has blown up"
	case p.flawOf(lane) != noFlaw:
		return p.tellFlaw(c, lane)
	case loop.Timing.DrawsLatestStep() && loop.Timing.DT == experiment.Measured:
		return describeSteps(c, record.tally.minSteps, record.tally.maxSteps)
	}
	return loop.Words.Brief
}

func describeSteps(c *gfx.Canvas, fewest, most int) string {
	steps := "steps"
	if most == 1 {
		steps = "step"
	}
	switch most - fewest {
	case 0:
		return c.Format("%d %s a frame", most, steps)
	case 1:
		return c.Format("%d or %d %s a frame", fewest, most, steps)
	}
	return c.Format("%d to %d %s a frame", fewest, most, steps)
}

func (p *picture) paintFigure(panel *flat.Panel, lane int, in columns) {
	tally := &p.records[lane].tally
	if in.figure.Empty() || tally.err.count == 0 {
		return
	}
	style := gfx.Style{Size: 44, Face: gfx.Bold, Color: panel.Theme().Series[p.lanes[lane].Series]}.Right()
	under := ""
	switch {
	case in.stacked && !p.story.isOfLag():
		under = "animation error"
	case p.log == nil && p.view.Shows("labels"):
		under = panel.Format("input lag %s", scene.Span(panel.Canvas, tally.inputLag()))
	}
	paintLines(panel, in.figure, milliseconds(panel.Canvas, tally.err.value()), style, under)
}

// sampleOf returns what a lane made of the nth frame to be shown.
func (p *picture) sampleOf(lane, n int) *sample { return &p.records[lane].samples[p.shown[n]] }

// paintTrack draws the ball, and a mark where each frame of the last crossing drew it. Even marks are smooth motion.
func (p *picture) paintTrack(panel *flat.Panel, lane int, area gfx.Rect) {
	if area.W < 40 || area.H < 8 {
		return
	}
	radius := min(max(panel.Largest(34), 0.2*area.H), 0.36*area.H, area.W/8)
	rail := area.Inset(radius, 0)
	place := func(n int) gfx.Point {
		crossings := p.sampleOf(lane, n).moment / crossingTime
		return rail.At(crossings-math.Floor(crossings+1e-9), 0.5)
	}
	latest, ball := p.showing(p.now-1).Shown, place(p.now-1)
	width := max(panel.Pixel(), min(panel.Largest(4), 0.35*rail.W*p.facts.usual/crossingTime))
	// A log of thousands of frames a second would only fill the track in.
	for n := p.now - 2; n >= max(0, p.now-400) && p.view.Shows("trails"); n-- {
		age := (latest - p.showing(n).Shown) / crossingTime
		if age > 0.85 {
			break
		}
		if mark := place(n); math.Abs(mark.X-ball.X) > radius+width {
			panel.Tile(gfx.Around(mark, width, 1.7*radius), width/2, panel.Color.Fade(1-0.75*age))
		}
	}
	panel.Shadow(gfx.Around(ball, 2*radius, 2*radius))
	scene.Ball(panel.Canvas, ball, radius, p.paintOf(panel, lane), 0)
	p.view.Places = append(p.view.Places, scene.Place{Part: p.lanes[lane].Name, Area: gfx.Around(ball, 2*radius, 2*radius)})
}

// paintEye lays the latest frames over each other, each where it lands in an eye that moves at the ball's true speed.
func (p *picture) paintEye(panel *flat.Panel, lane int, area gfx.Rect) {
	if area.W < 40 || area.H < 8 {
		return
	}
	var exposure flat.Exposure
	for n := p.now - 1; n >= 0 && !exposure.Full(); n-- {
		frame := p.showing(n)
		exposure.Add(p.sampleOf(lane, n).moment - frame.Shown)
		// The eye has forgotten what is older, and across a log's repeat nothing can be compared.
		if p.showing(p.now-1).Shown-frame.Shown > 0.5 || math.IsNaN(frame.interval) {
			break
		}
	}
	radius := min(panel.Largest(64), 0.4*area.H, area.W/6)
	scale := min(0.8*(area.W-2*radius), 3.4*radius) / p.reach.eye
	theme := panel.Theme()
	panel.Box(area, 10, theme.Background)
	panel.Clip(area.Inset(3, 0), 10)
	layers := exposure.Layers(scale, 0.75*area.W)
	for _, layer := range layers {
		panel.Disc(area.At(0.5, 0.5).Add(layer.Offset, 0), radius, p.paintOf(panel, lane).Fade(layer.Opacity))
	}
	// A small detail shows blur that an outline hides.
	for _, layer := range layers {
		panel.Tile(gfx.Around(area.At(0.5, 0.5).Add(layer.Offset, 0), 0.14*radius, 1.2*radius), 0.07*radius, theme.Background.Fade(layer.Opacity))
	}
	panel.Unclip()
}

// paintErrors draws a bar for each of the latest frames: up if the game moved too far, and down if not far enough.
// One that is off the scale ends in an arrowhead.
func (p *picture) paintErrors(panel *flat.Panel, lane int, area gfx.Rect) {
	const pitch = 6.5
	if area.Empty() {
		return
	}
	area = area.Inset(0, max(4, area.H/2-70))
	axis := area.At(0, 0.5).Y
	panel.Fill(gfx.Rect{X: area.X, Y: axis - 0.7, W: area.W, H: 1.4}, panel.Theme().Axis)
	for n, x := p.now-1, area.Right()-pitch/2; n >= 0 && x > area.X; n, x = n-1, x-pitch {
		if err := p.sampleOf(lane, n).err; !math.IsNaN(err) {
			height := area.H / 2 * max(-1, min(1, err/p.reach.plot))
			panel.Tile(gfx.Around(gfx.Pt(x, axis-height/2), 4, math.Abs(height)+4), 2, panel.Color)
			if beyond := math.Copysign(1, err); math.Abs(err) > 1.05*p.reach.plot {
				panel.Arrowhead(gfx.Pt(x, axis-height+8*beyond), gfx.Pt(x, axis-height-6*beyond), 15, panel.Color)
			}
		}
	}
}
