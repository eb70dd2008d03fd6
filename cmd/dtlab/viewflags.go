package main

import (
	"cmp"
	"image"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/scenes"
)

// viewFlags are the flags of every command that draws.
type viewFlags struct {
	sizeText string
	theme    *themeFlag
	// flags holds those of [player.ViewFlags] that the command has, by name.
	flags map[string]*flag
	cmd   *cobra.Command
}

// viewDefaults are what differs from one such command to another. With no
// camera, the picture's flags are left to a talk file.
type viewDefaults struct{ size, camera, controls string }

func addViewFlags(cmd *cobra.Command, usual viewDefaults) *viewFlags {
	f := &viewFlags{cmd: cmd, theme: addThemeFlag(cmd), flags: map[string]*flag{}}
	cmd.Flags().StringVar(&f.sizeText, "size", usual.size, "the picture's `WxH` in pixels, or 720p, 1080p or 4k")
	complete(cmd, "size", ui.SizeNames)
	defaults := map[string]string{"camera": usual.camera, "controls": usual.controls}
	f.add(player.LookFlags, defaults)
	if usual.camera != "" {
		f.add(player.PictureFlags, defaults)
	}
	return f
}

// add gives the command a group of flags, some of them with other defaults.
func (f *viewFlags) add(group player.FlagGroup, defaults map[string]string) {
	for _, view := range player.ViewFlags {
		// The theme has a flag of its own, since here it can name a file.
		if view.Group == group && view.Name != player.ThemeSetting.Name {
			view.Default = cmp.Or(defaults[view.Name], view.Default)
			f.flags[view.Name] = addFlag(f.cmd, view.Setting)
			f.flags[view.Name].repeatable = view.IsList
		}
	}
}

// events returns what the command's flags of a group ask for.
func (f *viewFlags) events(r *reader, group player.FlagGroup) (events []player.Event) {
	for _, view := range player.ViewFlags {
		if flag := f.flags[view.Name]; flag != nil && view.Group == group {
			event, err := view.Event(r.value(flag))
			r.check(err)
			events = append(events, event)
		}
	}
	return events
}

func (f *viewFlags) size(r *reader) image.Point {
	size, err := ui.ParseSize(f.sizeText)
	r.check(err)
	return size
}

// look returns the events that give a player the look that the flags ask for. It gives the loader their theme.
func (f *viewFlags) look(r *reader, loader *player.Loader) []player.Event {
	return append([]player.Event{f.theme.read(r, loader)}, f.events(r, player.LookFlags)...)
}

// start returns a player for the scene and the view that the flags describe, unless they, or any that r has
// read, hold a mistake. The patience is as for [player.Player.Request].
func start(r *reader, scene *sceneFlags, view *viewFlags, patience time.Duration) (*player.Player, error) {
	then := slices.Concat(view.events(r, player.PlayheadFlags), view.events(r, player.PictureFlags))
	p := player.NewEmpty(player.NewLoader(scene.cmd.Context()), scene.scene)
	p.Patience = patience
	look := view.look(r, p.Loader)
	values, err := scene.load(r, p.Loader)
	if err != nil {
		return nil, err
	}
	if err := p.Apply(look...); err != nil {
		return nil, err
	}
	warn(scene.cmd, p.WholeTheme().Illegible(player.DrawnNames(values)...)...)
	err = p.Request(player.Load{Scene: scene.scene, Changes: values.Changes()}, then...)
	if !p.Empty() { // the scene has loaded, so any mistake is in a flag of the view
		err = wrong(err)
	}
	return p, err
}

func transparentFlag(cmd *cobra.Command) *flag {
	return addSwitch(cmd, "transparent", "leaves the background out")
}

func timeFlag(cmd *cobra.Command, name, help string) *flag {
	setting := player.TimeSetting(name, help)
	setting.Default = ""
	return addFlag(cmd, setting)
}

func durationFlag(cmd *cobra.Command, help string) *flag {
	return addFlag(cmd, scenes.Setting{Name: "duration", Kind: scenes.Duration, Min: 0.001, Max: scenes.LongestRun, Help: help})
}
