package comparison

import (
	"cmp"
	"slices"

	"dtlab/gfx"
	"dtlab/scenes/internal/scene"
)

// A Prelude is what a stage shows before the first frame.
type Prelude struct {
	Length   float64
	Captions []Caption
	// Previewed is how much of it a preview stands for.
	Previewed float64
}

// A preludedRun is a run whose playhead goes through a prelude first. The frames keep their own times.
type preludedRun struct {
	*Run
	prelude Prelude
}

// StreamTime returns the time of the frames at which the playhead is at t.
func (r *preludedRun) StreamTime(t float64) float64 { return max(0, t-r.prelude.Length) }

func (r *preludedRun) Length() float64 { return r.prelude.Length + r.Run.Length() }

func (r *preludedRun) Highlight() float64 { return r.prelude.Length + r.Run.Highlight() }

func (r *preludedRun) FrameAt(t float64) (shown, next float64) {
	const step = 1.0 / 16 // a prelude has no frames to step through
	if t < r.prelude.Length {
		shown = step * float64(int(t/step))
		return shown, min(shown+step, r.prelude.Length)
	}
	shown, next = r.Run.FrameAt(r.StreamTime(t))
	return r.prelude.Length + shown, r.prelude.Length + next
}

func (r *preludedRun) BeatAt(t float64) (shown, next float64) { return r.FrameAt(t) }

func (r *preludedRun) NextHitch(t float64) (start float64, found bool) {
	start, found = r.Run.NextHitch(t - r.prelude.Length)
	return r.prelude.Length + start, found
}

func (r *preludedRun) Draw(c *gfx.Canvas, view *scene.View) {
	time, caption := view.Time, view.Caption
	view.Time, r.PreludeTime = r.StreamTime(time), time
	if time < r.prelude.Length {
		view.Caption = cmp.Or(caption, captionAt(r.prelude.Captions, time).Text)
	}
	r.Run.Draw(c, view)
	view.Time, view.Caption = time, caption
	// The plots do not span the prelude, so they cannot serve to scrub.
	view.Spots = slices.DeleteFunc(view.Spots, func(spot scene.Spot) bool { return spot.Kind == scene.Timeline })
}
