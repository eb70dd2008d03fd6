package video

import (
	"cmp"
	"context"
	"image"
)

// A drawFunc paints frame k.
type drawFunc = func(k int, into *image.NRGBA) error

// drawOnThisThread runs work on a new goroutine, and does its drawing on this
// one, where OpenGL needs it. Once ctx ends, work no longer waits for a frame.
// So it can close the clip even while draw is stuck in a long computation.
func drawOnThisThread(ctx context.Context, draw drawFunc, work func(drawFunc) error) error {
	type request struct {
		k    int
		into *image.NRGBA
	}
	requests, replies := make(chan request), make(chan error, 1)
	var result error
	go func() {
		defer close(requests)
		result = work(func(k int, into *image.NRGBA) error {
			requests <- request{k, into}
			select {
			case err := <-replies:
				return cmp.Or(ctx.Err(), err)
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	}()
	for r := range requests {
		replies <- draw(r.k, r.into)
	}
	return result
}
