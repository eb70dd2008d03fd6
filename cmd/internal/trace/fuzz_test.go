package trace

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"
)

func hasControls(text string) bool {
	return !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)
	})
}

// FuzzRead checks that any input is either refused or gives frames fit to
// replay, described in text that is safe to print.
func FuzzRead(f *testing.F) {
	for _, s := range samples {
		f.Add(s.text, s.options.Process, s.options.Column, s.options.Unit)
	}
	f.Add(gzipped(desktop), "", "", "")
	for _, r := range refusals {
		f.Add(r.text, r.options.Process, r.options.Column, r.options.Unit)
	}
	f.Add("Application,dt\x1b,delta\u202e\n\x1b]0;a\a,16,1\n\u009b2J\x9b,17,1\n", "", "", "")
	f.Add(`{"Info": {"ProcessName": "\u001b[2J"}, "dt\r": [1], "\u001b": {"dt": [1]}}`, "", "", "")

	f.Fuzz(func(t *testing.T, text, process, column, unit string) {
		log, err := read(t.Context(), strings.NewReader(text), Options{process, column, unit})
		if err != nil {
			checkAdvice(t, text, Options{process, column, unit}, err)
			return
		}
		if len(log.Frames) == 0 || slices.ContainsFunc(log.Frames, func(f float64) bool { return !(f > 0 && f <= 10) }) {
			t.Fatalf("frames are %v", log.Frames)
		}
		if _, err := json.Marshal(log.Summary()); err != nil {
			t.Error(err)
		}
		var report strings.Builder
		if err := log.WriteReport(&report, "dtlab \x1b[2J"); err != nil {
			t.Error(err)
		}
		for _, shown := range slices.Concat([]string{log.Process, log.Column}, log.Warnings, strings.Split(report.String(), "\n")) {
			if hasControls(shown) {
				t.Errorf("%q would reach the terminal", shown)
			}
		}
	})
}
