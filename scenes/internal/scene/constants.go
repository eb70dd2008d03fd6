package scene

import (
	"math"
	"strings"

	"dtlab/scenes/internal/setting"
)

// Constants returns the named settings as a script sees them.
func Constants(v setting.Values, names string) map[string]float64 {
	constants := map[string]float64{}
	for name := range strings.FieldsSeq(names) {
		constants[ConstantName(name)] = constant(v, name)
	}
	return constants
}

// ConstantName returns a script's name for a setting.
func ConstantName(name string) string { return strings.ToUpper(strings.ReplaceAll(name, "-", "_")) }

// constant is infinite for a cap that is off.
func constant(v setting.Values, name string) float64 {
	if setting.Declaration(v, name).CanBeOff && v.Number(name) == 0 {
		return math.Inf(1)
	}
	return v.Number(name)
}
