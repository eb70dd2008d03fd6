package check

import (
	"fmt"
	"math"
	"slices"
)

const mostDrift = 0.1 // s

func keepsTime(t *trials) finding {
	if astray, gap := worst(t.steady, (*trial).gapFromSteps); gap > 0 {
		seen := fmt.Sprintf("At %g Hz it draws a moment that is %s from the sum of its steps, which is over two steps.", astray.refresh, span(gap))
		found := drawnApart
		if judderCause([]*trial{astray}) == savesOnceAFrame {
			found = savesOnceAFrame
		}
		return finding{fail, seen, found, steadyPacing(astray.refresh)}
	}
	at, drift := worst(t.steady, (*trial).drift)
	length := span(t.steadyLength)
	if t.steadyLength >= 60 {
		length = fmt.Sprintf("%.3g min", t.steadyLength/60)
	}
	if math.Abs(drift) <= mostDrift {
		return finding{result: pass, seen: fmt.Sprintf("It drifts by at most %s in %s, at every rate.", span(drift), length)}
	}
	verb := "loses"
	if drift > 0 {
		verb = "gains"
	}
	seen := fmt.Sprintf("At %g Hz it %s %s in %s.", at.refresh, verb, span(drift), length)
	return finding{fail, seen, driftCause(t.steady), fmt.Sprintf("springs jitter=0 fps=%g", at.refresh)}
}

// drift returns what the drawn moment has gained on the clock. A loop that does not interpolate falls
// back between its steps, so it is judged by the furthest ahead that it gets in the first second and in the last.
func (t *trial) drift() float64 {
	lead := func(frames []frame) float64 {
		furthest := math.Inf(-1)
		for _, f := range frames {
			furthest = max(furthest, f.Drawn-f.time)
		}
		return furthest
	}
	second := int(t.refresh)
	return lead(t.frames[len(t.frames)-second:]) - lead(t.frames[:second])
}

// gapFromSteps returns how far the drawn moment gets from the sum of the steps, or 0 if that is never over two steps.
func (t *trial) gapFromSteps() (widest float64) {
	for _, f := range t.frames {
		rounding := sameLength * (1 + f.stepped/max(t.steps.longest, sameLength)) // each length may have been rounded as it was printed
		if gap := math.Abs(f.Drawn - f.stepped); gap > 2*t.steps.longest+rounding {
			widest = max(widest, gap)
		}
	}
	return widest
}

// perFrame returns the game time that a frame adds, on average.
func (t *trial) perFrame() float64 { return t.mean(func(f *frame) float64 { return f.spent }) }

// speed returns the game time that a second adds.
func (t *trial) speed() float64 { return t.perFrame() * t.refresh }

func near(a, b float64) bool { return math.Abs(a/b-1) < 0.0005 }

// driftCause tells the bug from how much game time a frame adds at each rate.
func driftCause(steady []*trial) cause {
	failing := those(steady, func(t *trial) bool { return math.Abs(t.drift()) > mostDrift })
	slowest := steady[0]
	likeSlowest := func(t *trial) bool { return near(t.perFrame(), slowest.perFrame()) }
	capped := failing[0] == slowest && slowest.drift() < 0 && each(failing, likeSlowest)

	switch {
	case each(steady, likeSlowest):
		return noDT
	case capped && slowest.mostSteps() == 1 && each(steady, func(t *trial) bool { return near(t.steps.longest, slowest.steps.longest) }):
		return ifForWhile
	case capped:
		return lowCap(slowest.perFrame())
	case each(failing, addsWholeMilliseconds):
		return wholeMilliseconds
	case each(steady, func(t *trial) bool { return near(t.speed(), slowest.speed()) }):
		taken := slowest.steps.longest / slowest.speed()
		if whole := math.Round(1000*taken) / 1000; near(taken, whole) && math.Abs(whole-slowest.steps.longest) < 0.001 {
			return wholeMillisecondStep(slowest.steps.longest, whole)
		}
		return wrongSpeed(slowest.speed())
	case each(failing, snapsToARoundRate):
		return snapsWithNoDebt
	case each(failing, func(t *trial) bool { return t.steps.fixed() && t.drift() < 0 }):
		return dropsRemainder
	}
	return unknownDrift
}

// addsWholeMilliseconds reports whether a frame adds its length, rounded one way or the other to a millisecond.
func addsWholeMilliseconds(t *trial) bool {
	ms := 1000 * t.perFrame()
	return math.Abs(ms-math.Round(ms)) < 0.01 && math.Abs(ms-1000/t.refresh) < 1
}

// snapsToARoundRate reports whether a frame adds the length that it would have at a whole rate close to its own.
func snapsToARoundRate(t *trial) bool {
	rate := 1 / t.perFrame()
	return near(rate, math.Round(rate)) && math.Abs(t.speed()-1) < 0.05
}

func survivesStall(t *trials) finding {
	const mostSpent, mostGained = 1.05, 0.25 // s
	frames := t.stall.frames
	stall := frames[slices.IndexFunc(frames, func(f frame) bool { return f.in.DT == stallLength })]
	last := frames[len(frames)-1]
	// What it gains on any frames is for keeps-time to report.
	usualSpeed := max(1, t.steady[slices.Index(rates, t.stall.refresh)].speed())
	gained := last.stepped - stall.stepped - usualSpeed*(last.time-stall.time)

	seen := fmt.Sprintf("In a frame of %d s it steps through %s", stallLength, span(stall.spent))
	show := fmt.Sprintf("balls jitter=0 hitch=%ds@0.5s", stallLength)
	switch {
	case stall.spent > 0.9*stallLength:
		return finding{fail, seen + ".", noCap, show}
	case stall.spent > mostSpent:
		return finding{fail, seen + ".", highCap(stall.spent, "1 s"), show}
	case gained > mostGained:
		return finding{fail, seen + fmt.Sprintf(", and then it gains %s in %d s.", span(gained), afterStall), keepsBacklog, show}
	}
	return finding{result: pass, seen: seen + ", and does not rush afterwards."}
}
