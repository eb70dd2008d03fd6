package setting

import (
	"cmp"
	"errors"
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

const noHitches, landing = "none", "landing"

// AtLanding is the time of a hitch that was asked for @landing. It is for the scene to find the frame.
const AtLanding = -1

// WithLanding returns a setting of hitches that also takes @landing. Time says when the scene's ball first lands.
func WithLanding(s Setting, time func(Values) float64) Setting {
	s.landing = time
	s.Help += ". With landing for TIME it finds the frame before the first landing"
	return s
}

// Landing returns when the ball first lands, for a setting that has been given that.
func Landing(v Values, name string) float64 { return Declaration(v, name).landing(v) }

func (s *Setting) parseHitches(typed string) ([]sim.Hitch, error) {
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
		at, err := s.parseHitchTime(parts[2])
		if err != nil {
			return nil, err
		}
		hitches, rest = append(hitches, sim.Hitch{At: at, Length: length}), rest[len(parts[0]):]
	}
	slices.SortStableFunc(hitches, func(a, b sim.Hitch) int { return cmp.Compare(a.At, b.At) })
	return hitches, nil
}

func (s *Setting) parseHitchTime(typed string) (float64, error) {
	if strings.EqualFold(typed, landing) && s.landing == nil {
		return 0, errors.New("only balls has a landing to find: give a time")
	} else if strings.EqualFold(typed, landing) {
		return AtLanding, nil
	}
	at, err := hitchTime.parseNumber(typed)
	if err != nil {
		return 0, fmt.Errorf("the time (%s) %w", hitchTime.Range(), err)
	}
	return at, nil
}

func formatHitches(hitches []sim.Hitch) string {
	var words []string
	for _, h := range hitches {
		at := decimal(h.At) + "s"
		if h.At == AtLanding {
			at = landing
		}
		words = append(words, hitchLength.spell(h.Length, "")+"@"+at)
	}
	return cmp.Or(strings.Join(words, ","), noHitches)
}
