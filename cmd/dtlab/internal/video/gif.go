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

// A GIF holds each frame for a whole number of ticks.
const (
	ticksPerSecond = 100
	minTicks       = 2 // browsers show one tick as ten
	maxTicks       = math.MaxUint16
)

func ticksPerFrame(r Rate) int { return ticksPerSecond * r.Seconds / r.Frames }

func checkGIFRate(r Rate) error {
	switch ticks := ticksPerFrame(r); {
	case ticks < minTicks:
		return fmt.Errorf("a GIF plays at %d fps or less, not %s", ticksPerSecond/minTicks, r)
	case ticks > maxTicks || ticks*r.Frames != ticksPerSecond*r.Seconds:
		return fmt.Errorf("a GIF cannot hold %s fps, as it times frames in hundredths of a second: try 50, 100/3, 25, 20 or 10", r)
	}
	return nil
}

func paletteSamples(frames int) int { return min(frames, 64) }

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
	return j.encode(ctx, j.rgbLayout(),
		// An ordered dither holds still, so only what moves is stored again.
		"-lavfi", source+"[palette];[0:v][palette]paletteuse=dither=bayer:bayer_scale=5:diff_mode=rectangle",
		"-loop", "0", "-final_delay", strconv.Itoa(ticksPerFrame(j.Rate)), "-f", "gif")
}

// choosePalette gives a PNG of the colours that best suit frames from all through the clip.
func choosePalette(ctx context.Context, j job) ([]byte, error) {
	samples := j
	samples.frames = paletteSamples(j.frames)
	samples.draw = func(i int, into *image.NRGBA) error {
		return j.draw(i*(j.frames-1)/max(1, samples.frames-1), into)
	}
	var palette bytes.Buffer
	_, err := samples.pipe(ctx, j.rgbLayout(), &palette,
		"-vf", "palettegen", "-c:v", "png", "-f", "image2pipe", "pipe:1")
	return palette.Bytes(), err
}
