package follow

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/flat"
	"dtlab/sim"
)

func paint(board *flat.Board, run *flat.Run[game]) {
	lane, columns := run.Lane(0, board.View.Time), 2
	if board.Area.H > 0.68*board.Area.W || board.Area.W < 900 {
		columns = 1
	}
	var measured [len(rigs)]closeUps
	// All lanes share one magnification. One step's travel takes the same room at any rate, unless the worst shake would not fit.
	span := speed / lane.Values.Number("sim-rate")
	for i := range measured {
		measured[i].measure(measuredFrames(run, &lane), i)
		if shake := measured[i].shake(); shake.worst() > widestShake*span {
			span = shake.worst() / widestShake
		}
	}
	for i := range rigs {
		board.Paint(flat.Cell(board.Area, columns, len(rigs)/columns, i), func(panel *flat.Panel) { paintRig(panel, &lane, i, &measured[i], span) })
	}
}

// A close-up gives spanShare of its width to one span, and holds a shake of widestShake spans.
const spanShare, widestShake = 0.2, 2

// measuredFrames returns the demonstration's last second or, in play, the latest, once the camera has settled.
func measuredFrames(run *flat.Run[game], lane *flat.Lane[game]) []flat.Moment[game] {
	const settlingTime = 1
	if !run.Interactive() {
		end := run.Lane(0, run.Length())
		end.Time += 2 * sim.Slack // to leave out a frame that ends on the second, as the metrics do
		return end.Recent(measuredTime)
	}
	if lane.Game.steadyFor < settlingTime+measuredTime || lane.Game.velocity == 0 {
		return nil
	}
	return lane.Recent(measuredTime)
}

func (r rig) describe() string {
	switch {
	case r.perStep && r.interpolated:
		return "camera moves each step; runner is interpolated"
	case r.perStep:
		return "camera moves each step; runner is at its latest step"
	case r.interpolated:
		return "camera follows the interpolated runner each frame"
	}
	return "camera moves each frame; runner is at its latest step"
}

func paintRig(p *flat.Panel, lane *flat.Lane[game], rig int, measured *closeUps, span float64) {
	both := measured.shake()
	p.Heading(rigs[rig].name, both.verdict(), flat.Figure{})
	// Every lane has its line, or none has.
	if style := gfx.Small(p.Theme().Muted); p.Room.H > 190 && p.Room.W > p.Width(rigs[0].describe(), style) && p.View.Shows("labels") && !p.View.Focus {
		p.Note(p.Room.CutTop(36).At(0, 0.4), rigs[rig].describe(), style)
	}
	room := p.Room.Inset(0, 5)
	if room.Empty() {
		return
	}
	if width := min(200, 0.24*room.W); width > 110 && room.H > 60 && p.View.Shows("trails") {
		scale := spanShare * width / span
		measured.world.paint(p, room.CutRight(width), scale, paintTree)
		room.CutRight(12)
		measured.runner.paint(p, room.CutRight(width), scale, paintBody, paintEyes)
		room.CutRight(12)
	}
	paintScreen(p, room, lane, rig)
}

// A shape draws a thing of a height, standing at a point.
type shape func(c *gfx.Canvas, foot gfx.Point, height float64, color gfx.Color)

func paintBody(c *gfx.Canvas, foot gfx.Point, height float64, color gfx.Color) {
	c.Tile(gfx.Around(foot.Add(0, -height/2), 0.8*height, height), 0.22*height, color)
}

// paintEyes takes only the colour's opacity.
func paintEyes(c *gfx.Canvas, foot gfx.Point, height float64, color gfx.Color) {
	ink := c.Theme().Background
	ink.A = color.A
	for _, side := range [...]float64{-1, 1} {
		c.Tile(gfx.Around(foot.Add(0.15*side*height, -0.66*height), 0.11*height, 0.22*height), 0.055*height, ink)
	}
}

func paintTree(c *gfx.Canvas, foot gfx.Point, height float64, color gfx.Color) {
	c.Tile(gfx.Around(foot.Add(0, -0.205*height), 0.1*height, 0.41*height), 0, color)
	c.Disc(foot.Add(0, -0.7*height), 0.3*height, color)
}

// paintScreen draws what the player sees.
func paintScreen(p *flat.Panel, area gfx.Rect, lane *flat.Lane[game], rig int) {
	const (
		groundDepth = 14
		runnerSize  = 26
		treePitch   = 90
	)
	theme, v := p.Theme(), lane.Game.views[rig]
	field := flat.Field{Rect: area, Scale: min(area.H/84, area.W/150)}
	field.X, field.H = area.At(0.5, 0).X-v.camera*field.Scale, area.H-groundDepth*field.Scale
	reach := area.W/2/field.Scale + treePitch
	// each visits the multiples of a pitch that are in view, from a camera that has gone a distance.
	each := func(camera, pitch float64, visit func(index float64)) {
		for i := math.Floor((camera - reach) / pitch); i*pitch < camera+reach; i++ {
			visit(i)
		}
	}
	p.Box(area, 10, theme.Background)
	p.Clip(area, 0)
	// Far buildings slide by at half speed.
	each(v.camera/2, 34, func(i float64) {
		height := field.H / field.Scale * (0.45 + 0.45*math.Abs(math.Sin(2.4*i)))
		p.Tile(field.Block(34*i+v.camera/2, -4, 26, height), 3, theme.Background.Mix(theme.Raised, 0.4))
	})
	each(v.camera, treePitch, func(i float64) {
		paintTree(p.Canvas, field.Up(treePitch*i, 0), 46*field.Scale, theme.Raised.Mix(theme.Axis, 0.6))
	})
	ground := gfx.Rect{X: area.X, Y: field.Bottom(), W: area.W, H: area.H - field.H}
	p.Box(ground, 10, flat.Solid(theme))
	p.Fill(ground.CutTop(ground.H/2), flat.Solid(theme))
	each(v.camera, 15, func(i float64) { p.Tile(field.Block(15*i, -7, 7, 2), 1, theme.Axis) })

	paintBody(p.Canvas, field.Up(v.runner, 0), runnerSize*field.Scale, p.Color)
	paintEyes(p.Canvas, field.Up(v.runner+2.5*lane.Game.velocity/speed, 0), runnerSize*field.Scale, p.Color)
	p.Unclip()
	if rig == 0 {
		lane.Badge(p, area.At(1, 0).Add(-10, 10))
	}
}
