package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
)

func output(t testing.TB, folder, name string, args ...string) []byte {
	t.Helper()
	var problems bytes.Buffer
	cmd := exec.Command(name, args...)
	cmd.Dir, cmd.Stderr = folder, &problems
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%v: %v\n%s", cmd.Args, err, &problems)
	}
	return out
}

func probe(t *testing.T, clip, entries string) string {
	t.Helper()
	return strings.TrimSpace(string(output(t, "", "ffprobe", "-v", "error", "-count_frames", "-show_entries", "stream="+entries, "-of", "csv=p=0", "file:"+clip)))
}

func frameOf(t *testing.T, clip string, k int) image.Image {
	t.Helper()
	args := []string{"-v", "error", "-i", "file:" + clip, "-vf",
		"select=eq(n\\," + strconv.Itoa(k) + "),scale=flags=accurate_rnd+full_chroma_int,format=rgba", "-frames:v", "1", "-f", "image2pipe", "-c:v", "png", "-"}
	if filepath.Ext(clip) == ".webm" {
		args = append([]string{"-c:v", "libvpx-vp9"}, args...) // ffmpeg's own decoder drops the alpha
	}
	picture, err := png.Decode(bytes.NewReader(output(t, "", "ffmpeg", args...)))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// mismatch returns the share of pixels that differ plainly.
func mismatch(a, b image.Image) float64 {
	size, differing := a.Bounds().Size(), 0
	if size != b.Bounds().Size() {
		return 1
	}
	for i := range size.X * size.Y {
		if distance(a.At(i%size.X, i/size.X), b.At(i%size.X, i/size.X)) > 70 {
			differing++
		}
	}
	return float64(differing) / float64(size.X*size.Y)
}

// distance returns the largest difference in any channel, out of 255.
func distance(a, b color.Color) float64 {
	r0, g0, b0, a0 := a.RGBA()
	r1, g1, b1, a1 := b.RGBA()
	apart := func(x, y uint32) float64 { return math.Abs(float64(x)-float64(y)) / 257 }
	return max(apart(r0, r1), apart(g0, g1), apart(b0, b1), apart(a0, a1))
}

// onTheRedBall returns a point with opaque red all around it.
func onTheRedBall(t *testing.T, picture image.Image) image.Point {
	t.Helper()
	size := picture.Bounds().Size()
	for i := range size.X * size.Y {
		at, red := image.Pt(i%size.X, size.Y-1-i/size.X), 0
		for ; red < 15*15; red++ {
			if r, g, _, a := picture.At(at.X+red%15-7, at.Y+red/15-7).RGBA(); a != 0xffff || r < 0x9000 || r < 2*g {
				break
			}
		}
		if red == 15*15 {
			return at
		}
	}
	t.Fatal("there is no red ball")
	return image.Point{}
}

func TestAClipsFrameIsTheSnapshotAtItsTime(t *testing.T) {
	for name, c := range map[string]struct {
		codec       string
		transparent bool
		tolerance   float64
	}{
		"-é 100%: a.MP4": {"h264", false, 8}, "a.webm": {"vp9", true, 8}, "a.mov": {"prores", true, 3}, "a.gif": {"gif", false, 14}, "frames/": {"png", true, 0},
	} {
		t.Run(c.codec, func(t *testing.T) {
			t.Parallel()
			folder := t.TempDir()
			view := strings.Fields("balls --size=480x270 --fps=50 --follow=naive --camera=38,12,8 --hide=plots,title,caption,labels,numbers,exact --transparent=" +
				strconv.FormatBool(c.transparent))
			output(t, folder, "dtlab", append([]string{"record", "--output=" + name, "--video-fps=25", "--start=2s", "--speed=0.5", "--duration=0.6s"}, view...)...)
			output(t, folder, "dtlab", append([]string{"snapshot", "--output=want.png", "--at=2.2s"}, view...)...)

			want, err := readPicture(folder + "/want.png")
			if err != nil {
				t.Fatal(err)
			}
			var got image.Image
			if c.codec == "png" {
				if got, err = readPicture(folder + "/frames/frame-0000010.png"); err != nil || mismatch(got, want) > 0 {
					t.Fatal("the frame differs", err)
				}
			} else {
				if stream := probe(t, folder+"/"+name, "codec_name,r_frame_rate,nb_read_frames"); stream != c.codec+",25/1,15" {
					t.Errorf("the stream is %s", stream)
				}
				got = frameOf(t, folder+"/"+name, 10)
			}
			ball := onTheRedBall(t, want)
			if off := distance(got.At(ball.X, ball.Y), want.At(ball.X, ball.Y)); off > c.tolerance || mismatch(got, want) > 0.003 {
				t.Errorf("the ball is off by %v, and %v of the pixels differ", off, mismatch(got, want))
			}
			if _, _, _, alpha := got.At(0, 0).RGBA(); c.transparent != (alpha < 3*257) {
				t.Errorf("the corner's alpha is %d", alpha)
			}
		})
	}
}

// The encoder alone, on the same frames, is the floor for what record can take.
func BenchmarkRecord(b *testing.B) {
	folder := b.TempDir()
	record := strings.Fields("record balls --size=720p --duration=5s --camera=orbit")
	output(b, folder, "dtlab", append(record, "-o", "frames/")...)
	output(b, folder, "ffmpeg", strings.Fields("-framerate 60 -i frames/frame-%07d.png -f rawvideo -pix_fmt rgba frames.rgba")...)
	for name, call := range map[string][]string{
		"dtlab": append([]string{"dtlab"}, append(record, "-o", "clip.mp4")...),
		"ffmpeg alone": strings.Fields("ffmpeg -y -f rawvideo -pix_fmt rgba -s 1280x720 -r 60 -i frames.rgba -c:v libx264 -preset veryfast -crf 18 " +
			"-pix_fmt yuv420p alone.mp4"),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				output(b, folder, call[0], call[1:]...)
			}
		})
	}
}
