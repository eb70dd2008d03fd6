package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"

	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/handout"
	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/dtlab/internal/recorder"
	"dtlab/cmd/dtlab/internal/window"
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
	for i, wait := range slide.Stills() {
		p, err := h.file.still(index, wait)
		if err != nil {
			return err
		}
		if err := cmp.Or(ctx.Err(), h.gl.Picture(ui.New(p).Draw(h.picture.Rect.Max, 1), h.picture)); err != nil {
			return err
		}
		page := handout.Page{
			Picture: h.picture, Heading: slide.Name(), Notes: slide.Notes, Bookmark: i == 0, Font: p.WholeTheme().FontFile,
			Place: fmt.Sprintf("Slide %d of %d", index+1, len(h.file.Slides)),
		}
		if wait > 0 {
			page.Place += fmt.Sprintf(", wait %d of %d", wait, slide.Waits())
		} else if missing := p.WholeTheme().Missing(slide.Notes); len(missing) > 0 {
			warn(h.cmd, fmt.Sprintf("the fonts cannot draw %q in the notes of slide %d", string(missing), index+1))
		}
		if err := h.document.Add(page); err != nil {
			return fmt.Errorf("writing the page of slide %d: %w", index+1, err)
		}
	}
	return nil
}
