package check

import (
	"slices"
	"strings"

	"dtlab/scenes/internal/experiment"
	"dtlab/scenes/internal/scene"
	"dtlab/scenes/internal/setting"
)

// onTheLog is a finding's show for the pacing scene on the user's log.
const onTheLog = "pacing on the log"

// command returns the one that opens a finding's scene on the loop. The user's own has a right one beside it.
func (s subject) command(show string) []string {
	name, settings, _ := strings.Cut(show, " ")
	changes := setting.Changes(settings)
	if show == onTheLog {
		changes = slices.DeleteFunc(s.values.Changes(), func(c setting.Change) bool { return !slices.Contains(logSettings, c.Name) })
	}
	loops := setting.Change{Name: "loops", Text: "fixed"}
	if !s.Own() {
		loops.Text = strings.Split(s.values.Get("loops").Text, ",")[s.index]
	}

	words := []string{"dtlab", name}
	for _, change := range slices.Concat(changes, []setting.Change{loops}, s.timingIn(name, loops)) {
		words = append(words, "--"+change.Name+"="+change.Text)
	}
	switch {
	case s.Script != nil:
		return append(words, "--script="+s.values.Path(setting.ScriptRole))
	case s.Program != nil:
		return slices.Concat(words, []string{"--"}, s.Program)
	}
	return words
}

// timingIn returns the settings of timing that the loop reads, where a scene would otherwise give it others.
func (s subject) timingIn(sceneName string, loops setting.Change) (changes []setting.Change) {
	declared := append(experiment.LoopSettings(), experiment.LoopsSetting(""))
	if sceneName == "pacing" {
		declared = Settings()
	}
	usual, _ := setting.Defaults(declared).Parse(loops) // it has been read once already
	for _, name := range timingSettings {
		reads := usual.Unused(name) == ""
		if s.Own() {
			reads = s.Script != nil && s.Script.Uses(scene.ConstantName(name))
		}
		if text := s.values.Get(name).Text; reads && text != usual.Get(name).Text {
			changes = append(changes, setting.Change{Name: name, Text: text})
		}
	}
	return changes
}
