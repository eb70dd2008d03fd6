package trace

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
)

// A bracket alone is not enough: "[Info] started" may head a list of numbers.
var startsAsJSON = regexp.MustCompile(`^\s*(\{|\[\s*([-\d"{\[\]]|null|NaN|$))`)

// A path is a place in a document, with [] for every element of an array.
const (
	capFrameXTimes   = ".Runs[].CaptureData.MsBetweenPresents[]"
	capFrameXProcess = ".Info.ProcessName"
)

// A document gathers the values at the first path that names frame times.
// It is read a token at a time, so that its other arrays cost no memory.
type document struct {
	decoder *json.Decoder
	input   *io.LimitedReader
	asked   string

	path, column string // where the frame times are, once found
	rival        string
	process      string
	notation     notation
	values       []float64

	// wanted saves judging a path again for each element of an array.
	wanted map[string]bool
}

func readJSON(r io.Reader, o Options, forced unit) (*series, error) {
	d := &document{input: &io.LimitedReader{R: r}, asked: o.Column, notation: notation{unit: forced}, wanted: map[string]bool{}}
	d.decoder = json.NewDecoder(d.input)
	d.decoder.UseNumber()
	if err := d.readAll(); err != nil {
		return nil, fmt.Errorf("JSON, near byte %d: %w", d.decoder.InputOffset(), err)
	}

	switch {
	case d.path == "" && o.Column != "":
		return nil, fmt.Errorf("--column %q names no array in the JSON", o.Column)
	case d.path == "":
		return nil, errors.New("the JSON has no array of frame times; if one goes by another name, pass that to --column")
	case o.Process != "" && d.process == "":
		return nil, errNoProcesses
	case !swapChain{process: d.process}.matches(o.Process):
		return nil, fmt.Errorf("--process %q is not in the log, which has %s", o.Process, excerpt(d.process))
	}
	s := newSeries(ownJSON, d.column)
	s.log.Process, s.values, s.unit = excerpt(d.process), d.values, d.notation.unit
	if strings.EqualFold(d.path, capFrameXTimes) {
		s.log.Format, s.kind = capFrameX, lengths
	}
	if d.rival != "" {
		s.warnOfRival(d.rival)
	}
	return s, nil
}

func (d *document) readAll() error {
	if err := d.readValue("", "", 0); err != nil {
		return err
	}
	if _, err := d.decoder.Token(); !errors.Is(err, io.EOF) {
		return cmp.Or(err, errors.New("more follows the end of the document"))
	}
	return nil
}

func (d *document) token() (json.Token, error) {
	d.input.N = maxLineSize
	token, err := d.decoder.Token()
	switch {
	case err != nil && d.input.N == 0:
		return nil, errLineSize
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errors.New("the file is cut short")
	}
	return token, err
}

// readValue reads the value at path, whose innermost name is key.
func (d *document) readValue(path, key string, depth int) error {
	if depth > maxDepth {
		return errDepth
	}
	token, err := d.token()
	if err != nil {
		return err
	}
	opening, nests := token.(json.Delim)
	if !nests {
		return d.add(path, key, textOf(token))
	}
	for inner := path + "[]"; d.decoder.More(); {
		if opening == '{' {
			if token, err = d.token(); err != nil {
				return err
			}
			key = excerpt(textOf(token))
			inner = path + "." + key
		}
		if err := d.readValue(inner, key, depth+1); err != nil {
			return err
		}
	}
	_, err = d.token()
	return err
}

func (d *document) add(path, key, text string) error {
	if path == capFrameXProcess {
		d.process = text
	}
	wanted, judged := d.wanted[path]
	if !judged {
		const mostRemembered = 1000
		if wanted = d.wants(path, key); len(d.wanted) < mostRemembered {
			d.wanted[path] = wanted
		}
	}
	switch {
	case !wanted:
		return nil
	case d.path == "":
		d.path, d.column = path, key
		d.notation.unit = cmp.Or(d.notation.unit, parseName(key).unit)
	case d.path != path:
		d.rival = cmp.Or(d.rival, dotted(path))
		return nil
	case len(d.values) == maxFrames:
		return errFrames
	}
	value, err := d.notation.read(text)
	d.values = append(d.values, value)
	return err
}

func (d *document) wants(path, key string) bool {
	switch {
	case !strings.Contains(path, "[]"), strings.HasSuffix(path, "[][]"):
		return false // a lone value, or rows whose columns have no names
	case strings.HasPrefix(path, ".Runs[].CaptureData.") && !strings.HasSuffix(path, "[]"):
		return false // null in place of an array
	case d.asked != "":
		return header{parseName(key), parseName(path)}.index(d.asked) >= 0
	}
	return path == "[]" || strings.EqualFold(key, "MsBetweenPresents") || parseName(key).isOwn()
}

func textOf(token json.Token) string {
	if token == nil {
		return ""
	}
	return fmt.Sprint(token)
}

// dotted spells a path as --column takes it.
func dotted(path string) string { return strings.TrimLeft(strings.ReplaceAll(path, "[]", ""), ".") }
