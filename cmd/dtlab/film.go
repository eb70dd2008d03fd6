package main

import (
	"context"
	"image"
	"os"
	"time"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/dtlab/internal/video"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A source returns a player at time 0, and the way to move its clock forward.
type source func() (p *player.Player, tick func(clock float64) error, err error)

// A film is a clip to be made.
type film struct {
	poster       string
	clip         video.Clip
	frames       int
	size         image.Point
	transparent  bool
	start, speed float64

	open    source
	page    *ui.Page
	tick    func(float64) error
	reached int
}

// clock returns the source's time at a frame of the clip.
func (f *film) clock(frame int) float64 { return f.start + f.speed*f.clip.Rate().Time(frame) }

// draw paints any frame. A source only goes forward, so going back opens it afresh.
func (f *film) draw(gl *window.Context, frame int, into *image.NRGBA) error {
	if f.page == nil || frame < f.reached {
		p, tick, err := f.open()
		if err != nil {
			return err
		}
		f.page, f.tick = ui.New(p), tick
		f.page.Transparent = f.transparent
	}
	f.reached = frame
	if err := f.tick(f.clock(frame)); err != nil {
		return err
	}
	return gl.Picture(f.page.Draw(f.size, 1), into)
}

// shoot makes films, one after another.
func shoot(ctx context.Context, gl *window.Context, films []*film, quiet bool) error {
	total := 0
	for _, f := range films {
		total += f.clip.Draws(f.frames)
	}
	bar := progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(!quiet && term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetDescription("Recording"), progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(true),
		progressbar.OptionThrottle(200*time.Millisecond), progressbar.OptionClearOnFinish())
	// A bar that cannot be drawn is no reason to lose a clip.
	defer func() { _ = bar.Clear() }()

	for _, f := range films {
		err := f.clip.Write(ctx, f.frames, func(frame int, into *image.NRGBA) error {
			_ = bar.Add(1)
			return f.draw(gl, frame, into)
		})
		if err == nil && f.poster != "" {
			// Late enough for a slide's reveals, which a first frame would lack.
			poster := image.NewNRGBA(image.Rectangle{Max: f.size})
			if err = f.draw(gl, 2*f.frames/3, poster); err == nil {
				err = outfile.Replace(f.poster, outfile.PNG(poster))
			}
		}
		if f.page = nil; err != nil {
			return err
		}
	}
	return nil
}
