package script

import (
	starlarkmath "go.starlark.net/lib/math"
	"go.starlark.net/starlark"
)

// library is what every script can use: math, and Starlark's own functions at
// a price. Left free, max(range(1 << 40)) would run for hours.
var library = func() starlark.StringDict {
	names := starlark.StringDict{"math": starlarkmath.Module, factorName: starlark.NewBuiltin(factorName, newFactor)}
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
	call := func(thread *starlark.Thread, _ *starlark.Builtin, args starlark.Tuple, kwargs []starlark.Tuple) (starlark.Value, error) {
		b := budgetOf(thread)
		for _, arg := range args {
			if err := b.charge(max(0, starlark.Len(arg))); err != nil {
				return nil, err
			}
		}
		result, err := builtin.CallInternal(thread, args, kwargs)
		if err != nil {
			return nil, err
		}
		return result, b.charge(max(0, starlark.Len(result)))
	}
	return starlark.NewBuiltin(builtin.Name(), call)
}
