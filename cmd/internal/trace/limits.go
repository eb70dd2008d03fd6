package trace

import (
	"context"
	"errors"
	"io"
)

const (
	maxFileSize = 4 << 30
	maxFrames   = 20_000_000
	// These keep a strange file from costing memory that holds no frames.
	maxLineSize  = 1 << 20
	maxNamesSize = 1 << 20
	maxDepth     = 100
	// These bound what may stand above a header.
	maxPreambleLines = 1000
	maxPreambleSize  = 1 << 20
)

var (
	errFileSize  = errors.New("the file is over the limit of 4 GiB")
	errFrames    = errors.New("the log is over the limit of 20 million frames")
	errLineSize  = errors.New("over the limit of 1 MiB for a line or a JSON value")
	errNamesSize = errors.New("the names of the processes are over the limit of 1 MiB in all")
	errDepth     = errors.New("nested deeper than the limit of 100 levels")
)

// A meter stops a read that is cancelled, or that passes maxFileSize: a pipe
// has no size to check beforehand.
type meter struct {
	ctx  context.Context
	r    io.Reader
	size int64
}

func (m *meter) Read(p []byte) (int, error) {
	if err := m.ctx.Err(); err != nil {
		return 0, err
	}
	n, err := m.r.Read(p)
	if m.size += int64(n); m.size > maxFileSize {
		return 0, errFileSize
	}
	return n, err
}
