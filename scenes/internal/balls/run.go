package balls

import (
	"context"
	"fmt"
	"math"
	"slices"
	"sort"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// What is drawn is kept in memory, and walked for every picture.
const (
	mostRunsDrawn  = 50
	mostMarksDrawn = 4e6
	longestDrawn   = 600 // seconds
)

// A run is a whole drop, computed ahead so that the plots' axes hold still.
type run struct {
	*experiment
	// histories has one entry for each seed. The balls on the stage follow the first.
	histories   []history
	extremes    [][quantities]span // by ball, over all seeds
	snaps       []snap
	totalEnergy bool
	source      string
	stories     map[ballSet][]caption
	drawing     picture // kept here so that Draw allocates nothing
}

// A history is one seed's run. Entry 0 is the start, before any frame.
type history struct {
	frames   []sim.Frame
	marks    [][]mark // by ball and frame
	cutShort sim.Frame
}

// A mark is a reading, kept small.
type mark struct {
	values         [quantities]float32
	sunk, step     float32
	bounces, steps int32
}

type quantity int

const (
	height quantity = iota // as drawn
	energy
	energyError
	lag
	quantities
)

func (m *mark) get(q quantity) float64 { return float64(m.values[q]) }

type span struct{ low, high float64 }

func (s span) with(other span) span { return span{min(s.low, other.low), max(s.high, other.high)} }

// A snap is a frame whose one step ended deep under the floor.
type snap struct {
	ball, frame   int
	depth, gained float64 // m, and points of energy error
}

func start(v setting.Values) (scene.Run, error) {
	if runsOf(v) > mostRunsDrawn {
		return nil, scene.LimitError(fmt.Sprintf("at most %d runs can be drawn; measure takes more", mostRunsDrawn))
	}
	e, err := newExperiment(v, 0)
	if err != nil {
		return nil, err
	}
	if e.length > longestDrawn || e.length*e.frameRate*float64(e.runs*len(e.balls)) > mostMarksDrawn {
		return nil, scene.LimitError(fmt.Sprintf("a run of %.0f s is too long to draw: the limit is %d s, and %.0f million frames over all balls and runs", e.length, longestDrawn, mostMarksDrawn/1e6))
	}
	r := &run{experiment: e, extremes: make([][quantities]span, len(e.balls)), totalEnergy: v.Get("energy-plot").Text == "total", source: scene.Source(v), stories: map[ballSet][]caption{}}
	for i := range e.runs {
		if err := r.record(i); err != nil {
			return nil, err
		}
	}
	r.findSnaps()
	return r, nil
}

func (r *run) record(index int) error {
	room := int(r.length*r.stream.FPS) + 2
	h := history{frames: make([]sim.Frame, 0, room)}
	atStart := make([]reading, len(r.balls))
	for b := range atStart {
		atStart[b] = reading{drawnY: r.drop.Height, energy: 100}
		h.marks = append(h.marks, make([]mark, 0, room))
	}
	keep := func(frame sim.Frame, readings []reading) error {
		h.frames = append(h.frames, frame)
		for b, reading := range readings {
			m := mark{sunk: float32(reading.sunk), step: float32(reading.step), bounces: int32(reading.bounces), steps: int32(reading.steps)}
			for q, x := range [quantities]float64{height: reading.drawnY, energy: reading.energy, energyError: reading.energyError, lag: reading.lag} {
				m.values[q], r.extremes[b][q] = float32(x), r.extremes[b][q].with(span{x, x})
			}
			h.marks[b] = append(h.marks[b], m)
		}
		return nil
	}
	err := keep(sim.Frame{}, atStart)
	if err == nil {
		h.cutShort, err = r.play(context.Background(), index, keep)
	}
	r.histories = append(r.histories, h)
	return err
}

func (r *run) findSnaps() {
	h := r.lead()
	for i := 1; i < len(h.frames); i++ {
		for b, marks := range h.marks {
			if depth := float64(marks[i].sunk); marks[i].steps == 1 && depth > 0.08*r.drop.Height && math.Abs(r.gainedIn(i, b)) >= 1 {
				r.snaps = append(r.snaps, snap{ball: b, frame: i, depth: depth, gained: r.gainedIn(i, b)})
			}
		}
	}
}

// gainedIn returns the energy error that a frame added. A bounce shrinks the
// error that a ball already had, and that is not the frame's doing.
func (r *run) gainedIn(frame, ball int) float64 {
	before, after := &r.lead().marks[ball][frame-1], &r.lead().marks[ball][frame]
	return after.get(energyError) - before.get(energyError)*r.drop.EnergyAfter(int(after.bounces-before.bounces))/100
}

func (r *run) lead() *history { return &r.histories[0] }

// shownAt returns the index of the frame on show at t: the last to have ended.
func (h *history) shownAt(t float64) int {
	return max(0, sort.Search(len(h.frames), func(i int) bool { return h.frames[i].End > t+sim.Slack })-1)
}

// frame returns a frame by its index, which may be one past the last.
func (h *history) frame(i int) sim.Frame {
	if i == len(h.frames) {
		return h.cutShort
	}
	return h.frames[i]
}

func (r *run) Length() float64 { return r.length }

// Highlight is when the first few arcs fill the stage.
func (r *run) Highlight() float64 { return min(2.2, 0.6*r.length) }

func (r *run) FrameAt(t float64) (shown, next float64) {
	frame := r.lead().frame(r.lead().shownAt(t) + 1)
	return frame.Start, frame.End
}

func (r *run) NextHitch(t float64) (float64, bool) {
	for _, frame := range r.lead().frames {
		if frame.Hitch && frame.Start > t {
			return frame.Start, true
		}
	}
	return 0, false
}

var fixedParts = []string{"title", "caption", "labels", "numbers", "trails", "exact", "plots", "energy", "lag", "frame-time"}

func (r *run) Parts() []string {
	parts := slices.Clone(fixedParts)
	for _, b := range r.balls {
		parts = append(parts, b.name)
	}
	return parts
}
