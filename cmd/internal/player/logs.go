package player

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strconv"
	"strings"

	"dtlab/cmd/internal/trace"
	"dtlab/scenes"
)

// Logs reads the frame-time log that settings name. The latest is kept, as a
// slider asks for it again with every picture. The zero value is ready to use.
type Logs struct {
	// Context, if set, can stop a long read.
	Context context.Context

	key      logKey
	log      *trace.Log
	summary  trace.Summary
	warnings []string
}

type logKey struct {
	path          string
	options       trace.Options
	size, changed int64
}

// Attach returns the values with their log, if they name one.
func (l *Logs) Attach(v scenes.Values) (scenes.Values, error) {
	if !v.Has("trace") || !v.Applies("from") {
		return v.WithTrace(nil), nil
	}
	if err := l.read(v); err != nil {
		return v, err
	}
	t := &scenes.Trace{Name: l.log.Name, Frames: l.log.Frames, Median: l.summary.MedianMS / 1000, Mean: l.summary.Seconds / float64(len(l.log.Frames))}
	if min(t.Mean, t.Median) < 1e-5 {
		return v, fmt.Errorf("%s: its frames come at over 100,000 a second, which is too fast to replay: is --unit right?", l.log.Name)
	}
	if l.log.Process != "" {
		t.Name += " (" + l.log.Process + ")"
	}
	if from := v.Get("from").Text; from == "worst" {
		t.First, t.Name = beforeWorst(t.Frames), t.Name+", around its worst frame"
	} else if seconds, _ := strconv.ParseFloat(strings.TrimSuffix(from, "s"), 64); seconds > 0 {
		if t.First, t.Name = frameAt(t.Frames, seconds), t.Name+", from "+strings.TrimSuffix(from, "s")+" s"; t.First < 0 {
			return v, scenes.LimitError(fmt.Sprintf("from takes 0 s to %.6g s in %s, or worst, but %s is out of range", l.summary.Seconds, l.log.Name, from))
		}
	}
	return v.WithTrace(t), nil
}

// Warnings returns, once, what the reader guessed or skipped in the latest log.
func (l *Logs) Warnings() []string {
	warnings := l.warnings
	l.warnings = nil
	return warnings
}

func (l *Logs) read(v scenes.Values) error {
	option := func(name string) string {
		if text := v.Get(name).Text; text != "auto" {
			return text
		}
		return ""
	}
	key := logKey{path: v.Get("trace").Text, options: trace.Options{Process: option("process"), Column: option("column"), Unit: option("unit")}}
	// What cannot be looked at now, such as a pipe that has been drained, is as it was.
	key.size, key.changed = l.key.size, l.key.changed
	if info, err := os.Stat(key.path); err == nil && info.Mode().IsRegular() {
		key.size, key.changed = info.Size(), info.ModTime().UnixNano()
	}
	if key == l.key {
		return nil
	}
	log, err := trace.Open(cmp.Or(l.Context, context.Background()), key.path, key.options)
	if err != nil {
		return err
	}
	l.key, l.log, l.summary, l.warnings = key, log, log.Summary(), nil
	for _, warning := range log.Warnings {
		l.warnings = append(l.warnings, log.Name+": "+warning)
	}
	return nil
}

// frameAt returns the index of the frame that holds a time, or -1.
func frameAt(frames []float64, time float64) int {
	return slices.IndexFunc(frames, func(dt float64) bool {
		time -= dt
		return time < -1e-9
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
