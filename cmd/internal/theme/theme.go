// Package theme holds what a picture is dressed in: colours, fonts, a footer and a logo.
// It has the built-in themes, and makes a whole palette from the few colours that a user gives.
package theme

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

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

// shapedScripts run from right to left, or have letters that join or change places.
var shapedScripts = []*unicode.RangeTable{
	unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Devanagari, unicode.Bengali, unicode.Gurmukhi, unicode.Gujarati,
	unicode.Oriya, unicode.Tamil, unicode.Telugu, unicode.Kannada, unicode.Malayalam, unicode.Sinhala, unicode.Khmer, unicode.Myanmar, unicode.Tibetan,
}

// Illegible returns a warning for each text that would be drawn wrongly in the theme.
func (t *Theme) Illegible(texts ...string) (warnings []string) {
	for _, text := range texts {
		if missing := t.Missing(text); len(missing) > 0 {
			warnings = append(warnings, fmt.Sprintf("the fonts cannot draw %q: a theme's font can add characters", string(missing)))
		} else if strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, shapedScripts...) }) {
			warnings = append(warnings, "dtlab sets letters one by one from left to right, which is wrong for this script: use a picture of the text")
		}
	}
	return warnings
}
