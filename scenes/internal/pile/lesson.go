package pile

import "dtlab/scenes/internal/scene"

var lesson = scene.Lesson{
	Goal: "See that only a fixed step gives the same game twice.",
	How: []string{
		"First each loop rehearses the pour on perfectly steady frames, and its balls are painted by where they come to rest, so that they spell a word. " +
			"What you see is the second pour, on the real frames. Nothing steers the balls.",
		"A step of another length puts a ball a hair from where it was. Each collision magnifies that, until it falls on the other side of a peg. " +
			"Only the very same steps give the same pile, and only a fixed loop takes the same steps whatever the frames do.",
	},
	Notice: []scene.Point{
		{Text: "In the fixed loop's bin {fixed in_place} of the balls end where they did in the rehearsal. " +
			"Naive manages {naive in_place}, and a cap on dt is no help: clamped has {clamped in_place}."},
		{Preset: "my-machine", Text: "On perfectly steady frames naive has {naive in_place} in place too. " +
			"That is why the fault never shows in its author's tests."},
		{Preset: "one-slow-frame", Text: "One frame that is too short to notice as a hitch leaves naive with {naive in_place} in place, " +
			"and fixed with {fixed in_place}."},
	},
	Next: "Replays, ghosts, lockstep and rollback netcode, and bug reports that reproduce all rest on this. " +
		"A fixed step is the first thing that they need. The rest are the same inputs on the same steps, a seeded random generator, " +
		"and arithmetic that is the same on every CPU.",
}
