package talk

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"dtlab/scenes"
)

// These read one node each, and note its mistakes. A nil node is a key that was not given.

// fields holds a table's entries under their proper names.
type fields map[string]*node

func (r *reader) fields(n *node, known []string) fields {
	return r.fieldsWithHint(n, known, whereItBelongs)
}

// fieldsWithHint adds a hint to the mistake of an unknown key.
func (r *reader) fieldsWithHint(n *node, known []string, hint func(key string) string) fields {
	f := fields{}
	for _, entry := range n.children {
		switch i, err := scenes.Pick(entry.key, known); {
		case err != nil:
			r.fail(entry.line, "the key %v%s", err, hint(entry.key))
		case f[known[i]] != nil:
			r.fail(entry.line, "%s is already given on line %d", known[i], f[known[i]].line)
		default:
			f[known[i]] = entry
		}
	}
	return f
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
	case slices.Contains(themeKeys, key):
		return " (it belongs in a theme file)"
	}
	return ""
}

func (r *reader) tables(n *node, header string) []*node {
	if n == nil {
		return nil
	}
	if n.shape != list || slices.ContainsFunc(n.children, func(item *node) bool { return item.shape != table }) {
		r.fail(n.line, "start each %s with %s", n.key, header)
		return nil
	}
	return n.children
}

// typed returns a value as it would be typed after a flag, with commas between a list's items.
func (r *reader) typed(n *node) (string, bool) {
	if n == nil {
		return "", false
	}
	var texts []string
	for _, item := range n.items() {
		if item.shape != scalar {
			r.fail(item.line, "%s takes a plain value, not a table or a list of lists", n.key)
			return "", false
		}
		texts = append(texts, item.text)
	}
	return strings.Join(texts, ", "), true
}

func (r *reader) value(n *node, setting *scenes.Setting) (scenes.Value, bool) {
	typed, ok := r.typed(n)
	if !ok {
		return scenes.Value{}, false
	}
	value, err := setting.Parse(typed)
	return value, r.check(n.line, err)
}

func (r *reader) on(n *node) bool {
	if n == nil {
		return false
	}
	value, _ := r.value(n, &scenes.Setting{Name: n.key, Kind: scenes.Switch})
	return value.Number != 0
}

// names reads a list, or a string with commas.
func (r *reader) names(n *node) []string {
	typed, _ := r.typed(n)
	return strings.FieldsFunc(typed, func(r rune) bool { return r == ',' })
}

func (r *reader) words(n *node) string {
	typed, _ := r.typed(n)
	return strings.TrimSpace(printable(typed))
}

// drawnWords reads words that the fonts will have to draw.
func (r *reader) drawnWords(n *node) string {
	return norm.NFC.String(r.words(n)) // the fonts have é, but no accent by itself
}

// settings reads a table of the scene's settings, and returns the good ones.
func (r *reader) settings(n *node) []scenes.Change {
	if n == nil || r.slide.scene == unknownScene {
		return nil
	}
	if n.shape != table {
		r.fail(n.line, "%s takes a table, such as { fps = 50 }", n.key)
		return nil
	}
	var changes []scenes.Change
	for _, entry := range n.children {
		if typed, ok := r.typed(entry); ok {
			change, err := r.change(entry.key, typed)
			if r.check(entry.line, err) {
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
