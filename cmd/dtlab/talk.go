package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"io"
	"strings"

	"dtlab/cmd/dtlab/internal/talk"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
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
		t, err := readTalk(cmd, path, slide)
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
		present(s, &presenter{session: s, path: path, talk: t, show: show, announced: -1}, slide-1)
		options.KeepAwake = true
		return s.run(options)
	})
	return cmd
}

func addSlideFlag(cmd *cobra.Command, help string) *flag {
	return addFlag(cmd, scenes.Setting{Name: "slide", Kind: scenes.Count, Min: 1, Max: 1000, Help: help})
}

// readTalk reads a talk that must have at least that many slides.
func readTalk(cmd *cobra.Command, path string, slides int) (t *talk.Talk, err error) {
	if path == builtInTalk {
		t, err = talk.Parse("the built-in talk", tour)
	} else {
		t, err = talk.Read(path)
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

// startShow returns a show at the start of a talk, dressed as the flags ask.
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
		rows = append(rows, []string{fmt.Sprint(i + 1), minutes(start), fmt.Sprintf("%.1f s", slide.Duration), strings.ReplaceAll(slide.Title, "\n", " ")})
		start += slide.Duration
	}
	return printTable(out, append(rows, nil, []string{fmt.Sprintf("No mistakes. The running time is %s (%.1f s).", minutes(t.Duration()), t.Duration())}))
}

func minutes(seconds float64) string { return fmt.Sprintf("%d:%02d", int(seconds)/60, int(seconds)%60) }

// A presenter runs a talk in a session. Nothing that goes wrong ends it.
type presenter struct {
	session   *session
	path      string
	talk      *talk.Talk
	show      *talk.Show
	announced int
}

func present(s *session, pr *presenter, slide int) {
	s.director = pr
	s.report(pr.show.GoTo(slide))
	if pr.path != builtInTalk {
		s.watches = append(s.watches, &watch{path: func() string { return pr.path }, reload: pr.reload})
	}
	// While the screen is blank, any key of a clicker only brings it back.
	click := func(do func() error) func(*ui.Page) {
		return func(*ui.Page) {
			if s.player.Look().Blank {
				s.report(s.player.Apply(player.Blank(false)))
			} else {
				s.report(do())
			}
		}
	}
	pause := func() error {
		if pr.show.Waiting() {
			return pr.show.Next()
		}
		return s.player.Apply(player.Pause(!s.player.Paused()))
	}
	s.Commands = append([]ui.Command{
		{Keys: []string{"pagedown", "right", "down"}, Caps: "PageDown, →", Description: "The next wait or slide", Button: "Next slide", Run: click(pr.show.Next)},
		{Keys: []string{"pageup", "left", "up"}, Caps: "PageUp, ←", Description: "Back one", Button: "Previous slide", Run: click(pr.show.Back)},
		{Keys: []string{"b", "."}, Caps: "B", Description: "Blank the screen", Run: click(func() error { return s.player.Apply(player.Blank(true)) })},
		{Keys: []string{"space"}, Caps: "Space", Description: "Pause", Run: click(pause)},
	}, s.Commands...)
}

func (pr *presenter) Tick(clock float64) {
	pr.session.report(pr.show.Tick(clock))
	if i := pr.show.Slide(); i != pr.announced {
		pr.announced = i
		slide := pr.talk.Slides[i]
		text := fmt.Sprintf("[%s] Slide %d of %d: %s\n%s", minutes(clock), i+1, len(pr.talk.Slides), cmp.Or(slide.Title, pr.session.player.Scene().Name), slide.Notes)
		fmt.Fprint(pr.session.cmd.OutOrStdout(), strings.TrimSpace(text), "\n\n")
	}
}

func (pr *presenter) Still() bool { return pr.show.Still() }

func (pr *presenter) reload() error {
	t, err := readTalk(pr.session.cmd, pr.path, 1)
	if err != nil {
		return err
	}
	pr.talk, pr.announced = t, -1
	pr.session.Notify("Reloaded " + pr.path)
	return pr.show.Reload(t)
}
