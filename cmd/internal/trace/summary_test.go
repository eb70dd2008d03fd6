package trace

import (
	"encoding/json"
	"fmt"
	"math"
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

func TestStretch(t *testing.T) {
	log := Log{Frames: []float64{0.1, 0.2, 0.3, 0.4}, Shown: []float64{0.1, 0.35, 0.6, 1}}
	part, err := log.Stretch(0.05, 0.6)
	if err != nil || !slices.Equal(part.Frames, []float64{0.2, 0.3}) || part.Place(1) != "at 0.300 s (frame 3)" || part.Shown[1] != 0.5 {
		t.Errorf("got %+v, %v", part, err)
	}
	if _, err := log.Stretch(0.7, 9); !strings.Contains(fmt.Sprint(err), "from 0 s to 1 s") {
		t.Errorf("a stretch with no frames gave %v", err)
	}
}

func TestRefreshOf(t *testing.T) {
	for _, c := range []struct {
		intervalsMS []float64
		hertz       float64
	}{
		{[]float64{16.6, 16.7, 16.7}, 60},
		{[]float64{50.0 / 3, 50.0 / 3, 25.0 / 3}, 120},
		{[]float64{20, 20, 40}, 50},
		{[]float64{9.1, 10.3, 11.9, 9.8, 12.6}, math.Inf(1)},
	} {
		shown := []float64{0}
		for _, ms := range slices.Repeat(c.intervalsMS, 50) {
			shown = append(shown, shown[len(shown)-1]+ms/1000)
		}
		if got := RefreshOf(shown); math.Abs(got-1/c.hertz) > 1e-9 {
			t.Errorf("%v ms gave %v Hz, want %v", c.intervalsMS, 1/got, c.hertz)
		}
	}
}
