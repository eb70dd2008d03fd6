package video

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"image"
	"io"
	"os/exec"
	"slices"
	"strings"
)

// ffmpeg prepares a run that Ctrl-C does not reach, because an ffmpeg stopped
// that way leaves an unplayable file. It ends when its input does, which is
// also what happens if this process is killed.
func ffmpeg(args ...string) *exec.Cmd {
	cmd := exec.Command("ffmpeg", append([]string{"-hide_banner", "-loglevel", "error"}, args...)...)
	cmd.SysProcAttr = ownProcessGroup()
	return cmd
}

// encode has ffmpeg write the job's frames to its draft.
func (j job) encode(ctx context.Context, l layout, args ...string) (int, error) {
	var progress tail
	sent, err := j.pipe(ctx, l, &progress, append(args, "-c:v", j.encoder,
		"-fflags", "+bitexact", // no random identifiers, so the same frames give the same bytes
		"-progress", "pipe:1", "-y", "file:"+j.draft)...)
	// An exit status of 0 does not promise that every frame arrived.
	if err == nil && sent > 0 && !slices.Contains(strings.Fields(progress.String()), fmt.Sprint("frame=", sent)) {
		return 0, fmt.Errorf("ffmpeg ended without encoding all %d frames\n%s", sent, reinstallAdvice)
	}
	return sent, err
}

// pipe runs ffmpeg with the job's frames as its first input, and waits for it.
func (j job) pipe(ctx context.Context, l layout, stdout io.Writer, args ...string) (sent int, err error) {
	cmd := ffmpeg(append([]string{
		"-xerror", // or a disk that fills up at the very end passes for success
		"-f", "rawvideo", "-pixel_format", l.name, "-video_size", fmt.Sprintf("%dx%d", j.Width, j.Height),
		"-framerate", j.Rate.ratio(), "-i", "pipe:0",
	}, args...)...)
	var complaints tail
	cmd.Stdout, cmd.Stderr = stdout, &complaints
	stdin, err := cmd.StdinPipe()
	if err != nil {
		return 0, err
	}
	if err := cmd.Start(); err != nil {
		return 0, cannotRun(err)
	}

	var broken error
	defer func() {
		_ = stdin.Close() // Wait tells how it went
		failure := cmp.Or(cmd.Wait(), broken)
		// Given no frames ffmpeg may fail, but then it is not the cause.
		if failure != nil && sent > 0 {
			err = fmt.Errorf("%w\n%s", failed(failure, complaints.String()), adviseOn(j.encoder))
		}
	}()
	return j.relay(ctx, 1, func(_ int, img *image.NRGBA) error {
		if j.Transparent {
			bleed(img)
		}
		_, broken = stdin.Write(l.pack(img))
		return broken
	})
}

// failed reports a failure of ffmpeg in its own words.
func failed(err error, words string) error {
	var quoted strings.Builder
	for line := range strings.Lines(words) {
		quoted.WriteString("\n  " + strings.TrimSpace(line))
	}
	return fmt.Errorf("ffmpeg failed: %w%s", err, &quoted)
}

// A tail keeps the last of what is written to it, so that hours of output take no room.
type tail struct{ kept bytes.Buffer }

func (t *tail) Write(p []byte) (int, error) {
	const limit = 2048
	t.kept.Write(p)
	t.kept.Next(max(0, t.kept.Len()-limit))
	return len(p), nil
}

func (t *tail) String() string { return t.kept.String() }
