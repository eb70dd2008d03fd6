package flat

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"sort"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

const (
	kept            = 60 // seconds of play that can be scrubbed through
	mostFramesDrawn = 200_000
)

// A Run is a [Design] at work. It is a [scene.Playable].
type Run[G any] struct {
	design         *Design[G]
	tracks         []*track[G]
	cues           []Cue
	length         float64
	plan           experiment.Plan // the first track's
	reached        float64
	caption, short string
	source         scene.Source
	problem        error
	board          Board // kept here so that Draw allocates nothing
}

// Compute plays the whole demonstration, so that its caption can tell how it ends.
func (d *Design[G]) Compute(ctx context.Context, v setting.Values, progress func(float64)) (*Run[G], error) {
	plans, err := d.plans(v, d.Demonstration, 0)
	if err != nil {
		return nil, err
	}
	r := &Run[G]{design: d, cues: d.Demonstration.Cues, source: experiment.Source(v), plan: plans[0], length: plans[0].Length}
	frames := 0.0
	for i, plan := range plans {
		t := d.newTrack(&v, i, plan.Stream, plan.Length)
		t.mayBlowUp = true
		r.tracks, frames = append(r.tracks, t), frames+plan.FrameCount
	}
	if r.length > experiment.LongestDrawn || frames > mostFramesDrawn {
		return nil, scene.LimitError(fmt.Sprintf("a run of %.0f s is too long to draw: the limit is %d s, and %d frames over all lanes",
			r.length, experiment.LongestDrawn, mostFramesDrawn))
	}
	if err := r.plan.CheckDrawnRuns(1); err != nil {
		return nil, err
	}
	const pieces = 100
	for piece := 1.0; piece <= pieces; piece++ {
		if err := cmp.Or(experiment.Yield(ctx), r.Advance(r.length*(piece/pieces))); err != nil {
			return nil, err
		}
		progress(piece / pieces)
	}
	var ends []*G
	for _, t := range r.tracks {
		ends = append(ends, &t.last().Game)
		if d.Over != nil && d.Over(&t.last().Game) {
			r.length = t.last().End + 3 // to read why
		}
	}
	r.caption, r.short = d.Caption(v, ends)
	moments := r.tracks[0].moments
	if i := slices.IndexFunc(moments, func(m Moment[G]) bool { return m.BlownUp }); i >= 0 {
		r.caption = gfx.Format("The script's numbers run away, and it blows up at %.2f s.", moments[i].End)
		r.short = r.caption
	}
	return r, nil
}

// Advance implements [scene.Playable].
func (r *Run[G]) Advance(time float64) error {
	if time < r.reached {
		return r.problem
	}
	r.reached = time
	for _, t := range r.tracks {
		for more := r.problem == nil; more; {
			more, r.problem = t.step(r.cues, time)
			// In batches, as each moves the whole history.
			if r.Interactive() && t.last().End-t.moments[0].End > 1.2*kept {
				t.forget(t.last().End - kept)
			}
		}
	}
	return r.problem
}

// Interactive reports whether the user has taken over.
func (r *Run[G]) Interactive() bool { return math.IsInf(r.length, 1) }

// Takes implements [scene.Playable].
func (r *Run[G]) Takes(input scene.Input) bool {
	return slices.Contains(r.design.Keys, input.Key) || input.Key == "" && r.design.Pointer
}

// Input implements [scene.Playable].
func (r *Run[G]) Input(time float64, input scene.Input) { r.cue(Cue{Time: time, Input: input}) }

// Change implements [scene.Playable].
func (r *Run[G]) Change(time float64, v setting.Values) {
	r.source = experiment.Source(v)
	r.cue(Cue{Time: time, values: &v})
}

func (r *Run[G]) cue(cue Cue) {
	// Keys that were to come up in the forgotten future come up now, and settings made in it stay.
	first := sort.Search(len(r.cues), func(i int) bool { return r.cues[i].Time > cue.Time+sim.Slack })
	cues, future := r.cues[:first], slices.Clone(r.cues[first:])
	if !r.Interactive() {
		cues, future = append(slices.Clone(cues), Cue{Time: cue.Time, takeOver: true}), nil
	}
	for _, later := range future {
		later.Time = cue.Time
		if !later.Input.Down {
			cues = append(cues, later)
		}
	}
	for _, t := range r.tracks {
		t.moments = t.moments[:t.shownAt(cue.Time)+1]
	}
	cues = append(cues, cue)
	r.cues, r.length, r.reached, r.problem = cues, math.Inf(1), cue.Time, nil
}

// Kept implements [scene.Playable].
func (r *Run[G]) Kept() (from, to float64) {
	from = max(0, r.reached-kept)
	for _, t := range r.tracks {
		from = max(from, t.moments[0].End)
	}
	return from, r.reached
}

// CutOff is that of [experiment.Plan].
func (r *Run[G]) CutOff(end float64) []string { return r.plan.CutOff(end) }

// Length implements [scene.Run].
func (r *Run[G]) Length() float64 { return r.length }

// Highlight implements [scene.Run].
func (r *Run[G]) Highlight() float64 {
	return min(r.length, r.plan.Highlight(r.design.Highlight*r.length))
}

// FrameAt implements [scene.Run], for the frames of all tracks together.
func (r *Run[G]) FrameAt(time float64) (shown, next float64) {
	next = r.length
	for _, t := range r.tracks {
		i := t.shownAt(time)
		shown = max(shown, t.moments[i].End)
		if t.frameAfter(i).End > time+sim.Slack {
			next = min(next, t.frameAfter(i).End)
		}
	}
	if math.IsInf(next, 1) {
		next = time // the game has stopped
	}
	return shown, next
}

// NextHitch implements [scene.Run].
func (r *Run[G]) NextHitch(time float64) (float64, bool) {
	moments := r.tracks[0].moments
	for i := range moments {
		if moments[i].Hitch && moments[i].Start > time {
			return moments[i].Start, true
		}
	}
	return 0, false
}

// Cameras implements [scene.Run].
func (*Run[G]) Cameras() scene.Cameras { return Cameras }

// Parts implements [scene.Run].
func (r *Run[G]) Parts() []string {
	return append([]string{"title", "caption", "labels", "numbers", "trails", "panels"}, r.design.Parts...)
}

// Caption returns what the demonstration shows.
func (r *Run[G]) Caption() string {
	return r.caption
}

// Draw implements [scene.Run].
func (r *Run[G]) Draw(c *gfx.Canvas, view *scene.View) {
	area := view.Area
	words := scene.Words{Title: r.design.Title, Caption: r.caption, Short: r.short, Longest: r.caption, LongestShort: r.short, Source: r.source}
	if r.Interactive() {
		words.Caption, words.Short = r.design.Prompt, r.design.Prompt
	}
	scene.Header(c, view, &area, words)
	if r.board.Open(c, view, area) {
		r.design.Paint(&r.board, r)
	}
}

// A Lane is what one lane draws: a track at one time.
type Lane[G any] struct {
	*Moment[G]
	Time float64
	// Past ends with the moment on show.
	Past []Moment[G]
	// Next is the frame under way.
	Next sim.Frame
	// Outcome is how the demonstration ends or, in play, the game as it is.
	Outcome *G
}

// Lane returns a track as it is shown at a time.
func (r *Run[G]) Lane(track int, time float64) Lane[G] {
	t := r.tracks[track]
	i := t.shownAt(time)
	lane := Lane[G]{Moment: &t.moments[i], Time: time, Past: t.moments[:i+1], Next: t.frameAfter(i), Outcome: &t.last().Game}
	if r.Interactive() {
		lane.Outcome = &lane.Game
	}
	return lane
}

// Recent returns the moments of the last so many seconds.
func (l *Lane[G]) Recent(seconds float64) []Moment[G] {
	return l.Past[sort.Search(len(l.Past)-1, func(i int) bool { return l.Past[i].End >= l.Time-seconds }):]
}

// Find plays on from the start, apart from the run, to the first frame that
// starts after a time and of which found holds. It looks a minute ahead.
func (r *Run[G]) Find(after float64, found func(before *G, frame sim.Frame) bool) (start float64) {
	v := r.tracks[0].moments[0].Values
	t := r.design.newTrack(v, 0, r.design.Tracks(*v)[0].Stream, r.length)
	for more := true; more; t.forget(math.Inf(1)) {
		more, _ = t.step(r.cues, after+60) // an error ends the search like any other end
		if frame := t.last().Frame.Frame; more && frame.Start >= after && found(&t.moments[0].Game, frame) {
			return frame.Start
		}
	}
	return after
}
