// Package games holds the three small games.
package games

import (
	"math"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// Platformer is one level, played at three frame rates at once.
var Platformer = platformer.Scene(scene.Scene{
	Name: "platformer", Summary: "All five as switches, in one level at 30, 60 and 144 fps",
	Settings: []setting.Setting{
		technique("delta-time", "moves by the time that a frame took"),
		technique("fixed-timestep", "steps at 60 Hz through an accumulator"),
		setting.UnusedWhenOff("fixed-timestep", technique("interpolation", "draws between the last two fixed steps")),
		technique("clamp-dt", "caps dt at 100 ms"),
		technique("smooth-lerp", "eases the camera by the time that a frame took"),
		scriptedHitch(),
	},
	Presets: []scene.Preset{
		{
			Name: "all-off", Shows: "three different games",
			Changes: setting.Changes("delta-time=off fixed-timestep=off interpolation=off clamp-dt=off smooth-lerp=off"),
		},
		{Name: "missed-ledge", Shows: "without a fixed step, 30 fps cannot make the jump", Changes: setting.Changes("fixed-timestep=off")},
		{Name: "through-the-wall", Shows: "without a fixed step or a cap, a hitch tunnels", Changes: setting.Changes("fixed-timestep=off clamp-dt=off")},
	},
	Opening: setting.Changes("fixed-timestep=off"),
	Lesson:  platformerLesson,
	Code:    platformerCode,
	Actions: []scene.Action{
		{Label: "←", Kind: scene.Hold, Key: "left"}, {Label: "→", Kind: scene.Hold, Key: "right"}, {Label: "↑", Kind: scene.Hold, Key: "up"},
	},
})

var techniques = []string{"delta-time", "fixed-timestep", "interpolation", "clamp-dt", "smooth-lerp"}

func technique(name, help string) setting.Setting {
	return setting.Setting{Name: name, Kind: setting.Switch, Default: "on", Main: true, Help: help}
}

// scriptedHitch falls just short of the wall, to give the cap something to do.
func scriptedHitch() setting.Setting {
	s := experiment.HitchSetting
	s.Default = "500ms@3.5s"
	return s
}

var laneRates = [...]float64{30, 60, 144}

var platformer = flat.Design[hero]{
	Title: "All five together",
	Tracks: func(v setting.Values) (tracks []flat.Track) {
		for _, fps := range laneRates {
			tracks = append(tracks, flat.Track{Name: "game", Stream: sim.StreamOptions{FPS: fps, Hitches: v.Hitches("hitch")}})
		}
		return tracks
	},
	Begin: func(setting.Values, int) hero {
		start := gfx.Pt(startX, 0)
		return hero{body: start, previous: start, drawn: start, camera: startX, grounded: true, crossed: math.NaN()}
	},
	Update: (*hero).update,
	// Multiples of 1/6 s fall on a frame at all three rates.
	Demonstration: flat.Scenario{
		Length: flat.Lasting(6),
		Cues:   flat.InOrder(flat.Hold("right", 2.0/6, 30.0/6), flat.Hold("up", 8.0/6, 9.0/6), flat.Hold("up", 26.0/6, 27.0/6)),
	},
	Highlight: 0.31,
	Keys:      []string{"left", "right", "up"},
	Prompt:    "← and → run, and ↑ jumps. The same keys play all three lanes.",
	Metrics: func(h *hero) []experiment.Outcome {
		return []experiment.Outcome{
			{Metric: "peak_height", Value: h.peak, Unit: "px"}, {Metric: "crossing_time", Value: h.crossed, Unit: "s"},
			{Metric: "final_x", Value: h.body.X, Unit: "px", Typical: true}, {Metric: "jumps", Value: float64(h.jumps)},
		}
	},
	Caption: platformerCaption,
	Paint:   paintPlatformer,
}

// In pixels and seconds, with y up.
const (
	runSpeed, jumpSpeed, gravity = 150.0, 480.0, 1440.0
	heroSize                     = 20.0
	startX, flagX, levelEnd      = 60.0, 485.0, 720.0
)

// A block stands on the ground.
type block struct{ left, right, height float64 }

var ledge, wall = block{260, 420, 73}, block{565, 577, 150}

// spans reports whether a hero whose middle is at x is over or in the block.
func (b block) spans(x float64) bool {
	return x > b.left-heroSize/2+sim.Slack && x < b.right+heroSize/2-sim.Slack
}

// A hero's place is the middle of its underside.
type hero struct {
	experiment.Stepper
	pad                   *flat.Pad
	body, previous, drawn gfx.Point
	rise, takeOff, peak   float64
	grounded              bool
	jumps                 int
	camera, crossed       float64
	// What the techniques that leave the game alone do to the picture.
	running  flat.Stillness
	maxSteps int
	trailing float64 // the camera, as the flag is passed
}

func (h *hero) Step(dt float64) {
	buttons := h.pad.Read()
	h.previous = h.body
	if buttons.Pressed[flat.Up] && h.grounded {
		h.rise, h.takeOff = jumpSpeed, h.body.Y
		h.jumps++
	}
	ground := 0.0
	for _, b := range [...]block{ledge, wall} {
		ground = max(ground, flat.If(b.spans(h.body.X), b.height))
	}
	fall := sim.SemiImplicit.Step(sim.State{X: h.body.Y, V: h.rise}, dt, func(sim.State) float64 { return -gravity })
	h.body.Y, h.rise, h.grounded = fall.X, fall.V, fall.X <= ground
	if h.grounded {
		h.body.Y, h.rise = ground, 0
	}
	h.peak = max(h.peak, h.body.Y-h.takeOff)

	// Like most games, this only looks at where a step ends.
	direction, _ := buttons.Direction()
	h.body.X = max(heroSize/2, min(levelEnd-heroSize/2, h.body.X+direction*runSpeed*dt))
	for _, b := range [...]block{ledge, wall} {
		if b.spans(h.body.X) && h.body.Y < b.height-sim.Slack {
			h.body.X = b.left - heroSize/2
			if direction < 0 {
				h.body.X = b.right + heroSize/2
			}
		}
	}
}

func (h *hero) update(f *flat.Frame) error {
	on := f.Values.On
	h.pad = &f.Pad
	h.Advance(f.DT, experiment.Timing{
		FrameTied: !on("delta-time"), Rate: flat.If(on("fixed-timestep"), 60),
		Interpolate: on("interpolation"), MaxDT: flat.If(on("clamp-dt"), 0.1),
	}, h)
	h.drawn = gfx.Pt(sim.Lerp(h.previous.X, h.body.X, h.Blend), sim.Lerp(h.previous.Y, h.body.Y, h.Blend))

	kept := 0.9 // of the gap, in a frame at the assumed rate
	if on("smooth-lerp") {
		kept = math.Pow(kept, experiment.AssumedRate*f.DT)
	}
	h.camera = sim.Lerp(h.drawn.X, h.camera, kept)
	if math.IsNaN(h.crossed) && h.body.X >= flagX-sim.Slack {
		h.crossed, h.trailing = f.End, h.drawn.X-h.camera
	}
	h.maxSteps = max(h.maxSteps, h.Steps)
	if h.body.X != h.previous.X {
		h.running.Draw(h.drawn.X)
	}
	return nil
}

// agrees reports whether two games are the same within 1%.
func (h *hero) agrees(other *hero) bool {
	return near(h.peak, other.peak) && near(h.crossed, other.crossed) && near(h.body.X, other.body.X) && h.jumps == other.jumps
}

func near(a, b float64) bool { return math.Abs(a-b) <= 0.01*b || math.IsNaN(a) && math.IsNaN(b) }

func platformerCaption(v setting.Values, ends []*hero) (text, short string) {
	var off []string
	for _, name := range techniques {
		if !v.On(name) {
			off = append(off, name)
		}
	}
	opening := "With all five on"
	if len(off) == len(techniques) {
		opening = "With all five off"
	} else if len(off) > 0 {
		opening = "Without " + setting.OneOf(off)
	}
	slow, usual, fast := ends[0], ends[1], ends[2]
	if slow.agrees(usual) && fast.agrees(usual) {
		text = opening + ", the same keys give the same game at every rate."
		cost := func(technique, format string, args ...any) {
			if !v.On(technique) && !strings.Contains(text, "But") {
				text += gfx.Format(" But "+format, args...)
			}
		}
		cost("interpolation", "at 144 fps, %.0f%% of the running frames stand still.", fast.running.Percent())
		cost("smooth-lerp", "the camera trails by %.0f px at 30 fps and by %.0f px at 144.", slow.trailing, fast.trailing)
		cost("clamp-dt", "the longest frame takes %s.", scene.Count(usual.maxSteps, "step"))
		if len(off) == 0 {
			text += gfx.Format(" Each jump peaks at %.1f px, and each run ends at %.0f px.", usual.peak, usual.body.X)
		}
		return text, "The same keys give the same game at every frame rate."
	}
	return opening + ", the same keys give different games. " + difference(slow, usual, fast), "The same keys give different games at different frame rates."
}

// difference names a figure that tells three games apart.
func difference(slow, usual, fast *hero) string {
	flag := func(h *hero) string {
		if math.IsNaN(h.crossed) {
			return "never"
		}
		return gfx.Format("in %.2f s", h.crossed)
	}
	switch {
	case !near(slow.peak, usual.peak) || !near(fast.peak, usual.peak):
		return gfx.Format("The jumps peak at %.1f, %.1f and %.1f px.", slow.peak, usual.peak, fast.peak)
	case !near(slow.crossed, usual.crossed) || !near(fast.crossed, usual.crossed):
		return gfx.Format("The flag is reached %s at 144 fps, %s at 60, and %s at 30.", flag(fast), flag(usual), flag(slow))
	case slow.jumps != usual.jumps || fast.jumps != usual.jumps:
		return gfx.Format("They make %d, %d and %d jumps.", slow.jumps, usual.jumps, fast.jumps)
	}
	return gfx.Format("The runs end at %.0f, %.0f and %.0f px.", slow.body.X, usual.body.X, fast.body.X)
}
