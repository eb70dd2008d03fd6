// Package takehome holds the finished game loop in five languages.
package takehome

import (
	"embed"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"dtlab/cmd/internal/shell"
)

//go:embed loops
var loopFiles embed.FS

// A Language is one that the loop is written in.
type Language struct {
	// Extensions has the usual one first.
	Extensions []string
	// file is its name in loops/, where a Go file must not be taken for part of dtlab.
	file string
	// In build and run, SOURCE stands for the user's file, STEM for that less its extension, and PROGRAM for what is built.
	build, run string
}

// Languages lists them all.
var Languages = []Language{
	{[]string{".cpp", ".cc", ".cxx"}, "loop.cpp", "c++ -std=c++17 -O2 -o PROGRAM SOURCE", "PROGRAM"},
	{[]string{".cs"}, "loop.cs", "mcs -out:STEM.exe SOURCE", "mono STEM.exe"},
	{[]string{".js", ".mjs", ".cjs"}, "loop.js", "", "node SOURCE"},
	{[]string{".rs"}, "loop.rs", "rustc --edition 2021 -O -o PROGRAM SOURCE", "PROGRAM"},
	{[]string{".go"}, "loop.go.txt", "go build -o PROGRAM SOURCE", "PROGRAM"},
}

// For goes by a file's extension. It is nil for any other, which is Starlark.
func For(path string) *Language {
	for i := range Languages {
		if slices.Contains(Languages[i].Extensions, strings.ToLower(filepath.Ext(path))) {
			return &Languages[i]
		}
	}
	return nil
}

// Commands returns those that build and check a file.
func (l *Language) Commands(path string) []string {
	stem := strings.TrimSuffix(path, filepath.Ext(path))
	program := stem
	if filepath.Base(stem) == stem {
		program = "." + string(filepath.Separator) + stem // or it would be looked for in PATH
	}
	if runtime.GOOS == "windows" {
		program += ".exe"
	}
	names := strings.NewReplacer("SOURCE", shell.Quote(path), "STEM", shell.Quote(stem), "PROGRAM", shell.Quote(program))
	check := "dtlab check -- " + names.Replace(l.run)
	if l.build == "" {
		return []string{check}
	}
	return []string{names.Replace(l.build), check}
}

// Source returns the file.
func (l *Language) Source() string {
	text, _ := loopFiles.ReadFile("loops/" + l.file) // it is embedded
	return string(text)
}
