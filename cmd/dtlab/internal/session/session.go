// Package session joins a player, its page and the window, with what only a desktop
// has: files that reload when they are saved, takes, saved pictures, and a presenter for talks.
package session

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"time"

	"dtlab/cmd/dtlab/internal/outfile"
	"dtlab/cmd/dtlab/internal/themefile"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/cmd/internal/player"
	"dtlab/cmd/internal/ui"
	"dtlab/gfx"
	"dtlab/scenes"
)

// A Session is one window's life. It is a [window.App].
type Session struct {
	*ui.Page
	options Options
	player  *player.Player
	window  *window.Window

	// director ticks the player, unless a talk stands in between.
	director director
	speaker  *speakerWindow // if the talk has one
	takes    takes
	watches  []*watch
	// failure ends the session.
	failure error
}

// Options say where a session writes, and what.
type Options struct {
	// Out takes a speaker's notes, and Errors a copy of each error that the window shows.
	Out, Errors io.Writer
	// ControlsInFiles keeps the controls in takes and saved pictures.
	ControlsInFiles bool
	// Theme is read again when one of its files is saved.
	Theme themefile.Named
}

type director interface {
	Tick(clock float64)
	Still() bool
}

// New returns a session for a player, which from then on computes slow runs in the background.
func New(p *player.Player, options Options) *Session {
	p.Patience = player.UsualPatience
	s := &Session{Page: ui.New(p), options: options, player: p, director: p}
	s.takes = takes{session: s, rendered: make(chan rendering, 64)}
	s.watches = []*watch{
		{paths: func() []string { return []string{s.script()} }, reload: s.reloadScript},
		{paths: func() []string { return s.options.Theme.Paths }, reload: s.reloadTheme},
	}
	s.Commands = []ui.Command{
		{Keys: []string{"r"}, Caps: "R", Description: "Start or stop a take", Button: "Record a take", Run: func(*ui.Page) { s.report(s.takes.toggle()) }},
		{Keys: []string{"p"}, Caps: "P", Description: "Save a PNG", Button: "Save PNG", Run: func(*ui.Page) { s.report(s.savePicture()) }},
	}
	return s
}

// Run shows the window until it is closed, or ctx ends.
func (s *Session) Run(ctx context.Context, options window.Options) (err error) {
	defer s.player.Cancel()
	for _, w := range s.watches {
		w.saved(0) // or a save while the window opens would be missed
	}
	if s.window, err = window.Open("dtlab", options); err != nil {
		return cmp.Or(s.player.Await(), err) // a fault in the settings would show on any machine
	}
	defer s.window.Close()
	defer s.takes.close()
	s.Host = s.window
	if s.speaker != nil {
		if err := s.window.OpenSecond("dtlab", s.speaker); err != nil {
			return err
		}
	}
	err = s.window.Run(ctx, s)
	return cmp.Or(s.failure, err)
}

// Tick implements [window.App].
func (s *Session) Tick(clock float64) {
	s.director.Tick(clock)
	s.collect()
	s.report(s.takes.tick())
	for _, w := range s.watches {
		if w.saved(clock) {
			s.report(w.reload())
			s.window.Invalidate()
		}
	}
}

// collect takes in a run that was computed in the background. If the first fails, there is nothing to show.
func (s *Session) collect() {
	err := s.player.Collect()
	if err != nil && s.player.Empty() {
		s.failure = err
		s.window.Quit()
		return
	}
	s.report(err)
}

// Draw implements [window.App].
func (s *Session) Draw(size image.Point, contentScale float64) *gfx.Frame {
	s.Update()
	return s.Page.Draw(size, contentScale)
}

// Still implements [window.App].
func (s *Session) Still() bool { return s.Page.Still() && s.director.Still() }

func (s *Session) script() string { return s.player.Requested().Path(scenes.ScriptRole) }

func (s *Session) reloadScript() error {
	s.Notify("Reloaded " + s.script())
	return s.player.Request(player.Set{{Name: s.player.Values().NameOf(scenes.ScriptRole), Text: s.script()}})
}

func (s *Session) reloadTheme() error {
	name := s.options.Theme.Name
	named, err := themefile.Read(string(name), s.player.Loader)
	s.options.Theme.Paths = named.Paths
	if err != nil {
		return err
	}
	s.Notify("Reloaded " + string(name))
	for _, warning := range named.Warnings {
		s.report(errors.New(warning))
	}
	if s.player.Look().Theme != string(name) {
		return nil
	}
	return s.player.Apply(name)
}

// report shows an error, if there is one, and leaves it in the terminal to be read at leisure.
func (s *Session) report(err error) {
	if err != nil {
		s.Warn(err)
		fmt.Fprintln(s.options.Errors, "dtlab:", err)
	}
}

// savePicture draws what the window shows on a page of its own, free of notices and side panels.
func (s *Session) savePicture() error {
	page, size := ui.New(s.player), s.window.Size()
	page.Bare = !s.options.ControlsInFiles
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

func (s *Session) newFileStem() string {
	return fmt.Sprintf("dtlab-%s-%s", s.player.Scene().Name, time.Now().Format("20060102-150405"))
}
