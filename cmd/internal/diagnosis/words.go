package diagnosis

import (
	"fmt"
	"strings"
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

func counted(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

func fps(rate float64) string {
	if rate >= 99.95 {
		return fmt.Sprintf("%.0f fps", rate)
	}
	return fmt.Sprintf("%.3g fps", rate)
}

func (s Span) words() string {
	if s.To-s.From < 0.25 {
		return fmt.Sprintf("at %.1f s", s.From)
	}
	return fmt.Sprintf("from %.1f s to %.1f s", s.From, s.To)
}

// Name returns the cause as words.
func (c Cause) Name() string { return strings.ReplaceAll(string(c), "_", " ") }
