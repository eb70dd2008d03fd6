package tricks

import (
	"context"
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Gallery stands all five tricks side by side.
var Gallery = scene.Scene{
	Name: "tricks", Summary: "All five tricks in one gallery; double-click to fly to one",
	Settings: rateSettings,
	Actions:  []scene.Action{replay},
	Lesson:   lessons["tricks"],
	Code:     galleryCode,
	Compute:  computeGallery,
	Measure:  measureGallery,
}

var collection = []struct {
	*scene.Scene
	trick interface {
		exhibit(context.Context, setting.Values) (exhibit, error)
	}
}{{&DeltaTime, deltaTime}, {&FixedTimestep, fixedTimestep}, {&Interpolation, interpolation}, {&ClampDT, clampDT}, {&SmoothLerp, smoothLerp}}

// An exhibit is a trick's run, with a way to paint all of it on one canvas.
type exhibit struct {
	scene.Run
	title, caption string
	paint          func(c *gfx.Canvas, view *scene.View, area gfx.Rect, time float64)
	// paintLane paints one track alone, under a name.
	paintLane func(c *gfx.Canvas, view *scene.View, cell gfx.Rect, name string, track int, time float64)
}

func (t *trick[G]) exhibit(ctx context.Context, v setting.Values) (exhibit, error) {
	run, err := t.Compute(ctx, v, func(float64) {})
	if err != nil {
		return exhibit{}, err
	}
	e := exhibit{Run: run, title: t.Title, caption: run.Caption()}
	e.paintLane = func(c *gfx.Canvas, view *scene.View, cell gfx.Rect, name string, track int, time float64) {
		t.paintPanel(c, view, cell, name, run.Lane(track, time))
	}
	e.paint = func(c *gfx.Canvas, view *scene.View, area gfx.Rect, time float64) {
		for track := range 4 {
			if cell, heading := layOut(view, area, track); !cell.Empty() {
				t.paintCell(c, view, cell, heading, run.Lane(track, time), track)
			}
		}
	}
	return e, nil
}

// valuesFor gives a trick the gallery's frame rates.
func valuesFor(s *scene.Scene, gallery setting.Values) setting.Values {
	v, _ := s.Defaults().With(gallery.Changes()...) // every trick has the gallery's settings
	return v
}

func measureGallery(ctx context.Context, v setting.Values, duration float64) (scene.Report, error) {
	var all scene.Report
	for _, item := range collection {
		report, err := item.Measure(ctx, valuesFor(item.Scene, v), duration)
		if err != nil {
			return all, err
		}
		for _, result := range report.Results {
			result.Lane = item.Name + "/" + result.Lane
			all.Results = append(all.Results, result)
		}
		all.Warnings = append(all.Warnings, report.Warnings...)
	}
	return all, nil
}

type gallery struct {
	exhibits []exhibit
	length   float64
	words    scene.Words
	// pairs is what is said when each technique has only its two slow lanes.
	pairs string
	board flat.Board
}

func computeGallery(ctx context.Context, v setting.Values, progress func(float64)) (scene.Run, error) {
	g := &gallery{length: 10, pairs: gfx.Format("At %g\u00a0fps, without each technique on the left, and with it on the right.", rate(v, 0))}
	g.words.Title = "Five frame-rate techniques"
	g.words.Caption = gfx.Format("Each technique is shown without and with, at %g fps above and %g fps below.", rate(v, 0), rate(v, 1))
	for i, item := range collection {
		progress(float64(i) / float64(len(collection)))
		e, err := item.trick.exhibit(ctx, valuesFor(item.Scene, v))
		if err != nil {
			return nil, err
		}
		g.exhibits, g.length = append(g.exhibits, e), max(g.length, e.Length())
	}
	return g, nil
}

// local returns an exhibit's own time. It waits at its end, so that a whole
// number of its loops fill one of the gallery's.
func (g *gallery) local(e exhibit, time float64) float64 {
	return min(e.Length(), math.Mod(time, g.length/math.Floor(g.length/e.Length())))
}

func (g *gallery) Length() float64        { return g.length }
func (g *gallery) Highlight() float64     { return 1.9 }
func (g *gallery) Cameras() scene.Cameras { return flat.Cameras }
func (g *gallery) Parts() []string        { return g.exhibits[0].Parts() }

func (g *gallery) NextHitch(float64) (float64, bool) { return 0, false }

func (g *gallery) FrameAt(time float64) (shown, next float64) {
	next = g.length
	for _, e := range g.exhibits {
		local := g.local(e, time)
		from, to := e.FrameAt(local)
		shown = max(shown, time-local+from)
		if to > local+1e-6 {
			next = min(next, time-local+to)
		}
	}
	return shown, next
}

func (g *gallery) Draw(c *gfx.Canvas, view *scene.View) {
	area, board := view.Area, &g.board
	const roomForAll = 1.25e6 // in square units: twenty lanes, each with its name and its verdict
	words, paired := g.words, view.Focus || area.W*area.H < roomForAll
	if paired {
		words.Caption = g.pairs
	}
	scene.Header(c, view, &area, words)
	if !board.Open(c, view, area) {
		return
	}
	if paired {
		g.drawPairs(view)
		return
	}
	columns, rows := 3, 2
	if board.Area.H > board.Area.W {
		columns, rows = 2, 3
	}
	for i, e := range g.exhibits {
		cell := flat.Cell(board.Area.Inset(-scene.Gap, 0), columns, rows, i).Inset(scene.Gap, 0)
		if i/columns == rows-1 { // the last row is one short
			cell.X += board.Area.W / float64(columns) / 2
		}
		// From close by, an exhibit is laid out afresh with all its detail.
		enlargement := 1.0
		if full := board.Filling(cell); board.Zoom() > math.Sqrt(full) {
			enlargement = full
		}
		if sheet, visible := board.Sheet(cell, enlargement); visible {
			g.paintExhibit(&sheet, view, e, enlargement > 1)
			sheet.Show()
		}
	}
}

// drawPairs gives each technique a row.
func (g *gallery) drawPairs(view *scene.View) {
	for i, e := range g.exhibits {
		for side, track := range [...]int{withoutSlow, withSlow} {
			cell := flat.Cell(g.board.Area, 2, len(g.exhibits), 2*i+side)
			if !view.Shows(sideNames[side]) {
				continue
			}
			if sheet, visible := g.board.Sheet(cell, 1); visible {
				e.paintLane(sheet.Canvas, view, cell, e.title, track, g.local(e, view.Time))
				sheet.Show()
			}
		}
	}
}

func (g *gallery) paintExhibit(sheet *flat.Sheet, view *scene.View, e exhibit, captioned bool) {
	area, theme := sheet.Area, sheet.Theme()
	if style := (gfx.Style{Size: 32, Face: gfx.Bold, Color: theme.Text}); view.Shows("labels") && area.H > 120 {
		row := area.CutTop(42).Inset(min(scene.Indent, area.W/40), 0)
		sheet.TextIfFree(row.At(0, 0.5), e.title, style, row)
	}
	if style := gfx.Small(theme.Muted); captioned && view.Shows("caption") && area.H > 500 {
		area.CutTop(sheet.Paragraph(area.Inset(scene.Indent, 0), e.caption, style))
	}
	e.paint(sheet.Canvas, view, area, g.local(e, view.Time))
}
