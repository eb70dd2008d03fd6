package follow

import (
	"math"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/flat"
	"dtlab/scenes/internal/setting"
)

// visibleShake is in pixels.
const visibleShake = 0.5

func (s *shake) worst() float64 { return max(s.runner.size(), s.world.size()) }

func (s *shake) verdict() flat.Verdict {
	switch runner, world := s.runner.size() >= visibleShake, s.world.size() >= visibleShake; {
	case math.IsNaN(s.worst()):
		return flat.Verdict{Pending: true}
	case runner && world:
		return flat.Verdict{Word: "Both shake"}
	case runner:
		return flat.Verdict{Word: "Runner shakes"}
	case world:
		return flat.Verdict{Word: "World shakes"}
	}
	return flat.Verdict{Word: "Smooth", Good: true}
}

func caption(v setting.Values, ends []*game) (text, short string) {
	frames := "this log’s frames"
	if experiment.Generated(v) {
		frames = gfx.Format("up to %g frames a second", v.Number("fps"))
	}
	rates := gfx.Format("The runner takes %g steps a second, on %s.", v.Number("sim-rate"), frames)

	shakes := &ends[0].shakes
	smooth, others := shakes[len(rigs)-1].worst(), 0.0
	for i := range len(rigs) - 1 {
		others = max(others, shakes[i].worst())
	}
	switch {
	case math.IsNaN(smooth):
		return rates + " The last second has too few frames to measure.", "The last second has too few frames to measure."
	case max(smooth, others) < visibleShake:
		return rates + " Nothing shakes at these rates, so try others before you trust a camera.", "At these rates no camera shakes."
	case smooth < visibleShake:
		return rates + gfx.Format(" Following the interpolated runner each frame is smooth, where the others shake by up to %.1f\u00a0px.", others),
			"A camera that follows the interpolated runner each frame is smooth."
	case ends[0].upset.Hitch:
		return rates + afterHitch(ends[0]), gfx.Format("A hitch of %.0f\u00a0ms jolts the cameras that move each frame.", 1000*ends[0].upset.DT)
	}
	return rates + gfx.Format(" On frames this uneven even both-smooth shakes, by %.1f\u00a0px, and the others by up to %.1f\u00a0px.", smooth, others),
		"On frames this uneven, even the best camera shakes."
}

// afterHitch sets the cameras that move each frame against those that move each step.
func afterHitch(g *game) string {
	var perFrame, perStep float64
	for i, rig := range rigs {
		if rig.perStep {
			perStep = max(perStep, g.shakes[i].worst())
		} else {
			perFrame = max(perFrame, g.shakes[i].worst())
		}
	}
	return gfx.Format(" A hitch of %.0f\u00a0ms jolts the cameras that move each frame, by up to %.1f\u00a0px. Those that move each step shake by %.1f\u00a0px.",
		1000*g.upset.DT, perFrame, perStep)
}
