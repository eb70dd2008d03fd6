package diagnosis

import (
	"fmt"
	"math"

	"dtlab/cmd/internal/trace"
	"dtlab/sim"
)

func tooShortNote(log *trace.Log) string {
	return fmt.Sprintf("The log is too short to judge: that takes %d frames, and it has %d. Capture ten seconds or more.", fewestFrames, len(log.Frames))
}

// verdict is for a log with no findings. It calls none smooth that may hide a fault.
func (e *evidence) verdict() string {
	switch {
	case e.log.Caution != "":
		return "Nothing was found, which does not mean that nothing is wrong."
	case e.log.Stall > 0:
		return "Nothing was found in the frames that were kept."
	case e.screen.shown == nil:
		return e.verdictWithNoScreen()
	case e.log.Composited:
		return fmt.Sprintf("Smooth, as far as the log shows: assuming %s, frames keep up with the screen.", e.screen)
	}

	err := meanMagnitude(e.errors)
	switch {
	case err < visibleError && e.screen.assumed:
		return fmt.Sprintf("Smooth, as far as the log shows: assuming %s, the animation error is only %s.", e.screen, ms(err))
	case err < visibleError:
		return fmt.Sprintf("Smooth: a player would see even motion. The animation error is only %s.", ms(err))
	case e.screen.rate == 0:
		return fmt.Sprintf("Nothing was found, but the animation error is %s: the screen takes frames as they come, and they differ in length. A cap a little under %.0f fps would even them out.",
			ms(err), math.Floor(1000/e.summary.P99MS))
	}
	return fmt.Sprintf("No fault is common enough to name, though the animation error is %s: a few frames are late or unseen.", ms(err))
}

// verdictWithNoScreen tries the commonest screen, since even frames judder on one that they do not fit.
func (e *evidence) verdictWithNoScreen() string {
	var (
		text   paragraph
		change mean
	)
	for k := 1; k < len(e.log.Frames); k++ {
		change.add(e.log.Frames[k] - e.log.Frames[k-1])
	}
	if change.value() < visibleError {
		text.add("Smooth, if the screen's refresh is variable: each frame is within %s of the one before, on average.", ms(change.value()))
	} else {
		text.add("Nothing was found, but each frame differs from the one before by %s on average.", ms(change.value()))
	}
	common := assume(e.log.Frames, 60, sim.NoSync)
	text.add("On %s the animation error would be %s.", common, ms(meanMagnitude(errorsOf(e.log.Frames, common.shown, measured))))
	return text.String()
}

// notes say what the log cannot show.
func (e *evidence) notes() (notes []string) {
	if e.log.Stall > 0 {
		notes = append(notes, fmt.Sprintf("A stall of %.4g s was left out. Unless the game was paused or minimised, that is its worst freeze.", e.log.Stall))
	}
	switch {
	case e.log.Caution != "":
		return append(notes, fmt.Sprintf("Only hitches can be found in this log: %s.", e.log.Caution))
	case e.log.Composited:
		return append(notes, "The log says when frames were drawn, and not what the game's clock read, so it cannot show clock noise. For that, log the game's own dt.")
	}
	return append(notes, e.screenNote(), e.fixedStepNote())
}

func (e *evidence) screenNote() string {
	const capture = "To capture display times, on Windows, run PresentMon with --process_name and --output_file."
	var text paragraph
	switch {
	case e.screen.shown == nil:
		text.add("The log has no display times, and its frames keep step with no common refresh rate, so it is assumed that each is shown as it comes.")
		text.add("If the screen's rate is fixed, give it, as in --refresh 60. " + capture)
		return text.String()
	case e.screen.assumed && e.options.Refresh > 0:
		text.add("The log has no display times, so %s is assumed. "+capture, e.screen)
	case e.screen.assumed:
		text.add("The log has no display times. Its frames keep step with %s, so that is assumed; --refresh gives another rate. "+capture, e.screen)
	case e.screen.rate == 0:
		text.add("The display times fit no fixed refresh, so the screen has a variable refresh, or tears.")
	}
	text.add("The errors are for a game that moves by each frame's measured time.")
	if !e.screen.showsError() && (len(e.hitches) > 0 || len(e.stays) > 1) {
		text.add("They leave out that of a late frame, which only display times show.")
	}
	if e.log.TimesPresents() {
		text.add("The log times presents, so a frame is taken to read the clock when the one before is presented.")
	}
	return text.String()
}

// fixedStepNote tries several phases of the accumulator. When frames come at about the rate of the steps,
// one phase can be flawless and the next the worst of all, and a real game drifts through them.
func (e *evidence) fixedStepNote() string {
	const rate, phases = 60, 8
	shown := e.screen.shown
	if shown == nil {
		shown = readings(e.log.Frames)
	}
	least, most := math.Inf(1), 0.0
	for i := range phases {
		var errors mean
		for err := range eachError(e.log.Frames, shown, fixedStep(rate, float64(i)/phases)) {
			errors.add(err)
		}
		least, most = min(least, errors.value()), max(most, errors.value())
	}
	without := fmt.Sprintf("%.1f ms", 1000*most)
	if most-least > visibleError {
		without = fmt.Sprintf("%.1f to %s, as its steps drift against the frames", 1000*least, without)
	}
	return fmt.Sprintf("A log cannot show whether the game interpolates. On these frames a fixed step of %d Hz would have an animation error of %s with interpolation. Without, it would be %s.",
		rate, ms(meanMagnitude(e.errors)), without)
}

// readings returns when each frame reads the clock.
func readings(frames []float64) []float64 {
	times := make([]float64, len(frames))
	for k := 1; k < len(times); k++ {
		times[k] = times[k-1] + frames[k-1]
	}
	return times
}
