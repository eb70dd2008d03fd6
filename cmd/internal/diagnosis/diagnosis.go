// Package diagnosis says what a player of a logged game would see, why, and what cures it.
//
// Its measure is the animation error: from one shown frame to the next, how far the game moves
// on, less how long the screen took. [Of] works in five steps, with a file for each:
//
//  1. It splits the log into stretches of a steady rate.
//  2. It takes the screen from the log, or assumes one.
//  3. It judges each frame against its stretch, and blames its error on one cause.
//  4. It gathers each cause's frames into spells, and words a [Finding] for each cause that has one.
//  5. It tries cures in the pacing scene, and offers those that help.
package diagnosis

import (
	"fmt"
	"math"
	"slices"

	"dtlab/cmd/internal/trace"
	"dtlab/scenes"
)

// Options say what a log cannot.
type Options struct {
	// Refresh is the screen's rate in Hz, or 0 if the user has not given it.
	Refresh float64
	// LogFlags make a scene read the same log. They are quoted for the shell.
	LogFlags []string
	// Part is whether the log is a stretch of its file.
	Part bool
}

// A Diagnosis is the verdict on a log, with the fields of `dtlab trace --format json`.
type Diagnosis struct {
	Verdict Verdict `json:"verdict"`
	// Answer says whether the log stutters, when, why and what to do. With no findings it is also the first of Notes.
	Answer string `json:"-"`
	// Display is nil unless the log has display times.
	Display *Display `json:"display,omitempty"`
	// Findings are ranked by the error that they cause, worst first.
	Findings []Finding `json:"findings"`
	// Notes give the verdict if there are no findings, and say what was assumed.
	Notes []string `json:"notes"`
	// TooShort is whether the log has too few frames to judge.
	TooShort bool `json:"-"`
	// Refresh is the screen's rate in Hz as the display times show it, or 0.
	Refresh float64 `json:"-"`
	// Rates has an entry for each steady frame rate in turn.
	Rates []Rate `json:"-"`
}

// A Verdict is the short answer.
type Verdict string

// The verdicts. A log stutters if it has a finding.
const (
	Smooth   Verdict = "smooth"
	Stutters Verdict = "stutters"
	Unknown  Verdict = "unknown"
)

// A Span is a part of a log, in seconds into the whole file.
type Span struct {
	From float64 `json:"from"`
	To   float64 `json:"to"`
}

// A Rate is a frame rate that holds for a while.
type Rate struct {
	Span
	FPS float64
}

// Display holds the figures of a log's display times.
type Display struct {
	ShownFrames int `json:"shown_frames"`
	// MedianMS is of the times between shown frames.
	MedianMS float64 `json:"median_ms"`
	// AnimationErrorMS is the mean magnitude of the error.
	AnimationErrorMS    float64 `json:"animation_error_ms"`
	MaxAnimationErrorMS float64 `json:"max_animation_error_ms"`
}

// A Finding is one fault.
type Finding struct {
	Cause Cause `json:"cause"`
	// Text gives what a player sees, the evidence and the cure.
	Text string `json:"text"`
	// Command shows the fault in a scene.
	Command string `json:"command"`
	// Span is the worst of Spells, which are the times in which the fault is seen.
	Span
	Spells []Span `json:"-"`
	// When says the same in words.
	When string `json:"-"`
	// Play is what Command runs, and Cures are those that were tried and help, the best first.
	Play  Play   `json:"-"`
	Cures []Cure `json:"-"`
}

// A Cure is some advice, such as "turn vsync on", and the scene that shows it beside the log.
type Cure struct {
	Advice string
	Play   Play
}

// A Cause is why motion is uneven.
type Cause string

// The causes.
const (
	Hitches         Cause = "hitches"
	UnseenFrames    Cause = "unseen_frames"
	MissedRefreshes Cause = "missed_refreshes"
	ClockNoise      Cause = "clock_noise"
	UnevenFrames    Cause = "uneven_frames"
	CoarseSleep     Cause = "coarse_sleep"
	CoarseClock     Cause = "coarse_clock"
)

const (
	fewestFrames = 30
	// visibleError is the mean error, in seconds, from which motion on a fixed refresh is not called smooth.
	visibleError = 0.25e-3
)

// Of diagnoses a log.
func Of(log *trace.Log, o Options) Diagnosis {
	d := Diagnosis{Verdict: Unknown, Display: displayOf(log), Findings: []Finding{}, TooShort: len(log.Frames) < fewestFrames}
	e := examine(log, o)
	if log.Shown != nil && !e.screen.assumed {
		d.Refresh = e.screen.rate
	}
	switch {
	case log.Misread:
		d.Answer = "Cannot tell: no game has frames like these, so the log must be misread. See the warning."
	case d.TooShort:
		d.Answer = fmt.Sprintf("The log is too short to judge: that takes %d frames, and it has %d. Capture ten seconds or more.",
			fewestFrames, len(log.Frames))
	default:
		faults := e.faults()
		for _, f := range faults {
			if f.spells != nil {
				d.Findings = append(d.Findings, e.findingOf(f))
			}
		}
		d.Verdict, d.Answer = e.verdict(d.Findings)
		d.Rates = e.rates()
		d.Notes = e.notes(d.Rates, faults)
	}
	if len(d.Findings) == 0 {
		d.Notes = slices.Insert(d.Notes, 0, d.Answer)
	}
	return d
}

// Replay returns a log as the scenes take it, with the screen that the diagnosis finds.
func Replay(log *trace.Log) *scenes.Trace {
	e, replay := examine(log, Options{}), framesOf(log)
	if e.screen.rate > 0 {
		replay.Refresh = 1 / e.screen.rate
	}
	if log.Shown == nil && !e.rests && e.faultOf(MissedRefreshes).spells != nil {
		replay.Assumed = e.screen.shown
	}
	return replay
}

func framesOf(log *trace.Log) *scenes.Trace {
	summary := log.Summary()
	return &scenes.Trace{
		Name: log.Name, Frames: log.Frames, Shown: log.Shown, Work: log.Work(),
		Median: summary.MedianMS / 1000, Mean: summary.Seconds / float64(len(log.Frames)), Warnings: log.Warnings,
	}
}

func displayOf(log *trace.Log) *Display {
	if log.Shown == nil {
		return nil
	}
	var (
		errors mean
		worst  float64
	)
	for _, err := range eachError(log.Frames, log.Shown, measured) {
		errors.add(err)
		if math.Abs(err) > worst {
			worst = math.Abs(err)
		}
	}
	intervals := slices.DeleteFunc(changesOf[float64](log.Shown), math.IsNaN)
	slices.Sort(intervals)
	n := len(intervals)
	inMS := func(seconds float64) float64 { return math.Round(seconds*1e9) / 1e6 }
	return &Display{
		ShownFrames:         n + 1,
		MedianMS:            inMS((intervals[(n-1)/2] + intervals[n/2]) / 2),
		AnimationErrorMS:    inMS(errors.value()),
		MaxAnimationErrorMS: inMS(worst),
	}
}
