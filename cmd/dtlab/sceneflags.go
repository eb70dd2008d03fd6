package main

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// sceneFlags are a scene's settings, and --preset.
type sceneFlags struct {
	cmd      *cobra.Command
	scene    *scenes.Scene
	preset   string
	settings []*flag
	// opening, if set, comes before them all.
	opening []scenes.Change
}

func addSceneFlags(cmd *cobra.Command, scene *scenes.Scene) *sceneFlags {
	f := &sceneFlags{cmd: cmd, scene: scene}
	for _, setting := range scene.Settings {
		f.settings = append(f.settings, addFlag(cmd, setting))
	}
	var names []string
	for _, preset := range scene.Presets {
		names = append(names, preset.Name)
	}
	cmd.Flags().StringVar(&f.preset, "preset", "", "starts from the settings of this `NAME`: "+cmp.Or(strings.Join(names, ", "), "there are none"))
	complete(cmd, "preset", names)
	return f
}

// load returns the defaults, changed by the preset and then by the flags, with their files read.
// It passes on their warnings, and names the flags that have no effect.
func (f *sceneFlags) load(r *reader, loader *player.Loader) (scenes.Values, error) {
	var preset scenes.Preset
	var err error
	if f.preset != "" {
		preset, err = f.scene.Preset(f.preset)
		r.check(err)
	}
	var given []scenes.Change
	for _, flag := range f.settings {
		if flag.given {
			given = append(given, scenes.Change{Name: flag.setting.Name, Text: flag.typed})
		}
		if flag.setting.Role.NamesFile() && flag.replaced != nil {
			warn(f.cmd, fmt.Sprintf("--%s takes one file, so %q is used in place of %q", flag.setting.Name, flag.typed, strings.Join(flag.replaced, ", ")))
		}
	}
	values, err := f.scene.Defaults().Parse(slices.Concat(f.opening, preset.Changes, given)...)
	r.check(err)
	if r.err != nil {
		return values, r.err
	}
	loader.Files.Command = programOf(f.cmd)
	if values, err = loader.Load(values); err != nil {
		return values, wrong(err)
	}
	warn(f.cmd, values.Warnings()...)
	warn(f.cmd, player.Unused(f.scene, values, given)...)
	return values, nil
}
