package flat

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

const (
	boardUnits    = 12.0 // the board's longer side, on the stage
	boardDistance = 20.0
)

// Cameras are the views of a board. Seen squarely, its pixels are the picture's.
var Cameras = scene.Cameras{
	Home: gfx.Pose{Distance: boardDistance}, Front: gfx.Pose{Distance: boardDistance},
	Side: gfx.Pose{Yaw: 46, Pitch: 12, Distance: boardDistance}, Top: gfx.Pose{Pitch: 48, Distance: boardDistance},
	Sway: 12,
}

// A Board is the upright plane in which a scene's lanes stand on the floor.
// Lanes are laid out in its Area as if it were part of the page.
type Board struct {
	Area gfx.Rect
	View *scene.View
	// Page is the canvas that the board is seen on.
	Page *gfx.Canvas

	bounds gfx.Rect
	unit   float64 // of the stage, for each logical unit
	facing float64 // -1 from behind, where the lanes turn round to stay legible
	panel  Panel   // kept here so that Paint allocates nothing
}

// Open sets the board up in an area and draws the floor. It reports whether there is room for it.
func (b *Board) Open(c *gfx.Canvas, view *scene.View, area gfx.Rect) bool {
	*b = Board{Area: area, View: view, Page: c, bounds: area.Inset(-scene.Gap, -scene.Gap), facing: 1}
	if b.Area.W < 30 || b.Area.H < 30 {
		return false
	}
	b.unit = boardUnits / max(b.Area.W, b.Area.H)
	outline := [...]gfx.Vec3{b.place(b.Area.At(0, 0)), b.place(b.Area.At(1, 0)), b.place(b.Area.At(0, 1)), b.place(b.Area.At(1, 1))}
	view.Camera = gfx.Subject{Centre: b.place(b.Area.At(0.5, 0.5)), Distance: boardDistance, Outline: outline[:], Area: b.Area}.Camera(view.Pose)
	b.facing = math.Copysign(1, view.Camera.Eye().Z())

	b.drawFloor()
	return true
}

// drawFloor brings the floor in as the camera leaves the front, from where it would be a mere strip.
func (b *Board) drawFloor() {
	pose, half := b.View.Pose, b.Area.W*b.unit/2
	strength := max(gfx.Ramp(math.Abs(pose.Pitch), 3, 11), gfx.Ramp(math.Abs(math.Remainder(pose.Yaw, 180)), 20, 40))
	if strength == 0 {
		return
	}
	area := b.Area
	area.CutBottom(-70) // the floor runs on under what stands below
	pool := gfx.Patch{Z: 1.8, ReachX: half + 3, ReachZ: 4.6}
	b.Page.World(b.View.Camera, area).Slab(gfx.Slab{Pool: pool, Cell: gfx.Patch{ReachX: 0.4, ReachZ: 0.4}, Fade: 1 - strength})
	b.Page.Clip(b.bounds, 6)
	b.Page.World(b.View.Camera, area).Blob(gfx.Patch{ReachX: 1.25 * half, ReachZ: 0.8}, 0, b.Page.Theme().Shadow.Fade(0.5*strength))
	b.Page.Unclip()
}

func (b *Board) place(p gfx.Point) gfx.Vec3 {
	return gfx.Vec3{(p.X - b.Area.At(0.5, 0).X) * b.unit * b.facing, (b.Area.Bottom() - p.Y) * b.unit, 0}
}

// Zoom returns how much closer than usual the camera is.
func (b *Board) Zoom() float64 { return boardDistance / b.View.Pose.Distance }

// Filling returns the zoom at which a cell fills the board's area.
func (b *Board) Filling(cell gfx.Rect) float64 {
	return max(1, min((b.Area.W-2*scene.Gap)/cell.W, (b.Area.H-2*scene.Gap)/cell.H))
}

// A Sheet is the canvas for one cell of a board.
type Sheet struct {
	*gfx.Canvas
	// Area is the cell, in the sheet's coordinates.
	Area gfx.Rect

	board *Board
	cell  gfx.Rect
}

// Sheet returns a canvas for a cell, unless the cell is out of sight. With an
// enlargement, it has that many times the room to lay out in.
func (b *Board) Sheet(cell gfx.Rect, enlargement float64) (sheet Sheet, visible bool) {
	seen := b.seen(cell)
	if cell.W < 8 || cell.H < 8 || !seen.Overlaps(b.bounds) {
		return sheet, false
	}
	closer := gfx.Pose{Distance: boardDistance / b.Filling(cell), Pan: b.View.Camera.PanTo(b.place(cell.At(0.5, 0.5)))}
	closer.Pan[0] *= b.facing
	b.View.Spots = append(b.View.Spots, scene.Spot{Kind: scene.Landmark, Area: seen, Pose: closer})

	sheet = Sheet{Area: cell, board: b, cell: cell}
	if enlargement != 1 {
		sheet.Area = gfx.Around(b.Area.At(0.5, 0.5), cell.W*enlargement, cell.H*enlargement)
	}
	// From close by a sheet gets more pixels, in steps, so that a zoom makes few new textures.
	sheet.Canvas = b.Page.Sheet(sheet.Area, max(1, min(3, math.Ceil(2*b.Zoom()/enlargement-0.25)/2)))
	return sheet, true
}

// Show stands the finished sheet on the board.
func (s *Sheet) Show() {
	b := s.board
	b.Page.Clip(b.bounds, 26*gfx.Ramp(b.Zoom(), 1, 1.2)) // from close by, neighbours fade out at the edges
	b.Page.World(b.View.Camera, b.bounds).Show(s.Canvas, func(p gfx.Point) gfx.Vec3 { return b.place(s.onBoard(p)) })
	b.Page.Unclip()
}

// Paint stands a panel in a cell and has paint fill it, unless the cell is out of sight.
func (b *Board) Paint(cell gfx.Rect, paint func(*Panel)) {
	if sheet, visible := b.Sheet(cell, 1); visible {
		b.panel = NewPanel(sheet.Canvas, b.View, cell)
		paint(&b.panel)
		sheet.Show()
	}
}

// PlayIn makes the pointer play in a part of the sheet.
func (s *Sheet) PlayIn(part gfx.Rect) {
	from, to := s.onBoard(part.At(0, 0)), s.onBoard(part.At(1, 1))
	seen := s.board.seen(gfx.Rect{X: from.X, Y: from.Y, W: to.X - from.X, H: to.Y - from.Y})
	s.board.View.Spots = append(s.board.View.Spots, scene.Spot{Kind: scene.Field, Area: seen})
}

func (s *Sheet) onBoard(p gfx.Point) gfx.Point {
	return s.cell.At((p.X-s.Area.X)/s.Area.W, (p.Y-s.Area.Y)/s.Area.H)
}

// seen returns the part of the page that a cell is drawn within.
func (b *Board) seen(cell gfx.Rect) gfx.Rect {
	low, high := gfx.Pt(math.Inf(1), math.Inf(1)), gfx.Pt(math.Inf(-1), math.Inf(-1))
	for corner := range 4 {
		p, size := b.View.Camera.Project(b.place(cell.At(float64(corner%2), float64(corner/2))))
		if size == 0 {
			return b.bounds
		}
		low, high = gfx.Pt(min(low.X, p.X), min(low.Y, p.Y)), gfx.Pt(max(high.X, p.X), max(high.Y, p.Y))
	}
	return gfx.Rect{X: low.X, Y: low.Y, W: high.X - low.X, H: high.Y - low.Y}
}

// Cell returns one cell of a grid that fills an area, counting along the rows.
func Cell(area gfx.Rect, columns, rows, index int) gfx.Rect {
	gap := min(scene.Gap, area.W/50, area.H/30)
	w, h := (area.W+gap)/float64(columns), (area.H+gap)/float64(rows)
	return gfx.Rect{X: area.X + float64(index%columns)*w, Y: area.Y + float64(index/columns)*h, W: w - gap, H: h - gap}
}
