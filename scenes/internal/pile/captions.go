package pile

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/sim"
)

const title = "The same game twice"

// When the captions that take stock come, as shares of the time until the last pile is at rest.
const framesTold, distancesTold = 0.34, 0.67

// captions tells how the loops on show keep to their rehearsals, or leave them.
func (s *stage) captions(shown comparison.LoopSet) []comparison.Caption {
	end := 0.0
	for loop := range shown.All {
		end = max(end, s.piles[loop].end)
	}
	captions := []comparison.Caption{
		tell("Each loop rehearsed this pour. Can it do the same again?",
			"Each loop rehearsed this pour on steady frames, and its balls were painted by where they ended. Now it pours them again."),
		s.tellSteps(shown, s.run.History.ShownAt(framesTold*end)),
		s.tellDistances(shown, s.run.History.ShownAt(distancesTold*end)),
		s.tellResult(shown),
	}
	for i, share := range [...]float64{0, framesTold, distancesTold, 1} {
		captions[i].Time = share * end
	}
	// The frame that ends a steady start takes over at once.
	if odd := s.run.History.Frames[s.firstOddFrame()]; odd.Start >= 0.5 && odd.End <= end {
		const readingTime = 2.5
		length, usual := milliseconds(odd.DT), milliseconds(s.run.History.Frames[1].DT)
		told := tell("One frame takes "+length+", and not "+usual+".", "One frame takes "+length+", where every frame before it took "+usual+".")
		told.Time = odd.Start
		captions = slices.DeleteFunc(captions, func(c comparison.Caption) bool {
			return c.Time >= odd.Start && c.Time < min(end, odd.End+readingTime)
		})
		later := slices.IndexFunc(captions, func(c comparison.Caption) bool { return c.Time > odd.Start })
		captions = slices.Insert(captions, later, told)
	}
	for i := range captions {
		captions[i].Title = title
	}
	return captions
}

func tell(short, text string) comparison.Caption { return comparison.Caption{Short: short, Text: text} }

// milliseconds has the digits to tell a frame that is a little late from a steady one.
func milliseconds(seconds float64) string {
	return fmt.Sprintf("%g\u00a0ms", math.Round(1e5*seconds)/100)
}

// firstOddFrame returns the first that is not as long as those of the rehearsal, or 0.
func (s *stage) firstOddFrame() int {
	steady := 1 / rehearsalFPS(s.run.Values)
	return 1 + slices.IndexFunc(s.run.History.Frames[1:], func(f sim.Frame) bool { return f.DT != steady })
}

// strayed returns the loops that have left their rehearsals by the end of a frame. The same steps leave no distance at all.
func (s *stage) strayed(among comparison.LoopSet, frame int) (loops comparison.LoopSet) {
	for loop := range among.All {
		if s.run.History.Get(loop, frame, experiment.Error) > 0 {
			loops |= 1 << loop
		}
	}
	return loops
}

// subject names some loops, as in "the naive and clamped loops".
func (s *stage) subject(loops comparison.LoopSet) string {
	var labels []string
	for loop := range loops.All {
		labels = append(labels, s.run.Experiment.Loops[loop].Adjective())
	}
	last := len(labels) - 1
	if last == 0 {
		return "the " + labels[0] + " loop"
	}
	return "the " + strings.Join(labels[:last], ", ") + " and " + labels[last] + " loops"
}

func (s *stage) tellSteps(shown comparison.LoopSet, frame int) comparison.Caption {
	strayed := s.strayed(shown, frame)
	if odd := s.firstOddFrame(); odd == 0 || odd > frame {
		return tell("On steady frames every loop takes the very same steps.",
			"So far the frames are as steady as in the rehearsal, so every loop has taken the very same steps.")
	}
	const opening = "This time the frames are different. "
	switch strayed {
	case 0:
		return tell("Uneven frames change no step of "+s.subject(shown)+".",
			opening+"That has changed no step of "+s.subject(shown)+".")
	case shown:
		return tell("Uneven frames change the steps of "+s.subject(shown)+".",
			opening+"That changes the steps of "+s.subject(shown)+".")
	}
	return tell("Uneven frames change the steps of "+s.subject(strayed)+".",
		opening+"That changes the steps of "+s.subject(strayed)+", but not those of "+s.subject(shown&^strayed)+".")
}

func (s *stage) tellDistances(shown comparison.LoopSet, frame int) comparison.Caption {
	strayed := s.strayed(shown, frame)
	if strayed == 0 {
		return tell("The same steps give the same bounces, to the last bit.",
			"The same steps give the same bounces, to the last bit. Every ball is where it was at this point of the rehearsal.")
	}
	furthest, distance := 0, 0.0
	for loop := range strayed.All {
		if d := s.run.History.Get(loop, frame, experiment.Error); d > distance {
			furthest, distance = loop, d
		}
	}
	const magnifies = "Every bounce magnifies the least difference."
	return tell(magnifies, fmt.Sprintf("%s By %.1f\u00a0s the balls of %s are on average %.2f\u00a0m from where they were in the rehearsal.",
		magnifies, s.run.History.Frames[frame].End, s.subject(1<<furthest), distance))
}

func (s *stage) tellResult(shown comparison.LoopSet) comparison.Caption {
	strayed := s.strayed(shown, s.run.History.Last())
	for loop := range strayed.All {
		if s.run.History.Get(loop, s.run.History.Last(), inPlace) == 100 {
			return tell("With other steps, every ball still ends near its place.",
				"Though "+s.subject(1<<loop)+" took other steps than in the rehearsal, every ball ends within a radius of its place.")
		}
	}
	switch {
	case strayed == shown:
		return tell("With other steps, the same pour ends in another pile.",
			"With other steps than in the rehearsal, the same pour ends in another pile.")
	case s.firstOddFrame() == 0:
		return tell("On steady frames any loop plays the same game twice.",
			"On perfectly steady frames any loop plays the same game twice. That is why the fault never shows on its author’s machine.")
	case strayed == 0:
		return tell("With the very same steps, every ball is back in its place.",
			"With the very same steps as in the rehearsal, every ball is back in its place. Nothing steered them.")
	}
	return tell("Only "+s.subject(shown&^strayed)+" played the same game twice.",
		"Only "+s.subject(shown&^strayed)+" took the very same steps as in the rehearsal, and put every ball back in its place. Nothing steered them.")
}
