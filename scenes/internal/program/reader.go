package program

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"
	"unicode"
)

// Beyond these, a program's output is a flood.
const (
	mostStepsInAFrame = 100_000
	mostSteps         = 10_000_000
	mostOtherBytes    = 32 << 20
)

// A reader turns a program's output into answers.
type reader struct {
	inputs  []Input
	answers []Answer
	// next is the answer under way.
	next              Answer
	steps, otherBytes int
	printed           tail
	watch             watch
}

// read returns at the end of the output, or with the first fault in it.
func (r *reader) read(output io.Reader) error {
	lines := bufio.NewScanner(output)
	for lines.Scan() {
		line := strings.TrimPrefix(lines.Text(), "\ufeff")
		r.printed.keep(line)
		r.printed.keep("\n")
		if err := r.take(line); err != nil {
			return err
		}
	}
	if errors.Is(lines.Err(), bufio.ErrTooLong) {
		return errors.New("floods its output with a line that never ends")
	}
	return nil
}

func (r *reader) take(line string) error {
	words := strings.Fields(line)
	isStep := (len(words) == 2 || len(words) == 3) && words[0] == "step"
	isDraw := len(words) == 2 && words[0] == "draw"
	switch {
	case !isStep && !isDraw:
		r.otherBytes += len(line) + 1
		if r.otherBytes > mostOtherBytes {
			return errors.New(`floods its output with lines that are neither "step LENGTH" nor "draw X"`)
		}
		return nil
	case len(r.answers) == len(r.inputs):
		return fmt.Errorf("goes on after the last of its %d frames: it must draw once a frame, and stop when its input ends", len(r.inputs))
	case isStep:
		return r.step(words[1:])
	}
	return r.draw(words[1])
}

func (r *reader) step(words []string) error {
	const longest = 60 // s, beyond all that the clock has counted
	length, err := r.number("a step's length", words[0], 0, r.inputs[len(r.answers)].Now+longest)
	if err != nil {
		return err
	}
	if len(words) > 1 {
		presses, err := strconv.ParseUint(words[1], 10, 31)
		if err != nil {
			return r.babble("a step's presses", words[1], "a whole number")
		}
		r.next.Presses += int(presses)
	}
	r.next.Steps = append(r.next.Steps, length)
	r.steps++
	switch {
	case len(r.next.Steps) > mostStepsInAFrame:
		return fmt.Errorf("floods its output with over %d steps in frame %d: is there an endless loop?", mostStepsInAFrame, len(r.answers)+1)
	case r.steps > mostSteps:
		return fmt.Errorf("floods its output with over %d steps", mostSteps)
	}
	return nil
}

func (r *reader) draw(word string) (err error) {
	const furthest = 1e12
	if r.next.Drawn, err = r.number("the place to draw", word, -furthest, furthest); err != nil {
		return err
	}
	r.next.Decimals = decimalsOf(word)
	r.answers, r.next = append(r.answers, r.next), Answer{}
	if len(r.answers) < len(r.inputs) {
		r.watch.extend(timePerFrame, patience)
	} else {
		r.watch.extend(timeToExit, timeToExit)
	}
	return nil
}

func (r *reader) number(what, word string, low, high float64) (float64, error) {
	x, err := strconv.ParseFloat(word, 64)
	switch {
	case err != nil && strings.Contains(word, ","):
		return 0, r.babble(what, word, "written with a decimal point, whatever the locale")
	case err != nil || math.IsNaN(x):
		return 0, r.babble(what, word, "a number")
	case x < low || x > high:
		return 0, r.babble(what, word, fmt.Sprintf("from %.6g to %.6g", low, high))
	}
	return x, nil
}

func (r *reader) babble(what, word, wanted string) error {
	return fmt.Errorf("gives %.40q in frame %d for %s, which must be %s", word, len(r.answers)+1, what, wanted)
}

func decimalsOf(number string) int {
	mantissa, exponent, _ := strings.Cut(strings.ToLower(number), "e")
	_, fraction, _ := strings.Cut(mantissa, ".")
	if exponent == "" {
		return len(fraction)
	}
	shift, _ := strconv.Atoi(exponent)
	return len(fraction) - shift
}

// A tail keeps the end of what a program prints.
type tail struct{ text []byte }

func (t *tail) Write(more []byte) (int, error) {
	t.keep(string(more))
	return len(more), nil
}

func (t *tail) keep(more string) {
	const enough = 2048
	t.text = append(t.text, more...)
	if len(t.text) > 2*enough {
		t.text = append(t.text[:0], t.text[len(t.text)-enough:]...)
	}
}

// quote returns the last few lines under a heading, made safe for a terminal. It is empty if there are none.
func (t *tail) quote(heading string) string {
	const mostLines, mostColumns = 8, 160
	lines := strings.FieldsFunc(string(t.text), func(r rune) bool { return r == '\n' || r == '\r' })
	if len(lines) == 0 {
		return ""
	}
	quoted := "\n" + heading + " ends:"
	for _, line := range lines[max(0, len(lines)-mostLines):] {
		words := strings.FieldsFunc(line, func(r rune) bool { return !unicode.IsGraphic(r) })
		quoted += fmt.Sprintf("\n    %.*s", mostColumns, strings.Join(words, " "))
	}
	return quoted
}
