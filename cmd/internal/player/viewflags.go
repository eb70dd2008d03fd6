package player

import (
	"math"
	"strconv"
	"strings"

	"dtlab/cmd/internal/shell"
	"dtlab/scenes"
	"dtlab/sim"
)

// A ViewFlag says how a scene is shown. It is a flag of the command line, a part of a link and an attribute of the page's element.
type ViewFlag struct {
	scenes.Setting
	Group FlagGroup
	// IsList is set for one that takes names with commas between them.
	IsList bool
	// Event returns what a value asks for.
	Event func(scenes.Value) (Event, error)
	// text returns the value that a player has now, as it is typed.
	text func(*Player) string
}

// A FlagGroup is what some view flags are about.
type FlagGroup int

// The groups.
const (
	LookFlags     FlagGroup = iota // apply before the scene is loaded, and to a talk too
	PictureFlags                   // apply once it is
	PlayheadFlags                  // likewise, in a live view
)

// ViewFlags lists them all, in the order in which they are written and take effect.
var ViewFlags = []ViewFlag{
	{
		Setting: textSetting("camera", Home.Name, "the `VIEW`: "+strings.Join(ShotNames, ", ")+", or YAW,PITCH,DISTANCE in degrees and metres", ShotNames...),
		Group:   PictureFlags,
		Event: func(v scenes.Value) (Event, error) {
			shot, err := ParseShot(v.Text)
			return Move{To: shot}, err
		},
		text: func(p *Player) string { return p.Shot().String() },
	},
	{
		Setting: textSetting("follow", "", "keeps the loop of this `NAME` in the middle, in a 3D scene"),
		Group:   PictureFlags,
		Event:   func(v scenes.Value) (Event, error) { return Follow{Loop: v.Text}, nil },
		text:    (*Player).Followed,
	},
	{
		Setting: ThemeSetting,
		Event:   func(v scenes.Value) (Event, error) { return Theme(v.Text), nil },
		text:    func(p *Player) string { return p.look.Theme },
	},
	numberFlag(TextScaleSetting, LookFlags, func(p *Player) TextScale { return TextScale(p.look.TextScale) }),
	{
		Setting: LayoutSetting,
		Group:   PictureFlags,
		Event:   func(v scenes.Value) (Event, error) { return Focus(v.Text == Focus(true).Layout()), nil },
		text:    func(p *Player) string { return Focus(p.look.Focus).Layout() },
	},
	listFlag("hide", "the `PARTS` to leave out, such as title,caption,plots; dtlab list SCENE names them", func(p *Player) Hide { return p.look.Hidden }),
	listFlag("show", "the `PARTS` that the focus layout brings back, such as energy", func(p *Player) Show { return p.look.Shown }),
	switchFlag("controls", "on", "shows the control bar", LookFlags, func(p *Player) Controls { return Controls(p.look.Controls) }),
	switchFlag("code", "off", "shows the lines that the scene's loops run", LookFlags, func(p *Player) Code { return Code(p.look.Code) }),
	numberFlag(SpeedSetting, PlayheadFlags, func(p *Player) Speed { return Speed(p.Speed()) }),
	{
		Setting: TimeSetting("at", "where the playhead starts"),
		Group:   PlayheadFlags,
		Event:   func(v scenes.Value) (Event, error) { return Seek(v.Number), nil },
		text:    (*Player).playheadText,
	},
	switchFlag("paused", "off", "starts paused", PlayheadFlags, func(p *Player) Pause { return Pause(p.paused) }),
}

func textSetting(name, usual, help string, choices ...string) scenes.Setting {
	asTyped := func(typed string) (string, error) { return typed, nil }
	return scenes.Setting{Name: name, Kind: scenes.Text, Default: usual, Help: help, Choices: choices, Clean: asTyped}
}

func numberFlag[E interface {
	~float64
	Event
}](setting scenes.Setting, group FlagGroup, now func(*Player) E) ViewFlag {
	return ViewFlag{
		Setting: setting, Group: group,
		Event: func(v scenes.Value) (Event, error) { return E(v.Number), nil },
		text:  func(p *Player) string { return setting.Of(float64(now(p))).Text },
	}
}

func switchFlag[E interface {
	~bool
	Event
}](name, usual, help string, group FlagGroup, now func(*Player) E) ViewFlag {
	return ViewFlag{
		Setting: scenes.Setting{Name: name, Kind: scenes.Switch, Default: usual, Help: help}, Group: group,
		Event: func(v scenes.Value) (Event, error) { return E(v.Number != 0), nil },
		text:  func(p *Player) string { return strconv.FormatBool(bool(now(p))) },
	}
}

func listFlag[E interface {
	~[]string
	Event
}](name, help string, now func(*Player) E) ViewFlag {
	isComma := func(r rune) bool { return r == ',' }
	return ViewFlag{
		Setting: textSetting(name, "", help), Group: PictureFlags, IsList: true,
		Event: func(v scenes.Value) (Event, error) { return E(strings.FieldsFunc(v.Text, isComma)), nil },
		text:  func(p *Player) string { return strings.Join(now(p), ",") },
	}
}

func (p *Player) playheadText() string {
	if p.Interactive() {
		return "0s" // a game cannot be opened half played
	}
	// Rounding up keeps a playhead that is on a frame's first moment within that frame. Adding 0 turns -0 into 0.
	seconds := math.Ceil(1e4*(p.Time()-sim.Slack))/1e4 + 0
	return strconv.FormatFloat(seconds, 'f', -1, 64) + "s"
}

// Flags returns those of the window that bring back what is shown now.
func (p *Player) Flags() []scenes.Change {
	flags := p.Changes()
	for _, flag := range ViewFlags {
		text := flag.text(p)
		usual, _ := flag.Parse(flag.Default)
		if value, err := flag.Parse(text); err != nil || value != usual { // a theme's file does not parse
			flags = append(flags, scenes.Change{Name: flag.Name, Text: text})
		}
	}
	return flags
}

// CommandLine returns the command that opens a window on what is shown now.
func (p *Player) CommandLine() string {
	words := []string{"dtlab", p.scene.Name}
	for _, flag := range p.Flags() {
		words = append(words, "--"+flag.Name+"="+flag.Text)
	}
	if p.RunsProgram() {
		words = append(append(words, "--"), p.Loader.Files.Command...)
	}
	return shell.Line(words)
}

// RunsProgram reports whether one of the scene's loops is the user's own program.
func (p *Player) RunsProgram() bool {
	return p.Loader.Files.Command != nil && p.values.NameOf(scenes.LoopsRole) != ""
}
