package script

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// largest bounds what a field holds, so that squaring it for an energy or
// narrowing it for drawing cannot overflow.
const largest = 1e12

// A record shows Go variables to a script as the fields of one value. Each is
// checked as it is set, so that an error has the line of the assignment.
type record struct {
	name   string
	fields map[string]field
}

type field struct {
	get func() starlark.Value
	set func(starlark.Value) error // nil if the field is read-only
}

func (r *record) String() string        { return "<" + r.name + ">" }
func (r *record) Type() string          { return r.name }
func (r *record) Freeze()               {}
func (r *record) Truth() starlark.Bool  { return true }
func (r *record) Hash() (uint32, error) { return 0, fmt.Errorf("unhashable type: %s", r.name) }
func (r *record) AttrNames() []string   { return slices.Sorted(maps.Keys(r.fields)) }

func (r *record) Attr(name string) (starlark.Value, error) {
	field, ok := r.fields[name]
	if !ok {
		return nil, r.unknown(name)
	}
	return field.get(), nil
}

func (r *record) SetField(name string, value starlark.Value) error {
	field, ok := r.fields[name]
	if !ok {
		return r.unknown(name)
	}
	if field.set == nil {
		return fmt.Errorf("%s.%s cannot be assigned to", r.name, name)
	}
	if err := field.set(value); err != nil {
		return fmt.Errorf("%s.%s %w", r.name, name, err)
	}
	return nil
}

// unknown returns the kind of error to which Starlark adds the nearest name.
func (r *record) unknown(name string) error {
	return starlark.NoSuchAttrError(fmt.Sprintf("%s has no .%s, only %s", r.name, name, strings.Join(r.AttrNames(), ", ")))
}

func number(get func() float64, set func(float64)) field {
	return field{
		get: func() starlark.Value { return starlark.Float(get()) },
		set: func(value starlark.Value) error {
			x, err := numberIn(value, -largest, largest)
			if err == nil {
				set(x)
			} else if _, isNumber := starlark.AsFloat(value); isNumber {
				return runaway{err}
			}
			return err
		},
	}
}

func numberAt(p *float64) field {
	return number(func() float64 { return *p }, func(x float64) { *p = x })
}

func countAt(p *int) field {
	return field{
		get: func() starlark.Value { return starlark.MakeInt(*p) },
		set: func(value starlark.Value) error {
			n, err := wholeNumber(value)
			if err == nil {
				*p = n
			}
			return err
		},
	}
}

func wholeNumber(value starlark.Value) (int, error) {
	n, err := starlark.AsInt32(value)
	if err != nil || n < 0 {
		return 0, fmt.Errorf("must be an int from 0 to %d, not %v", math.MaxInt32, value)
	}
	return n, nil
}

func flagAt(p *bool) field {
	return field{get: func() starlark.Value { return starlark.Bool(*p) }}
}

func numberIn(value starlark.Value, low, high float64) (float64, error) {
	x, ok := starlark.AsFloat(value)
	switch {
	case !ok:
		return 0, errors.New("must be a number, not " + value.Type())
	case math.IsNaN(x) || math.IsInf(x, 0):
		return 0, fmt.Errorf("must be finite, not %v", x)
	case x < low || x > high:
		return 0, fmt.Errorf("must be from %v to %v, not %v", low, high, x)
	}
	return x, nil
}
