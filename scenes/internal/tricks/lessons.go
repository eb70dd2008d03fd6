package tricks

import "dtlab/scenes/internal/scene"

var lessons = map[string]scene.Lesson{
	"delta-time": {
		Goal: "Make things move at the same speed on every machine.",
		How:  []string{"Read a monotonic clock once a frame, and call the difference dt. Give speeds in units a second, and multiply by dt."},
		Notice: []scene.Point{
			{
				Text: "Moving by the frame, the race takes {without@30 finish_time} on the slow machine and {without@144 finish_time} on the fast one. " +
					"By the second, it takes {with@30 finish_time} and {with@144 finish_time}.",
			},
		},
		Next: "Games still ship with this fault: in the 2018 beta of Fallout 76, a higher frame rate made players run faster. " +
			"Once things accelerate, dt alone is not enough: see fixed-timestep.",
	},
	"fixed-timestep": {
		Goal: "Make a jump reach the same height on every machine.",
		How: []string{"A step treats the velocity as constant, so under gravity it is slightly wrong, and the longer the step the more. " +
			"Take steps of one length, as many as the frame's time pays for, and the error is the same everywhere."},
		Notice: []scene.Point{
			{
				Text: "With one step a frame the jump peaks at {without@30 peak_height} or {without@144 peak_height}, either side of the ledge. " +
					"With a fixed step it is {with@30 peak_height} at both rates.",
			},
			{
				Preset: "coarse-steps",
				Text:   "Fixed does not mean right. A coarser step peaks at {with@144 peak_height}, and misses on every machine, where a designer will notice.",
			},
		},
		Next: "Doom ran its world at 35 ticks a second, which is why a recording of key presses could replay a whole game. " +
			"A fixed step makes motion stutter: see interpolation.",
	},
	"interpolation": {
		Goal: "Keep motion smooth when frames and steps do not line up.",
		How: []string{"Keep the state from before the latest step. Draw between the two, by the share of a step that is left in the accumulator. " +
			"The price is a picture that is one step old."},
		Notice: []scene.Point{
			{
				Text: "Drawing the latest step, {without@30 still_frames} of the slow lane's frames stand still, and {without@144 still_frames} of the fast " +
					"lane's: the better monitor shows it more. Interpolated, only the frames before the first step do: {with@144 still_frames}.",
			},
			{
				Preset: "slow-physics",
				Text:   "Even very slow physics can look smooth, with {with@144 still_frames} of frames still against {without@144 still_frames}. Watch the delay grow.",
			},
		},
		Next: "Draw the blend, but never feed it back into the physics. Then see clamp-dt.",
	},
	"clamp-dt": {
		Goal: "Keep one long frame from breaking the game.",
		How: []string{"Most games test for collisions only where a step ends. Cap dt, and no step can be long enough to end beyond a wall. " +
			"The time over the cap is lost."},
		Notice: []scene.Point{
			{Text: "In the hitch the ball moves {without@30 largest_move} at once, and never touches the wall. Capped, it moves {with@30 largest_move}."},
			{Preset: "loose-cap", Text: "Choose the cap from your fastest thing and your thinnest wall. This one allows {with@30 largest_move}, which is too far."},
		},
		Next: "A fixed step needs the cap too, against the spiral of death: see lanes. Then smooth-lerp.",
	},
	"smooth-lerp": {
		Goal: "Make cameras and other easing feel the same on every machine.",
		How: []string{"Closing a share of the gap each frame is exponential decay, counted in frames. Count it in seconds: " +
			"close 1 − exp(−k dt) of the gap. To match a share s at 60 fps, take k = −60 ln(1 − s)."},
		Notice: []scene.Point{
			{
				Text: "By the frame, nine tenths of the way take {without@30 time_to_90} or {without@144 time_to_90}. " +
					"By the second, they take {with@30 time_to_90} and {with@144 time_to_90}.",
			},
		},
		Next: "Scott Lembcke's “Improved Lerp Smoothing” works this through. The platformer has all five techniques together.",
	},
	"tricks": {
		Goal: "Choose the techniques that your game needs.",
		How: []string{
			"Every game needs three: delta time, a cap on dt, and smoothing by the second.",
			"A game with jumps, physics or replays needs two more: a fixed step, and interpolation to hide it.",
		},
		Notice: []scene.Point{
			{
				Text: "On the left of each exhibit, the frame rate changes the game: " +
					"the race takes {delta-time/without@30 finish_time} or {delta-time/without@144 finish_time}. On the right it does not. " +
					"Double-click an exhibit to fly to it.",
			},
		},
		Next: "Each trick is a scene of its own, with a page like this. The platformer has them as switches.",
	},
}
