package balls

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// Draw implements [scene.Run]. It sets the frames side by side, like the pages of a flip-book, with the working beside or under them.
func (r *workedRun) Draw(c *gfx.Canvas, view *scene.View) {
	index, area := r.beatAt(view.Time), view.Area
	b, made := &r.beats[index], gfx.Ramp(view.Time/beatLength-float64(index), 0.05, 0.45)
	var now [rows]float64
	for i, row := range b.rows {
		now[i] = sim.Lerp(row.from, row.to, made)
	}
	scene.Header(c, view, &area, scene.Words{Title: "One step at a time", Caption: b.text, Longest: liftedOut, LongestShort: liftedOut})
	if !r.board.Open(c, view, area) {
		return
	}
	if view.Shows("numbers") {
		var working gfx.Rect
		if area.W > 1.4*area.H {
			working = area.CutRight(0.44 * area.W)
			area.CutRight(scene.Gap)
		} else {
			working = area.CutBottom(min(0.44*area.H, 0.55*area.W))
			area.CutBottom(scene.Gap)
		}
		r.board.Paint(working, func(p *flat.Panel) { r.paintWorking(p, b, now[timeRow]) })
	}
	r.board.Paint(area, func(p *flat.Panel) { r.paintPages(p, b.frame, now) })
}

// paintPages draws a page for each frame, with the ball as that frame shows it. The one being made has the speed as an arrow.
func (r *workedRun) paintPages(p *flat.Panel, making int, now [rows]float64) {
	theme, room, series := p.Theme(), p.Room, r.loop.Series
	names, top, bottom, fastest := room.CutTop(50), 0.0, 0.0, sim.Slack
	for i := range r.beats {
		y, v := r.beats[i].rows[heightRow].to, r.beats[i].rows[speedRow].to
		top, bottom, fastest = max(top, y), min(bottom, y), max(fastest, math.Abs(v))
	}
	bottom = max(-0.4*top, min(-0.1*top, bottom))
	radius := min(0.3*room.W/(framesWorked+1), room.H/12)
	y := func(metres float64) float64 {
		return sim.Lerp(room.Bottom()-10, room.Y+2*radius+14, (max(bottom, metres)-bottom)/(top-bottom))
	}

	for frame := range framesWorked + 1 {
		page, style := flat.Cell(room, framesWorked+1, 1, frame), gfx.Small(theme.Muted).Centred()
		p.Box(page, 10, theme.Background)
		p.Box(gfx.Rect{X: page.X, Y: y(0), W: page.W, H: page.Bottom() - y(0)}, 6, flat.Solid(theme))
		middle, name := page.At(0.5, 0).X, "start"
		if frame > 0 {
			name = p.Format(scene.FirstThatFits(p.Canvas, style, page.W-16, "frame %d", "%d"), frame)
		}
		if frame == making {
			style.Color, style.Face = theme.Text, gfx.Bold
			p.Outline(page, 10, 3, theme.Series[series])
		}
		p.Note(gfx.Pt(middle, names.At(0, 0.45).Y), name, style)
		if frame < making {
			at := gfx.Pt(middle, y(r.History.Get(0, frame, drawnHeight))-radius)
			scene.Ball(p.Canvas, at, radius, theme.Paints[series].Mix(theme.Background, 0.35), series)
		}
		if frame != making {
			continue
		}
		at := gfx.Pt(middle, y(now[heightRow])-radius)
		scene.Ball(p.Canvas, at, radius, theme.Paints[series], series)
		length := -0.25 * room.H * now[speedRow] / fastest
		at.Y = min(at.Y, room.Bottom()-length) // which keeps the arrow on the page
		p.Arrow(at, 0, length, max(3, radius/6), theme.Text)
	}
}

// paintWorking writes each row's rule, and under it the sum.
func (r *workedRun) paintWorking(p *flat.Panel, b *beat, left float64) {
	theme, size := p.Theme(), max(gfx.SmallText, scene.TypeSize(min(p.Room.H/8, p.Room.W/14)))
	for i, row := range b.rows {
		cell := flat.Cell(p.Room, 1, rows, i)
		small, large := gfx.Small(theme.Muted), gfx.Style{Size: size, Face: gfx.Bold, Color: theme.Text}
		small.Size = max(gfx.SmallText, scene.TypeSize(0.8*size))
		if row.changed {
			small.Color, large.Color = theme.Text, theme.Series[r.loop.Series]
			p.Box(cell.Inset(-8, 0), 12, theme.Raised.Fade(0.6))
		}
		for large.Size > gfx.SmallText && p.Width(row.sum, large) > cell.W-24 {
			large.Size = max(gfx.SmallText, large.Size-4)
		}
		middle := cell.At(0, 0.5).Add(12, 0)
		p.Note(middle.Add(0, -0.64*size), row.rule, small)
		p.TextIfFree(middle.Add(0, 0.56*size), row.sum, large, p.Bounds)
		if i == timeRow && r.loop.Timing.Rate > 0 {
			r.paintTime(p, gfx.Around(cell.At(0.72, 0.5).Add(-12, -0.64*size), 0.56*cell.W, 0.7*size), left)
		}
	}
}

// paintTime fills a bar with the time that is left to spend. It has a slot for each step, unless they would be too many to see.
func (r *workedRun) paintTime(p *flat.Panel, bar gfx.Rect, left float64) {
	most, slots := sim.Slack, 1.0
	for i := range r.beats {
		most = max(most, r.beats[i].rows[timeRow].to)
	}
	if rate := r.loop.Timing.Rate; most*rate < 24 {
		slots = math.Ceil(most * rate)
		most = slots / rate
	}
	for i := range int(slots) {
		slot := gfx.Rect{X: bar.X + bar.W*float64(i)/slots, Y: bar.Y, W: max(1, bar.W/slots-5), H: bar.H}
		p.Box(slot, 6, p.Theme().Background)
		p.Outline(slot, 6, 1.5, p.Theme().Axis)
		if full := min(1, left/most*slots-float64(i)); full > 0.005 {
			p.Tile(slot.CutLeft(slot.W*full), min(6, slot.W*full/2), p.Theme().Series[r.loop.Series])
		}
	}
}
