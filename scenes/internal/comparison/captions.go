package comparison

import (
	"cmp"
	"math"
	"slices"
	"sort"

	"dtlab/scenes/internal/experiment"
	"dtlab/sim"
)

// A Caption is on show from its time until the next one's.
type Caption struct {
	Time float64
	// Title, if set, replaces the usual one.
	Title, Text string
	// Short is the text in about ten words.
	Short string

	// event is what the caption tells, which is also what the stage calls out.
	event *Event
	// canWait marks a caption that is left out unless there is time to read it.
	canWait bool
	// weight is how much it deserves to be a headline. One with none never is.
	weight float64
}

const readingTime = 2.5 // seconds

// A story is what is told of the loops on show.
type story struct {
	// captions are for the full layout. Headlines, which are fewer, are for the focus layout and for a small picture.
	captions, headlines   []Caption
	longest, longestShort string
	highlight             Caption
}

func captionAt(captions []Caption, t float64) *Caption {
	i := sort.Search(len(captions), func(i int) bool { return captions[i].Time > t+sim.Slack })
	return &captions[max(0, i-1)]
}

func (r *Run) story(shown LoopSet) *story {
	s := r.stories[shown]
	if s != nil {
		return s
	}
	s = &story{}
	n := narrator{run: r, history: r.History, shown: shown}
	switch {
	case shown == 0:
		s.captions = []Caption{{}}
	case r.narration.Captions != nil:
		s.captions = r.narration.Captions(shown)
		for i := range s.captions { // such a story builds up to its end
			s.captions[i].weight = float64(i)
		}
	default:
		s.captions = n.schedule(n.candidates())
	}
	// An x-ray is paced by whoever slows it down.
	s.headlines = s.captions
	if !r.xray {
		s.headlines = n.headlines(s.captions)
	}
	s.longest = slices.MaxFunc(s.captions, func(a, b Caption) int { return len(a.Text) - len(b.Text) }).Text
	s.longestShort = slices.MaxFunc(s.headlines, func(a, b Caption) int { return len(a.Short) - len(b.Short) }).Short
	s.highlight = r.findHighlight(s.captions)
	r.stories[shown] = s
	return s
}

// findHighlight returns a moment a little after the largest event of the first few seconds.
func (r *Run) findHighlight(captions []Caption) Caption {
	best, largest := Caption{Time: r.narration.Highlight}, float64(notable)
	for i, c := range captions {
		if c.event == nil || c.Time < r.History.Frames[c.event.Last].End || c.Time > 2*r.narration.Highlight {
			continue
		}
		if change := c.event.Growth(); change > largest {
			until := r.Length()
			if i+1 < len(captions) {
				until = captions[i+1].Time
			}
			best, largest = c, change
			best.Time += min(0.75, 0.9*(until-c.Time))
		}
	}
	return best
}

// A narrator words what happened to the loops on show. Every figure and every
// verb comes from the run, so a caption is true for any loop and any setting.
type narrator struct {
	run     *Run
	history *experiment.History
	shown   LoopSet
	// peaks holds each seed's worst error in each loop, up to the frame in peaksReach.
	peaks      [experiment.MostRunsDrawn][experiment.MostLoops]float64
	peaksReach [experiment.MostRunsDrawn]int
}

// candidates returns a caption for each thing that happens, in order of time.
func (n *narrator) candidates() []Caption {
	var all []Caption
	for frame := 1; n.run.Plan.Runs == 1 && frame <= n.history.Last()+1; frame++ {
		if n.history.Frame(frame).Hitch {
			first, last := n.run.HitchAround(frame)
			all, frame = append(all, n.tellHitch(first, last)...), last
		} else if frame <= n.history.Last() && n.run.hasIncident(n.shown, frame) {
			all = append(all, n.tellBeats(frame)...)
			c := n.tellEvent(n.run.event(n.shown, frame, frame))
			c.canWait = !n.run.xray
			all = append(all, c)
		}
	}
	for loop := range n.shown.All {
		if frame := n.history.BlownUp[loop]; frame > 0 && n.run.Plan.Runs == 1 {
			if n.history.Frame(frame + 1).Hitch { // it keeps the caption while it lasts
				_, frame = n.run.HitchAround(frame + 1)
			}
			text := "The " + n.name(loop) + " blows up: its numbers run away, and it stops."
			all = append(all, Caption{Time: n.history.Frame(frame).End, Text: text, Short: text, weight: blowUpWeight})
		}
	}
	slices.SortStableFunc(all, func(a, b Caption) int { return cmp.Compare(a.Time, b.Time) })
	return all
}

// schedule picks the captions that there is time for, and takes stock in the gaps between them.
func (n *narrator) schedule(candidates []Caption) []Caption {
	opening, free := n.opening()
	captions := []Caption{opening}
	takeStockUntil := func(next float64) {
		// On a whole or half second, which reads well.
		for time := max(math.Ceil(2*free+1)/2, readingTime); time+readingTime*0.6 < next; time = free + 0.5 {
			free = time + readingTime
			// A long frame that is under way keeps the caption.
			if underWay := n.history.ShownAt(time) + 1; n.run.Plan.Runs > 1 || !n.history.Frame(underWay).Hitch && !n.run.isOpened(underWay) {
				captions = append(captions, n.takeStock(time))
			}
		}
	}
	for _, c := range candidates {
		takeStockUntil(c.Time)
		if !c.canWait || c.Time >= free {
			captions, free = append(captions, c), c.Time+readingTime
		}
	}
	takeStockUntil(n.run.Length())
	return captions
}
