// Package theme holds what a picture is dressed in: colours, fonts, a footer and a logo.
// It has the built-in themes, and makes a whole palette from the few colours that a user gives.
package theme

import (
	"slices"

	"dtlab/cmd/internal/files"
	"dtlab/gfx"
)

// A Theme never changes.
type Theme struct {
	Palette gfx.Theme
	Footer  string
	Logo    *gfx.Image
	// FontFile holds the regular font, if the theme has its own.
	FontFile []byte
	// Source is the text of a theme's file, and Files those that the text names.
	Source string
	Files  []files.Named
}

// The names of the built-in themes.
const (
	Dark  = "dark"
	Light = "light"
)

var builtIn = map[string]*Theme{Dark: {Palette: gfx.Dark()}, Light: {Palette: gfx.Light()}}

// BuiltIn returns the built-in theme of that name, or nil.
func BuiltIn(name string) *Theme { return builtIn[name] }

// Opposite names the built-in theme that is light if this one is dark, and the reverse.
func (t *Theme) Opposite() string {
	if isDark(t.Palette.Background) {
		return Light
	}
	return Dark
}

// Missing returns the characters of a text that neither the theme's font nor the built-in ones can draw, each once.
func (t *Theme) Missing(text string) []rune {
	missing := slices.DeleteFunc(gfx.MissingGlyphs(text), t.Palette.Fonts[gfx.Regular].Has)
	slices.Sort(missing)
	return slices.Compact(missing)
}
