package video

import (
	"bytes"
	"context"
	"encoding/base64"
	"fmt"
	"image"
	"math"
	"strconv"
)

// A GIF shows each frame for a delay in whole hundredths of a second.
const (
	delayUnitsPerSecond = 100
	minDelay            = 2 // browsers show a delay of 1 as 10
	maxDelay            = math.MaxUint16
)

func frameDelay(r Rate) int { return delayUnitsPerSecond * r.Seconds / r.Frames }

func checkGIFRate(r Rate) error {
	switch delay := frameDelay(r); {
	case delay < minDelay:
		return fmt.Errorf("a GIF plays at %d fps or less, not %s", delayUnitsPerSecond/minDelay, r)
	case delay > maxDelay || delay*r.Frames != delayUnitsPerSecond*r.Seconds:
		return fmt.Errorf("a GIF cannot hold %s fps, as it times frames in hundredths of a second: try 50, 100/3, 25, 20 or 10", r)
	}
	return nil
}

func paletteSampleCount(frames int) int { return min(frames, 64) }

// encodeGIF takes two passes, since in one ffmpeg would hold every frame in
// memory until it knew the palette.
func encodeGIF(ctx context.Context, j job) (int, error) {
	palette, err := choosePalette(ctx, j)
	if err != nil || ctx.Err() != nil {
		return 0, err
	}
	// As a second input, the palette would come from a thread of its own, and
	// frames would pile up in memory for as long as that was late.
	source := `movie=f=png_pipe:filename='data\:image/png;base64,` + base64.StdEncoding.EncodeToString(palette) + `'`
	return j.encode(ctx, j.rgbPixels(),
		// An ordered dither holds still, so only what moves is stored again.
		"-lavfi", source+"[palette];[0:v][palette]paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle",
		"-loop", "0", "-final_delay", strconv.Itoa(frameDelay(j.Rate)), "-f", "gif")
}

// choosePalette gives a PNG of the colours that best suit frames from all through the clip.
func choosePalette(ctx context.Context, j job) ([]byte, error) {
	samples := j
	samples.frames = paletteSampleCount(j.frames)
	samples.draw = func(i int, into *image.NRGBA) error {
		return j.draw(i*(j.frames-1)/max(1, samples.frames-1), into)
	}
	var palette bytes.Buffer
	_, err := samples.sendToFFmpeg(ctx, j.rgbPixels(), &palette,
		"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", "pipe:1")
	return palette.Bytes(), err
}
