// Package listing holds the scripts of the starter files and of the practice, and highlights code.
//
// In text/, NAME.star has each line of code under a comment that gives its reason, and SCENE.txt opens that scene's
// starter files. step-NAME.star is an integrator.
package listing

import (
	"embed"
	"strings"
)

//go:embed text
var files embed.FS

// A Line is a line of code, with its indentation, and one sentence on why it
// is there.
type Line struct {
	Code, Why string
}

// A Listing is a script that gives the same numbers as a built-in loop.
type Listing struct {
	Name, Scene string
	// Lines holds no blank lines and no comments.
	Lines []Line
}

// All returns the listings: naive, clamped, fixed and steer.
func All() []Listing {
	return []Listing{parse("naive", "balls"), parse("clamped", "balls"), parse("fixed", "balls"), parse("steer", "steer")}
}

// Source returns the bare script of the listing of that name, which must exist.
func Source(name string) string { return parse(name, "").Source() }

func parse(name, scene string) Listing {
	listing := Listing{Name: name, Scene: scene}
	why := ""
	for line := range strings.Lines(text(name + ".star")) {
		line = strings.TrimSuffix(line, "\n")
		if comment, ok := strings.CutPrefix(strings.TrimSpace(line), "# "); ok {
			why = comment
		} else if line != "" {
			listing.Lines = append(listing.Lines, Line{Code: line, Why: why})
			why = ""
		}
	}
	return listing
}

// Source returns the bare script.
func (l Listing) Source() string {
	var source strings.Builder
	for _, line := range l.Lines {
		source.WriteString(line.Code + "\n")
	}
	return source.String()
}

// Starter returns the script as a file to tinker with: what a script can use,
// and then each line under its reason.
func (l Listing) Starter() string { return text(l.Scene+".txt") + "\n" + text(l.Name+".star") }

func text(name string) string {
	data, err := files.ReadFile("text/" + name)
	if err != nil {
		panic(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n") // as Git may check it out on Windows
}
