package main

import (
	"fmt"
	"image"
	"time"

	"dtlab/cmd/dtlab/internal/player"
	"dtlab/cmd/dtlab/internal/ui"
	"dtlab/cmd/dtlab/internal/window"
	"dtlab/scenes"
	"github.com/spf13/cobra"
)

func defineWindow(cmd *cobra.Command, scene *scenes.Scene) {
	settings := addSceneFlags(cmd, scene)
	view := addViewFlags(cmd, viewDefaults{size: "1280x720", camera: "home", controls: "on"})
	screen := addScreenFlags(cmd)
	at, speed := timeFlag(cmd, "at", "where the playhead starts"), addFlag(cmd, player.SpeedSetting)
	paused := addFlag(cmd, *switchSetting("paused", "starts paused"))

	cmd.RunE = work(func(cmd *cobra.Command, _ []string) error {
		var r reader
		options := screen.options(&r, view)
		playhead := []player.Event{player.Seek(r.number(at)), player.Speed(r.number(speed)), player.Pause(r.on(paused))}
		p, err := start(&r, settings, view)
		if err != nil {
			return err
		}
		if err := p.Apply(playhead...); err != nil {
			return err
		}
		s, err := openSession(p, options)
		if err != nil {
			return err
		}
		defer s.window.Close()
		s.controlsInFiles = view.controls.given
		return s.window.Run(cmd.Context(), s)
	})
}

type screenFlags struct{ fullScreen, monitor *flag }

func addScreenFlags(cmd *cobra.Command) screenFlags {
	return screenFlags{
		addFlag(cmd, *switchSetting("fullscreen", "fills the monitor")),
		addFlag(cmd, scenes.Setting{Name: "monitor", Kind: scenes.Count, Min: 1, Max: 64, Help: "the monitor to open on, where 1 is the primary one"}),
	}
}

func (f screenFlags) options(r *reader, view *viewFlags) window.Options {
	return window.Options{Size: view.size(r), FullScreen: r.on(f.fullScreen), Monitor: int(r.number(f.monitor))}
}

// A session joins a player, its page and the window.
type session struct {
	*ui.Page
	player          *player.Player
	window          *window.Window
	controlsInFiles bool
}

// host is the window, as the page sees it.
type host struct {
	*window.Window
	session *session
}

func openSession(p *player.Player, options window.Options) (*session, error) {
	w, err := window.Open("dtlab", options)
	if err != nil {
		return nil, err
	}
	s := &session{Page: ui.New(p), player: p, window: w}
	s.Host = host{w, s}
	return s, nil
}

func (s *session) Tick(clock float64) { s.player.Tick(clock) }

// SavePicture draws what the window shows on a page of its own, free of notices and sheets.
func (h host) SavePicture() (string, error) {
	p := h.session.player
	page := ui.New(p)
	page.Bare = !h.session.controlsInFiles
	picture := image.NewNRGBA(image.Rectangle{Max: h.Size()})
	if err := h.Picture(page.Draw(h.Size(), h.ContentScale()), picture); err != nil {
		return "", err
	}
	file, err := createNew(fmt.Sprintf("dtlab-%s-%s", p.Scene().Name, time.Now().Format("20060102-150405")), ".png")
	if err != nil {
		return "", err
	}
	return file.Name(), fill(file, pngOf(picture))
}
