package springs

import "dtlab/scenes/internal/scene"

var lesson = scene.Lesson{
	Goal: "See why a long step makes things explode.",
	How: []string{
		"A spring pulls back in proportion to its stretch. A step assumes that the pull holds throughout, so it overshoots, and the longer the step the more.",
		"Semi-implicit Euler and Verlet stay bounded only while a step is under 1/(πf), for a spring of frequency f. " +
			"Past that limit, each step overshoots by more than it corrects.",
	},
	Notice: []scene.Point{
		{Text: "No frame here reaches the limit. Uneven steps alone pump the naive spring up, as pushes do a swing: " +
			"its error peaks at {naive peak_energy_error}, against {clamped peak_energy_error} for clamped and {fixed peak_energy_error} for fixed."},
		{Preset: "stiff", Text: "Twice the frequency halves the limit, and now a hitch crosses it. " +
			"Naive blows up, where a cap under the limit holds clamped to {clamped peak_energy_error}."},
		{Preset: "many-machines", Text: "That seed is a bad day. Over fifty seeds, the stiff naive spring blows up on {naive blew_up.share} of them, " +
			"and the clamped one on {clamped blew_up.share}."},
		{Preset: "integrators", Text: "On steady frames the exact spring is one closed ring of velocity against position. " +
			"Explicit Euler spirals out of it, and RK4 slowly in, to {naive:integrator=rk4 final_energy_error}. " +
			"Verlet keeps to a ring close by, within {naive:integrator=verlet peak_energy_error}, and semi-implicit Euler to a tilted one, " +
			"within {naive:integrator=semi-implicit peak_energy_error}."},
	},
	Next: "Cloth, ropes, suspension and soft contacts are all stiff springs, which is why they burst after a hitch. Then see orbits.",
}
