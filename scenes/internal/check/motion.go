package check

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// The limits on the mean animation error, in seconds, with an exact clock and with a noisy one.
const (
	mostError      = 1e-4
	mostNoisyError = 2.5e-4
)

// steadyPacing shows a loop on a screen of some rate, with an exact clock.
func steadyPacing(refresh float64) string {
	return fmt.Sprintf("pacing refresh=%g fps=500 clock-noise=0", refresh)
}

func smooth(t *trials) finding {
	at, err := worst(t.steady, (*trial).animationError)
	if err <= mostError {
		return finding{result: pass, seen: fmt.Sprintf("The mean animation error is at most %s, at every rate.", span(err))}
	}
	seen := fmt.Sprintf("At %g Hz the mean animation error is %s.", at.refresh, span(err))
	failing := those(t.steady, func(t *trial) bool { return t.animationError() > mostError })
	return finding{fail, seen, judderCause(failing), steadyPacing(at.refresh)}
}

// A mistake is a wrong way to draw. Given the share of a step that waits in the accumulator, behind returns how many steps
// behind its latest state such a loop draws. It is also told the steps of this frame, and of the last frame that took any.
type mistake struct {
	cause
	behind func(waiting, steps, lastSteps float64) float64
}

var mistakes = []mistake{
	{noInterpolation, func(_, _, _ float64) float64 { return 0 }},
	{blendsBackwards, func(waiting, _, _ float64) float64 { return waiting }},
	{savesOnceAFrame, func(waiting, steps, _ float64) float64 { return (1 - waiting) * steps }},
	{savesOnceAFrame, func(waiting, _, lastSteps float64) float64 { return (1 - waiting) * lastSteps }},
}

// unexplained is the share of the error that a mistake may leave unaccounted for, and still be named.
const unexplained = 0.3

// judderCause finds the bug that would have drawn what the loop drew, from the same steps.
func judderCause(failing []*trial) cause {
	switch {
	case each(failing, movesByMilliseconds):
		return millisecondClock
	case each(failing, func(t *trial) bool { return math.Abs(t.perFrame()-1/t.refresh) > (1-unexplained)*t.animationError() }):
		return followsFromDrift
	case !each(failing, func(t *trial) bool { return t.steps.fixed() }):
		return unknownJudder
	}
	total := func(figure func(*trial) float64) (sum float64) {
		for _, t := range failing {
			sum += figure(t)
		}
		return sum
	}
	found, least := unknownJudder, unexplained*total((*trial).animationError)
	for _, m := range mistakes {
		if misfit := total(m.misfit); misfit < least {
			found, least = m.cause, misfit
		}
	}
	return found
}

// misfit returns the mean difference between how far a loop moved in a frame, and how far one with the mistake would have.
func (m mistake) misfit(t *trial) float64 {
	// A loop that reads the clock for itself may start counting at its first frame.
	return min(m.misfitFrom(0, t), m.misfitFrom(1/t.refresh, t))
}

// misfitFrom takes the loop to have started at some time, with an empty accumulator.
func (m mistake) misfitFrom(start float64, t *trial) float64 {
	step, lastSteps, behindBefore := t.steps.longest, 1.0, 0.0
	return t.mean(func(f *frame) float64 {
		if f.Steps > 0 {
			lastSteps = float64(f.Steps)
		}
		waiting := (f.time - start - f.stepped) / step
		behind := step * m.behind(waiting, float64(f.Steps), lastSteps)
		moved := f.spent - (behind - behindBefore)
		behindBefore = behind
		return math.Abs(f.moved - moved)
	})
}

// movesByMilliseconds reports whether each frame moves by a whole number of them that is next to its true length.
func movesByMilliseconds(t *trial) bool {
	const rounding = 0.01 // ms
	for _, f := range t.frames {
		if ms := 1000 * f.moved; math.Abs(ms-math.Round(ms)) > rounding || math.Abs(ms-1000*f.in.DT) >= 1 {
			return false
		}
	}
	return true
}

func longUptime(t *trials) finding {
	// At 40 hours a float32 counts in 1/64 s, which the scene imitates with a coarse timer.
	show := steadyPacing(uptimeRate) + " timer=15.625ms"
	if t.agedError != nil {
		problem, _, _ := strings.Cut(t.agedError.Error(), "\n")
		return finding{fail, "It breaks down " + problem, breaksWhenAged, show}
	}
	aged, fresh := t.aged.animationError(), t.fresh.animationError()
	seen := fmt.Sprintf("The mean animation error is %s with the clock at 40 hours, and %s with it at 0.", span(aged), span(fresh))
	if aged-fresh > mostError {
		return finding{fail, seen, singleClock, show}
	}
	return finding{result: pass, seen: seen}
}

func clockNoise(t *trials) finding {
	err := t.noisy.animationError()
	seen := fmt.Sprintf("With the clock read up to %s late, the mean animation error is %s.", span(lateReading), span(err))
	switch {
	case err <= mostNoisyError:
		return finding{result: pass, seen: seen}
	case t.steady[slices.Index(rates, t.noisy.refresh)].animationError() > mostNoisyError:
		return finding{warn, seen, roughAnyway, "pacing"}
	}
	return finding{warn, seen, rawDT, "pacing"}
}
