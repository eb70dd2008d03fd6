package talk

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"dtlab/cmd/dtlab/internal/tomlfile"
	"dtlab/cmd/internal/player"
)

// pointDuration is how long a card's clip gives each point, in seconds, unless it has a duration.
const pointDuration = 2

// readReveal reads a cue's reveal, which is a number of points.
func readReveal(r *reader, n *tomlfile.Node, c *cue) {
	typed := r.Words(n)
	points, err := strconv.Atoi(typed)
	switch {
	case strings.EqualFold(typed, everything):
		c.add(n, player.RevealAll)
	case err != nil || points < 0:
		r.Fail(n.Line, `a cue's reveal takes a number of points, or "all"; reveal = true belongs to the [[slide]], above its cues`)
	default:
		c.add(n, player.Reveal(points))
	}
}

func writeReveal(e player.Reveal) string { return strconv.Itoa(int(e)) }

// checkReveal keeps cues away from a body that clicks reveal, and counts that body's points.
func (d *dryRun) checkReveal(line int, event player.Event) {
	switch e := event.(type) {
	case player.Body:
		if d.slide.Points > 0 {
			d.Fail(line, "this slide's clicks reveal its body, so no cue can replace it: start another [[slide]]")
		}
	case player.Reveal:
		switch points := d.p.Look().Body.Points(); {
		case d.slide.Points > 0:
			d.Fail(line, "this slide's clicks reveal its body, so no cue can")
		case points == 0:
			d.Fail(line, "reveal needs a body with a list")
		case int(e) > points && e != player.RevealAll:
			d.Fail(line, "there is no point %d to reveal: the body has %d", e, points)
		}
	}
}

// withTimedPoints returns the slide's cues on the audience's clock for a clip, which shows its points at an even pace.
func (s *Slide) withTimedPoints() []cue {
	cues := slices.Clone(s.at)
	for point := 1; point <= s.Points; point++ {
		time := s.Duration * (float64(point) - 0.5) / (float64(s.Points) + 0.5)
		cues = append(cues, cue{line: s.line, time: time, actions: []action{always(s.line, player.Reveal(point))}})
	}
	slices.SortStableFunc(cues, func(a, b cue) int { return cmp.Compare(a.time, b.time) })
	return cues
}
