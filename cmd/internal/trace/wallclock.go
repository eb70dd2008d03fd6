package trace

import (
	"regexp"
	"strconv"
	"strings"
)

var timeOfDay = regexp.MustCompile(`(?:^|[^\d:])(\d\d?):(\d\d):(\d\d(?:[.,]\d+)?)`)

// A wallClock tells how long a log ran from the times of day in its first and last lines.
type wallClock struct{ first, last []byte }

func (w *wallClock) add(line []byte) {
	const stampSize = 80
	w.last = append(w.last[:0], line[:min(len(line), stampSize)]...)
	if w.first == nil {
		w.first = append([]byte{}, w.last...)
	}
}

// elapsed returns the least that can have passed, in seconds. It is not above 0 if the lines do not say.
func (w *wallClock) elapsed() float64 {
	first, last := timeOfDay.FindSubmatch(w.first), timeOfDay.FindSubmatch(w.last)
	if first == nil || last == nil {
		return 0
	}
	elapsed := secondOfDay(last) - secondOfDay(first)
	if wholeSeconds := len(last[3]) == 2; wholeSeconds {
		elapsed--
	}
	return elapsed
}

func secondOfDay(match [][]byte) (seconds float64) {
	for _, part := range match[1:] {
		value, _ := strconv.ParseFloat(strings.Replace(string(part), ",", ".", 1), 64) // the pattern has checked it
		seconds = 60*seconds + value
	}
	return seconds
}
