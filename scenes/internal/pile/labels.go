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
	c, p := s.picture.Canvas, &s.piles[loop]
	strength := gfx.Ramp(s.picture.View.Time-p.end, 0, 0.3)
	at, scale := s.space.Project(s.floorOf(loop).Add(gfx.Vec3{0, p.height + 0.6, 0}))
	if strength == 0 || scale == 0 || !s.picture.View.Shows("numbers") {
		return
	}
	// The size goes by the room and not by the camera, so that it holds still.
	metre := min(s.picture.Room.W/(float64(s.columns)*binPitch), s.picture.Room.H/(float64(s.rows)*s.shelfPitch()-s.shelfGap()))
	size := max(gfx.SmallText, min(72, 12*math.Round(0.6*metre/12)))
	if s.picture.View.Focus {
		size = max(gfx.SmallText, min(120, 12*math.Round(0.85*metre/12)))
	}
	big := gfx.Style{Size: size, Face: gfx.Bold, Color: s.picture.Theme.Series[s.picture.Series(loop)].Fade(strength)}
	small := gfx.Style{Size: max(gfx.SmallText, scene.TypeSize(0.36*size)), Color: s.picture.Theme.Text.Fade(strength)}
	number, name := c.Format("%.0f%%", wholePercent(s.picture.Value(loop, inPlace))), "in place"
	area := gfx.Around(at, c.Width(number, big)+0.2*size+c.Width(name, small), size)
	room := s.widthInPicture(loop)
	if area.W > room {
		name, area = "", gfx.Around(at, c.Width(number, big), size)
	}
	if area.W <= room && c.Claim(area, s.picture.Room) {
		c.Scrim(area.Inset(0.2*size, 0.25*size), 0.7*size, 0.8*strength)
		c.Text(area.At(0, 0.5), number, big)
		c.Text(area.At(1, 0.5).Add(0, 0.35*(size-small.Size)), name, small.Right())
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
