// Package flat runs and shows the 2D scenes.
//
// A scene describes its game with a [Design]. The game is a plain value, G,
// that is copied after every frame: that is all there is to scrubbing, to the
// marks that frames leave, and to taking over from the demonstration.
package flat

import (
	"context"
	"fmt"
	"math"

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
	// Update plays one frame.
	Update func(*G, *Frame) error
	// Busy, if set, returns the least that a frame can last, given how long it otherwise would.
	Busy func(*G, *Frame) float64
	// Over, if set, reports whether the game has stopped for good.
	Over func(*G) bool

	// Demonstration is what is shown. Trial, if it has a Length, is measured in its place.
	Demonstration, Trial Script
	// Highlight is the telling moment, as a share of the demonstration.
	Highlight float64
	// Keys and Pointer are what the game is played with, and Prompt says so.
	Keys    []string
	Pointer bool
	Prompt  string

	// Metrics returns what a game has measured. A NaN is something that has not happened yet.
	Metrics func(*G) []Metric
	// Caption tells how the demonstration ends in each track.
	Caption func(v setting.Values, ends []*G) string
	Paint   func(*Board, *Run[G])
}

// A Track is a named stream of frames.
type Track struct {
	Name   string
	Stream sim.StreamOptions
}

// A Script is a length of time, with the inputs that come in it.
type Script struct {
	Length func(setting.Values) float64
	Cues   []Cue
}

// A Metric is a result. It belongs to its track unless it names a Lane.
type Metric struct {
	Name  string
	Value float64
	Unit  string
	Lane  string
}

// Lasting returns a [Script.Length] that no setting changes.
func Lasting(seconds float64) func(setting.Values) float64 {
	return func(setting.Values) float64 { return seconds }
}

// OneTrack returns a [Design.Tracks] that follows the frame stream's settings.
func OneTrack(name string) func(setting.Values) []Track {
	return func(v setting.Values) []Track { return []Track{{name, scene.StreamOptions(v)}} }
}

// Flag returns a metric's value for yes or no.
func Flag(yes bool) float64 {
	if yes {
		return 1
	}
	return 0
}

// Scene completes a scene's declaration with the design's Start and Measure.
func (d *Design[G]) Scene(s scene.Scene) scene.Scene {
	s.Start = func(v setting.Values) (scene.Run, error) { return d.Start(v) }
	s.Measure = d.Measure
	return s
}

// Measure implements [scene.Scene.Measure].
func (d *Design[G]) Measure(ctx context.Context, v setting.Values, duration float64) (scene.Report, error) {
	script := d.Demonstration
	if d.Trial.Length != nil {
		script = d.Trial
	}
	length, warnings := d.length(v, script, duration)
	report := scene.Report{Warnings: warnings}
	for i, named := range d.Tracks(v) {
		if err := scene.CheckSteps(length * scene.FrameRate(v, named.Stream)); err != nil {
			return report, err
		}
		t := d.newTrack(&v, i)
		for more := true; more; t.forget(math.Inf(1)) {
			var err error
			if more, err = t.step(script.Cues, length); err != nil {
				return report, err
			}
			if err := ctx.Err(); err != nil {
				return report, err
			}
		}
		for _, m := range d.Metrics(&t.last().Game) {
			result := scene.Result{Lane: named.Name, FPS: named.Stream.FPS, Metric: m.Name, Value: m.Value, Unit: m.Unit}
			if m.Lane != "" {
				result.Lane = m.Lane
			}
			if math.IsNaN(m.Value) {
				report.Warnings = append(report.Warnings, fmt.Sprintf("%s at %g fps has no %s within %.4g s", result.Lane, result.FPS, m.Name, length))
			} else {
				report.Results = append(report.Results, result)
			}
		}
	}
	return report, nil
}

func (d *Design[G]) length(v setting.Values, script Script, asked float64) (length float64, warnings []string) {
	for _, t := range d.Tracks(v) {
		own, cutOff := scene.RunLength(t.Stream, script.Length(v), asked)
		if length = max(length, own); len(cutOff) > len(warnings) {
			warnings = cutOff
		}
	}
	return length, warnings
}
