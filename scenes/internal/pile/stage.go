package pile

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/pile/solver"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// In metres.
const (
	binPitch     = solver.Width + 0.62
	wordHeight   = 1.4 // of the middle of a pile
	homeDistance = 22.0
)

type stage struct {
	run   *comparison.Run
	model *binModel
	crowd *crowd
	piles []pile // by loop

	// These are for the picture being drawn.
	picture       *comparison.Picture
	space         *gfx.World
	columns, rows int
}

// A pile is what is drawn of a loop.
type pile struct {
	world *world
	coats []coat
	// end is when its pour is over, and height how high it then is.
	end, height float64
}

func newStage(run *comparison.Run) comparison.Stage {
	bin := solver.BinFor(ballCount(run.Values))
	s := &stage{run: run, model: newBinModel(bin), crowd: newCrowd(bin)}
	for _, w := range run.History.Worlds {
		w := w.(*world)
		p := pile{world: w, end: run.History.Frames[len(w.snapshots)].End, height: pileHeight(w.pour.Positions())}
		if run.Preview {
			p.coats = make([]coat, ballCount(run.Values))
		} else {
			p.coats = paint(run.Values.Get("word").Text, w.rehearsal.Positions(), bin.Radius)
		}
		s.piles = append(s.piles, p)
	}
	return s
}

func (s *stage) Cameras() scene.Cameras {
	pose := func(yaw, pitch float64) gfx.Pose { return gfx.Pose{Yaw: yaw, Pitch: pitch, Distance: homeDistance} }
	return scene.Cameras{Home: pose(-10, 6), Focus: pose(0, 5), Front: pose(0, 0), Side: pose(-52, 10), Top: pose(0, 52), Sway: 24}
}

// CloseUp has no frame to open, so it is the home view.
func (s *stage) CloseUp(int) gfx.Pose { return s.Cameras().Home }

func (s *stage) Plot() comparison.Plot {
	return comparison.Plot{Title: "Distance from rehearsal", Unit: "m", Quantity: experiment.Error, Figure: "distance", FigureFormat: "%.2f m", Reach: 0.5}
}

func (s *stage) Narration() comparison.Narration {
	end := 0.0
	for _, p := range s.piles {
		end = max(end, p.end)
	}
	return comparison.Narration{Captions: s.captions, Prelude: s.prelude(), AtRest: end, Highlight: end + hold/2}
}

func (s *stage) Draw(p *comparison.Picture) {
	s.picture = p
	s.arrange()
	p.Reversed = s.rows == 1 && math.Abs(math.Remainder(p.View.Pose.Yaw, 360)) > 90
	s.space = p.Look(s.camera(), s.focusOf)
	s.space.Slab(gfx.Slab{
		Pool: gfx.Patch{ReachX: float64(s.columns)*binPitch/2 + 5, ReachZ: 8},
		Cell: gfx.Patch{ReachX: binPitch / 8, ReachZ: binPitch / 8},
	})
	for loop := range p.Shown.All {
		s.model.draw(s.space, p.Theme, s.floorOf(loop), p.Theme.Paints[p.Series(loop)])
		s.drawBalls(loop)
		p.Landmark(loop, s.middleOf(loop), wordHeight+0.3, 0.5*homeDistance)
	}
	for loop := range p.Shown.All {
		s.drawResult(loop)
		s.drawName(loop)
	}
}

// shelfGap returns the room between a hopper and the bin above it, which may have to hold a name.
func (s *stage) shelfGap() float64 {
	if s.picture.NamesOnStage() {
		return 1.1
	}
	return 0.4
}

func (s *stage) shelfPitch() float64 { return baseHeight + s.model.top + s.shelfGap() }

// arrange stands the bins in one row, unless more rows make them clearly larger.
func (s *stage) arrange() {
	count, best, heightShare := max(1, s.picture.Shown.Count()), 0.0, 0.8
	if s.picture.View.Focus { // no cards take from the height
		heightShare = 1.05
	}
	for rows := 1; rows <= count; rows++ {
		columns := (count + rows - 1) / rows
		size := min(s.picture.Aspect/(float64(columns)*binPitch), heightShare/(float64(rows)*s.shelfPitch()))
		if rows == 1 || size > 1.15*best {
			s.columns, s.rows, best = columns, rows, size
		}
	}
}

// floorOf returns the middle of a bin's floor. The loops are in reading order.
func (s *stage) floorOf(loop int) gfx.Vec3 {
	rank := s.picture.Shown.Rank(loop)
	row, column := rank/s.columns, rank%s.columns
	inRow := min(s.columns, s.picture.Shown.Count()-row*s.columns)
	return gfx.Vec3{(float64(column) - float64(inRow-1)/2) * binPitch, baseHeight + float64(s.rows-1-row)*s.shelfPitch(), 0}
}

func (s *stage) middleOf(loop int) gfx.Vec3 { return s.floorOf(loop).Add(gfx.Vec3{0, wordHeight, 0}) }

// focusOf returns what a following camera looks at: from afar the whole bin, and from close by its pile.
func (s *stage) focusOf(loop int) gfx.Vec3 {
	height := sim.Lerp(wordHeight, (s.model.top-baseHeight)/2, gfx.Ramp(s.picture.RelativeDistance(), 0.5, 1))
	return s.floorOf(loop).Add(gfx.Vec3{0, height, 0})
}

func (s *stage) camera() gfx.Camera {
	x, z := float64(s.columns)*binPitch/2-0.15, s.model.Depth/2+baseRim
	top := float64(s.rows)*s.shelfPitch() - s.shelfGap()
	var outline [8]gfx.Vec3
	for i := range outline {
		outline[i] = gfx.Vec3{x * float64(i&1*2-1), top * float64(i>>1&1), z * float64(i>>2*2-1)}
	}
	// Zooming in leads to the piles, and not to the empty glass over them.
	centre := gfx.Vec3{0, (top-s.model.top)/2 + wordHeight + 0.5, 0}
	room := s.picture.Room
	area := room.Inset(min(scene.Indent, room.W/40), room.H/40)
	area.CutTop(s.picture.NameHeight())
	return gfx.Subject{Centre: centre, Distance: homeDistance, Outline: outline[:], Area: area}.Camera(s.picture.View.Pose)
}

func (s *stage) drawBalls(loop int) {
	floor, p := s.floorOf(loop), &s.piles[loop]
	balls, paintedTo := s.ballsOf(p)
	eye := s.space.Eye().Sub(floor)
	s.crowd.fill(balls)
	// In the shade of the pile the word would be grey. From close by, a glow would flatten the balls.
	glow := 0.78 * gfx.Ramp(s.space.Eye().Sub(s.middleOf(loop)).Len(), 2, 12)
	for ball := range balls {
		place, coat := balls[ball].unpack(), p.coats[ball]
		if share := gfx.Ramp(paintedTo-(place.X()+solver.Width/2), 0, paintEdge); share < 1 {
			coat.color, coat.ink = unpainted.Mix(coat.color, share), share*coat.ink
		}
		covered, behind := s.crowd.covered(place), s.crowd.behind(place, eye)
		s.space.Sphere(gfx.Sphere{
			Centre: floor.Add(place), Radius: s.model.Radius, Color: s.picture.Theme.Background.Mix(coat.color, s.picture.Strength(loop)),
			Shade: covered * sim.Lerp(0.15, 0.75, behind),
			Glow:  glow * coat.ink * covered * sim.Lerp(1, 0.25, behind),
		})
	}
}
