package scene

import (
	"math"
	"strings"

	"dtlab/scenes/internal/script"
	"dtlab/scenes/internal/setting"
)

// ScriptSetting declares a scene's script.
func ScriptSetting(help string) setting.Setting {
	s := fileSetting("script", help)
	s.Load = func(path string) (any, error) { return script.Load(path) }
	return s
}

// Script returns the scene's script, or nil.
func Script(v setting.Values) *script.Program {
	program, _ := v.Get("script").Content.(*script.Program)
	return program
}

// Constants returns the named settings as a script sees them.
func Constants(v setting.Values, names string) map[string]float64 {
	constants := map[string]float64{}
	for name := range strings.FieldsSeq(names) {
		constants[strings.ToUpper(strings.ReplaceAll(name, "-", "_"))] = constant(v, name)
	}
	return constants
}

// constant is infinite for a cap that is off.
func constant(v setting.Values, name string) float64 {
	if name == "max-frame" && v.Number(name) == 0 {
		return math.Inf(1)
	}
	return v.Number(name)
}
