package listingtest

import (
	"errors"
	"fmt"

	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

// unhashable completes a [starlark.Value] that is never a key or a condition.
type unhashable struct{}

func (unhashable) Freeze()               {}
func (unhashable) Truth() starlark.Bool  { return true }
func (unhashable) Hash() (uint32, error) { return 0, errors.New("unhashable") }

// A vector has the fields x and y. It can be added to another, and scaled.
type vector struct {
	unhashable
	x, y float64
}

func (v *vector) String() string      { return fmt.Sprintf("vec(%v, %v)", v.x, v.y) }
func (v *vector) Type() string        { return "vec" }
func (v *vector) AttrNames() []string { return []string{"x", "y"} }

func (v *vector) Attr(name string) (starlark.Value, error) {
	return map[string]starlark.Value{"x": starlark.Float(v.x), "y": starlark.Float(v.y)}[name], nil
}

func (v *vector) SetField(name string, value starlark.Value) error {
	*map[string]*float64{"x": &v.x, "y": &v.y}[name] = float(value)
	return nil
}

func (v *vector) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	w, isVector := other.(*vector)
	k, isNumber := starlark.AsFloat(other)
	switch {
	case isVector && op == syntax.PLUS:
		return &vector{x: v.x + w.x, y: v.y + w.y}, nil
	case isNumber && op == syntax.STAR:
		return &vector{x: v.x * k, y: v.y * k}, nil
	case isNumber && op == syntax.SLASH && side == starlark.Left:
		return &vector{x: v.x / k, y: v.y / k}, nil
	}
	return nil, nil
}

func (v *vector) Unary(op syntax.Token) (starlark.Value, error) {
	if op == syntax.MINUS {
		return &vector{x: -v.x, y: -v.y}, nil
	}
	return nil, nil
}

// A watched number leaves each addition to a function, which so sees every step of a listing's inner loop.
type watched struct {
	unhashable
	value, add starlark.Value
	thread     *starlark.Thread
}

func newWatched(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, _ []starlark.Tuple) (starlark.Value, error) {
	return watched{value: args[0], add: args[1], thread: thread}, nil
}

func (w watched) String() string { return w.value.String() }
func (w watched) Type() string   { return "number" }

func (w watched) Binary(op syntax.Token, other starlark.Value, side starlark.Side) (starlark.Value, error) {
	switch {
	case op == syntax.PLUS && side == starlark.Left:
		sum, err := starlark.Call(w.thread, w.add, starlark.Tuple{w.value, other}, nil)
		return watched{value: sum, add: w.add, thread: w.thread}, err
	case op == syntax.STAR:
		return starlark.Binary(op, w.value, other)
	}
	return nil, nil
}
