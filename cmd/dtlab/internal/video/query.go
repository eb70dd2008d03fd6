package video

import (
	"fmt"
	"strings"
	"time"
)

// queryTimeout keeps a hung ffmpeg from hanging its caller for good. Tests shorten it.
var queryTimeout = 15 * time.Second

// query returns what ffmpeg prints for an option such as -version.
func query(option string) (string, error) {
	ffmpeg, err := newProcess(option)
	if err != nil {
		return "", err
	}
	var stdout strings.Builder
	ffmpeg.cmd.Stdout = &stdout
	if err := ffmpeg.start(); err != nil {
		return "", err
	}
	timeout := time.AfterFunc(queryTimeout, ffmpeg.kill)
	err = ffmpeg.wait()
	if !timeout.Stop() {
		err = fmt.Errorf("no answer within %v", queryTimeout)
	}
	if err != nil {
		return "", fmt.Errorf("%w\n%s", ffmpeg.failure(err), installAdvice())
	}
	return stdout.String(), nil
}

func queryEncoders() (names []string, err error) {
	table, err := query("-encoders")
	for row := range strings.Lines(table) {
		if columns := strings.Fields(row); len(columns) > 1 {
			names = append(names, columns[1])
		}
	}
	return names, err
}

// A version is what ffmpeg says of its age.
type version struct {
	name       string // such as 5.1.6, or N-118000-g1a2b3c4 for a nightly build
	libavcodec int    // that library's major version, which every build gives as a number
}

func queryVersion() (version, error) {
	text, err := query("-version")
	if err != nil {
		return version{}, err
	}
	v := version{name: "unknown"}
	for line := range strings.Lines(text) {
		// A line that does not match leaves its field as it is.
		_, _ = fmt.Sscanf(line, "ffmpeg version %s", &v.name)
		_, _ = fmt.Sscanf(line, "libavcodec %d", &v.libavcodec)
	}
	return v, nil
}

// proResAlphaWarning is empty unless this version writes ProRes in the older
// form, whose alpha Apple's hardware decoder is reported to drop.
func (v version) proResAlphaWarning() string {
	const libavcodecOfFFmpeg7 = 61
	if v.libavcodec == 0 || v.libavcodec >= libavcodecOfFFmpeg7 {
		return ""
	}
	return "a transparent .mov from ffmpeg before 7 may be opaque on Apple Silicon, and this is ffmpeg " + v.name
}
