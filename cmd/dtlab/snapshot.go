package main

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
	"dtlab/scenes"
	"dtlab/sim"
)

func snapshotCommand() *cobra.Command {
	return forEachScene(&cobra.Command{
		Use:     "snapshot [FILE.toml]",
		Short:   "Draw one frame of a scene or a talk to a PNG file, with or without a display",
		Example: "  dtlab snapshot balls --camera side -o arcs.png\n  dtlab snapshot mine.toml --slide 3 -o third.png",
		Args:    talkOrScene,
	}, defineSnapshot)
}

type snapshotFlags struct {
	output                 string
	at, slide, transparent *flag
	scene                  *sceneFlags
	view                   *viewFlags
}

func defineSnapshot(cmd *cobra.Command, scene *scenes.Scene) {
	f := &snapshotFlags{}
	cmd.Flags().StringVarP(&f.output, "output", "o", "", "the PNG `FILE` to write")
	f.at = timeFlag(cmd, "at", "the moment to draw, by default a telling one")
	f.slide = addSlideFlag(cmd, "the slide of a talk to draw, from whose start --at then counts")
	f.scene, f.view = addSceneFlags(cmd, scene), addViewFlags(cmd, viewDefaults{size: "1920x1080", camera: "home", controls: "off"})
	f.transparent = transparentFlag(cmd)

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var r reader
		seeThrough, open := r.on(f.transparent), f.sceneMoment
		f.view.size(&r) // so that a bad one is refused before any slow work
		if len(args) > 0 {
			open = func(r *reader) (*player.Player, []string, error) { return f.talkMoment(r, args[0]) }
		}
		p, inputs, err := open(&r)
		if err = cmp.Or(err, wrong(checkPNGName(f.output))); err != nil {
			return err
		}
		if err := outfile.Check([]string{f.output}, inputs); err != nil {
			return err
		}
		size, page := f.view.size(&r), ui.New(p)
		page.Transparent = seeThrough
		return writePNG(cmd, f.output, size, page.Draw(size, 1))
	}
}

// writePNG renders a frame offscreen. A name that cannot be written is refused before that.
func writePNG(cmd *cobra.Command, name string, size image.Point, frame *gfx.Frame) error {
	draft, err := outfile.NewDraft(name)
	if err != nil {
		return err
	}
	defer draft.Close()
	context, err := window.Offscreen()
	if err != nil {
		return err
	}
	defer context.Close()
	picture := image.NewNRGBA(image.Rectangle{Max: size})
	if err := cmp.Or(context.Picture(frame, picture), cmd.Context().Err()); err != nil {
		return err
	}
	return draft.Complete(cmd.Context(), outfile.PNG(picture))
}

func (f *snapshotFlags) sceneMoment(r *reader) (p *player.Player, inputs []string, err error) {
	r.refuse(f.view.cmd, []string{"slide"}, "a scene: name a talk, as in dtlab snapshot mine.toml")
	moment := r.number(f.at)
	if p, err = start(r, f.scene, f.view, 0); err != nil {
		return nil, nil, err
	}
	if !f.at.given {
		moment = p.Run().Highlight()
	}
	err = p.Apply(player.Seek(moment))
	if length := p.Run().Length(); moment > length+sim.Slack {
		warn(f.view.cmd, fmt.Sprintf("the scene loops after %.4g s, so %g s shows what %.4g s does", length, moment, p.Time()))
	}
	return p, p.Loader.Files.Paths(), err
}

// talkMoment goes to a slide's poster, or to a time in that slide or else in the whole talk.
func (f *snapshotFlags) talkMoment(r *reader, path string) (p *player.Player, inputs []string, err error) {
	slide, moment := int(r.number(f.slide)), r.number(f.at)
	file, err := openTalkToRender(r, f.scene, f.view, path, slide)
	if err != nil {
		return nil, nil, err
	}
	part, index := file.Talk, max(1, slide)-1
	if !f.at.given {
		p, err = file.still(index, file.Slides[index].PosterMoment())
		return p, file.inputs(), err
	}
	if slide > 0 {
		part = file.Only(index)
	}
	if moment > part.Duration()+sim.Slack {
		return nil, nil, wrong(fmt.Errorf("at takes 0 s to %.4g s here, but %g s is out of range", part.Duration(), moment))
	}
	p, err = file.playerAt(part, moment)
	return p, file.inputs(), err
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
