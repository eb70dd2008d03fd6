package session

import (
	"context"
	"image"

	"dtlab/cmd/dtlab/internal/talk"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
)

// A preview is a picture of what the next click brings. Another goroutine computes and lays it out, so that
// the audience's window does not wait.
type preview struct {
	// picture is nil while it is being made.
	picture *gfx.Image

	wanted previewKey
	// done delivers its frame. It is nil if none is under way.
	done chan previewFrame
	// loader is the previews' own, since only one goroutine may draw a run. Cancel ends its work.
	loader *player.Loader
	cancel context.CancelFunc
}

// A previewKey is all that decides a preview.
type previewKey struct {
	talk      *talk.Talk
	upcoming  talk.Upcoming
	size      image.Point
	theme     string
	textScale float64
}

type previewFrame struct {
	frame *gfx.Frame
	err   error
}

// want starts on a new picture if the one that there is, or that is under way, is out of date.
func (v *preview) want(show *talk.Show, p *player.Player, size image.Point) {
	key := previewKey{show.Talk(), show.Upcoming(), size, p.Look().Theme, p.Look().TextScale}
	if key == v.wanted {
		return
	}
	if v.done != nil {
		v.cancel()
		v.loader = nil
	}
	v.wanted, v.picture, v.done = key, nil, nil
	if key.upcoming.Slide < 0 || size.X == 0 || size.Y == 0 {
		return
	}
	if v.loader == nil {
		v.loader, v.cancel = p.Loader.Apart()
	}
	open, done := show.Preview(key.upcoming, v.loader), make(chan previewFrame, 1)
	v.done = done
	go func() {
		upcoming, err := open()
		if err != nil {
			done <- previewFrame{err: err}
			return
		}
		// With no least size for text, the layout is that of the large picture.
		done <- previewFrame{frame: ui.New(upcoming).Draw(size, 0)}
	}()
}

func (v *preview) ready() bool { return len(v.done) > 0 }

// collect renders the frame that was started, if it is ready.
func (v *preview) collect(gl *window.Context) error {
	if !v.ready() {
		return nil
	}
	made := <-v.done
	v.done = nil
	if made.err != nil {
		return made.err
	}
	pixels := image.NewNRGBA(image.Rectangle{Max: v.wanted.size})
	err := gl.Picture(made.frame, pixels)
	v.picture = gfx.NewImage(pixels)
	return err
}
