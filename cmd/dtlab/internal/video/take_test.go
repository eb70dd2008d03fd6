package video

import (
	"image"
	"math"
	"testing"
)

func TestTakeSize(t *testing.T) {
	for window, want := range map[image.Point]image.Point{
		{1280, 720}: {1280, 720}, {1001, 667}: {1000, 666}, {2560, 1600}: {2560, 1600}, {0, 0}: {64, 64},
		{2048, 2048}: {2048, 2048}, {2050, 2050}: {2048, 2048}, {8192, 200}: {4096, 100},
	} {
		if got := TakeSize(window); got != want {
			t.Errorf("a window of %v gives a take of %v, want %v", window, got, want)
		}
	}
}

// The encoder works out the level by itself, which checks our reading of the standard.
func TestALargeTakeIsWithinLevel51(t *testing.T) {
	t.Parallel()
	levelOf := func(size image.Point) any {
		path := t.TempDir() + "/take.mp4"
		clip := must(Plan(Options{Path: path, Width: size.X, Height: size.Y}))
		check(t, clip.Write(t.Context(), 1, func(int, *image.NRGBA) error { return nil }))
		return probe(t, path)["level"]
	}
	for _, window := range []image.Point{{5120, 2880}, {2160, 3840}, {7680, 2160}} {
		size := TakeSize(window)
		stretch := float64(size.X*window.Y) / float64(size.Y*window.X)
		if level := levelOf(size); level != 51.0 || math.Abs(stretch-1) > 0.003 {
			t.Errorf("a window of %v gives a take of %v, at level %v", window, size, level)
		}
	}
	if larger := TakeSize(image.Pt(5120, 2880)).Add(image.Pt(16, 16)); levelOf(larger) != 52.0 {
		t.Errorf("a take could be as large as %v", larger)
	}
}
