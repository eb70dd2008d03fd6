package video

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// A draft is where a clip grows until it is whole.
type draft struct {
	path    string
	publish func() error // puts the finished clip in its place
}

// newFileDraft makes an empty file beside the target, since only a rename
// within one disk replaces a file in a single step.
func newFileDraft(target string) (draft, error) {
	ext := filepath.Ext(target)
	if resolved, err := filepath.EvalSymlinks(target); err == nil {
		target = resolved // a link stays a link
	}
	old, err := os.Stat(target)
	if err == nil {
		if !old.Mode().IsRegular() {
			return draft{}, errors.New("that name is taken by something other than a file")
		}
		// A rename would ignore that the file is read-only.
		if err := touch(target, 0); err != nil {
			return draft{}, unwritable(target, err)
		}
	}
	path, err := claim(strings.TrimSuffix(target, ext), ext, func(path string) error {
		return touch(path, os.O_CREATE|os.O_EXCL)
	})
	return draft{path, func() error {
		if err := flush(path); err != nil {
			return err
		}
		if old != nil {
			_ = os.Chmod(path, old.Mode()) // some disks have no permissions to keep
		}
		return os.Rename(path, target)
	}}, err
}

// claim creates STEM.partial.EXT, or the first free of STEM.partial-2.EXT and
// so on: a draft that is already there is someone's clip, or still growing.
func claim(stem, ext string, create func(path string) error) (string, error) {
	path := stem + ".partial" + ext
	for n := 2; ; n++ {
		err := create(path)
		if err == nil {
			return path, nil
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", unwritable(filepath.Dir(path), err)
		}
		path = fmt.Sprintf("%s.partial-%d%s", stem, n, ext)
	}
}

// unwritable rewords a *fs.PathError, whose own path the user never typed.
func unwritable(place string, err error) error {
	return fmt.Errorf("cannot write to %q: %w", place, errors.Unwrap(err))
}

func touch(path string, flags int) error {
	f, err := os.OpenFile(path, os.O_WRONLY|flags, 0o666)
	if err != nil {
		return err
	}
	return f.Close()
}

// flush waits for the disk, as some report that they are full only then.
func flush(path string) error {
	f, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	return errors.Join(f.Sync(), f.Close())
}
