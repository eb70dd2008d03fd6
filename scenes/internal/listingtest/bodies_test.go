package listingtest

import (
	"cmp"
	"slices"
	"strconv"
	"testing"

	"dtlab/scenes"
)

// checkBodies runs each lane's loop around its step, and compares where they leave a spring or a planet.
func checkBodies(t *testing.T, s setup) {
	s = s.with(t, changes("runs=1")...) // rows are of one run
	listings := s.listings(t)
	names, labels := s.start(t).(scenes.Comparison).Loops()
	for _, duration := range []float64{0.45, 1.9, 4.5} {
		row := s.lastRow(t, duration)
		for i, name := range names {
			step := cmp.Or(listings["step(dt)"], listings["step(dt) of "+labels[i]])
			h := harness{setup: s, lane: name, stream: s.streamAt(s.values.Number("fps")), duration: duration}
			h.listings = map[string]string{"loop": listings[labels[i]], "step": step}
			got, want := h.run(t), numbers{}
			for k := range got {
				want[k] = row[name+"_"+k.metric]
			}
			expectSame(t, duration, got, want)
		}
	}
}

// lastRow returns the scene's last row by column.
func (s setup) lastRow(t *testing.T, duration float64) map[string]float64 {
	t.Helper()
	var header []string
	last := map[string]float64{}
	_, err := s.scene.Frames(t.Context(), s.values, duration, func(row []string) error {
		if header == nil {
			header = slices.Clone(row)
		}
		for i, cell := range row {
			last[header[i]], _ = strconv.ParseFloat(cell, 64)
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return last
}
