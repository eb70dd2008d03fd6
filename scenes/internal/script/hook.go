package script

import (
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
)

type hookKind int

const (
	// These take two operands.
	operatorHook  hookKind = iota // x op y
	augmentedHook                 // x op= y

	// These take one, and pass it on.
	dictHook     // a dict that a literal or a comprehension has made
	keyHook      // an index, or a dict's key
	methodHook   // an attribute that may be a method
	negationHook // the x of -x or ~x
	sliceHook    // the x of x[a:b]
	spreadHook   // the x of f(*x) or f(**x)
)

type hookSpec struct {
	kind hookKind
	op   syntax.Token
	// added counts the instructions that the hook puts into the script, which
	// are not charged to it.
	added int
}

// A hook is a value that the [rewriter] puts beside an operand, to charge for
// it. It is reached by an operator, since a call would take twice as long.
type hook struct {
	hookSpec
	budget *budget
}

func (*hook) String() string        { return "hook" }
func (*hook) Type() string          { return "hook" }
func (*hook) Freeze()               {}
func (*hook) Truth() starlark.Bool  { return true }
func (*hook) Hash() (uint32, error) { return 0, nil }

// Binary is "value ^ hook", or "hook ^ value" for a second operand.
func (h *hook) Binary(_ syntax.Token, value starlark.Value, side starlark.Side) (starlark.Value, error) {
	b := h.budget
	takesTwo := h.kind == operatorHook || h.kind == augmentedHook
	if side == starlark.Right {
		b.thread.Steps -= min(b.thread.Steps, uint64(h.added))
		if !takesTwo {
			return h.pass(value)
		}
		b.operands = append(b.operands, value)
		return h, nil
	}
	last := len(b.operands) - 1
	x := b.operands[last]
	b.operands[last], b.operands = nil, b.operands[:last]
	if h.kind == augmentedHook {
		return b.augment(h.op, x, value)
	}
	return b.operate(h.op, x, value)
}

func (h *hook) pass(x starlark.Value) (starlark.Value, error) {
	b := h.budget
	if isSmall(x) {
		return x, nil
	}
	var c cost
	switch h.kind {
	case dictHook:
		c = allocating(0, dictBytes)
	case keyHook:
		c = b.hashing(x)
	case methodHook:
		return pricedMethod(x), nil
	case negationHook:
		c = intCopy(intWords(x))
	case sliceHook:
		if sliceable, ok := x.(starlark.Sliceable); ok {
			return pricedSlice{sliceable, b}, nil
		}
	case spreadHook:
		x, c = b.meterUnsized(x), growing(0, length(x))
	}
	return x, b.spend(c)
}

// A pricedSlice learns from Starlark how long the slice will be.
type pricedSlice struct {
	starlark.Sliceable
	budget *budget
}

func (s pricedSlice) Slice(start, end, step int) starlark.Value {
	if s.budget.spend(slicing(s.Sliceable, float64((end-start)/step), step)) != nil {
		return starlark.None // never used, as the thread has been stopped
	}
	return s.Sliceable.Slice(start, end, step)
}
