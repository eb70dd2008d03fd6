package main

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"dtlab/scenes"
)

// A flag is a setting on the command line. It keeps what was typed, so that a
// mistake is reported in the setting's words and not in the flag parser's.
type flag struct {
	setting scenes.Setting
	typed   string
	given   bool
	// repeatable has each use of the flag add to a list.
	repeatable bool
	// replaced holds what earlier uses of any other flag gave.
	replaced []string
}

func (f *flag) String() string { return cmp.Or(f.typed, f.setting.Default) }

func (f *flag) Set(text string) error {
	switch {
	case !f.given:
	case f.setting.Kind == scenes.Hitches:
		text = f.typed + ";" + text // a comma could be taken for a decimal mark
	case f.repeatable:
		text = f.typed + "," + text
	case text != f.typed:
		f.replaced = append(f.replaced, f.typed)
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

func addSwitch(cmd *cobra.Command, name, help string) *flag {
	return addFlag(cmd, scenes.Setting{Name: name, Kind: scenes.Switch, Default: "off", Help: help})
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

// refuse counts any of some flags as a mistake, if it was given.
func (r *reader) refuse(cmd *cobra.Command, flags []string, where string) {
	for _, name := range flags {
		if cmd.Flags().Changed(name) {
			r.check(fmt.Errorf("--%s does not apply to %s", name, where))
		}
	}
}

func (r *reader) check(err error) {
	if r.err == nil {
		r.err = wrong(err)
	}
}
