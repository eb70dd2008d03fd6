package main

import (
	"image"
	"strings"
	"time"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/scenes"

	"github.com/spf13/cobra"
)

// viewFlags are the flags of every command that draws.
type viewFlags struct {
	sizeText, camera, follow  string
	hide                      []string
	theme                     *themeFlag
	textScale, controls, code *flag
	cmd                       *cobra.Command
}

// viewDefaults are what differs from one such command to another. With no
// camera, the camera and the hidden parts are left to a talk file.
type viewDefaults struct{ size, camera, controls string }

func addViewFlags(cmd *cobra.Command, usual viewDefaults) *viewFlags {
	f := &viewFlags{cmd: cmd}
	cmd.Flags().StringVar(&f.sizeText, "size", usual.size, "the picture's `WxH` in pixels, or 720p, 1080p or 4k")
	if usual.camera != "" {
		cmd.Flags().StringVar(&f.camera, "camera", usual.camera, "the `VIEW`: "+strings.Join(player.ShotNames, ", ")+", or YAW,PITCH,DISTANCE in degrees and metres")
		cmd.Flags().StringSliceVar(&f.hide, "hide", nil, "the `PARTS` to leave out, such as title,caption,plots; dtlab list SCENE names them")
		cmd.Flags().StringVar(&f.follow, "follow", "", "keeps the loop of this `NAME` in the middle, in a 3D scene")
		complete(cmd, "camera", player.ShotNames)
	}
	complete(cmd, "size", ui.SizeNames)
	controls := scenes.Setting{Name: "controls", Kind: scenes.Switch, Default: usual.controls, Help: "shows the control bar"}
	f.theme, f.textScale, f.controls = addThemeFlag(cmd), addFlag(cmd, player.TextScaleSetting), addFlag(cmd, controls)
	f.code = addSwitch(cmd, "code", "shows the lines that the scene's loops run")
	return f
}

func (f *viewFlags) size(r *reader) image.Point {
	size, err := ui.ParseSize(f.sizeText)
	r.check(err)
	return size
}

// look returns the events that give a player the look that the flags ask for. It gives the loader their theme.
func (f *viewFlags) look(r *reader, loader *player.Loader) []player.Event {
	return []player.Event{f.theme.read(r, loader), player.TextScale(r.number(f.textScale)), player.Controls(r.on(f.controls)), player.Code(r.on(f.code))}
}

// start returns a player for the scene and the view that the flags describe, unless they, or any that r has
// read, hold a mistake. The patience and the events are as for [player.Player.Request].
func start(r *reader, scene *sceneFlags, view *viewFlags, patience time.Duration, then ...player.Event) (*player.Player, error) {
	shot, err := player.ParseShot(view.camera)
	r.check(err)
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
	then = append(then, player.Move{To: shot}, player.Follow{Loop: view.follow}, player.Hide(view.hide))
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
