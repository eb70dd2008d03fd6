// Package trace reads the frame times of real games from the logs that capture
// tools, engines and people write.
//
// [Open] chooses a reader by the content. Each reader reduces the file to
// one series of numbers, which is then turned into seconds. Whatever was left
// out or guessed on the way is recorded in the [Log].
package trace

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"dtlab/gfx"
)

// Options override what the reader would choose. Messages call them --process,
// --column and --unit.
type Options struct {
	// Process is a process's name or ID, or the address of a swap chain.
	Process string
	// Column is a name, names joined by "+", or a position counted from 1.
	Column string
	// Unit is s, ms, us, ns or fps.
	Unit string
}

// A Log holds the frames of one process. Its strings are safe to print.
type Log struct {
	// Name is the file's name without its folder.
	Name string
	// Format, Process, Column and Unit say what was read, and how. Process and
	// Column are empty if the file names none.
	Format, Process, Column, Unit string
	// Processes and Columns are what Options could choose, in a log that has several.
	Processes, Columns []string
	// Frames are in seconds. There is at least one.
	Frames []float64
	// Shown is nil without display times. Otherwise it says when each of Frames was shown, in seconds,
	// or NaN if it never was. Frame k reads the clock at the sum of Frames[:k], in every format: where
	// only presents are timed, that is when the frame before is presented. A log gives only the
	// differences, so the times are placed as early as they can be with no frame shown before it ends.
	Shown []float64
	// Refresh is the display's period in seconds, as Shown reveals it. It is 0 if there is none.
	Refresh float64
	// Details is nil, or has an entry for each of Frames.
	Details []Detail
	// GPUFromPresent is whether their GPU time runs from a frame's present until it was finished, as in older logs.
	GPUFromPresent bool
	// Latency and GPULoad, which is from 0 to 1, are means over the whole file. They are zero if it has none.
	Latency Latency
	GPULoad float64
	// Skipped counts what is not in Frames, by reason.
	Skipped Skipped
	// Warnings name each guess and doubt.
	Warnings []string

	// Caution says in a few words why Frames are not the game's frames, one by one. It is empty if they are.
	Caution string
	// CoarseTimer is whether many frames read 0, and so are not in Frames.
	CoarseTimer bool
	// Misread is whether no game could have such frames.
	Misread bool
	// Deadlines is whether Details say which frames were late.
	Deadlines bool
	// Sampled is whether frames are missing between those of the log.
	Sampled bool
	// Stall is the longest frame that was too long to keep, in seconds, or 0.
	Stall float64
	// Composited is whether Frames were timed by a compositor. They then say nothing of the game's
	// own clock, and a long one may be a time when nothing was drawn.
	Composited bool
	// StatedRefresh is the display's period in seconds, if a log without display times gives it.
	StatedRefresh float64

	// First and Start are the index and the time in the whole log of the first of Frames. See [Log.Stretch].
	First int
	Start float64
}

// Open reads the log at path. An error names the file and the cause, and is
// safe to print.
func Open(ctx context.Context, path string, o Options) (*Log, error) {
	log, err := readFile(ctx, path, o)
	return named(path, log, err)
}

// Read is like [Open], for a file that is on no disk.
func Read(ctx context.Context, name string, r io.Reader, o Options) (*Log, error) {
	log, err := read(ctx, r, o)
	return named(name, log, err)
}

func named(path string, log *Log, err error) (*Log, error) {
	if err != nil {
		if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathErr.Err // or the file would be named twice
		}
		return nil, printableError{fmt.Errorf("%s: %w", path, err)}
	}
	log.Name = gfx.Printable(filepath.Base(path))
	return log, nil
}

func readFile(ctx context.Context, path string, o Options) (*Log, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close() //nolint:errcheck // nothing was written
	if info, err := file.Stat(); err == nil && info.Size() > maxFileSize {
		return nil, errFileSize
	}
	return read(ctx, file, o)
}

func read(ctx context.Context, r io.Reader, o Options) (*Log, error) {
	forced, known := unitNamed(o.Unit)
	if o.Unit != "" && !known {
		return nil, fmt.Errorf("--unit %q is not one of s, ms, us, ns and fps", o.Unit)
	}

	text, err := textOfFile(ctx, r)
	if err != nil {
		return nil, err
	}
	head, err := io.ReadAll(io.LimitReader(text, maxPreambleSize))
	if err != nil {
		return nil, err
	}
	readSeries, err := detect(head, o)
	if err != nil {
		return nil, err
	}
	s, err := readSeries(io.MultiReader(bytes.NewReader(head), text), o, forced)
	if errors.Is(err, errNoColumn) {
		return nil, withCandidates(err, readSeries, head, forced)
	}
	if err != nil {
		return nil, err
	}
	return s.toLog()
}
