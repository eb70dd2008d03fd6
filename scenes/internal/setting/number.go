package setting

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var (
	quantity  = regexp.MustCompile(`^([+-]?(?:\d[\d.,]*|[.,]\d+))(?:e([+-]?\d{1,4}))?\s*(.*)$`)
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}((,\d{3})+|(\.\d{3})+)$`)
	// respelling undoes what word processors and ASCII keyboards do to a quantity.
	respelling = strings.NewReplacer("−", "-", "\u00a0", " ", "^2", "²", "s2", "s²", "μ", "µ")
)

// A timeUnit is 10^power × factor seconds. Powers of ten go into the text that
// is parsed, so that 50ms is exactly what 0.05s is.
type timeUnit struct {
	power  int
	factor float64
}

var timeUnits = map[string]timeUnit{
	"": {0, 1}, "s": {0, 1}, "sec": {0, 1}, "ms": {-3, 1}, "us": {-6, 1}, "µs": {-6, 1},
	"m": {0, 60}, "min": {0, 60}, "h": {0, 3600},
}

func (s *Setting) parseNumber(typed string) (float64, error) {
	parts := quantity.FindStringSubmatch(respelling.Replace(strings.ToLower(typed)))
	if parts == nil {
		return 0, fmt.Errorf("%q is not a finite number", typed)
	}
	digits, suffix := parts[1], parts[3]
	power, _ := strconv.Atoi(parts[2])
	unit, known := timeUnit{0, 1}, suffix == "" || suffix == strings.ToLower(s.unit())
	if s.Kind == Duration {
		unit, known = timeUnits[suffix]
	}

	var readings []float64
	for _, spelling := range s.spellings(digits) {
		if x, err := strconv.ParseFloat(fmt.Sprintf("%se%d", spelling, power+unit.power), 64); err == nil {
			readings = append(readings, x*unit.factor+0) // adding 0 turns −0 into 0
		}
	}
	if len(readings) == 0 {
		return 0, fmt.Errorf("%q is not a finite number", typed)
	}
	x := readings[0]
	if !known {
		if suffix == "%" && s.Max == 1 {
			return 0, fmt.Errorf("%q is a percentage%s", typed, s.suggest(x/100))
		}
		return 0, fmt.Errorf("%q has the unknown unit %q", typed, suffix)
	}

	readings = slices.DeleteFunc(readings, s.excludes)
	switch {
	case len(readings) > 1:
		return 0, fmt.Errorf("%q is ambiguous: write %s or %s", typed, s.Of(readings[0]).Text, s.Of(readings[1]).Text)
	case len(readings) == 0 && s.Kind == Count && x != math.Trunc(x):
		return 0, fmt.Errorf("%q is not a whole number", typed)
	case len(readings) == 0:
		return 0, fmt.Errorf("%q is out of range%s", typed, s.likelyIntent(x, suffix))
	case s.Kind == Percent && suffix == "" && x > 0 && x <= 1 && digits != "1":
		return 0, fmt.Errorf("%q is ambiguous: write %s or %s", typed, s.Of(tidy(100*x)).Text, s.Of(x).Text)
	}
	return readings[0], nil
}

// spellings returns each way to read digits: a comma may be a decimal mark or
// group thousands, and so may a point where only whole numbers are wanted.
func (s *Setting) spellings(digits string) []string {
	all := []string{strings.Replace(digits, ",", ".", 1)}
	if thousands.MatchString(digits) && (s.Kind == Count || strings.Contains(digits, ",")) {
		all = append(all, strings.NewReplacer(",", "", ".", "").Replace(digits))
	}
	return all
}

func (s *Setting) excludes(x float64) bool {
	return x < s.Min || x > s.Max || s.Kind == Count && x != math.Trunc(x)
}

func (s *Setting) likelyIntent(x float64, suffix string) string {
	switch {
	case x == 0 && s.CanBeOff:
		return ": did you mean off?"
	case x < 0 && s.Min >= 0:
		return s.suggest(-x)
	case s.Kind == Duration && suffix != "ms":
		return s.suggest(x / timeUnits[suffix].factor / 1000)
	case s.Kind == Duration:
		return s.suggest(x * 1000)
	case s.Max == 1 && x >= 2:
		return s.suggest(x / 100)
	case (s.Unit == "Hz" || s.Unit == "fps") && x > 0 && x < 1:
		return s.suggest(math.Round(1 / x))
	}
	return ""
}

func (s *Setting) suggest(x float64) string {
	x = tidy(x)
	if s.excludes(x) {
		return ""
	}
	return ": did you mean " + s.Of(x).Text + "?"
}

// Of returns a number as a value of the setting.
func (s *Setting) Of(x float64) Value {
	value := Value{Text: s.spell(x, ""), Shown: s.spell(x, " "), Number: x}
	if s.Kind == Number && s.Step > 0 && s.Step < 1 {
		// A steady count of decimals keeps the digits still while a slider moves.
		steady := strconv.FormatFloat(x, 'f', len(decimal(s.Step))-2, 64)
		if len(steady) > len(value.Text) {
			value.Shown = strings.Replace(value.Shown, value.Text, steady, 1)
		}
	}
	value.Shown = strings.Replace(value.Shown, "-", "−", 1)
	return value
}

// spell writes a number, with a gap before its unit. With no gap, it leaves out
// a unit that a flag does not need.
func (s *Setting) spell(x float64, gap string) string {
	switch {
	case s.Kind == Percent:
		return decimal(x) + "%"
	case s.Kind == Duration:
		ms := decimal(tidy(1000 * x))
		if back, _ := strconv.ParseFloat(ms+"e-3", 64); x > 0 && x < 1 && back == x {
			return ms + gap + "ms"
		}
		if x >= 3600 && math.Mod(x, 3600) == 0 {
			return decimal(x/3600) + gap + "h"
		}
		return decimal(x) + gap + "s"
	case gap == "" || s.Unit == "":
		return decimal(x)
	}
	return decimal(x) + gap + s.Unit
}

func (s *Setting) unit() string {
	if s.Kind == Percent {
		return "%"
	}
	return s.Unit
}

func decimal(x float64) string { return strconv.FormatFloat(x, 'f', -1, 64) }

// tidy drops the noise that arithmetic leaves in the last digits.
func tidy(x float64) float64 {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', 12, 64), 64)
	return x + 0
}
