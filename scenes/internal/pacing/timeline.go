package pacing

import (
	"math"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
)

// A timeline joins each reading of the clock to the refresh that shows it. It ends
// at the frame on show, so the refreshes hold still and the readings are seen to wobble.
type timeline struct {
	*picture
	panel *flat.Panel
	// reads, work and screen are its rows, and area holds them all.
	area, reads, work, screen gfx.Rect
	// from and to are the times at its edges.
	from, to float64
	// stepper is the lane whose steps are drawn, or -1.
	stepper int
}

func (p *picture) paintTimeline(panel *flat.Panel) {
	t := timeline{picture: p, panel: panel, area: panel.Room.Inset(0, 4), stepper: -1}
	for _, lane := range slices.Backward(p.visible[:p.count]) {
		if timing := p.lanes[lane].Timing; timing.Accumulates() && !timing.Interpolate && !timing.Extrapolate {
			t.stepper = lane
		}
	}
	t.layOut()
	if p.now == 0 || t.area.W < 60 {
		return
	}
	pitch := max(p.facts.usual, p.facts.usualDT)
	t.to = p.showing(p.now-1).Shown + 0.06*pitch
	t.from = t.to - pitch*(max(2, math.Floor(t.area.W/175))+0.12)

	if hitch, found := p.latestHitch(); found && p.view.Time < hitch.At+hitch.Length && p.view.Shows("labels") {
		scene.Badge(panel.Canvas, panel.Bounds, t.work.At(1, 0.5).Add(0, -22), panel.Format("Hitch %s", scene.Span(panel.Canvas, hitch.Length)))
	}
	panel.Clip(t.area.Inset(-2, -2), 0)
	t.paintScreen()
	t.paintGame()
	panel.Unclip()
}

// layOut names the rows: at their left or, where the panel is narrow and tall, over and under them.
func (t *timeline) layOut() {
	c, style := t.panel, gfx.Small(t.panel.Theme().Muted)
	reads, screen := "game reads its clock", "screen shows it"
	if t.assumed() {
		screen = "screen, as assumed"
	}
	var names gfx.Rect
	switch {
	case !t.view.Shows("labels"):
	case t.area.W < 1260 && t.area.H > 210:
		c.Note(t.area.CutTop(38).At(0, 0.45), reads, style)
		c.Note(t.area.CutBottom(38).At(0, 0.55), screen, style)
	default:
		names = t.area.CutLeft(min(320, 0.27*t.area.W))
	}
	rows := t.area
	height := min(52, 0.28*rows.H)
	t.reads, t.screen = rows.CutTop(height), rows.CutBottom(height)
	t.work = rows.CutTop(min(44, 0.5*rows.H))
	if names.Empty() {
		return
	}
	name := func(row gfx.Rect, text string) gfx.Rect {
		text = c.Shorten(text, style, names.W-12)
		c.Note(gfx.Pt(names.X, row.At(0, 0.5).Y), text, style)
		return c.Extent(gfx.Pt(names.X, row.At(0, 0.5).Y), text, style)
	}
	name(t.reads, reads)
	name(t.screen, screen)
	name(t.work, "game works")
	if t.stepper >= 0 && rows.H > 34 {
		lane := &t.lanes[t.stepper]
		c.Disc(gfx.Pt(names.X+7, rows.At(0, 0.3).Y), 6, c.Theme().Strokes[lane.Series])
		names.CutLeft(22)
		name(gfx.Rect{Y: rows.At(0, 0.3).Y}, c.Format("a step of %s", lane.Label))
	}
}

func (t *timeline) x(time float64) float64 {
	// Far outside, only the side matters.
	return t.area.At(max(-50, min(50, (time-t.from)/(t.to-t.from))), 0).X
}

func (t *timeline) tick(time float64, row gfx.Rect, color gfx.Color) {
	t.panel.Tile(gfx.Rect{X: t.x(time) - 1.25, Y: row.Y, W: 2.5, H: row.H}, 1, color)
}

// label writes a length of time between two ticks, if it fits.
func (t *timeline) label(from, to, seconds float64, row gfx.Rect, color gfx.Color) {
	left, right := max(t.area.X, t.x(from)), min(t.area.Right(), t.x(to))
	room, style := gfx.Rect{X: left + 4, Y: row.Y - 8, W: right - left - 8, H: row.H + 16}, gfx.Small(color).Centred()
	if t.view.Shows("numbers") && !t.panel.TextIfFree(room.At(0.5, 0.5), t.panel.Format("%.1f ms", 1000*seconds), style, room) {
		t.panel.TextIfFree(room.At(0.5, 0.5), t.panel.Format("%.1f", 1000*seconds), style, room)
	}
}

// paintScreen draws a tick where the picture changes, and a short one at a refresh that has nothing new.
func (t *timeline) paintScreen() {
	theme, period := t.panel.Theme(), t.period()
	for n := t.now - 1; n >= 0 && t.showing(n).Shown > t.from; n-- {
		frame, color := t.showing(n), theme.Muted
		t.tick(frame.Shown, t.screen, theme.Text)
		if math.IsNaN(frame.interval) {
			continue
		}
		before := frame.Shown - frame.interval
		for repeat := frame.Shown - period; period > 0 && repeat > max(t.from, before+period/2); repeat -= period {
			t.tick(repeat, gfx.Rect{Y: t.screen.Bottom() - 0.16*t.screen.H, H: 0.16 * t.screen.H}, theme.Axis)
		}
		if period > 0 && math.Abs(frame.interval-t.facts.usual) > period/2 {
			color = theme.Bad
		}
		t.label(before, frame.Shown, frame.interval, t.screen, color)
	}
}

// paintGame draws each frame from its reading, through its work, to the screen.
func (t *timeline) paintGame() {
	const most = 150 // any more could not be told apart
	theme := t.panel.Theme()
	last := t.shown[t.now-1]
	for last+1 < len(t.frames) && t.frames[last+1].Wake < t.to {
		last++
	}
	for i := last; i >= max(0, last-most); i-- {
		frame := &t.frames[i]
		if max(frame.Ready, t.shownOrReady(frame)) < t.from {
			continue
		}
		bar := gfx.Rect{X: t.x(frame.Wake), Y: t.work.Y, W: max(1, t.x(frame.Ready)-t.x(frame.Wake)-3), H: t.work.H}
		if frame.seen() {
			t.panel.Tile(bar, 6, theme.Raised.Mix(theme.Axis, 0.45))
			t.panel.Line(gfx.Pen{Color: theme.Muted, Width: 2, Dash: 5, Gap: 6}, bar.At(1, 1).Add(-2, 0), gfx.Pt(t.x(frame.Shown), t.screen.Y))
			t.paintSteps(i, bar)
		} else {
			t.panel.Outline(bar, 6, 2, theme.Bad)
			if style := gfx.Small(theme.Bad).Centred(); t.view.Shows("labels") && t.area.Holds(bar) {
				t.panel.TextIfFree(bar.At(0.5, 0.5), "unseen", style, bar.Inset(4, -6))
			}
		}
		t.tick(frame.Wake, gfx.Rect{Y: t.reads.Y, H: t.work.Bottom() - t.reads.Y}, theme.Text)
		if i > 0 {
			t.label(t.frames[i-1].Wake, frame.Wake, frame.DT, t.reads, theme.Text)
		}
	}
}

func (t *timeline) shownOrReady(f *frame) float64 {
	if f.seen() {
		return f.Shown
	}
	return f.Ready
}

// paintSteps puts a dot in a frame's work for each step that the stepper took, if they fit.
func (t *timeline) paintSteps(frame int, bar gfx.Rect) {
	const pitch = 18.0
	if t.stepper < 0 {
		return
	}
	steps := float64(t.records[t.stepper].samples[frame].steps)
	if steps*pitch > bar.W-4 {
		return
	}
	for i := range int(steps) {
		t.panel.Disc(bar.At(0.5, 0.5).Add(pitch*(float64(i)-(steps-1)/2), 0), 6, t.panel.Theme().Strokes[t.lanes[t.stepper].Series])
	}
}
