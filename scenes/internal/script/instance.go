package script

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"go.starlark.net/starlark"
)

// An instance is a program whose top level has run.
type instance struct {
	file   string
	budget *budget
	frame  *starlark.Function
}

// start runs the top level among a scene's constants and functions, and finds
// a frame function that takes the scene's parameters.
func (p *Program) start(constants map[string]float64, functions starlark.StringDict, parameters ...string) (*instance, error) {
	budget := newBudget()
	names := maps.Clone(library)
	maps.Copy(names, functions)
	for name, value := range constants {
		names[name] = starlark.Float(value)
	}
	for _, need := range p.needs {
		if !names.Has(need.Name) {
			known := strings.Join(slices.Sorted(maps.Keys(constants)), ", ")
			return nil, errorAt(p.file, need.NamePos.Line, fmt.Sprintf("undefined: %s (this scene's constants are %s)", need.Name, known))
		}
	}

	budget.begin(reserveOps, 0)
	defer budget.end()
	globals, err := p.code.Init(budget.thread, names)
	if err != nil {
		return nil, report(p.file, err)
	}
	for _, name := range globals.Keys() {
		// Freezing such a function would overflow the stack.
		if f, ok := globals[name].(*starlark.Function); ok && enclosesItself(f, nil) {
			return nil, errorAt(p.file, f.Position().Line, "a function cannot call itself")
		}
	}
	globals.Freeze()

	signature := "frame(" + strings.Join(parameters, ", ") + ")"
	frame, ok := globals["frame"].(*starlark.Function)
	if !ok {
		return nil, errorAt(p.file, 0, "the script must define "+signature)
	}
	if !takes(frame, len(parameters)) {
		return nil, errorAt(p.file, frame.Position().Line, "wrong parameters: this scene calls "+signature)
	}
	return &instance{file: p.file, budget: budget, frame: frame}, nil
}

// enclosesItself reports whether a nested function leads back to itself, or to one of those that led to it.
func enclosesItself(f *starlark.Function, path []*starlark.Function) bool {
	if slices.Contains(path, f) {
		return true
	}
	for i := range f.NumFreeVars() {
		_, value := f.FreeVar(i)
		if inner, ok := value.(*starlark.Function); ok && enclosesItself(inner, append(path, f)) {
			return true
		}
	}
	return false
}

// takes reports whether f has n parameters, or more that have defaults.
func takes(f *starlark.Function, n int) bool {
	return f.NumParams() == n || f.NumParams() > n && f.ParamDefault(n) != nil
}

// callFrame runs one frame of length dt within a budget of ops.
func (in *instance) callFrame(ops int, dt float64, args ...starlark.Value) error {
	in.budget.begin(ops, dt)
	defer in.budget.end()
	if _, err := starlark.Call(in.budget.thread, in.frame, args, nil); err != nil {
		return report(in.file, err)
	}
	in.budget.chargeTime()
	if err := in.budget.err; err != nil {
		return errorAt(in.file, in.frame.Position().Line, err.Error())
	}
	return nil
}
