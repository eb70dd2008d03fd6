package balls

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// A caption is on show from its time until the next one's.
type caption struct {
	time float64
	text string
}

// An event is a frame worth a caption.
type event struct {
	frame  int
	weight float64
}

const (
	readingTime    = 2.5 // seconds
	longestCaption = 125 // characters
)

// A narrator words what happened to the balls on show. Every figure and every
// verb comes from the run, so a caption is true at any setting.
type narrator struct {
	*run
	balls []int
}

func (r *run) captionAt(t float64, shown ballSet) string {
	story, told := r.stories[shown]
	if !told {
		story = narrator{r, slices.Collect(shown.all)}.story()
		r.stories[shown] = story
	}
	text := ""
	for _, c := range story {
		if c.time <= t+1e-9 {
			text = c.text
		}
	}
	return text
}

func (n narrator) story() []caption {
	if len(n.balls) == 0 {
		return nil
	}
	if n.runs > 1 {
		return []caption{{0, n.acrossSeeds()}}
	}
	h, events := n.lead(), n.events()
	story := []caption{{0, n.opening()}}
	for free := 0.0; free < n.length; {
		// The weightiest of the events that came while the last caption was up,
		// or that come so soon after this one that it would be in their way.
		next := slices.IndexFunc(events, func(e event) bool { return h.frames[e.frame].End > max(free, h.frames[events[0].frame].End+0.7) })
		if next < 0 {
			next = len(events)
		}
		told := caption{time: max(free+1, readingTime)}
		if next > 0 && h.frames[events[0].frame].End < free+2*readingTime {
			best := slices.MaxFunc(events[:next], func(a, b event) int { return cmp.Compare(a.weight, b.weight) })
			told, events = caption{max(free, h.frames[best.frame].End), n.tell(best.frame)}, events[next:]
		}
		if told.text == "" || told.time > n.length-1.5*readingTime && len(story) > 1 {
			told.time = max(free, min(told.time, n.length-readingTime))
			told.text = n.soFar(h.shownAt(told.time))
		}
		if told.time > n.length-readingTime/2 || told.time == 0 {
			break
		}
		story, free = append(story, told), told.time+readingTime
	}
	return story
}

func (n narrator) events() []event {
	var events []event
	for i, frame := range n.lead().frames {
		if s, snapped := n.snapIn(i); snapped {
			events = append(events, event{i, 1 + math.Abs(s.gained) + max(0, s.gained)})
		} else if frame.Hitch {
			events = append(events, event{i, frame.DT})
		}
	}
	return events
}

func (n narrator) snapIn(frame int) (worst snap, found bool) {
	first, _ := slices.BinarySearchFunc(n.snaps, frame, func(s snap, frame int) int { return s.frame - frame })
	for _, s := range n.snaps[first:] {
		if s.frame > frame {
			break
		}
		if slices.Contains(n.balls, s.ball) && math.Abs(s.gained) > math.Abs(worst.gained) {
			worst, found = s, true
		}
	}
	return worst, found
}

func (n narrator) opening() string {
	text := gfx.Format("Dropped together from %g m. Every loop is handed the same frame times.", n.drop.Height)
	if n.stream.Jitter > 0 || len(n.stream.Hitches) > 0 {
		return text
	}
	h := n.lead()
	last := len(h.frames) - 1
	if b, lost := n.most(func(b int) float64 { return h.marks[b][last].get(lag) }); lost > 0 {
		return gfx.Format("Every frame lasts %s, more than the %s ball's cap, so it runs at %.0f%% speed.",
			spanText(1/n.stream.FPS), n.name(b), 100*(1-lost/h.frames[last].End))
	}
	return text
}

func (n narrator) tell(frame int) string {
	h := n.lead()
	length := spanText(h.frames[frame].DT)
	if s, snapped := n.snapIn(frame); snapped {
		outcome := "Lifting it out gave it %s free energy."
		if s.gained < 0 {
			outcome = "Even after the lift out, it had lost %s energy."
		}
		return gfx.Format("One %s frame sank the %s ball %s into the floor. "+outcome, length, n.name(s.ball), lengthText(s.depth), percentText(math.Abs(s.gained)))
	}

	change := func(q quantity) func(int) float64 {
		return func(b int) float64 { return h.marks[b][frame].get(q) - h.marks[b][frame-1].get(q) }
	}
	text := gfx.Format("One %s hitch, and no ball's energy error moved.", length)
	if b, gained := n.most(change(energyError)); math.Abs(gained) >= 0.05 {
		where, verb := "", "gave"
		if h.marks[b][frame].bounces == h.marks[b][frame-1].bounces {
			where = " in mid-air"
		}
		if gained < 0 {
			verb = "cost"
		}
		text = gfx.Format("One %s hitch%s %s the %s ball %s energy.", length, where, verb, n.name(b), percentText(math.Abs(gained)))
	}
	if b, lost := n.most(change(lag)); lost >= 0.0005 {
		text += gfx.Format(" The %s ball threw away %s and fell behind.", n.name(b), spanText(lost))
	}
	return text
}

func (n narrator) soFar(frame int) string {
	h := n.lead()
	text := "Worst energy error so far: " + n.list(func(b int) string { return percentText(peakError(h.marks[b][:frame+1])) }) + "."
	if b, lost := n.most(func(b int) float64 { return h.marks[b][frame].get(lag) }); lost >= 0.0005 {
		text += gfx.Format(" By %.1f s the %s ball was %s behind.", h.frames[frame].End, n.name(b), spanText(lost))
	}
	return text
}

func (n narrator) acrossSeeds() string {
	return gfx.Format("Worst energy error in each of %d runs: %s.", n.runs, n.list(func(b int) string {
		peaks := span{math.Inf(1), 0}
		for _, h := range n.histories {
			peak := peakError(h.marks[b])
			peaks = peaks.with(span{peak, peak})
		}
		if low, high := percentText(peaks.low), percentText(peaks.high); low != high {
			return low + " to " + high
		}
		return "always " + percentText(peaks.high)
	}))
}

// list gives a figure for each ball or, of many, for the worst and the best.
func (n narrator) list(figure func(ball int) string) string {
	balls := n.balls
	if len(balls) > 3 {
		size := func(b int) float64 { return peakError(n.lead().marks[b]) }
		worst, _ := n.most(size)
		best, _ := n.most(func(b int) float64 { return 1 / size(b) })
		balls = slices.Compact([]int{worst, best})
	}
	var parts []string
	for _, b := range balls {
		parts = append(parts, n.name(b)+" "+figure(b))
	}
	return strings.Join(parts, ", ")
}

// most returns the ball whose value is furthest from zero.
func (n narrator) most(value func(ball int) float64) (ball int, furthest float64) {
	ball = n.balls[0]
	for _, b := range n.balls {
		if x := value(b); math.Abs(x) > math.Abs(furthest) {
			ball, furthest = b, x
		}
	}
	return ball, furthest
}

func (n narrator) name(ball int) string { return n.run.balls[ball].name }

func peakError(marks []mark) float64 {
	peak := 0.0
	for i := range marks {
		peak = max(peak, math.Abs(marks[i].get(energyError)))
	}
	return peak
}

func spanText(seconds float64) string { return gfx.Format(scene.SpanFormat(seconds)) }

func percentText(x float64) string { return gfx.Format(percentFormat(x, false), x) }

func lengthText(metres float64) string { return gfx.Format(lengthFormat(metres), metres) }

func percentFormat(x float64, signed bool) string {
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

func lengthFormat(metres float64) string {
	if metres < 0.995 {
		return "%.2f m"
	}
	return "%.1f m"
}
