package setting

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"dtlab/sim"
)

// A Trace is a log of frame times, read for the trace setting.
type Trace struct {
	// Name is for the picture.
	Name   string
	Frames []float64
	// Shown is nil without display times. Otherwise it says when each of Frames was shown, in seconds,
	// or NaN if it never was. Frame k reads the clock at the sum of Frames[:k], in every format: where
	// only presents are timed, that is when the frame before is presented. A log gives only the
	// differences, so the times are placed as early as they can be with no frame shown before it ends.
	Shown []float64
	// Refresh is the display's period in seconds: as Shown reveals it, or else as the frames suggest. It is 0 if there is none.
	Refresh float64
	// Assumed is like Shown, for a log without display times whose frames plainly miss that refresh. Otherwise it is nil.
	Assumed []float64
	// Work is how long each of Frames kept the CPU or the GPU busy, whichever is longer. It is nil if the log does not say.
	Work []float64
	// First is the index of the frame to start with.
	First int
	// Median and Mean are of the frames, in seconds.
	Median, Mean float64
	// Warnings name what the reader guessed or doubted.
	Warnings []string
}

// WithTrace returns the values with a log that the caller has read, or with none.
func (v Values) WithTrace(trace *Trace) Values {
	v.trace, v.values = trace, slices.Clone(v.values)
	for i := range v.settings {
		if s := &v.settings[i]; s.Auto != nil && v.values[i].Text == Auto {
			v.values[i] = s.auto(trace)
		}
	}
	return v
}

// Auto is the text of a number that is left to [Setting.Auto].
const Auto = "auto"

func (s *Setting) auto(log *Trace) Value {
	x := s.Auto(log)
	if x == 0 {
		return Value{Text: Auto, Shown: "none"}
	}
	shown := x
	if s.Kind != Duration {
		shown = math.Round(100*x) / 100
	}
	return Value{Text: Auto, Shown: s.Of(shown).Shown, Number: x}
}

// Trace returns the log that the frames come from, or nil.
func (v Values) Trace() *Trace { return v.trace }

// FromWorst is the start that shows a log's longest frame.
const FromWorst = "worst"

// CleanLogStart is the Clean of the setting of [LogStartRole].
func CleanLogStart(typed string) (string, error) {
	if _, err := Pick(typed, []string{FromWorst}); err == nil || !strings.ContainsAny(typed, "0123456789") {
		return FromWorst, err
	}
	time, err := (&Setting{Name: "it", Kind: Duration, Max: 1e7}).Parse(typed)
	if err != nil {
		return "", errors.Unwrap(err)
	}
	return decimal(time.Number) + "s", nil
}

// startLog sets the trace to the log that has been read, from where the values say.
func (v Values) startLog() (Values, error) {
	if v.Path(LogRole) == "" {
		return v.WithTrace(nil), nil
	}
	t := *v.Get(v.NameOf(LogRole)).Content.(*Trace)
	if min(t.Mean, t.Median) < 1e-5 {
		return v, FileError{fmt.Errorf("%s: its frames come at over 100,000 a second, which is too fast to replay: is --unit right?", t.Name)}
	}
	from := strings.TrimSuffix(v.Get(v.NameOf(LogStartRole)).Text, "s")
	seconds, _ := strconv.ParseFloat(from, 64) // 0 for the worst
	switch {
	case from == FromWorst:
		t.First, t.Name = beforeWorst(t.Frames), t.Name+", around its worst frame"
	case seconds > 0:
		t.First = frameAt(t.Frames, seconds)
		if t.First < 0 {
			return v, fmt.Errorf("from takes 0 s to %.6g s in %s, or worst, but %ss is out of range", t.Mean*float64(len(t.Frames)), t.Name, from)
		}
		t.Name += ", from " + from + " s"
	}
	return v.WithTrace(&t), nil
}

// frameAt returns the index of the frame that holds a time, or -1.
func frameAt(frames []float64, time float64) int {
	return slices.IndexFunc(frames, func(dt float64) bool {
		time -= dt
		return time < -sim.Slack
	})
}

// beforeWorst returns where to start for the longest frame to be centred on 1 s,
// or to begin at half that. It wraps round, as a replay does.
func beforeWorst(frames []float64) int {
	i := slices.Index(frames, slices.Max(frames))
	for lead := max(0.5, 1-frames[i]/2); lead > 0; lead -= frames[i] {
		i = (i + len(frames) - 1) % len(frames)
	}
	return i
}
