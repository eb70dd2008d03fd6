// Package tricks holds five techniques, each shown without and with at two
// frame rates, and their gallery.
package tricks

import (
	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// The four tracks of a trick.
const (
	withoutSlow = iota
	withoutFast
	withSlow
	withFast
)

var sideNames = [...]string{"without", "with"}

var rateSettings = []setting.Setting{
	{Name: "slow-fps", Label: "Slow FPS", Unit: "fps", Min: 5, Max: 500, Default: "30", Main: true, Help: "the upper lanes' frame rate"},
	{Name: "fast-fps", Label: "Fast FPS", Unit: "fps", Min: 5, Max: 500, Default: "144", Main: true, Help: "the lower lanes' frame rate"},
}

var replay = scene.Action{Label: "Replay", Kind: scene.Replay}

func uses(track int) bool { return track >= withSlow }

func rate(v setting.Values, track int) float64 { return v.Number(rateSettings[track%2].Name) }

func slowest(v setting.Values) float64 { return min(rate(v, 0), rate(v, 1)) }

func fourTracks(v setting.Values) []flat.Track {
	var tracks []flat.Track
	for track := range 4 {
		stream := sim.StreamOptions{FPS: rate(v, track)}
		if v.Has("hitch") {
			stream.Hitches = v.Hitches("hitch")
		}
		tracks = append(tracks, flat.Track{Name: sideNames[track/2], Stream: stream})
	}
	return tracks
}

// A trick is a design whose picture is the four lanes.
type trick[G any] struct {
	flat.Design[G]
	// code returns the line that sums up a side.
	code func(c *gfx.Canvas, v *setting.Values, with bool) string
	// verdict judges a lane, and figure gives its number.
	verdict func(flat.Lane[G]) flat.Verdict
	figure  func(*gfx.Canvas, *G) flat.Figure
	// paintLane fills a panel's room.
	paintLane func(flat.Panel, flat.Lane[G])
}

func (t *trick[G]) scene(s scene.Scene) scene.Scene {
	t.Tracks, t.Paint, t.Parts = fourTracks, t.paint, sideNames[:]
	s.Lesson, s.Code = lessons[s.Name], codeOf(s.Name)
	s.Settings = append(rateSettings[:2:2], s.Settings...)
	s.Actions = append([]scene.Action{replay}, s.Actions...)
	return t.Scene(s)
}

func (t *trick[G]) paint(board *flat.Board, run *flat.Run[G]) {
	for track := range 4 {
		cell, heading := layOut(board.View, board.Area, track)
		if sheet, visible := board.Sheet(cell, 1); visible {
			room := t.paintCell(sheet.Canvas, board.View, cell, heading, run.Lane(track, board.View.Time), track)
			if t.Pointer {
				sheet.PlayIn(room)
			}
			sheet.Show()
		}
	}
}

// layOut returns a track's cell, of which the top is its side's heading. A side that is shown alone needs none.
func layOut(view *scene.View, area gfx.Rect, track int) (cell gfx.Rect, heading float64) {
	if !view.Shows(sideNames[track/2]) {
		return gfx.Rect{}, 0
	}
	if !view.Shows(sideNames[1-track/2]) {
		return flat.Cell(area, 1, 2, track%2), 0
	}
	side := flat.Cell(area, 2, 1, track/2)
	if area.H > 0.98*area.W && area.H > 700 {
		side = flat.Cell(area, 1, 2, track/2)
	}
	if view.Shows("labels") && side.H > 180 && side.W > 120 {
		heading = max(36, min(56, side.H/10))
		if view.Focus {
			heading = max(36, min(76, side.H/9))
		}
	}
	side.CutTop(heading)
	cell = flat.Cell(side, 1, 2, track%2)
	if track%2 == 1 {
		return cell, 0
	}
	cell.Y, cell.H = cell.Y-heading, cell.H+heading
	return cell, heading
}

// paintCell returns the room that the lane's game is drawn in.
func (t *trick[G]) paintCell(c *gfx.Canvas, view *scene.View, cell gfx.Rect, heading float64, lane flat.Lane[G], track int) gfx.Rect {
	if row, theme := cell.CutTop(heading).Inset(min(scene.Indent, cell.W/20), 0), c.Theme(); heading > 0 {
		style, word := gfx.Style{Size: gfx.HeadingText, Face: gfx.Bold, Color: theme.Text}, "Without"
		if heading < 48 || cell.W < 400 {
			style.Size, style.Color = gfx.SmallText, theme.Muted
		}
		if view.Focus {
			style.Size, style.Color = max(gfx.SmallText, scene.TypeSize(0.74*heading)), theme.Text
		}
		if uses(track) {
			word = "With"
		}
		c.TextIfFree(row.At(0, 0.46), word, style, row)
		if row.W > 600 && view.Shows("panels") {
			c.TextIfFree(row.At(1, 0.5), t.code(c, lane.Values, uses(track)), gfx.Small(theme.Muted).In(gfx.Mono).Right(), row)
		}
	}
	return t.paintPanel(c, view, cell, c.Format("%g fps", rate(*lane.Values, track)), lane)
}

func (t *trick[G]) paintPanel(c *gfx.Canvas, view *scene.View, cell gfx.Rect, name string, lane flat.Lane[G]) gfx.Rect {
	panel := flat.NewPanel(c, view, cell)
	panel.Heading(name, t.verdict(lane), t.figure(c, &lane.Game))
	if !panel.Room.Empty() {
		t.paintLane(panel, lane)
	}
	return panel.Room
}

// either words one figure of each of two lanes in few words.
func either[G any](ends []*G, figure func(*G) string) string {
	if slow, fast := figure(ends[withoutSlow]), figure(ends[withoutFast]); slow != fast {
		return slow + " or " + fast
	}
	return figure(ends[withoutSlow])
}

// compare words one figure of each of two lanes, which may turn out alike.
func compare(v setting.Values, slow, fast string) string {
	switch {
	case rate(v, 0) == rate(v, 1):
		return gfx.Format("%s at %g fps", slow, rate(v, 0))
	case slow == fast:
		return slow + " at both rates"
	}
	return gfx.Format("%s at %g fps and %s at %g", slow, rate(v, 0), fast, rate(v, 1))
}

// sides returns [compare] for the lanes without and those with.
func sides[G any](v setting.Values, ends []*G, figure func(*G) string) (without, with string) {
	return compare(v, figure(ends[withoutSlow]), figure(ends[withoutFast])), compare(v, figure(ends[withSlow]), figure(ends[withFast]))
}

// A rail is a line along which something moves, across the middle of a panel.
type rail struct {
	gfx.Rect
	length float64 // in the game's pixels
	radius float64 // of what moves, on the panel
}

func newRail(p *flat.Panel, area gfx.Rect, length float64) rail {
	radius := max(2, min(p.Largest(34), area.H/min(5, 2.9+area.H/90), area.W/18))
	r := rail{area.Inset(1.4*radius, 0), length, radius}
	p.Box(gfx.Around(area.At(0.5, 0.5), area.W, 2.8*radius), radius/2.5, p.Theme().Background)
	return r
}

func (r rail) at(x float64) gfx.Point { return r.At(x/r.length, 0.5) }

// mark draws the stroke that a frame leaves, as wide as its neighbours' spacing allows.
func (r rail) mark(p *flat.Panel, x, spacing, strength float64) {
	if p.View.Shows("trails") {
		spacing *= r.W / r.length
		width := max(p.Pixel(), min(p.Largest(5), 0.4*spacing))
		if spacing < 2.2*p.Pixel() { // strokes this close would shimmer, so they merge into an even band
			width, strength = 3*max(spacing, p.Pixel()), strength*0.2*min(1, spacing/p.Pixel()+0.2)
		}
		p.Tile(gfx.Around(r.at(x), width, 1.1*r.radius), min(width/2, 2.5), p.Color.Fade(strength))
	}
}

// post draws an upright line across the rail, with a word under it.
func (r rail) post(p *flat.Panel, x float64, word string) {
	theme, reach := p.Theme(), 1.4*r.radius
	p.Line(gfx.Pen{Color: theme.Text, Width: 3, Dash: 6, Gap: 8}, r.at(x).Add(0, -reach), r.at(x).Add(0, reach))
	if r.H > 110 {
		p.Note(r.at(x).Add(0, reach+22), word, gfx.Small(theme.Muted).Centred())
	}
}
