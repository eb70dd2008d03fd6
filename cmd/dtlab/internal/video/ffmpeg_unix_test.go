//go:build unix

package video

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"
)

func TestATakeIsWebMOnlyWhereThatHelps(t *testing.T) {
	for script, want := range map[string]string{
		`exec "$real" "$@"`: ".mp4",
		lacksX264:           ".webm",
		`"$real" "$@" | grep -v -e libx264 -e libvpx`: ".mp4",
		`exit 1`: ".mp4",
	} {
		t.Run(want, func(t *testing.T) {
			fakeFFmpeg(t, script)
			if got := ChooseTakeExtension()(); got != want {
				t.Errorf("got %s from an ffmpeg that does: %s", got, script)
			}
		})
	}
}

func TestAnOldFFmpegWarnsOfATransparentMOV(t *testing.T) {
	for _, c := range []struct {
		version, libavcodec string
		old                 bool
	}{
		{"4.4.2-0ubuntu0.22.04.1", "58.134.100", true}, {"n6.1", "60. 31.102", true}, {"N-110000-gabc", "60.  6.101", true},
		{"7.0", "61.  3.100", false}, {"2025-01-08-git-abc-full_build", "61. 31.100", false}, {"10.0", "64.  1.100", false},
	} {
		t.Run(c.version, func(t *testing.T) {
			fakeFFmpeg(t, fmt.Sprintf("echo 'ffmpeg version %s Copyright\nlibavutil      57. 28.100\nlibavcodec     %s / %[2]s'", c.version, c.libavcodec))
			warning := func(path string, transparent bool) string {
				return must(Plan(Options{Path: path, Width: 64, Height: 64, Transparent: transparent})).Warning()
			}
			if got := warning("a.mov", true); strings.Contains(got, "Apple Silicon") != c.old || got != Doctor().Warning {
				t.Errorf("got the warning %q, and from Doctor %q", got, Doctor().Warning)
			}
			if got := warning("a.mov", false) + warning("a.webm", true); got != "" {
				t.Errorf("another kind of clip got the warning %q", got)
			}
		})
	}
}

func TestAHungFFmpegIsReported(t *testing.T) {
	fakeFFmpeg(t, "sleep 1000")
	defer func(usual time.Duration) { queryTimeout = usual }(queryTimeout)
	queryTimeout = 50 * time.Millisecond
	wantError(t, Doctor().Problem, "no answer")
}

func TestFFmpegInTheCurrentFolderIsPassedOver(t *testing.T) {
	want := must(findFFmpeg())
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("ffmpeg", nil, 0o777))
	t.Setenv("PATH", ".:"+os.Getenv("PATH"))
	if got, err := findFFmpeg(); got != want {
		t.Errorf("found %q (%v), want %q", got, err, want)
	}
}
