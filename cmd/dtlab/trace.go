package main

import (
	"errors"
	"strings"

	"dtlab/cmd/internal/files"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/trace"
	"dtlab/scenes"

	"github.com/spf13/cobra"
)

func traceCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "trace FILE", Short: "Describe a log of frame times, and its worst hitches"}
	cmd.Args = func(_ *cobra.Command, args []string) error {
		if len(args) != 1 {
			return errors.New("name one log, as in dtlab trace game.csv")
		}
		return nil
	}
	formatFlag := formatFlag(cmd, "table", "json")
	var overrides []*flag
	for _, setting := range scenes.All()[0].Settings {
		if setting.Role == scenes.LogOptionRole {
			overrides = append(overrides, addFlag(cmd, setting))
		}
	}

	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		var r reader
		format, chosen := r.value(formatFlag).Text, map[string]string{}
		replay := []string{"dtlab balls", player.Quote("--trace=" + args[0]), "--from=worst"}
		for _, f := range overrides {
			if text := r.value(f).Text; text != f.setting.Default {
				chosen[f.setting.Name], replay = text, append(replay, player.Quote("--"+f.setting.Name+"="+text))
			}
		}
		if r.err != nil {
			return r.err
		}
		log, err := trace.Open(cmd.Context(), args[0], files.LogOptions(chosen))
		if err != nil {
			return err
		}
		if format == "json" {
			return printJSON(cmd.OutOrStdout(), log.Summary())
		}
		warn(cmd, log.Warnings...)
		return log.WriteReport(cmd.OutOrStdout(), strings.Join(replay, " "))
	})
	return cmd
}
