package script

import (
	"fmt"
	"maps"
	"math"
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
	names := p.names(budget)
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
	if err := p.freeze(globals, budget); err != nil {
		return nil, err
	}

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

// names returns the library, and the script's hooks charging to b.
func (p *Program) names(b *budget) starlark.StringDict {
	names := maps.Clone(library)
	for name, spec := range p.hooks {
		names[name] = &hook{hookSpec: spec, budget: b}
	}
	return names
}

// freeze makes the top-level values constant, and counts them as held for the run.
func (p *Program) freeze(globals starlark.StringDict, b *budget) error {
	w := walk{mostBytes: math.Inf(1)}
	for _, global := range p.globals {
		value := globals[global.First.Name]
		if value == nil {
			continue // the line that sets it was not reached
		}
		w.work, w.mostWork = 0, b.work.left
		w.hold(value)
		if err := b.spend(cost{work: w.work}); err != nil {
			return errorAt(p.file, global.First.NamePos.Line, err.Error())
		}
		value.Freeze()
		b.memory.roots = append(b.memory.roots, value)
	}
	return nil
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
	if err := in.budget.settle(); err != nil {
		return errorAt(in.file, in.frame.Position().Line, err.Error())
	}
	return nil
}
