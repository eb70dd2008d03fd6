package main

import (
	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/themefile"
	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

// A themeFlag is --theme, which names a built-in theme or a file.
type themeFlag struct {
	*flag
	cmd *cobra.Command
	// named is set once the theme has been read.
	named themefile.Named
}

func addThemeFlag(cmd *cobra.Command) *themeFlag {
	setting := scenes.Setting{
		Name: "theme", Kind: scenes.Text, Default: player.ThemeSetting.Default,
		Help: "the palette, by `NAME`: dark, light, or a file that dtlab new theme writes",
	}
	return &themeFlag{flag: addFlag(cmd, setting), cmd: cmd}
}

// read gives the theme to a loader, and returns the event that puts it on.
func (f *themeFlag) read(r *reader, loader *player.Loader) player.Theme {
	var err error
	f.named, err = themefile.Read(f.String(), loader)
	r.check(err)
	warn(f.cmd, f.named.Warnings...)
	return f.named.Name
}
