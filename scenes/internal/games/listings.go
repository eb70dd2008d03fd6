package games

import (
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Package listingtest runs these listings, and compares their numbers with the scenes'.

func platformerCode(v setting.Values) []scene.Code {
	return []scene.Code{scene.NewCode("each frame", `real = dt
if not DELTA_TIME:  # delta time
    dt = 1 / 60
if CLAMP_DT:  # clamp dt
    dt = min(dt, 0.1)
t = 1
if FIXED_TIMESTEP:  # fixed timestep
    acc += dt
    while acc >= 1 / 60:
        step(1 / 60)
        acc -= 1 / 60
    if INTERPOLATION:  # interpolation
        t = acc * 60
else:
    step(dt)
x = lerp(prev, hero, t)
keep = 0.9
if SMOOTH_LERP:  # smooth lerp
    keep = pow(0.9, 60 * real)
camera = lerp(x, camera, keep)`, v)}
}

func forcesCode(v setting.Values) []scene.Code {
	step := [...]string{
		"v += a * dt\np += v * dt", "p += v * dt\nv += a * dt",
		"p += v * dt + a * dt * dt / 2\nv += a * dt", "p, v = rk4(p, v, a, dt)",
	}[int(v.Number("integrator"))]
	damping := [...]string{"", "v *= 0.98", "v *= pow(0.98, 60 * dt)"}[int(v.Number("damping"))]
	return []scene.Code{scene.NewCode("each frame", `dt = min(dt, 0.05)
f = vec(0, 0)
f += vec(WIND, 0)  # wind
f += vec(0, GRAVITY)  # gravity
f += THRUST * held()  # thrust
a = f / MASS
`+step+"\n"+damping, v)}
}
