package games

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// Forces is a disc pushed by wind, gravity and thrust.
var Forces = forces.Scene(scene.Scene{
	Name: "forces", Summary: "Wind, gravity and thrust add up to one acceleration",
	Settings: append([]setting.Setting{
		{Name: "wind", Min: -200, Max: 200, Step: 5, Default: "40", Main: true, Help: "a force to the right"},
		{Name: "gravity", Min: -200, Max: 200, Step: 5, Default: "0", Main: true, Help: "a force downward"},
		{Name: "thrust", Max: 400, Step: 5, Default: "120", Main: true, Help: "a force along each held arrow"},
		{Name: "mass", Min: 0.1, Max: 10, Step: 0.1, Default: "1", Main: true, Help: "divides the sum of the forces"},
		{
			Name: "damping", Kind: setting.Choice, Choices: []string{"off", "per-frame", "per-second"}, Default: "off",
			Help: "keeps 0.98 of the velocity each frame, or each 1/60 s",
		},
		experiment.IntegratorSetting,
	}, gameStream()...),
	Presets: []scene.Preset{
		{Name: "hover", Shows: "three forces and their sum", Changes: setting.Changes("gravity=60")},
		{Name: "exact", Shows: "under steady forces Verlet is exact at any frame rate", Changes: setting.Changes("integrator=verlet fps=20")},
		{Name: "frame-damping", Shows: "damping by the frame brakes harder on a fast machine", Changes: setting.Changes("damping=per-frame fps=240")},
		{Name: "time-damping", Shows: "damping by the second does not", Changes: setting.Changes("damping=per-second fps=240")},
	},
	Actions: arrowButtons,
	Lesson:  forcesLesson,
	Code:    forcesCode,
})

const (
	forcesWidth, forcesHeight = 640.0, 480.0
	forcesMaxDT, damping      = 0.05, 0.98
	arrowScale                = 1.05 // pixels for a unit of force
)

var forces = flat.Design[puck]{
	Title:  "Adding forces up",
	Tracks: flat.OneTrack("player"),
	Begin: func(v setting.Values, _ int) puck {
		p := puck{x: sim.State{X: forcesWidth / 2}, y: sim.State{X: forcesHeight / 2}}
		p.gather(&v)
		return p
	},
	Update: (*puck).update,
	Demonstration: flat.Scenario{Length: flat.Lasting(9), Cues: flat.InOrder(
		flat.Hold("up", 1, 1.8), flat.Hold("left", 1.6, 4.2), flat.Hold("down", 2.4, 4), flat.Hold("up", 5.4, 6.6), flat.Hold("left", 7.6, 8.3),
	)},
	Trial:     flat.Scenario{Length: flat.Lasting(2)},
	Highlight: 0.41,
	Keys:      scene.Keys[:],
	Prompt:    "The arrows add thrust.",
	Metrics: func(p *puck) []experiment.Outcome {
		return []experiment.Outcome{
			{Metric: "final_x", Value: p.x.X, Unit: "px", Typical: true},
			{Metric: "top_speed", Value: p.topSpeed, Unit: "px/s", Typical: true},
		}
	},
	Caption: func(v setting.Values, ends []*puck) (text, short string) {
		text = gfx.Format("Each step adds the forces up and divides by the mass. %s, with damping %s, the disc reaches %.0f px/s.",
			onTheseFrames(v), v.Get("damping").Text, ends[0].topSpeed)
		return text, "Each step adds the forces up, and divides by the mass."
	},
	Paint: paintForces,
}

var forceNames = [...]string{"wind", "gravity", "thrust"}

type puck struct {
	experiment.Stepper
	frame    *flat.Frame
	x, y     sim.State
	buttons  flat.Buttons
	forces   [len(forceNames)]gfx.Point
	sum      gfx.Point
	topSpeed float64
}

// gather starts the sum afresh: a force that is not applied again is gone.
func (p *puck) gather(v *setting.Values) {
	dx, dy := p.buttons.Direction()
	p.forces = [...]gfx.Point{{X: v.Number("wind")}, {Y: v.Number("gravity")}, {X: dx * v.Number("thrust"), Y: dy * v.Number("thrust")}}
	p.sum = gfx.Point{}
	for _, force := range p.forces {
		p.sum = p.sum.Add(force.X, force.Y)
	}
}

func (p *puck) longestForce() float64 {
	longest := math.Hypot(p.sum.X, p.sum.Y)
	for _, force := range p.forces {
		longest = max(longest, math.Hypot(force.X, force.Y))
	}
	return longest
}

func (p *puck) Step(dt float64) {
	v := p.frame.Values
	p.gather(v)
	kept := [...]float64{1, damping, math.Pow(damping, experiment.AssumedRate*dt)}[int(v.Number("damping"))]
	move := func(s sim.State, force, size float64) sim.State {
		s = sim.Integrator(v.Number("integrator")).Step(s, dt, func(sim.State) float64 { return force / v.Number("mass") })
		return sim.State{X: s.X - size*math.Floor(s.X/size), V: s.V * kept}
	}
	p.x, p.y = move(p.x, p.sum.X, forcesWidth), move(p.y, p.sum.Y, forcesHeight)
}

func (p *puck) update(f *flat.Frame) error {
	p.frame, p.buttons = f, f.Pad.Read()
	p.Advance(f.DT, experiment.Timing{MaxDT: forcesMaxDT}, p)
	p.topSpeed = max(p.topSpeed, math.Hypot(p.x.V, p.y.V))
	return nil
}

func paintForces(board *flat.Board, run *flat.Run[puck]) {
	lane, layout := run.Lane(0, board.View.Time), newArena(board, forcesWidth/forcesHeight)
	g := &lane.Game
	board.Paint(layout.field, func(p *flat.Panel) {
		field := layout.paintGround(p, forcesWidth, forcesHeight, math.Hypot(g.x.V, g.y.V))
		place := func(g *puck) gfx.Point { return field.Down(g.x.X, g.y.X) }
		lane.Badge(p, field.At(1, 0).Add(-12, 12))
		p.Clip(field.Rect, 0)
		paintTrail(p, &lane, 4, place)
		for across := range 9 { // the edges wrap, for the disc and its arrows alike
			at := place(g).Add(float64(across%3-1)*field.W, float64(across/3-1)*field.H)
			if reach := (discRadius + arrowScale*g.longestForce()) * field.Scale; field.Inset(-reach, -reach).Contains(at) {
				p.Ball(at, discRadius*field.Scale)
				paintVectors(p, g, at, arrowScale*field.Scale, field.Rect)
			}
		}
		p.Unclip()
	})
	board.Paint(layout.figures, func(p *flat.Panel) {
		p.Room.CutTop(6)
		mass := lane.Values.Number("mass")
		p.Readout(&p.Room, "sum of forces", p.Format("%.0f", math.Hypot(g.sum.X, g.sum.Y)))
		p.Readout(&p.Room, "÷ mass", p.Format("%g", mass))
		p.Readout(&p.Room, "= acceleration", p.Format("%.0f px/s²", math.Hypot(g.sum.X, g.sum.Y)/mass))
		p.Readout(&p.Room, "speed", p.Format("%.0f px/s", math.Hypot(g.x.V, g.y.V)))
		p.Readout(&p.Room, "dt", p.Format("%.1f ms", 1000*lane.DT))
		p.Readout(&p.Room, "lag", scene.Span(p.Canvas, g.TotalLag))
		paintKeys(p, g.buttons)
		paintSpeed(p, &lane, lane.Outcome.topSpeed, func(g *puck) float64 { return math.Hypot(g.x.V, g.y.V) })
	})
}

// paintVectors draws each force and their sum as a named arrow.
func paintVectors(p *flat.Panel, g *puck, from gfx.Point, scale float64, bounds gfx.Rect) {
	theme := p.Theme()
	type vector struct {
		name        string
		force       gfx.Point
		width       float64
		stroke, ink gfx.Color
	}
	vectors := [1 + len(forceNames)]vector{{"sum", g.sum, 5.5, theme.Text, theme.Text}}
	for i, series := range [...]int{3, 4, 1} {
		vectors[1+i] = vector{forceNames[i], g.forces[i], 3, theme.Strokes[series], theme.Series[series]}
	}
	for _, v := range vectors {
		p.Arrow(from, v.force.X*scale, v.force.Y*scale, v.width*scale, v.stroke)
	}
	for _, v := range vectors {
		size := max(gfx.SmallText, scene.TypeSize(min(p.Largest(gfx.SmallText), 22*scale)))
		length, style := math.Hypot(v.force.X, v.force.Y), gfx.Style{Size: size, Face: gfx.Bold, Color: v.ink}.Centred()
		if length == 0 || !p.View.Shows("labels") {
			continue
		}
		tip, half := from.Add(v.force.X*scale, v.force.Y*scale), p.Width(v.name, style)/2
		x, y := v.force.X/length, v.force.Y/length
		for _, at := range [...]gfx.Point{tip.Add(x*(half+12), y*24), tip.Add(-y*(half+20), x*32), tip.Add(y*(half+20), -x*32)} {
			if p.TextIfFree(at, v.name, style, bounds) {
				p.Box(p.Extent(at, v.name, style).Inset(-5, -2), 6, theme.Background.Fade(0.9)) // or another arrow would strike it out
				break
			}
		}
	}
}
