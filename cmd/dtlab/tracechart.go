package main

import (
	"fmt"
	"image"
	"slices"

	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/internal/logreport"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/theme"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
	"dtlab/scenes"
)

// chartFlags are those of `dtlab trace -o`. With no output, no chart is written.
type chartFlags struct {
	cmd          *cobra.Command
	output, size string
	theme        *themeFlag
	textScale    *flag
	// target is set once the flags have been read.
	target gfx.Target
	fonts  *theme.Theme
}

func addChartFlags(cmd *cobra.Command) *chartFlags {
	f := &chartFlags{cmd: cmd, theme: addThemeFlag(cmd), textScale: addFlag(cmd, player.TextScaleSetting)}
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "also draws a chart of the logs to this PNG `FILE`")
	cmd.Flags().StringVar(&f.size, "size", "1920x1080", "the chart's `WxH` in pixels, or 720p, 1080p or 4k")
	complete(cmd, "size", ui.SizeNames)
	return f
}

func (f *chartFlags) read(r *reader, paths []string) {
	size, err := ui.ParseSize(f.size)
	r.check(err)
	look := player.NewEmpty(player.NewLoader(f.cmd.Context()), scenes.All()[0])
	r.check(look.Apply(f.theme.read(r, look.Loader)))
	scale := gfx.Scale(size.X, size.Y, 1) * r.number(f.textScale)
	f.target = gfx.Target{Width: size.X, Height: size.Y, Scale: scale, Theme: look.Theme()}
	f.fonts = look.WholeTheme()

	if f.cmd.Flags().Changed("output") {
		r.check(checkPNGName(f.output))
		if len(paths) > logreport.MostCharted {
			r.check(fmt.Errorf("a chart holds up to %d logs, not %d", logreport.MostCharted, len(paths)))
		}
	}
}

func (f *chartFlags) checkOutput(inputs []string) error {
	if f.output == "" {
		return nil
	}
	return outfile.Check([]string{f.output}, slices.Concat(inputs, f.theme.named.Paths))
}

func (f *chartFlags) write(reports []*logreport.Report) error {
	if f.output == "" {
		return nil
	}
	var frame gfx.Frame
	canvas := frame.Begin(f.target)
	logreport.Draw(canvas, reports)
	for _, label := range canvas.Labels() {
		warn(f.cmd, f.fonts.Illegible(label.Text)...)
	}
	return writePNG(f.cmd, f.output, image.Pt(f.target.Width, f.target.Height), &frame)
}
