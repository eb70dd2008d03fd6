package main

import (
	_ "embed"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/internal/shell"
	"dtlab/cmd/internal/takehome"
)

//go:embed talks/starter.toml
var starterTalk string

//go:embed talks/theme.toml
var starterTheme string

// A starter is a kind of file that dtlab new writes.
type starter struct {
	kind, summary, text string
	// next is the command that uses the file, less the file's name.
	next string
}

func starters() []starter {
	return []starter{
		{"talk", "A talk file", starterTalk, "dtlab talk "},
		{"theme", "A theme: colours, fonts, a footer and a logo", starterTheme, "dtlab --theme "},
		{"loop", "A finished game loop in .cpp, .cs, .js, .rs or .go; otherwise a script", listingNamed("clamped").Starter(), "dtlab balls --script "},
		{"steer", "A script that steers the disc", listingNamed("steer").Starter(), "dtlab steer --script "},
	}
}

func newCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "new", Short: "Write a commented starter file; never overwrites", Args: refuseWords}
	cmd.RunE = func(*cobra.Command, []string) error {
		return wrong(errors.New("say what to write, as in dtlab new talk mine.toml"))
	}
	for _, s := range starters() {
		cmd.AddCommand(&cobra.Command{
			Use: s.kind + " FILE", Short: s.summary,
			Args: func(_ *cobra.Command, args []string) error {
				if len(args) != 1 {
					return fmt.Errorf("name one file to write, as in dtlab new %s FILE", s.kind)
				}
				return nil
			},
			RunE: func(cmd *cobra.Command, args []string) error {
				text, next := s.text, s.next+shell.Quote(args[0])
				if language := takehome.For(args[0]); s.kind == "loop" && language != nil {
					text, next = language.Source(), strings.Join(language.Commands(args[0]), "\n  then: ")
				}
				file, err := outfile.Create(args[0])
				if err != nil {
					return err
				}
				if err := outfile.Fill(file, outfile.Text(text)); err != nil {
					return err
				}
				fmt.Fprintln(cmd.OutOrStdout(), "Try it:", next)
				return nil
			},
		})
	}
	return cmd
}
