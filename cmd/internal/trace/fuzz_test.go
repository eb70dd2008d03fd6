package trace_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"dtlab/cmd/internal/diagnosis"
	"dtlab/cmd/internal/logreport"
	"dtlab/cmd/internal/trace"
	"dtlab/gfx"
)

// FuzzRead checks that any input is either refused, with advice that works, or gives frames fit
// to replay, which are diagnosed and charted, and described in text that is safe to print.
func FuzzRead(f *testing.F) {
	for text, o := range trace.Seeds {
		f.Add(text, o.Process, o.Column, o.Unit)
	}
	f.Add("Application,dt\x1b,delta\u202e\n\x1b]0;a\a,16,1\n\u009b2J\x9b,17,1\n", "", "", "")
	f.Add(`{"Info": {"ProcessName": "\u001b[2J"}, "dt\r": [1], "\u001b": {"dt": [1]}}`, "", "", "")
	// These are long enough to diagnose.
	for _, rows := range []string{"15,16.7\n18.4,16.7\n", "11,16.7\n11,0\n11,16.7\n", "17,17\n17,17\n34,34\n", "15,0\n18.3,0\n"} {
		f.Add("MsBetweenPresents,DisplayedTime\n"+strings.Repeat(rows, 16)+"90,84\n", "", "", "")
	}

	var frame gfx.Frame
	f.Fuzz(func(t *testing.T, text, process, column, unit string) {
		o := trace.Options{Process: process, Column: column, Unit: unit}
		log, err := trace.Read(t.Context(), "log", strings.NewReader(text), o)
		if err != nil {
			trace.CheckAdvice(t, text, o, err)
			return
		}
		if len(log.Frames) == 0 || slices.ContainsFunc(log.Frames, func(f float64) bool { return !(f > 0 && f <= 10) }) {
			t.Fatalf("frames are %v", log.Frames)
		}
		report := logreport.New(log, diagnosis.Options{Refresh: float64(60 * (len(text) % 2)), LogFlags: []string{"\x1b[2J"}})
		if _, err := json.Marshal(report); err != nil {
			t.Error(err)
		}
		for _, f := range report.Findings {
			if strings.Contains(f.Text, "NaN") || strings.Contains(f.Text, "Inf") {
				t.Errorf("a finding says %q", f.Text)
			}
		}
		logreport.Draw(frame.Begin(gfx.Target{Width: 640, Height: 360, Scale: 0.5, Theme: gfx.Dark()}), []*logreport.Report{report})

		var out strings.Builder
		if err := report.WriteText(&out); err != nil {
			t.Error(err)
		}
		for _, shown := range slices.Concat([]string{log.Process, log.Column}, log.Warnings, strings.Split(out.String(), "\n")) {
			if trace.HasControls(shown) {
				t.Errorf("%q would reach the terminal", shown)
			}
		}
	})
}
