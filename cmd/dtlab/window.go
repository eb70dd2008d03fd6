package main

import (
	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/session"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

func defineWindow(cmd *cobra.Command, scene *scenes.Scene) {
	settings := addSceneFlags(cmd, scene)
	view := addViewFlags(cmd, viewDefaults{size: "1280x720", camera: "home", controls: "on"})
	screen := addScreenFlags(cmd)
	view.add(player.PlayheadFlags, nil)

	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		var r reader
		options := screen.options(&r, view)
		bare := cmd.Flags().NFlag() == 0 && programOf(cmd) == nil
		if bare {
			settings.opening = scene.Opening
		}
		p, err := start(&r, settings, view, player.UsualPatience)
		if err != nil {
			return err
		}
		s := newSession(cmd, p, view)
		if bare && scene == scenes.All()[0] {
			s.Introduce()
		}
		return s.Run(cmd.Context(), options)
	}
}

type screenFlags struct{ fullScreen, monitor *flag }

func addScreenFlags(cmd *cobra.Command) screenFlags {
	return screenFlags{
		addSwitch(cmd, "fullscreen", "fills the monitor"),
		addFlag(cmd, scenes.Setting{Name: "monitor", Kind: scenes.Count, Min: 1, Max: 64, Help: "the monitor to open on, where 1 is the primary one"}),
	}
}

func (f screenFlags) options(r *reader, view *viewFlags) window.Options {
	return window.Options{Size: view.size(r), FullScreen: r.on(f.fullScreen), Monitor: int(r.number(f.monitor))}
}

func newSession(cmd *cobra.Command, p *player.Player, view *viewFlags) *session.Session {
	return session.New(p,
		session.Options{Out: cmd.OutOrStdout(), Errors: cmd.ErrOrStderr(), ControlsInFiles: view.flags["controls"].given, Theme: view.theme.named})
}
