package script

import (
	"slices"

	starlarkmath "go.starlark.net/lib/math"
	"go.starlark.net/starlark"
)

// library is what every script can use: math, and Starlark's own functions at
// a price. Left free, max(range(1 << 40)) would run for hours.
var library = func() starlark.StringDict {
	names := starlark.StringDict{"math": starlarkmath.Module}
	for name, value := range starlark.Universe {
		if builtin, ok := value.(*starlark.Builtin); ok && name != "len" {
			value = priced(builtin)
		}
		// True is listed too, or `while True` would have no line to report.
		names[name] = value
	}
	return names
}()

// priced charges operations for the result as well as the arguments, so that a
// huge range never exists to be handed to a method or an operator.
func priced(builtin *starlark.Builtin) *starlark.Builtin {
	return starlark.NewBuiltin(builtin.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		b := budgetOf(thread)
		if err := b.chargeLengths(args...); err != nil {
			return nil, err
		}
		price := functionPrices[builtin.Name()]
		if len(kwargs) == 0 && len(args) > 0 && allSmall(args) {
			price = nil // as in min(dt, MAX_DT), which is worth keeping quick
		}
		result, err := b.call(builtin, price, args, kwargs)
		if err != nil {
			return nil, err
		}
		if builtin.Name() == "getattr" {
			result = pricedMethod(result)
		}
		return result, b.chargeLengths(result)
	})
}

// pricedMethod returns x, at a price if it is a method.
func pricedMethod(x starlark.Value) starlark.Value {
	method, ok := x.(*starlark.Builtin)
	if !ok || method.Receiver() == nil {
		return x
	}
	price := methodPrices[method.Receiver().Type()][method.Name()]
	return starlark.NewBuiltin(method.Name(), func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		return budgetOf(thread).call(method, price, args, kwargs)
	}).BindReceiver(method.Receiver())
}

var methodNames = slices.Concat(
	starlark.String("").AttrNames(), new(starlark.List).AttrNames(), new(starlark.Dict).AttrNames(), new(starlark.Set).AttrNames())

func isMethodName(name string) bool { return slices.Contains(methodNames, name) }

// A call is a built-in function or a method that is about to run.
type call struct {
	budget   *budget
	name     string
	receiver starlark.Value
	args     starlark.Tuple
	kwargs   []starlark.Tuple
}

// A price returns a call's cost. It may also replace arguments by ones that
// charge as they are used. Wrong arguments are left for Starlark to refuse.
type price func(*call) cost

// call pays for a built-in and runs it. With no price it takes a constant time,
// or ends at its first match and so is charged only its processor time.
func (b *budget) call(builtin *starlark.Builtin, price price, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
	if price != nil {
		// The arguments are copied, since the caller may use them again.
		c := &call{b, builtin.Name(), builtin.Receiver(), slices.Clone(args), slices.Clone(kwargs)}
		if err := b.spend(price(c)); err != nil {
			return nil, err
		}
		args, kwargs = c.args, c.kwargs
	}
	result, err := builtin.CallInternal(b.thread, args, kwargs)
	b.checkTime()
	if b.err != nil {
		return nil, b.err
	}
	return result, err
}

// argument returns nil if there is none at that index.
func argument(args starlark.Tuple, index int) starlark.Value {
	if index < 0 || index >= len(args) {
		return nil
	}
	return args[index]
}

func (c *call) arg(index int) starlark.Value { return argument(c.args, index) }

func (c *call) keyword(name string) starlark.Value {
	for _, pair := range c.kwargs {
		if pair[0] == starlark.String(name) {
			return pair[1]
		}
	}
	return nil
}

func (c *call) setKeyword(name string, value starlark.Value) {
	c.kwargs = slices.DeleteFunc(c.kwargs, func(pair starlark.Tuple) bool { return pair[0] == starlark.String(name) })
	c.kwargs = append(c.kwargs, starlark.Tuple{starlark.String(name), value})
}

func (c *call) text() string { return string(c.receiver.(starlark.String)) }
