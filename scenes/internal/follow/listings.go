package follow

import (
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// Package listingtest runs these listings, and compares their numbers with the scene's.

func code(v setting.Values) []scene.Code {
	all := []scene.Code{scene.NewCode("first, in every lane", `def follow(to, dt):
    cam.x = lerp(to, cam.x, exp(-6.32 * dt))
h = 1 / SIM_RATE
steps, acc = divmod(acc + dt, h)`, v)}
	for _, rig := range rigs {
		all = append(all, scene.NewCode(rig.name, rig.listing(), v))
	}
	return all
}

func (r rig) listing() string {
	draw := "drawn = body.x\n"
	if r.interpolated {
		draw = "drawn = lerp(prev.x, body.x, acc / h)\n"
	}
	if r.perStep {
		return "for i in range(steps):\n    step(h)\n    follow(body.x, h)\n" + draw
	}
	return "for i in range(steps): step(h)\n" + draw + "follow(drawn, dt)"
}
