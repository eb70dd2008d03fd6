package tricks

import (
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Package listingtest runs these listings, and compares their numbers with the scenes'.

// listings holds each trick's lines. The gallery shows only the excerpt of with that makes the difference.
var listings = map[string]struct{ without, with, excerpt string }{
	"delta-time": {
		without: "x += 4",
		with:    "dt = now() - last\nlast += dt\nx += 240 * dt",
		excerpt: "x += 240 * dt",
	},
	"fixed-timestep": {
		without: "v -= 1440 * dt\ny += v * dt",
		with:    "h = 1 / SIM_RATE\nacc += dt\nwhile acc >= h:\n    v -= 1440 * h\n    y += v * h\n    acc -= h",
		excerpt: "while acc >= h:\n    v -= 1440 * h\n    y += v * h\n    acc -= h",
	},
	"interpolation": {
		without: "h = 1 / SIM_RATE\nacc += dt\nwhile acc >= h:\n    x += speed * h\n    acc -= h\ndraw(x)",
		with:    "h = 1 / SIM_RATE\nacc += dt\nwhile acc >= h:\n    prev = x\n    x += speed * h\n    acc -= h\ndraw(lerp(prev, x, acc / h))",
		excerpt: "draw(lerp(prev, x, acc / h))",
	},
	"clamp-dt": {
		without: "x += 216 * dt\nif touches(x, wall):\n    stop()",
		with:    "dt = min(dt, MAX_DT)\nx += 216 * dt\nif touches(x, wall):\n    stop()",
		excerpt: "dt = min(dt, MAX_DT)",
	},
	"smooth-lerp": {
		without: "x = lerp(x, target, 0.1)",
		with:    "k = -60 * log(0.9)\nt = 1 - exp(-k * dt)\nx = lerp(x, target, t)",
		excerpt: "t = 1 - exp(-k * dt)",
	},
}

func codeOf(name string) func(setting.Values) []scene.Code {
	return func(v setting.Values) []scene.Code {
		return []scene.Code{scene.NewCode("without", listings[name].without, v), scene.NewCode("with", listings[name].with, v)}
	}
}

func galleryCode(v setting.Values) (all []scene.Code) {
	for _, trick := range collection {
		all = append(all, scene.NewCode(trick.Name, listings[trick.Name].excerpt, valuesFor(trick.Scene, v)))
	}
	return all
}
