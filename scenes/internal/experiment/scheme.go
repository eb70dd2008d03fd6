package experiment

import (
	"cmp"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// A scheme is a way of turning frames into steps. It holds all that the rest of the program knows of that way.
type scheme struct {
	// settings are those of timing that it reads, besides the filter's.
	settings []string
	// semiFixed is [Timing.SemiFixed].
	semiFixed bool
	words     func(Timing) Words
	// listing returns the body of a frame. Package listingtest runs it, and compares its numbers with the loop's.
	listing func(Timing) string
}

// Words say what a loop does.
type Words struct {
	// Sentence introduces the loop, and Brief says in a few words what sets it apart.
	Sentence, Brief string
}

var naive = &scheme{
	words: func(Timing) Words {
		return Words{"Takes one step a frame, however long the frame was.", "steps by measured dt"}
	},
	listing: func(Timing) string { return "step(dt)\n" },
}

var clamped = &scheme{
	settings: []string{"max-dt"},
	words: func(t Timing) Words {
		limit := span(t.MaxDT)
		return Words{"Takes one step a frame, but never more than " + limit + ".", "caps dt at " + limit}
	},
	listing: func(Timing) string { return "step(min(dt, MAX_DT))\n" },
}

var semiFixed = &scheme{
	settings:  []string{"sim-rate", "max-frame"},
	semiFixed: true,
	words: func(t Timing) Words {
		return Words{"Splits each frame into steps of " + span(1/t.Rate) + " or less.", "splits dt into steps"}
	},
	listing: func(t Timing) string {
		return "left = " + cappedFrame(t) + `
while left > 0:
    h = min(left, 1 / SIM_RATE)
    step(h)
    left -= h
`
	},
}

var accumulator = &scheme{
	settings: []string{"sim-rate", "max-frame", "interpolation", "extrapolation", "max-steps"},
	words: func(t Timing) Words {
		words := Words{"Saves the time up, and spends it in steps of " + span(1/t.Rate) + ".", "draws its latest step"}
		if t.Interpolate {
			words.Brief = "drawn between steps"
		}
		return words
	},
	listing: func(t Timing) string {
		spend := "while acc >= h:\n    step(h)\n    acc -= h\n"
		if t.MaxSteps > 0 {
			spend = "due = int(acc / h)\nacc -= due * h\nfor i in range(min(due, MAX_STEPS)):\n    step(h)\n"
		}
		draw := ""
		switch {
		case t.Interpolate:
			draw = "draw(acc / h)\n"
		case t.Extrapolate:
			draw = "draw(1 + acc / h)\n"
		}
		return "h = 1 / SIM_RATE\nacc += " + cappedFrame(t) + "\n" + spend + draw
	},
}

// describe returns the scheme's words, with a brief that goes to the rarest thing that the loop does.
func (s *scheme) describe(t Timing) Words {
	words := s.words(t)
	words.Brief = cmp.Or(dtFilters[t.DT].brief, words.Brief)
	if t.Extrapolate {
		words.Brief = "drawn ahead of its step"
	}
	return words
}

func cappedFrame(t Timing) string {
	if t.MaxDT == 0 {
		return "dt"
	}
	return "min(dt, MAX_FRAME)"
}

// span writes a length of time, with a decimal if it is under 10 ms.
func span(seconds float64) string {
	if seconds < 0.00995 {
		return gfx.Format("%.1f ms", 1000*seconds)
	}
	return gfx.Format(scene.SpanFormat(seconds))
}
