package setting

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"dtlab/scenes/internal/script"
)

// Files is where the files that settings name come from. If it also has a method "Program() []string", the command
// that this returns is one more loop in any scene that compares loops. No setting names a program, so no file or link can.
type Files interface {
	// Script returns the bytes of a script.
	Script(ctx context.Context, path string) ([]byte, error)
	// Log returns a log of frame times, which the caller does not change. The options are by the names
	// of the settings of [LogOptionRole], without those that have their default.
	Log(ctx context.Context, path string, options map[string]string) (*Trace, error)
}

// A FileError is a fault in a file that a setting names, not in what was typed.
type FileError struct{ error }

func (e FileError) Unwrap() error { return e.error }

// noFile is the value of a setting that could name a file, but does not.
const noFile = "none"

// File declares a setting that names a script or a log.
func File(name string, role Role, help string) Setting {
	s := Setting{Name: name, Kind: Text, Role: role, Default: noFile, Accepts: "a file", Help: help}
	s.Clean = func(typed string) (string, error) { return cmp.Or(typed, noFile), nil }
	if role == ScriptRole {
		s.Load = func(path string) (any, error) { return script.Load(path) }
	}
	return s
}

// Path returns the file that the setting of a role names, or "".
func (v Values) Path(role Role) string {
	if name := v.NameOf(role); name != "" && v.Get(name).Text != noFile {
		return v.Get(name).Text
	}
	return ""
}

// Load returns the values with the content of each file that they name. A file is read when
// it is named, and its content then stays as it was, whatever befalls the file.
func (v Values) Load(ctx context.Context, files Files) (Values, error) {
	next := v
	next.values = slices.Clone(v.values)
	for i := range v.settings {
		if role := v.settings[i].Role; role.NamesFile() && v.unread(i) {
			content, err := v.read(ctx, files, role)
			if err != nil {
				return v, FileError{err}
			}
			next.values[i].Content = content
		}
	}
	if source, ok := files.(interface{ Program() []string }); ok && v.NameOf(LoopsRole) != "" {
		next.program = source.Program()
	}
	return next.startLog()
}

func (v Values) unread(i int) bool {
	return v.values[i].Text != v.settings[i].Default && v.values[i].Content == nil
}

func (v Values) read(ctx context.Context, files Files, role Role) (any, error) {
	path := v.Path(role)
	if role == ScriptRole {
		raw, err := files.Script(ctx, path)
		if err != nil {
			return nil, err
		}
		return script.Parse(path, raw)
	}
	options := map[string]string{}
	for i, s := range v.settings {
		if s.Role == LogOptionRole && v.values[i].Text != s.Default {
			options[s.Name] = v.values[i].Text
		}
	}
	return files.Log(ctx, path, options)
}

// Script returns the script that has been read for the values, or nil.
func Script(v Values) *script.Program {
	if v.Path(ScriptRole) == "" {
		return nil
	}
	program, _ := v.Get(v.NameOf(ScriptRole)).Content.(*script.Program)
	return program
}

// Program returns the command of the program that was loaded with the values, or nil.
func Program(v Values) []string { return v.program }

// ScriptText returns the text of the script that has been read for the values, or "".
func (v Values) ScriptText() string {
	if program := Script(v); program != nil {
		return program.Source
	}
	return ""
}

// CheckLoaded refuses values that name a file without its content, which would otherwise run as if they named none.
func CheckLoaded(v Values) error {
	path := ""
	if Script(v) == nil {
		path = v.Path(ScriptRole)
	}
	if v.trace == nil {
		path = cmp.Or(path, v.Path(LogRole))
	}
	if path != "" {
		return FileError{fmt.Errorf("%q is named but was not read: call Values.Load first", path)}
	}
	return nil
}
