// Package scenes lists dtlab's scenes, sets them up, measures them and draws them.
//
// # Finding a scene
//
// [All] lists the scenes, and [Find] returns one by name. A [Scene] has a Name, a
// Summary, its Settings and its Presets.
//
// # Setting it up
//
// Its Defaults method returns [Values], which are never changed in place:
//
//	values.With(changes...)     other values, after each [Change], as typed after a flag
//	values.Number("gravity")    a quantity; also On, Seed, Hitches and Get
//	values.Load(ctx, files)     the values with the logs and scripts that they name, from [Files]
//
// With reads a script from disk, but no log. Values that name a file without its content are refused.
//
// # Running it
//
//	scene.Measure(ctx, values, duration)    a [Report] of [Result] rows: Lane, Metric, Value and Unit
//	scene.Start(values)                     a [Run], which can be drawn at any time
//	scene.Compute(ctx, values, progress)    the same, for a caller that may give up
//
// A duration of 0 is the scene's own. The same values always give the same numbers.
package scenes

import (
	"context"
	"fmt"
	"slices"

	"dtlab/scenes/internal/balls"
	"dtlab/scenes/internal/follow"
	"dtlab/scenes/internal/games"
	"dtlab/scenes/internal/lanes"
	"dtlab/scenes/internal/orbits"
	"dtlab/scenes/internal/pacing"
	"dtlab/scenes/internal/pile"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/scenes/internal/springs"
	"dtlab/scenes/internal/tricks"
)

var registry = []*Scene{
	&balls.Scene,
	&springs.Scene,
	&orbits.Scene,
	&pile.Scene,
	&lanes.Scene,
	&pacing.Scene,
	&follow.Scene,
	&tricks.DeltaTime,
	&tricks.FixedTimestep,
	&tricks.Interpolation,
	&tricks.ClampDT,
	&tricks.SmoothLerp,
	&tricks.Gallery,
	&games.Platformer,
	&games.Steer,
	&games.Forces,
}

func init() {
	for _, s := range registry {
		s.Start = func(v Values) (Run, error) { return s.Compute(context.Background(), v, func(float64) {}) }
	}
}

// WithPreview returns a context under which a slow scene's Compute calls show, once and from any goroutine.
func WithPreview(ctx context.Context, show func(Preview)) context.Context {
	return scene.WithPreview(ctx, show)
}

// All returns every scene, the main one first.
func All() []*Scene { return slices.Clone(registry) }

// Find returns the scene of that name, as typed.
func Find(name string) (*Scene, error) {
	var names []string
	for _, s := range registry {
		names = append(names, s.Name)
	}
	index, err := setting.Pick(name, names)
	if err != nil {
		return nil, fmt.Errorf("the scene %w", err)
	}
	return registry[index], nil
}
