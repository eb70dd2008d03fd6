package gfx

import (
	"fmt"
	"testing"
)

func TestMisuseIsNamed(t *testing.T) {
	const verbs = " is not one of %s, %d, %.Nf, %g and %%"
	for want, misuse := range map[string]func(){
		`gfx: Format("%v"): %v` + verbs:                                func() { Format("%v", 1) },
		`gfx: Format("%v fps"): %v` + verbs:                            func() { Format("%v fps", 1) },
		`gfx: Format("100%"): %` + verbs:                               func() { Format("100%") },
		`gfx: Format("%.f"): %.` + verbs:                               func() { Format("%.f", 1.0) },
		`gfx: Format("%d of %+.1f"): %+.1f has no argument`:            func() { Format("%d of %+.1f", 1) },
		`gfx: Format("%s"): %s takes a string, not float64`:            func() { Format("%s", 1.5) },
		`gfx: Format("%s"): %s takes a string, not int`:                func() { Format("%s", 1) },
		`gfx: Format("%s"): %s takes a string, not <nil>`:              func() { Format("%s", nil) },
		`gfx: Format("%d"): %d takes an int or a float64, not string`:  func() { Format("%d", "one") },
		`gfx: Format("%g"): %g takes an int or a float64, not float32`: func() { Format("%g", float32(1)) },
		"gfx: Spread takes up to 16 labels, not 17":                    func() { Spread(make([]float64, 17), 1, 0, 100) },
	} {
		if got := panicOf(misuse); got != want {
			t.Errorf("panic = %s\nwant    %s", got, want)
		}
	}
}

func TestSpreadTakesSixteenLabels(t *testing.T) {
	if !Spread(make([]float64, 16), 1, 0, 100) {
		t.Error("they do not fit")
	}
}

func panicOf(f func()) (message string) {
	defer func() { message = fmt.Sprint(recover()) }()
	f()
	return ""
}
