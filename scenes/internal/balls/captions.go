package balls

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"dtlab/gfx"
	"dtlab/scenes/internal/comparison"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
)

// A caption is on show from its time until the next one's.
type caption struct {
	time float64
	text string
}

// An event is a frame worth a caption.
type event struct {
	frame        int
	time, weight float64
}

const readingTime = 2.5 // seconds

// A narrator words what happened to the balls on show. Every figure and every
// verb comes from the run, so a caption is true at any setting.
type narrator struct {
	*run
	balls []int
}

func (r *run) Caption(t float64, shown comparison.LaneSet) (text, longest string) {
	story, told := r.stories[shown]
	if !told {
		story = narrator{r, slices.Collect(shown.All)}.story()
		r.stories[shown] = story
	}
	for _, c := range story {
		if c.time <= t+1e-9 {
			text = c.text
		}
		if len(c.text) > len(longest) {
			longest = c.text
		}
	}
	return text, longest
}

func (n narrator) story() []caption {
	if len(n.balls) == 0 {
		return nil
	}
	if n.Runs > 1 {
		return []caption{{0, n.acrossSeeds()}}
	}
	opening, free := n.opening()
	story, events := []caption{{0, opening}}, n.events()
	for {
		// With no event due, or none of weight before the end, it is time to take stock.
		told := caption{time: max(free+1, readingTime)}
		if len(events) > 0 && events[0].time < free+2*readingTime {
			// The weightiest of the events that came while the last caption was up,
			// or that come so soon after that a lesser one would be in their way.
			due := 1
			for due < len(events) && events[due].time <= max(free, events[0].time)+0.7 {
				due++
			}
			best := slices.MaxFunc(events[:due], func(a, b event) int { return cmp.Compare(a.weight, b.weight) })
			told.time, events = max(free, best.time), events[due:]
			if told.time < n.Length()-1.5*readingTime || best.weight > 10 || len(story) == 1 {
				told.text = n.tell(best.frame)
			}
		}
		if told.text == "" {
			told.time = max(free, min(told.time, n.Length()-readingTime))
			told.text = n.soFar(n.History.ShownAt(told.time))
		}
		// A requested hitch leaves 1 s, and a short run less, but their captions must still be shown.
		if left := n.Length() - told.time; left < 0.5 || left < 0.999 && len(story) > 1 || told.time == 0 {
			return story
		}
		story, free = append(story, told), told.time+readingTime
	}
}

func (n narrator) events() []event {
	var events []event
	for i, frame := range n.History.Frames {
		if s, snapped := n.snapIn(i); snapped {
			events = append(events, event{i, frame.End, 1 + math.Abs(s.gained) + max(0, s.gained)})
		} else if frame.Hitch {
			events = append(events, event{i, frame.End, frame.DT})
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

// opening returns the first caption, and how long it must stay.
func (n narrator) opening() (text string, hold float64) {
	h := n.History
	last := len(h.Frames) - 1
	steady := n.Stream.Jitter == 0 && n.Stream.Replay == nil && len(n.Stream.Hitches) == 0
	if b, lost := n.most(func(b int) float64 { return h.Get(b, last, experiment.Lag) }); steady && lost > 0 {
		return gfx.Format("Every frame lasts %s, more than the %s ball's cap. It runs at %.0f%% speed.",
			spanText(1/n.Stream.FPS), n.name(b), 100*(1-lost/h.Frames[last].End)), 2 * readingTime
	}
	// Short enough to give way to the first event.
	return gfx.Format("Dropped together from %g m.", n.drop.Height), 0
}

func (n narrator) tell(frame int) string {
	h := n.History
	length := spanText(h.Frames[frame].DT)
	if s, snapped := n.snapIn(frame); snapped {
		outcome := "Lifting it out gave it %s free energy."
		if s.gained < 0 {
			outcome = "Even after the lift out, it had lost %s energy."
		}
		return gfx.Format("One %s step sank the %s ball %s into the floor. "+outcome, spanText(h.Get(s.ball, frame, experiment.StepLength)), n.name(s.ball), lengthText(s.depth), percentText(math.Abs(s.gained)))
	}

	// A fixed step's error is the same with or without the hitch, so it is not blamed on it.
	blamed := func(b int) float64 {
		if n.run.Lanes[b].Timing.Rate > 0 || h.Get(b, frame, experiment.Steps) > 1 {
			return 0
		}
		return n.gainedIn(frame, b)
	}
	text := gfx.Format("One %s hitch, and no ball gained or lost energy by it.", length)
	if !slices.ContainsFunc(n.balls, func(b int) bool { return n.run.Lanes[b].Timing.Rate == 0 }) {
		b, steps := n.most(func(b int) float64 { return h.Get(b, frame, experiment.Steps) })
		text = gfx.Format("One %s hitch made no step longer: the %s ball took %.0f.", length, n.name(b), steps)
	} else if b, gained := n.most(blamed); math.Abs(gained) >= 0.05 {
		where, verb := "", "gave"
		if h.Get(b, frame, bounces) == h.Get(b, frame-1, bounces) {
			where = " in mid-air"
		}
		if gained < 0 {
			verb = "cost"
		}
		text = gfx.Format("One %s hitch%s %s the %s ball %s energy.", length, where, verb, n.name(b), percentText(math.Abs(gained)))
	}
	if b, lost := n.most(func(b int) float64 { return h.Get(b, frame, experiment.Lag) - h.Get(b, frame-1, experiment.Lag) }); lost >= 0.0005 {
		text += gfx.Format(" The %s ball threw away %s and fell behind.", n.name(b), spanText(lost))
	}
	return text
}

func (n narrator) soFar(frame int) string {
	h := n.History
	text := gfx.Format("Worst energy error by %.1f s: ", h.Frames[frame].End) + n.list(func(b int) string { return percentText(peakError(h, b, frame)) }) + "."
	if b, lost := n.most(func(b int) float64 { return h.Get(b, frame, experiment.Lag) }); lost >= 0.0005 {
		text += gfx.Format(" By then the %s ball was %s behind.", n.name(b), spanText(lost))
	}
	return text
}

func (n narrator) acrossSeeds() string {
	return gfx.Format("Worst energy error in each of %d runs:\n%s.", n.Runs, n.list(func(b int) string {
		peaks := comparison.Range{Low: math.Inf(1), High: 0}
		for _, h := range n.Histories {
			peak := peakError(h, b, h.Last())
			peaks = peaks.With(comparison.Range{Low: peak, High: peak})
		}
		// Such a ball's runs differ only in where their frames sample its one path.
		if n.Lanes[b].Timing.Rate > 0 && !n.Lanes[b].Timing.SemiFixed && n.Range(b, experiment.Lag).High == 0 {
			return percentText(peaks.High) + " on the same path every time"
		}
		if low, high := percentText(peaks.Low), percentText(peaks.High); low != high {
			return low + " to " + high
		}
		return "always " + percentText(peaks.High)
	}))
}

// list gives a figure for each ball or, of many, for the worst and the best.
func (n narrator) list(figure func(ball int) string) string {
	balls := n.balls
	if len(balls) > 3 {
		size := func(b int) float64 { return peakError(n.History, b, n.Last()) }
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

func (n narrator) name(ball int) string { return n.run.Lanes[ball].Name }

func peakError(h *experiment.History, lane, last int) float64 {
	peak := 0.0
	for i := range last + 1 {
		peak = max(peak, math.Abs(h.Get(lane, i, experiment.Error)))
	}
	return peak
}

func spanText(seconds float64) string { return gfx.Format(scene.SpanFormat(seconds)) }

func percentText(x float64) string { return gfx.Format(comparison.PercentFormat(x, false), x) }

func lengthText(metres float64) string { return gfx.Format(lengthFormat(metres), metres) }

func lengthFormat(metres float64) string {
	if metres < 0.995 {
		return "%.2f m"
	}
	return "%.1f m"
}
