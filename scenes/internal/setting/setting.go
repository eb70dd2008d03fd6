// Package setting declares a scene's settings. A setting's flag, slider,
// talk-file key, validation and help all come from its one declaration.
package setting

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// A Kind is a family of values that are typed the same way.
type Kind int

// The kinds.
const (
	Number   Kind = iota // in the setting's Unit
	Count                // a whole number
	Percent              // held as 0 to 100
	Duration             // held in seconds
	Switch
	Choice
	Seed
	Hitches // LENGTH@TIME, any number of them
	Text    // what the setting's Clean accepts
)

// A Role is what a setting or a button is to the program around a scene. The zero value is none.
type Role int

// The roles.
const (
	SeedRole Role = iota + 1
	FrameRateRole
	HitchRole
	LoopsRole
	ScriptRole
	LogRole
	LogOptionRole // says how to read the log
	LogStartRole  // says where in the log to start
	XRayRole
)

// NamesFile reports whether a setting of this role holds a path.
func (r Role) NamesFile() bool { return r == ScriptRole || r == LogRole }

// A Setting is one thing that a user can change.
type Setting struct {
	Name, Help string
	// Label names the setting on screen, where its Name would not do.
	Label    string
	Kind     Kind
	Unit     string
	Min, Max float64
	// Step is what a slider rounds to.
	Step float64
	// SliderMax, if set, ends the slider short of Max.
	SliderMax float64
	// Default is written as a user would type it.
	Default string
	// Choices of a Text setting are offered as the items of a list.
	Choices []string
	// CanBeOff lets a number be "off", which is held as 0.
	CanBeOff bool
	// Auto, if set, lets a number be "auto". It returns what that stands for with a log, or with nil. 0 is none.
	Auto func(*Trace) float64
	// Main puts the setting on the control bar.
	Main bool
	// Clean checks a Text value and returns its usual spelling. Accepts says what it takes.
	Clean   func(string) (string, error)
	Accepts string
	// Load, if set, is how [Values.With] reads the file that a Text value names, into the value's Content.
	Load func(path string) (any, error)
	// Applies, if set, reports whether the setting is in force beside the others. If not, its control is off.
	Applies func(Values) bool
	// Unused, if set, returns why the setting has no effect beside the others, or "" if it has one.
	Unused func(Values) string
	// Warning, if set, returns why the value will work badly beside the others, or "" if it will not.
	Warning func(Values) string
	// Role says what the setting is to the program, which never goes by its name.
	Role Role
	// MeasureOnly marks a setting that a drawn run refuses.
	MeasureOnly bool

	landing func(Values) float64
}

// A Value is a setting's value in each form that it is needed in.
type Value struct {
	// Text parses back to the same value.
	Text string
	// Shown is the value as it is written on screen.
	Shown string
	// Number is the quantity, 1 or 0 for a switch, or the index of a choice.
	Number float64
	// Content is what was read from the file that the value names. For a log it is a [*Trace].
	Content any
}

// Title returns the setting's name as it is written on screen.
func (s *Setting) Title() string {
	if s.Label != "" {
		return s.Label
	}
	return strings.ToUpper(s.Name[:1]) + strings.ReplaceAll(s.Name[1:], "-", " ")
}

// Range describes the values that the setting takes.
func (s *Setting) Range() string {
	switch s.Kind {
	case Switch:
		return "on or off"
	case Choice:
		return OneOf(s.Choices)
	case Seed:
		return "0 to " + strconv.FormatUint(math.MaxUint64, 10)
	case Hitches:
		return "LENGTH@TIME, with a length of " + hitchLength.Range()
	case Text:
		return s.Accepts
	}
	span := s.spell(s.Min, "") + " to " + s.spell(s.Max, " ")
	if s.Kind == Duration {
		span = s.spell(s.Min, " ") + " to " + s.spell(s.Max, " ")
	}
	if s.CanBeOff {
		span += ", or off"
	}
	if s.Auto != nil {
		span += ", or " + Auto
	}
	return span
}

// Parse reads a value as people type it. An error names the setting, its range
// and, where one can be told, the likely intent.
func (s *Setting) Parse(typed string) (Value, error) {
	value, err := s.parse(strings.TrimSpace(typed))
	if err != nil {
		return Value{}, fmt.Errorf("%s takes %s, but %w", s.Name, s.Range(), err)
	}
	return value, nil
}

func (s *Setting) parse(typed string) (Value, error) {
	switch s.Kind {
	case Switch:
		return parseSwitch(typed)
	case Choice:
		index, err := Pick(typed, s.Choices)
		if err != nil {
			return Value{}, err
		}
		return plain(s.Choices[index], float64(index)), nil
	case Seed:
		seed, err := strconv.ParseUint(typed, 10, 64)
		if err != nil {
			return Value{}, fmt.Errorf("%q is not such a whole number", typed)
		}
		return plain(strconv.FormatUint(seed, 10), float64(seed)), nil
	case Hitches:
		hitches, err := s.parseHitches(typed)
		return plain(formatHitches(hitches), float64(len(hitches))), err
	case Text:
		text, err := s.Clean(typed)
		return plain(text, 0), err
	}
	if on, err := parseSwitch(typed); s.CanBeOff && err == nil && on.Number == 0 && typed != "0" {
		return on, nil
	}
	if s.Auto != nil && strings.EqualFold(typed, Auto) {
		return s.auto(nil), nil
	}
	x, err := s.parseNumber(typed)
	return s.Of(x), err
}

func parseSwitch(typed string) (Value, error) {
	words := []string{"off", "on", "false", "true", "no", "yes", "0", "1"}
	index, err := Pick(typed, words)
	if err != nil {
		return Value{}, err
	}
	return plain(words[index%2], float64(index%2)), nil
}

func plain(text string, number float64) Value { return Value{Text: text, Shown: text, Number: number} }
