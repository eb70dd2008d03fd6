package session

import (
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

	// started is cleared when something else is wanted.
	wanted, started previewKey
	// done delivers the one that was started. It is nil if none is under way.
	done chan previewFrame
	// loader is the previews' own, since only one goroutine may draw a run.
	loader *player.Loader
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

// want starts on a new picture if the one that there is is out of date, and none is under way.
func (v *preview) want(show *talk.Show, look player.Look, size image.Point) {
	key := previewKey{show.Talk(), show.Upcoming(), size, look.Theme, look.TextScale}
	if key != v.wanted {
		v.wanted, v.started, v.picture = key, previewKey{}, nil
	}
	if v.done != nil || key == v.started || key.upcoming.Slide < 0 || size.X == 0 || size.Y == 0 {
		return
	}
	open, done := show.Preview(key.upcoming, v.loader), make(chan previewFrame, 1)
	v.started, v.done = key, done
	go func() {
		p, err := open()
		if err != nil {
			done <- previewFrame{err: err}
			return
		}
		// With no least size for text, the layout is that of the large picture.
		done <- previewFrame{frame: ui.New(p).Draw(size, 0)}
	}()
}

func (v *preview) ready() bool { return len(v.done) > 0 }

// collect renders the frame that was started, if it is ready and still wanted.
func (v *preview) collect(context *window.Context) error {
	if !v.ready() {
		return nil
	}
	made := <-v.done
	v.done = nil
	if made.err != nil || v.started != v.wanted {
		return made.err
	}
	pixels := image.NewNRGBA(image.Rectangle{Max: v.started.size})
	err := context.Picture(made.frame, pixels)
	v.picture = gfx.NewImage(pixels)
	return err
}
