//go:build unix

package outfile

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func check(t *testing.T, errs ...error) {
	t.Helper()
	if err := errors.Join(errs...); err != nil {
		t.Fatal(err)
	}
}

// inFolderWithOld moves to a folder that holds only old.png.
func inFolderWithOld(t *testing.T, mode fs.FileMode) {
	t.Chdir(t.TempDir())
	check(t, os.WriteFile("old.png", []byte("old"), mode), os.Chmod("old.png", mode))
}

// wantFile also checks that no draft is left.
func wantFile(t *testing.T, name, text string) {
	t.Helper()
	got, err := os.ReadFile(name)
	drafts, _ := filepath.Glob("*partial*")
	if string(got) != text || drafts != nil {
		t.Errorf("%s holds %q (%v), want %q; the drafts are %v", name, got, err, text, drafts)
	}
}

func modeOf(t *testing.T, name string) fs.FileMode {
	t.Helper()
	info, err := os.Lstat(name)
	check(t, err)
	return info.Mode()
}

func TestReplaceKeepsTheMode(t *testing.T) {
	for _, mode := range []fs.FileMode{0o600, 0o666, 0o750} {
		inFolderWithOld(t, mode)
		check(t, Replace(t.Context(), "old.png", func(w io.Writer) error {
			if draft := modeOf(t, "old.partial.png"); draft&^mode != 0 {
				t.Errorf("the draft of a file with the mode %v has %v", mode, draft)
			}
			return Text("new")(w)
		}))
		wantFile(t, "old.png", "new")
		if got := modeOf(t, "old.png"); got != mode {
			t.Errorf("the mode %v became %v", mode, got)
		}
	}
}

func TestReplaceKeepsLinks(t *testing.T) {
	inFolderWithOld(t, 0o644)
	check(t, os.MkdirAll("a/b", 0o777), os.Symlink("a/b", "short"),
		os.Symlink("old.png", "one.png"), os.Symlink("one.png", "two.png"),
		os.Symlink("absent.png", "dangling.png"), os.Symlink("../up.png", "a/b/link.png"))
	for link, target := range map[string]string{"one.png": "old.png", "two.png": "old.png", "dangling.png": "absent.png", "short/link.png": "a/up.png"} {
		check(t, Replace(t.Context(), link, Text(link)))
		wantFile(t, target, link)
		if modeOf(t, link)&fs.ModeSymlink == 0 {
			t.Errorf("%s is no longer a link", link)
		}
	}
}

func TestWhatCannotBeReplacedIsRefusedBeforeWriting(t *testing.T) {
	inFolderWithOld(t, 0o444)
	check(t, os.Symlink("old.png", "link.png"), os.Symlink("loop.png", "loop.png"), os.Mkdir("folder.png", 0o777), syscall.Mkfifo("pipe.png", 0o666))
	for name, phrase := range map[string]string{
		"old.png": "read-only", "link.png": "read-only", "loop.png": "symbolic links",
		"folder.png": "other than a file", "pipe.png": "other than a file",
	} {
		write := func(io.Writer) error { return errors.New("began to write") }
		for _, err := range []error{Check([]string{"free.png", name}, nil), Replace(t.Context(), name, write)} {
			if err == nil || !strings.Contains(err.Error(), phrase) || !strings.Contains(err.Error(), name) {
				t.Errorf("%s: got %v, want an error with %q", name, err, phrase)
			}
		}
	}
	wantFile(t, "old.png", "old")
}

func TestAFailedOrCancelledWriteLeavesTheOldFile(t *testing.T) {
	inFolderWithOld(t, 0o644)
	full := errors.New("the disk is full")
	if err := Replace(t.Context(), "old.png", func(io.Writer) error { return full }); !errors.Is(err, full) {
		t.Errorf("got %v, want %v", err, full)
	}
	wantFile(t, "old.png", "old")

	ctx, cancel := context.WithCancel(t.Context())
	if err := Replace(ctx, "old.png", func(io.Writer) error { cancel(); return nil }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want a cancellation", err)
	}
	wantFile(t, "old.png", "old")
}

func TestCheckKnowsAnInputByAnyName(t *testing.T) {
	inFolderWithOld(t, 0o644)
	absolute, err := filepath.Abs("old.png")
	check(t, err, os.Symlink("old.png", "link.png"), os.Link("old.png", "hard.png"), os.Symlink(".", "here"), os.WriteFile("copy.png", []byte("old"), 0o644))
	names := []string{"old.png", "./old.png", absolute, "link.png", "hard.png", "here/old.png"}
	for _, output := range names {
		for _, input := range names {
			if err := Check([]string{"new.png", output}, []string{"", "gone.csv", input}); !errors.Is(err, InputError{output, input}) {
				t.Errorf("writing %s over %s gave %v", output, input, err)
			}
		}
	}
	check(t, Check([]string{"new.png", "copy.png"}, append(names, "gone.csv")))
}

func TestNewFilesTakeNoNameThatIsInUse(t *testing.T) {
	inFolderWithOld(t, 0o644)
	if _, err := Create("old.png"); err == nil {
		t.Error("Create took a name that is in use")
	}
	for _, want := range []string{"old-2.png", "old-3.png"} {
		file, err := CreateNew("old", ".png")
		check(t, err)
		check(t, Fill(file, Text(want)))
		wantFile(t, want, want)
	}
	wantFile(t, "old.png", "old")

	file, err := Create("new.png")
	check(t, err)
	err = Fill(file, func(io.Writer) error { return errors.New("the disk is full") })
	if _, missing := os.Stat("new.png"); err == nil || missing == nil {
		t.Errorf("a failed Fill gave %v, and looking for its file gave %v", err, missing)
	}
}
