package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"dtlab/scenes"
)

func listCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "list [SCENE]",
		Short:     "List the scenes, or one scene's settings and presets",
		Args:      cobra.MaximumNArgs(1),
		ValidArgs: sceneNames(),
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				var rows [][]string
				for _, scene := range scenes.All() {
					rows = append(rows, []string{scene.Name, scene.Summary})
				}
				return printTable(cmd.OutOrStdout(), rows)
			}
			scene, err := scenes.Find(args[0])
			if err != nil {
				return wrong(err)
			}
			return describe(cmd.OutOrStdout(), scene)
		},
	}
}

func sceneNames() []string {
	var names []string
	for _, scene := range scenes.All() {
		names = append(names, scene.Name)
	}
	return names
}

func describe(out io.Writer, scene *scenes.Scene) error {
	defaults := scene.Defaults()
	run, err := scene.Start(defaults)
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "%s: %s\n\n", scene.Name, scene.Summary)
	rows := [][]string{{"setting", "default", "range", "meaning"}}
	for _, s := range scene.Settings {
		usual, help := defaults.Get(s.Name).Shown, s.Help
		if len(usual) > 30 { // which would push every row's meaning off the screen
			usual, help = "see right", help+"; by default "+usual
		}
		rows = append(rows, []string{"--" + s.Name, usual, s.Range(), help})
	}
	if len(scene.Presets) > 0 {
		rows = append(rows, nil, []string{"preset", "settings", "shows"})
	}
	for _, preset := range scene.Presets {
		var flags []string
		for _, change := range preset.Changes {
			flags = append(flags, "--"+change.Name+"="+change.Text)
		}
		rows = append(rows, []string{preset.Name, strings.Join(flags, " "), preset.Shows})
	}
	return printTable(out, append(rows, nil, []string{"--hide takes: " + strings.Join(run.Parts(), ", ")}))
}
