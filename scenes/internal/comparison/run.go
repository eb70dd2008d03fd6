package comparison

import (
	"context"
	"math"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// A Run is a whole experiment, computed ahead so that the plots' axes hold still. It is a [scene.Comparison].
type Run struct {
	Experiment *experiment.Experiment
	Plan       *experiment.Plan
	Values     setting.Values
	// History is the first seed's, which the stage follows. Histories has every seed's.
	History   *experiment.History
	Histories []*experiment.History

	// Preview is set in a run of one frame, which is shown while the rest are computed.
	Preview bool
	// PreludeTime is the playhead of the picture being drawn, in a run that has a prelude.
	PreludeTime float64

	design Design
	stage  Stage
	plot   Plot
	ranges [][]Range // by loop and quantity, over all seeds
	source scene.Source
	// longestFrame is that of the first seed, and at least a millisecond.
	longestFrame float64
	// opened lists the frames that the x-ray opens up, if it is on.
	opened       []int
	xray, future bool
	narration    Narration
	stories      map[LoopSet]*story // by the loops on show, made when first needed
	// picture is kept here so that Draw allocates nothing.
	picture Picture
}

// A Range is the least and the greatest of some values.
type Range struct{ Low, High float64 }

// With returns the range that also holds another.
func (r Range) With(other Range) Range { return Range{min(r.Low, other.Low), max(r.High, other.High)} }

func (d Design) compute(ctx context.Context, v setting.Values, progress func(float64)) (scene.Run, error) {
	e, err := d.experiment(ctx, v, 0)
	if err != nil {
		return nil, err
	}
	if err := e.CheckDrawnRuns(d.MostRuns); err != nil {
		return nil, err
	}
	if d.Check != nil {
		if err := d.Check(ctx, e); err != nil {
			return nil, err
		}
	}
	show := scene.PreviewWanted(ctx)
	histories, err := e.Record(ctx, wantsXRay(v), func(share float64, h *experiment.History) {
		if d.Previews && show != nil && h.Last() == 1 {
			r := &Run{Experiment: e, Values: v, Histories: []*experiment.History{h.SoFar()}, Preview: true}
			show(scene.Preview{Run: d.complete(r), Covers: r.narration.Prelude.Previewed})
		}
		progress(share)
	})
	if err != nil {
		return nil, err
	}
	return d.complete(&Run{Experiment: e, Values: v, Histories: histories}), nil
}

func wantsXRay(v setting.Values) bool { return v.Has(XRaySetting.Name) && v.On(XRaySetting.Name) }

// complete works out all that follows from a run's experiment, values and histories.
func (d Design) complete(r *Run) scene.Run {
	e, v := r.Experiment, r.Values
	r.Plan, r.History, r.design, r.source = &e.Plan, r.Histories[0], d, experiment.Source(v)
	r.xray, r.future, r.stories = wantsXRay(v), v.On(FutureSetting.Name), map[LoopSet]*story{}
	for loop := range e.Loops {
		r.ranges = append(r.ranges, r.findRanges(loop))
	}
	r.longestFrame = 0.001
	for _, frame := range r.History.Frames {
		r.longestFrame = max(r.longestFrame, frame.DT)
	}
	r.stage = d.Stage(r)
	r.plot, r.narration = r.stage.Plot(), r.stage.Narration()
	r.findOpened()
	r.story(r.allLoops())
	if r.narration.Prelude.Length > 0 {
		return &preludedRun{r, r.narration.Prelude}
	}
	return r
}

func (r *Run) findRanges(loop int) []Range {
	ranges := make([]Range, r.Experiment.Model.Quantities)
	for _, h := range r.Histories {
		for frame := range h.Frames {
			// The way to blowing up would flatten every other line.
			if h.BlownUp[loop] > 0 && math.Abs(h.Get(loop, frame, experiment.Error)) > 200 {
				break
			}
			for q := range r.Experiment.Model.Quantities {
				x := h.Get(loop, frame, q)
				ranges[q].Low, ranges[q].High = min(ranges[q].Low, x), max(ranges[q].High, x)
			}
		}
	}
	return ranges
}

// Range returns the range of a loop's quantity over all seeds, with 0 in it.
func (r *Run) Range(loop int, q experiment.Quantity) Range { return r.ranges[loop][q] }

// Length implements [scene.Run].
func (r *Run) Length() float64 { return r.Plan.Length }

// Highlight implements [scene.Run].
func (r *Run) Highlight() float64 {
	caption := r.story(r.allLoops()).highlight
	if r.xray && caption.event != nil && r.Plan.WorstEnd == 0 {
		return beatTime(r.History.Frames[caption.event.Frame], len(beats)-1)
	}
	return r.Plan.Highlight(caption.Time)
}

func (r *Run) allLoops() LoopSet { return 1<<len(r.Experiment.Loops) - 1 }

// CloseUp implements [scene.Comparison].
func (r *Run) CloseUp(t float64) gfx.Pose {
	return r.stage.CloseUp(max(1, min(r.History.ShownAt(t)+1, r.History.Last())))
}

// Cameras implements [scene.Run].
func (r *Run) Cameras() scene.Cameras { return r.stage.Cameras() }

// FrameAt implements [scene.Run].
func (r *Run) FrameAt(t float64) (shown, next float64) {
	frame := r.History.Frame(r.History.ShownAt(t) + 1)
	return frame.Start, frame.End
}

// NextHitch implements [scene.Run].
func (r *Run) NextHitch(t float64) (float64, bool) {
	for _, frame := range r.History.Frames {
		if frame.Hitch && frame.Start > t {
			return frame.Start, true
		}
	}
	return 0, false
}

// HitchToExplain returns when the hitch starts that is worth opening next. With a log that is its worst. Otherwise
// it is the first from t on that does a fair share of the most that any does, which one among balls at rest does not.
func (r *Run) HitchToExplain(t float64) (start float64, found bool) {
	frames, fairShare := r.History.Frames, 0.25
	worth := func(frame int) float64 {
		e := r.event(r.allLoops(), frame, frame)
		return math.Abs(e.After - e.Before)
	}
	if r.Plan.Stream.Replay != nil {
		fairShare, worth = 1, func(frame int) float64 { return frames[frame].DT }
	}
	most := 0.0
	for frame := range frames {
		if frames[frame].Hitch {
			most = max(most, worth(frame))
		}
	}
	for i := range frames {
		if frame := (r.History.ShownAt(t) + 1 + i) % len(frames); frames[frame].Hitch && worth(frame) >= fairShare*most {
			return frames[frame].Start, true
		}
	}
	return 0, false
}

// Parts implements [scene.Run].
func (r *Run) Parts() []string {
	names, _ := r.Loops()
	parts := slices.DeleteFunc(r.design.parts(), func(part string) bool { return slices.Contains(names, part) })
	return slices.Concat(parts, names)
}

// Loops implements [scene.Comparison].
func (r *Run) Loops() (names, labels []string) {
	for _, loop := range r.Experiment.Loops {
		names, labels = append(names, loop.Name), append(labels, loop.Label)
	}
	return names, labels
}

// Within implements [scene.Comparison].
func (r *Run) Within(part string) []string {
	if part == allPlots {
		plots := r.design.plotParts()
		return plots[:]
	}
	return nil
}
