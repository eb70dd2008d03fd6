package comparison

import (
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/sim"
)

// The x-ray opens a long frame up, and shares its time out among these, as fractions of it.
const (
	stepsFrom, stepsTo = 0.15, 0.4  // the loops take their steps
	fixFrom, fixTo     = 0.56, 0.68 // a last step that ended where it may not is put right
	closeFrom          = 0.95       // a loop that threw time away is brought to the present
)

// beats are the still moments between those: before the steps, after them, after the fix, and the result.
var beats = [...]float64{0.1, 0.5, 0.7, 0.9}

func beatTime(frame sim.Frame, beat int) float64 { return frame.Start + beats[beat]*frame.DT }

// A Spending is how far the x-ray has got with a frame. Each share runs from 0 to 1.
type Spending struct {
	// Frame is 0 if there is no x-ray.
	Frame int
	// Opened is set for a frame that has beats. Any other is spent evenly.
	Opened bool
	// Time is the share of the frame that has been spent.
	Time float64
	// Fixed is how far the last step has been put right, and Closed how far the loops have come to the present.
	Fixed, Closed float64
}

// findOpened opens each hitch, and each other frame that is an event.
func (r *Run) findOpened() {
	for frame := 1; r.xray && frame <= r.History.Last(); frame++ {
		if r.History.Frames[frame].Hitch || r.hasIncident(r.allLoops(), frame) {
			r.opened = append(r.opened, frame)
		}
	}
}

func (r *Run) isOpened(frame int) bool {
	_, found := slices.BinarySearch(r.opened, frame)
	return found
}

// OpenedIn returns the opened frames from one to another.
func (r *Run) OpenedIn(first, last int) []int {
	from, _ := slices.BinarySearch(r.opened, first)
	to, _ := slices.BinarySearch(r.opened, last+1)
	return r.opened[from:max(from, to)]
}

func (r *Run) spendingAt(t float64) Spending {
	index := r.History.ShownAt(t) + 1
	if !r.xray || index > r.History.Last() {
		return Spending{}
	}
	share := max(0, (t-r.History.Frames[index].Start)/r.History.Frames[index].DT)
	if !r.isOpened(index) {
		return Spending{Frame: index, Time: share, Fixed: 1, Closed: 1}
	}
	return Spending{
		Frame: index, Opened: true, Time: gfx.Ramp(share, stepsFrom, stepsTo),
		Fixed: gfx.Ramp(share, fixFrom, fixTo), Closed: gfx.Ramp(share, closeFrom, 1),
	}
}

// BeatAt implements [scene.Comparison].
func (r *Run) BeatAt(t float64) (shown, next float64) {
	index := r.History.ShownAt(t) + 1
	shown, next = r.FrameAt(t)
	for beat := 0; beat < len(beats) && r.isOpened(index); beat++ {
		if time := beatTime(r.History.Frames[index], beat); time <= t+sim.Slack {
			shown = time
		} else {
			return shown, time
		}
	}
	return shown, next
}

// A Step is one that a loop took in a frame.
type Step struct {
	// From and To are shares of the frame.
	From, To      float64
	Before, After experiment.Row
	Last          bool
}

// EachStep visits a loop's steps in a frame, if they were kept. An accumulator can spend more
// time than the frame has, and then its steps share the frame out.
func (r *Run) EachStep(loop, frame int, visit func(Step)) {
	width := int(r.Experiment.Model.Quantities)
	whole := max(r.History.Frames[frame].DT, r.History.Get(loop, frame, experiment.StepTime))
	step := Step{After: r.History.Row(loop, frame-1)}
	for rows := r.History.StepsIn(loop, frame); len(rows) > 0; rows = rows[width:] {
		row := experiment.Row(rows[:width])
		step = Step{From: step.To, To: step.To + row.Get(experiment.StepLength)/whole, Before: step.After, After: row, Last: len(rows) == width}
		visit(step)
	}
}

// Present returns the time that the stage has got to: the playhead or, in an opened frame, how far that has been spent.
func (p *Picture) Present() float64 {
	if !p.Spending.Opened {
		return p.View.Time
	}
	frame := &p.History.Frames[p.Spending.Frame]
	return frame.Start + p.Spending.Time*frame.DT
}

// Current returns where a loop is to be drawn: at the quantity that the game draws or, in
// the x-ray, as far along its steps as the frame has been spent.
func (p *Picture) Current(loop int, drawn, stepped experiment.Quantity) float64 {
	s := p.Spending
	if s.Frame == 0 {
		return p.Value(loop, drawn)
	}
	x := p.History.Get(loop, s.Frame-1, stepped)
	p.Run.EachStep(loop, s.Frame, func(step Step) {
		if s.Time > step.From {
			x = sim.Lerp(step.Before.Get(stepped), step.After.Get(stepped), min(1, (s.Time-step.From)/(step.To-step.From)))
		}
	})
	return x
}

// MostChanged returns the loop whose error a frame changes most.
func (r *Run) MostChanged(frame int) int { return r.event(r.allLoops(), frame, frame).Loop }
