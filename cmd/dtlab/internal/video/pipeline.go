package video

import (
	"context"
	"fmt"
	"image"
	"sync"
	"time"

	"dtlab/cmd/dtlab/internal/shutdown"
)

// spareImages is how far drawing may run ahead of the workers.
const spareImages = 2

// pipeline draws the job's frames one by one while workers hand earlier
// ones to consume, which may change them. One worker takes them in order.
// Cancelling ctx stops only the drawing, so the frames counted have no gaps.
func (j job) pipeline(ctx context.Context, workers int, consume func(k int, img *image.NRGBA) error) (count int, err error) {
	type frame struct {
		k   int
		img *image.NRGBA
	}
	free := make(chan *image.NRGBA, workers+spareImages)
	for range cap(free) {
		free <- image.NewNRGBA(image.Rect(0, 0, j.Width, j.Height))
	}
	drawn := make(chan frame, cap(free))
	failures := make(chan error, workers)

	start := time.Now()
	var working sync.WaitGroup
	for range workers {
		working.Go(func() {
			for f := range drawn {
				if err := consume(f.k, f.img); err != nil {
					failures <- err
					return
				}
				shutdown.Postpone(timeToClose(time.Since(start), f.k+1))
				free <- f.img
			}
		})
	}
	defer func() {
		close(drawn)
		working.Wait()
		if err == nil && len(failures) > 0 {
			err = <-failures
		}
	}()

	for ; count < j.frames && ctx.Err() == nil; count++ {
		select {
		case err := <-failures:
			return count, err
		case img := <-free:
			if err := j.draw(count, img); err != nil {
				if ctx.Err() != nil {
					return count, nil // that frame was given up
				}
				return count, fmt.Errorf("drawing: %w", err)
			}
			drawn <- frame{count, img}
		}
	}
	return count, nil
}

// timeToClose is the longest that a clip may need to be closed after Ctrl-C,
// judged by its pace so far. An encoder that takes longer counts as hung.
func timeToClose(elapsed time.Duration, frames int) time.Duration {
	const framesInFlight = 40 // those queued here, and those that an encoder holds to look ahead
	encoding := framesInFlight * elapsed / time.Duration(frames)
	rewriting := elapsed / 100 // an MP4 is copied once, to put its index first
	return encoding + rewriting
}
