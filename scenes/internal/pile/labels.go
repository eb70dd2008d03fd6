package pile

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/pile/solver"
	"dtlab/scenes/internal/scene"
)

// drawName names a bin. Beside cards it needs only a plate on its hopper, and not even that if it stands over its card.
func (s *stage) drawName(loop int) {
	p := s.picture
	if p.NamesOnStage() {
		p.DrawName(loop, s.floorOf(loop).Add(gfx.Vec3{0, s.model.top, 0}), 0)
		return
	}
	inLine := s.rows == 1 && s.columns <= 3 && math.Abs(p.View.Pose.Yaw) < 40
	if inLine && p.RelativeDistance() > 0.9 && p.View.Follow.To == "" || !p.View.Shows("labels") {
		return
	}
	c, label := s.picture.Canvas, s.run.Experiment.Loops[loop].Label
	at, scale := s.space.Project(s.floorOf(loop).Add(gfx.Vec3{0, (solver.Height + s.model.top) / 2, 0}))
	style := gfx.Small(s.picture.Theme.Series[s.picture.Series(loop)]).In(gfx.Bold).Centred()
	if plate := gfx.Around(at, c.Width(label, style)+26, 36); scale > 0 && c.Claim(plate, s.picture.Room) {
		c.Box(plate, plate.H/2, s.picture.Theme.Panel)
		c.Outline(plate, plate.H/2, 2, s.picture.Theme.Paints[s.picture.Series(loop)])
		c.Text(at, label, style)
	}
}

// drawResult writes, over a finished pile, how many of its balls are where they were in the rehearsal.
func (s *stage) drawResult(loop int) {
	p, c, pile := s.picture, s.picture.Canvas, &s.piles[loop]
	strength := gfx.Ramp(p.View.Time-pile.end, 0, 0.3)
	foot, scale := s.space.Project(s.floorOf(loop).Add(gfx.Vec3{0, pile.height + 0.25, 0}))
	if strength == 0 || scale == 0 || !p.View.Shows("numbers") {
		return
	}
	// The size goes by the room and not by the camera, so that it holds still.
	metre := min(p.Room.W/(float64(s.columns)*binPitch), p.Room.H/(float64(s.rows)*s.shelfPitch()-s.shelfGap()))
	size := min(72, 0.7*metre)
	if p.View.Focus {
		size = min(132, metre)
	}
	big := gfx.Style{Size: max(gfx.SmallText, scene.TypeSize(size)), Face: gfx.Bold, Color: p.Theme.Series[p.Series(loop)].Fade(strength)}.Centred()
	small := gfx.Style{Size: max(gfx.SmallText, scene.TypeSize(0.42*size)), Color: p.Theme.Text.Fade(strength)}.Centred()
	number, room := c.Format("%.0f%%", wholePercent(p.Value(loop, inPlace))), s.widthInPicture(loop)
	name := scene.FirstThatFits(c, small, room, "in place")
	area := gfx.Rect{W: max(c.Width(number, big), c.Width(name, small)), H: big.Size + c.Height(name, small, room)}
	area.X, area.Y = foot.X-area.W/2, foot.Y-area.H
	if area.W <= room && c.Claim(area, p.Room) {
		c.Scrim(area.Inset(0, 0.25*size), 0.45*size, 0.9*strength)
		c.Text(area.CutTop(big.Size).At(0.5, 0.5), number, big)
		c.Text(area.At(0.5, 0.5), name, small)
	}
}

// widthInPicture returns how wide a bin's front looks, which is nothing from its side.
func (s *stage) widthInPicture(loop int) float64 {
	_, scale := s.space.Project(s.middleOf(loop))
	toEye := s.space.Eye().Sub(s.middleOf(loop))
	return scale * solver.Width * math.Hypot(toEye[1], toEye[2]) / toEye.Len()
}

// wholePercent rounds a percentage, but never up to 100.
func wholePercent(x float64) float64 {
	if x < 100 {
		return min(99, math.Round(x))
	}
	return 100
}
