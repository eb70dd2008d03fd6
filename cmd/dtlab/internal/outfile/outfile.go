// Package outfile writes the files that dtlab makes, and loses none that is
// already there.
//
// A new file comes from [Create] or [CreateNew]. A file that may exist is
// written as a [Draft], which replaces it only when complete. [Check] refuses
// beforehand what must not be replaced.
package outfile

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"image/png"
	"io"
	"io/fs"
	"os"

	"dtlab/cmd/dtlab/internal/shutdown"
)

const createFlags = os.O_WRONLY | os.O_CREATE | os.O_EXCL

// Create creates a file, and refuses a name that is taken.
func Create(name string) (*os.File, error) {
	file, err := os.OpenFile(name, createFlags, 0o666)
	if errors.Is(err, fs.ErrExist) {
		return nil, fmt.Errorf("%q exists, and is left as it is: choose another name", name)
	}
	return file, cannotWrite(name, err)
}

// CreateNew creates stem+extension or, if that exists, the first of stem-2,
// stem-3… that does not.
func CreateNew(stem, extension string) (file *os.File, err error) {
	name, err := firstFreeName(stem, extension, func(name string) error {
		file, err = os.OpenFile(name, createFlags, 0o666)
		return err
	})
	return file, cannotWrite(name, err)
}

// firstFreeName tries the names of CreateNew until create finds one not taken.
func firstFreeName(stem, extension string, create func(name string) error) (string, error) {
	name := stem + extension
	for n := 2; ; n++ {
		err := create(name)
		if !errors.Is(err, fs.ErrExist) {
			return name, err
		}
		name = fmt.Sprintf("%s-%d%s", stem, n, extension)
	}
}

// Fill writes and closes a new file, and leaves none if that fails or the
// program exits first.
func Fill(file *os.File, write func(io.Writer) error) error {
	remove := func() {
		// Windows cannot remove an open file. The failure to write is the one to report.
		_ = file.Close()
		_ = os.Remove(file.Name())
	}
	release, _ := shutdown.Guard(func() error { return nil }, remove)
	defer release()
	err := cmp.Or(write(file), file.Close())
	if err != nil {
		remove()
	}
	return cannotWrite(file.Name(), err)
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
