package video

import (
	"context"
	"fmt"
	"image"
	"os"
)

// A job is one run of frames on its way into a draft.
type job struct {
	Options
	encoder string
	draft   string
	frames  int
	draw    func(k int, into *image.NRGBA) error
}

// Write makes the clip from frames 0 to frames-1.
//
// It calls draw on the calling goroutine. draw must set every pixel, top row
// first, in sRGB with straight alpha, and must not keep the image. The picture
// must depend on k alone: a GIF runs through the clip twice.
//
// What is already at the clip's path is replaced only by a finished clip. If
// ctx is cancelled, the frames so far are left as a playable clip, named in an
// error that wraps ctx.Err(). A failure to draw or encode leaves nothing behind.
func (c Clip) Write(ctx context.Context, frames int, draw func(k int, into *image.NRGBA) error) error {
	if err := c.write(ctx, frames, draw); err != nil {
		return fmt.Errorf("recording %s: %w", c.options.Path, err)
	}
	return nil
}

// Draws is how many times Write calls draw for a clip of so many frames, which
// is the total for a progress bar.
func (c Clip) Draws(frames int) int {
	if c.IsGIF() {
		return paletteSamples(frames) + frames
	}
	return frames
}

func (c Clip) write(ctx context.Context, frames int, draw func(int, *image.NRGBA) error) error {
	if frames < 1 {
		return fmt.Errorf("a clip needs at least one frame, not %d", frames)
	}
	d, err := c.format.newDraft(c.options.Path)
	if err != nil {
		return err
	}
	worthKeeping := false
	defer func() {
		if !worthKeeping {
			_ = os.RemoveAll(d.path) // the reason for giving up matters more
		}
	}()

	written, err := c.format.encode(ctx, job{c.options, c.format.encoder, d.path, frames, draw})
	if err != nil {
		return err
	}
	worthKeeping = written > 0
	if written < frames {
		return stopped{ctx.Err(), d.path, written, frames}
	}
	if err := d.publish(); err != nil {
		return fmt.Errorf("%w; the new frames are kept in %s", err, d.path)
	}
	return nil
}

// stopped wraps a context's error without its words, which mean nothing to
// someone who pressed Ctrl-C.
type stopped struct {
	cause           error
	draft           string
	written, frames int
}

func (s stopped) Unwrap() error { return s.cause }

func (s stopped) Error() string {
	if s.written == 0 {
		return "stopped before the first frame"
	}
	return fmt.Sprintf("stopped after %d of %d frames, which are kept in %s", s.written, s.frames, s.draft)
}
