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

// A Loop is one way of turning frames into steps, with its name and colour. [Loop.Start] sets it to work.
type Loop struct {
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
	Words  Words

	scheme *scheme // of a built-in loop
}

// Adjective returns the label as it stands before a noun. One of several words is quoted, or it would run into the sentence.
func (l *Loop) Adjective() string {
	if strings.Contains(l.Label, " ") {
		return "“" + l.Label + "”"
	}
	return l.Label
}

// Own reports whether the loop is the user's own, of which nothing is known but what it does.
func (l *Loop) Own() bool { return l.scheme == nil }

// Loops returns the loops of --loops and then the script, if there is one. None may
// have one of the reserved names, or it would be taken for something else.
func Loops(v setting.Values, reserved []string) ([]Loop, error) {
	specs, err := parseLoops(v.Get("loops").Text)
	if err != nil {
		return nil, err
	}
	v = setting.Extended(v, ownSettings(StreamOptions(v).FPS)...)
	var loops []Loop
	for _, spec := range specs {
		own, err := v.Parse(spec.changes()...)
		if err != nil {
			return nil, err
		}
		if spec.name != "" && isAmong(spec.name, reserved) {
			return nil, scene.LimitError(fmt.Sprintf("a loop cannot be named %q, since --hide or --follow takes that word for something else", spec.name))
		}
		kind := &loopKinds[spec.kind]
		timing := kind.timing(own)
		loops = append(loops, Loop{
			Name: cmp.Or(spec.name, spec.text), Kind: kind.name, Series: spec.kind, Values: own,
			Timing: timing, Words: kind.scheme.describe(timing), scheme: kind.scheme,
		})
	}
	taken := slices.Concat(loopNames, reserved)
	for i := range loops {
		loops[i].Label = cmp.Or(specs[i].name, label(specs, loops, i))
		taken = append(taken, loops[i].Name)
	}
	if program := setting.Script(v); program != nil {
		if len(loops) == MostLoops {
			return nil, scene.LimitError(fmt.Sprintf("the script's ball would be one more than the limit of %d: name fewer loops", MostLoops))
		}
		name := program.Name
		if isAmong(name, taken) || strings.Contains(name, ":") {
			name = strings.ReplaceAll(name, ":", " ") + ".star"
		}
		loops = append(loops, Loop{Name: name, Label: name, Series: MostLoops, Values: v, Script: program, Words: Words{"Runs your script.", "your script"}})
	}
	assignSeries(loops)
	return loops, nil
}

// assignSeries gives each loop a different series, and the first of naive, of clamped and of fixed its usual one.
func assignSeries(loops []Loop) {
	free := []int{3, 4, 1, 0, 2, 5}
	for i := range loops {
		if usual := slices.Index(free, loops[i].Series); loops[i].Series <= 2 && usual >= 0 {
			free = slices.Delete(free, usual, usual+1)
		} else {
			loops[i].Series = -1
		}
	}
	for i := range loops {
		if loops[i].Series < 0 {
			loops[i].Series, free = free[0], free[1:]
		}
	}
}
