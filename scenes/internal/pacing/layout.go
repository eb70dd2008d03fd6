package pacing

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
)

// A picture is a run at one time.
type picture struct {
	*run
	view *scene.View
	// now counts the frames that have been shown.
	now int
	// The first count of visible are the lanes on show.
	visible [experiment.MostLoops]int
	count   int
	// reach is that of all of them, so that they share one scale.
	reach reach
}

// columns are the parts of a lane. Those that are hidden, or have no room, are empty.
type columns struct {
	name, track, eye, plot, figure gfx.Rect
	// stacked is set for two rows, where no title stands over the plot and the figure.
	stacked bool
}

const (
	// narrow is the width under which a lane has two rows, if it is at least leastStacked high.
	narrow, leastStacked = 1300, 92
	// leastLane is the height under which the timeline gives way to lanes of one row.
	leastLane = 84
)

func (p *picture) paint(board *flat.Board) {
	p.reach = leastReach
	for _, lane := range p.visible[:p.count] {
		p.reach = p.reach.with(p.records[lane].reach)
	}
	var logged picture
	rows := p.count
	if p.logged != nil && p.view.Shows(loggedLane) {
		p.reach, rows = p.reach.with(p.logged.records[0].reach), rows+1
		logged = p.logged.pictureAt(p.view)
		logged.reach, logged.count = p.reach, 1
	}
	area := board.Area
	least := float64(leastLane)
	if area.W < narrow || p.view.Focus {
		least = 1.4 * leastStacked
	}
	if spare := area.H - float64(rows)*(least+scene.Gap) - titlesHeight; p.brings("timeline") && spare > 150 {
		board.Paint(area.CutBottom(max(150, min(spare, p.timelineHeight(area.H)))), func(panel *flat.Panel) { p.paintTimeline(panel) })
		area.CutBottom(min(scene.Gap, area.W/50, area.H/30))
	}
	if rows == 0 {
		return
	}
	var titles gfx.Rect
	if p.view.Shows("labels") && !p.view.Focus && area.H > float64(rows)*(0.8*least+scene.Gap)+titlesHeight {
		titles = area.CutTop(titlesHeight)
	}
	// One or two lanes do not need the whole height.
	if !p.view.Focus {
		area.H = min(area.H, float64(rows)*400)
	}

	if rows > p.count {
		board.Paint(flat.Cell(area, 1, rows, 0), func(panel *flat.Panel) { logged.paintLane(panel, 0) })
	}
	for i, lane := range p.visible[:p.count] {
		board.Paint(flat.Cell(area, 1, rows, rows-p.count+i), func(panel *flat.Panel) { p.paintLane(panel, lane) })
	}
	if sheet, visible := board.Sheet(titles, 1); visible {
		p.paintTitles(sheet.Canvas, sheet.Area, p.columnsIn(flat.Cell(area, 1, rows, 0)))
		sheet.Show()
	}
}

// timelineHeight gives the timeline more room where it has a key press to show, and most where that is the story.
func (p *picture) timelineHeight(whole float64) float64 {
	switch {
	case p.log != nil:
		return min(0.26*whole, 330)
	case p.story.isOfLag():
		return min(0.48*whole, 460)
	}
	return min(0.345*whole, 400)
}

// columnsIn lays a lane out in one row or, where it is narrow and tall, in two.
func (p *picture) columnsIn(lane gfx.Rect) (c columns) {
	const gap = 26
	room := lane.Inset(min(scene.Indent, lane.W/20), min(10, lane.H/12))
	take := func(part string, from *gfx.Rect, width, leaving float64) (column gfx.Rect) {
		if p.view.Shows(part) && from.W-width >= leaving {
			column = from.CutRight(width)
			from.CutRight(gap)
		}
		return column
	}
	if lane.W < narrow && lane.H >= leastStacked {
		nameHeight := 32.0
		if lane.H > 165 {
			nameHeight = 76
		}
		c.stacked, c.name = true, room.CutTop(nameHeight)
		c.figure = take("numbers", &c.name, 190, 200)
		c.plot = take("plots", &c.name, 0.25*room.W, 240)
		room.CutTop(6)
		c.eye = take("eye", &room, min(420, 0.38*room.W), 200)
		c.track = room
		return c
	}
	if p.view.Shows("labels") {
		c.name = room.CutLeft(min(320, max(0.21*room.W, min(285, 0.27*room.W))))
	}
	c.figure = take("numbers", &room, 196, 200)
	c.plot = take("plots", &room, 0.14*lane.W, 480)
	c.eye = take("eye", &room, max(200, 0.18*lane.W), 150)
	c.track = room
	return c
}

const titlesHeight = 38

// paintTitles names the columns of the first lane.
func (p *picture) paintTitles(c *gfx.Canvas, row gfx.Rect, under columns) {
	// The first of its wordings that fits is used.
	title := func(column gfx.Rect, align float64, wordings ...string) {
		style := gfx.Small(c.Theme().Muted)
		style.Align = align
		for _, text := range wordings {
			if c.Width(text, style) < column.W+20 && c.TextIfFree(gfx.Pt(column.At(align, 0).X, row.At(0, 0.42).Y), text, style, row) {
				return
			}
		}
	}
	title(under.track, 0, "on screen, a mark for each frame", "on screen")
	title(under.eye, 0.5, "as a following eye sees it", "to a following eye", "to the eye")
	switch {
	case under.stacked:
	case under.plot.Empty():
		title(under.figure, 1, "animation error")
	default:
		title(under.plot, 0, c.Format("animation error, ±%.0f ms", 1000*p.reach.plot), "animation error")
		title(under.figure, 1, "mean")
	}
}
