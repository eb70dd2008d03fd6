package comparison

import (
	"cmp"
	"math"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
)

// The weights of captions that tell of no growth in error. One that does weighs that growth, which is [notable] or more.
const (
	stockWeight    = 0.1
	lostTimeWeight = 0.5
	blowUpWeight   = math.MaxFloat64
)

// headlines picks the weightiest of some captions, so that each stays long enough to be read.
// One that tells an event comes as the event starts.
func (n *narrator) headlines(captions []Caption) []Caption {
	byWeight := slices.Clone(captions[1:])
	slices.SortStableFunc(byWeight, func(a, b Caption) int { return cmp.Compare(b.weight, a.weight) })
	var picked []Caption
	for _, c := range byWeight {
		if c.event != nil {
			c.Time = n.history.Frames[c.event.First].Start
		}
		c.Time = min(c.Time, n.run.Length()-readingTime)
		if c.Time < readingTime { // it takes the opening's place
			c.Time = 0
		}
		tooNear := func(other Caption) bool { return math.Abs(other.Time-c.Time) < readingTime }
		if c.weight > 0 && !slices.ContainsFunc(picked, tooNear) {
			picked = append(picked, c)
		}
	}
	slices.SortFunc(picked, func(a, b Caption) int { return cmp.Compare(a.Time, b.Time) })
	if len(picked) == 0 || picked[0].Time > 0 {
		picked = slices.Insert(picked, 0, captions[0])
	}
	return picked
}

// headline tells what matters most of an event in about ten words, and weighs it.
func (n *narrator) headline(e *Event) (text string, weight float64) {
	frames := "One " + DurationText(n.history.Frames[e.First].DT) + " frame"
	verb := func(plain string) string { return " " + plain + "s " }
	if e.Last > e.First {
		frames = gfx.Format("%d long frames", e.Last-e.First+1)
		verb = func(plain string) string { return " " + plain + " " }
	}
	subject := "the " + n.name(e.Loop)
	late, lost := n.mostDelayed(e)
	switch {
	case e.Growth() >= notable && e.After > e.Before:
		return frames + verb("give") + subject + " energy for free.", e.Growth()
	case e.Growth() >= notable:
		return frames + verb("take") + "energy from " + subject + ".", e.Growth()
	case lost >= leastLag:
		return frames + verb("put") + "the " + n.name(late) + " " + DurationText(lost) + " behind.", lostTimeWeight
	case math.Abs(e.After-e.Before) >= leastChange:
		return frames + verb("change") + "the energy of " + subject + ".", 0
	}
	return frames + verb("leave") + "every " + n.run.design.Thing + "’s energy error as it was.", stockWeight
}

// mostDelayed returns the loop whose lag an event changes most, and that change.
func (n *narrator) mostDelayed(e *Event) (loop int, seconds float64) {
	return most(n.shown, func(loop int) float64 {
		return n.history.Get(loop, e.Last, experiment.Lag) - n.history.Get(loop, e.First-1, experiment.Lag)
	})
}
