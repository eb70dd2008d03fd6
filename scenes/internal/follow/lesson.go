package follow

import "dtlab/scenes/internal/scene"

var lesson = scene.Lesson{
	Goal: "See why a camera shakes while it follows a physics body, and the one order that cures it.",
	How: []string{
		"The runner moves in fixed steps, so on faster frames it jumps and then waits. The screen shows the runner less the camera. " +
			"Whichever of the two moves in steps while the other glides is seen to shake.",
		"Beside each screen, the measured frames lie over each other as an eye would see them, with the shake magnified. A sharp image is smooth motion.",
	},
	Notice: []scene.Point{
		{
			Text: "A camera that glides after the stepping runner makes the runner shake by {camera-per-frame runner_shake}. " +
				"Move it in the steps too, and the runner holds still, but the whole world shakes by {camera-per-step world_shake}. " +
				"Interpolate only the runner, and both shake. Interpolate it, and follow where it is drawn: {both-smooth runner_shake}.",
		},
		{
			Preset: "matched-rates",
			Text: "With exactly one step in every frame, the same first camera looks perfect, with {camera-per-frame runner_shake} of shake. " +
				"That is how the fault gets past a 60 Hz screen.",
		},
		{Preset: "slow-physics", Text: "The shake is nearly one step’s travel, so a third of the steps makes it {camera-per-step world_shake}."},
		{
			Preset: "near-miss",
			Text: "Rates that are close do not help. At Unity’s 50 steps a second, every sixth frame has none, and the runner shakes by " +
				"{camera-per-frame runner_shake}.",
		},
	},
	Next: "Each frame, take the steps, then interpolate, and move the camera last, after what is drawn. If everything stutters together, see pacing.",
}
