// Package picturetest tests what real OpenGL draws. It has no other code.
//
// Each scene is drawn at the moments listed in scenes_test.go. Each picture is
// compared with a reference in testdata, and probed for what the model says
// must be in it. After a change to the look, run
//
//	go test ./cmd/dtlab/internal/picturetest -update
//
// and look at the files that changed. The probes still have to pass.
package picturetest

import (
	"fmt"
	"image"
	"os"
	"testing"

	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/scenetest"
	"dtlab/gfx"
)

// Tests run on other threads than the context's, so they send it their work.
var glThread = make(chan func(*window.Context))

func TestMain(m *testing.M) {
	scenetest.Shrink()
	context, err := window.Offscreen()
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	status := 0
	go func() {
		status = m.Run()
		close(glThread)
	}()
	for job := range glThread {
		job(context)
	}
	context.Close()
	os.Exit(status)
}

func picture(t *testing.T, frame *gfx.Frame) *image.NRGBA {
	t.Helper()
	result, done := image.NewNRGBA(image.Rectangle{Max: frame.Finish().Main.Size}), make(chan error)
	glThread <- func(c *window.Context) { done <- c.Picture(frame, result) }
	if err := <-done; err != nil {
		t.Fatal(err)
	}
	return result
}
