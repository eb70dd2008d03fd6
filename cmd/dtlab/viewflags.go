package main

import (
	"image"
	"strings"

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
	controls := switchSetting("controls", "shows the control bar")
	controls.Default = usual.controls
	f.theme, f.textScale, f.controls = addThemeFlag(cmd), addFlag(cmd, player.TextScaleSetting), addFlag(cmd, *controls)
	f.code = addFlag(cmd, *switchSetting("code", "shows the lines that the scene's loops run"))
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

// start returns a player for the scene and the view that the flags describe,
// unless they, or any that r has read, hold a mistake.
func start(r *reader, scene *sceneFlags, view *viewFlags) (*player.Player, error) {
	p, load, events, err := prepare(r, scene, view)
	if err != nil {
		return nil, err
	}
	return p, afterLoad(p, p.Request(load, events...))
}

// prepare does all of start but compute the run. It returns an empty player, and the events that are left to apply.
func prepare(r *reader, scene *sceneFlags, view *viewFlags) (*player.Player, player.Load, []player.Event, error) {
	shot, err := player.ParseShot(view.camera)
	r.check(err)
	loader := player.NewLoader(scene.cmd.Context())
	look := view.look(r, loader)
	values, err := scene.load(r, loader)
	if err != nil {
		return nil, player.Load{}, nil, err
	}
	p := player.NewEmpty(loader, scene.scene)
	return p, player.Load{Scene: scene.scene, Changes: values.Changes()}, []player.Event{player.Move{To: shot}, player.Follow{Loop: view.follow}, player.Hide(view.hide)}, p.Apply(look...)
}

// afterLoad marks an error as the caller's if it came once the scene was loaded, and so from a flag of the view.
func afterLoad(p *player.Player, err error) error {
	if p.Empty() {
		return err
	}
	return wrong(err)
}

func transparentFlag(cmd *cobra.Command) *flag {
	return addFlag(cmd, *switchSetting("transparent", "leaves the background out"))
}

func timeFlag(cmd *cobra.Command, name, help string) *flag {
	setting := player.TimeSetting(name, help)
	setting.Default = ""
	return addFlag(cmd, setting)
}

func durationFlag(cmd *cobra.Command, help string) *flag {
	return addFlag(cmd, scenes.Setting{Name: "duration", Kind: scenes.Duration, Min: 0.001, Max: scenes.LongestRun, Help: help})
}
