package video

import (
	"context"
	"fmt"
	"image"

	"dtlab/cmd/dtlab/internal/shutdown"
)

// A job is the frames of one clip, and the draft to encode them into.
type job struct {
	Options
	encoder string
	draft   string
	frames  int
	draw    drawFunc
}

// Write makes the clip from frames 0 to frames-1.
//
// It calls draw on the calling goroutine. draw must set every pixel, top row
// first, in sRGB with straight alpha, and must not keep the image. The picture
// must depend on k alone: a GIF runs through the clip twice. For a picture that
// equals the one that it painted last, draw may return [ErrUnchanged] instead.
//
// What is already at the clip's path is replaced only by a finished clip. If
// ctx is cancelled, the frames so far are left as a playable clip, named in an
// error that wraps ctx.Err(). A failure to draw or encode leaves nothing behind.
func (c Clip) Write(ctx context.Context, frames int, draw func(k int, into *image.NRGBA) error) error {
	shutdown.SetMessage(fmt.Errorf("recording %s: stopped before the clip could be closed, so none of it is kept", c.options.Path))
	return drawOnThisThread(ctx, draw, func(draw drawFunc) error {
		err := c.write(ctx, frames, draw)
		if err != nil {
			err = fmt.Errorf("recording %s: %w", c.options.Path, err)
		}
		// If draw is stuck, Write never returns. The exit need not wait for it, and tells the result.
		shutdown.SetMessage(err)
		shutdown.Postpone(0)
		return err
	})
}

// Replaces returns the paths of the files that Write would replace or remove.
func (c Clip) Replaces() []string {
	if c.format == folderFormat {
		return existingFrames(c.options.Path)
	}
	return []string{c.options.Path}
}

// Draws is how many times Write calls draw for a clip of so many frames, which
// is the total for a progress bar.
func (c Clip) Draws(frames int) int {
	if c.IsGIF() {
		return paletteSampleCount(frames) + frames
	}
	return frames
}

func (c Clip) write(ctx context.Context, frames int, draw drawFunc) error {
	if frames < 1 {
		return fmt.Errorf("a clip needs at least one frame, not %d", frames)
	}
	draft, err := c.format.newDraft(c.options.Path)
	if err != nil {
		return err
	}
	defer draft.Close()

	written, err := c.format.encode(ctx, job{c.options, c.format.encoder, draft.Path, frames, draw})
	if err != nil {
		return err
	}
	if written > 0 {
		draft.Keep()
		shutdown.SetMessage(nil)
	}
	if written < frames {
		return stoppedError{ctx.Err(), draft.Path, written, frames}
	}
	if err := draft.Publish(); err != nil {
		return fmt.Errorf("%w; the new frames are kept in %s", err, draft.Path)
	}
	return nil
}

// A stoppedError wraps a context's error but hides its text, which means nothing to
// someone who pressed Ctrl-C.
type stoppedError struct {
	cause           error
	draft           string
	written, frames int
}

func (s stoppedError) Unwrap() error { return s.cause }

func (s stoppedError) Error() string {
	if s.written == 0 {
		return "stopped before the first frame"
	}
	return fmt.Sprintf("stopped after %d of %d frames, which are kept in %s", s.written, s.frames, s.draft)
}
