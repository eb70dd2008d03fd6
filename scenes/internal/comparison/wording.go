package comparison

import (
	"math"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// name returns what a sentence calls a loop, less its article.
func (n *narrator) name(loop int) string {
	return n.run.Experiment.Loops[loop].Label + " " + n.run.design.Thing
}

// opening returns the first caption, and how long it must stay.
func (n *narrator) opening() (text string, hold float64) {
	if n.run.Plan.Runs > 1 {
		return gfx.Format("The same loops run on %d different streams of frames.", n.run.Plan.Runs), 0
	}
	if n.run.History.Last() == 0 {
		return n.run.narration.Opening, 0
	}
	loop, lost := most(n.shown, func(loop int) float64 { return n.run.thrownAway(loop, 1) })
	for frame := 1; frame <= n.run.History.Last(); frame++ {
		if n.run.History.Frames[frame].DT != n.run.History.Frames[1].DT || lost == 0 || math.Abs(n.run.thrownAway(loop, frame)-lost) > 1e-4 {
			return n.run.narration.Opening, 0
		}
	}
	return gfx.Format("Every frame takes %s, and the %s throws away %s of each. That is slow motion.", DurationText(n.run.History.Frames[1].DT), n.name(loop), DurationText(lost)), 2 * readingTime
}

// thrownAway returns the time that a loop's caps took from a frame. The lag of the user's own loop may only be time that it has saved up.
func (r *Run) thrownAway(loop, frame int) float64 {
	if lost := r.History.Change(loop, frame, experiment.Lag); !r.Experiment.Loops[loop].Own() && lost >= 0.0005 {
		return lost
	}
	return 0
}

// tellHitch gives the length as the hitch starts, and adds what came of it as it ends.
func (n *narrator) tellHitch(first, last int) []Caption {
	captions := []Caption{{Time: n.run.History.Frame(first).Start, Text: n.tellLength(first, last)}}
	for frame := first; frame <= min(last, n.run.History.Last()); frame++ {
		captions = append(captions, n.tellBeats(frame)...)
	}
	if last > n.run.History.Last() {
		return append(captions, Caption{Time: n.run.History.Frame(last).Start, Text: captions[0].Text})
	}
	e := n.run.event(n.shown, first, last)
	return append(captions, Caption{Time: n.run.History.Frames[last].End, Text: n.tellEvent(e), event: e})
}

func (n *narrator) tellLength(first, last int) string {
	length := DurationText(n.run.History.Frame(last).End - n.run.History.Frame(first).Start)
	if first == last {
		return "One frame takes " + length + "."
	}
	return gfx.Format("%d long frames in a row take %s.", last-first+1, length)
}

func (n *narrator) tellEvent(e *Event) string {
	text := n.tellLength(e.First, e.Last) + " "
	switch {
	case e.Incident.Size > 0:
		text += "The " + n.name(e.Loop) + " " + e.Incident.Words(e.Incident.Size).Summary + ": its " + tellError(e)
	case math.Abs(e.After-e.Before) >= 0.1:
		text += "The " + n.name(e.Loop) + "’s " + tellError(e)
	default:
		text += "No energy error moves by as much as 0.1%."
	}

	loop, lost := most(n.shown, func(loop int) float64 {
		return n.run.History.Get(loop, e.Last, experiment.Lag) - n.run.History.Get(loop, e.First-1, experiment.Lag)
	})
	switch {
	case lost < 0.0005:
	case n.run.Experiment.Loops[loop].Own():
		text += " The " + n.name(loop) + "’s lag grows by " + DurationText(lost) + "."
	default:
		text += " The " + n.name(loop) + " throws away " + DurationText(lost) + "."
	}
	return text
}

func tellError(e *Event) string {
	before, after := signed(e.Before), signed(e.After)
	if before == after {
		return "energy error stays at " + after + "."
	}
	return "energy error goes from " + before + " to " + after + "."
}

// tellBeats tells a frame as the x-ray opens it, if it does.
func (n *narrator) tellBeats(index int) []Caption {
	if !n.run.isOpened(index) {
		return nil
	}
	frame, e := n.run.History.Frames[index], n.run.event(n.shown, index, index)
	var captions []Caption
	say := func(share float64, text string) {
		captions = append(captions, Caption{Time: frame.Start + share*frame.DT, Title: "Inside one " + DurationText(frame.DT) + " frame", Text: text, event: e})
	}
	subject := "The " + n.name(e.Loop)
	say(0, "Each loop has "+DurationText(frame.DT)+" to spend. "+subject+" takes "+tellSteps(n.run.History.Row(e.Loop, index))+".")
	if e.Incident.Size == 0 {
		say(fixTo, subject+"’s "+tellError(e))
		return captions
	}
	words := e.Incident.Words(e.Incident.Size)
	say(stepsTo, subject+" "+words.Stepped+".")
	say(fixFrom, words.Fixed)
	say(fixTo, words.Fixed+" Its "+tellError(e))
	return captions
}

// tellPeaks gives each loop's worst error so far or, of many loops, the worst's and the best's. Times must not go back.
func (n *narrator) tellPeaks(time float64) string {
	for run, h := range n.run.Histories {
		for ; n.peaksReach[run] <= h.ShownAt(time); n.peaksReach[run]++ {
			for loop := range n.shown.All {
				n.peaks[run][loop] = max(n.peaks[run][loop], math.Abs(h.Get(loop, n.peaksReach[run], experiment.Error)))
			}
		}
	}
	listed := n.shown
	if listed.Count() > 3 {
		worst, _ := most(listed, func(loop int) float64 { return n.peaks[0][loop] })
		best, _ := most(listed, func(loop int) float64 { return 1 / n.peaks[0][loop] })
		listed = 1<<worst | 1<<best
	}
	var figures []string
	for loop := range listed.All {
		figures = append(figures, n.run.Experiment.Loops[loop].Label+" "+n.tellPeak(loop, time))
	}
	if n.run.Plan.Runs > 1 {
		return gfx.Format("Worst energy error by %g s, in each of %d runs: %s.", time, n.run.Plan.Runs, strings.Join(figures, "; "))
	}
	return gfx.Format("Worst energy error by %g s: %s.", time, strings.Join(figures, "; "))
}

func (n *narrator) tellPeak(loop int, time float64) string {
	peaks, blownUp := Range{Low: math.Inf(1)}, 0
	for run, h := range n.run.Histories {
		peaks = peaks.With(Range{n.peaks[run][loop], n.peaks[run][loop]})
		if h.Stopped(loop, h.ShownAt(time)) {
			blownUp++
		}
	}
	low, high, timing := unsigned(peaks.Low), unsigned(peaks.High), n.run.Experiment.Loops[loop].Timing
	switch {
	case blownUp == n.run.Plan.Runs:
		return "has blown up"
	case blownUp > 0:
		return gfx.Format("has blown up in %d", blownUp)
	case n.run.Plan.Runs > 1 && timing.Accumulates() && n.run.Range(loop, experiment.Lag).High == 0:
		// Its runs differ only in where their frames sample its one path.
		return "up to " + high + ", on the same path every time"
	case low != high:
		return low + " to " + high
	}
	return high
}

// stepWords returns the parts of a phrase such as "48 steps of 4.2 ms". With no step, the words are all of it.
func stepWords(row experiment.Row) (count int, words string, length float64) {
	count, length = int(row.Get(experiment.Steps)), row.Get(experiment.StepLength)
	switch {
	case count == 0:
		return 0, "no step", 0
	case count == 1:
		return 1, "step of", length
	case row.Get(experiment.StepTime) < float64(count)*length-5e-5:
		return count, "steps of up to", length
	}
	return count, "steps of", length
}

func tellSteps(row experiment.Row) string {
	count, words, length := stepWords(row)
	if count == 0 {
		return words
	}
	return gfx.Format("%d %s %s", count, words, DurationText(length))
}

// DurationText writes a length of time for a caption, which does not break before the unit.
func DurationText(seconds float64) string {
	return strings.ReplaceAll(gfx.Format(DurationFormat(seconds)), " ", "\u00a0")
}

func signed(percent float64) string { return gfx.Format(PercentFormat(percent, true), percent) }

func unsigned(percent float64) string { return gfx.Format(PercentFormat(percent, false), percent) }

// DurationFormat returns the format and the number with which to write a length of time.
func DurationFormat(seconds float64) (string, float64) {
	if math.Abs(seconds) < 0.00995 && seconds != 0 {
		return "%.1f ms", 1000 * seconds
	}
	return scene.SpanFormat(seconds)
}

// LengthFormat returns the format and the number with which to write a length.
func LengthFormat(metres float64) (string, float64) {
	if math.Abs(metres) < 0.995 {
		return "%.2f m", metres
	}
	return "%.1f m", metres
}

// PercentFormat returns the format that suits a percentage.
func PercentFormat(x float64, signed bool) string {
	switch large := math.Abs(x) >= 99.95; {
	case large && signed:
		return "%+.0f%%"
	case large:
		return "%.0f%%"
	case signed:
		return "%+.1f%%"
	}
	return "%.1f%%"
}
