package main

import (
	"fmt"
	"image"
	"time"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"github.com/spf13/cobra"
)

// A session joins a player, its page and the window.
type session struct {
	*ui.Page
	cmd             *cobra.Command
	player          *player.Player
	window          *window.Window
	controlsInFiles bool

	// director ticks the player, unless a talk stands in between.
	director director
	takes    takes
	watches  []*watch
}

type director interface {
	Tick(clock float64)
	Still() bool
}

func newSession(cmd *cobra.Command, p *player.Player, view *viewFlags) *session {
	s := &session{Page: ui.New(p), cmd: cmd, player: p, director: p, controlsInFiles: view.controls.given}
	s.takes = takes{session: s, rendered: make(chan rendering, 64)}
	s.watches = []*watch{{path: s.script, reload: func() error {
		s.Notify("Reloaded " + s.script())
		return p.Apply(player.Set{{Name: "script", Text: s.script()}})
	}}}
	s.Commands = []ui.Command{
		{Keys: []string{"r"}, Caps: "R", Description: "Start or stop a take", Button: "Record a take", Run: func(*ui.Page) { s.report(s.takes.toggle()) }},
		{Keys: []string{"p"}, Caps: "P", Description: "Save a PNG", Button: "Save PNG", Run: func(*ui.Page) { s.report(s.savePicture()) }},
	}
	return s
}

func (s *session) run(options window.Options) (err error) {
	if s.window, err = window.Open("dtlab", options); err != nil {
		return err
	}
	defer s.window.Close()
	defer s.takes.close()
	s.Host = s.window
	return s.window.Run(s.cmd.Context(), s)
}

// Tick implements [window.App].
func (s *session) Tick(clock float64) {
	s.director.Tick(clock)
	s.report(s.takes.tick())
	for _, w := range s.watches {
		if w.saved(clock) {
			s.report(w.reload())
			s.window.Invalidate()
		}
	}
}

// Still implements [window.App].
func (s *session) Still() bool { return s.Page.Still() && s.director.Still() }

// script returns the file that the scene's script came from, or "".
func (s *session) script() string {
	if v := s.player.Values(); v.Has("script") && v.Get("script").Content != nil {
		return v.Get("script").Text
	}
	return ""
}

// report shows an error, if there is one, and leaves it in the terminal to be read at leisure.
func (s *session) report(err error) {
	if err != nil {
		s.Warn(err)
		fmt.Fprintln(s.cmd.ErrOrStderr(), "dtlab:", err)
	}
}

// savePicture draws what the window shows on a page of its own, free of notices and sheets.
func (s *session) savePicture() error {
	page, size := ui.New(s.player), s.window.Size()
	page.Bare = !s.controlsInFiles
	picture := image.NewNRGBA(image.Rectangle{Max: size})
	if err := s.window.Picture(page.Draw(size, s.window.ContentScale()), picture); err != nil {
		return err
	}
	file, err := outfile.CreateNew(s.newFileStem(), ".png")
	if err != nil {
		return err
	}
	s.Notify("Saved " + file.Name())
	return outfile.Fill(file, outfile.PNG(picture))
}

func (s *session) newFileStem() string {
	return fmt.Sprintf("dtlab-%s-%s", s.player.Scene().Name, time.Now().Format("20060102-150405"))
}
