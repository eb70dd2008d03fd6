package logreport

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"dtlab/cmd/internal/diagnosis"
	"dtlab/cmd/internal/trace"
)

func reportOf(tb testing.TB, name, text string) *Report {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	log, err := trace.Open(tb.Context(), path, trace.Options{})
	if err != nil {
		tb.Fatal(err)
	}
	return New(log, diagnosis.Options{LogFlags: []string{"--trace=" + name}})
}

func report(t *testing.T, text string) string {
	t.Helper()
	var out strings.Builder
	if err := reportOf(t, "run.csv", text).WriteText(&out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestReport(t *testing.T) {
	const want = `run.csv
  It stutters: hitches on 2 occasions, the worst at 1.0 s. Cure: profile that
  moment, and look first at loading, shader compilation and garbage collection.

  1. Hitches
     The picture freezes, then jumps. 2 frames stand out. The longest lasts
     60.00 ms, or 3 refreshes of 20.00 ms, at 1.070 s (frame 53).
     Cure: profile that moment, and look first at loading, shader compilation
     and garbage collection. No loop can hide a long frame, but a cap on dt or a
     fixed step keeps it from breaking the physics.
     See it with
       dtlab balls --trace=run.csv --from=worst

Figures
  Format           table
  Column           dt ms
  Unit             ms
  Frames           53 in 1.130 s (46.9 fps)
  Median           20.00 ms
  99th percentile  60.00 ms
  Longest          60.00 ms
  1% low           16.7 fps
  0.1% low         16.7 fps
  Skipped          1 zero or less

Frame time, ms      Frames
    18 to 24            50  ████████████████████████████████████████
    24 to 30             0
    30 to 36             1  ▏
    36 to 55             1  ▏
    55 to 90             1  ▏

Worst hitches (2 frames of 40.0 ms or more)
     60.00 ms at 1.070 s (frame 53)
     40.00 ms at 0.000 s (frame 1)

Notes
`
	if got := report(t, "dt ms\n40\n0\n"+strings.Repeat("20\n", 50)+"30\n60\n"); !strings.HasPrefix(got, want) {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestReportOfASmoothLog(t *testing.T) {
	const want = "No hitches of 36.0 ms or more; the longest frame\n     17.00 ms at 0.016 s (frame 2)\n"
	if got := report(t, "16\n17\n16\n"); !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant it to hold\n%s", got, want)
	}
}

func TestReportNeverContradictsAWarning(t *testing.T) {
	steady := strings.Repeat("16.7\n", 50)
	for _, c := range []struct{ text, banned string }{
		{"dt ms\n" + steady + "30000\n" + steady, "no hitches|smooth"},
		{"fps\n" + strings.Repeat("60\n", 50), `no hitches|smooth|fps\)`},
		{"dt ms\n" + strings.Repeat("0\n0\n1\n", 50), `smooth|fps\)`},
		{"MsBetweenPresents\n" + strings.Repeat("0.2\n16.5\n", 50), `smooth|fps\)`},
	} {
		got := report(t, c.text)
		if claim := regexp.MustCompile("(?i)" + c.banned).FindString(got); claim != "" {
			t.Errorf("the report says %q:\n%s", claim, got)
		}
	}
}

func TestSideBySide(t *testing.T) {
	rows := SideBySide([]*Report{reportOf(t, "before.csv", juddering), reportOf(t, "after.csv", even)})
	for _, want := range [][]string{
		{"", "before.csv", "after.csv"},
		{"Animation error", "5.56 ms, at most 5.56 ms", "-"},
		{"Verdict", "stutters", "smooth"},
		{"When", "throughout", "-"},
		{"Findings", "unseen frames", "none"},
	} {
		if !slices.ContainsFunc(rows, func(row []string) bool { return slices.Equal(row, want) }) {
			t.Errorf("%q lacks %q", rows, want)
		}
	}
	if slices.ContainsFunc(rows, func(row []string) bool { return row[0] == "Skipped" }) {
		t.Errorf("%q has an empty row", rows)
	}
}

var (
	juddering = "MsBetweenPresents,MsBetweenDisplayChange\n" + strings.Repeat("11.111,16.667\n11.111,16.667\n11.111,NA\n", 100)
	even      = "dt ms\n" + strings.Repeat("16.667\n", 200)
)
