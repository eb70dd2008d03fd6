package diagnosis

import (
	"fmt"
	"strings"

	"dtlab/sim"
)

// A paragraph is built a sentence at a time.
type paragraph []string

func (p *paragraph) add(format string, args ...any) { *p = append(*p, fmt.Sprintf(format, args...)) }

func (p paragraph) String() string { return strings.Join(p, " ") }

func ms(seconds float64) string { return fmt.Sprintf("%.2f ms", 1000*seconds) }

func hertz(rate float64) string { return fmt.Sprintf("%.4g Hz", rate) }

func percent(part, whole int) string {
	share := 100 * float64(part) / float64(whole)
	if 0 < share && share < 10 {
		return fmt.Sprintf("%.1f%%", share)
	}
	return fmt.Sprintf("%.0f%%", share)
}

func refreshesText(n int) string {
	if n == 1 {
		return "single refresh"
	}
	return fmt.Sprintf("%d refreshes", n)
}

// String describes an assumed screen.
func (s screen) String() string {
	if s.sync == sim.VSync {
		return "vsync at " + hertz(s.rate)
	}
	return "a screen of " + hertz(s.rate) + " with vsync off"
}
