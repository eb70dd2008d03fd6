// Package diagnosis says what a player of a logged game would see, why, and what cures it.
//
// Its measure is the animation error: from one shown frame to the next, how far the game moves
// on, less how long the screen took. [Of] takes the screen from the log, or assumes one, blames
// each frame's error on one cause, and words a [Finding] for each cause that is common enough.
package diagnosis

import (
	"cmp"
	"math"
	"slices"

	"dtlab/cmd/internal/trace"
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
	// Display is nil unless the log has display times.
	Display *Display `json:"display,omitempty"`
	// Findings are ranked by the error that they cause, worst first.
	Findings []Finding `json:"findings"`
	// Notes give the verdict if there are no findings, and say what was assumed.
	Notes []string `json:"notes"`
	// TooShort is whether the log has too few frames to judge.
	TooShort bool `json:"-"`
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
}

// A Cause is why motion is uneven.
type Cause string

// The causes.
const (
	Hitches         Cause = "hitches"
	UnseenFrames    Cause = "unseen_frames"
	MissedRefreshes Cause = "missed_refreshes"
	ClockNoise      Cause = "clock_noise"
)

const (
	fewestFrames = 30
	// leastUnseen and leastMissed are the shares of frames that make a finding.
	leastUnseen, leastMissed = 0.05, 0.01
	// visibleError is the mean error, in seconds, from which motion is not called smooth.
	visibleError = 0.25e-3
)

// Of diagnoses a log, whose summary is given.
func Of(log *trace.Log, summary trace.Summary, o Options) Diagnosis {
	d := Diagnosis{Display: displayOf(log), Findings: []Finding{}, TooShort: len(log.Frames) < fewestFrames}
	if d.TooShort {
		d.Notes = []string{tooShortNote(log)}
		return d
	}
	e := gather(log, summary, o)
	for _, find := range []func() (Finding, bool){e.hitchFinding, e.unseenFinding, e.missedFinding, e.noiseFinding} {
		if finding, found := find(); found {
			d.Findings = append(d.Findings, finding)
		}
	}
	slices.SortStableFunc(d.Findings, func(a, b Finding) int { return cmp.Compare(e.harmOf(b.Cause), e.harmOf(a.Cause)) })
	if len(d.Findings) == 0 {
		d.Notes = []string{e.verdict()}
	}
	d.Notes = append(d.Notes, e.notes()...)
	return d
}

func displayOf(log *trace.Log) *Display {
	if log.Shown == nil {
		return nil
	}
	var worst float64
	errors := Errors(log)
	for _, err := range errors {
		if math.Abs(err) > worst {
			worst = math.Abs(err)
		}
	}
	intervals := slices.DeleteFunc(changesOf(log.Shown), math.IsNaN)
	slices.Sort(intervals)
	n := len(intervals)
	inMS := func(seconds float64) float64 { return math.Round(seconds*1e9) / 1e6 }
	return &Display{
		ShownFrames:         n + 1,
		MedianMS:            inMS((intervals[(n-1)/2] + intervals[n/2]) / 2),
		AnimationErrorMS:    inMS(meanMagnitude(errors)),
		MaxAnimationErrorMS: inMS(worst),
	}
}
