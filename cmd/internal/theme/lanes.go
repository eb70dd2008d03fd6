package theme

import (
	"math"
	"slices"

	"dtlab/gfx"
)

// A lane is the colour of one loop: on a lit surface, as a line and as text.
type lane struct{ paint, stroke, text gfx.Color }

// spareColors stand in for a built-in lane that is too like one of the user's.
var spareColors = []gfx.Color{
	{R: 0xff, G: 0x7a, B: 0xc8, A: 255}, {R: 0xff, G: 0x8a, B: 0x1f, A: 255}, {R: 0x3c, G: 0xe6, B: 0xf0, A: 255}, {R: 0x5a, G: 0x5a, B: 0xff, A: 255},
	{R: 0x8c, G: 0xc8, B: 0x1e, A: 255}, {R: 0x8a, G: 0x4a, B: 0x1e, A: 255}, {R: 0xf0, G: 0xf0, B: 0xf0, A: 255}, {R: 0x30, G: 0x30, B: 0x38, A: 255},
}

// setLanes gives the first lanes the chosen colours. Each of the rest keeps the base's, unless that is too like one of those.
func setLanes(t *gfx.Theme, chosen []gfx.Color) {
	legibleLane := func(l lane) lane {
		return lane{l.paint, legible(l.stroke, lineContrast, t), legible(l.text, textContrast, t)}
	}
	var lanes [MostLanes]lane
	var candidates []lane
	for i := range lanes {
		lanes[i] = legibleLane(lane{t.Paints[i], t.Strokes[i], t.Series[i]})
		candidates = append(candidates, lanes[i])
	}
	for _, color := range spareColors {
		if ratio, _ := leastContrast(color, t); ratio >= paintContrast {
			candidates = append(candidates, legibleLane(lane{color, color, color}))
		}
	}
	for i, color := range chosen {
		lanes[i] = legibleLane(lane{color, color, color})
	}
	for i := len(chosen); i < MostLanes; i++ {
		if lanes[i].distance(lanes[:len(chosen)]) >= 1 {
			continue
		}
		others := slices.Concat(lanes[:i], lanes[i+1:])
		for _, candidate := range candidates {
			if candidate.distance(others) > lanes[i].distance(others) {
				lanes[i] = candidate
			}
		}
	}
	for i, l := range lanes {
		t.Paints[i], t.Strokes[i], t.Series[i] = l.paint, l.stroke, l.text
	}
}

// distance returns how far a lane is from the nearest of some others. From 1 up they are easy to tell apart.
func (l lane) distance(others []lane) float64 {
	const apart = 0.36 // with full colour vision
	nearest := math.Inf(1)
	for _, other := range others {
		nearest = min(nearest, difference(l.paint, other.paint)/apart, colorBlindDifference(l.stroke, other.stroke)/colorBlindApart)
	}
	return nearest
}
