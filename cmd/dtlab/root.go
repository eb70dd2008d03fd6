package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"dtlab/cmd/internal/shell"
	"dtlab/scenes"
)

// These are set by the Makefile. Without it, Go's own record of the build is used.
var version, commit string

func rootCommand() *cobra.Command {
	cobra.EnableCaseInsensitive, cobra.EnableCommandSorting = true, false
	cobra.MousetrapHelpText = "" // a double-click on Windows opens the window

	root := forEachScene(&cobra.Command{
		Use:   "dtlab",
		Short: "Shows why a game loop's timestep matters",
		Long: "dtlab shows why a game loop's timestep matters. With no command it opens a\nwindow on a scene: balls, unless another is named. " +
			"Press ? there for the keys.",
		Example: "  dtlab --preset one-bad-frame\n  dtlab measure balls --runs 1000\n" +
			"  dtlab snapshot balls --camera side --theme light -o arcs.png\n  dtlab record fixed-timestep -o jump.mp4\n  dtlab talk\n  dtlab pile -- ./my-loop",
		Version:       versionText(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}, defineWindow)
	root.AddGroup(&cobra.Group{ID: "commands", Title: "Commands:"})
	for _, cmd := range []*cobra.Command{
		listCommand(), measureCommand(), checkCommand(), snapshotCommand(), recordCommand(),
		talkCommand(), traceCommand(), explainCommand(), practiceCommand(), newCommand(), benchCommand(), doctorCommand(),
	} {
		cmd.GroupID = "commands"
		root.AddCommand(cmd)
	}
	root.SetHelpCommandGroupID("commands")
	root.SetCompletionCommandGroupID("commands")
	root.SetVersionTemplate("dtlab {{.Version}}\n")
	root.SetFlagErrorFunc(explainFlagError)
	root.SetGlobalNormalizationFunc(func(_ *pflag.FlagSet, name string) pflag.NormalizedName {
		return pflag.NormalizedName(strings.ReplaceAll(strings.ToLower(name), "_", "-"))
	})
	return root
}

// forEachScene gives a command a subcommand for each scene, because flags,
// ranges and defaults differ by scene. On its own it takes the first scene.
func forEachScene(cmd *cobra.Command, define func(*cobra.Command, *scenes.Scene)) *cobra.Command {
	cmd.AddGroup(&cobra.Group{ID: "scenes", Title: "Scenes:"})
	for _, scene := range scenes.All() {
		sub := &cobra.Command{Use: scene.Name, Short: scene.Summary, GroupID: "scenes", Args: refuseWords, ValidArgsFunction: cobra.NoFileCompletions}
		sub.Flags().SortFlags = false
		define(sub, scene)
		acceptProgram(sub, scene)
		cmd.AddCommand(sub)
	}
	cmd.Flags().SortFlags = false
	if cmd.Args == nil {
		cmd.Args = refuseWords
	}
	define(cmd, scenes.All()[0])
	acceptProgram(cmd, scenes.All()[0])
	return cmd
}

// refuseWords explains a word that is neither a command, a scene nor a flag's value.
func refuseWords(cmd *cobra.Command, words []string) error {
	if len(words) == 0 {
		return nil
	}
	if _, err := (&scenes.Setting{Kind: scenes.Switch}).Parse(words[0]); err == nil {
		return fmt.Errorf("%q stands alone: a switch takes its value after =, as in --interpolation=%s", words[0], words[0])
	}
	if extension := strings.ToLower(filepath.Ext(words[0])); cmd.Flags().Lookup("trace") != nil && extension != "" {
		use := cmp.Or(map[string]string{".toml": "dtlab talk", ".star": "--script", ".png": "-o", ".mp4": "-o"}[extension], "--trace")
		return fmt.Errorf("%q is not a scene: for a file, write %s %s", words[0], use, shell.Quote(words[0]))
	}
	if !cmd.HasSubCommands() {
		return fmt.Errorf("%q was not expected: see %s --help", words[0], cmd.CommandPath())
	}
	var names []string
	for _, sub := range cmd.Commands() {
		names = append(names, sub.Name())
	}
	i, err := scenes.Pick(words[0], names)
	if err == nil {
		return fmt.Errorf("%q is unknown here: write %s %s first", words[0], cmd.CommandPath(), names[i])
	}
	return fmt.Errorf("the scene or command %w (%s --help lists them)", err, cmd.CommandPath())
}

func explainFlagError(cmd *cobra.Command, err error) error {
	// Another scene's flag is unknown for want of that scene, which may be misspelt.
	if words := cmd.Flags().Args(); len(words) > 0 && cmd.HasSubCommands() && cmd.ValidateArgs(words) != nil {
		return cmd.ValidateArgs(words)
	}
	var unknown *pflag.NotExistError
	if !errors.As(err, &unknown) {
		return err
	}
	var names []string
	cmd.Flags().VisitAll(func(f *pflag.Flag) { names = append(names, "--"+f.Name) })
	typed, _, _ := strings.Cut(cmp.Or(unknown.GetSpecifiedShortnames(), unknown.GetSpecifiedName()), "=")
	if i, err := scenes.Pick("--"+typed, names); err == nil {
		return fmt.Errorf("write %s with two hyphens", names[i])
	} else if unknown.GetSpecifiedShortnames() == "" {
		return fmt.Errorf("the flag %w (%s --help lists them)", err, cmd.CommandPath())
	}
	return err
}

func versionText() string {
	name, revision := version, commit
	if info, ok := debug.ReadBuildInfo(); ok {
		name = cmp.Or(name, info.Main.Version)
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				revision = cmp.Or(revision, setting.Value)
			}
		}
	}
	return fmt.Sprintf("%s (commit %.12s)", name, cmp.Or(revision, "unknown"))
}
