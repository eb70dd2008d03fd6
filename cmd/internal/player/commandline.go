package player

import (
	"math"
	"regexp"
	"runtime"
	"strconv"
	"strings"

	"dtlab/scenes"
	"dtlab/sim"
)

// CommandLine returns the command that opens a window on what is shown now.
func (p *Player) CommandLine() string {
	words := []string{"dtlab", p.scene.Name}
	for _, flag := range p.Flags() {
		words = append(words, Quote("--"+flag.Name+"="+flag.Text))
	}
	return strings.Join(words, " ")
}

// Flags returns those of the window that bring back what is shown now.
func (p *Player) Flags() []scenes.Change {
	flags := p.Changes()
	flag := func(name, value, usual string) {
		if value != usual {
			flags = append(flags, scenes.Change{Name: name, Text: value})
		}
	}
	flag("camera", p.Shot().String(), Home.Name)
	flag("follow", p.Followed(), "")
	flag("theme", p.look.Theme, ThemeSetting.Default)
	flag("text-scale", TextScaleSetting.Of(p.look.TextScale).Text, TextScaleSetting.Default)
	flag("hide", strings.Join(p.look.Hidden, ","), "")
	flag("controls", strconv.FormatBool(p.look.Controls), "true")
	flag("code", strconv.FormatBool(p.look.Code), "false")
	flag("speed", SpeedSetting.Of(p.speed).Text, SpeedSetting.Default)
	// Rounding up keeps a playhead that is on a frame's first moment within that frame.
	if !p.Interactive() {
		flag("at", strconv.FormatFloat(math.Ceil(1e4*(p.Time()-sim.Slack))/1e4+0, 'f', -1, 64)+"s", "0s")
	}
	flag("paused", strconv.FormatBool(p.paused), "false")
	return flags
}

var plainWord = regexp.MustCompile(`^[\w@%+=:,./-]+$`)

// Quote returns a word as the system's shell must be given it.
func Quote(word string) string {
	switch {
	case plainWord.MatchString(word):
		return word
	case runtime.GOOS == "windows":
		return `"` + word + `"` // a file name cannot hold a quote there
	}
	return "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
}
