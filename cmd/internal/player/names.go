package player

import (
	"path/filepath"

	"dtlab/scenes"
)

// DrawnNames returns the user's own words that a scene may draw: the names of its loops, its script and its log.
func DrawnNames(values scenes.Values) (names []string) {
	if loops := values.NameOf(scenes.LoopsRole); loops != "" {
		names = append(names, values.Get(loops).Text)
	}
	for _, role := range []scenes.Role{scenes.ScriptRole, scenes.LogRole} {
		if path := values.Path(role); path != "" {
			names = append(names, filepath.Base(path))
		}
	}
	return names
}
