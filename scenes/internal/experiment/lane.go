package experiment

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/script"
	"dtlab/scenes/internal/setting"
)

// A Lane is one of the loops that are compared.
type Lane struct {
	// Name is for flags and results, and Label for the picture.
	Name, Label string
	// Kind is that of --loops, such as godot. A script has none.
	Kind string
	// Series picks its colour, marking and line.
	Series int
	// Values are the scene's settings, and over them the loop's own.
	Values setting.Values
	// Script, if set, is the loop. Otherwise Timing is.
	Script *script.Program
	Timing Timing

	listing string // the name of the script that does what Timing does
}

// Lanes returns the loops of --loops and then the script, if there is one. None may
// have one of the reserved names, or it would be taken for something else.
func Lanes(v setting.Values, reserved []string) ([]Lane, error) {
	specs, err := parseLoops(v.Get("loops").Text)
	if err != nil {
		return nil, err
	}
	var lanes []Lane
	for _, spec := range specs {
		own, err := setting.Extended(v, ownSettings(StreamOptions(v).FPS)...).Parse(spec.changes()...)
		if err != nil {
			return nil, err
		}
		if spec.name != "" && isAmong(spec.name, reserved) {
			return nil, scene.LimitError(fmt.Sprintf("a loop cannot be named %q, since --hide or --follow takes that word for something else", spec.name))
		}
		kind := &loopKinds[spec.kind]
		lanes = append(lanes, Lane{Name: cmp.Or(spec.name, spec.text), Kind: kind.name, Series: spec.kind, Values: own, Timing: kind.timing(own), listing: kind.listing})
	}
	taken := slices.Concat(loopNames, reserved)
	for i := range lanes {
		lanes[i].Label = cmp.Or(specs[i].name, label(specs, lanes, i))
		taken = append(taken, lanes[i].Name)
	}
	if program := setting.Script(v); program != nil {
		if len(lanes) == MostLanes {
			return nil, scene.LimitError(fmt.Sprintf("the script's ball would be one more than the limit of %d: name fewer loops", MostLanes))
		}
		name := program.Name
		if isAmong(name, taken) || strings.Contains(name, ":") {
			name = strings.ReplaceAll(name, ":", " ") + ".star"
		}
		lanes = append(lanes, Lane{Name: name, Label: name, Series: MostLanes, Values: v, Script: program})
	}
	assignSeries(lanes)
	return lanes, nil
}

// assignSeries gives each lane a different series, and the first of naive, of clamped and of fixed its usual one.
func assignSeries(lanes []Lane) {
	free := []int{3, 4, 1, 0, 2, 5}
	for i := range lanes {
		if usual := slices.Index(free, lanes[i].Series); lanes[i].Series <= 2 && usual >= 0 {
			free = slices.Delete(free, usual, usual+1)
		} else {
			lanes[i].Series = -1
		}
	}
	for i := range lanes {
		if lanes[i].Series < 0 {
			lanes[i].Series, free = free[0], free[1:]
		}
	}
}
