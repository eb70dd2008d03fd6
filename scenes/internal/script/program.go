// Package script runs a user's Starlark file as a ball's game loop or as the
// update of the steer scene.
//
// A [Program] is compiled once and started for each run, with that run's
// settings as its constants. Scripts reach no file, network or clock, and their
// work is counted, so one that fails does so in the same frame on every
// machine; limits on processor time and memory only catch what counting cannot. Errors
// read "file:line: message".
package script

import (
	"cmp"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.starlark.net/resolve"
	"go.starlark.net/starlark"
	"go.starlark.net/syntax"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"dtlab/gfx"
)

// MaxFileSize is the limit on a script, in bytes.
const MaxFileSize = 1 << 20

var dialect = syntax.FileOptions{Set: true, While: true, TopLevelControl: true, GlobalReassign: true}

// A Program is a compiled script. Goroutines may share one.
type Program struct {
	// Name is the file's name less its extension, safe to print.
	Name   string
	Source string

	file string
	code *starlark.Program
	// needs are the names that the script uses and leaves the scene to define.
	needs []*syntax.Ident
	// sets has the name of each field that the script assigns to.
	sets map[string]bool
}

// Load reads and compiles the script at path.
func Load(path string) (*Program, error) {
	raw, err := read(path)
	if err != nil {
		return nil, report(path, err)
	}
	return Parse(path, raw)
}

func read(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }()
	return io.ReadAll(io.LimitReader(file, MaxFileSize+1))
}

// Parse compiles the bytes of a file, in any encoding that an editor saves.
func Parse(name string, raw []byte) (*Program, error) {
	if len(raw) > MaxFileSize {
		return nil, report(name, fmt.Errorf("a script may be %d MiB at most", MaxFileSize>>20))
	}
	source, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), raw)
	if err != nil {
		return nil, report(name, err)
	}
	return Compile(name, string(source))
}

// Uses reports whether the script reads one of the scene's constants or functions.
func (p *Program) Uses(name string) bool {
	return slices.ContainsFunc(p.needs, func(need *syntax.Ident) bool { return need.Name == name })
}

// Compile compiles source as if it were the file called name. Nothing runs yet,
// so a script that compiles may still fail to start.
func Compile(name, source string) (*Program, error) {
	// Starlark would take a NUL for the end, and silently drop the rest.
	if before, _, found := strings.Cut(source, "\x00"); found {
		return nil, errorAt(name, int32(1+strings.Count(before, "\n")), "unexpected NUL character: save the script as UTF-8 text")
	}
	tree, err := dialect.Parse(name, source, 0)
	if err != nil {
		return nil, report(name, err)
	}
	watchProducts(tree)
	code, err := starlark.FileProgram(tree, mayBeProvided)
	if err != nil {
		return nil, report(name, err)
	}
	base := filepath.Base(name)
	stem := cmp.Or(strings.TrimSuffix(base, filepath.Ext(base)), base)
	return &Program{Name: gfx.Printable(stem), Source: source, file: name, code: code, needs: provided(tree), sets: assignedFields(tree)}, nil
}

// mayBeProvided lets any constant through, as the scene is not known yet.
func mayBeProvided(name string) bool {
	return library.Has(name) || name == "step" || name == strings.ToUpper(name)
}

func provided(tree *syntax.File) (names []*syntax.Ident) {
	syntax.Walk(tree, func(node syntax.Node) bool {
		if name, ok := node.(*syntax.Ident); ok {
			if binding, ok := name.Binding.(*resolve.Binding); ok && binding.Scope == resolve.Predeclared {
				names = append(names, name)
			}
		}
		return true
	})
	return names
}

func assignedFields(tree *syntax.File) map[string]bool {
	fields := map[string]bool{}
	inTarget := func(node syntax.Node) bool {
		if dot, ok := node.(*syntax.DotExpr); ok {
			fields[dot.Name.Name] = true
		}
		_, isIndex := node.(*syntax.IndexExpr) // log[ball.time] = x only reads the field
		return !isIndex
	}
	syntax.Walk(tree, func(node syntax.Node) bool {
		if assignment, ok := node.(*syntax.AssignStmt); ok {
			syntax.Walk(assignment.LHS, inTarget)
		}
		return true
	})
	return fields
}
