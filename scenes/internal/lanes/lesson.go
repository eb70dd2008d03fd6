package lanes

import "dtlab/scenes/internal/scene"

var lesson = scene.Lesson{
	Goal: "See what an accumulator does in each frame, and how it can fail.",
	How: []string{
		"Each frame adds its dt to an accumulator a. With a step of length h, the frame takes floor(a/h) steps. " +
			"What is left, as a share of h, is the blend: how far to draw between the last two states.",
		"Steps cost time too, which goes into the next frame. After a spike the loop recovers, as long as a step costs less than it simulates.",
	},
	Notice: []scene.Point{
		{
			Preset: "slow-machine",
			Text:   "A speed in pixels a frame follows the frame rate: frame-tied makes {frame-tied speed}, where the others make {variable speed}.",
		},
		{Preset: "stutter", Text: "With few steps and no blend, the fixed dot stands still in {fixed still_frames} of the frames."},
		{Preset: "tunnelling", Text: "One long step ends beyond the wall. Fixed covers the same time in {fixed max_steps} short ones, and bounces."},
		{Preset: "clamped-spike", Text: "With a cap both bounce, and lose {fixed lag}."},
		{Preset: "spiral", Text: "If a step costs more than it simulates, each frame needs more steps than the last: the spiral of death."},
		{Preset: "slow-motion", Text: "The cap holds a frame to {fixed max_steps} steps. The game slows to {fixed speed}, but lives."},
	},
	Next: "The tricks scene takes the techniques one at a time. In Godot, _process is the variable loop and _physics_process the fixed one.",
}
