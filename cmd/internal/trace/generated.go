package trace

import "slices"

// A present is one row of a process: a frame of the game's, or one that a driver made.
type present struct {
	value   float64
	showing showing
	detail  Detail
	// generated is what FrameType says. FrameView says only that there are multiplier presents to each of the game's frames.
	generated  bool
	multiplier int
}

// generation gives the time of a group's generated frames to the game's own.
type generation struct {
	generated int
	// carried is the time of the generated frames since the last game frame.
	carried float64
	// typed is whether FrameType has marked any, in which case the multiplier is not needed.
	typed bool
	// counted is the presents since the last game frame, under a multiplier.
	counted, multiplier int
}

// fold adds a present to the group's frames, or to the time of the next.
func (g *group) fold(p present) {
	g.typed = g.typed || p.generated
	if p.multiplier != g.multiplier {
		g.endBurst()
		g.multiplier = p.multiplier
	}
	counting := g.multiplier > 1 && !g.typed
	if counting {
		// Any run of that many presents holds one frame of the game's, wherever it starts.
		g.counted = (g.counted + 1) % g.multiplier
		p.generated = g.counted > 0
	}
	switch {
	case p.generated:
		g.generated++
		if isPositive(p.value) {
			g.carried += p.value
		}
		g.intervals.addGenerated(p.showing)
		return
	case isPositive(p.value):
		p.value, g.carried = p.value+g.carried, 0
	case counting && g.carried > 0:
		p.value, g.carried = g.carried, 0
	}
	g.keep(p)
}

func (g *group) keep(p present) {
	g.values = append(g.values, p.value)
	if g.displayed {
		g.intervals.add(p.showing)
	}
	if g.detailed {
		g.details = append(g.details, p.detail)
	}
}

// endBurst makes a frame of a burst that was cut short, if it holds most of one. Added to another it would look like a hitch.
func (g *group) endBurst() {
	if n := len(g.values); g.counted > 0 && n > 0 && g.carried > g.values[n-1]/2 {
		g.keep(present{value: g.carried, showing: showing{shown: g.intervals.pending > 0}})
		g.generated, g.carried = g.generated-1, 0
	}
	g.counted = 0
}

// endGeneration places the generated frames at the very end, which have no later frame to take their time.
func (g *group) endGeneration(s *series) {
	g.endBurst()
	for i, value := range slices.Backward(g.values) {
		if isPositive(value) {
			g.values[i] += g.carried
			break
		}
	}
	if g.generated > 0 {
		s.skip(generated, g.generated)
		s.warn("%d of the %d presents are generated frames; their time was given to the game's own, which the figures describe", g.generated, g.rows)
	}
}
