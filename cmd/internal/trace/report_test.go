package trace

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
)

func TestSummaryJSON(t *testing.T) {
	// The slowest 1% of 200 frames is two: 100 ms and 300 ms make 5 fps.
	frames := slices.Concat([]float64{0.3, 0.04, 0.1}, slices.Repeat([]float64{0.012}, 97), slices.Repeat([]float64{0.01}, 100))
	log := Log{Format: "table", Column: "dt", Unit: "ms", Frames: frames}
	const want = `{"format":"table","process":"","column":"dt","unit":"ms","frames":200,"seconds":2.604,` +
		`"median_ms":11,"p99_ms":40,"max_ms":300,"low_1_percent_fps":5,"low_0_1_percent_fps":3.33333333333,"skipped":{},"warnings":[]}`
	if got, err := json.Marshal(log.Summary()); err != nil || string(got) != want {
		t.Errorf("got %s, %v\nwant %s", got, err, want)
	}
	if log.Frames[0] != 0.3 {
		t.Error("Summary reordered the frames")
	}
}

func report(t *testing.T, text string) string {
	t.Helper()
	log, err := Open(t.Context(), writeFile(t, "run.csv", text), Options{})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := log.WriteReport(&out, "dtlab balls --trace run.csv --from worst"); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestReport(t *testing.T) {
	const want = `run.csv
  Format           table
  Column           dt ms
  Unit             ms
  Frames           53 in 1.130 s (46.9 fps)
  Median           20.00 ms
  99th percentile  60.00 ms
  Longest          60.00 ms
  1% low           16.7 fps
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

Replay the worst with
  dtlab balls --trace run.csv --from worst
`
	if got := report(t, "dt ms\n40\n0\n"+strings.Repeat("20\n", 50)+"30\n60\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
}

func TestReportOfASmoothLog(t *testing.T) {
	const want = "No hitches of 36.0 ms or more; the longest frame\n     17.00 ms at 0.016 s (frame 2)\n"
	if got := report(t, "16\n17\n16\n"); !strings.Contains(got, want) {
		t.Errorf("got\n%s\nwant it to hold\n%s", got, want)
	}
}
