package experiment

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/script"
	"dtlab/scenes/internal/setting"
)

// A Loop is one way of turning frames into steps, with its name and colour. [Loop.Start] sets it to work.
type Loop struct {
	// Name is for flags and results, and Label for the picture.
	Name, Label string
	// Kind is that of --loops, such as godot. The user's own has none.
	Kind string
	// Series picks its colour, marking and line.
	Series int
	// Values are the scene's settings, and over them the loop's own.
	Values setting.Values
	// Script or Program, if set, is the loop. Otherwise Timing is.
	Script  *script.Program
	Program []string
	Timing  Timing
	Words   Words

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

// Loops returns the loops of --loops and then the user's script and program, if there are any. None may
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
	for _, own := range ownLoops(v) {
		if len(loops) == MostLoops {
			return nil, scene.LimitError(fmt.Sprintf("%s would be one more than the limit of %d: name fewer loops", own.Words.Brief, MostLoops))
		}
		if isAmong(own.Name, taken) || strings.Contains(own.Name, ":") {
			suffix := ".star"
			if own.Program != nil {
				suffix = " program"
			}
			own.Name = strings.ReplaceAll(own.Name, ":", " ") + suffix
		}
		own.Label, own.Series, own.Values = own.Name, MostLoops, v
		loops, taken = append(loops, own), append(taken, own.Name)
	}
	assignSeries(loops)
	return loops, nil
}

func ownLoops(v setting.Values) (loops []Loop) {
	if script := setting.Script(v); script != nil {
		loops = append(loops, Loop{Name: script.Name, Script: script, Words: Words{"Runs your script.", "your script"}})
	}
	if command := setting.Program(v); len(command) > 0 {
		loops = append(loops, Loop{Name: programName(command), Program: command, Words: Words{"Runs your program.", "your program"}})
	}
	return loops
}

// programName is "loop" for both ./loop and "node loop.js".
func programName(command []string) string {
	file := filepath.Base(command[0])
	for _, word := range command[1:] {
		if ext := filepath.Ext(word); len(ext) > 1 && unicode.IsLetter(rune(ext[1])) && !strings.ContainsAny(word, " =") && word[0] != '-' {
			file = filepath.Base(word)
			break
		}
	}
	words := strings.FieldsFunc(strings.TrimSuffix(file, filepath.Ext(file)), func(r rune) bool { return !unicode.IsGraphic(r) })
	return cmp.Or(strings.Join(words, " "), "program")
}

// CheckTakesSteps refuses a script that can only move a ball.
func (l *Loop) CheckTakesSteps() error {
	if l.Script == nil || l.Script.Uses("step") {
		return nil
	}
	return fmt.Errorf("%s moves the ball by itself and never calls step, so it works only in balls and pacing", l.Label)
}

// ScriptSetting declares --script, which adds one more of the things that a scene has for each loop.
func ScriptSetting(thing string) setting.Setting {
	return setting.File("script", setting.ScriptRole, "adds a "+thing+" that a Starlark file drives")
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
