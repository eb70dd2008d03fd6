package setting

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"dtlab/sim"
)

// Values holds a value for each of a scene's settings. It is never changed:
// [Values.With] makes another. Asking it for a setting that it lacks is a bug.
type Values struct {
	settings []Setting
	values   []Value
	trace    *Trace
	program  []string
}

// Applies reports whether a setting is in force beside the others.
func (v Values) Applies(name string) bool {
	applies := v.settings[v.index(name)].Applies
	return applies == nil || applies(v)
}

// Unused returns why a setting has no effect beside the others, or "" if it has one.
func (v Values) Unused(name string) string {
	if unused := v.settings[v.index(name)].Unused; unused != nil {
		return unused(v)
	}
	return ""
}

// Warnings returns what is doubtful about the values, and about the log that they name.
func (v Values) Warnings() []string {
	var warnings []string
	if log := v.Trace(); log != nil {
		warnings = slices.Clone(log.Warnings)
	}
	for i := range v.settings {
		if warning := v.settings[i].Warning; warning != nil && warning(v) != "" {
			warnings = append(warnings, warning(v))
		}
	}
	return warnings
}

// NameOf returns the name of the setting that has a role, or "" if none has.
func (v Values) NameOf(role Role) string {
	for i := range v.settings {
		if v.settings[i].Role == role {
			return v.settings[i].Name
		}
	}
	return ""
}

// A Change gives a setting a value, both as typed.
type Change struct{ Name, Text string }

// Defaults returns the default of each setting.
func Defaults(settings []Setting) Values {
	v := Values{settings: settings}
	for i := range settings {
		v.values = append(v.values, settings[i].usual())
	}
	return v
}

// With returns the values after those changes, with any script that they name
// read from disk. It reads no log: see [Values.Load].
func (v Values) With(changes ...Change) (Values, error) {
	next, err := v.Parse(changes...)
	if err != nil {
		return v, err
	}
	for i := range next.settings {
		if s := &next.settings[i]; s.Load != nil && next.unread(i) {
			if next.values[i].Content, err = s.Load(next.values[i].Text); err != nil {
				return v, FileError{err}
			}
		}
	}
	return next, nil
}

// Parse is like [Values.With], but reads no file.
func (v Values) Parse(changes ...Change) (Values, error) {
	next := v
	next.values = slices.Clone(v.values)
	for _, change := range changes {
		i, err := Pick(change.Name, v.names())
		if err != nil {
			return v, fmt.Errorf("the setting %w", err)
		}
		if next.values[i], err = v.settings[i].Parse(change.Text); err != nil {
			return v, err
		}
		if log := v.NameOf(LogRole); log != "" && v.settings[i].Role == LogOptionRole {
			next.values[v.index(log)].Content = nil // to be read again, in the new way
		}
	}
	return next.WithTrace(next.trace), nil // which settles any new auto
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
func (v Values) Has(name string) bool { return v.find(name) >= 0 }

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
	hitches, _ := Declaration(v, name).parseHitches(v.Get(name).Text) // Text always parses
	return hitches
}

// WithHitch returns the change that adds a hitch to a list.
func (v Values) WithHitch(name string, h sim.Hitch) Change {
	return Change{name, formatHitches(append(v.Hitches(name), h))}
}

// Changes reads changes from words of the form name=value.
func Changes(words string) []Change {
	var changes []Change
	for word := range strings.FieldsSeq(words) {
		name, text, _ := strings.Cut(word, "=")
		changes = append(changes, Change{Name: name, Text: text})
	}
	return changes
}

func (v Values) names() []string {
	var names []string
	for i := range v.settings {
		names = append(names, v.settings[i].Name)
	}
	return names
}

func (v Values) index(name string) int {
	i := v.find(name)
	if i < 0 {
		panic(fmt.Sprintf("scenes: there is no setting %q: these values have %s", name, strings.Join(v.names(), ", ")))
	}
	return i
}

func (v Values) find(name string) int {
	for i := range v.settings {
		if v.settings[i].Name == name {
			return i
		}
	}
	return -1
}

// Declaration returns the setting of that name, as typed.
func Declaration(v Values, name string) *Setting { return &v.settings[v.index(fold(name))] }

// Extended returns the values with those of some more settings that they lack, each at its default.
func Extended(v Values, more ...Setting) Values {
	more = slices.DeleteFunc(slices.Clone(more), func(s Setting) bool { return v.Has(s.Name) })
	v.settings = slices.Concat(v.settings, more)
	v.values = slices.Concat(v.values, Defaults(more).values)
	return v
}
