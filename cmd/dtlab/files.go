package main

import (
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// createNew creates stem+extension or, if that exists, the first of stem-2,
// stem-3… that does not.
func createNew(stem, extension string) (*os.File, error) {
	name := stem + extension
	for n := 2; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, cannotWrite(name, err)
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

// fill writes and closes a new file, and leaves none if that fails.
func fill(file *os.File, write func(io.Writer) error) error {
	err := write(file)
	if closing := file.Close(); err == nil {
		err = closing
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the failure to write is the one to report
	}
	return cannotWrite(file.Name(), err)
}

// replace writes a file by way of a draft beside it, so that one already there
// is lost only to a finished one.
func replace(name string, write func(io.Writer) error) error {
	target := name
	if linked, err := filepath.EvalSymlinks(name); err == nil {
		target = linked
	}
	extension := filepath.Ext(target)
	draft, err := createNew(strings.TrimSuffix(target, extension)+".partial", extension)
	if err == nil {
		err = fill(draft, write)
	}
	if err == nil {
		if err = os.Rename(draft.Name(), target); err != nil {
			_ = os.Remove(draft.Name())
		}
	}
	return cannotWrite(name, err)
}

// cannotWrite words an error, if there is one, by its first cause and the user's name for the file.
func cannotWrite(name string, err error) error {
	if err == nil {
		return nil
	}
	for errors.Unwrap(err) != nil {
		err = errors.Unwrap(err)
	}
	advice := "choose another place"
	if errors.Is(err, fs.ErrNotExist) {
		advice = "create its folder first"
	}
	return fmt.Errorf("cannot write %q: %w; %s", name, err, advice)
}

func pngOf(picture image.Image) func(io.Writer) error {
	return func(w io.Writer) error { return png.Encode(w, picture) }
}
