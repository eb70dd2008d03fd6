package main

import "dtlab/scenes"

// inputPaths returns the files that a command has read, which it must not
// replace: a scene's log and script, and the talk file if there is one.
func inputPaths(values scenes.Values, talkPath string) (paths []string) {
	for _, name := range []string{"trace", "script"} {
		if values.Has(name) {
			paths = append(paths, values.Get(name).Text)
		}
	}
	if talkPath != builtInTalk {
		paths = append(paths, talkPath)
	}
	return paths
}
