package video

import (
	"context"
	"fmt"
	"image"
	"sync"
)

// spareImages is how far drawing may run ahead of the workers.
const spareImages = 2

// relay draws the job's frames on this goroutine while workers hand earlier
// ones to consume, which may change them. One worker takes them in order.
// Cancelling ctx stops only the drawing, so the frames counted have no gaps.
func (j job) relay(ctx context.Context, workers int, consume func(k int, img *image.NRGBA) error) (count int, err error) {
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

	var working sync.WaitGroup
	for range workers {
		working.Go(func() {
			for f := range drawn {
				if err := consume(f.k, f.img); err != nil {
					failures <- err
					return
				}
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
					return count, nil // draw saw the cancellation first
				}
				return count, fmt.Errorf("drawing: %w", err)
			}
			drawn <- frame{count, img}
		}
	}
	return count, nil
}
