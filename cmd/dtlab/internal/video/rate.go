package video

import (
	"fmt"
	"math"
	"math/big"
	"regexp"
	"strconv"
	"strings"
)

const (
	maxFPS = 240
	// maxTerm bounds both sides of a ratio, because ffmpeg rounds larger ones.
	maxTerm = 1_000_000
	// durationTolerance, in seconds, keeps a rounding error in a duration from adding a frame.
	durationTolerance = 1e-9
)

// A Rate is an exact frame rate: so many frames in so many seconds.
type Rate struct{ Frames, Seconds int }

var rateSyntax = regexp.MustCompile(`^(\d*[.,]?\d+)\s*(?:/\s*(\d+))?\s*(?:fps)?$`)

// ParseRate reads a rate such as 60, 60fps, 29.97, 29,97 or 24000/1001, and
// gives it in lowest terms. A decimal means what it says: 29.97 is 2997/100.
func ParseRate(text string) (Rate, error) {
	parts := rateSyntax.FindStringSubmatch(strings.ToLower(strings.TrimSpace(text)))
	if parts == nil {
		return Rate{}, fmt.Errorf("%q is not a frame rate: try 60, 29.97 or 24000/1001", text)
	}
	fps, _ := new(big.Rat).SetString(strings.Replace(parts[1], ",", ".", 1))
	if seconds, isRatio := new(big.Rat).SetString(parts[2]); isRatio {
		if seconds.Sign() == 0 {
			return Rate{}, fmt.Errorf("the frame rate %s divides by zero", text)
		}
		fps.Quo(fps, seconds)
	}
	if err := checkFPS(fps, text); err != nil {
		return Rate{}, err
	}
	return Rate{int(fps.Num().Int64()), int(fps.Denom().Int64())}, nil
}

func checkFPS(fps *big.Rat, name string) error {
	if fps.Sign() <= 0 || fps.Cmp(big.NewRat(maxFPS, 1)) > 0 {
		return fmt.Errorf("the frame rate %s is out of range: it must be above 0 and at most %d", name, maxFPS)
	}
	if limit := big.NewInt(maxTerm); fps.Num().Cmp(limit) > 0 || fps.Denom().Cmp(limit) > 0 {
		return fmt.Errorf("the frame rate %s has too many digits to keep exact: use fewer, or a ratio such as 24000/1001", name)
	}
	return nil
}

func (r Rate) check() error {
	if r.Seconds <= 0 {
		return fmt.Errorf("the frame rate %s needs a positive number of seconds", r)
	}
	return checkFPS(big.NewRat(int64(r.Frames), int64(r.Seconds)), r.String())
}

// String gives the rate in a form that ParseRate reads: 60, 29.97 or 24000/1001.
func (r Rate) String() string {
	if r.Seconds > 0 && 1000%r.Seconds == 0 {
		return strconv.FormatFloat(float64(r.Frames)/float64(r.Seconds), 'f', -1, 64)
	}
	return r.ratio()
}

func (r Rate) ratio() string { return fmt.Sprintf("%d/%d", r.Frames, r.Seconds) }

// Time is when frame k begins, in seconds. Frame 0 begins at 0.
func (r Rate) Time(k int) float64 {
	return float64(k) * float64(r.Seconds) / float64(r.Frames)
}

// Count is how many frames begin within a duration in seconds. The frame at
// the very end is left out, so that a looping clip does not show it twice.
func (r Rate) Count(duration float64) int {
	return int(math.Ceil(max(0, duration-durationTolerance) * float64(r.Frames) / float64(r.Seconds)))
}
