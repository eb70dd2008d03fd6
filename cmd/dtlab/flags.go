package main

import (
	"cmp"
	"fmt"
	"image"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"dtlab/scenes"
	"github.com/spf13/cobra"
)

// A flag is a setting on the command line. It keeps what was typed, so that a
// mistake is reported in the setting's words and not in the flag parser's.
type flag struct {
	setting scenes.Setting
	typed   string
	given   bool
}

func (f *flag) String() string { return cmp.Or(f.typed, f.setting.Default) }

func (f *flag) Set(text string) error {
	if f.given && f.setting.Kind == scenes.Hitches {
		text = f.typed + ";" + text
	}
	f.typed, f.given = text, true
	return nil
}

func (f *flag) Type() string {
	return map[scenes.Kind]string{
		scenes.Number: "N", scenes.Count: "N", scenes.Percent: "PERCENT", scenes.Duration: "TIME", scenes.Switch: "",
		scenes.Choice: "NAME", scenes.Seed: "N", scenes.Hitches: "LENGTH@TIME", scenes.Text: "TEXT",
	}[f.setting.Kind]
}

func addFlag(cmd *cobra.Command, setting scenes.Setting) *flag {
	f := &flag{setting: setting}
	usage := setting.Help
	if setting.Slides() || setting.Kind == scenes.Choice {
		usage += ": " + setting.Range()
	}
	added := cmd.Flags().VarPF(f, setting.Name, "", usage)
	if setting.Kind == scenes.Switch {
		added.NoOptDefVal = "on"
	}
	if setting.Kind != scenes.Text || setting.Choices != nil {
		complete(cmd, setting.Name, setting.Choices)
	}
	return f
}

func complete(cmd *cobra.Command, flag string, choices []string) {
	// This fails only for a flag that was never added.
	_ = cmd.RegisterFlagCompletionFunc(flag, cobra.FixedCompletions(choices, cobra.ShellCompDirectiveNoFileComp))
}

func switchSetting(name, help string) *scenes.Setting {
	return &scenes.Setting{Name: name, Kind: scenes.Switch, Default: "off", Help: help}
}

func formatFlag(cmd *cobra.Command, formats ...string) *flag {
	return addFlag(cmd, scenes.Setting{Name: "format", Kind: scenes.Choice, Choices: formats, Default: formats[0], Help: "how to print"})
}

// A reader reads several flags, and keeps the first mistake.
type reader struct{ err error }

// value returns a flag's value, which is zero if it was not given and has no default.
func (r *reader) value(f *flag) scenes.Value {
	text := f.setting.Default
	if f.given {
		text = f.typed
	} else if text == "" {
		return scenes.Value{}
	}
	value, err := f.setting.Parse(text)
	r.check(err)
	return value
}

func (r *reader) number(f *flag) float64 { return r.value(f).Number }

func (r *reader) on(f *flag) bool { return r.number(f) != 0 }

func (r *reader) check(err error) {
	if r.err == nil {
		r.err = wrong(err)
	}
}

// sceneFlags are a scene's settings, and --preset.
type sceneFlags struct {
	cmd      *cobra.Command
	scene    *scenes.Scene
	preset   string
	settings []*flag
}

func addSceneFlags(cmd *cobra.Command, scene *scenes.Scene) *sceneFlags {
	f := &sceneFlags{cmd: cmd, scene: scene}
	for _, setting := range scene.Settings {
		f.settings = append(f.settings, addFlag(cmd, setting))
	}
	var names []string
	for _, preset := range scene.Presets {
		names = append(names, preset.Name)
	}
	cmd.Flags().StringVar(&f.preset, "preset", "", "starts from the settings of this `NAME`: "+cmp.Or(strings.Join(names, ", "), "there are none"))
	complete(cmd, "preset", names)
	return f
}

// values returns the defaults, changed by the preset and then by the flags.
func (f *sceneFlags) values(r *reader) scenes.Values {
	var changes []scenes.Change
	if f.preset != "" {
		preset, err := f.scene.Preset(f.preset)
		r.check(err)
		changes = slices.Clone(preset.Changes)
	}
	for _, flag := range f.settings {
		if flag.given {
			changes = append(changes, scenes.Change{Name: flag.setting.Name, Text: flag.typed})
		}
	}
	values, err := f.scene.Defaults().With(changes...)
	r.check(err)
	return values
}

// warn passes on a log's warnings, and names the flags that have no effect.
func (f *sceneFlags) warn(values scenes.Values, fromLog []string) {
	warn(f.cmd, fromLog...)
	for _, flag := range f.settings {
		if flag.given && !values.Applies(flag.setting.Name) {
			when := "without --trace"
			if flag.setting.Name == "use-script" {
				when = "without --script"
			} else if values.Trace() != nil {
				when = "with --trace"
			}
			warn(f.cmd, fmt.Sprintf("--%s has no effect %s", flag.setting.Name, when))
		}
	}
}

var (
	sizeNames   = []string{"480p", "720p", "1080p", "1440p", "2160p", "4k", "8k"}
	namedSizes  = []image.Point{{854, 480}, {1280, 720}, {1920, 1080}, {2560, 1440}, {3840, 2160}, {3840, 2160}, {7680, 4320}}
	sizePattern = regexp.MustCompile(`^\s*(\d{1,9})\s*[xX×*]\s*(\d{1,9})\s*$`)
)

func parseSize(typed string) (image.Point, error) {
	parts := sizePattern.FindStringSubmatch(typed)
	if parts == nil {
		i, err := scenes.Pick(typed, sizeNames)
		if err != nil {
			return image.Point{}, fmt.Errorf("size takes WIDTHxHEIGHT, 720p, 1080p or 4k, but %w", err)
		}
		return namedSizes[i], nil
	}
	width, _ := strconv.Atoi(parts[1]) // the pattern has checked both
	height, _ := strconv.Atoi(parts[2])
	if short, long := min(width, height), max(width, height); short < 64 || short > 4320 || long > 7680 {
		return image.Point{}, fmt.Errorf("size takes 64 pixels a side up to 7680x4320 in either orientation, but %q is out of range", typed)
	}
	return image.Pt(width, height), nil
}
