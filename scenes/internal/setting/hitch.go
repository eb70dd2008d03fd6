package setting

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dtlab/sim"
)

// LongestRun is the limit, in seconds, on a clip, a talk or a measured run.
const LongestRun = 4 * 3600

var (
	hitchLength = Setting{Kind: Duration, Min: 0.001, Max: 10}
	hitchTime   = Setting{Kind: Duration, Max: LongestRun}
	// A comma between two digits is a decimal mark; any other parts two hitches.
	hitchSeparator = regexp.MustCompile(`(\D),|,(\D|$)|;`)
	hitchPattern   = regexp.MustCompile(`^([^@]+)@\s*([^@\s]+(?:\s*[a-zA-Zµ]+)?)(?:\s+|$)`)
)

const noHitches = "none"

func parseHitches(typed string) ([]sim.Hitch, error) {
	var hitches []sim.Hitch
	rest := strings.TrimSpace(hitchSeparator.ReplaceAllString(typed, "$1 $2"))
	if strings.HasPrefix(strings.ToLower(rest), noHitches) {
		rest = strings.TrimSpace(rest[len(noHitches):])
	}
	for rest != "" {
		parts := hitchPattern.FindStringSubmatch(rest)
		if parts == nil {
			return nil, fmt.Errorf("%q is not written like 200ms@1.5s", rest)
		}
		length, err := hitchLength.parseNumber(strings.TrimSpace(parts[1]))
		if err != nil {
			return nil, fmt.Errorf("the length %w", err)
		}
		at, err := hitchTime.parseNumber(parts[2])
		if err != nil {
			return nil, fmt.Errorf("the time (%s) %w", hitchTime.Range(), err)
		}
		hitches, rest = append(hitches, sim.Hitch{At: at, Length: length}), rest[len(parts[0]):]
	}
	slices.SortStableFunc(hitches, func(a, b sim.Hitch) int { return cmp.Compare(a.At, b.At) })
	return hitches, nil
}

func formatHitches(hitches []sim.Hitch) string {
	var words []string
	for _, h := range hitches {
		words = append(words, hitchLength.spell(h.Length, "")+"@"+decimal(h.At)+"s")
	}
	return cmp.Or(strings.Join(words, ","), noHitches)
}
