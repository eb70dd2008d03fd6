package games

import "dtlab/scenes/internal/scene"

var platformerLesson = scene.Lesson{
	Goal: "Test a whole game: the same input at three frame rates should give the same result.",
	How: []string{"One script of key presses plays all three lanes, and a hitch comes just before the wall. " +
		"Turn a technique off, and see what it was holding together."},
	Notice: []scene.Point{
		{Text: "With all five on, the slow lane reaches the flag at {game@30 crossing_time} and the fast one at {game@144 crossing_time}."},
		{Preset: "missed-ledge", Text: "Without a fixed step the slow lane's jump peaks at {game@30 peak_height}, and it never gets onto the ledge."},
		{Preset: "through-the-wall", Text: "Without the cap as well, the hitch takes the fast lane through the wall, to {game@144 final_x}."},
		{Preset: "all-off", Text: "With none, the fast lane reaches the flag at {game@144 crossing_time}, and the slow lane only gets to {game@30 final_x}."},
	},
	Next: "Interpolation and smooth lerp change only what is drawn, so watch the camera for those. Then run this test on your own game.",
}

var steerLesson = scene.Lesson{
	Goal: "Write movement in units per second.",
	How: []string{
		"Acceleration changes velocity by so much a second, and velocity changes position. " +
			"Drag keeps a share of the velocity each second, so it goes through exp. The held direction is scaled to length 1, or diagonals would be faster.",
	},
	Notice: []scene.Point{
		{Text: "From rest in the middle, holding → for a second takes the disc to x = {player final_x}."},
		{
			Preset: "slow-machine",
			Text:   "With a third of the frames it gets to {player final_x}: close, though not equal. For movement like this, one Euler step a frame is enough.",
		},
		{Preset: "hitches", Text: "The cap turns each hitch into a pause in place of a leap, so the same second ends at {player final_x}."},
		{Preset: "ice", Text: "With little drag the speed cap does the limiting, at {player top_speed}."},
	},
	Next: "dtlab practice has you type this update, and dtlab new steer gives you a copy to change. Then see forces.",
}

var forcesLesson = scene.Lesson{
	Goal: "Combine any number of pushes in one step.",
	How: []string{
		"Start each step from zero, add every force, and divide by the mass. An integrator turns that acceleration into motion.",
		"Semi-implicit Euler is enough for most games. Verlet suits springs, cloth and orbits, and RK4 the cases where forces change quickly and accuracy " +
			"is worth four evaluations a step.",
	},
	Notice: []scene.Point{
		{Text: "Left to the wind for two seconds, the disc gets to x = {player final_x} by Euler's method."},
		{Preset: "exact", Text: "Under steady forces Verlet is exact, and gives {player final_x} even on a slow machine."},
		{Preset: "hover", Text: "Each force is an arrow. Only their sum moves the disc."},
		{Preset: "frame-damping", Text: "Damping by the frame brakes harder on a fast machine: the wind gets the disc up to only {player top_speed}."},
		{Preset: "time-damping", Text: "By the second, the same machine reaches {player top_speed}."},
	},
	Next: "The balls scene compares the integrators where it hurts: at a bounce.",
}
