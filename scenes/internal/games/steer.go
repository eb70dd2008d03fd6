package games

import (
	"math"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// Steer is a disc whose velocity is in pixels per second.
var Steer = steer.Scene(scene.Scene{
	Name: "steer", Summary: "Steer a disc whose velocity is in pixels per second",
	Settings: slices.Concat(unlessScripted([]setting.Setting{
		{Name: "acceleration", Unit: "px/s²", Min: 200, Max: 2000, Step: 10, Default: "900", Main: true, Help: "along the held direction"},
		{Name: "drag", Unit: "/s", Min: 0.5, Max: 8, Step: 0.1, Default: "3", Main: true, Help: "velocity shrinks by exp(−drag × dt)"},
		{Name: "max-speed", Unit: "px/s", Min: 80, Max: 420, Step: 5, Default: "220", Main: true, Help: "the cap on speed"},
		experiment.MaxDTSetting(0.016, 0.1, "50ms"),
	}), []setting.Setting{
		setting.File("script", setting.ScriptRole, "replaces the update with a Starlark file's"),
		setting.OnlyWhen(hasScript, "without --script",
			setting.Setting{Name: "use-script", Kind: setting.Switch, Default: "on", Help: "off goes back to the built-in update"}),
	}, gameStream()),
	Presets: []scene.Preset{
		{Name: "slow-machine", Shows: "the same path from a third of the frames", Changes: setting.Changes("fps=20")},
		{Name: "ice", Shows: "little drag, so the walls do the braking", Changes: setting.Changes("drag=0.5 max-speed=420")},
		{Name: "hitches", Shows: "the cap turns a hitch into a pause", Changes: setting.Changes("jitter=60")},
	},
	Actions: arrowButtons,
	Lesson:  steerLesson,
	Code:    steerCode,
})

// gameStream leaves jitter off the bar, which the game's own settings need.
func gameStream() []setting.Setting {
	settings := experiment.StreamSettings("0%")
	settings[0].Main = false
	return append(settings, experiment.RunsSetting(1))
}

func onTheseFrames(v setting.Values) string {
	if experiment.Generated(v) {
		return gfx.Format("At up to %g fps", v.Number("fps"))
	}
	return "On this log's frames"
}

const steerWidth, steerHeight = 640.0, 360.0

var steer = flat.Design[disc]{
	Title:  "Velocity in pixels per second",
	Tracks: flat.OneTrack("player"),
	Begin: func(v setting.Values, _ int) disc {
		return disc{x: sim.State{X: steerWidth / 2}, y: sim.State{X: steerHeight / 2}, smoothDT: 1 / experiment.StreamOptions(v).FPS}
	},
	Update: (*disc).update,
	Demonstration: flat.Scenario{Length: flat.Lasting(8), Cues: flat.InOrder(
		flat.Hold("right", 0.3, 1.3), flat.Hold("up", 0.9, 1.6), flat.Hold("left", 1.5, 3.7), flat.Hold("down", 2.7, 4.4),
		flat.Hold("right", 4.2, 5.2), flat.Hold("up", 4.9, 5.6),
	)},
	Trial:     flat.Scenario{Length: flat.Lasting(1), Cues: flat.Hold("right", 0, 1)},
	Highlight: 0.39,
	Keys:      scene.Keys[:],
	Prompt:    "Steer with the arrows.",
	Metrics: func(d *disc) []experiment.Outcome {
		return []experiment.Outcome{
			{Metric: "final_x", Value: d.x.X, Unit: "px", Typical: true},
			{Metric: "top_speed", Value: d.topSpeed, Unit: "px/s", Typical: true},
		}
	},
	Caption: func(v setting.Values, ends []*disc) (text, short string) {
		update := "Every change is scaled by dt."
		if program := steering(v); program != nil {
			update = "The script " + program.Name + " moves the disc."
		}
		text = gfx.Format("%s %s the disc reaches %.0f px/s and travels %.0f px.",
			update, onTheseFrames(v), ends[0].topSpeed, ends[0].path)
		return text, update
	},
	Paint: paintSteer,
}

type disc struct {
	experiment.Stepper
	frame                           *flat.Frame
	x, y                            sim.State
	buttons                         flat.Buttons
	scripted                        scripted
	smoothDT, speed, topSpeed, path float64
}

func (d *disc) velocity() float64 { return math.Hypot(d.x.V, d.y.V) }

func (d *disc) Step(dt float64) {
	v := d.frame.Values
	if dx, dy := d.buttons.Direction(); dx != 0 || dy != 0 {
		push := v.Number("acceleration") * dt / math.Hypot(dx, dy) // so that diagonals are no faster
		d.x.V, d.y.V = d.x.V+float64(push*dx), d.y.V+float64(push*dy)
	}
	d.scale(math.Exp(-v.Number("drag") * dt))
	if speed := d.velocity(); speed > v.Number("max-speed") {
		d.scale(v.Number("max-speed") / speed)
	}
	d.x, d.y = moveWithin(d.x, dt, steerWidth), moveWithin(d.y, dt, steerHeight)
}

func (d *disc) scale(factor float64) { d.x.V, d.y.V = d.x.V*factor, d.y.V*factor }

func moveWithin(s sim.State, dt, size float64) sim.State {
	s.X += float64(s.V * dt)
	if inside := max(discRadius, min(size-discRadius, s.X)); inside != s.X {
		return sim.State{X: inside, V: -0.4 * s.V}
	}
	return s
}

func (d *disc) update(f *flat.Frame) error {
	x, y := d.x.X, d.y.X
	d.frame, d.buttons = f, f.Pad.Read()
	if program := steering(*f.Values); program == nil {
		d.Advance(f.DT, experiment.Timing{MaxDT: f.Values.Number("max-dt")}, d)
	} else if err := d.follow(program, f); err != nil {
		return err
	}
	d.smoothDT = sim.Lerp(f.DT, d.smoothDT, math.Exp(-4*f.DT))
	moved := math.Hypot(d.x.X-x, d.y.X-y)
	d.speed = d.velocity()
	if d.speed == 0 { // a script can move the disc without giving it a velocity
		d.speed = moved / f.DT
	}
	d.topSpeed, d.path = max(d.topSpeed, d.speed), d.path+moved
	return nil
}

func paintSteer(board *flat.Board, run *flat.Run[disc]) {
	const vectorTime = 0.12 // seconds of travel
	lane, layout := run.Lane(0, board.View.Time), newArena(board, steerWidth/steerHeight)
	d := &lane.Game
	board.Paint(layout.field, func(p *flat.Panel) {
		field := layout.paintGround(p, steerWidth, steerHeight, d.speed)
		place := func(d *disc) gfx.Point { return field.Down(d.x.X, d.y.X) }
		p.Outline(field.Inset(-3, -3), 10, 3, p.Theme().Axis)
		p.Clip(field.Rect, 0)
		paintTrail(p, &lane, 2.5, place)
		p.Ball(place(d), discRadius*field.Scale)
		p.Arrow(place(d), d.x.V*vectorTime*field.Scale, d.y.V*vectorTime*field.Scale, 2.4*field.Scale, p.Theme().Text)
		p.Unclip()
		if !field.Contains(place(d)) { // a script has let it out, so a ring shows which way
			p.Circle(gfx.Around(place(d), 30, 30).Within(field.Rect).At(0.5, 0.5), 12, gfx.Pen{Color: p.Color, Width: 3})
		}
		lane.Badge(p, field.At(1, 0).Add(-12, 12))
	})
	board.Paint(layout.figures, func(p *flat.Panel) {
		p.Room.CutTop(6)
		p.Readout(&p.Room, "speed", p.Format("%.0f px/s", d.speed))
		p.Readout(&p.Room, "dt", p.Format("%.1f ms", 1000*lane.DT))
		p.Readout(&p.Room, "smoothed fps", p.Format("%.0f", 1/d.smoothDT))
		if steering(*lane.Values) == nil {
			p.Readout(&p.Room, "lag", scene.Span(p.Canvas, d.TotalLag))
		}
		paintKeys(p, d.buttons)
		paintSpeed(p, &lane, lane.Outcome.topSpeed, func(d *disc) float64 { return d.speed })
	})
}
