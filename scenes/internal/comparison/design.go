// Package comparison shows an experiment: several game loops on one stream of
// frames, with cards, plots and captions. A scene supplies its model and its stage.
package comparison

import (
	"context"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// A Design is what a scene supplies.
type Design struct {
	Model func(setting.Values) experiment.Model
	// Stage returns what draws the worlds of a run.
	Stage func(*Run) Stage
	// Parts lists what the stage can hide.
	Parts []string
	// MostRuns is how many seeds the stage can show at once.
	MostRuns int
}

// A Stage is the part of the picture that belongs to a scene.
type Stage interface {
	Cameras() scene.Cameras
	Highlight() float64
	// Plot describes the first plot.
	Plot() Plot
	Caption(time float64, shown LaneSet) (text, longest string)
	Draw(p *Picture, area gfx.Rect)
}

// Scene completes a scene's declaration with all that runs, measures and shows it.
func (d Design) Scene(s scene.Scene) scene.Scene {
	s.Compute = d.compute
	s.Measure = func(ctx context.Context, v setting.Values, duration float64) (scene.Report, error) {
		e, err := d.experiment(v, duration)
		if err != nil {
			return scene.Report{}, err
		}
		return e.Measure(ctx)
	}
	s.Frames = func(ctx context.Context, v setting.Values, duration float64, row func([]string) error) (scene.Report, error) {
		e, err := d.experiment(v, duration)
		if err != nil {
			return scene.Report{}, err
		}
		return e.Rows(ctx, row)
	}
	s.Code = func(v setting.Values) []scene.Code {
		lanes, _ := experiment.Lanes(v, d.parts()) // settings that cannot run have no code to show
		return experiment.Code(lanes)
	}
	return s
}

func (d Design) experiment(v setting.Values, duration float64) (*experiment.Experiment, error) {
	lanes, err := experiment.Lanes(v, d.parts())
	if err != nil {
		return nil, err
	}
	return experiment.New(v, d.Model(v), lanes, duration)
}

// parts returns all that can be hidden but the lanes.
func (d Design) parts() []string {
	return slices.Concat([]string{"title", "caption", "labels", "numbers"}, d.Parts, []string{allPlots}, plotParts[:])
}
