package video

import (
	"image"
	"slices"
	"sync"
)

// ChooseTakeExtension starts to ask ffmpeg which format a take can be rendered
// in, and returns at once. The function that it returns waits for the answer:
// ".mp4", or ".webm" if ffmpeg can write only that of the two.
func ChooseTakeExtension() func() string {
	extension := sync.OnceValue(func() string {
		encoders, _ := queryEncoders() // rendering reports an ffmpeg that does not run
		if !slices.Contains(encoders, h264Encoder) && slices.Contains(encoders, vp9Encoder) {
			return webmFormat.name
		}
		return mp4Format.name
	})
	go extension()
	return extension
}

// Windows' H.264 decoder stops at level 5.1. At 60 fps that level's limit on
// macroblocks a second is tighter than its limit on those in a frame.
const (
	macroblockSide          = 16
	maxMacroblocksPerSecond = 983_040
	maxTakeSide             = 4096 // the level allows more, but hardware decoders often do not
	minTakeSide             = 64   // the least that a talk's size may be
)

// TakeSize returns the size to render a window's take at. It is the window's
// own with even sides, scaled down if H.264 level 5.1 cannot hold that.
func TakeSize(window image.Point) image.Point {
	longest := max(window.X, window.Y, 1)
	for side := min(longest, maxTakeSide); ; side-- {
		scaled := window.Mul(side).Div(longest)
		size := image.Pt(max(minTakeSide, scaled.X/2*2), max(minTakeSide, scaled.Y/2*2))
		if macroblocks(size.X)*macroblocks(size.Y)*mp4Format.defaultRate.Count(1) <= maxMacroblocksPerSecond {
			return size
		}
	}
}

func macroblocks(pixels int) int { return (pixels + macroblockSide - 1) / macroblockSide }
