package balls

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"dtlab/scenes/internal/listing"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
	"dtlab/sim"
)

// A loopKind is a name that --loops takes.
type loopKind struct {
	name string
	// uses lists the settings that the loop reads, beside the integrator and the contact.
	uses string
	// preset is an engine's defaults, which stand in for the scene's settings.
	preset string
	loop   func(setting.Values) sim.Loop
	source string
}

const accumulatorSettings = "sim-rate max-frame interpolation"

// The first three have a look of their own, whatever they run beside.
var loopKinds = []loopKind{
	{"naive", "", "", func(setting.Values) sim.Loop { return sim.Variable{} }, listing.Source("naive")},
	{"clamped", "max-dt", "", clamped, listing.Source("clamped")},
	{"fixed", accumulatorSettings, "", accumulator(0), listing.Source("fixed")},
	{"semi-fixed", "sim-rate max-frame", "", func(v setting.Values) sim.Loop {
		return sim.SemiFixed{Rate: v.Number("sim-rate"), MaxFrame: v.Number("max-frame")}
	}, semiFixedSource},
	{"unity", accumulatorSettings, fmt.Sprint("sim-rate=50 interpolation=off max-frame=", 1.0/3), accumulator(0), listing.Source("fixed")},
	{"bevy", accumulatorSettings, "sim-rate=64 interpolation=off max-frame=250ms", accumulator(0), listing.Source("fixed")},
	{"godot", accumulatorSettings, "sim-rate=60 interpolation=off max-frame=off", accumulator(8), godotSource},
	{"unreal", "max-dt", fmt.Sprint("max-dt=", 1.0/30), clamped, listing.Source("clamped")},
}

var loopNames = func() (names []string) {
	for _, kind := range loopKinds {
		names = append(names, kind.name)
	}
	return names
}()

func clamped(v setting.Values) sim.Loop { return sim.Variable{MaxDT: v.Number("max-dt")} }

func accumulator(maxSteps int) func(setting.Values) sim.Loop {
	return func(v setting.Values) sim.Loop {
		return &sim.Fixed{Rate: v.Number("sim-rate"), MaxFrame: v.Number("max-frame"), MaxSteps: maxSteps, Interpolate: v.On("interpolation")}
	}
}

// An entry is one ball of --loops.
type entry struct {
	name string
	kind int
	own  []setting.Change
}

var (
	decimalComma = regexp.MustCompile(`(\d),(\d)`)
	looseSpace   = regexp.MustCompile(`\s*([:=,])\s*|(\d)\s+(m?s|hz)\b`)
)

func parseLoops(typed string) ([]entry, error) {
	var entries []entry
	tidied := looseSpace.ReplaceAllString(decimalComma.ReplaceAllString(strings.ToLower(typed), "$1.$2"), "$1$2$3")
	for _, name := range strings.FieldsFunc(tidied, func(r rune) bool { return r == ',' || r == ' ' }) {
		e, err := parseEntry(name)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(entries, func(other entry) bool { return other.name == e.name }) {
			return nil, fmt.Errorf("%s is there twice: give one a setting of its own, as in fixed:sim-rate=50", e.name)
		}
		entries = append(entries, e)
	}
	if len(entries) == 0 || len(entries) > mostBalls {
		return nil, fmt.Errorf("that is %d", len(entries))
	}
	return entries, nil
}

func parseEntry(typed string) (e entry, err error) {
	loop, own, hasOwn := strings.Cut(typed, ":")
	if e.kind, err = setting.Pick(loop, loopNames); err != nil {
		return e, fmt.Errorf("the loop %w (there are %s)", err, strings.Join(loopNames, ", "))
	}
	if e.name = loopNames[e.kind]; !hasOwn {
		return e, nil
	}
	e.name, e.own = e.name+":"+own, scene.Changes(strings.ReplaceAll(own, ":", " "))
	uses := strings.Fields(loopKinds[e.kind].uses + " integrator contact")
	for _, change := range e.own {
		if _, err := setting.Pick(change.Name, uses); err != nil {
			return e, fmt.Errorf("%s has only %s, and %w", loop, strings.Join(uses, ", "), err)
		}
	}
	if len(e.own) == 0 {
		return e, errors.New("a setting must follow the colon, as in fixed:sim-rate=50")
	}
	_, err = setting.Defaults(loopSettings).With(e.own...)
	return e, err
}

func cleanLoops(typed string) (string, error) {
	entries, err := parseLoops(typed)
	var names []string
	for _, e := range entries {
		names = append(names, e.name)
	}
	return strings.Join(names, ","), err
}

func contenders(v setting.Values) ([]contender, error) {
	entries, err := parseLoops(v.Get("loops").Text)
	if err != nil {
		return nil, err
	}
	var all []contender
	for _, e := range entries {
		kind := &loopKinds[e.kind]
		own, err := v.With(append(scene.Changes(kind.preset), e.own...)...)
		if err != nil {
			return nil, err
		}
		c := contender{name: e.name, look: e.kind, source: kind.source, values: own, newBall: func() (mover, error) { return &loopBall{ball: ballOf(own), loop: kind.loop(own)}, nil }}
		if c.repeats = kind.uses == accumulatorSettings; strings.Contains(kind.uses, "sim-rate") {
			c.rate = own.Number("sim-rate")
		} else if kind.uses == "max-dt" {
			c.maxDT = own.Number("max-dt")
		}
		all = append(all, c)
	}
	if program := scene.Script(v); program != nil {
		if len(all) == mostBalls {
			return nil, scene.LimitError(fmt.Sprintf("the script's ball would be one more than the limit of %d: name fewer loops", mostBalls))
		}
		all = append(all, scripted(program, v))
	}
	shareLooks(all)
	return all, nil
}

func ballOf(v setting.Values) sim.Ball {
	return sim.NewBall(dropOf(v), sim.Integrator(v.Number("integrator")), sim.Contact(v.Number("contact")))
}

// shareLooks gives each ball a different look, and the first of naive, of clamped and of fixed its usual one.
func shareLooks(balls []contender) {
	free := []int{3, 4, 1, 0, 2, 5}
	for i := range balls {
		if usual := slices.Index(free, balls[i].look); balls[i].look <= 2 && usual >= 0 {
			free = slices.Delete(free, usual, usual+1)
		} else {
			balls[i].look = -1
		}
	}
	for i := range balls {
		if balls[i].look < 0 {
			balls[i].look, free = free[0], free[1:]
		}
	}
}
