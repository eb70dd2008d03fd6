package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/scenes"
	"dtlab/sim"

	"github.com/spf13/cobra"
)

func snapshotCommand() *cobra.Command {
	return forEachScene(&cobra.Command{Use: "snapshot", Short: "Draw one frame to a PNG file, with or without a display"}, defineSnapshot)
}

func defineSnapshot(cmd *cobra.Command, scene *scenes.Scene) {
	output := cmd.Flags().StringP("output", "o", "", "the PNG `FILE` to write")
	at := timeFlag(cmd, "at", "the moment to draw, by default a telling one")
	settings := addSceneFlags(cmd, scene)
	view := addViewFlags(cmd, viewDefaults{size: "1920x1080", camera: "home", controls: "off"})
	transparent := transparentFlag(cmd)

	cmd.RunE = work(func(cmd *cobra.Command, _ []string) error {
		var r reader
		size, moment, seeThrough := view.size(&r), r.number(at), r.on(transparent)
		p, err := start(&r, settings, view)
		if err = cmp.Or(err, wrong(checkPNGName(*output))); err != nil {
			return err
		}
		if err := outfile.Check([]string{*output}, p.Loader.Files.Paths()); err != nil {
			return err
		}
		draft, err := outfile.NewDraft(*output)
		if err != nil {
			return err
		}
		defer draft.Close()

		if !at.given {
			moment = p.Run().Highlight()
		}
		if err := p.Apply(player.Seek(moment)); err != nil {
			return err
		}
		if length := p.Run().Length(); moment > length+sim.Slack {
			warn(cmd, fmt.Sprintf("the scene loops after %.4g s, so %g s shows what %.4g s does", length, moment, p.Time()))
		}

		context, err := window.Offscreen()
		if err != nil {
			return err
		}
		defer context.Close()
		page, picture := ui.New(p), image.NewNRGBA(image.Rectangle{Max: size})
		page.Transparent = seeThrough
		if err := cmp.Or(context.Picture(page.Draw(size, 1), picture), cmd.Context().Err()); err != nil {
			return err
		}
		return draft.Complete(cmd.Context(), outfile.PNG(picture))
	})
}

func checkPNGName(name string) error {
	switch {
	case name == "":
		return errors.New("name the file to write, as in -o picture.png")
	case !strings.EqualFold(filepath.Ext(name), ".png"):
		return fmt.Errorf("the picture is a PNG file, so %q must end in .png", name)
	}
	return nil
}
