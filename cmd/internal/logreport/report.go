// Package logreport presents frame-time logs: one as text, several side by side, or any number as a chart.
package logreport

import (
	"fmt"
	"strings"

	"dtlab/cmd/internal/diagnosis"
	"dtlab/cmd/internal/trace"
)

// A Report is all that is said of one log. As JSON it is the output of `dtlab trace --format json`.
type Report struct {
	trace.Summary
	diagnosis.Diagnosis

	log    *trace.Log
	replay string
}

// New works out a log's figures and diagnoses it.
func New(log *trace.Log, o diagnosis.Options) *Report {
	return &Report{Summary: log.Summary(), Diagnosis: diagnosis.Of(log, o), log: log, replay: diagnosis.ReplayCommand(log, o)}
}

// A figure is a row of a table. It is left out where its value is empty.
type figure struct{ label, value string }

// figures has the same labels for every log.
func (r *Report) figures() []figure {
	// Frames that are not the game's, one by one, give no frame rate.
	frames := fmt.Sprintf("%d in %.3f s (%.1f fps)", r.Frames, r.Seconds, float64(r.Frames)/r.Seconds)
	if r.log.Caution != "" {
		frames = fmt.Sprintf("%d, adding up to %.3f s", r.Frames, r.Seconds)
	}
	var from, shown, refresh, err string
	if r.log.First > 0 {
		from = fmt.Sprintf("%.3f s", r.log.Start)
	}
	if d := r.Display; d != nil {
		shown = fmt.Sprintf("%d, a median %.2f ms apart", d.ShownFrames, d.MedianMS)
		err = fmt.Sprintf("%.2f ms, at most %.2f ms", d.AnimationErrorMS, d.MaxAnimationErrorMS)
		refresh = "variable, or tearing"
		if r.Refresh > 0 {
			refresh = fmt.Sprintf("%.4g Hz", r.Refresh)
		}
	}
	return []figure{
		{"Format", r.Format},
		{"Process", r.Process},
		{"Column", r.Column},
		{"Unit", r.Unit},
		{"Caution", r.log.Caution},
		{"From", from},
		{"Frames", frames},
		{"Median", fmt.Sprintf("%.2f ms", r.MedianMS)},
		{"99th percentile", fmt.Sprintf("%.2f ms", r.P99MS)},
		{"Longest", fmt.Sprintf("%.2f ms", r.MaxMS)},
		{"1% low", fmt.Sprintf("%.1f fps", r.Low1PercentFPS)},
		{"0.1% low", fmt.Sprintf("%.1f fps", r.Low01PercentFPS)},
		{"Frames shown", shown},
		{"Refresh", refresh},
		{"Animation error", err},
		{"Skipped", r.Skipped.String()},
	}
}

// outcome lists the causes found, or says why there are none.
func (r *Report) outcome() string {
	var names []string
	for _, f := range r.Findings {
		names = append(names, f.Cause.Name())
	}
	switch {
	case names != nil:
		return strings.Join(names, ", ")
	case r.TooShort:
		return "too short to judge"
	case r.log.Stall > 0:
		return "a stall was left out"
	}
	return "none"
}

func (r *Report) verdict() string {
	if r.Verdict == diagnosis.Unknown {
		return "cannot tell"
	}
	return string(r.Verdict)
}
