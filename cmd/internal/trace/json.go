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
	capFrameXData    = ".Runs[].CaptureData."
	capFrameXTimes   = capFrameXData + "MsBetweenPresents[]"
	capFrameXProcess = ".Info.ProcessName"
	capFrameXVersion = ".Info.AppVersion"
)

var errCutShort = errors.New("the file is cut short")

// A document gathers the values at the first path that best names frame times.
// It is read a token at a time, so that its other arrays cost no memory.
type document struct {
	decoder *json.Decoder
	input   *io.LimitedReader
	asked   string
	forced  unit

	path, column string // where the frame times are, once found
	rank         rank
	rival        string
	process      string
	notation     notation
	values       []float64
	cutShort     int

	// ranks saves judging a path again for each element of an array.
	ranks map[string]rank
	// others are the paths of other numbers that --column could choose.
	others    []string
	records   jsonRecords
	chrome    chromeEvents
	capFrameX capFrameXDisplay
}

// readJSON reads one document, or with lines any number of them.
func readJSON(r io.Reader, o Options, forced unit, lines bool) (*series, error) {
	d := &document{input: &io.LimitedReader{R: r}, asked: o.Column, forced: forced, ranks: map[string]rank{}}
	d.chrome.draws, d.chrome.callbacks = newProcesses(nil, o.Process), newProcesses(nil, o.Process)
	d.records.processes = newProcesses(nil, o.Process)
	d.decoder = json.NewDecoder(d.input)
	d.decoder.UseNumber()
	format, readAll := ownJSON, d.readOne
	if lines {
		format, readAll = jsonLines, d.readLines
	}
	err := readAll()
	// A trace need not close its array, so that a program that crashes still leaves one.
	unclosed := errors.Is(err, errCutShort) && d.chrome.hasFrames()
	if err != nil && !unclosed {
		return nil, fmt.Errorf("JSON, near byte %d: %w", d.decoder.InputOffset(), err)
	}

	switch {
	case d.chrome.hasFrames() && (o.Column == "" || strings.EqualFold(o.Column, drawEvent) || strings.EqualFold(o.Column, callbackEvent)):
		return d.chrome.toSeries(o.Column, forced, unclosed)
	case d.path == "":
		return nil, d.refusal()
	}
	s := newSeries(format, d.column)
	if err := d.chooseProcess(s, o.Process); err != nil {
		return nil, err
	}
	s.unit, s.suffixed, s.otherColumns = d.notation.unit, d.notation.suffixed, d.others != nil
	s.skip(cutShort, d.cutShort)
	if strings.EqualFold(d.path, capFrameXTimes) {
		s.log.Format, s.kind, s.intervals = capFrameX, lengths, d.capFrameX.intervals(d.values)
	}
	if d.chrome.found && o.Column == "" {
		s.warn("the trace has no DrawFrame events, so took %q for frame times", excerpt(dotted(d.path)))
	}
	if d.rival != "" {
		s.warnOfRival(d.rival)
	}
	return s, nil
}

// chooseProcess gives s the values of the process that is asked for, or of the likeliest.
func (d *document) chooseProcess(s *series, asked string) error {
	switch {
	case len(d.records.processes.groups) > 0:
		return d.records.processes.choose(s)
	case asked != "" && d.process == "":
		return errNoProcesses
	case !swapChain{process: d.process}.matches(asked):
		return fmt.Errorf("--process %q is not in the log, which has %s", asked, excerpt(d.process))
	}
	s.log.Process, s.values = excerpt(d.process), d.values
	return nil
}

// refusal says why no frame times were found.
func (d *document) refusal() error {
	switch {
	case d.chrome.found && d.asked == "":
		return errors.New("the trace has no DrawFrame events: record it in Chrome's Performance panel while the page is drawing")
	case d.others == nil:
		return errors.New("the JSON has no array of frame times, nor any other array of numbers with a name")
	case d.asked != "":
		return fmt.Errorf("--column %q names no array in the JSON, which has %s", d.asked, listOf(d.others))
	}
	return fmt.Errorf("the JSON has no array of frame times among: %s; --column chooses one", listOf(d.others))
}

func (d *document) readOne() error {
	if err := d.readValue("", "", 0); err != nil {
		return err
	}
	return d.readEnd()
}

func (d *document) readEnd() error {
	_, err := d.decoder.Token()
	switch {
	case d.input.N == 0:
		return errLineSize
	case errors.Is(err, io.EOF):
		return nil
	}
	return cmp.Or(err, errors.New("more follows the end of the document"))
}

func (d *document) token() (json.Token, error) {
	d.input.N = maxLineSize
	token, err := d.decoder.Token()
	switch {
	case err != nil && d.input.N == 0:
		return nil, errLineSize
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, errCutShort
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
	if _, err := d.token(); err != nil {
		return err
	}
	if path == "[]" {
		d.values, err = d.records.end(d.values)
	}
	if err == nil && isChromeEvent(path) {
		err = d.chrome.endEvent()
	}
	return err
}

func (d *document) add(path, key, text string) error {
	if path == capFrameXProcess {
		d.process = text
	}
	d.records.set(path, text)
	d.chrome.set(path, text)
	d.capFrameX.add(path, text)
	rank := d.judge(path, key, text)
	switch {
	case rank == otherName || rank < d.rank:
		return nil
	case rank > d.rank:
		d.path, d.column, d.rank, d.rival, d.values = path, key, rank, "", nil
		d.records.restart()
		d.notation = notation{unit: cmp.Or(d.forced, parseName(key).unit)}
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

func (d *document) judge(path, key, text string) rank {
	const mostRemembered = 1000
	rank, judged := d.ranks[path]
	if judged {
		return rank
	}
	switch {
	case !strings.Contains(path, "[]"), strings.HasSuffix(path, "[][]"):
		return otherName // a lone value, or rows whose columns have no names
	case strings.HasPrefix(path, capFrameXData) && !strings.HasSuffix(path, "[]"):
		return otherName // null in place of an array
	case d.asked == "" && (path == "[]" || strings.EqualFold(key, "MsBetweenPresents")):
		rank = ownName
	case d.asked != "":
		rank = max(rankOf(parseName(key), d.asked), rankOf(parseName(path), d.asked))
	default:
		rank = rankOf(parseName(key), "")
	}
	if len(d.ranks) < mostRemembered {
		d.ranks[path] = rank
		if rank == otherName && isNumber(text) && dotted(path) != "" {
			d.others = append(d.others, dotted(path))
		}
	}
	return rank
}

func textOf(token json.Token) string {
	switch token := token.(type) {
	case nil:
		return ""
	case string:
		return token
	case json.Number:
		return string(token)
	}
	return fmt.Sprint(token)
}

// dotted spells a path as --column takes it.
func dotted(path string) string { return strings.TrimLeft(strings.ReplaceAll(path, "[]", ""), ".") }
