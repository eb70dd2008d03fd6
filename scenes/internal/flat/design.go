// Package flat runs and shows the 2D scenes.
//
// A scene describes its game with a [Design]. The game is a plain value, G,
// that is cloned after every frame: that is all there is to scrubbing, to the
// marks that frames leave, and to taking over from the demonstration.
package flat

import (
	"context"
	"fmt"
	"reflect"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// A Design is a 2D scene's game and its picture.
type Design[G any] struct {
	Title string
	// Tracks lists the copies of the game that run, each on its own frames.
	Tracks func(setting.Values) []Track
	// Begin returns a track's game before its first frame.
	Begin func(v setting.Values, track int) G
	// Clone returns a copy that shares no memory with a game. Only one that holds a slice or a map needs it.
	Clone func(*G) G
	// Update plays one frame.
	Update func(*G, *Frame) error
	// Busy, if set, returns the least that a frame can last, given how long it otherwise would.
	Busy func(*G, *Frame) float64
	// Over, if set, reports whether the game has stopped for good.
	Over func(*G) bool

	// Demonstration is what is shown. Trial, if it has a Length, is measured in its place.
	Demonstration, Trial Scenario
	// Highlight is the telling moment, as a share of the demonstration.
	Highlight float64
	// Keys and Pointer are what the game is played with, and Prompt says so.
	Keys    []string
	Pointer bool
	Prompt  string

	// Metrics returns what a game has measured. One without a Lane is its track's.
	Metrics func(*G) []experiment.Outcome
	// Caption tells how the demonstration ends in each track, in full and in about ten words.
	Caption func(v setting.Values, ends []*G) (text, short string)
	Paint   func(*Board, *Run[G])
	// Parts are what Paint can hide, beyond what every scene can.
	Parts []string
}

// A Track is a named stream of frames.
type Track struct {
	Name   string
	Stream sim.StreamOptions
}

// A Scenario is a length of time, with the inputs that come in it.
type Scenario struct {
	Length func(setting.Values) float64
	Cues   []Cue
}

// Lasting returns a [Scenario.Length] that no setting changes.
func Lasting(seconds float64) func(setting.Values) float64 {
	return func(setting.Values) float64 { return seconds }
}

// OneTrack returns a [Design.Tracks] that follows the frame stream's settings.
func OneTrack(name string) func(setting.Values) []Track {
	return func(v setting.Values) []Track { return []Track{{name, experiment.StreamOptions(v)}} }
}

// Flag returns a metric's value for yes or no.
func Flag(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// If returns x when a technique is on, and otherwise the zero that turns it off in an [experiment.Timing].
func If(on bool, x float64) float64 { return Flag(on) * x }

// Scene completes a scene's declaration with the design's Compute and Measure.
func (d *Design[G]) Scene(s scene.Scene) scene.Scene {
	if game := reflect.TypeFor[G](); d.Clone == nil && holdsCollection(game) {
		panic(fmt.Sprintf("flat: %v holds a slice or a map, so %s needs a Clone, or every moment would show the last", game, s.Name))
	}
	s.Compute = func(ctx context.Context, v setting.Values, progress func(float64)) (scene.Run, error) {
		return d.Compute(ctx, v, progress)
	}
	s.Measure = d.Measure
	return s
}

func holdsCollection(t reflect.Type) bool {
	switch t.Kind() {
	case reflect.Array:
		return holdsCollection(t.Elem())
	case reflect.Struct:
		for field := range t.Fields() {
			if holdsCollection(field.Type) {
				return true
			}
		}
	}
	return t.Kind() == reflect.Slice || t.Kind() == reflect.Map
}

// plans returns a plan for each track. All last as long as the longest needs to.
func (d *Design[G]) plans(v setting.Values, scenario Scenario, duration float64) ([]experiment.Plan, error) {
	var plans []experiment.Plan
	longest := 0.0
	for _, t := range d.Tracks(v) {
		plan, err := experiment.NewPlan(v, t.Stream, scenario.Length(v), duration)
		if err != nil {
			return nil, err
		}
		plans, longest = append(plans, plan), max(longest, plan.Length)
	}
	for i := range plans {
		plans[i].Length = longest
	}
	return plans, nil
}
