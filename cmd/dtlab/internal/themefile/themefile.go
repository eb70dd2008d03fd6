// Package themefile reads theme files, for the --theme flag and for talks.
package themefile

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"dtlab/cmd/dtlab/internal/assets"
	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/files"
	"dtlab/cmd/internal/player"
	"dtlab/scenes"
)

const mostBytes = 1 << 20

// A Named is a theme that a loader knows.
type Named struct {
	Name player.Theme
	// Paths are of its file and of those that it names. A built-in theme has none.
	Paths    []string
	Warnings []string
}

// Read takes the name of a built-in theme or the path of a theme file, which it reads and
// gives to the loader. The error has a line for each mistake. The paths are set even then.
func Read(typed string, loader *player.Loader) (Named, error) {
	themes := Library{Loader: loader, Assets: assets.NewStore(loader.Files)}
	name, report, err := themes.Find(typed)
	return Named{Name: name, Paths: themes.Assets.Paths, Warnings: report.Warnings()}, errors.Join(err, report.Err())
}

// A Library reads the themes that one talk names, each once.
type Library struct {
	Loader *player.Loader
	Assets *assets.Store
	// Folder is where paths start.
	Folder string
	// HeldOn has the line of each theme that a take holds.
	HeldOn map[string]int

	read []string
}

// Find returns the loader's name for a theme. The report is empty but for the first time that a file is named.
func (l *Library) Find(typed string) (name player.Theme, report tomlfile.Report, err error) {
	builtIn, unknown := scenes.Pick(typed, baseSetting.Choices)
	if unknown == nil {
		return player.Theme(baseSetting.Choices[builtIn]), report, nil
	}
	path := assets.Path(l.Folder, strings.TrimSpace(typed))
	if l.Loader.Files.InMemory(typed) {
		path = typed
	} else if _, found := files.StampOf(path); !found && !strings.ContainsAny(typed, `./\`) {
		return "", report, fmt.Errorf("theme takes dark, light or a theme file, but %w", unknown)
	}
	if slices.Contains(l.read, path) {
		return player.Theme(path), report, nil
	}
	l.read = append(l.read, path)
	text, err := l.text(path)
	if err != nil {
		return "", report, fmt.Errorf("cannot read the theme %q: %w", typed, err)
	}
	r := reader{tomlfile.Report{Name: path}, assets.Reader{Store: l.Assets, Folder: filepath.Dir(path), Line: l.HeldOn[path]}}
	if t := r.theme(text); r.Err() == nil {
		l.Loader.AddTheme(path, t)
	}
	return player.Theme(path), r.Report, nil
}

func (l *Library) text(path string) ([]byte, error) {
	if l.Loader.Files.InMemory(path) {
		return l.Loader.Files.Script(context.Background(), path)
	}
	l.Assets.Paths = append(l.Assets.Paths, path)
	text, _, err := files.Decode(l.Loader.Files, path, func(data []byte) ([]byte, error) {
		if len(data) > mostBytes {
			return nil, errors.New("it is larger than 1 MiB, which no theme file is")
		}
		return tomlfile.AsUTF8(data)
	})
	return text, err
}
