package check

import (
	"fmt"
	"slices"
)

func sameSteps(t *trials) finding {
	var all stepLengths
	for _, one := range append([]*trial{t.jittered}, t.steady...) {
		if one.steps.count > 0 {
			all.Step(one.steps.shortest)
			all.Step(one.steps.longest)
		}
	}
	if all.fixed() {
		return finding{result: pass, seen: fmt.Sprintf("Every step is %s.", span(all.longest))}
	}
	seen := fmt.Sprintf("Its steps run from %s to %s.", span(all.shortest), span(all.longest))
	if span(all.shortest) == span(all.longest) {
		seen = fmt.Sprintf("Its steps of %s differ by %.2g µs.", span(all.longest), 1e6*(all.longest-all.shortest))
	}
	switch {
	case t.jittered.steps.fixed():
		return finding{fail, seen, stepFollowsScreen, "springs jitter=0 fps=30"}
	case t.jittered.mostSteps() > 1:
		return finding{fail, seen, splitsDT, "pile"}
	}
	return finding{fail, seen, stepsByDT, "pile"}
}

func shortSteps(t *trials) finding {
	const longestAllowed = 0.1 // s
	const show = "balls jitter=0 fps=50 hitch=200ms@0.88s"
	longest := max(t.jittered.steps.longest, t.stall.steps.longest)
	seen := fmt.Sprintf("Through hitches and a stall, its longest step is %s.", span(longest))
	switch {
	case longest <= longestAllowed+sameLength:
		return finding{result: pass, seen: seen}
	case t.stall.steps.fixed():
		return finding{fail, seen, slowSteps, show}
	case t.stall.steps.sum.Now() > stallLength+afterStall:
		return finding{fail, seen, uncappedStep, show}
	}
	return finding{fail, seen, highCap(longest, "100 ms"), show}
}

func pressesOnce(t *trials) finding {
	if !t.loop.Own() {
		return finding{result: skip, seen: "A built-in loop takes no input."}
	}
	if each(t.steady, func(one *trial) bool { return one.pressesUsed() == 0 }) {
		how := `print "step LENGTH PRESSES"`
		if t.loop.Script != nil {
			how = "read ball.presses, and call step(ball, dt, presses)"
		}
		return finding{result: skip, seen: "No step is given a press. To test input, " + how + "."}
	}
	surplus := func(one *trial) float64 { return one.pressesUsed() - one.pressesMade() }
	at, most := worst(t.steady, surplus)
	if most == 0 {
		return finding{result: pass, seen: fmt.Sprintf("Its steps get all %.0f presses and no more, at every rate.", at.pressesMade())}
	}
	seen := fmt.Sprintf("At %g Hz its steps get %.0f presses, of %.0f that were made.", at.refresh, at.pressesUsed(), at.pressesMade())
	found := cause{"Input is read each frame and used each step.", holdPresses}
	if slices.ContainsFunc(t.steady, func(one *trial) bool { return surplus(one) < 0 }) {
		found.bug += " A frame with no step loses its press."
	}
	if slices.ContainsFunc(t.steady, func(one *trial) bool { return surplus(one) > 0 }) {
		found.bug += " A frame with several steps gives it to each."
	}
	if at.pressesUsed() > at.pressesMade()*float64(at.mostSteps()) {
		found.bug = "A press is not cleared by the step that takes it, so later frames use it too."
	}
	return finding{fail, seen, found, steadyPacing(at.refresh)}
}

func (t *trial) pressesMade() float64 {
	return t.sum(func(f *frame) float64 { return float64(f.in.Presses) })
}

func (t *trial) pressesUsed() float64 {
	return t.sum(func(f *frame) float64 { return float64(f.Presses) })
}
