package comparison

import (
	"math"

	"dtlab/scenes/internal/experiment"
)

// A Narration is what a scene adds to the captions.
type Narration struct {
	// Opening is the first caption. ShortOpening is needed if that is much over ten words.
	Opening, ShortOpening string
	// Incident, if set, returns what befell a loop in a frame. It is asked about every frame.
	Incident func(loop, frame int) Incident
	// Captions, if set, returns the whole story of the loops on show: no event is told.
	Captions func(shown LoopSet) []Caption
	// Prelude, if it has a length, comes before the first frame.
	Prelude Prelude
	// AtRest, if set, is when the worlds stop for good. A hitch after that freezes nothing.
	AtRest float64
	// Highlight is the telling moment of a run without events.
	Highlight float64
}

// An Incident is something that a step ran into. The zero value is none.
type Incident struct {
	Size float64
	// Words is called only for an incident that is told, with a name such as "naive ball".
	Words func(name string, size float64) IncidentWords
}

// IncidentWords tell an incident.
type IncidentWords struct {
	// Summary and Stepped complete "The naive ball …": for all of it, and for the x-ray's beat after the steps.
	Summary, Stepped string
	// Fixed is the sentence for the beat after that, which names it too.
	Fixed string
}

// An Event is one or more long frames in a row, or a frame with an incident.
type Event struct {
	First, Last int
	// Loop is the one whose error it changes most, from Before to After.
	Loop          int
	Before, After float64
	// Frame is where that loop has its largest Incident or, with none, the longest frame.
	Frame    int
	Incident Incident
}

// Growth returns how much further from zero the event leaves the error.
func (e *Event) Growth() float64 { return math.Abs(e.After) - math.Abs(e.Before) }

// The least that is worth telling.
const (
	notable     = 1      // percentage points of error, for a large figure
	leastChange = 0.1    // percentage points of error, for a caption
	leastLag    = 0.0005 // seconds
)

func (r *Run) incident(loop, frame int) Incident {
	if r.narration.Incident == nil || r.History.Stopped(loop, frame) {
		return Incident{}
	}
	return r.narration.Incident(loop, frame)
}

func (r *Run) hasIncident(loops LoopSet, frame int) bool {
	for loop := range loops.All {
		if math.Abs(r.History.Change(loop, frame, experiment.Error)) >= notable && r.incident(loop, frame).Size > 0 {
			return true
		}
	}
	return false
}

// HitchAround returns the long frames in a row that a hitch is one of. The last may be the one that the run's end cuts short.
func (r *Run) HitchAround(frame int) (first, last int) {
	first, last = frame, frame
	for r.History.Frame(first - 1).Hitch {
		first--
	}
	for last <= r.History.Last() && r.History.Frame(last+1).Hitch {
		last++
	}
	return first, last
}

func (r *Run) event(loops LoopSet, first, last int) *Event {
	change := func(loop int) float64 {
		return r.History.Get(loop, last, experiment.Error) - r.History.Get(loop, first-1, experiment.Error)
	}
	e := &Event{First: first, Last: last, Frame: first}
	e.Loop, _ = most(loops, change)
	e.Before, e.After = r.History.Get(e.Loop, first-1, experiment.Error), r.History.Get(e.Loop, last, experiment.Error)
	for frame := first; frame <= last; frame++ {
		incident := r.incident(e.Loop, frame)
		if incident.Size > e.Incident.Size || e.Incident.Size == 0 && r.History.Frames[frame].DT > r.History.Frames[e.Frame].DT {
			e.Frame, e.Incident = frame, incident
		}
	}
	return e
}

// most returns the loop whose value is furthest from zero. There must be a loop.
func most(loops LoopSet, value func(loop int) float64) (furthest int, x float64) {
	furthest = -1
	for loop := range loops.All {
		if y := value(loop); furthest < 0 || math.Abs(y) > math.Abs(x) {
			furthest, x = loop, y
		}
	}
	return furthest, x
}
