package talk

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dtlab/cmd/internal/files"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/theme"
	"dtlab/gfx"
	"dtlab/scenes"
)

const mostThemeBytes = 1 << 20

var (
	fontKeys    = [...]string{gfx.Regular: "font", gfx.Bold: "bold-font", gfx.Mono: "code-font"}
	themeKeys   = slices.Concat([]string{"base"}, theme.ColorNames(), []string{"lanes"}, fontKeys[:], []string{"footer", "logo"})
	baseSetting = scenes.Setting{Name: "base", Kind: scenes.Choice, Choices: player.ThemeSetting.Choices}
)

// A NamedTheme is a theme that a loader knows.
type NamedTheme struct {
	Name player.Theme
	// Paths are of its file and of those that it names. A built-in theme has none.
	Paths    []string
	Warnings []string
}

// ReadTheme takes the name of a built-in theme or the path of a theme file, which it reads and
// gives to the loader. The error has a line for each mistake. The paths are set even then.
func ReadTheme(typed string, loader *player.Loader) (NamedTheme, error) {
	r := newReader("", loader)
	name, file, err := r.themeNamed(typed)
	named := NamedTheme{Name: name, Paths: r.paths}
	if file != nil {
		named.Warnings, err = file.lines(file.warnings), file.err()
	}
	return named, err
}

func readTheme(r *reader, n *node, c *cue) {
	typed, ok := r.typed(n)
	if !ok {
		return
	}
	name, file, err := r.themeNamed(typed)
	if file != nil {
		for _, mistake := range file.lines(file.mistakes) {
			r.fail(n.line, "%s", mistake)
		}
		for _, warning := range file.lines(file.warnings) {
			r.warn(n.line, "%s", warning)
		}
	}
	if r.check(n.line, err) && r.loader.ThemeNamed(string(name)) != nil {
		c.add(n, name)
	}
}

// themeNamed returns the loader's name for a theme. The first time that a file is named, it is read and reported on.
func (r *reader) themeNamed(typed string) (player.Theme, *report, error) {
	builtIn, unknown := scenes.Pick(typed, baseSetting.Choices)
	if unknown == nil {
		return player.Theme(baseSetting.Choices[builtIn]), nil, nil
	}
	path := r.pathOf(strings.TrimSpace(typed))
	if r.loader.Files.InMemory(typed) {
		path = typed
	} else if _, found := files.StampOf(path); !found && !strings.ContainsAny(typed, `./\`) {
		return "", nil, fmt.Errorf("theme takes dark, light or a theme file, but %w", unknown)
	}
	if slices.Contains(r.themes, path) {
		return player.Theme(path), nil, nil
	}
	r.themes = append(r.themes, path)
	text, err := r.themeText(path)
	if err != nil {
		return "", nil, fmt.Errorf("cannot read the theme %q: %w", typed, err)
	}
	file := &reader{report: report{name: path}, folder: filepath.Dir(path), loader: r.loader, assets: r.assets}
	if t := file.theme(text, r.heldOn[path]); file.mistakes == nil {
		r.loader.AddTheme(path, t)
	}
	return player.Theme(path), &file.report, nil
}

func (r *reader) themeText(path string) ([]byte, error) {
	if r.loader.Files.InMemory(path) {
		return r.loader.Files.Script(context.Background(), path)
	}
	r.paths = append(r.paths, path)
	text, _, err := files.Decode(r.loader.Files, path, func(data []byte) ([]byte, error) {
		if len(data) > mostThemeBytes {
			return nil, errors.New("it is larger than 1 MiB, which no theme file is")
		}
		return asUTF8(data)
	})
	return text, err
}

// theme reads a theme file. If a take holds it, that is on some line, and otherwise the line is 0.
func (r *reader) theme(text []byte, heldOn int) *theme.Theme {
	root := parseTree(&r.report, text)
	if n := root.child("slide"); n != nil {
		r.mistakes = []remark{{n.line, "this is a talk, not a theme: dtlab new theme FILE writes one"}}
		return nil
	}
	f := r.fieldsWithHint(root, themeKeys, func(string) string { return " (dtlab new theme FILE writes one with every key)" })
	base, _ := r.value(f["base"], &baseSetting)
	chosen, lanes := r.colors(f), r.lanes(f["lanes"])
	t := &theme.Theme{Palette: theme.Palette(base.Text, chosen, lanes), Source: string(text)}
	for _, weakness := range theme.Weaknesses(&t.Palette, chosen, len(lanes)) {
		line := 1
		if i := slices.IndexFunc(weakness.Colors, func(key string) bool { return f[key] != nil }); i >= 0 {
			line = f[weakness.Colors[i]].line
		}
		r.warn(line, "%s", weakness.Text)
	}

	var err error
	for face, key := range fontKeys {
		if name := r.words(f[key]); name != "" {
			if t.Palette.Fonts[face], err = readAsset(r, heldOn, name, decodeFont, &t.Files); err != nil {
				r.fail(f[key].line, "cannot read the font %q: %v", name, err)
			} else if !t.Palette.Fonts[face].Has('e') {
				r.warn(f[key].line, "the font %q has no Latin letters that dtlab can draw, so the built-in ones stand in", name)
			}
		}
	}
	if t.Palette.Fonts[gfx.Regular] != nil {
		t.FontFile = t.Files[0].Data
	}
	if name := r.words(f["logo"]); name != "" {
		t.Logo, err = r.readPicture(heldOn, name, &t.Files)
		r.check(f["logo"].line, err)
	}
	if n := f["footer"]; n != nil {
		t.Footer = strings.ReplaceAll(r.drawnWords(n), "\n", " ")
		r.warnOfLetters(n.line, t, t.Footer)
	}
	return t
}

func (r *reader) colors(f fields) theme.Colors {
	chosen := theme.Colors{}
	for _, name := range theme.ColorNames() {
		if typed, ok := r.typed(f[name]); ok {
			if color, err := theme.ParseColor(typed); r.check(f[name].line, err) {
				chosen[name] = color
			}
		}
	}
	return chosen
}

func (r *reader) lanes(n *node) (lanes []gfx.Color) {
	for _, typed := range r.names(n) {
		if color, err := theme.ParseColor(typed); r.check(n.line, err) {
			lanes = append(lanes, color)
		}
	}
	if len(lanes) > theme.MostLanes {
		r.fail(n.line, "lanes takes up to %d colours, but has %d", theme.MostLanes, len(lanes))
		return nil
	}
	return lanes
}
