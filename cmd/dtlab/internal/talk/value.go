package talk

import (
	"cmp"
	"path/filepath"
	"slices"

	"dtlab/cmd/dtlab/internal/themefile"
	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/scenes"
)

func (r *reader) fields(n *tomlfile.Node, known []string) tomlfile.Fields {
	return r.Fields(n, known, whereItBelongs)
}

// whereItBelongs places a good key that is in the wrong table.
func whereItBelongs(key string) string {
	hasSetting := func(scene *scenes.Scene) bool {
		return slices.ContainsFunc(scene.Settings, func(s scenes.Setting) bool { return s.Name == key })
	}
	switch {
	case slices.ContainsFunc(scenes.All(), hasSetting):
		return " (a scene's settings go in settings, or in a cue's set)"
	case slices.Contains(cueKeyNames, key):
		return " (it belongs to a [[slide.cue]])"
	case slices.Contains(slideKeys, key):
		return " (it belongs to a [[slide]], above its cues)"
	case slices.Contains(fileKeys, key):
		return " (it belongs at the top of the file)"
	case slices.Contains(themefile.Keys, key):
		return " (it belongs in a theme file)"
	}
	return ""
}

// settings reads a table of the scene's settings, and returns the good ones.
func (r *reader) settings(n *tomlfile.Node) []scenes.Change {
	if n == nil || r.slide.scene == unknownScene {
		return nil
	}
	if n.Shape != tomlfile.Table {
		r.Fail(n.Line, "%s takes a table, such as { fps = 50 }", n.Key)
		return nil
	}
	var changes []scenes.Change
	for _, entry := range n.Children {
		if typed, ok := r.Typed(entry); ok {
			change, err := r.change(entry.Key, typed)
			if r.Check(entry.Line, err) {
				changes = append(changes, change)
			}
		}
	}
	return changes
}

// change checks one setting. A path in it starts at the talk's folder, unless the talk itself holds the file.
func (r *reader) change(name, typed string) (scenes.Change, error) {
	change := scenes.Change{Name: name, Text: typed}
	values, err := r.defaults.Parse(change)
	if err != nil {
		return change, err
	}
	path := cmp.Or(values.Path(scenes.ScriptRole), values.Path(scenes.LogRole))
	if path != "" && !filepath.IsAbs(path) && !r.loader.Files.InMemory(path) {
		change.Text, err = filepath.Abs(filepath.Join(r.folder, path))
	}
	// A log can only be read with the settings beside it, so its faults are left to the dry run.
	if err == nil && values.Path(scenes.ScriptRole) != "" {
		values, _ = r.defaults.Parse(change) // any path parses
		_, err = r.loader.Load(values)
	}
	return change, err
}
