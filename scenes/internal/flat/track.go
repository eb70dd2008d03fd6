package flat

import (
	"errors"
	"reflect"
	"slices"
	"sort"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/script"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// A Frame is what a game is given to play one frame.
type Frame struct {
	sim.Frame
	Values *setting.Values
	Pad    Pad
	// RunLength is when the demonstration or the trial ends, for a game that measures the end of it.
	RunLength float64
	// Playing is set once the user has taken over, and TakenOver for the frame in which they do.
	Playing, TakenOver bool
}

// A Cue is something that happens at a time. The first frame that starts then or later sees it.
type Cue struct {
	Time  float64
	Input scene.Input

	values   *setting.Values // new settings, in place of an input
	takeOver bool            // the end of the demonstration, in place of either
}

// Hold returns the cues for a key that is held from one time to another.
func Hold(key string, from, to float64) []Cue {
	return []Cue{{Time: from, Input: scene.Input{Key: key, Down: true}}, {Time: to, Input: scene.Input{Key: key}}}
}

// InOrder merges lists of cues.
func InOrder(lists ...[]Cue) []Cue {
	cues := slices.Concat(lists...)
	sort.SliceStable(cues, func(i, j int) bool { return cues[i].Time < cues[j].Time })
	return cues
}

// A Moment is a game at the end of a frame, with all that it needs to go on from there.
type Moment[G any] struct {
	Game G
	Frame
	// BlownUp is set from the frame in which a script's numbers ran away, until the settings change.
	BlownUp bool

	stream sim.Stream
	origin float64 // when the stream started
	seen   int     // cues
}

// A track is one game's history.
type track[G any] struct {
	design  *Design[G]
	index   int
	moments []Moment[G]
	// pending is the frame under way. Its game has not been updated.
	pending Moment[G]
	// trial is for looking ahead without allocating.
	trial sim.Stream
	// mayBlowUp has a script whose numbers run away hold the game still, and not fail the run.
	mayBlowUp bool
}

func (d *Design[G]) newTrack(v *setting.Values, index int, stream sim.StreamOptions, length float64) *track[G] {
	first := Moment[G]{Game: d.Begin(*v, index), Frame: Frame{Values: v, RunLength: length}, stream: sim.NewStream(stream)}
	return &track[G]{design: d, index: index, moments: []Moment[G]{first}, pending: first}
}

func (t *track[G]) last() *Moment[G] { return &t.moments[len(t.moments)-1] }

// step plays the next frame if it ends by a time, and reports whether it did.
func (t *track[G]) step(cues []Cue, until float64) (bool, error) {
	d, m := t.design, &t.pending
	*m = *t.last()
	if d.Over != nil && d.Over(&m.Game) {
		return false, nil
	}
	if d.Clone != nil {
		m.Game = d.Clone(&t.last().Game)
	}
	for m.TakenOver = false; m.seen < len(cues) && cues[m.seen].Time <= m.End+sim.Slack; m.seen++ {
		t.take(&cues[m.seen])
	}
	busy := 0.0
	if d.Busy != nil {
		t.trial = m.stream
		m.Frame.Frame = t.trial.Next()
		busy = d.Busy(&m.Game, &m.Frame)
	}
	m.Frame.Frame = m.stream.NextAtLeast(busy)
	m.Start, m.End = m.origin+m.Start, m.origin+m.End
	if m.End > until+sim.Slack {
		return false, nil
	}
	var err error
	if !m.BlownUp {
		err = d.Update(&m.Game, &m.Frame)
	}
	if t.mayBlowUp && errors.Is(err, script.ErrRunaway) {
		m.Game, m.BlownUp = t.last().Game, true
	} else if err != nil {
		return false, err
	}
	t.moments = append(t.moments, *m)
	return true, nil
}

func (t *track[G]) take(cue *Cue) {
	switch m := &t.pending; {
	case cue.takeOver:
		m.Pad, m.Playing, m.TakenOver = Pad{Pointer: m.Pad.Pointer}, true, true
	case cue.values != nil:
		before, after := t.design.Tracks(*m.Values)[t.index].Stream, t.design.Tracks(*cue.values)[t.index].Stream
		m.Values, m.BlownUp = cue.values, false
		if !reflect.DeepEqual(before, after) {
			m.origin, m.stream = m.End, sim.NewStream(startingAt(after, m.Start, m.End))
		}
	default:
		m.Pad.apply(cue.Input)
	}
}

// startingAt shifts a stream to start when the latest frame ended, without the
// hitches that that frame or an earlier one has served.
func startingAt(options sim.StreamOptions, latestStart, latestEnd float64) sim.StreamOptions {
	options.Hitches = slices.DeleteFunc(options.Hitches, func(h sim.Hitch) bool { return latestEnd > 0 && h.At <= latestStart+sim.Slack })
	for i := range options.Hitches {
		options.Hitches[i].At -= latestEnd
	}
	return options
}

// shownAt returns the index of the moment on show at a time.
func (t *track[G]) shownAt(time float64) int {
	return experiment.ShownAt(len(t.moments), func(i int) float64 { return t.moments[i].End }, time)
}

// frameAfter returns the frame that follows a moment.
func (t *track[G]) frameAfter(index int) sim.Frame {
	if index+1 < len(t.moments) {
		return t.moments[index+1].Frame.Frame
	}
	return t.pending.Frame.Frame
}

// forget drops the moments that are over by a time.
func (t *track[G]) forget(time float64) {
	t.moments = slices.Delete(t.moments, 0, t.shownAt(time))
}
