package trace

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
)

// detectJSON tells one document from JSON Lines, and both from printed lines that start with a bracket
// or have other output between them.
func detectJSON(head []byte, o Options) reader {
	decoder := json.NewDecoder(bytes.NewReader(head))
	var (
		value   json.RawMessage
		objects int
	)
	err := decoder.Decode(&value)
	for ; err == nil; err = decoder.Decode(&value) {
		if value[0] == '{' {
			objects++
		}
	}
	if _, malformed := errors.AsType[*json.SyntaxError](err); malformed {
		if printed := surveyPrinted(head, o.Column); printed.best() != nil {
			return printed.read
		}
	}
	return func(text io.Reader, o Options, forced unit) (*series, error) {
		return readJSON(text, o, forced, objects > 1)
	}
}

// readLines reads values to the end of the text, as if they were the elements of one array.
func (d *document) readLines() error {
	for {
		d.input.N = maxLineSize
		if !d.decoder.More() {
			return d.readEnd()
		}
		before := len(d.values)
		err := d.readValue("[]", "", 1)
		if errors.Is(err, errCutShort) {
			// A game that is stopped leaves half a line, and perhaps half a number.
			d.values, d.cutShort = d.values[:min(before, len(d.values))], 1
			return nil
		}
		if err != nil {
			return err
		}
	}
}
