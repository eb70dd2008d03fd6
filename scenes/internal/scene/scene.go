// Package scene is the contract between a scene and the program, with the few
// parts that all scenes share. Package scenes publishes it.
package scene

import (
	"context"
	"fmt"

	"dtlab/gfx"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// A Scene is one demonstration.
type Scene struct {
	Name, Summary string
	Settings      []setting.Setting
	Presets       []Preset
	// Opening is what a window changes when it is given no settings, for a scene whose defaults do not show its point.
	Opening []setting.Change
	// Actions are the scene's buttons.
	Actions []Action
	// Lesson is the scene's page, before [Scene.Explain] has put its figures in.
	Lesson Lesson
	// Code returns the lines that the scene's loops run.
	Code func(setting.Values) []Code
	// Start returns a run to be drawn.
	Start func(setting.Values) (Run, error)
	// Compute is Start for a caller that cannot wait. It ends early with ctx, and
	// reports the share that is done, from any goroutine.
	Compute func(ctx context.Context, values setting.Values, progress func(float64)) (Run, error)
	// Measure runs the scene without keeping its history. A duration of 0 is
	// the scene's own.
	Measure func(ctx context.Context, values setting.Values, duration float64) (Report, error)
	// Frames, if set, is like Measure but hands over a header and then a row
	// for each frame. It returns a report of warnings only.
	Frames func(ctx context.Context, values setting.Values, duration float64, row func([]string) error) (Report, error)
}

// Defaults returns the scene's default settings.
func (s *Scene) Defaults() setting.Values { return setting.Defaults(s.Settings) }

// Preset returns the preset of that name, as typed.
func (s *Scene) Preset(name string) (Preset, error) {
	var names []string
	for _, p := range s.Presets {
		names = append(names, p.Name)
	}
	if names == nil {
		return Preset{}, fmt.Errorf("%s has no presets", s.Name)
	}
	index, err := setting.Pick(name, names)
	if err != nil {
		return Preset{}, fmt.Errorf("preset takes %s, but %w", setting.OneOf(names), err)
	}
	return s.Presets[index], nil
}

// A Preset is a set of changes to the defaults that answers one question.
type Preset struct {
	Name, Shows string
	Changes     []setting.Change
}

// An Action is a button.
type Action struct {
	Label string
	Kind  ActionKind
	// Change is what a Toggle turns on. Turned off, its setting has the default.
	Change setting.Change
	// Aim returns the frame that a Hitch makes long, when pressed at a time.
	Aim func(run Run, now float64) sim.Hitch
	// Key is what a Hold holds.
	Key string
	// Role marks the button that a key of the window also presses.
	Role setting.Role
}

// HitchButton returns the action that makes the next frame last that long.
func HitchButton(length float64) Action {
	return Action{Label: "Hitch", Kind: Hitch, Role: setting.HitchRole, Aim: func(_ Run, now float64) sim.Hitch { return sim.Hitch{At: now, Length: length} }}
}

// An ActionKind is what a button does.
type ActionKind int

// The kinds of action.
const (
	Toggle ActionKind = iota
	Hitch
	Replay
	Hold // stands in for a key of the game
)

// A Run is a scene at work. What it shows at a time depends only on its
// settings and inputs, never on the clock or on what it was asked before.
type Run interface {
	// Length returns the length of one loop, in seconds: +Inf while being played.
	Length() float64
	// Highlight returns the moment that best stands for the run in a still picture.
	Highlight() float64
	// FrameAt returns when the simulated frame on show at t appeared, and when the next will.
	FrameAt(t float64) (shown, next float64)
	// NextHitch returns when the first hitch that starts after t does.
	NextHitch(t float64) (start float64, found bool)
	// Cameras returns the poses of the camera presets.
	Cameras() Cameras
	// Parts lists what a [View] may hide.
	Parts() []string
	// Draw paints the run. It may keep scratch memory, so only one goroutine draws a run.
	Draw(*gfx.Canvas, *View)
}

// A Playable run shows a demonstration until its first input. From then on it
// is being played: it has no end, and is computed as time passes.
type Playable interface {
	Run
	// Takes reports whether the game has a use for an input.
	Takes(Input) bool
	// Input is seen, once, by the first frame that starts at or after t.
	// Whatever had been computed past t is forgotten.
	Input(t float64, input Input)
	// Change is like Input, for new settings.
	Change(t float64, values setting.Values)
	// Advance computes up to t. After an error the game stands still.
	Advance(t float64) error
	// Kept returns the stretch of time that can be drawn.
	Kept() (from, to float64)
}

// A Comparison is a run of several game loops side by side.
type Comparison interface {
	Run
	// Loops returns the parts that are loops, which the camera can follow, and what the picture calls each.
	Loops() (names, labels []string)
	// Within returns the parts that hiding a part hides too.
	Within(part string) []string
	// BeatAt is like FrameAt, but an x-ray's beats count as frames.
	BeatAt(t float64) (shown, next float64)
	// CloseUp returns the pose from which to watch the frame that is under way at t.
	CloseUp(t float64) gfx.Pose
}

// An Input is a game's key going down or up or, with no Key, a move of the pointer.
type Input struct {
	Key  string
	Down bool
	// Pointer is in fractions of a lane's width and height.
	Pointer gfx.Point
}

// Keys names the keys of a game.
var Keys = [...]string{"left", "right", "up", "down"}

// Cameras are the preset views of a scene.
type Cameras struct {
	Home, Front, Side, Top gfx.Pose
	// Sway is how many degrees the orbit camera swings to each side of Home.
	Sway float64
	// Focus, if set, takes the place of Home in the focus layout.
	Focus gfx.Pose
}

// A Report is what [Scene.Measure] found.
type Report struct {
	Results  []Result
	Warnings []string
}

// A Result is one number about one lane.
type Result struct {
	Lane   string  `json:"lane"`
	FPS    float64 `json:"fps"`
	Metric string  `json:"metric"`
	Value  float64 `json:"value"`
	Unit   string  `json:"unit"`
	// Spread is set when Value is the median of several runs.
	*Spread
	// Share is, over several runs, the fraction in which a metric of yes or no was yes.
	Share *float64 `json:"share,omitempty"`
}

// A Spread says how a result varies from seed to seed.
type Spread struct {
	P5        float64 `json:"p5"`
	P95       float64 `json:"p95"`
	WorstSeed uint64  `json:"worst_seed"`
}

// A LimitError refuses settings that are each in range, but ask too much together.
type LimitError string

func (e LimitError) Error() string { return string(e) }
