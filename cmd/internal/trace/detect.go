package trace

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A reader reduces the text of one kind of log to a series. A known forced unit overrides the log's own.
type reader func(text io.Reader, o Options, forced unit) (*series, error)

// textOfFile unpacks a file if it is gzipped, and decodes it.
func textOfFile(ctx context.Context, file io.Reader) (io.Reader, error) {
	raw := bufio.NewReaderSize(&meter{ctx: ctx, r: file}, 64<<10)
	if magic, _ := raw.Peek(2); string(magic) == "\x1f\x8b" {
		unpacked, err := gzip.NewReader(raw)
		if err != nil {
			return nil, gzipError(err)
		}
		raw = bufio.NewReaderSize(&meter{ctx: ctx, r: gzipErrors{unpacked}}, 64<<10)
	}
	return transform.NewReader(raw, unicode.BOMOverride(transform.Nop)), nil
}

// gzipErrors keeps a damaged archive from passing for a log that was cut short.
type gzipErrors struct{ io.Reader }

func (g gzipErrors) Read(p []byte) (int, error) {
	n, err := g.Reader.Read(p)
	if err != nil && !errors.Is(err, io.EOF) {
		err = gzipError(err)
	}
	return n, err
}

func gzipError(err error) error {
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("the gzip archive is cut short")
	}
	return fmt.Errorf("unpacking: %w", err)
}

// detect chooses the reader from the head of the text.
func detect(head []byte, o Options) (reader, error) {
	start := head[:min(len(head), 4096)]
	switch {
	case len(head) < maxPreambleSize && len(bytes.TrimSpace(head)) == 0:
		return nil, errors.New("the file is empty")
	case bytes.IndexByte(start, 0) >= 0:
		return nil, errors.New("the file is binary, or UTF-16 with no byte-order mark: unpack it, or save it as UTF-8 CSV")
	case startsAsJSON.Match(start):
		return detectJSON(head, o), nil
	case isSurfaceFlinger(head):
		return readSurfaceFlinger, nil
	case o.Unit == "" && lacksLayer(head):
		return nil, errNoLayer
	case metalLine.Match(head):
		return readMetalHUD, nil
	}
	for line := newLineReader(bytes.NewReader(head)); line.next() && line.nearTop(); {
		switch {
		case isAfterburnerHeader(line):
			return readAfterburner, nil
		case isFramestatsHeader(line):
			return readFramestats, nil
		}
	}
	return detectPrinted(head, o), nil
}
