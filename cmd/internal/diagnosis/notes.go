package diagnosis

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"dtlab/cmd/internal/trace"
)

var cureSentence = regexp.MustCompile(`Cure[:,].*?\.( |$)`)

// verdict calls no log smooth that may hide a fault.
func (e *evidence) verdict(findings []Finding) (Verdict, string) {
	var faults []string
	for _, f := range findings {
		faults = append(faults, f.Cause.Name()+" "+f.When)
	}
	if faults != nil {
		return Stutters, strings.TrimSpace(fmt.Sprintf("It stutters: %s. %s", strings.Join(faults, "; "), cureSentence.FindString(findings[0].Text)))
	}
	err := ms(meanOf(e.errors))
	free := slices.IndexFunc(e.stretches, func(s stretch) bool { return s.period == 0 })
	switch {
	case e.log.Caution != "":
		return Unknown, fmt.Sprintf("Cannot tell: %s. They show no hitch, and cannot show any other fault.", e.log.Caution)
	case e.log.Stall > 0:
		return Unknown, "Cannot tell: nothing was found in the frames that were kept, but a stall was left out."
	case e.rests:
		return Smooth, "Smooth: the frames meet their deadlines."
	case free >= 0 && (e.screen.assumed || e.mayTear()):
		return Unknown, e.twoScreens()
	case e.screen.assumed && !e.main().inStep:
		return Smooth, fmt.Sprintf("Smooth, as far as the log shows: on a fixed %s the animation error is only %s, though the picture may tear.",
			hertz(e.screen.rate), err)
	case e.screen.assumed:
		return Smooth, fmt.Sprintf("Smooth, as far as the log shows: assuming vsync at %s, the animation error is only %s.", hertz(e.screen.rate), err)
	}
	return Smooth, fmt.Sprintf("Smooth: a player would see even motion. The animation error is only %s.", err)
}

// twoScreens gives the verdict on a fixed refresh, which is the likelier, and on a variable one.
func (e *evidence) twoScreens() string {
	var fixed, variable mean
	rate := cmp.Or(e.screen.rate, 60)
	for _, s := range e.stretches {
		if s.period > 0 {
			continue
		}
		shown := slices.Clone(e.screen.shown[s.first:s.end])
		takeNewest(shown, rate)
		for k, err := range eachError(e.frames[s.first:s.end], shown, measured) {
			fixed.add(err)
			variable.add(float64(e.errors[s.first+k]))
		}
	}
	var text paragraph
	reason, frames := "the log does not show what screen it was on", "these frames"
	switch {
	case e.screen.mode == trace.Tearing || e.screen.mode == trace.VSyncOff:
		reason = "vsync is off, and the log does not show whether the screen's refresh is fixed"
	case e.screen.rate > 0:
		reason, frames = "some stretches do not keep step with the screen", "those"
	}
	text.add("Cannot tell: %s.", reason)
	symptom := "judder"
	if fixed.value() < max(2*visibleError, 1.5*variable.value()) {
		symptom = "tear without vsync"
	} else if e.screen.mode == trace.Tearing {
		symptom = "judder and tear"
	}
	text.add("A fixed refresh is the likelier, and at %s, for example, %s would %s, with an animation error of %s.",
		hertz(rate), frames, symptom, ms(fixed.value()))
	text.add("On a variable refresh that keeps up with them they are smooth, with %s.", ms(variable.value()))
	text.add("If your screen's rate is fixed, --refresh settles it.")
	return text.String()
}

// notes say what else the log shows, and what it cannot.
func (e *evidence) notes(rates []Rate, faults []*fault) []string {
	notes := []string{e.rateNote(rates), e.strayNote(faults), e.limitNote(), e.refreshNote()}
	if e.log.Stall > 0 {
		notes = append(notes, fmt.Sprintf("A stall of %.4g s was left out. Unless the game was paused or minimised, that is its worst freeze.", e.log.Stall))
	}
	if l := e.log.Latency; l.From != "" {
		notes = append(notes, fmt.Sprintf("The logged latency, from %s to the screen, averages %.1f ms over the file's %s that log it.",
			l.From, 1000*l.Seconds, counted(l.Frames, "frame", "frames")))
	}
	switch {
	case e.log.Sampled:
		notes = append(notes, "To find more than hitches, log every frame.")
	case e.log.Caution != "":
		notes = append(notes, fmt.Sprintf("Little else can be found in this log: %s.", e.log.Caution))
	case e.rests:
		notes = append(notes, "Android draws only when something moves, so a frame is late only if it ends after its deadline. A long gap after a timely "+
			"one is a rest.")
	case e.log.Composited:
		notes = append(notes, "The log says when frames were drawn, and not what the game's clock read, so it cannot show clock noise. "+
			"For that, log the game's own dt.")
	default:
		notes = append(notes, e.screenNote(), e.fixedStepNote())
	}
	return slices.DeleteFunc(notes, func(note string) bool { return note == "" })
}

func (e *evidence) rateNote(rates []Rate) string {
	const mostListed = 4
	switch {
	case e.log.Caution != "" || e.rests:
		return ""
	case len(rates) > mostListed:
		byRate := func(a, b Rate) int { return cmp.Compare(a.FPS, b.FPS) }
		return fmt.Sprintf("The frame rate changes %d times, between %s and %s. Each stretch is judged by itself.",
			len(rates)-1, fps(slices.MinFunc(rates, byRate).FPS), fps(slices.MaxFunc(rates, byRate).FPS))
	case len(rates) > 1:
		var text strings.Builder
		for _, r := range rates[:len(rates)-1] {
			fmt.Fprintf(&text, "%s until %.1f s, then ", fps(r.FPS), r.To)
		}
		return fmt.Sprintf("The frame rate changes: ordinary frames average %s%s. Each stretch is judged by itself.", &text, fps(rates[len(rates)-1].FPS))
	}
	if s := e.main(); e.capOf(s) > 0 && s.period == 0 && s.coarse == "" {
		return fmt.Sprintf("The game is held at a steady %s, as by a cap.", fps(e.capOf(s)))
	}
	return ""
}

// strayNote owns up to the faults that are too rare to count.
func (e *evidence) strayNote(faults []*fault) string {
	var strays []int32
	for _, f := range faults {
		if f.spells == nil {
			strays = append(strays, f.frames...)
		}
	}
	switch len(strays) {
	case 0:
		return ""
	case 1:
		return fmt.Sprintf("A lone frame is out of step, %s, which is too little to count.", e.log.Place(int(strays[0])))
	}
	return fmt.Sprintf("%d lone frames are out of step, too seldom to count; the first is %s.", len(strays), e.log.Place(int(slices.Min(strays))))
}

// refreshNote says so if --refresh was not used.
func (e *evidence) refreshNote() string {
	switch given := e.options.Refresh; {
	case given == 0 || near(e.screen.rate, given, 0.02):
		return ""
	case e.log.Caution != "":
		return fmt.Sprintf("--refresh %g is not used, since this log cannot be set against a screen.", given)
	case e.screen.rate == 0:
		return fmt.Sprintf("--refresh %g is not used: the frames wait for the screen, yet keep to no fixed refresh, so it is variable.", given)
	default:
		return fmt.Sprintf("--refresh %g is not used: the display times keep to %s.", given, hertz(e.screen.rate))
	}
}

func (e *evidence) screenNote() string {
	const capture = "On Windows, PresentMon captures display times."
	var text paragraph
	switch sc := e.screen; {
	case e.log.Shown == nil && e.options.Refresh > 0:
		text.add("The log has no display times, so a fixed %s is assumed, with vsync where the frames keep step with it. "+capture, hertz(sc.rate))
	case e.log.Shown == nil && sc.rate > 0:
		text.add("The log has no display times. Vsync at %s is assumed where the frames keep step with that rate.", hertz(sc.rate))
		text.add("A cap on another screen can look the same: --refresh gives yours. " + capture)
	case e.log.Shown == nil:
		text.add("The log has no display times, and its frames show no refresh, so it is assumed that each is shown as it comes. " + capture)
	case sc.assumed:
		text.add("The frames do not wait for the screen, so at each refresh of the %s given, the newest is assumed to be seen.", hertz(sc.rate))
	case sc.rate == 0 && sc.mode == trace.UnknownMode:
		text.add("The display times show no fixed refresh, so the screen tears, or its refresh is variable.")
	case sc.rate == 0 && e.mayTear():
		text.add("Vsync is off, so the display times mostly follow the game, and keep to no fixed refresh.")
	case sc.rate == 0:
		text.add("The frames wait for the screen, yet keep to no fixed refresh, so it is variable.")
	case sc.orFaster:
		text.add("The frames all stay up equally long, which fits %s, or any other multiple of their rate.", hertz(sc.rate))
	case sc.mode == trace.Composed:
		text.add("The desktop's compositor shows the frames only at a refresh, and no vsync is logged.")
	}
	text.add("The errors are for a game that moves by each frame's measured time.")
	if e.log.TimesPresents() {
		text.add("The log times presents, so a frame is taken to read the clock when the one before is presented.")
	}
	return text.String()
}

// fixedStepNote tries several phases of the accumulator. When frames come at about the rate of the steps,
// one phase can be flawless and the next the worst of all, and a real game drifts through them.
func (e *evidence) fixedStepNote() string {
	const rate, phases, most = 60, 64, 10_000
	frames, shown := e.frames[:min(most, len(e.frames))], e.screen.shown[:min(most, len(e.frames))]
	least, worst := math.Inf(1), 0.0
	for i := range phases {
		err := meanError(frames, shown, fixedStep(rate, float64(i)/phases))
		least, worst = min(least, err), max(worst, err)
	}
	without := fmt.Sprintf("%.1f ms", 1000*worst)
	if worst-least > visibleError {
		without = fmt.Sprintf("%.1f to %s, as its steps drift against the frames", 1000*least, without)
	}
	return fmt.Sprintf("A log cannot show whether the game interpolates. On these frames a fixed step of %d Hz would have an animation error of %s with "+
		"interpolation. "+
		"Without, it would be about %s.", rate, ms(meanError(frames, shown, measured)), without)
}
