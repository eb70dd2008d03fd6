package games

import (
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Package listingtest runs these listings, and compares their numbers with the scenes'.

// platformerCode has the lines of each trick that is on, under its name.
func platformerCode(v setting.Values) []scene.Code {
	either := func(trick, with, without string) string {
		if v.On(trick) {
			return with
		}
		return without
	}
	draw := either("interpolation", "t = acc / h  # interpolation\nx = lerp(prev, hero, t)\n", "x = hero\n")
	fixed := `h = 1 / 60
acc += dt
while acc >= h:  # fixed timestep
    step(h)
    acc -= h
`
	lines := "real = now() - last\nlast += real\n" +
		either("delta-time", "dt = real  # delta time\n", "dt = 1 / 60\n") +
		either("clamp-dt", "dt = min(dt, 0.1)  # clamp dt\n", "") +
		either("fixed-timestep", fixed+draw, "step(dt)\nx = hero\n") +
		either("smooth-lerp", "k = pow(0.9, 60 * real)  # smooth lerp\n", "k = 0.9\n") +
		"camera = lerp(x, camera, k)"
	return []scene.Code{scene.NewCode("each frame", lines, v)}
}

func forcesCode(v setting.Values) []scene.Code {
	step := [...]string{
		"v += a * dt\np += v * dt", "p += v * dt\nv += a * dt",
		"p += v * dt + a * dt * dt / 2\nv += a * dt", "p, v = rk4(p, v, a, dt)",
	}[int(v.Number("integrator"))]
	damping := [...]string{"", "v *= 0.98", "v *= pow(0.98, 60 * dt)"}[int(v.Number("damping"))]
	return []scene.Code{scene.NewCode("each frame", `dt = min(dt, 0.05)
wind = vec(WIND, 0)
weight = vec(0, GRAVITY)
thrust = THRUST * held()
a = (wind + weight + thrust) / MASS
`+step+"\n"+damping, v)}
}
