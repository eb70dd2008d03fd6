package player

import (
	"fmt"

	"dtlab/scenes"
)

// Unused returns a warning for each change whose setting has no effect beside a scene's other values.
func Unused(scene *scenes.Scene, values scenes.Values, changes []scenes.Change) []string {
	var names, warnings []string
	for i := range scene.Settings {
		names = append(names, scene.Settings[i].Name)
	}
	for _, change := range changes {
		if i, err := scenes.Pick(change.Name, names); err == nil && values.Unused(names[i]) != "" {
			warnings = append(warnings, fmt.Sprintf("--%s has no effect %s", names[i], values.Unused(names[i])))
		}
	}
	return warnings
}
