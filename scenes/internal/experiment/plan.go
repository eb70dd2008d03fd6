// Package experiment runs game loops on streams of frames, and measures them.
//
// Every scene uses its frame streams, its [Stepper] or a [Loop], and a [Plan], which says how
// long a run lasts and measures it over many seeds.
//
// A scene that compares the loops of --loops only describes its world, as a
// [Model]. An [Experiment] then gives it metrics, rows for a CSV file, and a
// [History] for package comparison to show.
package experiment

import (
	"fmt"
	"sort"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// LongestDrawn is the limit, in seconds, on a run that is kept in memory.
const LongestDrawn = 600

// A Plan is the frames that a scene's settings ask for.
type Plan struct {
	Stream sim.StreamOptions
	// Length is that of each run, in seconds.
	Length float64
	// Runs counts the seeds: the stream's own, and those after it.
	Runs int
	// FrameCount is about how many frames a run has at most, for limits.
	FrameCount float64
	// WorstEnd is when the log's worst frame ends, if the run is there to show that. Otherwise it is 0.
	WorstEnd float64
	Warnings []string

	asked []askedFrame
}

// NewPlan plans runs on a stream. They last as long as the duration, if that is not 0, or
// else for their natural length, extended to 1 s past each long frame that was asked for.
func NewPlan(v setting.Values, stream sim.StreamOptions, natural, duration float64) (Plan, error) {
	p := Plan{Stream: stream, Length: natural, Runs: 1}
	if v.Has("runs") && v.Applies("runs") {
		p.Runs = int(v.Number("runs"))
	}
	p.asked, p.WorstEnd = askedFrames(v, stream)
	for _, frame := range p.asked {
		p.Length = max(p.Length, frame.end+1)
		if duration > 0 && frame.end > duration+sim.Slack {
			p.Warnings = append(p.Warnings, fmt.Sprintf("%s ends at %.4g s, so a duration of %g s cuts it off", frame.name, frame.end, duration))
		}
	}
	if duration > 0 {
		p.Length = duration
	}
	p.FrameCount = p.Length * frameRate(v, stream)
	return p, setting.CheckLoaded(v)
}

// RunsSetting declares the number of seeds, of which a picture can show that many.
func RunsSetting(drawn int) setting.Setting {
	s := setting.Setting{Name: "runs", Kind: setting.Count, Min: 1, Max: 100000, Default: "1"}
	if drawn > 1 {
		s.SliderMax, s.Help = float64(drawn), fmt.Sprintf("runs this seed and those after it together; at most %d are drawn", drawn)
	} else {
		s.MeasureOnly, s.Help = true, "measures this seed and those after it together"
	}
	return setting.OnlyWhen(Generated, "with --trace", s)
}

// CutOff names the long frames that were asked for, but are not over by a time.
func (p *Plan) CutOff(end float64) []string {
	var names []string
	for _, frame := range p.asked {
		if frame.end > end+sim.Slack {
			names = append(names, frame.name)
		}
	}
	return names
}

// StreamFor returns the stream of one run.
func (p *Plan) StreamFor(run int) sim.StreamOptions {
	stream := p.Stream
	stream.Seed += uint64(run)
	return stream
}

// Highlight returns a scene's usual telling moment, unless the log's worst frame is yet to be seen by then.
func (p *Plan) Highlight(usual float64) float64 {
	if p.WorstEnd == 0 {
		return usual
	}
	return max(usual, p.WorstEnd+0.4)
}

// CheckSteps refuses runs of more steps each than anyone would wait for.
func (p *Plan) CheckSteps(steps float64) error {
	if all := steps * float64(p.Runs); all > 1e10 {
		return scene.LimitError(fmt.Sprintf("that is about %.2g steps, and the limit is 1e+10: ask for a shorter run, fewer runs or a lower rate", all))
	}
	return nil
}

// CheckDrawnRuns refuses more runs than a picture can show.
func (p *Plan) CheckDrawnRuns(most int) error {
	switch {
	case p.Runs <= most:
		return nil
	case most == 1:
		return scene.LimitError("this scene draws one run: pick it with --seed, and leave --runs to measure")
	}
	return scene.LimitError(fmt.Sprintf("at most %d runs can be drawn; measure takes more", most))
}

// ShownAt returns the index of the frame on show at a time: the last to have ended.
func ShownAt(count int, end func(i int) float64, time float64) int {
	return max(0, sort.Search(count, func(i int) bool { return end(i) > time+sim.Slack })-1)
}
