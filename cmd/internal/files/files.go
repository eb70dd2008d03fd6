// Package files supplies the scripts and the logs that settings name: from disk, or from
// memory, where a take or a typed practice has put them.
package files

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"slices"
	"sync"

	"dtlab/cmd/internal/diagnosis"
	"dtlab/cmd/internal/trace"
	"dtlab/scenes"
)

// A Store is a [scenes.Files] that remembers what it has read. So a pipe that has been drained,
// or a file that has been deleted, is still as it was. The zero value is ready for several goroutines to use.
type Store struct {
	// Command is the user's own loop. It is set before any use, and from the command line alone.
	Command []string

	mutex sync.Mutex
	files map[string]file
}

type file struct {
	script []byte
	log    *scenes.Trace
	// value is what [Decode] made of data.
	value any
	data  []byte
	// A log is read again only if its options or its stamp differ.
	options  trace.Options
	stamp    Stamp
	inMemory bool
	// open, if set, stands in for the disk.
	open func() io.Reader
}

// A Stamp changes when a file is saved.
type Stamp struct{ size, modified int64 }

// StampOf returns a file's stamp. It is not found for what cannot be read twice, or at all.
func StampOf(path string) (stamp Stamp, found bool) {
	info, err := os.Stat(path)
	if err != nil || !info.Mode().IsRegular() {
		return Stamp{}, false
	}
	return Stamp{info.Size(), info.ModTime().UnixNano()}, true
}

// AddScript has a name stand for a script in memory.
func (s *Store) AddScript(name, text string) {
	s.put(name, file{script: append([]byte{}, text...), inMemory: true})
}

// AddLog has a name stand for a log in memory.
func (s *Store) AddLog(name string, log *scenes.Trace) {
	s.put(name, file{log: log, inMemory: true})
}

// AddReader has a name stand for a log that is on no disk, such as one dropped on a web page.
func (s *Store) AddReader(name string, open func() io.Reader) { s.put(name, file{open: open}) }

// InMemory reports whether a name stands for a file in memory.
func (s *Store) InMemory(name string) bool { return s.get(name).inMemory }

// Paths lists the files that have been read from disk.
func (s *Store) Paths() []string {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(s.files)), func(path string) bool { return s.files[path].inMemory })
}

// Program is the optional method of [scenes.Files].
func (s *Store) Program() []string { return s.Command }

// Script implements [scenes.Files].
func (s *Store) Script(_ context.Context, path string) ([]byte, error) {
	known := s.get(path)
	if _, readable := StampOf(path); known.script != nil && (known.inMemory || !readable) {
		return known.script, nil
	}
	text, err := ReadStart(path, MostOfAScript)
	if cause, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("cannot read the script %q: %w", path, cause.Err)
	}
	s.put(path, file{script: text})
	return text, err
}

// MostOfAScript is more than any script may hold, but not all of a huge file.
const MostOfAScript = 16 << 20

// ReadStart returns no more than that many bytes from the start of a file.
func ReadStart(path string, most int64) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close() //nolint:errcheck // it is only read
	return io.ReadAll(io.LimitReader(f, most))
}

// Log implements [scenes.Files].
func (s *Store) Log(ctx context.Context, path string, options map[string]string) (*scenes.Trace, error) {
	known, wanted := s.get(path), LogOptions(options)
	stamp, readable := StampOf(path)
	if known.log != nil && (known.inMemory || known.options == wanted && (stamp == known.stamp || !readable)) {
		return known.log, nil
	}
	log, err := s.ReadLog(ctx, path, wanted)
	if err != nil {
		return nil, err
	}
	for i, warning := range log.Warnings {
		log.Warnings[i] = log.Name + ": " + warning
	}
	if log.Process != "" {
		log.Name += " (" + log.Process + ")"
	}
	replay := diagnosis.Replay(log)
	s.put(path, file{log: replay, options: wanted, stamp: stamp, open: known.open})
	return replay, nil
}

// ReadLog reads all that a log holds, each time.
func (s *Store) ReadLog(ctx context.Context, path string, options trace.Options) (*trace.Log, error) {
	if open := s.get(path).open; open != nil {
		return trace.Read(ctx, path, open(), options)
	}
	return trace.Open(ctx, path, options)
}

// LogOptions returns the reader's options for those of [scenes.Files].
func LogOptions(options map[string]string) trace.Options {
	return trace.Options{Process: options["process"], Column: options["column"], Unit: options["unit"]}
}

func (s *Store) get(path string) file {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return s.files[path]
}

func (s *Store) put(path string, f file) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if s.files == nil {
		s.files = map[string]file{}
	}
	s.files[path] = f
}
