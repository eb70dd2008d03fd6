// Package outfile writes the files that dtlab makes, and loses none that is
// already there.
package outfile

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

// Create creates a file, and refuses a name that is taken.
func Create(name string) (*os.File, error) {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%q exists, and is left as it is: choose another name", name)
	}
	return file, cannotWrite(name, err)
}

// CreateNew creates stem+extension or, if that exists, the first of stem-2,
// stem-3… that does not.
func CreateNew(stem, extension string) (*os.File, error) {
	name := stem + extension
	for n := 2; ; n++ {
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if !errors.Is(err, fs.ErrExist) {
			return file, cannotWrite(name, err)
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

// Fill writes and closes a new file, and leaves none if that fails.
func Fill(file *os.File, write func(io.Writer) error) error {
	err := write(file)
	if closing := file.Close(); err == nil {
		err = closing
	}
	if err != nil {
		_ = os.Remove(file.Name()) // the failure to write is the one to report
	}
	return cannotWrite(file.Name(), err)
}

// Replace writes a file by way of a draft beside it, so that one already there
// is lost only to a finished one.
func Replace(name string, write func(io.Writer) error) error {
	target := name
	if linked, err := filepath.EvalSymlinks(name); err == nil {
		target = linked
	}
	extension := filepath.Ext(target)
	draft, err := CreateNew(strings.TrimSuffix(target, extension)+".partial", extension)
	if err == nil {
		err = Fill(draft, write)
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

// PNG returns the function that writes a picture, for Fill and Replace.
func PNG(picture image.Image) func(io.Writer) error {
	return func(w io.Writer) error { return png.Encode(w, picture) }
}

// Text is like PNG, for text.
func Text(text string) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	}
}
