package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"strings"

	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/handout"
	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/dtlab/internal/recorder"
	"dtlab/cmd/dtlab/internal/talk"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
)

// recordHandout is dtlab record with a PDF for its output.
func (f *recordFlags) recordHandout(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return wrong(errors.New("a PDF is a talk's handout, as in dtlab record mine.toml -o mine.pdf; for a still of a scene, use dtlab snapshot"))
	}
	var r reader
	r.refuse(cmd, []string{"video-fps", "start", "duration", "speed", "transparent", "split"}, "a PDF")
	only, quiet := int(r.number(f.slide)), r.on(f.quiet)
	file, err := openTalkToRender(&r, f.scene, f.view, args[0], only)
	if err != nil {
		return err
	}
	size := f.view.size(&r)
	if err := cmp.Or(r.err, outfile.Check([]string{f.output}, file.inputs())); err != nil {
		return err
	}
	draft, err := outfile.NewDraft(f.output)
	if err != nil {
		return err
	}
	defer draft.Close()
	gl, err := window.Offscreen()
	if err != nil {
		return err
	}
	defer gl.Close()

	pages := handoutPages{cmd: cmd, file: file, gl: gl, document: handout.New(file.Slides[0].Name()), picture: image.NewNRGBA(image.Rectangle{Max: size})}
	first, end := 0, len(file.Slides)
	if only > 0 {
		first, end = only-1, only
	}
	bar := recorder.NewBar(end-first, quiet)
	defer func() { _ = bar.Clear() }() // a bar that cannot be drawn is no reason to lose a handout
	for i := first; i < end; i++ {
		if err := pages.add(cmd.Context(), i); err != nil {
			return err
		}
		_ = bar.Add(1)
	}
	return draft.Complete(cmd.Context(), pages.document.Write)
}

type handoutPages struct {
	cmd      *cobra.Command
	file     *talkFile
	gl       *window.Context
	document *handout.Document
	picture  *image.NRGBA
}

// add adds the pages of one slide.
func (h *handoutPages) add(ctx context.Context, index int) error {
	slide := &h.file.Slides[index]
	pages, err := slide.Pages(func(moment talk.Moment) (*player.Player, error) { return h.file.still(index, moment) })
	if err != nil {
		return err
	}
	for i, content := range pages {
		if err := cmp.Or(ctx.Err(), h.gl.Picture(ui.New(content.Player).Draw(h.picture.Rect.Max, 1), h.picture)); err != nil {
			return err
		}
		theme := content.Player.WholeTheme()
		page := handout.Page{
			Picture: h.picture, Heading: slide.Name(), Bookmark: i == 0, Font: theme.FontFile,
			Notes: strings.Join(content.Notes, "\n"), Code: strings.Join(content.Code, "\n\n"),
			Place: fmt.Sprintf("Slide %d of %d", index+1, len(h.file.Slides)),
		}
		if content.Wait > 0 && len(pages) > 1 {
			page.Place += fmt.Sprintf(", wait %d of %d", content.Wait, slide.Waits())
		}
		if missing := theme.Missing(page.Notes); len(missing) > 0 {
			warn(h.cmd, fmt.Sprintf("the fonts cannot draw %q in the notes of slide %d", string(missing), index+1))
		}
		if err := h.document.Add(page); err != nil {
			return fmt.Errorf("writing the page of slide %d: %w", index+1, err)
		}
	}
	return nil
}
