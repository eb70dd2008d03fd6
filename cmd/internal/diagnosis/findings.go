package diagnosis

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// findingOf words a fault: what a player sees, the evidence, and the cure.
func (e *evidence) findingOf(f *fault) Finding {
	finding := Finding{Cause: f.cause, Span: e.spanOf(f.worst), When: e.when(f)}
	for _, s := range f.spells {
		finding.Spells = append(finding.Spells, e.spanOf(s))
	}
	var text draft
	switch s := e.stretchOf((f.worst.first + f.worst.last) / 2); f.cause {
	case Hitches:
		finding.Play = e.tellHitches(&text, f)
	case UnseenFrames:
		e.tellUnseen(&text, f, s)
	case MissedRefreshes:
		e.tellMissed(&text, f, s)
	case ClockNoise:
		e.tellNoise(&text, f, s)
	case UnevenFrames:
		e.tellUneven(&text, f, s)
	case CoarseSleep, CoarseClock:
		e.tellCoarse(&text, s)
	}
	for _, c := range text.cures {
		finding.Cures = append(finding.Cures, Cure{c.advice, e.pacingPlay(f, c.flags)})
	}
	if finding.Cures != nil {
		finding.Play = finding.Cures[0].Play
	} else if finding.Play.Scene == "" {
		finding.Play = e.pacingPlay(f, "")
	}
	finding.Text, finding.Command = text.String(), finding.Play.command(e.options)
	return finding
}

// A draft is a finding's text so far, and the tried cures that it names.
type draft struct {
	paragraph
	cures []cure
}

func (d *draft) offer(advice, flags string) {
	d.cures = append(d.cures, cure{advice: advice, flags: flags})
}

func (e *evidence) when(f *fault) string {
	span, whole := e.spanOf(f.worst), e.starts[len(e.frames)]-e.starts[0]
	switch {
	case e.log.Sampled:
		return "among the samples"
	case len(f.spells) > 1 && f.cause == Hitches:
		return fmt.Sprintf("on %d occasions, the worst %s", len(f.spells), span.words())
	case len(f.spells) > 1:
		return fmt.Sprintf("in %d spells, the worst %s", len(f.spells), span.words())
	case span.To-span.From > 0.95*whole && f.cause != Hitches:
		return "throughout"
	}
	return span.words()
}

// inSpell returns the fault's frames in its worst spell.
func (f *fault) inSpell() []int32 {
	first, _ := slices.BinarySearch(f.frames, int32(f.worst.first))
	end, _ := slices.BinarySearch(f.frames, int32(f.worst.last+1))
	return f.frames[first:end]
}

// opening says where, and on what assumption, the figures of a spell hold.
func (e *evidence) opening(f *fault, s *stretch) string {
	opening := "In that time"
	switch {
	case len(f.spells) > 1:
		opening = "In the worst spell"
	case e.when(f) == "throughout":
		opening = "In all"
	}
	switch {
	case !e.screen.assumed || s.period == 0 || e.rests:
		return opening + ","
	case s.inStep:
		return fmt.Sprintf("%s, assuming vsync at %s,", opening, hertz(e.screen.rate))
	}
	return fmt.Sprintf("%s, assuming a fixed %s with vsync off,", opening, hertz(e.screen.rate))
}

const inTheGame = "garbage collection or a timer"

func (f *fault) tellRhythm(text *draft, suspects string) {
	if f.every > 0 {
		text.add("They come every %.1f s, which points to %s.", f.every, suspects)
	}
}

func (e *evidence) tellHitches(text *draft, f *fault) Play {
	// The game's long frames may come a few before or after the screen's, or there may be none.
	frame, count, threshold := -1, 0, lateFrom
	if e.blames[f.frames[0]].weight == grave {
		threshold = hitchFrom
	}
	for k, length := range e.frames {
		if e.causeOf(k) != Hitches || length < min(0.1, threshold(e.stretchOf(k).long)) {
			continue
		}
		count++
		if frame < 0 || length > e.frames[frame] {
			frame = k
		}
	}

	switch {
	case e.log.Sampled:
		text.add("The picture freezes, then jumps, and perhaps more often than these samples show.")
	case e.log.Composited && !e.rests:
		text.add("The picture freezes, then jumps, unless nothing was moving at the time.")
	default:
		text.add("The picture freezes, then jumps.")
	}
	if frame < 0 {
		worst := int(slices.MaxFunc(f.frames, func(a, b int32) int { return cmp.Compare(e.lengthAt(int(a)), e.lengthAt(int(b))) }))
		usual := e.stretchOf(worst).usual
		text.add("The game's frames stay near %s, but %s the screen late, the worst by %s, %s.",
			ms(usual), counted(len(f.frames), "reaches", "reach"), ms(e.lengthAt(worst)-usual), e.log.Place(worst))
		f.tellRhythm(text, "a timer")
		text.add("Cure: look past the game's loop, at the GPU, the driver and any overlay. No cap or loop can hide it.")
		return e.pacingPlay(f, "")
	}

	s, which := e.stretchOf(frame), "One frame"
	if count > 1 {
		which = fmt.Sprintf("%d frames stand out. The longest", count)
	}
	size := fmt.Sprintf("%.1f times the usual %s", e.frames[frame]/s.usual, ms(s.usual))
	if s.period > 0 && near(s.usual, s.period, 0.1) {
		size = fmt.Sprintf("%.0f refreshes of %s", e.frames[frame]/s.period, ms(s.usual))
	}
	text.add("%s lasts %s, or %s, %s.", which, ms(e.frames[frame]), size, e.log.Place(frame))
	f.tellRhythm(text, inTheGame)
	culprit, advice := culpritOf(e.log, frame)
	if culprit != "" {
		text.add("At that moment, %s.", culprit)
	}
	text.add("Cure: %s.", cmp.Or(advice, "profile that moment, and look first at loading, shader compilation and garbage collection"))
	text.add("No loop can hide a long frame, but a cap on dt or a fixed step keeps it from breaking the physics.")
	return e.hitchPlay(frame)
}

func (e *evidence) tellUnseen(text *draft, f *fault, s *stretch) {
	first, end, unseen := max(0, f.worst.first-1), f.worst.last+1, 0
	if e.when(f) == "throughout" {
		first, end = 0, len(e.frames)
	}
	for _, time := range e.screen.shown[first:end] {
		unseen += int(flag(math.IsNaN(time)))
	}
	text.add("Motion judders, whatever the frame counter says.")
	text.add("%s %d of %d frames (%s) are never shown: %.1f a second.",
		e.opening(f, s), unseen, end-first, percent(unseen, end-first), float64(unseen)/(e.starts[end]-e.starts[first]))
	switch held := e.capOf(s); {
	case s.period == 0:
		text.add("Cure, untried as the refresh is not known: turn vsync on, or cap the game just under the screen's rate.")
		return
	case s.typical > 0.995*s.period:
		text.add("The game is no faster than the screen's %s, so its frames come in bunches, or its window was hidden.", hertz(e.screen.rate))
	case held > 0:
		text.add("Held at a steady %s, the game outruns the screen's %s, which takes the newest frame.", fps(held), hertz(e.screen.rate))
	default:
		text.add("At %s the game outruns the screen's %s, which takes the newest frame.", fps(1/s.typical), hertz(e.screen.rate))
	}
	text.add("The screen skips more frames at one refresh than at another, so the game moves on by uneven amounts.")
	if !e.offerScreens(text, f, len(f.frames) >= len(e.frames)/50) {
		text.add("Cure, untried: turn vsync on. That helps only if every frame's work fits in %s.", ms(s.period))
	}
}

func (e *evidence) tellMissed(text *draft, f *fault, s *stretch) {
	// The counts are of the spell alone, which may lie within a stretch or span several.
	spell := stretch{first: f.worst.first, end: f.worst.last + 1, period: 1 / e.screen.rate}
	stays := 0
	for range e.stays(&spell) {
		stays++
	}
	missed := f.inSpell()
	others := quantilesOf(len(missed), func(i int) float64 { return math.Round(float64(e.intervals[missed[i]]) * e.screen.rate) })
	usual, other := e.stretchOf(int(missed[len(missed)/2])).stay, int(others.at(0.5))
	common, held := len(f.frames) >= max(10, len(e.frames)/50), e.capOf(s)

	text.add("Motion judders, as frames stay up for unequal times.")
	if e.rests {
		text.add("%s %d of %d frames miss their deadline.", e.opening(f, s), len(missed), stays)
	} else {
		text.add("%s %d of %d frames (%s) stay up for other than %s of %s, most often for %d.", e.opening(f, s),
			len(missed), stays, percent(len(missed), stays), counted(usual, "refresh", "refreshes"), ms(spell.period), other)
	}
	misfits := held > 0 && !near(held*float64(usual), e.screen.rate, 0.005)
	if misfits {
		text.add("The game is held at a steady %s, as by a cap, which does not divide the screen's %s.", fps(held), hertz(e.screen.rate))
	} else if e.frames[missed[0]] > 1.2*s.typical {
		f.tellRhythm(text, inTheGame)
	}

	cured := e.offerScreens(text, f, common)
	fits, slow := float64(max(1, min(usual, other))), float64(max(usual, other))
	untried := "Cure, untried"
	if cured {
		untried = "Untried"
	}
	switch {
	case misfits && !e.log.HasWork() && cured:
		text.add("Untried, as the log hides the frames' work: vsync with no cap, or a cap of %s, fits too if every frame takes under %s.",
			fps(e.screen.rate/fits), ms(fits*spell.period))
	case misfits && !cured:
		text.add("Cure, untried as the log hides the frames' work: with vsync on, cap at %s or %s, or not at all. The faster needs every frame to fit in %s.",
			fps(e.screen.rate/fits), fps(e.screen.rate/slow), ms(fits*spell.period))
	case misfits:
	case common && !cured && !e.log.HasWork():
		text.add("Cure, untried as the log hides the frames' work: make every frame fit in %s, or use variable refresh. If all fit in %s, a swap "+
			"interval of %g holds %s.",
			ms(fits*spell.period), ms(slow*spell.period), slow, fps(e.screen.rate/slow))
	default:
		text.add("%s: find what slows those frames, and make each fit in %s.", untried, ms(fits*spell.period))
	}
}

func (e *evidence) tellNoise(text *draft, f *fault, s *stretch) {
	spell := stretch{first: f.worst.first - 1, end: min(f.worst.last+2, len(e.frames))}
	noiseOf := func(errors []float32) float64 {
		var noise mean
		for _, err := range e.steadyErrors(&spell, errors) {
			noise.add(err)
		}
		return noise.value()
	}
	text.add("Motion shivers, though the screen is steady.")
	if late := f.inSpell(); e.blames[late[len(late)/2]].weight == slight {
		size := quantilesOf(len(late), func(i int) float64 { return math.Abs(float64(e.errors[late[i]])) }).at(0.5)
		text.add("%s frames reach it %s apart, but %d readings of the game's clock are off by about %s.",
			e.opening(f, s), ms(float64(s.stay)*s.period), len(late), ms(size))
	} else {
		text.add("%s frames reach it %s apart, but the dt that the game measures is off by %s on average.",
			e.opening(f, s), ms(float64(s.stay)*s.period), ms(noiseOf(e.errors)))
	}
	if e.log.InWholeMS() {
		text.add("Every frame time is a whole number of milliseconds: if the game's own timer is as coarse, use a finer one.")
	}
	e.offerFilters(text, s, noiseOf)
	if text.cures == nil {
		text.add("Neither snapping nor averaging dt helps on these frames. Cure, untried: read the clock straight after the wait for the screen.")
	}
}

func (e *evidence) tellUneven(text *draft, f *fault, s *stretch) {
	first, end := f.worst.first, f.worst.last+1
	lengths := sampled(e.frames[first:end])
	text.add("Motion is uneven, as each frame moves the game on by the length of the one before.")
	text.add("%s nearly all frames last from %s to %s, and the animation error averages %s.",
		e.opening(f, s), ms(lengths.at(0.02)), ms(lengths.at(0.98)), ms(meanOf(e.errors[first:end])))
	if held := e.capOf(s); held > 0 {
		text.add("The game averages a steady %s already, so a lower cap alone would leave that.", fps(held))
	}
	e.offerScreens(text, f, true)
	e.offerFilters(text, s, func(errors []float32) float64 { return meanOf(errors[first:end]) })
	if text.cures == nil {
		text.add("Cure, untried: even out the work, or hold with vsync a rate that the slow frames can keep, such as %s.", fps(math.Floor(1/lengths.at(0.99))))
	}
}

func (e *evidence) tellCoarse(text *draft, s *stretch) {
	tick := fmt.Sprintf("%.5g ms", 1000*s.tick)
	if s.coarse == CoarseSleep {
		text.add("Motion judders on any usual screen. Frame times are multiples of %s, at %s on average.", tick, fps(1/s.typical))
		text.add("That is no refresh, but the tick on which Windows wakes a sleeping program.")
		if e.log.InWholeMS() {
			text.add("A clock that moves on that tick, such as GetTickCount, would look the same: if the game reads one, use a finer one.")
		}
		text.add("Cure, untried: leave the pacing to vsync, or have the limiter keep deadlines with a high-resolution timer.")
		return
	}
	text.add("Motion shivers, as the game's clock moves in steps of %s.", tick)
	if !e.log.CoarseTimer {
		text.add("Every frame time is an exact multiple of that, while the frames average %s.", fps(1/s.typical))
	}
	if math.Log2(s.tick) == math.Round(math.Log2(s.tick)) {
		const digits = 1 << 23 // of a float32
		text.add("A single-precision count of seconds does so after %.0f hours, and so does a timer of %g Hz: the log cannot tell which.",
			s.tick*digits/3600, 1/s.tick)
	}
	text.add("Cure, untried: take dt from a fine clock, in 64 bits.")
}
