package diagnosis

import (
	"strings"
	"testing"

	"dtlab/sim"
)

// Noise of most of a refresh makes snapping round the wrong way, but still cancels out of a mean.
func TestAveragingIsOfferedWhereSnappingFails(t *testing.T) {
	for noise, want := range map[float64]string{0.003: "Cure: snap dt to whole refreshes", 0.015: "Cure: use the mean of the last 8 dts"} {
		log := game{sim.DisplayOptions{ClockNoise: noise}, sim.StreamOptions{FPS: 1000, Seed: 1}}.presentMon(1200)
		found := diagnose(t, log, Options{}).Findings
		if len(found) != 1 || !strings.Contains(found[0].Text, want) {
			t.Errorf("with noise of %v s: %+v, want %s", noise, found, want)
		}
	}
}
