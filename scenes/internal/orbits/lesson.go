package orbits

import "dtlab/scenes/internal/scene"

var lesson = scene.Lesson{
	Goal: "See that a good integrator needs a steady step.",
	How: []string{
		"Semi-implicit Euler and Verlet are symplectic: with steps of one length, the error made on the way in to the star is undone on the way out. " +
			"When the length varies, the two no longer cancel.",
		"The surface is the star's potential: deeper is less energy. A planet whose energy error reaches +100% has enough to climb out for good.",
	},
	Notice: []scene.Point{
		{Preset: "steady", Text: "On steady frames naive's error rises to {naive peak_energy_error} near the star, and comes back after every lap."},
		{Text: "The same code on uneven frames takes one long step near the star, and its error reaches {naive peak_energy_error}. " +
			"Clamped stays within {clamped peak_energy_error}, and fixed within {fixed peak_energy_error}."},
		{Preset: "many-machines", Text: "That seed is a bad day. Over fifty seeds, the naive planet escapes on {naive escaped.share} of them, " +
			"and the fixed one on {fixed escaped.share}."},
		{Preset: "integrators", Text: "Explicit Euler spirals out, to an error of {naive:integrator=explicit final_energy_error}. " +
			"Semi-implicit Euler's ellipse turns, but keeps its size: its error peaks at {naive:integrator=semi-implicit peak_energy_error}, " +
			"and Verlet's at {naive:integrator=verlet peak_energy_error}. RK4 is the closest over a few laps, at {naive:integrator=rk4 peak_energy_error}."},
	},
	Next: "Homing missiles, magnets and grappling hooks are orbits too. The pile scene shows the other thing that a fixed step buys.",
}
