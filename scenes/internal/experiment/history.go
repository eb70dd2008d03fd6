package experiment

import (
	"context"
	"fmt"
	"slices"

	"dtlab/scenes/internal/scene"
	"dtlab/sim"
)

// What is drawn is kept in memory, and walked for every picture.
const (
	MostRunsDrawn    = 50
	mostSamplesDrawn = 4e6
)

// A History is what the loops did on one seed's frames, kept to be drawn.
type History struct {
	// Frames starts with an empty one, which stands for time 0.
	Frames []sim.Frame
	// BlownUp holds, for each loop, the frame in which it blew up and stopped, or 0.
	BlownUp [MostLoops]int
	// Worlds are the loops' as the run left them.
	Worlds []World

	// samples are by loop, frame and quantity. A picture needs no more digits than float32 has.
	samples [][]float32
	// steps are by loop, step and quantity. Those of a frame end at its entry in stepsEnd.
	steps    [][]float32
	stepsEnd [][]int32
	stride   int
	cutShort sim.Frame
}

// Record plays every run. After each frame it reports the share that is done, and that run's history so far.
// Of the first run it also keeps each step of the hitches or, with allSteps, of every frame.
func (e *Experiment) Record(ctx context.Context, allSteps bool, progress func(float64, *History)) ([]*History, error) {
	if e.Length > LongestDrawn || e.FrameCount*float64(e.Runs*len(e.Loops)) > mostSamplesDrawn {
		return nil, scene.LimitError(fmt.Sprintf("a run of %.0f s is too long to draw: the limit is %d s, and %.0f million frames over all loops and runs",
			e.Length, LongestDrawn, mostSamplesDrawn/1e6))
	}
	var histories []*History
	for run := range e.Runs {
		h, err := e.record(ctx, run, allSteps, func(h *History) { progress((float64(run)+h.Frames[h.Last()].End/e.Length)/float64(e.Runs), h) })
		if err != nil {
			return nil, err
		}
		histories = append(histories, h)
	}
	return histories, nil
}

func (e *Experiment) record(ctx context.Context, run int, allSteps bool, grown func(*History)) (*History, error) {
	t, err := e.start(ctx, run)
	if err != nil {
		return nil, err
	}
	room := int(e.FrameCount) + 2
	h := &History{Frames: make([]sim.Frame, 0, room), stride: int(e.Model.Quantities)}
	for _, r := range t.runners {
		r.drawn, h.Worlds = true, append(h.Worlds, r.world)
		h.samples = append(h.samples, make([]float32, 0, room*h.stride))
	}
	if run == 0 {
		h.steps, h.stepsEnd = make([][]float32, len(e.Loops)), make([][]int32, len(e.Loops))
		t.keepsSteps = func(frame sim.Frame) bool { return allSteps || frame.Hitch }
	}
	h.keep(t)
	err = t.play(ctx, func() error {
		h.keep(t)
		grown(h)
		return nil
	})
	h.cutShort = t.frame
	return h, err
}

func (h *History) keep(t *trial) {
	for loop, r := range t.runners {
		h.samples[loop] = appendRow(h.samples[loop], r.sample)
		if h.steps != nil {
			h.steps[loop], h.stepsEnd[loop] = r.steps, append(h.stepsEnd[loop], int32(len(r.steps)))
		}
		if r.blownUp && h.BlownUp[loop] == 0 {
			h.BlownUp[loop] = len(h.Frames)
		}
	}
	h.Frames = append(h.Frames, t.frame)
}

// SoFar returns a copy to which later frames are not added. Its Worlds still change.
func (h *History) SoFar() *History {
	kept := *h
	kept.samples, kept.steps, kept.stepsEnd = slices.Clone(h.samples), slices.Clone(h.steps), slices.Clone(h.stepsEnd)
	return &kept
}

// A Row is a [Sample] that has been kept.
type Row []float32

// Get returns one of its quantities.
func (r Row) Get(q Quantity) float64 { return float64(r[q]) }

func appendRow(rows []float32, s Sample) []float32 {
	for _, x := range s {
		rows = append(rows, float32(x))
	}
	return rows
}

// Row returns a loop as it is at the end of a frame.
func (h *History) Row(loop, frame int) Row { return h.samples[loop][frame*h.stride:][:h.stride] }

// StepsIn returns a [Row] for each of a frame's steps, end to end. A row's StepLength is
// that step's own. There are none if the frame took several, and they were not kept.
func (h *History) StepsIn(loop, frame int) []float32 {
	rows := h.steps[loop][h.stepsEnd[loop][frame-1]:h.stepsEnd[loop][frame]]
	if len(rows) == 0 && h.Get(loop, frame, Steps) == 1 {
		return h.Row(loop, frame)
	}
	return rows
}

// Get returns a quantity of a loop at the end of a frame.
func (h *History) Get(loop, frame int, q Quantity) float64 {
	return float64(h.samples[loop][frame*h.stride+int(q)])
}

// Change returns what a frame added to a quantity.
func (h *History) Change(loop, frame int, q Quantity) float64 {
	return h.Get(loop, frame, q) - h.Get(loop, frame-1, q)
}

// Stopped reports whether a loop has blown up by the end of a frame.
func (h *History) Stopped(loop, frame int) bool {
	return h.BlownUp[loop] > 0 && frame >= h.BlownUp[loop]
}

// LastSound returns a frame or, if a loop has blown up by then, the last that it got through.
func (h *History) LastSound(loop, frame int) int {
	if h.Stopped(loop, frame) {
		return h.BlownUp[loop] - 1
	}
	return frame
}

// Last returns the index of the last whole frame.
func (h *History) Last() int { return len(h.Frames) - 1 }

// ShownAt returns the index of the frame on show at a time.
func (h *History) ShownAt(time float64) int {
	return ShownAt(len(h.Frames), func(i int) float64 { return h.Frames[i].End }, time)
}

// Frame returns a frame by its index, which may be one past the last.
func (h *History) Frame(i int) sim.Frame {
	if i == len(h.Frames) {
		return h.cutShort
	}
	return h.Frames[i]
}
