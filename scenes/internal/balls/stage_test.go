package balls

import (
	"math"
	"testing"

	"dtlab/scenes/internal/comparison"
)

func TestTheXRayFindsWhereAStepMetTheFloor(t *testing.T) {
	// At 0.88 s the exact ball is 0.20544 m up, and it lands at √(8/9.8) s. A snap's step ends where its own rule says.
	for words, want := range map[string]struct{ share, height float64 }{
		"integrator=verlet contact=swept": {(math.Sqrt(8/9.8) - 0.88) / 0.2, 0},
		"integrator=verlet":               {1, 4 - 9.8*1.08*1.08/2},
	} {
		s := started(t, "jitter=0 fps=50 hitch=200ms@0.88s x-ray=on "+words)
		steps := 0
		s.Run.EachStep(0, 45, func(step comparison.Step) {
			steps++
			if share, height, found := s.detour(0, step); !found || math.Abs(share-want.share) > 1e-3 || math.Abs(height-want.height) > 1e-5 {
				t.Errorf("%s: %v of the way, at %v m; want %v", words, share, height, want)
			}
		})
		if steps != 1 {
			t.Errorf("%s: %d steps", words, steps)
		}
	}
}
