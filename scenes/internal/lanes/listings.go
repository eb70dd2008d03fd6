package lanes

import (
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Package listingtest runs these listings, and compares their numbers with the scene's.

func code(v setting.Values) []scene.Code {
	return []scene.Code{
		scene.NewCode("frame-tied", "x += 4", v),
		scene.NewCode("variable", "if CLAMP:\n    dt = min(dt, MAX_DT)\nx += 240 * dt", v),
		scene.NewCode("fixed", `if CLAMP:
    dt = min(dt, MAX_DT)
h = 1 / SIM_RATE
acc += dt
while acc >= h:  # costs time too
    prev = x
    x += 240 * h
    acc -= h
t = acc / h if INTERPOLATION else 1
draw(lerp(prev, x, t))`, v),
	}
}
