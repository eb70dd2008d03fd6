package video

import (
	"bytes"
	"encoding/json"
	"image"
	"image/color"
	"io/fs"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

const width, height = 96, 64

var (
	everyFormat = []string{"clip.mp4", "clip.webm", "clip.mov", "clip.gif", "clip/"}
	stripes     = []color.NRGBA{{240, 70, 60, 255}, {250, 200, 40, 255}, {60, 140, 250, 255}}
)

// drawStripes draws three upright stripes above a grey that tells the frame's number.
func drawStripes(k int, into *image.NRGBA) error {
	for y := range into.Rect.Dy() {
		for x := range into.Rect.Dx() {
			c := stripes[x/32%len(stripes)]
			if y >= 32 {
				c = greyOf(k)
			}
			into.SetNRGBA(x, y, c)
		}
	}
	return nil
}

func greyOf(k int) color.NRGBA {
	level := uint8(20 + 16*k)
	return color.NRGBA{level, level, level, 255}
}

// drawBall draws a moving yellow ball with a soft edge, on clear black.
func drawBall(k int, into *image.NRGBA) error {
	clear(into.Pix)
	for y := range height {
		for x := range width {
			if cover := 20.5 - math.Hypot(float64(x-40-k), float64(y-32)); cover > 0 {
				c := stripes[1]
				c.A = uint8(255 * min(1, cover))
				into.SetNRGBA(x, y, c)
			}
		}
	}
	return nil
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, phrases ...string) {
	t.Helper()
	for _, phrase := range phrases {
		if err == nil || !strings.Contains(err.Error(), phrase) {
			t.Errorf("got the error %v, want one with %q", err, phrase)
		}
	}
}

// inEveryFormat runs a test for each format, with the path of a clip in an empty folder.
func inEveryFormat(t *testing.T, test func(t *testing.T, dir, path string)) {
	t.Parallel()
	for _, name := range everyFormat {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			test(t, dir, dir+"/"+name)
		})
	}
}

func clipAt(path string) Clip {
	return must(Plan(Options{Path: path, Width: width, Height: height}))
}

// putOldClip puts something at a clip's path that a finished clip would replace.
func putOldClip(t *testing.T, path string) {
	if strings.HasSuffix(path, "/") {
		check(t, os.Mkdir(path, 0o777))
		path += "frame-0000000.png"
	}
	check(t, os.WriteFile(path, []byte("old"), 0o666))
}

// contents maps each file under a folder to its bytes, and each folder to nothing.
func contents(t *testing.T, dir string) map[string]string {
	found := map[string]string{}
	check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			found[name] = ""
		} else if err == nil {
			found[name] = string(must(os.ReadFile(filepath.Join(dir, name))))
		}
		return err
	}))
	return found
}

// run has ffmpeg or ffprobe read a clip, and fails on any complaint.
func run(t *testing.T, program, path string, args ...string) []byte {
	t.Helper()
	input := []string{"-v", "error"}
	if strings.HasSuffix(path, "/") {
		path += frameName
	} else if program == "ffmpeg" && strings.HasSuffix(path, ".webm") {
		input = append(input, "-c:v", "libvpx-vp9") // ffmpeg's own decoder drops alpha
	}
	cmd := exec.Command(program, append(append(input, "-i", "file:"+path), args...)...)
	var complaints bytes.Buffer
	cmd.Stderr = &complaints
	out, err := cmd.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v\n%s", cmd, err, &complaints)
	}
	return out
}

func decode(t *testing.T, path string) (frames []*image.NRGBA) {
	t.Helper()
	raw := run(t, "ffmpeg", path, "-vf", "scale=flags=accurate_rnd+full_chroma_int,format=rgba",
		"-fps_mode", "passthrough", "-f", "rawvideo", "-")
	for len(raw) > 0 {
		frame := image.NewNRGBA(image.Rect(0, 0, width, height))
		raw = raw[copy(frame.Pix, raw):]
		frames = append(frames, frame)
	}
	return frames
}

// probe gives what ffprobe knows of a clip's stream, and its container's duration.
func probe(t *testing.T, path string) map[string]any {
	t.Helper()
	var report struct {
		Streams []map[string]any
		Format  map[string]any
	}
	check(t, json.Unmarshal(run(t, "ffprobe", path, "-show_streams", "-show_format", "-of", "json"), &report))
	report.Streams[0]["duration"] = report.Format["duration"]
	return report.Streams[0]
}

// gap is the largest difference between two colours in red, green or blue.
func gap(a, b color.NRGBA) int {
	apart := func(x, y uint8) int { return int(max(x, y) - min(x, y)) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B))
}
