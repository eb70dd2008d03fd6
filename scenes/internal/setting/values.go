package setting

import (
	"fmt"
	"slices"
	"strconv"

	"dtlab/sim"
)

// Values holds a value for each of a scene's settings. It is never changed:
// [Values.With] makes another. Asking it for a setting that it lacks is a bug.
type Values struct {
	settings []Setting
	values   []Value
	trace    *Trace
}

// A Trace is a log of frame times, read for the trace setting.
type Trace struct {
	// Name is for the picture.
	Name   string
	Frames []float64
	// First is the index of the frame to start with.
	First int
	// Median and Mean are of the frames, in seconds.
	Median, Mean float64
}

// WithTrace returns the values with the log that their trace setting names, or
// with none. Scenes read no logs themselves.
func (v Values) WithTrace(trace *Trace) Values {
	v.trace = trace
	return v
}

// Trace returns what [Values.WithTrace] was given.
func (v Values) Trace() *Trace { return v.trace }

// Applies reports whether a setting has any effect beside the others.
func (v Values) Applies(name string) bool {
	applies := v.settings[v.index(name)].Applies
	return applies == nil || applies(v)
}

// A Change gives a setting a value, both as typed.
type Change struct{ Name, Text string }

// A FileError is a fault in a file that a setting names, not in what was typed.
type FileError struct{ error }

func (e FileError) Unwrap() error { return e.error }

// Defaults returns the default of each setting.
func Defaults(settings []Setting) Values {
	v := Values{settings: settings}
	for i := range settings {
		v.values = append(v.values, settings[i].usual())
	}
	return v
}

// With returns the values after those changes.
func (v Values) With(changes ...Change) (Values, error) {
	var names []string
	for _, s := range v.settings {
		names = append(names, s.Name)
	}
	next := v
	next.values = slices.Clone(v.values)
	for _, change := range changes {
		i, err := Pick(change.Name, names)
		if err != nil {
			return v, fmt.Errorf("the setting %w", err)
		}
		if next.values[i], err = v.settings[i].Parse(change.Text); err != nil {
			return v, err
		}
		// The content stays as it is now, whatever later befalls the file.
		if s, value := &v.settings[i], &next.values[i]; s.Load != nil && value.Text != s.Default {
			if value.Content, err = s.Load(value.Text); err != nil {
				return v, FileError{err}
			}
		}
	}
	return next, nil
}

// Changes lists the values that are not their setting's default.
func (v Values) Changes() []Change {
	var changes []Change
	for i := range v.settings {
		if s := &v.settings[i]; v.values[i].Text != s.usual().Text {
			changes = append(changes, Change{s.Name, v.values[i].Text})
		}
	}
	return changes
}

// Has reports whether there is a setting of that name.
func (v Values) Has(name string) bool { return v.index(name) >= 0 }

// Get returns a setting's value.
func (v Values) Get(name string) Value { return v.values[v.index(name)] }

// Number returns a quantity.
func (v Values) Number(name string) float64 { return v.Get(name).Number }

// On returns a switch.
func (v Values) On(name string) bool { return v.Number(name) != 0 }

// Seed returns a seed, which a float64 could not hold.
func (v Values) Seed(name string) uint64 {
	seed, _ := strconv.ParseUint(v.Get(name).Text, 10, 64) // Text always parses
	return seed
}

// Hitches returns a list of hitches, in order of time.
func (v Values) Hitches(name string) []sim.Hitch {
	hitches, _ := parseHitches(v.Get(name).Text) // Text always parses
	return hitches
}

// WithHitch returns the change that adds a hitch to a list.
func (v Values) WithHitch(name string, h sim.Hitch) Change {
	return Change{name, formatHitches(append(v.Hitches(name), h))}
}

func (v Values) index(name string) int {
	for i := range v.settings {
		if v.settings[i].Name == name {
			return i
		}
	}
	return -1
}
