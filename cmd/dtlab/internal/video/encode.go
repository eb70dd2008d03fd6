package video

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
)

// encode has ffmpeg write the job's frames to its draft.
func (j job) encode(ctx context.Context, pixels pixelFormat, args ...string) (int, error) {
	var progress tailBuffer
	sent, err := j.sendToFFmpeg(ctx, pixels, &progress, append(args, "-c:v", j.encoder,
		"-fflags", "+bitexact", // no random identifiers, so the same frames give the same bytes
		"-progress", "pipe:1", "-y", "file:"+j.draft)...)
	// An exit status of 0 does not promise that every frame arrived.
	if err == nil && sent > 0 && !slices.Contains(strings.Fields(progress.String()), fmt.Sprint("frame=", sent)) {
		return 0, fmt.Errorf("ffmpeg ended without encoding all %d frames\n%s", sent, installAdvice())
	}
	return sent, err
}

// sendToFFmpeg runs ffmpeg with the job's frames as its first input, and waits for it.
func (j job) sendToFFmpeg(ctx context.Context, pixels pixelFormat, stdout io.Writer, args ...string) (int, error) {
	ffmpeg, err := newProcess(append([]string{
		"-xerror", // or a disk that fills up at the very end passes for success
		"-f", "rawvideo", "-pixel_format", pixels.name, "-video_size", fmt.Sprintf("%dx%d", j.Width, j.Height),
		"-framerate", j.Rate.ratio(), "-i", "pipe:0",
	}, args...)...)
	if err != nil {
		return 0, err
	}
	ffmpeg.cmd.Stdout = stdout
	stdin, err := ffmpeg.cmd.StdinPipe()
	if err != nil {
		return 0, err
	}
	if err := ffmpeg.start(); err != nil {
		return 0, err
	}

	convert := func(img *image.NRGBA, earlier []byte) []byte {
		if j.Transparent {
			bleedColours(img)
		}
		return pixels.pack(img, earlier)
	}
	var refused error
	sent, err := j.pipeline(ctx, convert, func(_ int, data []byte) error {
		if _, err := stdin.Write(data); err != nil {
			refused = errors.New("it stopped reading frames")
		}
		return refused
	})
	_ = stdin.Close() // wait tells how it went
	failure := cmp.Or(ffmpeg.wait(), refused)
	// Given no frames ffmpeg may fail, but then it is not the cause.
	if failure != nil && sent > 0 {
		return sent, explainFailure(j.encoder, ffmpeg.failure(failure))
	}
	return sent, err
}

// explainFailure says what to do after an encoder failed. Asking ffmpeg only
// then spares every good clip the wait.
func explainFailure(encoder string, failure error) error {
	encoders, err := queryEncoders()
	switch {
	case err != nil || len(encoders) == 0:
		return fmt.Errorf("%w\n%s", failure, installAdvice())
	case !slices.Contains(encoders, encoder):
		// What ffmpeg printed is left out, as it tends to blame one of the encoder's options.
		return missingEncoders([]string{encoder}, encoders)
	}
	return fmt.Errorf("%w\nCheck that there is enough disk space and memory, or try a smaller size or another format", failure)
}
