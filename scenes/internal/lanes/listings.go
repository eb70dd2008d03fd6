package lanes

import (
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Package listingtest runs these listings, and compares their numbers with the scene's.

func code(v setting.Values) []scene.Code {
	clamp, draw := "", "draw(x)"
	if v.On("clamp") {
		clamp = "dt = min(dt, MAX_DT)\n"
	}
	if v.On("interpolation") {
		draw = "draw(lerp(prev, x, acc / h))"
	}
	return []scene.Code{
		scene.NewCode("frame-tied", "x += 4", v),
		scene.NewCode("variable", clamp+"x += 240 * dt", v),
		scene.NewCode("fixed", clamp+`h = 1 / SIM_RATE
acc += dt
while acc >= h:  # costs time too
    prev = x
    x += 240 * h
    acc -= h
`+draw, v),
	}
}
