// Package scenes is the registry of dtlab's scenes, and the contract that they
// keep.
//
// Find a [Scene], start from its Defaults, change them with [Values.With], and
// either Measure it or Start a [Run] and draw that at any time.
package scenes

import (
	"fmt"
	"slices"

	"dtlab/scenes/internal/balls"
	"dtlab/scenes/internal/games"
	"dtlab/scenes/internal/lanes"
	"dtlab/scenes/internal/setting"
	"dtlab/scenes/internal/tricks"
)

var registry = []*Scene{
	&balls.Scene,
	&lanes.Scene,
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
