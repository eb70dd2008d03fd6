package listingtest

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"testing"

	"dtlab/sim"
)

// pacingColumns returns the columns of pacing's rows, in order.
func pacingColumns(t *testing.T, s setup) (columns [][]float64) {
	t.Helper()
	_, err := s.scene.Frames(t.Context(), s.values, 2, func(row []string) error {
		if columns == nil {
			columns = make([][]float64, len(row))
			return nil
		}
		for i, cell := range row {
			x, _ := strconv.ParseFloat(cell, 64) // none that is compared is empty
			columns[i] = append(columns[i], x)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return columns
}

// A row has frame, read and shown, and then each lane's time, steps and error.
const readColumn, firstLaneColumn, laneColumns = 1, 3, 3

// checkPacing gives each listing the dts that the scene's game measured, and compares the two frame by frame.
func checkPacing(t *testing.T, s setup) {
	columns, listings := pacingColumns(t, s), s.listings(t)
	read := columns[readColumn]
	h := harness{setup: s, lane: "loop", stream: sim.StreamOptions{FPS: 1}, duration: 10}
	for k := 1; k < len(read); k++ {
		h.stream.Replay = append(h.stream.Replay, read[k]-read[k-1])
	}
	h.stream.Replay = append(h.stream.Replay, h.duration) // which ends the run

	if want := (len(columns) - firstLaneColumn) / laneColumns; len(listings) != want {
		t.Fatalf("there are %d listings for %d lanes", len(listings), want)
	}
	for lane, code := range s.scene.Code(s.values) {
		_, rest, _ := strings.Cut(code.Name, ", then as ")
		h.listings = map[string]string{"loop": listings[code.Name] + listings[rest]}
		want := numbers{}
		for k := 1; k < len(read); k++ {
			want[key{h.lane, 1, fmt.Sprint("time ", k)}] = columns[firstLaneColumn+lane*laneColumns][k]
			want[key{h.lane, 1, fmt.Sprint("steps ", k)}] = columns[firstLaneColumn+lane*laneColumns+1][k]
		}
		expectSame(t, 2, h.run(t), want)
	}
}

func TestTheScriptsOfBallsRunInPacing(t *testing.T) {
	for _, loop := range []string{"naive", "clamped", "fixed", "fixed:interpolation=off", "fixed:dt=snapped", "naive:dt=smoothed"} {
		settings := changes("sim-rate=60 hitch=200ms@1s loops=" + loop)
		listing := slices.Collect(maps.Values(setUp(t, "balls", settings...).listings(t)))[0]
		columns := pacingColumns(t, setUp(t, "pacing", settings...).withScript(t, asScript(t, listing)))
		if got, want := fmt.Sprintf("%.7f", columns[firstLaneColumn+laneColumns]), fmt.Sprintf("%.7f", columns[firstLaneColumn]); got != want {
			t.Errorf("as a script, %s shows the moments %s, want %s", loop, got, want)
		}
	}
}

func checkFollow(t *testing.T, s setup) {
	const shared = "first, in every lane"
	listings := s.listings(t)
	for _, duration := range durations {
		got := numbers{}
		for lane, listing := range listings {
			if lane != shared {
				h := harness{setup: s, lane: lane, stream: s.streamAt(s.values.Number("fps")), duration: duration}
				h.listings = map[string]string{"frame": listings[shared] + listing}
				maps.Copy(got, h.run(t))
			}
		}
		expectSame(t, duration, got, s.measure(t, duration))
	}
}
