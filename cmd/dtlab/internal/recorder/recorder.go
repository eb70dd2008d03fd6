// Package recorder is the frame loop of dtlab record. It moves a player to the
// time of each frame, draws the page, and hands the picture to a clip.
package recorder

import (
	"context"
	"image"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/dtlab/internal/video"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
)

// A Source returns a player at time 0, and the way to move its clock forward.
type Source func() (p *player.Player, tick func(clock float64) error, err error)

// A Job is a clip to be recorded.
type Job struct {
	Source       Source
	Start, Speed float64 // the source's time at the first frame, and its seconds for each of the clip's
	Clip         video.Clip
	Frames       int
	Size         image.Point
	Transparent  bool
	Poster       string  // a PNG file to write as well, if not empty
	PosterTime   float64 // on the source's clock
}

// SourceTime returns the source's time at a frame of the clip.
func (j *Job) SourceTime(frame int) float64 { return j.Start + j.Speed*j.Clip.Rate().Time(frame) }

// Outputs returns the paths of all the files that the jobs would replace or remove.
func Outputs(jobs []*Job) (paths []string) {
	for _, job := range jobs {
		paths = append(paths, job.Clip.Replaces()...)
		if job.Poster != "" {
			paths = append(paths, job.Poster)
		}
	}
	return paths
}

// Run records the jobs, one after another.
func Run(ctx context.Context, gl *window.Context, jobs []*Job, quiet bool) error {
	total := 0
	for _, job := range jobs {
		total += job.Clip.Draws(job.Frames)
	}
	bar := NewBar(total, quiet)
	// A bar that cannot be drawn is no reason to lose a clip.
	defer func() { _ = bar.Clear() }()

	for _, job := range jobs {
		if err := job.run(ctx, gl, bar); err != nil {
			return err
		}
	}
	return nil
}

// NewBar returns a bar that counts pictures, which shows only on a terminal.
func NewBar(total int, quiet bool) *progressbar.ProgressBar {
	return progressbar.NewOptions(total,
		progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetVisibility(!quiet && term.IsTerminal(int(os.Stderr.Fd()))),
		progressbar.OptionSetDescription("Recording"), progressbar.OptionShowCount(), progressbar.OptionSetPredictTime(true),
		progressbar.OptionThrottle(200*time.Millisecond), progressbar.OptionClearOnFinish())
}

func (j *Job) run(ctx context.Context, gl *window.Context, bar *progressbar.ProgressBar) error {
	pages := pageDrawer{job: j}
	var painted uint64 // the digest of the picture painted last
	err := j.Clip.Write(ctx, j.Frames, func(frame int, into *image.NRGBA) error {
		_ = bar.Add(1)
		picture, err := pages.draw(j.SourceTime(frame))
		if err != nil {
			return err
		}
		digest := picture.Finish().Digest()
		if frame > 0 && digest == painted {
			return video.ErrUnchanged
		}
		painted = digest
		return gl.Picture(picture, into)
	})
	if err != nil || j.Poster == "" {
		return err
	}
	picture, err := pages.draw(j.PosterTime)
	if err != nil {
		return err
	}
	poster := image.NewNRGBA(image.Rectangle{Max: j.Size})
	if err := gl.Picture(picture, poster); err != nil {
		return err
	}
	return outfile.Replace(ctx, j.Poster, outfile.PNG(poster))
}

// A pageDrawer draws the page of one job, at times in any order.
type pageDrawer struct {
	job  *Job
	page *ui.Page
	tick func(float64) error
	last float64 // the source's time in the frame drawn last
}

func (d *pageDrawer) draw(time float64) (*gfx.Frame, error) {
	// A source only goes forward, so going back opens it afresh.
	if d.page == nil || time < d.last {
		p, tick, err := d.job.Source()
		if err != nil {
			return nil, err
		}
		d.page, d.tick = ui.New(p), tick
		d.page.Transparent = d.job.Transparent
	}
	d.last = time
	if err := d.tick(time); err != nil {
		return nil, err
	}
	return d.page.Draw(d.job.Size, 1), nil
}
