package outfile

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
)

// An InputError says that an output is a file that the command also reads.
type InputError struct{ Output, Input string }

func (e InputError) Error() string {
	return fmt.Sprintf("writing %q would replace the input %q: choose another name", e.Output, e.Input)
}

// Check refuses outputs that must not be replaced: any of the inputs, under
// whatever name or link, and whatever is read-only or is not a file. It changes
// nothing, so a command can call it for all its outputs before any slow work.
func Check(outputs, inputs []string) error {
	read := make([]fs.FileInfo, len(inputs))
	for i, input := range inputs {
		read[i], _ = os.Stat(input) // an input that is gone cannot be replaced
	}
	for _, output := range outputs {
		old, _ := os.Stat(output)
		for i, input := range inputs {
			if os.SameFile(old, read[i]) {
				return InputError{output, input}
			}
		}
		if _, err := replaceable(output); err != nil {
			return err
		}
	}
	return nil
}

// replaceable returns the file that writing to name would replace, or nil if there is none.
func replaceable(name string) (fs.FileInfo, error) {
	old, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, cannotWrite(name, err)
	case !old.Mode().IsRegular():
		return nil, cannotWrite(name, errors.New("that name is taken by something other than a file"))
	case old.Mode()&0o222 == 0: // root could open it all the same
		return nil, cannotWrite(name, errors.New("the file is read-only"))
	}
	// A rename asks only for the folder's permission, so ask for the file's.
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err != nil {
		return nil, cannotWrite(name, err)
	}
	return old, cannotWrite(name, file.Close())
}
