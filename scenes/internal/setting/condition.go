package setting

// OnlyWhen returns a setting that is in force only under a condition. Otherwise completes "has no effect".
func OnlyWhen(condition func(Values) bool, otherwise string, s Setting) Setting {
	s.Applies = condition
	s.Unused = func(v Values) string {
		if condition(v) {
			return ""
		}
		return otherwise
	}
	return s
}

// UnusedWhenOff returns a setting that has an effect only while a switch is on.
func UnusedWhenOff(name string, s Setting) Setting {
	s.Unused = func(v Values) string {
		if v.On(name) {
			return ""
		}
		return "with --" + name + "=off"
	}
	return s
}
