package balls

import "dtlab/scenes/internal/scene"

var lesson = scene.Lesson{
	Goal: "See what three game loops make of the same uneven frames.",
	How: []string{
		"Each frame, a game measures dt: the time since the frame before. Naive takes one physics step that long. Clamped caps it first. " +
			"Fixed saves the time up, and spends it in steps of one length.",
		"Energy error is what a ball has beyond what its bounces should have left it. Lag is the time that a loop threw away. Each measure hides one loop's fault.",
	},
	Notice: []scene.Point{
		{Preset: "flip-book", Text: "A step is two sums: gravity changes the speed, and the speed changes the height. Here they are made one at a time."},
		{
			Preset: "one-bad-frame",
			Text: "In the air, a long step loses energy. The gain comes when one ends under the floor and the ball is lifted out: " +
				"naive's error peaks at {naive peak_energy_error}, and fixed's at {fixed peak_energy_error}.",
		},
		{
			Preset: "bad-landing",
			Text: "That takes a hitch that meets the floor. This one finds the first landing, so try any gravity. " +
				"At 9.8 m/s² naive peaks at {naive peak_energy_error}.",
		},
		{
			Preset: "slow-machine",
			Text:   "A cap protects the physics by dropping time. When every frame is over the cap, that is slow motion: clamped ends {clamped lag} behind.",
		},
		{
			Preset: "same-budget",
			Text: "Fixed is not exact, but it is the same every time. With about as few steps as naive, its peak error in nine runs of ten is " +
				"{fixed peak_energy_error.p5} to {fixed peak_energy_error.p95}, as the frames happen to sample one path. " +
				"Naive's is {naive peak_energy_error.p5} to {naive peak_energy_error.p95}.",
		},
		{
			Preset: "exact-physics",
			Text: "Under constant gravity, Verlet and a swept contact leave naive an error of {naive peak_energy_error}. " +
				"No integrator gives clamped its {clamped lag} back.",
		},
		{
			Preset: "ever-higher",
			Text: "Why does a ball with a restitution of 1 bounce ever higher? Explicit Euler moves it by its old velocity, which adds g²dt²/2 of energy in " +
				"every step: its error ends at {naive:integrator=explicit final_energy_error}. " +
				"Semi-implicit Euler uses the new velocity, and loses as much in each step: {naive:integrator=semi-implicit final_energy_error}. " +
				"Verlet uses their mean, and with the landing found exactly it stays at {naive:integrator=verlet final_energy_error}.",
		},
		{Preset: "engines", Text: "Engines ship with caps too. Here the timing of Godot drops {godot lag}, and that of Unreal {unreal lag}."},
	},
	Next: "The lanes scene opens up the accumulator, and --trace replays your own game's frames. The classic account is Glenn Fiedler's “Fix Your Timestep!”.",
}
