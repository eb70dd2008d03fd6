package balls

import (
	"cmp"
	"math"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// A stage is the 3D part of a picture.
type stage struct {
	*comparison.Picture
	drop  sim.Drop
	snaps []snap
	framing
	gfx.Stage
	area        gfx.Rect
	fromThePast bool
}

func (r *run) Draw(p *comparison.Picture, area gfx.Rect) {
	s := stage{Picture: p, drop: r.drop, snaps: r.snaps, framing: newFraming(p.View, p.Shown, r.drop.Height, area.W/area.H), area: area}
	cards := s.planCards()
	p.View.Camera = s.camera(p.View.Pose, s.roomBeside(cards))
	s.Stage = p.Canvas.Stage(p.View.Camera)

	// Each lane keeps to a slab of its own, so drawing them from far to near gets every overlap right.
	var storage [experiment.MostLanes]int
	lanes := storage[:0]
	for b := range p.Shown.All {
		lanes = append(lanes, b)
	}
	slices.SortFunc(lanes, func(a, b int) int {
		eye := s.Eye().X()
		return cmp.Or(cmp.Compare(math.Abs(s.laneX(b)-eye), math.Abs(s.laneX(a)-eye)), int(s.nearSide)*(a-b))
	})

	s.Floor(area, gfx.Patch{Z: -s.depth * (0.18 + 0.25*s.sideways), ReachX: s.edge() + 6 - 2.5*s.overhead, ReachZ: s.depth * (1.05 - 0.2*s.sideways)}, gfx.Patch{Z: s.z(math.Floor(s.time)), ReachX: 0.6, ReachZ: s.pace / 4})
	p.Canvas.Clip(area.Inset(-scene.Gap/2, 0), 20)
	s.drawFloorMarks(lanes)
	for _, b := range lanes {
		s.Shadow(s.ball(b))
	}
	for _, b := range lanes {
		s.Reflection(s.ball(b))
	}
	s.drawRuler()
	s.drawLanes(lanes)
	for _, b := range lanes {
		s.drawBallGuides(b)
	}
	ghost := s.drawSnapGhost()
	p.Canvas.Unclip()
	s.drawLabels(cards, ghost)
}

func (s *stage) drawLanes(lanes []int) {
	ball := func(b int) {
		plumbLine := gfx.Pen{Color: s.Theme.Strokes[s.Series(b)].Fade(0.6), Width: 2, Gap: 8}
		s.Line(plumbLine, s.place(b, 0, s.time), s.place(b, max(0, min(s.Value(b, drawnHeight), 3*s.drop.Height)), s.time))
		if !s.outOfView(b) {
			s.Ball(s.ball(b))
		}
	}
	// A trail lies behind its ball's middle, so it is in front only when seen from the past.
	crowded := s.laneGap < 2*s.radius && s.gathered > 0
	s.fromThePast = s.Eye().Z() < 0 && !crowded
	for _, b := range lanes {
		if s.fromThePast {
			ball(b)
			s.drawTrails(b)
		} else if s.drawTrails(b); !crowded {
			ball(b)
		}
	}
	for i := 0; crowded && i < len(lanes); i++ {
		ball(lanes[i])
	}
}

// hidden reports whether a ball, already drawn, has a place of its own lane inside it.
func (s *stage) hidden(b int, place gfx.Vec3) bool {
	return s.fromThePast && place.Z() > -s.radius && place.Sub(s.ball(b).Centre).Len() < s.radius+1e-6
}

func (s *stage) ball(b int) gfx.Ball {
	centre := s.place(b, s.Value(b, drawnHeight), s.time).Add(gfx.Vec3{0, s.radius, 0})
	return gfx.Ball{Centre: centre, Radius: s.radius, Color: s.Theme.Paints[s.Series(b)], Marking: s.Series(b)}
}

func (s *stage) exactCentre(b int) gfx.Vec3 {
	y, _ := s.drop.At(s.time)
	return s.place(b, y, s.time).Add(gfx.Vec3{0, s.radius, 0})
}

// outOfView reports whether a ball has left by the top.
func (s *stage) outOfView(b int) bool {
	centre := s.ball(b).Centre
	at, size := s.Project(centre)
	return centre.Y() > 3*dropUnits || size > 0 && at.Y < s.area.Y && centre.Y() > s.radius*2
}

func (s *stage) drawFloorMarks(lanes []int) {
	h, edge := s.History, s.edge()
	first := h.ShownAt(s.oldest()) + 1
	for i := first; i <= s.Now+1 && s.Runs == 1; i++ {
		if frame := h.Frame(i); frame.Hitch {
			from, to := max(frame.Start, s.oldest()), min(frame.End, s.time)
			s.Band(gfx.Patch{Z: s.z((from + to) / 2), ReachX: edge + 0.2, ReachZ: (to - from) * s.pace / 2}, s.Theme.Band.Fade(s.fade(to)))
		}
	}
	s.Line(gfx.Pen{Color: s.Theme.Axis.Fade(0.7), Width: 1.5}, gfx.Vec3{-edge, 0, 0}, gfx.Vec3{edge, 0, 0})
	for i := first; i <= s.Now && s.overhead > 0.02 && s.Runs == 1; i++ {
		// From above, a line for each frame turns their rhythm into a bar code.
		end := h.Frames[i].End
		s.Line(gfx.Pen{Color: s.Theme.Axis.Fade(0.5 * s.overhead * s.fade(end) * min(1, 90/s.Stream.FPS)), Width: 1.5}, gfx.Vec3{-edge, 0, s.z(end)}, gfx.Vec3{edge, 0, s.z(end)})
	}
	for _, b := range lanes {
		s.intoThePast(gfx.Pen{Color: s.Theme.Strokes[s.Series(b)].Mix(s.Theme.Axis, s.gathered).Fade(0.55), Width: 1.5}, s.laneX(b), 0, s.oldest())
	}
	if !s.View.Shows("labels") {
		return
	}
	pen, x := gfx.Pen{Color: s.Theme.Axis, Width: 2}, s.nearSide*edge
	s.intoThePast(pen, x, 0, s.oldest())
	for second := math.Ceil(s.oldest()); second <= s.time; second++ {
		pen.Color = s.Theme.Axis.Fade(s.fade(second))
		s.Line(pen, gfx.Vec3{x, 0, s.z(second)}, gfx.Vec3{x + s.nearSide*0.22, 0, s.z(second)})
	}
}

// intoThePast draws a straight line from the front plane back to a time.
func (s *stage) intoThePast(pen gfx.Pen, x, y, since float64) {
	const pieces = 16 // enough for the fade to look smooth
	trail := s.Trail(pen)
	for i := range pieces + 1 {
		t := since + (s.time-since)*float64(i)/pieces
		trail.To(gfx.Vec3{x, y, s.z(t)}, s.fade(t))
	}
	trail.End()
}

func (s *stage) rulerAxis() gfx.Axis {
	return gfx.Axis{High: s.drop.Height, Step: gfx.RoundStep(s.drop.Height / 5)}
}

func (s *stage) showsRuler() bool { return s.View.Shows("labels") && s.View.Pose.Pitch < 65 }

func (s *stage) drawRuler() {
	if !s.showsRuler() {
		return
	}
	foot, pen := s.rulerFoot(), gfx.Pen{Color: s.Theme.Axis, Width: 2}
	s.Line(pen, foot, foot.Add(gfx.Vec3{0, dropUnits, 0}))
	for metres := range s.rulerAxis().Ticks {
		tick := foot.Add(gfx.Vec3{0, metres * s.unitsPerMetre, 0})
		if at, size := s.Project(tick); size > 0 {
			s.Canvas.Line(pen, at, at.Add(10*s.rulerSide(), 0))
		}
		// Level views are for comparing heights, so they get lines to compare against.
		if strength := max(s.frontal, s.gathered); strength > 0.02 && metres > 0 {
			s.Line(gfx.Pen{Color: s.Theme.Axis.Fade(0.3 * strength), Width: 1.5}, tick, gfx.Vec3{-tick.X(), tick.Y(), 0})
		}
	}
}

// rulerSide is 1 if the ruler's numbers go to its right, and -1 to its left.
func (s *stage) rulerSide() float64 {
	foot, _ := s.Project(s.rulerFoot())
	middle, _ := s.Project(gfx.Vec3{0, 0, -s.depth / 4})
	return math.Copysign(1, foot.X-middle.X)
}

// drawBallGuides draws a ball's ghost ring, and makes it a landmark.
func (s *stage) drawBallGuides(b int) {
	ball := s.ball(b)
	if at, size := s.Project(ball.Centre); size > 0 {
		closer := s.View.Pose
		closer.Pan, closer.Distance = s.PanTo(ball.Centre), 0.45*homeDistance/s.unitsPerMetre
		area := gfx.Around(at, 2*size*s.radius, 2*size*s.radius)
		s.View.Spots = append(s.View.Spots, scene.Spot{Kind: scene.Landmark, Area: area.Inset(-16, -16), Pose: closer})
	}
	if !s.View.Shows("exact") {
		return
	}
	if at, size := s.Project(s.exactCentre(b)); size > 0 && size < s.area.H {
		s.Canvas.Circle(at, size*s.radius+4, s.ghostPen())
	}
}

func (s *stage) ghostPen() gfx.Pen {
	return gfx.Pen{Color: s.Theme.Text.Fade(0.85), Width: 2.4, Dash: 8, Gap: 9}
}

// A ghost is a snap that is being called out, and where its ball would be.
type ghost struct {
	snap
	area gfx.Rect
}

// drawSnapGhost shows where the step of the weightiest recent snap ended.
func (s *stage) drawSnapGhost() (g ghost) {
	if s.Runs > 1 || !s.View.Shows("labels") || s.overhead > 0.5 {
		return g
	}
	h := s.History
	for _, candidate := range s.snaps {
		age := s.time - h.Frames[candidate.frame].End
		if candidate.frame <= s.Now && age < readingTime && s.Shown.Has(candidate.ball) && math.Abs(candidate.gained) > math.Abs(g.gained) {
			g.snap = candidate
		}
	}
	if g.depth == 0 {
		return g
	}
	when, color := h.Frames[g.frame].End, s.Theme.Strokes[s.Series(g.ball)]
	// The ghost goes no deeper than the picture does; the call-out has the figure.
	underside := s.place(g.ball, -min(g.depth, 0.6*s.drop.Height), when)
	at, size := s.Project(underside.Add(gfx.Vec3{0, s.radius, 0}))
	if size == 0 || size > s.area.H {
		return ghost{}
	}
	foot, _ := s.Project(s.place(g.ball, 0, when))
	at.Y = min(at.Y, max(foot.Y, s.area.Bottom()-size*s.radius-20))
	s.Canvas.Line(gfx.Pen{Color: color, Width: 2.5, Dash: 5, Gap: 8}, foot, at.Add(0, size*s.radius))
	s.Canvas.Disc(at, size*s.radius, s.Theme.Paints[s.Series(g.ball)].Fade(0.16))
	s.Canvas.Circle(at, size*s.radius, gfx.Pen{Color: color.Fade(0.9), Width: 2.5})
	g.area = gfx.Around(at, 2*size*s.radius, 2*size*s.radius)
	return g
}
