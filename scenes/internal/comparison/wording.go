package comparison

import (
	"cmp"
	"math"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// name returns what a sentence calls a loop, less its article.
func (n *narrator) name(loop int) string {
	return n.run.Experiment.Loops[loop].Adjective() + " " + n.run.design.Thing
}

// opening returns the first caption, and how long it must stay.
func (n *narrator) opening() (c Caption, hold float64) {
	usual := Caption{Text: n.run.narration.Opening, Short: cmp.Or(n.run.narration.ShortOpening, n.run.narration.Opening)}
	if n.run.Plan.Runs > 1 {
		text := gfx.Format("The same loops run on %d different streams of frames.", n.run.Plan.Runs)
		return Caption{Text: text, Short: text}, 0
	}
	if n.history.Last() == 0 {
		return usual, 0
	}
	dt := n.history.Frames[1].DT
	loop, lost := most(n.shown, func(loop int) float64 { return n.run.thrownAway(loop, 1) })
	for frame := 1; frame <= n.history.Last(); frame++ {
		if n.history.Frames[frame].DT != dt || lost == 0 || math.Abs(n.run.thrownAway(loop, frame)-lost) > 1e-4 {
			return usual, 0
		}
	}
	return Caption{
		Text:  gfx.Format("Every frame takes %s, and the %s throws away %s of each. That is slow motion.", DurationText(dt), n.name(loop), DurationText(lost)),
		Short: gfx.Format("On frames of %s the %s runs in slow motion.", DurationText(dt), n.name(loop)),
	}, 2 * readingTime
}

// thrownAway returns the time that a loop's caps took from a frame. The lag of the user's own loop may only be time that it has saved up.
func (r *Run) thrownAway(loop, frame int) float64 {
	if lost := r.History.Change(loop, frame, experiment.Lag); !r.Experiment.Loops[loop].Own() && lost >= leastLag {
		return lost
	}
	return 0
}

// tellHitch gives the length as the hitch starts, and adds what came of it as it ends.
func (n *narrator) tellHitch(first, last int) []Caption {
	length := n.tellLength(first, last)
	captions := []Caption{{Time: n.history.Frame(first).Start, Text: length, Short: length}}
	for frame := first; frame <= min(last, n.history.Last()); frame++ {
		captions = append(captions, n.tellBeats(frame)...)
	}
	if last > n.history.Last() {
		return append(captions, Caption{Time: n.history.Frame(last).Start, Text: length, Short: length})
	}
	return append(captions, n.tellEvent(n.run.event(n.shown, first, last)))
}

func (n *narrator) tellLength(first, last int) string {
	length := DurationText(n.history.Frame(last).End - n.history.Frame(first).Start)
	if first == last {
		return "One frame takes " + length + "."
	}
	return gfx.Format("%d long frames in a row take %s.", last-first+1, length)
}

// tellEvent says what came of an event, as it ends.
func (n *narrator) tellEvent(e *Event) Caption {
	c := Caption{Time: n.history.Frames[e.Last].End, Text: n.tellLength(e.First, e.Last) + " ", event: e}
	c.Short, c.weight = n.headline(e)
	switch name := n.name(e.Loop); {
	case e.Incident.Size > 0:
		c.Text += "The " + name + " " + e.Incident.Words(name, e.Incident.Size).Summary + ": its " + tellError(e)
	case math.Abs(e.After-e.Before) >= leastChange:
		c.Text += "The " + name + "’s " + tellError(e)
	default:
		c.Text += gfx.Format("No energy error moves by as much as %g%%.", leastChange)
	}

	switch loop, lost := n.mostDelayed(e); {
	case lost < leastLag:
	case n.run.Experiment.Loops[loop].Own():
		c.Text += " The " + n.name(loop) + "’s lag grows by " + DurationText(lost) + "."
	default:
		c.Text += " The " + n.name(loop) + " throws away " + DurationText(lost) + "."
	}
	return c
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
	frame, e := n.history.Frames[index], n.run.event(n.shown, index, index)
	length, subject, steps := DurationText(frame.DT), "The "+n.name(e.Loop), tellSteps(n.history.Row(e.Loop, index))
	var captions []Caption
	say := func(share float64, text, short string) {
		captions = append(captions, Caption{Time: frame.Start + share*frame.DT, Title: "Inside one " + length + " frame", Text: text, Short: short, event: e})
	}
	say(0, "Each loop has "+length+" to spend. "+subject+" takes "+steps+".", subject+" takes "+steps+".")
	result, _ := n.headline(e)
	if e.Incident.Size == 0 {
		say(fixTo, subject+"’s "+tellError(e), result)
		return captions
	}
	words := e.Incident.Words(n.name(e.Loop), e.Incident.Size)
	say(stepsTo, subject+" "+words.Stepped+".", subject+" "+words.Summary+".")
	say(fixFrom, words.Fixed, words.Fixed)
	say(fixTo, words.Fixed+" Its "+tellError(e), result)
	return captions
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

// stepCount returns a phrase such as "48 steps".
func stepCount(c *gfx.Canvas, row experiment.Row) string {
	if count := int(row.Get(experiment.Steps)); count != 1 {
		return c.Format("%d steps", count)
	}
	return "1 step"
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
