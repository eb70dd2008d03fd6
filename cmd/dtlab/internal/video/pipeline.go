package video

import (
	"context"
	"errors"
	"fmt"
	"image"
	"runtime"
	"time"

	"dtlab/cmd/dtlab/internal/shutdown"
)

// ErrUnchanged is returned by a draw function, in place of painting, for a picture that equals the last.
// It must not be returned for frame 0.
var ErrUnchanged = errors.New("the picture equals the last")

// A convertFunc turns a picture, which it may change, into the bytes to be written. It may reuse the memory of earlier ones.
type convertFunc = func(img *image.NRGBA, earlier []byte) []byte

// A slot carries one frame through the pipeline.
type slot struct {
	img *image.NRGBA
	// converted delivers the frame's bytes, which data then keeps.
	converted chan []byte
	data      []byte
}

// mostConverting bounds memory, since each conversion holds a whole picture.
const mostConverting = 4

// pipeline overlaps three stages: it draws the job's frames one by one, converts them on several cores, and writes them in order.
// Cancelling ctx stops only the drawing, so the frames counted have no gaps.
func (j job) pipeline(ctx context.Context, convert convertFunc, write func(k int, data []byte) error) (count int, err error) {
	// Besides those being converted, one slot is being drawn and one written.
	free := make(chan *slot, min(runtime.GOMAXPROCS(0), mostConverting)+2)
	for range cap(free) {
		free <- &slot{img: image.NewNRGBA(image.Rect(0, 0, j.Width, j.Height)), converted: make(chan []byte, 1)}
	}
	queue, stopped := make(chan *slot, cap(free)), make(chan struct{})
	var writeErr error
	go func() {
		defer close(stopped)
		writeErr = writeInOrder(queue, free, write)
	}()
	defer func() {
		close(queue)
		<-stopped
		if err == nil {
			err = writeErr
		}
	}()

	for ; count < j.frames && ctx.Err() == nil; count++ {
		var s *slot
		select {
		case <-stopped:
			return count, nil
		case s = <-free:
		}
		switch err := j.draw(count, s.img); {
		case err == nil:
			go func() { s.converted <- convert(s.img, s.data) }()
		case errors.Is(err, ErrUnchanged):
			s.converted <- nil
		case ctx.Err() != nil:
			return count, nil // that frame was given up
		default:
			return count, fmt.Errorf("drawing: %w", err)
		}
		queue <- s
	}
	return count, nil
}

// writeInOrder holds on to the latest slot that had bytes, and writes those again for a slot that has none.
func writeInOrder(queue <-chan *slot, free chan<- *slot, write func(k int, data []byte) error) error {
	var held *slot
	start, k := time.Now(), 0
	for s := range queue {
		if data := <-s.converted; data != nil {
			s.data = data
			held, s = s, held
		}
		if s != nil {
			free <- s
		}
		if err := write(k, held.data); err != nil {
			return err
		}
		k++
		shutdown.Postpone(timeToClose(time.Since(start), k))
	}
	return nil
}

// timeToClose is the longest that a clip may need to be closed after Ctrl-C,
// judged by its pace so far. An encoder that takes longer counts as hung.
func timeToClose(elapsed time.Duration, frames int) time.Duration {
	const framesInFlight = 40 // those queued here, and those that an encoder holds to look ahead
	encoding := framesInFlight * elapsed / time.Duration(frames)
	rewriting := elapsed / 100 // an MP4 is copied once, to put its index first
	return encoding + rewriting
}
