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
// Only in a hitch does it run on with the playhead.
type timeline struct {
	*picture
	panel *flat.Panel
	// reads, work, screen and key are its rows, and area holds them all. A log's timeline has no key press.
	area, reads, work, screen, key gfx.Rect
	// keyName is where the press's whole lag is written.
	keyName gfx.Rect
	// followed is the frame that reads the press, or -1.
	followed int
	// from and to are the times at its edges.
	from, to float64
	// stepper is the lane whose steps are drawn, or -1.
	stepper int
}

func (p *picture) paintTimeline(panel *flat.Panel) {
	t := timeline{picture: p, panel: panel, area: panel.Room.Inset(0, 4), stepper: -1, followed: -1}
	for _, lane := range slices.Backward(p.visible[:p.count]) {
		if timing := p.lanes[lane].Timing; timing.DrawsLatestStep() {
			t.stepper = lane
		}
	}
	t.layOut()
	if p.now == 0 || t.area.W < 60 {
		return
	}
	// A slot holds one shown frame, unless that would be more of the game's than can be told apart.
	pitch := max(p.facts.usualGap, min(p.facts.usual, 12*p.facts.usualGap))
	t.to = p.showing(p.now-1).Shown + 0.06*pitch
	if _, frozen := p.recentHitch(0); frozen {
		t.to = max(t.to, p.view.Time)
	}
	slots := max(2, math.Floor(t.area.W/175))
	if !t.key.Empty() {
		slots = t.slotsForPress(slots, pitch)
	}
	t.from = t.to - pitch*(slots+0.12)

	k, pressed := p.pressBefore(t.to, p.visible[:p.count])
	pressed = pressed && !t.key.Empty()
	if pressed {
		t.followed = k.frame
	}
	panel.Clip(t.area.Inset(-2, -2), 0)
	t.paintScreen()
	t.paintGame()
	panel.Unclip()
	if pressed {
		t.paintPress(&k)
		t.namePress(&k)
	}
}

// slotsForPress makes room for a press's whole way. Where the lag is the story, it shows little else.
func (t *timeline) slotsForPress(usual, pitch float64) float64 {
	lag := t.pace.lag
	if k, _ := t.pressBefore(0, t.visible[:t.count]); k.interpolator >= 0 {
		lag += pitch * math.Ceil(1/t.lanes[k.interpolator].Timing.Rate/pitch-0.06)
	}
	needed := min(math.Ceil(lag/pitch+0.3), 3*usual)
	if t.story.isOfLag() && t.story != losesFrames {
		return max(needed, min(usual, 4))
	}
	return max(needed, usual)
}

func (t *timeline) namePress(k *press) {
	if !t.view.Shows("labels") {
		return
	}
	name, lag := "a key press", ""
	if t.view.Shows("numbers") {
		lag = t.panel.Format("is seen in %.0f ms", k.end(len(pressParts)-1))
	}
	if t.keyName.Empty() { // the rows are named over and under them
		t.panel.Note(gfx.Pt(t.key.Right(), t.key.Y-23), t.panel.Format("%s %s", name, lag), gfx.Small(t.panel.Theme().Text).Right())
		return
	}
	paintLines(t.panel, t.keyName, name, gfx.Small(t.panel.Theme().Text).In(gfx.Bold), lag)
}

// layOut names the rows: at their left or, where the panel is narrow and tall, over and under them.
func (t *timeline) layOut() {
	c, style := t.panel, gfx.Small(t.panel.Theme().Muted)
	reads, screen := "game reads its clock", "screen shows it"
	if t.assumed() {
		screen = "screen, as assumed"
	}
	if t.log == nil && t.area.H > 215 {
		t.key = t.area.CutBottom(min(110, max(76, 0.27*t.area.H)))
		t.area.CutBottom(6)
	}
	var names gfx.Rect
	switch {
	case !t.view.Shows("labels"):
	case t.area.W < 1260 && t.area.H > 210:
		top := t.area.CutTop(38)
		c.Note(top.At(0, 0.45), reads, style)
		if t.stepper >= 0 {
			text := t.stepLegend()
			t.paintStepKey(gfx.Pt(top.Right()-c.Width(text, style)-stepKeyWidth, top.At(0, 0.45).Y), text)
		}
		c.Note(t.area.CutBottom(38).At(0, 0.55), screen, style)
	default:
		names = t.area.CutLeft(min(320, 0.27*t.area.W))
		t.keyName = t.key.CutLeft(names.W)
	}
	rows := t.area
	height := min(52, 0.28*rows.H)
	t.reads, t.screen = rows.CutTop(height), rows.CutBottom(height)
	t.work = rows.CutTop(min(44, 0.5*rows.H))
	if names.Empty() {
		return
	}
	name := func(row gfx.Rect, text, short string) {
		if c.Width(text, style) > names.W-12 {
			text = short
		}
		if c.Width(text, style) <= names.W-12 {
			c.Note(gfx.Pt(names.X, row.At(0, 0.5).Y), text, style)
		}
	}
	name(t.reads, reads, "reads clock")
	name(t.screen, screen, "on screen")
	// The key to the steps has a row of its own, or else takes the work's.
	key := t.work.At(0, 0.5).Y
	if below := t.screen.At(0, 0.5).Y; t.stepper < 0 || below-key > 76 {
		name(t.work, "game works", "works")
		key = (key + below) / 2
	}
	if t.stepper >= 0 {
		t.paintStepKey(gfx.Pt(names.X, key), scene.FirstThatFits(c.Canvas, style, names.W-stepKeyWidth-12, t.stepLegend(), "a step"))
	}
}

const stepKeyWidth = 22

func (t *timeline) stepLegend() string {
	return t.panel.Format("a step of %s", t.lanes[t.stepper].Label)
}

func (t *timeline) paintStepKey(at gfx.Point, text string) {
	if t.panel.TextIfFree(at.Add(stepKeyWidth, 0), text, gfx.Small(t.panel.Theme().Muted), t.panel.Room) {
		t.paintStep(at.Add(7, 0))
	}
}

func (t *timeline) paintStep(at gfx.Point) {
	t.panel.Disc(at, 6, t.panel.Theme().Strokes[t.lanes[t.stepper].Series])
}

func (t *timeline) x(time float64) float64 {
	// Far outside, only the side matters.
	return t.area.At(max(-50, min(50, (time-t.from)/(t.to-t.from))), 0).X
}

func (t *timeline) tick(time float64, row gfx.Rect, color gfx.Color) {
	t.panel.Tile(gfx.Rect{X: t.x(time) - 1.25, Y: row.Y, W: 2.5, H: row.H}, 1, color)
}

// label writes a length of time between two ticks, if it fits.
func (t *timeline) label(from, to, seconds float64, row gfx.Rect, style gfx.Style) {
	left, right := max(t.area.X, t.x(from)), min(t.area.Right(), t.x(to))
	room := gfx.Rect{X: left + 4, Y: row.Y - 8, W: right - left - 12, H: row.H + 16}
	text := t.panel.Format("%.1f ms", 1000*seconds)
	if t.panel.Width(text, style) > room.W {
		text = t.panel.Format("%.1f", 1000*seconds)
	}
	if t.view.Shows("numbers") {
		t.panel.TextIfFree(room.At(style.Align, 0.5), text, style, room)
	}
}

// paintScreen draws a tick where the picture changes, and a short one at a refresh that has nothing new.
func (t *timeline) paintScreen() {
	theme, period := t.panel.Theme(), t.period()
	for n := min(t.now, len(t.shown)-1); n >= 0 && t.showing(n).Shown > t.from; n-- {
		frame, color := t.showing(n), theme.Muted
		t.tick(frame.Shown, t.screen, theme.Text)
		if math.IsNaN(frame.interval) {
			continue
		}
		before := frame.Shown - frame.interval
		if period > 0 {
			t.paintRepeats(before, frame.Shown)
		}
		if period > 0 && math.Abs(frame.interval-t.facts.usual) > period/2 {
			color = theme.Bad
		}
		t.label(before, frame.Shown, frame.interval, t.screen, gfx.Small(color).Centred())
	}
}

func (t *timeline) paintRepeats(from, to float64) {
	period, row := t.period(), t.screen
	foot := row.CutBottom(0.2 * row.H)
	for n := max(1, math.Floor((t.from-from)/period)); from+n*period < min(t.to, to-period/2); n++ {
		t.tick(from+n*period, foot, t.panel.Theme().Axis)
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
		if frame.Ready < t.from && !(frame.Shown >= t.from) {
			continue
		}
		bar := gfx.Rect{X: t.x(frame.Wake), Y: t.work.Y, W: max(1, t.x(frame.Ready)-t.x(frame.Wake)-3), H: t.work.H}
		if frame.seen() {
			pen := gfx.Pen{Color: theme.Muted, Width: 2, Dash: 5, Gap: 6}
			t.panel.Tile(bar, 6, theme.Raised.Mix(theme.Axis, 0.2))
			if i == t.followed {
				pen = gfx.Pen{Color: theme.Text, Width: 3}
				t.panel.Outline(bar, 6, 3, theme.Text)
			}
			t.panel.Line(pen, bar.At(1, 1).Add(-2, 0), gfx.Pt(t.x(frame.Shown), t.screen.Y))
			t.paintSteps(i, bar)
		} else {
			t.panel.Outline(bar, 6, 2, theme.Bad)
			named := t.view.Shows("labels") && t.area.Holds(bar) && t.panel.TextIfFree(bar.At(0.5, 0.5), "unseen",
				gfx.Small(theme.Bad).Centred(), bar.Inset(4, -6))
			if !named {
				t.paintSteps(i, bar)
			}
		}
		t.tick(frame.Wake, gfx.Rect{Y: t.reads.Y, H: t.work.Bottom() - t.reads.Y}, theme.Text)
		if i > 0 {
			// A dt stands against the reading that measures it, and the steps that it buys just after.
			t.label(t.frames[i-1].Wake, frame.Wake, frame.DT, t.reads, gfx.Small(theme.Text).Right())
		}
	}
}

// paintSteps puts a dot in a frame's work for each step that the stepper took, if they fit.
func (t *timeline) paintSteps(frame int, bar gfx.Rect) {
	const pitch = 18.0
	if t.stepper < 0 {
		return
	}
	steps := float64(t.records[t.stepper].samples[frame].steps)
	if steps*pitch > bar.W-5 {
		return
	}
	for i := range int(steps) {
		t.paintStep(bar.At(0, 0.5).Add(pitch*(float64(i)+0.5)+5, 0))
	}
}
