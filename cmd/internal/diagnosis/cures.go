package diagnosis

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"

	"dtlab/cmd/internal/trace"
	"dtlab/scenes"
	"dtlab/sim"
)

// A cure is a screen on which the pacing scene can play a log's work.
type cure struct {
	advice string
	// flags are words of the form name=value.
	flags string
	// needsScreen is whether the player must have a variable refresh.
	needsScreen bool
	// aim is the frame rate that it is meant to give.
	aim float64
	// These are what it does give.
	err, rate, lag float64
}

// oneLog is the [scenes.Files] of a trial.
type oneLog struct{ replay *scenes.Trace }

func (oneLog) Script(context.Context, string) ([]byte, error) { return nil, nil }

func (l oneLog) Log(context.Context, string, map[string]string) (*scenes.Trace, error) {
	return l.replay, nil
}

// measure plays the log from a time, in a scene with a naive loop, and returns its metrics. There are none if the scene refuses.
func (e *evidence) measure(name string, start float64, flags string, duration float64) map[string]float64 {
	const played = 30 // seconds of a log, which no trial outruns by much
	part, err := e.log.Stretch(start-e.log.Start, start-e.log.Start+played)
	if err != nil {
		return nil
	}
	scene, _ := scenes.Find(name) // the names are our own
	values, err := scene.Defaults().Parse(playOf(name, "trace=log loops=naive "+flags).Changes...)
	if err == nil {
		values, err = values.Load(context.Background(), oneLog{framesOf(part)})
	}
	if err != nil {
		return nil
	}
	report, _ := scene.Measure(context.Background(), values, duration)
	metrics := map[string]float64{}
	for _, result := range report.Results {
		metrics[result.Metric] = result.Value
	}
	return metrics
}

// trialOf returns the part of a fault on which cures are tried: the start of its worst spell, for as long as the scene plays.
func (e *evidence) trialOf(f *fault) spell {
	const longest = 10
	end, _ := slices.BinarySearch(e.starts, e.starts[f.worst.first]+longest)
	return spell{first: f.worst.first, last: min(f.worst.last, end-1)}
}

func (e *evidence) try(c cure, on spell) (tried cure, ran bool) {
	span := e.spanOf(on)
	metrics := e.measure("pacing", e.starts[on.first], "screen=simulated "+c.flags, max(1, span.To-span.From))
	c.rate, c.lag = metrics["frame_rate"], metrics["input_lag"]
	c.err, ran = metrics["animation_error"]
	return c, ran
}

// waited reports whether a stretch's frames include waits, so that their lengths say little of their work.
func (e *evidence) waited(s *stretch) bool { return e.hasVSync(s) || e.capOf(s) > 0 }

func (e *evidence) hasVSync(s *stretch) bool {
	if e.screen.mode != trace.UnknownMode || e.screen.assumed {
		return e.screen.mode == trace.VSync || s.inStep
	}
	return s.period > 0 && offGrid(s.usual, s.period) < 0.05*s.period
}

// screensFor lists the screens that might cure a stretch. A lower rate is too dear a cure for a rare fault.
func (e *evidence) screensFor(s *stretch, common bool) (cures []cure) {
	rate, vsync := hundredths(e.screen.rate), ""
	if !e.hasVSync(s) {
		vsync = "turn vsync on and "
	}
	if s.period == 0 {
		for _, held := range []float64{144, 120, 90, 72, 60, 48, 40, 30} {
			if held*s.typical < 1 && held*s.typical > 0.4 {
				cures = append(cures, cure{advice: fmt.Sprintf("hold %s with vsync, on a screen that it divides",
					fps(held)), flags: fmt.Sprint("refresh=", held), aim: held})
			}
		}
		return cures
	}
	switch refresh := fmt.Sprint("refresh=", rate); {
	case e.capOf(s) > 0:
		cures = append(cures, cure{advice: vsync + "remove the cap", flags: refresh, aim: rate})
	case vsync != "":
		cures = append(cures, cure{advice: "turn vsync on", flags: refresh, aim: rate})
	}
	for n := 2.0; common && n <= 6 && rate/n >= trace.SlowestRefresh; n++ {
		// The scene's cap must divide its refresh to the last digit, or the two would drift apart.
		held := math.Round(100*rate/n) / 100
		cures = append(cures, cure{advice: vsync + "cap the game at " + fps(held), flags: fmt.Sprintf("refresh=%.6g cap=%g", n*held, held), aim: held})
		if s.inStep || !e.screen.assumed {
			cures = append(cures, cure{advice: fmt.Sprintf("%shold %s with a swap interval of %g", vsync, fps(held), n), flags: fmt.Sprint("refresh=",
				held), aim: held})
		}
	}
	return append(cures, cure{advice: "use a variable-refresh screen", flags: fmt.Sprintf("refresh=%g sync=vrr", rate), needsScreen: true})
}

// offerScreens words the screens that help, the best first, and reports whether any does.
func (e *evidence) offerScreens(text *draft, f *fault, common bool) bool {
	on := e.trialOf(f)
	s, before := e.stretchOf((on.first+on.last)/2), meanOf(e.errors[on.first:min(on.last+2, len(e.errors))])
	known := e.log.HasWork() && !e.rests || !e.waited(s)
	var helpful []cure
	for _, c := range e.screensFor(s, common) {
		// With the waits taken for work, only a cure that works all the same says anything.
		c, ran := e.try(c, on)
		holds := known || c.err < visibleError && c.rate > 0.95*c.aim && !c.needsScreen
		if ran && holds && c.err < before/2 && !e.rests {
			helpful = append(helpful, c)
		}
	}
	// Errors that cannot be told apart tie, and then the cure that needs no other screen and keeps most frames wins.
	grade := func(c cure) float64 { return math.Floor(c.err / max(2*visibleError, before/8)) }
	slices.SortStableFunc(helpful, func(a, b cure) int {
		return cmp.Or(cmp.Compare(grade(a), grade(b)), cmp.Compare(flag(a.needsScreen), flag(b.needsScreen)), cmp.Compare(math.Round(b.rate/3),
			math.Round(a.rate/3)))
	})
	if helpful == nil {
		return false
	}

	const simulated = "screen=simulated loops=naive "
	best, was := helpful[0], e.asItWas(s, on)
	// The model has no compositor and no driver's queue, so a difference says more than its own figure does.
	lag := fmt.Sprintf("%.0f ms of input lag, before any that the driver or a compositor adds", 1000*best.lag)
	if was.lag > 0 && known {
		lag = lagChange(best.lag - was.lag)
	}
	tried := "the frames " + e.spanOf(on).words()
	if !e.log.HasWork() {
		tried += ", with each one's whole time as its work"
	}
	text.add("Cure: %s. Tried on %s, that takes the animation error from %s to %s, at %s in place of the stretch's %s, with %s.",
		best.advice, tried, ms(before), ms(best.err), fps(best.rate), fps(1/s.typical), lag)
	text.offer(best.advice, simulated+best.flags)
	// Another is worth naming only if it keeps more frames, or needs no other screen.
	for _, c := range helpful[1:] {
		if c.rate > 1.1*best.rate || best.needsScreen {
			text.add("Or %s: %s at %s, with %s than that.", c.advice, ms(c.err), fps(c.rate), lagChange(c.lag-best.lag))
			text.offer(c.advice, simulated+c.flags)
			break
		}
	}
	return true
}

func lagChange(seconds float64) string {
	if seconds < 0 {
		return fmt.Sprintf("about %.0f ms less input lag", -1000*seconds)
	}
	return fmt.Sprintf("about %.0f ms more input lag", 1000*seconds)
}

// asItWas plays the work on a model of the log's own screen, for its input lag.
func (e *evidence) asItWas(s *stretch, on spell) cure {
	flags := fmt.Sprint("refresh=", hundredths(e.screen.rate))
	switch {
	case s.period == 0:
		flags = fmt.Sprint("sync=vrr refresh=", trace.FastestRefresh)
	case !e.hasVSync(s):
		flags += " sync=off"
	}
	if held := e.capOf(s); held > 0 {
		flags += fmt.Sprint(" cap=", held)
	}
	was, _ := e.try(cure{flags: flags}, on)
	return was
}

// offerFilters words the filters of dt that help on the log's own screen, the best first.
func (e *evidence) offerFilters(text *draft, s *stretch, errorOf func([]float32) float64) {
	snapper, smoother := sim.Snapper{Refresh: e.screen.rate}, sim.Smoother{}
	var helpful []cure
	before := errorOf(e.errors)
	consider := func(advice, name string, filter pacer) {
		if after := errorOf(errorsOf[float32](e.frames, e.screen.shown, filter)); after < 0.7*before {
			helpful = append(helpful, cure{advice: advice, flags: fmt.Sprintf("loops=naive,naive:dt=%s:name=%[1]s", name), err: after})
		}
	}
	if s.period > 0 {
		consider("snap dt to whole refreshes", "snapped", snapper.Filter)
	}
	consider("use the mean of the last 8 dts", "smoothed", smoother.Filter)
	slices.SortStableFunc(helpful, func(a, b cure) int { return cmp.Compare(a.err, b.err) })
	for _, c := range helpful {
		if text.cures == nil {
			text.add("Cure: %s. Tried on these frames, that takes the error from %s to %s, at no cost in frame rate.", c.advice, ms(before), ms(c.err))
		} else {
			text.add("Or %s, which leaves %s and costs no frames.", c.advice, ms(c.err))
		}
		text.offer(c.advice, c.flags)
	}
}
