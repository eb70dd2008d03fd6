package main

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"dtlab/cmd/dtlab/internal/session"
	"dtlab/cmd/dtlab/internal/talk"
	"dtlab/cmd/internal/player"
)

func talkCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "talk [FILE.toml]", Short: "Present a talk file, or the built-in tour", Args: cobra.MaximumNArgs(1)}
	cmd.Flags().SortFlags = false
	slideFlag, checkFlag := addSlideFlag(cmd, "the slide to start on"), addSwitch(cmd, "check", "reports every mistake, and the running time, without a window")
	presenterFlag := addSwitch(cmd, "presenter", "opens a second window, with the notes, the time and what comes next")
	screen, view := addScreenFlags(cmd), addViewFlags(cmd, viewDefaults{size: "1280x720", controls: "off"})

	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var r reader
		path, slide, check, options := append(args, builtInTalk)[0], max(1, int(r.number(slideFlag))), r.on(checkFlag), screen.options(&r, view)
		presenter := r.on(presenterFlag)
		f, err := openTalk(&r, view, path, slide)
		if err != nil {
			return err
		}
		if check {
			return printOutline(cmd.OutOrStdout(), f.Talk)
		}
		p, show, err := f.start(f.Talk, true)
		if err != nil {
			return err
		}
		s := newSession(cmd, p, view)
		var source session.Source
		if path != builtInTalk {
			source = session.Source{Path: path, Read: func(loader *player.Loader) (*talk.Talk, error) { return readTalk(cmd, loader, path) }}
		}
		s.Present(show, slide-1, source, presenter)
		options.KeepAwake = true
		return s.Run(cmd.Context(), options)
	}
	return cmd
}

// printOutline lists the slides. One that overflows can be presented, to see what to cut, but fails the check.
func printOutline(out io.Writer, t *talk.Talk) error {
	rows, start := [][]string{{"slide", "starts", "lasts", "title"}}, 0.0
	var overflowing []string
	for i, slide := range t.Slides {
		rows = append(rows, []string{fmt.Sprint(i + 1), talk.Minutes(start), fmt.Sprintf("%.1f s", slide.Duration), slide.Name()})
		start += slide.Duration
		if slide.Overflows {
			overflowing = append(overflowing, fmt.Sprintf("slide %d (%s)", i+1, slide.Name()))
		}
	}
	total := fmt.Sprintf("The running time is %s (%.1f s).", talk.Minutes(t.Duration()), t.Duration())
	if overflowing == nil {
		total = "No mistakes. " + total
	}
	if err := printTable(out, append(rows, nil, []string{total})); err != nil || overflowing == nil {
		return err
	}
	return fmt.Errorf("the body overflows on %s: shorten it, or share it between two slides", strings.Join(overflowing, ", "))
}
