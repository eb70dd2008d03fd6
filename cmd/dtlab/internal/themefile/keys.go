package themefile

import (
	"slices"
	"strings"

	"dtlab/cmd/dtlab/internal/assets"
	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/theme"
	"dtlab/gfx"
	"dtlab/scenes"
)

// Keys lists those of a theme file.
var Keys = slices.Concat([]string{"base"}, theme.ColorNames(), []string{"lanes"}, fontKeys[:], []string{"footer", "logo"})

var (
	fontKeys    = [...]string{gfx.Regular: "font", gfx.Bold: "bold-font", gfx.Mono: "code-font"}
	baseSetting = scenes.Setting{Name: "base", Kind: scenes.Choice, Choices: player.ThemeSetting.Choices}
)

// A reader turns one file's keys into a theme.
type reader struct {
	tomlfile.Report
	assets assets.Reader
}

func (r *reader) theme(text []byte) *theme.Theme {
	root := r.Parse(text)
	if n := root.Child("slide"); n != nil {
		r.FailOnly(n.Line, "this is a talk, not a theme: dtlab new theme FILE writes one")
		return nil
	}
	f := r.Fields(root, Keys, func(string) string { return " (dtlab new theme FILE writes one with every key)" })
	t := &theme.Theme{Palette: r.palette(f), Source: string(text)}
	for face, key := range fontKeys {
		t.Palette.Fonts[face] = r.font(f[key])
	}
	if t.Palette.Fonts[gfx.Regular] != nil {
		t.FontFile = r.assets.Files[0].Data
	}
	if name := r.Words(f["logo"]); name != "" {
		var err error
		t.Logo, err = r.assets.Picture(name)
		r.Check(f["logo"].Line, err)
	}
	if n := f["footer"]; n != nil {
		t.Footer = strings.ReplaceAll(r.DrawnWords(n), "\n", " ")
		r.WarnOfEach(n.Line, t.Illegible(t.Footer))
	}
	t.Files = r.assets.Files
	return t
}

func (r *reader) palette(f tomlfile.Fields) gfx.Theme {
	base, _ := r.Value(f["base"], &baseSetting)
	chosen, lanes := r.colors(f), r.lanes(f["lanes"])
	palette := theme.Palette(base.Text, chosen, lanes)
	for _, weakness := range theme.Weaknesses(&palette, chosen, len(lanes)) {
		line := 1
		if i := slices.IndexFunc(weakness.Colors, func(key string) bool { return f[key] != nil }); i >= 0 {
			line = f[weakness.Colors[i]].Line
		}
		r.Warn(line, "%s", weakness.Text)
	}
	return palette
}

func (r *reader) colors(f tomlfile.Fields) theme.Colors {
	chosen := theme.Colors{}
	for _, name := range theme.ColorNames() {
		if typed, ok := r.Typed(f[name]); ok {
			if color, err := theme.ParseColor(typed); r.Check(f[name].Line, err) {
				chosen[name] = color
			}
		}
	}
	return chosen
}

func (r *reader) lanes(n *tomlfile.Node) (lanes []gfx.Color) {
	for _, typed := range r.Names(n) {
		if color, err := theme.ParseColor(typed); r.Check(n.Line, err) {
			lanes = append(lanes, color)
		}
	}
	if len(lanes) > theme.MostLanes {
		r.Fail(n.Line, "lanes takes up to %d colours, but has %d", theme.MostLanes, len(lanes))
		return nil
	}
	return lanes
}

func (r *reader) font(n *tomlfile.Node) *gfx.Font {
	name := r.Words(n)
	if name == "" {
		return nil
	}
	font, err := r.assets.Font(name)
	if r.Check(n.Line, err) && !font.Has('e') {
		r.Warn(n.Line, "the font %q has no Latin letters that dtlab can draw, so the built-in ones stand in", name)
	}
	return font
}
