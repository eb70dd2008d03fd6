package video

import (
	"bytes"
	"fmt"
	"image"
	"image/gif"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestStreams(t *testing.T) {
	t.Parallel()
	const bt709 = " color_space=bt709 color_primaries=bt709 color_transfer=iec61966-2-1 "
	for _, c := range []struct {
		options Options
		want    string
	}{
		{Options{"a.mp4", 96, 64, Rate{}, false}, "codec_name=h264 pix_fmt=yuv420p color_range=tv" + bt709 + "r_frame_rate=60/1 duration=0.200000"},
		{Options{"a.mp4", 66, 98, Rate{24000, 1001}, false}, "r_frame_rate=24000/1001 avg_frame_rate=24000/1001"},
		{Options{"a.mp4", 96, 64, Rate{240, 1}, false}, "r_frame_rate=240/1 duration=0.050000"},
		{Options{"a.webm", 96, 64, Rate{}, false}, "codec_name=vp9 pix_fmt=yuv420p color_range=tv" + bt709 + "r_frame_rate=60/1 duration=0.200000"},
		{Options{"a.mov", 97, 65, Rate{2997, 100}, false}, "codec_name=prores profile=4444" + bt709 + "r_frame_rate=2997/100"},
		{Options{"a.gif", 97, 65, Rate{}, false}, "codec_name=gif r_frame_rate=50/1"},
		{Options{"a/", 97, 65, Rate{}, false}, "codec_name=png pix_fmt=rgb24"},
	} {
		o := c.options
		o.Path = t.TempDir() + "/" + o.Path
		check(t, must(Plan(o)).Write(t.Context(), 12, drawStripes))
		stream := probe(t, o.Path)
		for fact := range strings.FieldsSeq(fmt.Sprintf("%s width=%d height=%d", c.want, o.Width, o.Height)) {
			if key, want, _ := strings.Cut(fact, "="); fmt.Sprint(stream[key]) != want {
				t.Errorf("%v: %s is %v, want %s", c.options, key, stream[key], want)
			}
		}
	}
}

func TestEveryFrameArrivesInOrderWithItsColours(t *testing.T) {
	inEveryFormat(t, func(t *testing.T, _, path string) {
		const count = 12
		check(t, clipAt(path).Write(t.Context(), count, drawStripes))
		frames := decode(t, path)
		if len(frames) != count {
			t.Fatalf("got %d frames, want %d", len(frames), count)
		}
		for k, frame := range frames {
			if got := frame.NRGBAAt(48, 48); gap(got, greyOf(k)) > 2 {
				t.Errorf("frame %d has the grey %v, want %v", k, got, greyOf(k))
			}
			for i, want := range stripes {
				if got := frame.NRGBAAt(32*i+16, 16); gap(got, want) > 1 {
					t.Errorf("frame %d has a stripe of %v, want %v", k, got, want)
				}
			}
		}
	})
}

func TestSameCallGivesSameBytes(t *testing.T) {
	inEveryFormat(t, func(t *testing.T, dir, path string) {
		check(t, clipAt(path).Write(t.Context(), 30, drawBall))
		first := contents(t, dir)
		check(t, clipAt(path).Write(t.Context(), 30, drawBall))
		if !maps.Equal(first, contents(t, dir)) {
			t.Error("the second clip differs from the first")
		}
	})
}

func TestAlphaIsIgnoredUnlessAskedFor(t *testing.T) {
	inEveryFormat(t, func(t *testing.T, _, path string) {
		check(t, clipAt(path).Write(t.Context(), 1, drawBall))
		if frames := decode(t, path); len(frames) != 1 || !frames[0].Opaque() {
			t.Errorf("got %d frames, want one, opaque", len(frames))
		}
	})
}

func TestTransparencyHasNoDarkFringe(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"a.webm", "a.mov", "a/"} {
		path := t.TempDir() + "/" + name
		check(t, must(Plan(Options{path, width, height, Rate{}, true})).Write(t.Context(), 8, drawBall))
		for k, frame := range decode(t, path) {
			if behind, ball := frame.NRGBAAt(90, 4).A, frame.NRGBAAt(44, 32).A; behind != 0 || ball != 255 {
				t.Errorf("%s, frame %d: alpha is %d behind and %d on the ball, want 0 and 255", name, k, behind, ball)
			}
			// A player that scales mixes in the clear pixels just outside the edge.
			worst := 0
			for i := range width * height {
				x, y := i%width, i/width
				if dx, dy := x-40-k, y-32; dx*dx+dy*dy <= 22*22 {
					worst = max(worst, gap(frame.NRGBAAt(x, y), stripes[1]))
				}
			}
			if worst > 16 { // VP9 is lossy; black would be off by 250
				t.Errorf("%s, frame %d: the ball's colour is off by up to %d", name, k, worst)
			}
		}
	}
}

func TestMP4StartsFast(t *testing.T) {
	t.Parallel()
	path := t.TempDir() + "/a.mp4"
	check(t, clipAt(path).Write(t.Context(), 2, drawStripes))
	if head, _, _ := bytes.Cut(must(os.ReadFile(path)), []byte("mdat")); !bytes.Contains(head, []byte("moov")) {
		t.Error("the index does not come before the frames")
	}
}

func TestGIFLoopsEvenlyWithColoursFromTheWholeClip(t *testing.T) {
	t.Parallel()
	const count = 100
	path := t.TempDir() + "/a.gif"
	clip, draws := must(Plan(Options{path, width, height, Rate{100, 3}, false})), 0
	check(t, clip.Write(t.Context(), count, func(k int, into *image.NRGBA) error {
		draws++
		if k == count-1 {
			return drawStripes(0, into)
		}
		return drawBall(0, into)
	}))
	if draws != clip.Draws(count) {
		t.Errorf("drew %d times, but promised %d", draws, clip.Draws(count))
	}
	got := must(gif.DecodeAll(bytes.NewReader(must(os.ReadFile(path)))))
	if got.LoopCount != 0 || !slices.Equal(got.Delay, slices.Repeat([]int{3}, count)) {
		t.Errorf("got loop count %d and delays %v, want 0 and %d threes", got.LoopCount, got.Delay, count)
	}
	if blue := decode(t, path)[count-1].NRGBAAt(80, 16); gap(blue, stripes[2]) > 1 {
		t.Errorf("the last frame's blue is %v, want %v", blue, stripes[2])
	}
}

func TestAnUnchangedFrameIsWrittenAgain(t *testing.T) {
	inEveryFormat(t, func(t *testing.T, _, path string) {
		shown := []int{0, 0, 0, 1, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4, 5, 6, 7, 8, 9, 9}
		check(t, clipAt(path).Write(t.Context(), len(shown), func(k int, into *image.NRGBA) error {
			if k > 0 && shown[k] == shown[k-1] {
				clear(into.Pix)
				return ErrUnchanged
			}
			return drawStripes(shown[k], into)
		}))
		frames := decode(t, path)
		if len(frames) != len(shown) {
			t.Fatalf("got %d frames, want %d", len(frames), len(shown))
		}
		for k, frame := range frames {
			if got := frame.NRGBAAt(48, 50); gap(got, greyOf(shown[k])) > 4 {
				t.Errorf("frame %d is %v, want %v", k, got, greyOf(shown[k]))
			}
		}
	})
}
