package diagnosis

import (
	"fmt"
	"iter"
	"maps"
	"math"
	"slices"

	"dtlab/sim"
)

func (e *evidence) hitchFinding() (Finding, bool) {
	if len(e.hitches) == 0 {
		return Finding{}, false
	}
	var text paragraph
	where := e.log.Place(e.log.Longest())
	switch {
	case e.log.Sampled:
		text.add("The picture freezes, then jumps, and perhaps more often than these samples show.")
	case e.log.Composited:
		text.add("The picture freezes, then jumps, unless nothing was moving at the time.")
	default:
		text.add("The picture freezes, then jumps.")
	}
	if len(e.hitches) == 1 {
		text.add("Among frames of %.2f ms, one lasts %.2f ms, %s.", e.summary.MedianMS, e.summary.MaxMS, where)
	} else {
		text.add("Among frames of %.2f ms, %d last %.1f ms or more; the longest is %.2f ms, %s.",
			e.summary.MedianMS, len(e.hitches), e.summary.HitchMS(), e.summary.MaxMS, where)
	}
	text.add("No loop can hide a long frame: profile that moment, and look first at loading, shader compilation and garbage collection.")
	if e.screen.showsError() {
		var rest mean
		for k, err := range e.errors {
			if e.causeOf(k) != Hitches {
				rest.add(err)
			}
		}
		if all := meanMagnitude(e.errors); rest.count > 0 && all-rest.value() >= 0.01e-3 {
			text.add("Without hitches the animation error would fall from %s to %s.", ms(all), ms(rest.value()))
		}
	}
	text.add("Cap dt or fix the step, so that a hitch cannot break the physics too.")
	return Finding{Hitches, text.String(), ReplayCommand(e.log, e.options)}, true
}

func (e *evidence) unseenFinding() (Finding, bool) {
	frames := len(e.log.Frames)
	if float64(e.unseen) < leastUnseen*float64(frames) {
		return Finding{}, false
	}
	var text paragraph
	before := meanMagnitude(e.errors)
	if before >= visibleError {
		text.add("Motion judders, whatever the frame counter says.")
	} else {
		text.add("Frames are wasted, though those that are shown advance evenly for now.")
	}
	text.add("%s%d of the %d frames (%s) are never shown.", e.assumption(), e.unseen, frames, percent(e.unseen, frames))

	fps := 1000 / e.summary.MedianMS
	switch {
	case e.screen.rate == 0:
		text.add("The animation error is %s.", ms(before))
		text.add("Turn vsync on, or cap the frame rate just under the screen's.")
		return e.finding(UnseenFrames, text), true
	case fps > e.screen.rate*1.01:
		text.add("At %.0f fps the game outruns the screen's %s, which takes whichever frame is newest.", fps, hertz(e.screen.rate))
	default:
		text.add("The game is mostly no faster than the screen's %s, so its frames come in bunches, or its window was hidden.", hertz(e.screen.rate))
	}
	after := e.errorIfHeld(func(yield func(int) bool) {
		for _, length := range e.log.Frames {
			if !yield(int(math.Ceil((length - sim.Slack) * e.screen.rate))) {
				return
			}
		}
	})
	switch {
	case before < visibleError:
		text.add("The animation error is only %s. Turn vsync on to keep it so.", ms(before))
	case after < before:
		text.add("Turn vsync on and snap dt to the refresh: the animation error would fall from %s to about %s.", ms(before), ms(after))
	default:
		text.add("The animation error is %s. Turn vsync on, and make every frame fit in %s: as they are, too many would miss a refresh.", ms(before), ms(1/e.screen.rate))
	}
	return e.finding(UnseenFrames, text), true
}

// errorIfHeld returns the error of frames that stay up for these numbers of refreshes, in
// a game with a snapped dt. Each moves on by as long as the one before stayed up.
func (e *evidence) errorIfHeld(stays iter.Seq[int]) float64 {
	var (
		errors mean
		before int
	)
	for stay := range stays {
		if before > 0 {
			errors.add(float64(before-stay) / e.screen.rate)
		}
		before = stay
	}
	return errors.value()
}

func (e *evidence) missedFinding() (Finding, bool) {
	var shown int
	for _, count := range e.stays {
		shown += count
	}
	missed := shown - e.stays[e.usual]
	if missed == 0 || float64(missed) < leastMissed*float64(shown) {
		return Finding{}, false
	}
	var text paragraph
	other := commonest(e.stays, e.usual)
	text.add("Motion judders, as frames stay up for unequal times.")
	text.add("%s%d of %d frames%s (%s) do not stay for the usual %s of %s; most of those stay for %d.",
		e.assumption(), missed, shown, e.hitchesAside(), percent(missed, shown), refreshesText(e.usual), ms(1/e.screen.rate), other)

	// The cap is the fastest that all but a few frames can keep.
	capped, slower := 1, shown
	for _, stay := range slices.Sorted(maps.Keys(e.stays)) {
		capped, slower = max(1, stay), slower-e.stays[stay]
		if float64(slower) < leastMissed*float64(shown) {
			break
		}
	}
	text.add("Make every frame fit in %s, use a variable-refresh screen, or hold the game at %.0f fps.",
		ms(float64(max(1, min(e.usual, other)))/e.screen.rate), e.screen.rate/float64(capped))
	if e.screen.showsError() {
		var before mean
		after := e.errorIfHeld(func(yield func(int) bool) {
			for k, stay := range e.ordinaryStays() {
				before.add(e.errors[k])
				if !yield(max(stay, capped)) {
					return
				}
			}
		})
		text.add("Held there, with dt snapped to the refresh, their animation error would go from %s to about %s.", ms(before.value()), ms(after))
	}
	return e.finding(MissedRefreshes, text), true
}

func (e *evidence) noiseFinding() (Finding, bool) {
	noise := e.noiseOf(e.errors)
	// A few steady frames in an unsteady log say little.
	enough := noise.count >= max(fewestFrames/2, len(e.log.Frames)/10)
	if e.screen.rate == 0 || e.log.Composited || !enough || noise.value() < visibleError {
		return Finding{}, false
	}
	var text paragraph
	text.add("Motion shivers, though the frame rate is solid.")
	text.add("%s%d frames reach the screen a steady %s apart, but the dt that the game measures is off by %s on average.",
		e.assumption(), noise.count, ms(float64(e.usual)/e.screen.rate), ms(noise.value()))
	if e.log.InWholeMS() {
		text.add("Every frame time is a whole number of milliseconds: if the game's own timer is as coarse, use a finer one.")
	}

	snapper, smoother := sim.Snapper{Refresh: e.screen.rate}, sim.Smoother{}
	snapped := e.noiseOf(e.errorsOf(snapper.Filter))
	cure, after := "Snap dt to whole refreshes", snapped.value()
	if after >= visibleError {
		if smoothed := e.noiseOf(e.errorsOf(smoother.Filter)); smoothed.value() < after {
			cure, after = "Use the mean of the last 8 dts", smoothed.value()
		}
	}
	if after < noise.value() {
		text.add("%s: this animation error would fall from %s to %s.", cure, ms(noise.value()), ms(after))
	} else {
		text.add("Neither snapping nor averaging dt helps on these frames: read the clock straight after the wait for the screen.")
	}
	return e.finding(ClockNoise, text), true
}

func (e *evidence) finding(cause Cause, text paragraph) Finding {
	return Finding{cause, text.String(), e.pacingCommand(cause)}
}

// assumption opens a sentence that holds only on an assumed screen.
func (e *evidence) assumption() string {
	if !e.screen.assumed {
		return ""
	}
	return fmt.Sprintf("Assuming %s, ", e.screen)
}

func (e *evidence) hitchesAside() string {
	if len(e.hitches) == 0 {
		return ""
	}
	return " between hitches"
}
