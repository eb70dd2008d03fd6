package pacing

import (
	"slices"
	"testing"
)

func TestALaneSaysWhatItDoesWithDT(t *testing.T) {
	const snaps, averages = "snaps dt to the refresh", "averages the last 8 dts"
	for loop, want := range map[string]string{"fixed:dt=smoothed:name=a": averages, "fixed:dt=snapped:name=a": snaps, "naive": ""} {
		texts := textOf(runOf(t, valuesOf(t, "loops="+loop)), 1)
		for _, words := range []string{snaps, averages} {
			if slices.Contains(texts, words) != (words == want) {
				t.Errorf("%s is shown with %q", loop, texts)
			}
		}
	}
}
