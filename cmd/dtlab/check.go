package main

import (
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/shell"
	"dtlab/cmd/internal/takehome"
	"dtlab/scenes"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use: "check [FILE.star] [-- PROGRAM...]", Short: "Test a game loop: a script, a program in any language, or a built-in one",
		Long: "Tests a game loop, and names its bugs. The status is 1 if a check fails.\n" +
			"To see what a program must read and print, start from dtlab new loop loop.cpp.",
		Example: "  dtlab check mine.star\n  dtlab check -- node loop.js\n  dtlab check --loops unity,godot,fixed",
	}
	cmd.Flags().SortFlags = false
	formatFlag, settings := formatFlag(cmd, "text", "json"), addSceneFlags(cmd, scenes.Checker())
	_ = cmd.Flags().MarkHidden("preset") // there are none

	cmd.Args = func(cmd *cobra.Command, words []string) error {
		switch words = words[:len(words)-len(programOf(cmd))]; {
		case len(words) == 0:
			return nil
		case takehome.For(words[0]) != nil:
			return fmt.Errorf("a program is checked by running it: %s", strings.Join(takehome.For(words[0]).Commands(words[0]), ", and then "))
		case len(words) > 1:
			return fmt.Errorf("name one script, or a program after --, as in dtlab check -- %s", shell.Line(words))
		}
		return cmd.Flags().Set("script", words[0])
	}
	cmd.RunE = func(cmd *cobra.Command, words []string) error {
		var r reader
		format := r.value(formatFlag).Text
		values, err := settings.load(&r, player.NewLoader(cmd.Context()))
		if err != nil && len(words) > len(programOf(cmd)) && filepath.Ext(words[0]) != ".star" {
			return fmt.Errorf("%w (if that is no Starlark script, give the command that runs it after --)", err)
		}
		if err != nil {
			return err
		}
		verdicts, err := scenes.Check(cmd.Context(), values)
		if err != nil {
			return err
		}
		if format == "json" {
			err = printJSON(cmd.OutOrStdout(), checkReportOf(verdicts))
		} else {
			printVerdicts(cmd.OutOrStdout(), verdicts)
		}
		if failures := slices.DeleteFunc(verdicts, func(v scenes.Verdict) bool { return v.Result != "fail" }); len(failures) > 0 {
			return fmt.Errorf("%d of the checks failed", len(failures))
		}
		return err
	}
	return cmd
}

func printVerdicts(out io.Writer, verdicts []scenes.Verdict) {
	for i, v := range verdicts {
		switch {
		case i == 0:
			fmt.Fprintln(out, v.Loop)
		case v.Loop != verdicts[i-1].Loop:
			fmt.Fprintln(out, "\n"+v.Loop)
		}
		result, text := v.Result, v.Text
		if result == "fail" {
			result = "FAIL"
		}
		if v.Command != nil {
			text += "\nSee it: " + shell.Line(v.Command)
		}
		start := fmt.Sprintf("  %s  %-14s  ", result, v.Check)
		fmt.Fprintln(out, start+strings.ReplaceAll(text, "\n", "\n"+strings.Repeat(" ", len(start))))
	}
}

type (
	checkReport struct {
		Loops []checkedLoop `json:"loops"`
	}
	checkedLoop struct {
		Name   string        `json:"name"`
		Checks []checkResult `json:"checks"`
	}
	checkResult struct {
		Name    string `json:"name"`
		Result  string `json:"result"`
		Text    string `json:"text"`
		Command string `json:"command"`
	}
)

func checkReportOf(verdicts []scenes.Verdict) (report checkReport) {
	for i, v := range verdicts {
		if i == 0 || v.Loop != verdicts[i-1].Loop {
			report.Loops = append(report.Loops, checkedLoop{Name: v.Loop})
		}
		loop := &report.Loops[len(report.Loops)-1]
		loop.Checks = append(loop.Checks, checkResult{v.Check, v.Result, strings.ReplaceAll(v.Text, "\n", " "), shell.Line(v.Command)})
	}
	return report
}
