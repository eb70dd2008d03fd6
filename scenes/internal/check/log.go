package check

import (
	"context"
	"fmt"
	"math"
	"strings"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/pacing"
	"dtlab/scenes/internal/setting"
)

// rivals are the built-in loops of which the best is set beside the one that is checked.
const rivals = "naive,fixed:interpolation=on,fixed:interpolation=on:dt=smoothed,fixed:interpolation=on:dt=snapped"

// A logResult is what the pacing scene makes of the user's log.
type logResult struct {
	values setting.Values
	length float64
	// errors has each loop's mean animation error, by its name.
	errors map[string]float64
	best   *experiment.Loop
	// notes say what the scene had to assume.
	notes []string
}

// measureLog returns nil if there is no log.
func measureLog(ctx context.Context, v setting.Values) (*logResult, error) {
	log := v.Trace()
	if log == nil {
		return nil, nil
	}
	r := &logResult{values: v, length: min(log.Mean*float64(len(log.Frames)), experiment.LongestDrawn), errors: map[string]float64{}}
	withRivals, err := v.Parse(setting.Change{Name: "loops", Text: rivals})
	if err != nil {
		return nil, err
	}
	// There may be no room for the rivals beside the built-in loops that are checked.
	for _, values := range []setting.Values{withRivals, v} {
		report, err := pacing.Scene.Measure(ctx, values, r.length)
		if err != nil {
			return nil, err
		}
		if r.notes == nil {
			r.notes = report.Warnings
		}
		for _, result := range report.Results {
			if result.Metric == "animation_error" {
				r.errors[strings.TrimSuffix(result.Lane, ".star")] = result.Value
			}
		}
	}
	loops, err := experiment.Loops(withRivals, nil)
	for i := range loops {
		if loop := &loops[i]; !loop.Own() && (r.best == nil || r.errorOf(loop) < r.errorOf(r.best)) {
			r.best = loop
		}
	}
	return r, err
}

// errorOf is infinite for a loop that the scene left out.
func (r *logResult) errorOf(loop *experiment.Loop) float64 {
	if err, found := r.errors[strings.TrimSuffix(loop.Name, ".star")]; found {
		return err
	}
	return math.Inf(1)
}

func (r *logResult) judge(ctx context.Context, loop *experiment.Loop) (finding, error) {
	if math.IsInf(r.errorOf(loop), 1) {
		return finding{result: skip, seen: "The log has too few frames, or no refresh for this loop to snap to."}, nil
	}
	mine, err := r.figures(ctx, loop)
	if err != nil {
		return finding{}, err
	}
	best, err := r.figures(ctx, r.best)
	if err != nil {
		return finding{}, err
	}
	name := strings.Replace(r.best.Name, ":interpolation=on", "", 1)
	found := finding{result: pass, show: onTheLog}
	found.seen = fmt.Sprintf("On %s of the log it %s.\nThe best built-in loop, %s, %s.", span(r.length), mine, name, best)
	for _, note := range r.notes {
		found.seen += "\nNote: " + note + "."
	}
	const clearlyWorse = 1.25
	if r.errorOf(loop) > clearlyWorse*r.errorOf(r.best)+mostNoisyError {
		found.result = warn
	}
	return found, nil
}

func (r *logResult) figures(ctx context.Context, loop *experiment.Loop) (string, error) {
	frames := experiment.Inputs(experiment.StreamOptions(r.values), r.length)
	driver, err := loop.Start(ctx, frames)
	if err != nil {
		return "", err
	}
	var turn experiment.Turn
	for in := range frames {
		if turn, err = driver.Spend(in, new(experiment.Stopwatch)); err != nil {
			return "", err
		}
	}
	return fmt.Sprintf("has a mean animation error of %s, and throws away %s", span(r.errorOf(loop)), span(max(0, turn.Lag))), nil
}
