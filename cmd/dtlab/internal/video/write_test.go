package video

import (
	"context"
	"errors"
	"image"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"
)

// wantNoTrace fails if attempt changes anything in a folder that holds an old clip.
func wantNoTrace(t *testing.T, dir, path string, attempt func()) {
	t.Helper()
	putOldClip(t, path)
	before := contents(t, dir)
	attempt()
	if after := contents(t, dir); !maps.Equal(before, after) {
		t.Errorf("the folder changed, and now holds %v", slices.Sorted(maps.Keys(after)))
	}
}

// wantDraft checks that the old clip is whole and gives the frames in the draft beside it.
func wantDraft(t *testing.T, path string) (draft string, frames int) {
	t.Helper()
	old, draft := path, strings.Replace(path, "/clip.", "/clip.partial.", 1)
	if strings.HasSuffix(path, "/") {
		old, draft = path+"frame-0000000.png", path+"frames.partial/"
	}
	if string(must(os.ReadFile(old))) != "old" {
		t.Error("the old clip was harmed")
	}
	return draft, len(decode(t, draft))
}

// writeAndCancel cancels a clip of ten frames once n of them are drawn.
func writeAndCancel(t *testing.T, path string, n int) error {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	clip := clipAt(path)
	left := clip.Draws(10) - 10 + n + 1
	err := clip.Write(ctx, 10, func(k int, into *image.NRGBA) error {
		if left--; left == 0 {
			cancel()
		}
		return drawStripes(k, into)
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got the error %v, want a cancellation", err)
	}
	return err
}

func TestCancellingLeavesAPlayableDraft(t *testing.T) {
	inEveryFormat(t, func(t *testing.T, _, path string) {
		putOldClip(t, path)
		err := writeAndCancel(t, path, 4)
		draft, frames := wantDraft(t, path)
		wantError(t, err, "4 of 10", strings.TrimSuffix(draft, "/"))
		if frames != 4 {
			t.Errorf("the draft has %d frames, want 4", frames)
		}
	})
}

func TestAnEarlierDraftIsKept(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	putOldClip(t, dir+"/a.partial.mp4")
	wantError(t, writeAndCancel(t, dir+"/a.mp4", 1), "a.partial-2.mp4")
	if contents(t, dir)["a.partial.mp4"] != "old" {
		t.Error("the earlier draft was harmed")
	}
}

func TestCancellingBeforeAnyFrameLeavesNothing(t *testing.T) {
	inEveryFormat(t, func(t *testing.T, dir, path string) {
		wantNoTrace(t, dir, path, func() {
			ctx, cancel := context.WithCancel(t.Context())
			err := clipAt(path).Write(ctx, 10, func(int, *image.NRGBA) error {
				cancel()
				return ctx.Err()
			})
			if !errors.Is(err, context.Canceled) {
				t.Errorf("got the error %v, want a cancellation", err)
			}
			wantError(t, err, "before the first frame")
		})
	})
}

func TestAFailureToDrawLeavesNothing(t *testing.T) {
	inEveryFormat(t, func(t *testing.T, dir, path string) {
		wantNoTrace(t, dir, path, func() {
			lost := errors.New("lost the GPU")
			err := clipAt(path).Write(t.Context(), 10, func(k int, into *image.NRGBA) error {
				if k == 3 {
					return lost
				}
				return drawStripes(k, into)
			})
			if !errors.Is(err, lost) {
				t.Errorf("got the error %v, want %v", err, lost)
			}
		})
	})
}

func TestRefusalsComeBeforeAnyDrawing(t *testing.T) {
	t.Chdir(t.TempDir())
	check(t, os.Mkdir("folder.mp4", 0o777))
	putOldClip(t, "file")
	refuse := func(int, *image.NRGBA) error { return errors.New("drew a frame") }
	for path, phrase := range map[string]string{
		"missing/a.gif": "create its folder first",
		"missing/a/":    "create its folder first",
		"file/":         `cannot write "file/"`,
		"folder.mp4":    "other than a file",
	} {
		wantError(t, clipAt(path).Write(t.Context(), 1, refuse), path, phrase)
	}
	wantError(t, clipAt("a.mp4").Write(t.Context(), 0, refuse), "at least one frame")
}

func TestAFinishedClipIsKeptIfItCannotTakeItsName(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	err := clipAt(dir+"/a.mp4").Write(t.Context(), 1, func(int, *image.NRGBA) error {
		return os.Mkdir(dir+"/a.mp4", 0o777)
	})
	wantError(t, err, "kept in", "a.partial.mp4")
	if frames := decode(t, dir+"/a.partial.mp4"); len(frames) != 1 {
		t.Errorf("the draft has %d frames, want 1", len(frames))
	}
}

func TestAFolderLosesOnlyStaleFrames(t *testing.T) {
	t.Parallel()
	dir := t.TempDir() + "/"
	check(t, clipAt(dir).Write(t.Context(), 5, drawBall))
	want := []string{".", "frame-0000000.png", "frame-0000001.png"}
	for _, name := range []string{"frame-0000003.png.bak", "frame-7.png", "my-frame-0000004.png", "notes.txt"} {
		putOldClip(t, dir+name)
		want = append(want, name)
	}
	check(t, clipAt(dir).Write(t.Context(), 2, drawStripes))
	if got := slices.Sorted(maps.Keys(contents(t, dir))); !slices.Equal(got, want) {
		t.Errorf("the folder holds %v, want %v", got, want)
	}
	if got := decode(t, dir)[1].NRGBAAt(0, 0); got != stripes[0] {
		t.Errorf("frame 1 starts with %v, want the new clip's %v", got, stripes[0])
	}
}

func TestCancellingClosesTheClipWhileDrawIsStuck(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	err := clipAt(dir+"/a.mp4").Write(ctx, 10, func(k int, into *image.NRGBA) error {
		if k < 3 {
			return drawStripes(k, into)
		}
		cancel()
		// An MP4 gets its index, the moov box, when it is closed. The limit only ends a test that has failed.
		for limit := time.Now().Add(time.Minute); !strings.Contains(contents(t, dir)["a.partial.mp4"], "moov"); {
			if time.Now().After(limit) {
				t.Fatal("the clip was not closed")
			}
			time.Sleep(20 * time.Millisecond)
		}
		return nil
	})
	wantError(t, err, "3 of 10")
}
