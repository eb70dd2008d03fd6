package files

import (
	"errors"
	"fmt"
	"io/fs"
)

// A Named is a picture or a font, under the name by which a text knows it.
type Named struct {
	Name string
	Data []byte
}

// MostBytes limits a file that is read whole.
const MostBytes = 100 << 20

// Decode returns a file's bytes, and what decode makes of them. It does the work again only once the file has been saved.
func Decode[T any](s *Store, path string, decode func([]byte) (T, error)) (value T, data []byte, err error) {
	known := s.get(path)
	stamp, readable := StampOf(path)
	if value, decoded := known.value.(T); decoded && (stamp == known.stamp || !readable) {
		return value, known.data, nil
	}
	if data, err = readWhole(path); err != nil {
		return value, nil, err
	}
	if value, err = decode(data); err != nil {
		return value, nil, err
	}
	s.put(path, file{value: value, data: data, stamp: stamp})
	return value, data, nil
}

func readWhole(path string) ([]byte, error) {
	data, err := ReadStart(path, MostBytes+1)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, cause.Err
	}
	if len(data) > MostBytes {
		return nil, fmt.Errorf("it is larger than %d MiB", MostBytes>>20)
	}
	return data, err
}
