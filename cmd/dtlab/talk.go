package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"io"
	"strings"

	"dtlab/cmd/dtlab/internal/session"
	"dtlab/cmd/dtlab/internal/talk"
	"dtlab/cmd/internal/player"
	"dtlab/scenes"

	"github.com/spf13/cobra"
)

//go:embed talks/tour.toml
var tour []byte

// builtInTalk stands for the tour where a talk file's name would.
const builtInTalk = "talk"

func talkCommand() *cobra.Command {
	cmd := &cobra.Command{Use: "talk [FILE.toml]", Short: "Present a talk file, or the built-in tour of every scene", Args: cobra.MaximumNArgs(1)}
	cmd.Flags().SortFlags = false
	slideFlag, checkFlag := addSlideFlag(cmd, "the slide to start on"), addFlag(cmd, *switchSetting("check", "reports every mistake, and the running time, without a window"))
	screen, view := addScreenFlags(cmd), addViewFlags(cmd, viewDefaults{size: "1280x720", controls: "off"})

	cmd.RunE = work(func(cmd *cobra.Command, args []string) error {
		var r reader
		path, slide, check, options := append(args, builtInTalk)[0], max(1, int(r.number(slideFlag))), r.on(checkFlag), screen.options(&r, view)
		if r.err != nil {
			return r.err
		}
		t, err := readTalk(cmd, player.NewLoader(cmd.Context()), path, slide)
		if err != nil {
			return err
		}
		if check {
			return printOutline(cmd.OutOrStdout(), t)
		}
		p, show, err := startShow(t, view, true)
		if err != nil {
			return err
		}
		s := newSession(cmd, p, view)
		var source session.Source
		if path != builtInTalk {
			source = session.Source{Path: path, Read: func(loader *player.Loader) (*talk.Talk, error) { return readTalk(cmd, loader, path, 1) }}
		}
		s.Present(show, slide-1, source)
		options.KeepAwake = true
		return s.Run(cmd.Context(), options)
	})
	return cmd
}

func addSlideFlag(cmd *cobra.Command, help string) *flag {
	return addFlag(cmd, scenes.Setting{Name: "slide", Kind: scenes.Count, Min: 1, Max: 1000, Help: help})
}

// readTalk reads a talk that must have at least that many slides.
func readTalk(cmd *cobra.Command, loader *player.Loader, path string, slides int) (t *talk.Talk, err error) {
	if path == builtInTalk {
		t, err = talk.Parse("the built-in talk", tour, loader)
	} else {
		t, err = talk.Read(path, loader)
	}
	if err != nil {
		return nil, err
	}
	if _, err := parseSize(cmp.Or(t.Size, "1080p")); err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	if slides > len(t.Slides) {
		return nil, wrong(fmt.Errorf("slide takes 1 to %d in this talk, but %d is out of range", len(t.Slides), slides))
	}
	warn(cmd, t.Warnings...)
	return t, nil
}

// startShow returns a show at the start of a talk, with the look that the flags ask for.
func startShow(t *talk.Talk, view *viewFlags, live bool) (*player.Player, *talk.Show, error) {
	var r reader
	look := view.look(&r)
	if r.err != nil {
		return nil, nil, r.err
	}
	p, err := player.New(scenes.All()[0])
	if err = cmp.Or(err, p.Apply(look...)); err != nil {
		return nil, nil, err
	}
	theme := player.Theme(p.Look().Theme)
	show, err := talk.NewShow(t, p, live)
	if err == nil && view.theme.given {
		err = show.ForceTheme(theme)
	}
	return p, show, err
}

func printOutline(out io.Writer, t *talk.Talk) error {
	rows, start := [][]string{{"slide", "starts", "lasts", "title"}}, 0.0
	for i, slide := range t.Slides {
		rows = append(rows, []string{fmt.Sprint(i + 1), talk.Minutes(start), fmt.Sprintf("%.1f s", slide.Duration), strings.ReplaceAll(slide.Title, "\n", " ")})
		start += slide.Duration
	}
	return printTable(out, append(rows, nil, []string{fmt.Sprintf("No mistakes. The running time is %s (%.1f s).", talk.Minutes(t.Duration()), t.Duration())}))
}
