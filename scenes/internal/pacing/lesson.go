package pacing

import "dtlab/scenes/internal/scene"

var lesson = scene.Lesson{
	Goal: "See why a game can stutter while every frame is on time.",
	How: []string{
		"A game reads its clock at one moment, and the screen shows the result at another. Motion looks smooth only if the game moves on, from one shown " +
			"frame to the next, by just as long as the screen did. The difference is the animation error.",
		"An eye that follows the ball moves evenly, so each error puts the ball somewhere else in it. Small errors blur the ball, and whole steps split " +
			"it in two.",
	},
	Notice: []scene.Point{
		{Text: "The game wakes a little late, by a different amount each frame. Naive passes that noise on, as {naive animation_error.ms} of error. " +
			"Fixed turns it into frames of no step and of two: {fixed animation_error.ms}. Interpolation only brings back naive’s {interpolated " +
			"animation_error.ms}. Snapping dt to whole refreshes leaves {snapped animation_error.ms}."},
		{Preset: "fast-screen", Text: "Even with a perfect clock, fixed stands still in {fixed still_frames} of these frames, as there are more of them " +
			"than steps. Interpolation cures that."},
		{Preset: "uncapped", Text: "Without vsync the screen skips every third frame, so the game moves on by one frame and then by two. " +
			"Every loop is off by {interpolated animation_error.ms} or more, snapped too. Turn vsync on."},
		{Preset: "missed-refreshes", Text: "A frame that misses its refresh leaves the one before up twice as long, which the game cannot know in time: " +
			"{interpolated animation_error.ms}. Cap the game at half the refresh, or make it faster."},
		{Preset: "variable-refresh", Text: "A screen that waits for the game shows each frame for as long as the game measured. " +
			"Only fixed is off, by {fixed animation_error.ms}."},
		{Preset: "coarse-timer", Text: "A clock that counts whole milliseconds cannot say 16.7. That alone costs naive {naive animation_error.ms}, and " +
			"fixed {fixed animation_error.ms}."},
		{Preset: "other-cures", Text: "Four times the steps leave {faster animation_error.ms}. Averaging dt leaves {smoothed animation_error.ms}, and " +
			"needs no refresh rate. Extrapolation is as smooth as interpolation, and cuts the latency from {snapped latency.ms} to {extrapolated " +
			"latency.ms}, but overshoots a bounce."},
		{Preset: "uneven-cap", Text: "A steady 60 fps is 2.4 refreshes of this screen, which shows whole ones: two, then three. " +
			"That is {naive animation_error.ms} of error."},
		{Preset: "even-cap", Text: "A cap that divides the refresh leaves {naive animation_error.ms}."},
		{Preset: "rounded-sleep", Text: "A limiter that sleeps for whole milliseconds makes {naive frame_rate}, and the screen skips the extra frames. " +
			"Keep deadlines."},
		{Preset: "coarse-sleep", Text: "If the system wakes a sleeper only on its tick, as Windows does by default, the same limiter makes {naive " +
			"frame_rate}."},
		{Preset: "deep-queue", Text: "A quick game fills its queue, so a key press takes {naive input_lag.ms} to be seen. With interpolation’s step it " +
			"takes {interpolated input_lag.ms}."},
		{Preset: "late-start", Text: "A frame that waits before it reads its input, and not after its work, cuts that to {naive input_lag.ms}."},
		{Preset: "lost-frame", Text: "The price: one frame of twice the usual work, which would have fitted, misses its refresh and is {naive " +
			"max_animation_error.ms} off."},
	},
	Next: "Capture your own game, and play it here with --trace; --screen simulated tries a cure on it. If only the things that the camera follows " +
		"shake, see camera-follow.",
}
