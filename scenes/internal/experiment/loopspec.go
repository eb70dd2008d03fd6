package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// MostLoops is the limit on the loops of one run.
const MostLoops = 6

// A loopSpec is one item of --loops, such as fixed:sim-rate=50.
type loopSpec struct {
	// text is the item in its usual spelling, and name what it was given by name=, if anything.
	text, name string
	kind       int
	own        []setting.Change
}

// LoopsSetting declares --loops. Besides its timing, each loop can have the world's settings for itself.
func LoopsSetting(things string, world ...setting.Setting) setting.Setting {
	return setting.Setting{
		Name: "loops", Kind: setting.Text, Role: setting.LoopsRole, Default: "naive,clamped,fixed", Choices: loopNames,
		Clean:   func(typed string) (string, error) { return cleanLoops(typed, world) },
		Accepts: fmt.Sprintf("1 to %d loops, with commas", MostLoops),
		Help:    fmt.Sprintf("the %s: %s, each with any settings of its own, as in fixed:sim-rate=50", things, setting.OneOf(loopNames)),
	}
}

// LoopSettings declares the settings that all loops share, unless one has its own: those of timing, and the world's.
func LoopSettings(world ...setting.Setting) []setting.Setting {
	settings := slices.Concat(timingSettings, world)
	for i, s := range settings {
		settings[i].Unused = func(v setting.Values) string { return unusedByLoops(v, s.Name, i >= len(timingSettings)) }
	}
	return settings
}

var (
	decimalComma = regexp.MustCompile(`(\d),(\d)`)
	looseSpace   = regexp.MustCompile(`\s*([:=,])\s*|(\d)\s+(m?s|hz)\b`)
	givenName    = regexp.MustCompile(`(?i):\s*name\s*=([^:,]*)`)
)

// nameMark stands in for a name while the rest is tidied, since a name keeps its capitals and spaces.
const nameMark = ":\x00"

// parseLoops splits --loops into its items, and checks only the kinds of loop and the names.
func parseLoops(typed string) ([]loopSpec, error) {
	typed = strings.ReplaceAll(typed, "\x00", "")
	names := givenName.FindAllStringSubmatch(typed, -1)
	tidied := strings.ToLower(givenName.ReplaceAllString(typed, nameMark))
	tidied = looseSpace.ReplaceAllString(decimalComma.ReplaceAllString(tidied, "$1.$2"), "$1$2$3")

	var specs []loopSpec
	for _, item := range strings.FieldsFunc(tidied, func(r rune) bool { return r == ',' || r == ' ' }) {
		spec, err := parseLoop(strings.ReplaceAll(item, nameMark, ""))
		for range strings.Count(item, nameMark) {
			if err == nil {
				err = spec.setName(names[0][1])
			}
			names = names[1:]
		}
		if err != nil {
			return nil, err
		}
		specs = append(specs, spec)
	}
	return specs, nil
}

// variants are words that pictures call a loop by, and so are typed in place of one.
var variants = map[string]string{
	"interpolated": "fixed:interpolation=on", "extrapolated": "fixed:extrapolation=on", "snapped": "fixed:dt=snapped", "smoothed": "fixed:dt=smoothed",
}

func parseLoop(typed string) (loopSpec, error) {
	loop, own, hasOwn := strings.Cut(typed, ":")
	if spelling, found := variants[loop]; found {
		return loopSpec{}, fmt.Errorf("%s is no kind of loop: did you mean %s?", loop, spelling)
	}
	kind, err := setting.Pick(loop, loopNames)
	if err != nil {
		return loopSpec{}, fmt.Errorf("the loop %w (there are %s)", err, strings.Join(loopNames, ", "))
	}
	spec := loopSpec{text: loopNames[kind], kind: kind, own: setting.Changes(strings.ReplaceAll(own, ":", " "))}
	if hasOwn && spec.own == nil {
		return spec, errors.New("a setting must follow the colon, as in fixed:sim-rate=50")
	}
	if hasOwn {
		spec.text += ":" + own
	}
	return spec, nil
}

func (s *loopSpec) setName(typed string) error {
	const longest = 40
	name := norm.NFC.String(strings.Join(strings.Fields(typed), " "))
	switch {
	case s.name != "":
		return fmt.Errorf("the loop %q is given a second name", s.name)
	case name == "" || utf8.RuneCountInString(name) > longest || strings.ContainsFunc(name, func(r rune) bool { return !unicode.IsGraphic(r) }):
		return fmt.Errorf("a name is 1 to %d characters that can be printed, which %q is not", longest, typed)
	}
	s.name, s.text = name, s.text+":name="+name
	return nil
}

func cleanLoops(typed string, world []setting.Setting) (string, error) {
	specs, err := parseLoops(typed)
	if err != nil {
		return "", err
	}
	var texts, names []string
	for _, spec := range specs {
		if err := spec.checkOwn(world); err != nil {
			return "", err
		}
		name := cmp.Or(spec.name, spec.text)
		if isAmong(name, names) {
			return "", fmt.Errorf("%s is there twice: give one a setting or a name of its own, as in fixed:sim-rate=50", name)
		}
		texts, names = append(texts, spec.text), append(names, name)
	}
	if len(specs) == 0 || len(specs) > MostLoops {
		return "", fmt.Errorf("that is %d", len(specs))
	}
	return strings.Join(texts, ","), nil
}

func (s loopSpec) checkOwn(world []setting.Setting) error {
	if s.own == nil {
		return nil
	}
	uses := slices.Concat(loopKinds[s.kind].scheme.settings, []string{"dt", "refresh"})
	for _, declared := range world {
		uses = append(uses, declared.Name)
	}
	for _, change := range s.own {
		if _, err := setting.Pick(change.Name, uses); err != nil {
			return fmt.Errorf("%s has only %s and name, and %w", loopNames[s.kind], strings.Join(uses, ", "), err)
		}
	}
	own, err := setting.Defaults(slices.Concat(timingSettings, ownSettings(AssumedRate), world)).Parse(s.own...)
	switch {
	case err != nil:
		return err
	case changesSetting(s.own, "refresh") && DTMode(own.Number("dt")) != Snapped:
		return fmt.Errorf("in %s, refresh is only for snapping: add dt=snapped", s.text)
	case changesSetting(s.own, "interpolation") && own.On("interpolation") && own.On("extrapolation"):
		return fmt.Errorf("%s cannot both interpolate and extrapolate: leave one out", s.text)
	}
	return nil
}

// changes returns what the loop has in place of the scene's settings.
func (s loopSpec) changes() []setting.Change {
	return append(setting.Changes(loopKinds[s.kind].preset), s.own...)
}

func changesSetting(changes []setting.Change, name string) bool {
	return slices.ContainsFunc(changes, func(c setting.Change) bool { return isAmong(c.Name, []string{name}) })
}

// isAmong compares names as they are read when typed.
func isAmong(name string, names []string) bool {
	_, err := setting.Pick(name, names)
	return err == nil
}

// unusedByLoops is the Unused of a setting that loops share. A loop reads each setting of the world.
func unusedByLoops(v setting.Values, name string, ofWorld bool) string {
	if ofWorld && setting.Program(v) != nil {
		return ""
	}
	if script := setting.Script(v); script != nil && (script.Uses(scene.ConstantName(name)) || ofWorld && script.Uses("step")) {
		return ""
	}
	reads := func(kind loopKind) bool { return ofWorld || kind.reads(name) }
	example := loopNames[slices.IndexFunc(loopKinds, reads)]
	advice := "add one that reads it, as in --loops " + strings.TrimPrefix(v.Get("loops").Text+","+example, ",")

	specs, _ := parseLoops(v.Get("loops").Text) // a value's Text always parses
	for _, spec := range slices.Backward(specs) {
		switch {
		case !reads(loopKinds[spec.kind]):
		case changesSetting(spec.changes(), name):
			advice = fmt.Sprintf("%s has its own, which is set as in --loops %[1]s:%s=%s", loopNames[spec.kind], name, v.Get(name).Text)
		default:
			return ""
		}
	}
	return "on these loops: " + advice
}
