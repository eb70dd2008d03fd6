package main

import (
	"fmt"
	"image"
	"slices"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/internal/logreport"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
	"dtlab/scenes"

	"github.com/spf13/cobra"
)

// chartFlags are those of `dtlab trace -o`.
type chartFlags struct {
	cmd          *cobra.Command
	output, size string
	theme        *themeFlag
	textScale    *flag
}

func addChartFlags(cmd *cobra.Command) *chartFlags {
	f := &chartFlags{cmd: cmd, theme: addThemeFlag(cmd), textScale: addFlag(cmd, player.TextScaleSetting)}
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "also draws a chart of the logs to this PNG `FILE`")
	cmd.Flags().StringVar(&f.size, "size", "1920x1080", "the chart's `WxH` in pixels, or 720p, 1080p or 4k")
	complete(cmd, "size", ui.SizeNames)
	return f
}

// A chart is a picture of logs that is to be written. With no output, none is.
type chart struct {
	output     string
	target     gfx.Target
	themeFiles []string
}

func (f *chartFlags) read(r *reader, paths []string) chart {
	size, err := ui.ParseSize(f.size)
	r.check(err)
	look := player.NewEmpty(player.NewLoader(f.cmd.Context()), scenes.All()[0])
	r.check(look.Apply(f.theme.read(r, look.Loader)))
	scale := gfx.Scale(size.X, size.Y, 1) * r.number(f.textScale)

	if f.cmd.Flags().Changed("output") {
		r.check(checkPNGName(f.output))
		if len(paths) > logreport.MostCharted {
			r.check(fmt.Errorf("a chart holds up to %d logs, not %d", logreport.MostCharted, len(paths)))
		}
	}
	return chart{f.output, gfx.Target{Width: size.X, Height: size.Y, Scale: scale, Theme: look.Theme()}, f.theme.named.Paths}
}

func (c chart) checkOutput(inputs []string) error {
	if c.output == "" {
		return nil
	}
	return outfile.Check([]string{c.output}, slices.Concat(inputs, c.themeFiles))
}

func (c chart) write(cmd *cobra.Command, reports []*logreport.Report) error {
	if c.output == "" {
		return nil
	}
	draft, err := outfile.NewDraft(c.output)
	if err != nil {
		return err
	}
	defer draft.Close()
	var frame gfx.Frame
	logreport.Draw(frame.Begin(c.target), reports)
	return completePNG(cmd, draft, image.Pt(c.target.Width, c.target.Height), &frame)
}
