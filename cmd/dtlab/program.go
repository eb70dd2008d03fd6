package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"github.com/spf13/cobra"

	"dtlab/scenes"
)

// programOf returns the command that follows "--", if there is one. A talk's name there is not a program.
func programOf(cmd *cobra.Command) []string {
	if cmd.ArgsLenAtDash() < 0 {
		return nil
	}
	words := cmd.Flags().Args()[cmd.ArgsLenAtDash():]
	if len(words) == 0 || len(words) == 1 && (words[0] == builtInTalk || filepath.Ext(words[0]) == ".toml") {
		return nil
	}
	return words
}

// acceptProgram has a scene's command take a program after its own words, and hides that from the rest of the command.
func acceptProgram(cmd *cobra.Command, scene *scenes.Scene) {
	own := func(words []string) []string { return words[:len(words)-len(programOf(cmd))] }
	check, run := cmd.Args, cmd.RunE
	cmd.Args = func(cmd *cobra.Command, words []string) error {
		if err := check(cmd, own(words)); err != nil || programOf(cmd) == nil {
			return err
		}
		if scene.Defaults().NameOf(scenes.LoopsRole) == "" {
			return fmt.Errorf("%s has its loops built in: a program runs in the scenes that take --loops, such as pile and pacing", scene.Name)
		}
		if len(own(words)) > 0 {
			return errors.New("a program runs in a scene, and not in a talk")
		}
		return nil
	}
	cmd.RunE = func(cmd *cobra.Command, words []string) error { return run(cmd, own(words)) }
}
