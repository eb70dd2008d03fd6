package player

import (
	"fmt"

	"dtlab/cmd/internal/theme"
	"dtlab/gfx"
)

// Theme picks a built-in theme, or one that has been given to [Loader.AddTheme].
type Theme string

func (e Theme) apply(p *Player) error {
	named := p.Loader.ThemeNamed(string(e))
	if named == nil {
		return fmt.Errorf("the theme %q has not been read", string(e))
	}
	p.look.Theme, p.theme = string(e), named
	return nil
}

// AddTheme has a name stand for a theme, in later events.
func (l *Loader) AddTheme(name string, t *theme.Theme) { l.themes.Store(name, t) }

// ThemeNamed returns the theme that a name stands for, or nil.
func (l *Loader) ThemeNamed(name string) *theme.Theme {
	if added, found := l.themes.Load(name); found {
		return added.(*theme.Theme)
	}
	return theme.BuiltIn(name)
}

// Theme returns the palette in use.
func (p *Player) Theme() gfx.Theme { return p.theme.Palette }

// WholeTheme returns the theme in use, with its footer and its logo.
func (p *Player) WholeTheme() *theme.Theme { return p.theme }
